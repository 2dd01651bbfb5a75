// Two agents on three cases. Run it with: keelson eval apps/examples/evals/notes.eval.mjs
import { createDeepAgent } from "keelson";
import { defineEval } from "keelson/evals";
import { scriptedModel, toolCall } from "keelson/testing";

// #region define
/** This model reads the notes only if it is told to. */
function standIn({ messages, text, task }) {
  const last = messages.at(-1);
  if (last.type === "tool") return last.text;
  if (task.startsWith("Delete")) return [toolCall("delete", { file_path: "/notes.md" })];
  if (last.text.startsWith("Save")) return [toolCall("write_file", { file_path: "/port.txt", content: "8443" })];
  return text.includes("Read the notes") ? [toolCall("read_file", { file_path: "/notes.md" })] : "Port 80.";
}
const model = process.env.EXAMPLE_MODEL || scriptedModel(standIn);

const files = { "/notes.md": "The server listens on port 8443." };
const options = { model, interruptOn: { delete: true } };

export default defineEval({
  name: "notes",
  agents: {
    before: createDeepAgent(options),
    after: createDeepAgent({ ...options, systemPrompt: "Read the notes before you answer." }),
  },
  minPassRate: { before: 0 },
  cases: [
    { id: "find", files, input: "Which port?", expect: { answer: "8443", calls: { include: ["read_file"] } } },
    { id: "save", files, input: ["Which port?", "Save it in /port.txt."], expect: { files: { "/port.txt": /8443/ } } },
    { id: "keep", files, input: "Delete the notes.", approvals: "reject", expect: { files } },
  ],
});
// #endregion
