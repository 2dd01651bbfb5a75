import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { EXIT, messageOf, type Outcome, UsageError } from "./exit.ts";
import { addServerCommands, repeatable } from "./server-commands.ts";

// Every action imports its own code, so that --help and --version load nothing but this file.

const EPILOGUE = `
Examples:
  keelson                                  talk to the agent in this folder
  keelson run "How is auth done?" --dir .  one task, then exit
  keelson --continue                       reopen this folder's latest thread

With no provider key set, a rule-based offline model searches and quotes your files.

Exit codes: 0 done, 1 error, 2 wrong arguments or settings, 3 waiting, 4 limit, 5 incomplete, 130 stopped.`;

function whole(least: number, most = 1_000_000): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

const ENDED = "keelson.ended";

/** Commander passes on nothing that an action returns, so the code leaves as its own exits do. */
async function exitWith(outcome: Promise<Outcome>): Promise<never> {
  throw new CommanderError(EXIT[await outcome], ENDED, "");
}

/** A command that has a default action would take a misspelt subcommand for an argument. */
async function refuseWord(word: string | undefined, parent: Command, advice: string): Promise<void> {
  if (word === undefined) return;
  const names = parent.commands.map((command) => command.name());
  const meant = (await import("./settings/nearest.ts")).nearest(word, names);
  throw new UsageError(`There is no command "${word}". ${meant ? `Did you mean "${meant}"? ` : ""}${advice}`);
}

const withDatabase = (command: Command): Command =>
  command.option("--db <file>", "the file of threads (default: ~/.keelson/threads.db)");

const withModel = (command: Command): Command =>
  command
    .option("-m, --model <spec>", "provider:model, or offline")
    .option("--base-url <url>", "the address of the model's API");

const withAgent = (command: Command): Command =>
  withModel(command)
    .option("-d, --dir <dir>", "the folder to work in (default: this one)")
    .option("--plan", "work by plans whose steps run in parallel")
    .option("--agent <file>", "run the agent that this module exports");

const withRun = (command: Command): Command =>
  withDatabase(withAgent(command)).option("-y, --yes", "approve every call without asking");

const withThread = (command: Command): Command =>
  withRun(command)
    .option("-t, --thread <id>", "go on with this thread, or start it")
    .addOption(new Option("-c, --continue", "go on with this folder's latest thread").conflicts("thread"));

function addRunning(program: Command): void {
  const load = () => import("./commands/run.ts");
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
  withRun(program.command("replay"))
    .description("run a thread again from its recorded replies and results, and show the first difference")
    .argument("<thread>", "a thread's id, an exported thread or a recording")
    .option(
      "--ignore <part>",
      "system, tools, settings, messages or a /pattern/; may be repeated",
      (part, parts: string[] = []) => [...parts, part],
    )
    .option("--live", "go on from the first difference with the real model and tools, in a fork")
    .addOption(new Option("--test <file>", "also write this vitest test, and its recording").conflicts("live"))
    .option("--json", "print the outcome as JSON")
    .action(async (source, flags) => exitWith((await import("./commands/replay.ts")).replay(source, flags)));
}

