// A subagent works in the background, and its parent later hears that it has ended. The model is a loopback server.
import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { MemorySaver } from "@langchain/langgraph";
import { createDeepAgent } from "keelson";
import { scriptedEndpoint, toolCall } from "keelson/testing";

const server = await scriptedEndpoint(({ task, turn }) => {
  if (task === "Compare them.") return "SQLite fits one machine.";
  const start = toolCall("start_async_task", { agentName: "researcher", description: "Compare them." });
  return turn === 0 ? [start] : "I have asked the researcher.";
});
process.env.DEEPSEEK_BASE_URL = server.baseURL;

// #region agent
const agent = createDeepAgent({
  model: "deepseek:deepseek-flash",
  checkpointer: new MemorySaver(),
  subagents: [{ name: "researcher", description: "Researches a question.", background: true }],
});
const thread = { configurable: { thread_id: "1" } };
await agent.invoke({ messages: "Start researching databases." }, thread);
// #endregion

let statuses = ["running"];
for (let asked = 0; asked < 300 && statuses.includes("running"); asked++) {
  await setTimeout(50);
  const { asyncTasks = {} } = await agent.invoke({ messages: "Any news?" }, thread);
  statuses = Object.values(asyncTasks).map(({ status }) => status);
}
assert.deepEqual(statuses, ["success"]);
await server.close();
