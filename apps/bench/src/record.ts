// What the record of requests costs: the same work with `recordRequests` on and off, in turns.
import { join } from "node:path";
import { inFolder, inProcess, median, printTable } from "./measure.ts";
import type { Job, Result } from "./workload.ts";

const ROUNDS = process.argv.includes("--quick") ? 3 : 11;
const WORKLOADS: Record<string, Pick<Job, "workload" | "size" | "contextWindow">> = {
  "200 turns": { workload: "turns", size: 200 },
  "200 turns in a window of 32,000": { workload: "turns", size: 200, contextWindow: 32_000 },
  "200 runs of one turn": { workload: "chat", size: 200 },
};

const more = (ratio: number): string => `${((ratio - 1) * 100).toFixed(1)}%`;

const rows = Object.entries(WORKLOADS).map(([name, job]) => {
  const run = (recordRequests: boolean): Result =>
    inFolder((folder) =>
      inProcess("workload.js", { ...job, subject: "keelson", path: join(folder, "t.db"), recordRequests }),
    );
  // The two settings take turns to go first, so that neither gains by the order.
  const pairs = Array.from({ length: ROUNDS }, (_, round) =>
    round % 2 ? { on: run(true), off: run(false) } : { off: run(false), on: run(true) },
  );
  const middle = (side: "on" | "off", key: "cpuMs" | "databaseMb"): number =>
    median(pairs.map((pair) => pair[side][key]));
  const ratios = pairs.map(({ on, off }) => on.cpuMs / off.cpuMs);
  return [
    name,
    middle("off", "databaseMb"),
    more(middle("on", "databaseMb") / middle("off", "databaseMb")),
    middle("off", "cpuMs") / job.size,
    more(median(ratios)),
    `${more(Math.min(...ratios))} to ${more(Math.max(...ratios))}`,
  ];
});
printTable(["", "Database, off (MB)", "More, on", "CPU a turn, off (ms)", "More, on", "Range of the pairs"], rows);
