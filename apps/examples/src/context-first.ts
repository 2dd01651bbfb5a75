// An agent that clears old results sooner than the default.
import assert from "node:assert/strict";
import { createDeepAgent, summarizationMiddleware } from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";

// #region first
const read = () => [toolCall("read_file", { file_path: "/log.md" })];
const model = scriptedModel(({ turn }) => (turn < 9 ? read() : "Done."));
const clearing = summarizationMiddleware({ clearToolResults: { trigger: { type: "tokens", value: 8_000 } } });
const agent = createDeepAgent({ model, middleware: [clearing] });
await agent.invoke({ messages: "Read.", files: { "/log.md": "Calm. ".repeat(900) } });
console.log(model.requests.at(-1)?.results[0]); // A short stub
// #endregion

assert.match(model.requests.at(-1)?.results[0] ?? "", /^.{1,600}$/s);
