// The cost of a long thread: Keelson, deepagents and a bare graph in one run. `--quick` leaves out deepagents and the chart.
import { execFileSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { drawCurves } from "./chart.ts";
import { inFolder, inProcess, median, printTable } from "./measure.ts";
import { SUBJECTS, type Subject } from "./subjects.ts";
import type { Job, Result } from "./workload.ts";

const quick = process.argv.includes("--quick");
const subjects = (Object.keys(SUBJECTS) as Subject[]).filter((subject) => !quick || subject !== "deepagents");
const run = (job: Job): Result => inProcess("workload.js", job);

const ROUNDS = quick ? 1 : 5;
const REOPENINGS = 7;

/** Runs of every subject alternate, so that a change in the machine's speed reaches them alike. */
function measure(folder: string, size: number, resultBytes?: number): Result[] {
  const runs = subjects.map((): Result[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [n, subject] of subjects.entries()) {
      // This takes minutes, so it runs once, in the middle.
      if (subject === "deepagents" && size === 1_000 && round !== ROUNDS >> 1) continue;
      const path = join(folder, `${subject}-${size}.db`);
      for (const suffix of ["", "-wal", "-shm"]) rmSync(path + suffix, { force: true });
      runs[n]?.push(run({ subject, path, workload: "turns", size, resultBytes }));
    }
  }
  return runs.map((each) => each.toSorted((a, b) => a.cpuMs - b.cpuMs)[each.length >> 1] as Result);
}

/** The median time of each of several things, which take turns. */
function medians<T>(rounds: number, things: readonly T[], time: (thing: T) => number): number[] {
  const times = Array.from({ length: rounds }, () => things.map(time));
  return things.map((_, n) => median(times.map((round) => round[n] ?? Number.NaN)));
}

function reopenTimes(folder: string): number[] {
  const time = (subject: Subject): number =>
    run({ subject, path: join(folder, `${subject}-1000.db`), workload: "reopen", size: 1_000 }).wallMs;
  return medians(REOPENINGS, subjects, time);
}

function importTime(name: string): number {
  const script = `const t = performance.now(); await import("${name}"); console.log(performance.now() - t)`;
  const options = { cwd: import.meta.dirname, encoding: "utf8" } as const;
  return Number(execFileSync(process.execPath, ["--input-type=module", "-e", script], options));
}

const { at100, at200, at1000, large, reopenMs } = inFolder((folder) => ({
  at100: measure(folder, 100),
  at200: measure(folder, 200),
  large: measure(folder, 1, 5_000_000),
  at1000: measure(folder, 1_000),
  reopenMs: reopenTimes(folder),
}));
printTable(
  ["", ...subjects.map((subject) => SUBJECTS[subject])],
  [
    ["CPU a turn, 100 turns (ms)", ...at100.map(({ cpuMs }) => cpuMs / 100)],
    ["CPU a turn, 200 turns (ms)", ...at200.map(({ cpuMs }) => cpuMs / 200)],
    ["CPU a turn, 1,000 turns (ms)", ...at1000.map(({ cpuMs }) => cpuMs / 1_000)],
    ["Database, 100 turns (MB)", ...at100.map(({ databaseMb }) => databaseMb)],
    ["Database, 1,000 turns (MB)", ...at1000.map(({ databaseMb }) => databaseMb)],
    ["Database, one 5 MB result (MB)", ...large.map(({ databaseMb }) => databaseMb)],
    ["Reopening 1,000 turns (ms)", ...reopenMs],
    ["Peak memory, 1,000 turns (MB)", ...at1000.map(({ peakMb }) => peakMb)],
  ],
);

const modules = ["@langchain/langgraph", "keelson", "deepagents"];
const times = medians(45, modules, importTime);
printTable(
  ["Import", "ms", "Against LangGraph"],
  modules.map((name, n) => [`\`${name}\``, times[n] ?? 0, (times[n] ?? 0) / (times[0] ?? 1)]),
);

if (!quick) {
  const colours = { keelson: "#0b6bcb", stock: "#58a6e8", floor: "#7a8190", deepagents: "#d1502f" };
  const curves = subjects.map((subject, n) => ({
    label: SUBJECTS[subject],
    colour: colours[subject],
    dashed: subject === "floor",
    samples: at1000[n]?.samples ?? [],
  }));
  writeFileSync(new URL("../../../docs/images/benchmark.svg", import.meta.url), drawCurves(curves));
}
