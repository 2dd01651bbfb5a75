// A run fails after its input was stored, and goes on from there.
import assert from "node:assert/strict";
import { createDeepAgent } from "keelson";
import { sqliteCheckpointer } from "keelson/sqlite";
import { scriptedModel } from "keelson/testing";

// #region first
const checkpointer = sqliteCheckpointer(":memory:");
const agent = createDeepAgent({ model: scriptedModel([new Error("Down"), "Done."]), checkpointer });
await agent.invoke({ messages: "Go" }, { configurable: { thread_id: "a" } }).catch(console.error);

const { threads } = await checkpointer.threads.list({ status: "error" });
for (const { id } of threads) await agent.invoke(null, { configurable: { thread_id: id } });
// #endregion

assert.equal((await checkpointer.threads.read("a")).messages.at(-1)?.text, "Done.");
await checkpointer.close();
