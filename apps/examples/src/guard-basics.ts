// Two guards on a scripted model that would call its tool for ever.
import assert from "node:assert/strict";
// #region all
import { createDeepAgent, modelCallLimitMiddleware, piiMiddleware } from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";

const agent = createDeepAgent({
  model: scriptedModel(() => [toolCall("ls", { path: "/" })]), // It never stops by itself.
  middleware: [modelCallLimitMiddleware({ runLimit: 3 }), piiMiddleware("email")],
});
const { messages, stopReason } = await agent.invoke({ messages: "I am ann@example.com." });
console.log(messages[0]?.text); // I am [REDACTED_EMAIL].
console.log(stopReason); // model_call_limit
// #endregion

assert.deepEqual([messages[0]?.text, stopReason], ["I am [REDACTED_EMAIL].", "model_call_limit"]);
