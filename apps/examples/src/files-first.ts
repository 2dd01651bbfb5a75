// An agent edits a file that is kept in its thread.
import assert from "node:assert/strict";
import { createDeepAgent } from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";

// #region first
const edit = toolCall("edit_file", { file_path: "/draft.md", old_string: "teh", new_string: "the" });
const agent = createDeepAgent({ model: scriptedModel([[edit], "Mended."]) });
const { files } = await agent.invoke({ messages: "Mend it.", files: { "/draft.md": "Raise teh sail." } });
console.log(files["/draft.md"]?.content); // Raise the sail.
// #endregion

assert.equal(files["/draft.md"]?.content, "Raise the sail.");
