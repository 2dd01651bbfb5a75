import { HumanMessage } from "@langchain/core/messages";
import { messageOf, type Outcome, UsageError } from "../exit.ts";
import type { ResumeFlags, RunFlags } from "../flags.ts";
import { userLines } from "../render/threads.ts";
import { printJson } from "../render/view.ts";
import { explainWaiting } from "../session/answers.ts";
import { printBanner, printHint, printUsage } from "../session/banner.ts";
import { Frontend } from "../session/frontend.ts";
import { attachMentions } from "../session/mentions.ts";
import { Thread } from "../session/thread.ts";
import { steer, takeTurn } from "../session/turn.ts";
import { decode } from "../settings/read-text.ts";
import { safe, writeLines } from "../terminal/text.ts";
import { Database } from "../workspace/database.ts";

const MAX_TASK_BYTES = 32_000_000;

async function readTask(words: string[]): Promise<string> {
  const piped = words.at(-1) === "-" || (words.length === 0 && !process.stdin.isTTY);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of piped ? process.stdin : []) {
    size += chunk.length;
    if (size > MAX_TASK_BYTES)
      throw new UsageError("The task is over 32 MB. Put it in a file in the folder, and name that.");
    chunks.push(chunk);
  }
  const parts = [
    (piped ? words.slice(0, -1) : words).join(" "),
    decode(Buffer.concat(chunks)).replaceAll("\r\n", "\n"),
  ];
  const task = parts.join("\n\n").trim();
  if (task.includes("\0")) throw new UsageError("Standard input is not text. Send the task as UTF-8.");
  if (!task)
    throw new UsageError('There is no task. Give one as in: keelson run "What is in this folder?", or pipe it in.');
  return task;
}

/** `typed` is the part of the task that may name files. Piped text, such as a diff, is full of @ signs that do not. */
async function once(thread: Thread, task: string | undefined, flags: ResumeFlags, typed = ""): Promise<Outcome> {
  const frontend = new Frontend(flags.json);
  const { keyboard, screen } = frontend;
  try {
    printBanner(thread, frontend);
    if (screen && task && task.length < 1000) screen.print(userLines(task, screen));
    if (keyboard) {
      keyboard.hint = "Type to steer. Ctrl-C stops.";
      keyboard.onLine = (line) => steer(thread, frontend, line);
    }
    const { messages, remarks } = await attachMentions(typed, thread);
    for (const remark of remarks) frontend.note(remark);
    const outcome = await takeTurn(thread, task && [...messages, new HumanMessage(task)], frontend, flags);
    await printUsage(thread, frontend);
    if (outcome === "waiting") await explainWaiting(thread, frontend);
    else if (outcome !== "interrupted")
      printHint(frontend, "Go on with:", `keelson run --thread ${thread.argument} "your next message"`);
    else if (flags.json)
      printJson({
        type: "error",
        code: "INTERRUPTED",
        message: "The run was stopped.",
        agent: [],
        at: Date.now(),
        threadId: thread.id,
      });
    else printHint(frontend, "Stopped. Go on with:", `keelson resume ${thread.argument}`);
    return outcome;
  } catch (error) {
    if (await thread.status().catch(() => undefined))
      printHint(frontend, "The thread is kept. Try again with:", `keelson resume ${thread.argument}`);
    throw error;
  } finally {
    frontend.close();
    await thread.close();
  }
}

/** With `--json`, a failure is the last event too. */
async function reported(
  flags: RunFlags,
  work: (open: (database: Database) => Promise<Thread>) => Promise<Outcome>,
): Promise<Outcome> {
  let thread: Thread | undefined;
  try {
    return await work(async (database) => {
      thread = await Thread.open(database, flags);
      return thread;
    });
  } catch (error) {
    const { code = "ERROR" } = error as { code?: string };
    if (flags.json)
      printJson({ type: "error", code, message: messageOf(error), agent: [], at: Date.now(), threadId: thread?.id });
    throw error;
  }
}

export function run(words: string[], flags: RunFlags): Promise<Outcome> {
  return reported(flags, async (open) => {
    const task = await readTask(words);
    return new Database(flags.db, { create: !flags.continue }).use(async (database) =>
      once(await open(database), task, flags, words.join(" ")),
    );
  });
}

export function resume(id: string | undefined, flags: ResumeFlags): Promise<Outcome> {
  return reported({ ...flags, thread: id, continue: id === undefined }, (open) =>
    new Database(flags.db).use(async (database) => {
      const { id: threadId, status } = await (id === undefined ? database.latest(process.cwd()) : database.require(id));
      if (status !== "waiting" && (flags.approve || flags.reject !== undefined || flags.answer !== undefined)) {
        throw new UsageError(`Thread "${threadId}" is not waiting for an answer. It is ${status}.`);
      }
      const thread = await open(database);
      if (status !== "idle") return once(thread, undefined, flags);
      await thread.close();
      if (flags.json) printJson({ type: "done", status: "finished", agent: [], at: Date.now(), threadId });
      writeLines(process.stderr, [
        safe(`This thread has finished. Go on with: keelson run --thread ${thread.argument} "your next message"`),
      ]);
      return "done";
    }),
  );
}
