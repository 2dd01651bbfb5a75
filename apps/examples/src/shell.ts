// An agent runs a failing check, mends the code and runs it again: on the host, then in the sandbox if there is one.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createDeepAgent, KeelsonError, LocalShellBackend } from "keelson";
import { scriptedEndpoint, toolCall } from "keelson/testing";

const scratch = mkdtempSync(join(tmpdir(), "keelson-example-"));
const rootDir = join(scratch, "project");
mkdirSync(rootDir);
process.chdir(scratch);
writeFileSync(join(rootDir, "sum.cjs"), "module.exports = (a, b) => a - b;\n");
writeFileSync(join(rootDir, "check.cjs"), 'require("node:assert").equal(require("./sum.cjs")(2, 3), 5);\n');
const endpoint = await scriptedEndpoint([
  [toolCall("execute", { command: "node check.cjs" })],
  [
    toolCall("edit_file", { file_path: "/sum.cjs", old_string: "a - b", new_string: "a + b" }),
    toolCall("execute", { command: "node check.cjs" }),
  ],
  "The check passes now.",
]);
Object.assign(process.env, { DEEPSEEK_BASE_URL: endpoint.baseURL, DEEPSEEK_API_KEY: "scripted" });

// #region shell
const backend = new LocalShellBackend({ rootDir: "project" });
const agent = createDeepAgent({ model: "deepseek:deepseek-flash", backend });
await agent.invoke({ messages: "Make check.cjs pass." });
// #endregion

await endpoint.close();
const [before = "", , after = ""] = endpoint.requests.at(-1)?.results ?? [];
assert.match(before, /-1 == 5.*Exit code 1/s);
assert.match(after, /Exit code 0/);

try {
  const confined = new LocalShellBackend({ rootDir, sandbox: true });
  const inside = await confined.execute("node check.cjs && touch passed"); // exitCode: 0
  const system = await confined.execute("test -w /usr"); // exitCode: 1
  assert.deepEqual([inside.exitCode, system.exitCode], [0, 1]);
} catch (error) {
  if (!(error instanceof KeelsonError && error.code === "SANDBOX_UNAVAILABLE")) throw error;
  console.log(`Skipped the second half. ${error.message}`);
} finally {
  process.chdir(tmpdir());
  rmSync(scratch, { recursive: true });
}
