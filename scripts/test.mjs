// Gives its arguments to `turbo run`, then prints the results of the test tasks, fresh or cached, as one report.
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";

const inside = (parent) => readdirSync(parent).map((name) => `${parent}/${name}`);
const reports = () =>
  ["entries", ...inside("packages"), ...inside("apps")].map((folder) => `${folder}/.report.json`).filter(existsSync);

// A pass holds only for this Node and system. Without a working bubblewrap, the tests of the sandbox are skipped.
const sandbox = spawnSync("bwrap", ["--unshare-all", "--ro-bind", "/", "/", "true"]).status;
const machine = [process.version, process.platform, process.arch, process.getuid?.(), sandbox].join();
const env = { ...process.env, TEST_MACHINE: machine, TURBO_TELEMETRY_DISABLED: "1" };
const passes = (command) => spawnSync(command, { env, shell: true, stdio: "inherit" }).status === 0;

for (const report of reports()) rmSync(report);
const ran = passes(`turbo run --continue=dependencies-successful ${process.argv.slice(2).join(" ")}`);

const merged = mkdtempSync("node_modules/.reports-");
for (const [index, report] of reports().entries()) renameSync(report, join(merged, `${index}.json`));
const reported = passes(`vitest run --project unit --merge-reports=${merged}`);
rmSync(merged, { recursive: true });

if (!ran) console.error("A task failed. Its name is in turbo's summary, above the tests' report.");
process.exitCode = ran && reported ? 0 : 1;
