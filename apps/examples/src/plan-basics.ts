// A plan of two steps, of which the second uses the result of the first. The model is scripted.
import assert from "node:assert/strict";
// #region all
import { createPlanAgent } from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";

const steps = [
  { id: "read", description: "Read the note", tool: "read_file", args: { file_path: "/note.md" } },
  {
    id: "copy",
    description: "Copy it",
    tool: "write_file",
    args: { file_path: "/copy.md", content: "{{read}}" },
    depends_on: ["read"],
  },
];
// A real model writes these steps itself.
const model = scriptedModel([[toolCall("submit_plan", { steps })], "Copied."]);

const agent = createPlanAgent({ model });
const { plan, files } = await agent.invoke({ messages: "Copy my note.", files: { "/note.md": "Buy rope." } });
console.log(plan?.status, files["/copy.md"]?.content); // completed Buy rope.
// #endregion

assert.deepEqual([plan?.status, files["/copy.md"]?.content], ["completed", "Buy rope."]);
