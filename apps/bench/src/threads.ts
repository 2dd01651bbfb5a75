// The cost of a long thread: Keelson, deepagents and a bare graph in one run. `--quick` leaves out deepagents and the chart.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { drawCurves } from "./chart.ts";
import { inProcess, median, printTable, withDatabase } from "./measure.ts";
import { SUBJECTS, type Subject } from "./subjects.ts";
import type { Job, Result } from "./workload.ts";

const quick = process.argv.includes("--quick");
const subjects = (Object.keys(SUBJECTS) as Subject[]).filter((subject) => !quick || subject !== "deepagents");
const run = (job: Job): Result => inProcess("workload.js", job);

/** Of three runs, the one with the median CPU. deepagents, which takes minutes, runs once. */
function turns(subject: Subject, size: number, resultBytes?: number): Result & { reopenMs: number } {
  const runs = Array.from({ length: subject === "deepagents" || quick ? 1 : 3 }, () =>
    withDatabase((path) => ({
      ...run({ subject, path, workload: "turns", size, resultBytes }),
      reopenMs: size === 1_000 ? run({ subject, path, workload: "reopen", size }).wallMs : Number.NaN,
    })),
  );
  return runs.find(({ cpuMs }) => cpuMs === median(runs.map((each) => each.cpuMs))) as (typeof runs)[number];
}

/** Interleaved, so that a change in the machine's load reaches every module alike. */
function importTimes(modules: readonly string[]): number[] {
  const time = (name: string): number => {
    const script = `const t = performance.now(); await import("${name}"); console.log(performance.now() - t)`;
    return Number(
      execFileSync(process.execPath, ["--input-type=module", "-e", script], {
        cwd: import.meta.dirname,
        encoding: "utf8",
      }),
    );
  };
  const rounds = Array.from({ length: 15 }, () => modules.map(time));
  return modules.map((_, n) => median(rounds.map((round) => round[n] ?? Number.NaN)));
}

const results = subjects.map((subject) => ({
  subject,
  at100: turns(subject, 100),
  at200: turns(subject, 200),
  at1000: turns(subject, 1_000),
  large: turns(subject, 1, 5_000_000),
}));
const row = (label: string, read: (result: (typeof results)[number]) => number): (string | number)[] => [
  label,
  ...results.map(read),
];
printTable(
  ["", ...subjects.map((subject) => SUBJECTS[subject])],
  [
    row("CPU a turn, 100 turns (ms)", ({ at100 }) => at100.cpuMs / 100),
    row("CPU a turn, 200 turns (ms)", ({ at200 }) => at200.cpuMs / 200),
    row("CPU a turn, 1,000 turns (ms)", ({ at1000 }) => at1000.cpuMs / 1_000),
    row("Database, 100 turns (MB)", ({ at100 }) => at100.databaseMb),
    row("Database, 1,000 turns (MB)", ({ at1000 }) => at1000.databaseMb),
    row("Database, one 5 MB result (MB)", ({ large }) => large.databaseMb),
    row("Reopening 1,000 turns (ms)", ({ at1000 }) => at1000.reopenMs),
    row("Peak memory, 1,000 turns (MB)", ({ at1000 }) => at1000.peakMb),
  ],
);

const modules = ["@langchain/langgraph", "keelson", "deepagents"];
const times = importTimes(modules);
printTable(
  ["Import", "ms", "Against LangGraph"],
  modules.map((name, n) => [`\`${name}\``, times[n] ?? 0, (times[n] ?? 0) / (times[0] ?? 1)]),
);

if (!quick) {
  const colours = { keelson: "#0b6bcb", stock: "#58a6e8", floor: "#7a8190", deepagents: "#d1502f" };
  const curves = results.map(({ subject, at1000 }) => ({
    label: SUBJECTS[subject],
    colour: colours[subject],
    dashed: subject === "floor",
    samples: at1000.samples,
  }));
  writeFileSync(new URL("../../../docs/images/benchmark.svg", import.meta.url), drawCurves(curves));
}
