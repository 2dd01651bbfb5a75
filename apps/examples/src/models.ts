// A model by name, against a loopback server that is busy at first and then answers.
import assert from "node:assert/strict";
import { createDeepAgent } from "keelson";
import { chatModel, ModelError } from "keelson/models";
import { scriptedEndpoint } from "keelson/testing";

const server = await scriptedEndpoint([{ status: 429 }, "<think>Six sevens.</think>42", { status: 402 }]);
process.env.DEEPSEEK_BASE_URL = server.baseURL;

// #region model
const agent = createDeepAgent({ model: chatModel("deepseek:deepseek-flash", { temperature: 0 }) });
const { messages } = await agent.invoke({ messages: "What is 6 × 7?" });
// #endregion

assert.deepEqual([messages[1]?.text, messages[1]?.additional_kwargs.reasoning_content], ["42", "Six sevens."]);

try {
  await agent.invoke({ messages: "And 7 × 8?" });
  assert.fail("The account is out of credit.");
} catch (error) {
  assert.ok(error instanceof ModelError && error.code === "MODEL_BALANCE");
  console.log(error.message);
}
assert.equal(server.requests.length, 3);
await server.close();
