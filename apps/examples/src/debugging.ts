// A fault in a middleware is found from the stored requests, turned into a failing replay, and mended.
import assert from "node:assert/strict";
import { MemorySaver } from "@langchain/langgraph";
import { createDeepAgent, createMiddleware, type DeepAgent } from "keelson";
import { recordingOf, replay } from "keelson/testing";
import { agent } from "./support/shop-agent.ts";

agent.checkpointer = new MemorySaver();
const thread = { configurable: { thread_id: "shop" } };
const { messages } = await agent.invoke({ messages: "What do tea and rice cost in euros?" }, thread);
assert.equal(messages.at(-1)?.text, "10 dollars.");

const { requests } = await agent.getRequests(thread);
const lost = requests.find(({ messages }) => !messages.some(({ role }) => role === "user"));
const culprit = lost?.changes.find(({ messages }) => messages?.removed);
assert.deepEqual([lost?.number, culprit?.middleware], [3, "RecentMiddleware"]);

const recording = await recordingOf(agent, "shop");

async function test(agent: DeepAgent): Promise<void> {
  // #region test
  const { requests } = await replay(agent, recording, { ignore: ["messages"] });
  for (const { number, messages } of requests) {
    if (!JSON.stringify(messages).includes("in euros")) throw new Error(`Request ${number} has lost the question.`);
  }
  // #endregion
}
await assert.rejects(test(agent as DeepAgent), /Request 3 has lost the question/);

const recent = createMiddleware({
  name: "RecentMiddleware",
  wrapModelCall(request, handler) {
    const { messages } = request;
    const kept = messages.filter(({ type }, at) => type === "human" || at >= messages.length - 4);
    return handler({ ...request, messages: kept });
  },
});
const mended = createDeepAgent({ ...agent.options, middleware: [recent], checkpointer: agent.checkpointer });
await test(mended as DeepAgent);

const { difference, state } = await replay(mended, "shop", { live: true });
assert.deepEqual([difference?.request, state.messages.at(-1)?.text], [3, "8 euros."]);
