// A tool that waits for a person, inside a subagent. The model is a loopback server.
import assert from "node:assert/strict";
import { Command, MemorySaver } from "@langchain/langgraph";
import { createDeepAgent } from "keelson";
import { scriptedEndpoint, toolCall } from "keelson/testing";

const endpoint = await scriptedEndpoint([
  [toolCall("task", { description: "Save a poem.", subagent_type: "general-purpose" })],
  [toolCall("write_file", { file_path: "/poem.md", content: "The keel lies deep." })],
  "Saved.",
  "The poem is saved.",
]);
Object.assign(process.env, { DEEPSEEK_BASE_URL: endpoint.baseURL, DEEPSEEK_API_KEY: "scripted" });

// #region approve
const agent = createDeepAgent({
  model: "deepseek:deepseek-flash",
  checkpointer: new MemorySaver(),
  interruptOn: { write_file: true },
});
const thread = { configurable: { thread_id: "poem" } };
await agent.invoke({ messages: "Save a poem." }, thread);

const waiting = await agent.pendingApprovals(thread);
console.log(waiting);
const decisions = waiting.map(() => ({ type: "approve" }));
await agent.invoke(new Command({ resume: { decisions } }), thread);
// #endregion

await endpoint.close();
assert.equal(waiting[0]?.agent, "general-purpose");
assert.equal((await agent.getState(thread)).values.files["/poem.md"]?.content, "The keel lies deep.");
