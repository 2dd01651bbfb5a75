// An agent edits a file on disk, and the edit is taken back together with the message that asked for it.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createDeepAgent, FilesystemBackend } from "keelson";
import { rewind, rewindMiddleware } from "keelson/rewind";
import { sqliteCheckpointer } from "keelson/sqlite";
import { scriptedModel, toolCall } from "keelson/testing";

const root = mkdtempSync(join(tmpdir(), "keelson-example-"));
const [rootDir, folder] = [join(root, "project"), join(root, "copies")];
mkdirSync(rootDir);
writeFileSync(join(rootDir, "notes.md"), "Draft");
const model = scriptedModel([[toolCall("write_file", { file_path: "/notes.md", content: "Final" })], "Done."]);
const backend = new FilesystemBackend({ rootDir });
const checkpointer = sqliteCheckpointer(":memory:");
const config = { configurable: { thread_id: "notes" } };

// #region rewind
const agent = createDeepAgent({ model, backend, checkpointer, middleware: [rewindMiddleware({ folder })] });
await agent.invoke({ messages: "Finish the notes." }, config);
const { files } = await rewind(agent, config); // [{ path: "/notes.md", action: "restore" }]
// #endregion

assert.deepEqual(files, [{ path: "/notes.md", action: "restore" }]);
assert.equal(readFileSync(join(rootDir, "notes.md"), "utf8"), "Draft");
await checkpointer.close();
rmSync(root, { recursive: true });
