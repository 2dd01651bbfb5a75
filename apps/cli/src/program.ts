import { Command, CommanderError, type Option } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { ENDED, exitWith, refuseWord, withThread } from "./command-line/options.ts";
import { addRunCommands } from "./command-line/run-commands.ts";
import { addServerCommands } from "./command-line/server-commands.ts";
import { addSetupCommands } from "./command-line/setup-commands.ts";
import { addTestCommands } from "./command-line/test-commands.ts";
import { addThreadCommands } from "./command-line/thread-commands.ts";
import { EXIT, messageOf, UsageError } from "./exit.ts";

// Every action imports its own code, so that --help and --version load nothing but the command line.

const EPILOGUE = `
Examples:
  keelson                                  talk to the agent in this folder
  keelson run "How is auth done?" --dir .  one task, then exit
  keelson --continue                       reopen this folder's latest thread

With no provider key set, a rule-based offline model searches and quotes your files.

Exit codes: 0 done, 1 error, 2 wrong arguments or settings, 3 waiting, 4 limit, 5 incomplete, 130 stopped.`;

/** Flags may stand before the subcommand too, as in `keelson --db FILE threads list`. */
function passFlagsDown(program: Command, action: Command): void {
  for (const [name, value] of Object.entries(action === program ? {} : program.opts())) {
    const takes = (command: Command): Option | undefined =>
      command.options.find((option) => option.attributeName() === name);
    if (!takes(action)) throw new UsageError(`${action.name()} does not take ${takes(program)?.long}.`);
    if (action.getOptionValue(name) === undefined) action.setOptionValue(name, value);
  }
}

function createProgram(): Command {
  const program = new Command("keelson")
    .description("A research and coding agent whose threads survive. With no command, it opens a conversation.")
    .version(manifest.version, "-v, --version")
    .enablePositionalOptions()
    .exitOverride()
    .addHelpText("after", EPILOGUE)
    .hook("preAction", passFlagsDown);
  addRunCommands(program.commandsGroup("Work:"));
  addThreadCommands(program);
  addServerCommands(program.commandsGroup("Serve:"));
  addTestCommands(program.commandsGroup("Test an agent:"));
  addSetupCommands(program.commandsGroup("Set up:"));
  program.helpCommand(true);
  return withThread(program)
    .allowExcessArguments()
    .action(async (flags) => {
      await refuseWord(program.args[0], program, 'To run a task: keelson run "the task"');
      if (!process.stdin.isTTY) return exitWith((await import("./commands/run.ts")).run([], flags));
      if (!process.stdout.isTTY || process.env.TERM === "dumb") {
        throw new UsageError('A conversation needs a terminal. Without one, use: keelson run "the task"');
      }
      return exitWith((await import("./commands/chat.ts")).chat(flags));
    });
}

/** Runs a command line, and returns its exit code. */
export async function runCommand(args: string[]): Promise<number> {
  try {
    await createProgram().parseAsync(args, { from: "user" });
    return EXIT.done;
  } catch (error) {
    if (error instanceof CommanderError) return error.code === ENDED ? error.exitCode : error.exitCode && EXIT.usage;
    const { safe } = await import("./terminal/text.ts");
    const text = process.env.KEELSON_DEBUG && error instanceof Error ? (error.stack ?? "") : messageOf(error);
    process.stderr.write(`keelson: ${safe(text)}\n`);
    return error instanceof UsageError ? EXIT.usage : EXIT.error;
  }
}