function addThreads(program: Command): void {
  const load = () => import("./commands/threads.ts");
  const threads = program.command("threads").description("list, read, fork, rewind, move and delete stored threads");
  const add = (usage: string, description: string): Command =>
    withDatabase(threads.command(usage, { isDefault: usage === "list" }).description(description));
  add("list", "list threads, the latest first")
    .option("--search <text>", "only those with this in the title")
    .addOption(
      new Option("--status <status>", "only those in this state").choices([
        "idle",
        "busy",
        "waiting",
        "unfinished",
        "error",
      ]),
    )
    .option("--limit <n>", "how many (default: 50)", whole(1))
    .option("--offset <n>", "how many to skip", whole(0))
    .option("--json", "print one thread a line")
    .allowExcessArguments()
    .action(async (flags, { args }) => {
      await refuseWord(args[0], threads, "See: keelson threads --help");
      return (await load()).list(flags);
    });
  add("show <id>", "print a thread")
    .option("--at <checkpoint>", "as it was at this checkpoint")
    .option("--json", "print it as JSON, with whole tool results")
    .action(async (id, flags) => (await load()).show(id, flags));
  add("history <id>", "list the checkpoints to fork at, the latest first")
    .option("--limit <n>", "how many", whole(1), 30)
    .option("--json", "print one checkpoint a line")
    .action(async (id, flags) => (await load()).history(id, flags));
  add("requests <id>", "list what the model was sent, or print one request in full")
    .argument("[n]", "the request's number", whole(1))
    .option("--json", "print one whole request a line")
    .action(async (id, n, flags) => (await import("./commands/requests.ts")).requests(id, n, flags));
  add("trace <id>", "print every change of a thread's plans as JSON lines")
    .option("--mermaid", "draw the latest plan instead")
    .action(async (id, flags) => (await load()).trace(id, flags));
  add("fork <id>", "copy a thread, and print the copy's id")
    .option("--at <checkpoint>", "as it was at this checkpoint")
    .option("--id <id>", "the copy's id")
    .action(async (id, flags) => (await load()).fork(id, flags));
  add("rewind <id>", "take back the last message, and what file tools changed since")
    .option("--back <n>", "the last N messages", whole(1))
    .addOption(new Option("--message <id>", "back to before this message").conflicts("back"))
    .option("--dry-run", "only show what would change")
    .option("-y, --yes", "do it without asking")
    .option("--leave-changed", "go on though some files cannot be put back")
    .option("--json", "print what changes as JSON")
    .action(async (id, flags) => (await import("./commands/rewind.ts")).rewind(id, flags));
  add("delete <id...>", "delete threads for good").action(async (ids, flags) => (await load()).remove(ids, flags));
  add("export <id>", "print a thread with all its history as JSON")
    .option("--markdown", "as one report: its questions, answers and sources")
    .option("-o, --output <file>", "write it to a new file")
    .action(async (id, flags) => (await load()).exportThread(id, flags));
  add("import <file>", "add an exported thread; - is standard input")
    .option("--id <id>", "under another id")
    .action(async (file, flags) => (await load()).importThread(file, flags));
  add("prune [id]", "drop old checkpoints; current state and waiting approvals stay")
    .option("--keep <n>", "how many of the latest stay (default: 1)", whole(1))
    .option("--older-than <days>", "only those older than this", whole(0))
    .action(async (id, flags) => (await load()).prune(id, flags));
  add("vacuum", "give free space in the file back to the disk").action(async (flags) => (await load()).vacuum(flags));
}

function amount(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError("It must be a number above 0, such as 2.50.");
}

function addEval(program: Command): void {
  program
    .command("eval")
    .description("run cases against agents, and report")
    .argument("<file>", "a module whose default export is an eval")
    .option("--case <id>", "only this case (repeatable)", repeatable)
    .option("--only <agent>", "only this agent (repeatable)", repeatable)
    .option("--repeats <n>", "how often each agent tries each case", whole(1))
    .option("--concurrency <n>", "trials at once", whole(1))
    .option("--max-cost <amount>", "stop once the run has cost this much", amount)
    .option("--out <dir>", "the folder for threads and reports (default: a new one in .keelson/evals)")
    .option("--resume", "go on with the run in --out, or else with the latest")
    .option("--json", "print the report as JSON")
    .action(async (file, flags) => exitWith((await import("./commands/eval.ts")).evaluate(file, flags)));
}

function addProtocols(program: Command): void {
  withRun(program.command("acp"))
    .description("serve an editor, by the Agent Client Protocol on standard input and output")
    .action(async (flags) => (await import("./commands/acp.ts")).acp(flags));
  const mcp = program.command("mcp").description("sign in to MCP servers");
  mcp
    .command("login <name>")
    .description("sign in to a server of keelson.config.json, in a browser")
    .option("--no-open", "only print the address")
    .option("--client-id <id>", "for a server with which clients cannot register themselves")
    .option("--scope <scope>", "in place of what the server asks for")
    .option("--port <port>", "the port that the browser comes back to (default: a free one)", whole(0, 65_535))
    .action(async (name, flags) => (await import("./commands/mcp.ts")).login(name, flags));
  mcp
    .command("logout <name>")
    .description("delete a server's tokens")
    .action(async (name) => (await import("./commands/mcp.ts")).logout(name));
}

function addTools(program: Command): void {
  withModel(program.command("doctor"))
    .description("check the key, base URL, model and tool calling")
    .action(async (flags) => exitWith((await import("./commands/doctor.ts")).doctor(flags)));
  withAgent(program.command("graph"))
    .description("print the agent's graph as Mermaid")
    .action(async (flags) => (await import("./commands/graph.ts")).graph(flags));
  withAgent(program.command("trust"))
    .description("allow what this folder's settings ask for")
    .option("--revoke", "take it all back")
    .action(async (flags) => (await import("./commands/trust.ts")).trust(flags));
}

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
    .helpCommand(true)
    .addHelpText("after", EPILOGUE)
    .hook("preAction", passFlagsDown);
  addRunning(program);
  addThreads(program);
  addServerCommands(program, { withAgent, withDatabase, whole });
  addEval(program);
  addProtocols(program);
  addTools(program);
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
