import { type Command, Option } from "commander";
import { refuseWord, whole, withDatabase } from "./options.ts";

/** Adds `threads` and its subcommands. */
export function addThreadCommands(program: Command): void {
  const load = () => import("../commands/threads.ts");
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
    .action(async (id, n, flags) => (await import("../commands/requests.ts")).requests(id, n, flags));
  add("trace <id>", "print every change of a thread's plans as JSON lines")
    .option("--mermaid", "draw the latest plan instead")
    .action(async (id, flags) => (await load()).trace(id, flags));
  add("fork <id>", "copy a thread, and print the copy's id")
    .option("--at <checkpoint>", "as it was at this checkpoint")
    .option("--id <id>", "the copy's id")
    .action(async (id, flags) => (await load()).fork(id, flags));
  add("rewind <id>", "take back your last message, and what file tools changed since")
    .option("--back <n>", "take back your last N messages (default: 1)", whole(1))
    .addOption(
      new Option("--message <id>", "go back to before this message, by the id that --json gives").conflicts("back"),
    )
    .option("--dry-run", "only show what would change")
    .option("-y, --yes", "do it without asking")
    .option("--partial", "undo the rest though some files cannot be put back")
    .option("--json", "print what changes as JSON")
    .action(async (id, flags) => (await import("../commands/rewind.ts")).rewind(id, flags));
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
