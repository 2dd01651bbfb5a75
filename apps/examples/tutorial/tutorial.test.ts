import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const page = readFileSync(join(import.meta.dirname, "../../../docs/tutorial.md"), "utf8");
const CODE_OR_CONSOLE = /<!-- example: \.\.\/tutorial\/([\w.]+)#\w+ -->\n```js\n(.*?)^```|^```console\n(.*?)^```/gms;

// This does what a reader does: it adds each snippet to its file, and runs each command on the built package.
test("each command of the tutorial prints what the page shows", { timeout: 180_000 }, () => {
  // Below apps/examples, the import of "keelson" is found.
  const cache = join(import.meta.dirname, "../node_modules/.cache");
  mkdirSync(cache, { recursive: true });
  const cwd = mkdtempSync(join(cache, "tutorial-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  cpSync(join(import.meta.dirname, "../library"), join(cwd, "notes"), { recursive: true });
  cpSync(join(import.meta.dirname, "model.mjs"), join(cwd, "model.mjs"));

  const ran = [];
  for (const [, file, code, session] of page.matchAll(CODE_OR_CONSOLE)) {
    if (file) appendFileSync(join(cwd, file), code);
    for (const [, script, message, shown] of session?.matchAll(/^\$ node (\S+)(?: "(.*)")?\n([^$]*)/gm) ?? []) {
      const args = message ? [script, message] : [script];
      const env = { ...process.env, NO_COLOR: "1", FORCE_COLOR: undefined };
      const { stdout, stderr, signal } = spawnSync(process.execPath, args, { cwd, env, encoding: "utf8" });
      expect.soft(stdout + stderr + (signal === "SIGKILL" ? "Killed\n" : ""), args.join(" ")).toBe(shown);
      ran.push(script);
    }
  }
  expect(ran).toHaveLength(page.match(/^\$ /gm).length);
  expect(readFileSync(join(cwd, "notes/report.md"), "utf8")).toContain("about a second");
});
