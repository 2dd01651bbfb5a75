// Two ways to test an agent without a provider: in the process, and over HTTP.
import assert from "node:assert/strict";
import { createDeepAgent } from "keelson";
import { chatModel } from "keelson/models";
import { scriptedEndpoint, scriptedModel, toolCall } from "keelson/testing";

// #region model
const model = scriptedModel([[toolCall("read_file", { file_path: "/missing.md" })], "There is no such file."]);
await createDeepAgent({ model }).invoke({ messages: "Read my notes." });

assert.ok(model.requests[0]?.tools.includes("read_file"));
assert.match(model.requests[1]?.results[0] ?? "", /^Error/);
// #endregion

const endpoint = await scriptedEndpoint([{ status: 503 }, { text: "Half of this", fault: "disconnect" }, "All of it."]);
const remote = chatModel("compatible:any", { baseURL: endpoint.baseURL, contextWindow: 32_000, retryDelay: 0 });
const { messages } = await createDeepAgent({ model: remote }).invoke({ messages: "Hello." }).finally(endpoint.close);

assert.equal(messages.at(-1)?.text, "All of it.");
assert.deepEqual(endpoint.violations, []);
