import assert from "node:assert/strict";
import { createDeepAgent, createTool } from "keelson";
import { sqliteCheckpointer } from "keelson/sqlite";
import { scriptedModel, toolCall } from "keelson/testing";
import { z } from "zod/v4";

// A payment service that takes each key once. The run is cut off just after the first charge goes through.
const charges = new Map<string, number>();
const cutOff = new AbortController();
async function charge(cents: number, key: string): Promise<string> {
  if (!charges.has(key)) charges.set(key, cents);
  cutOff.abort();
  return `Charged ${cents} cents.`;
}

// #region idempotent
const pay = createTool({
  name: "pay",
  description: "Charges the customer's card.",
  schema: z.object({ cents: z.number() }),
  // Safe to run again, because the service ignores a key that it has seen.
  idempotent: true,
  run: ({ cents }, { idempotencyKey }) => charge(cents, idempotencyKey),
});
// #endregion

const model = scriptedModel([[toolCall("pay", { cents: 500 })], "Paid."]);
const checkpointer = sqliteCheckpointer(":memory:");
const agent = createDeepAgent({ model, tools: [pay], checkpointer });
await assert.rejects(
  agent.invoke({ messages: "Pay" }, { configurable: { thread_id: "order" }, signal: cutOff.signal }),
);

const { threads } = await checkpointer.threads.list({ status: "unfinished" });
for (const { id } of threads) await agent.invoke(null, { configurable: { thread_id: id } });

assert.deepEqual([...charges.values()], [500]);
assert.equal((await checkpointer.threads.read("order")).messages.at(-1)?.text, "Paid.");
await checkpointer.close();
