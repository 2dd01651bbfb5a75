// A project on disk, notes that follow a user from thread to thread, and a file that the model may not read.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { InMemoryStore } from "@langchain/langgraph";
import {
  CompositeBackend,
  createDeepAgent,
  createTool,
  FilesystemBackend,
  openWorkspace,
  StateBackend,
  StoreBackend,
} from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";
import { z } from "zod";

const model = scriptedModel([
  [
    toolCall("edit_file", { file_path: "/README.md", old_string: "Node 18", new_string: "Node 20" }),
    toolCall("write_file", { file_path: "/notes/style.md", content: "Prefers short sentences." }),
    toolCall("read_file", { file_path: "/.env" }),
  ],
  "Updated.",
  [toolCall("count_words", { path: "/notes/style.md" })],
  "Three words.",
  [toolCall("count_words", { path: "/notes/style.md" })],
  "You have no notes.",
]);

// #region tool
const countWords = createTool({
  name: "count_words",
  description: "Counts the words in a file.",
  schema: z.object({ path: z.string() }),
  async run({ path }, { state, runtime }) {
    const { data, error } = await openWorkspace(state, runtime, { permissions: true }).readRaw(path);
    return error ?? `${data?.content.match(/\S+/g)?.length ?? 0} words`;
  },
});
// #endregion

const rootDir = mkdtempSync(join(tmpdir(), "keelson-example-"));
writeFileSync(join(rootDir, "README.md"), "# Boat\r\nNeeds Node 18.\r\n");
writeFileSync(join(rootDir, ".env"), "TOKEN=made-up\n");

// #region composite
const agent = createDeepAgent({
  model,
  tools: [countWords],
  store: new InMemoryStore(),
  contextSchema: z.object({ user: z.string() }),
  backend: new CompositeBackend(new FilesystemBackend({ rootDir }), {
    "/notes/": new StoreBackend({ namespace: ({ context }) => ["notes", context.user] }),
    // Keeps the harness's own files out of the project.
    "/large_tool_results/": new StateBackend(),
    "/conversation_history/": new StateBackend(),
  }),
  permissions: [{ operations: ["read", "write"], paths: ["/**/.env"], mode: "deny" }],
});
// #endregion
await agent.invoke({ messages: "We need Node 20 now. And keep it short." }, { context: { user: "ann" } });

assert.equal(readFileSync(join(rootDir, "README.md"), "utf8"), "# Boat\r\nNeeds Node 20.\r\n");
assert.match(model.requests.at(-1)?.results[2] ?? "", /Permission denied/);
for (const [user, expected] of Object.entries({ ann: /3 words/, bob: /not found/ })) {
  await agent.invoke({ messages: "How long are my notes?" }, { context: { user } });
  assert.match(model.requests.at(-1)?.results[0] ?? "", expected);
}
rmSync(rootDir, { recursive: true });
