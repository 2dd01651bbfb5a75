// Runs the unit tests of one folder, by default the current one, and leaves the results there for scripts/test.mjs.
import { spawnSync } from "node:child_process";
import { join, relative, resolve } from "node:path";

const root = join(import.meta.dirname, "..");
const folder = relative(root, resolve(process.argv[2] ?? ".")).replaceAll("\\", "/");
const report = `--reporter=blob --outputFile=${folder}/.report.json`;

const { status } = spawnSync(`vitest run --project unit ${report} ${folder}/`, {
  cwd: root,
  shell: true,
  stdio: "inherit",
});
process.exitCode = status ?? 1;
