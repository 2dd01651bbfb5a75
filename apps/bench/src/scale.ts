// Does cost grow faster than the work? Each workload runs at a tenth of its size and at its size.
import { join } from "node:path";
import { inFolder, inProcess, printTable } from "./measure.ts";
import type { Job, Result } from "./workload.ts";

const WORKLOADS: [unit: string, job: Pick<Job, "workload" | "size" | "contextWindow">][] = [
  ["turns, 128k window", { workload: "turns", size: 10_000, contextWindow: 128_000 }],
  ["short user turns", { workload: "chat", size: 1_000 }],
  ["threads at once, 10 turns each", { workload: "threads", size: 200 }],
  ["parallel subagents, 10 turns each", { workload: "subagents", size: 50 }],
];

const rows = WORKLOADS.flatMap(([unit, job]) =>
  [job.size / 10, job.size].map((size) => {
    const result = inFolder((folder) =>
      inProcess<Result>("workload.js", { ...job, size, path: join(folder, "threads.db"), subject: "keelson" }),
    );
    const { cpuMs, databaseMb, peakMb, summaries } = result;
    return [`${size.toLocaleString("en-US")} ${unit}`, cpuMs / size, (databaseMb * 1_000) / size, peakMb, summaries];
  }),
);
printTable(["Workload", "CPU for each (ms)", "Stored for each (kB)", "Peak memory (MB)", "Summaries"], rows);
