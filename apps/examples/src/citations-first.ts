// One question, one search, and one quote that is checked.
import assert from "node:assert/strict";
import { citationMiddleware, createDeepAgent, searchFilesTool } from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";

// #region first
const model = scriptedModel([
  [toolCall("search_files", { query: "tide" })],
  'It "rises 3 mm a year" [Tides](/tides.md).',
]);
const agent = createDeepAgent({ model, tools: [searchFilesTool()], middleware: [citationMiddleware()] });
const files = { "/tides.md": "The tide rises 3 mm a year." };
const { citations } = await agent.invoke({ messages: "How fast?", files });
console.log(citations[0]?.status); // verified
// #endregion

assert.equal(citations[0]?.status, "verified");
