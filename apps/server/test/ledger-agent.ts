// An agent for processes that get killed. It writes what it does to the file "ledger" in the working folder.
import { appendFileSync, existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { createDeepAgent, createMiddleware, createTool } from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";
import { z } from "zod/v4";

const note = (entry: object) => appendFileSync("ledger", `${JSON.stringify({ ...entry, pid: process.pid })}\n`);

const pay = createTool({
  name: "pay",
  description: "Has an effect that must not repeat.",
  schema: z.object({ order: z.string() }),
  async run({ order }, { signal, writer }) {
    note({ paid: order });
    for (let tick = 0; tick < 5 || (order.endsWith("!") && !existsSync("release")); tick++) {
      writer({ tick });
      await sleep(50, undefined, { signal });
    }
    return "paid";
  },
});

const turns = createMiddleware({
  name: "Turns",
  async wrapRun({ threadId }, handler) {
    note({ began: threadId });
    await handler().finally(() => note({ ended: threadId }));
  },
});

const model = scriptedModel(
  ({ messages }) => {
    const order = messages.findLast(({ type }) => type === "human")?.text;
    return messages.at(-1)?.type === "human" ? [toolCall("pay", { order })] : `Settled ${order}`;
  },
  { record: false },
);

export default createDeepAgent({ model, tools: [pay], middleware: [turns] });

export const authenticate = process.env.WITH_OWNERS ? (request: Request) => request.headers.get("x-user") : undefined;
export const limits = { requestsPerMinute: 1_000_000 };
