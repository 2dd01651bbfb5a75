// What a long thread costs the harness, against the targets. `--quick` runs a fifth of the turns through `events`.
import { join } from "node:path";
import type { Job, Result } from "./long-thread.ts";
import { inFolder, inProcess, printTable } from "./measure.ts";

const run = (job: Omit<Job, "path">, nodeFlags?: string[]): Result =>
  inFolder((folder) => inProcess("long-thread.js", { ...job, path: join(folder, "threads.db") }, nodeFlags));
const mean = (values: readonly number[]): number => values.reduce((sum, each) => sum + each, 0) / values.length;

const edits = run({ workload: "edits", turns: 600 });
const [early, late] = [mean(edits.cpuMs.slice(100, 150)), mean(edits.cpuMs.slice(-50))];
const turns = process.argv.includes("--quick") ? 2_000 : 10_000;
const events = run({ workload: "events", turns });
// The `keelson` command sets this flag for itself.
const tight = run({ workload: "events", turns }, ["--heap-growing-percent=20"]);

printTable(
  ["", "Measured", "Target"],
  [
    ["600 user turns that edit a 100 KB file: CPU of turns 101 to 150 (ms each)", early, ""],
    ["The same: CPU of the last 50 (ms each)", late, ""],
    ["The same: the last over the early ones", late / early, "At most 1.25"],
    ["The same: stored (MB)", edits.databaseMb, "At most 15"],
    [`${turns.toLocaleString("en-US")} turns through \`events\`: peak memory (MB)`, events.peakMb, "At most 300"],
    ["The same, with `--heap-growing-percent=20`", tight.peakMb, "At most 300"],
  ],
);
