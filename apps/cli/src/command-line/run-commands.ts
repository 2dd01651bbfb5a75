import { type Command, Option } from "commander";
import { UsageError } from "../exit.ts";
import { exitWith, withRun, withThread } from "./options.ts";

/** Adds `run`, `resume` and `acp`. */
export function addRunCommands(program: Command): void {
  const load = () => import("../commands/run.ts");
  withThread(program.command("run"))
    .description("run one task, then exit")
    .argument("[task...]", "the task; standard input is read if there is none, or after a last -")
    .option("--json", "print one event a line")
    .action(async (words, flags) => exitWith((await load()).run(words, flags)));
  withRun(program.command("resume"))
    .description("go on after a pause, a Ctrl-C or a crash")
    .argument("[id]", "the thread (default: this folder's latest)")
    .option("--approve", "approve the calls that wait now")
    .addOption(new Option("--reject [reason]", "reject the calls that wait now").conflicts("approve"))
    .option("--answer <text>", "answer a question that the agent waits on")
    .option("--json", "print one event a line")
    .action(async (id, flags) => exitWith((await load()).resume(id, flags)));
  withThread(program.command("acp"))
    .description("be an editor's agent, over the Agent Client Protocol")
    .addOption(new Option("--json").hideHelp())
    .addHelpText(
      "after",
      "\nThe editor names the folder. --thread and --continue choose the thread of its first session, if that is a new one.",
    )
    .action(async (flags) => {
      if (flags.json)
        throw new UsageError("acp does not take --json: its output is the protocol, which is JSON already.");
      return (await import("../commands/acp.ts")).acp(flags);
    });
}
