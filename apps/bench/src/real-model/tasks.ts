// Short tasks with mechanical checks, on a real model: Keelson beside deepagents, and beside another build of itself.
import { basename, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { runScript } from "../../../local-model/src/script.ts";
import { printTable } from "../measure.ts";
import { FLAGS, intervalOf, limited, outOf, runOnModel, spendingRows, type Totals } from "./harness.ts";
import { SCORING } from "./scoring-tasks.ts";
import { taskEval } from "./task-subjects.ts";
import { TUNING } from "./tuning-tasks.ts";

await runScript(async () => {
  const options = { ...FLAGS, set: { type: "string", default: "tune" }, build: { type: "string" } } as const;
  const { values: flags } = parseArgs({ options });
  if (!["tune", "score"].includes(flags.set)) throw new Error(`--set is tune or score, not "${flags.set}".`);
  const tasks = Object.fromEntries(limited(Object.entries(flags.set === "score" ? SCORING : TUNING), flags));
  const builds = flags.build
    ? { [`Keelson, ${basename(flags.build)}`]: await import(pathToFileURL(resolve(flags.build, "index.js")).href) }
    : {};

  const { agents, trials } = await runOnModel(flags, (modelOf) => ({
    name: `tasks-${flags.set}`,
    ...taskEval(tasks, ({ window }) => modelOf(window), builds),
    measure: ({ calls }) => ({ toolCalls: calls.length }),
  }));

  const solved = (agent: string, kind: string): string => {
    const scored = trials.filter(
      (each) => each.agent === agent && each.status !== "error" && tasks[each.case]?.kind === kind,
    );
    return outOf(scored.filter(({ status }) => status === "passed").length, scored.length);
  };
  const forEachSolved = (amount: (agent: Totals) => number): (string | number)[] =>
    agents.map((agent) => (agent.passed > 0 ? amount(agent) / agent.passed : "none solved"));
  const kinds = [...new Set(Object.values(tasks).map(({ kind }) => kind))];
  printTable(
    ["", ...agents.map(({ name }) => name)],
    [
      ["**Solved**", ...agents.map(({ passed, failed }) => outOf(passed, passed + failed))],
      ["95% interval", ...agents.map(intervalOf)],
      ...kinds.map((kind) => [kind, ...agents.map(({ name }) => solved(name, kind))]),
      ["Tokens for each solved task", ...forEachSolved(({ inputTokens, outputTokens }) => inputTokens + outputTokens)],
      ["Time for each solved task (s)", ...forEachSolved(({ timeMs }) => timeMs / 1_000)],
      ["Tool calls that ran", ...agents.map(({ measures }) => measures.toolCalls ?? 0)],
      ...spendingRows(agents),
    ],
  );
});
