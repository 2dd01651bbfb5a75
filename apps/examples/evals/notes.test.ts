import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { formatReport, runEval } from "keelson/evals";
import { afterAll, expect, test } from "vitest";
import notes from "./notes.eval.mjs";

const scratch = mkdtempSync(join(tmpdir(), "keelson-example-"));
const folder = join(scratch, "in-vitest");
afterAll(() => rmSync(scratch, { recursive: true }));

test("the agent passes its eval", { timeout: 600_000 }, async ({ signal }) => {
  const report = await runEval(notes, { folder, signal });
  expect(report.status, formatReport(report)).toBe("passed");
});

test("the built command runs the same file", async () => {
  const args = [join(import.meta.dirname, "../../../dist/cli.js"), "eval", join(import.meta.dirname, "notes.eval.mjs")];
  const env = { ...process.env, EXAMPLE_MODEL: "", KEELSON_HOME: scratch };
  const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: scratch, env });
  expect(stdout).toContain("after beside before, by case: better on 1, worse on 0, the same on 2.");
});
