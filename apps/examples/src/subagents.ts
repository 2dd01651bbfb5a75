// A subagent writes a file, which its parent then has. The model is a loopback server.
import assert from "node:assert/strict";
import { createDeepAgent } from "keelson";
import { scriptedEndpoint, toolCall } from "keelson/testing";

const server = await scriptedEndpoint([
  [toolCall("task", { subagent_type: "writer", description: "Write about tides." })],
  [toolCall("write_file", { file_path: "/tides.md", content: "The moon pulls the sea." })],
  "It is in /tides.md.",
  "Your article is ready.",
]);
process.env.DEEPSEEK_BASE_URL = server.baseURL;

// #region agent
const writer = { name: "writer", description: "Writes articles.", systemPrompt: "Save your article as a file." };
const agent = createDeepAgent({ model: "deepseek:deepseek-flash", subagents: [writer] });
const { files } = await agent.invoke({ messages: "Have the writer explain tides." });
// #endregion

assert.equal(files["/tides.md"]?.content, "The moon pulls the sea.");
assert.deepEqual(server.requests[3]?.results, ["It is in /tides.md."]);
await server.close();
