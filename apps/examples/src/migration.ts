// A program as it is written for `deepagents`, against a loopback server. Only the marked import has changed.
import assert from "node:assert/strict";
import { Command, MemorySaver } from "@langchain/langgraph";
import { createDeepAgent } from "keelson"; // was "deepagents"
import { scriptedEndpoint, toolCall } from "keelson/testing";

const server = await scriptedEndpoint([[toolCall("write_file", { file_path: "/poem.md", content: "Tide" })], "Saved."]);
process.env.DEEPSEEK_BASE_URL = server.baseURL;

// #region program
const agent = createDeepAgent({
  model: "deepseek:deepseek-flash",
  checkpointer: new MemorySaver(),
  interruptOn: { write_file: true },
});
const config = { configurable: { thread_id: "1" } };
await agent.invoke({ messages: "Save a poem as /poem.md." }, config);
const { files } = await agent.invoke(new Command({ resume: { decisions: [{ type: "approve" }] } }), config);
// #endregion

assert.equal(files["/poem.md"]?.content, "Tide");
await server.close();
