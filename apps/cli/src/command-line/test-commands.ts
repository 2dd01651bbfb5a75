import { type Command, Option } from "commander";
import { amount, exitWith, repeatable, whole, withAgent, withRun } from "./options.ts";

/** Adds `eval`, `replay` and `graph`. */
export function addTestCommands(program: Command): void {
  program
    .command("eval")
    .description("score agents on the cases of an eval")
    .argument("<file>", "a module whose default export is an eval")
    .option("--case <id>", "only this case (repeatable)", repeatable)
    .option("--only <agent>", "only this agent (repeatable)", repeatable)
    .option("--repeats <n>", "how often each agent tries each case", whole(1))
    .option("--concurrency <n>", "how many trials run at once", whole(1))
    .option("--max-cost <amount>", "stop once the run has cost this much", amount)
    .option("--out <dir>", "the folder for threads and reports (default: a new one in .keelson/evals)")
    .option("--resume", "go on with the run in --out, or else with the latest")
    .option("--json", "print the report as JSON")
    .action(async (file, flags) => exitWith((await import("../commands/eval.ts")).evaluate(file, flags)));
  withRun(program.command("replay"))
    .description("run a thread again from its recorded replies and results, and show the first difference")
    .argument("<thread>", "a thread's id, an exported thread or a recording")
    .option(
      "--ignore <part>",
      "overlook differences in system, tools, settings, messages or a /pattern/ (repeatable)",
      repeatable,
    )
    .option("--live", "go on from the first difference with the real model and tools, in a fork")
    .addOption(
      new Option("--test <file>", "also write a vitest test of the thread to this file, with its recording").conflicts(
        "live",
      ),
    )
    .option("--json", "print the outcome as JSON")
    .action(async (source, flags) => exitWith((await import("../commands/replay.ts")).replay(source, flags)));
  withAgent(program.command("graph"))
    .description("print the agent's graph as Mermaid")
    .action(async (flags) => (await import("../commands/graph.ts")).graph(flags));
}
