import { AIMessage } from "@langchain/core/messages";
import { messageOf, type Outcome } from "../exit.ts";
import type { RunFlags } from "../flags.ts";
import { todoLines } from "../render/checklist.ts";
import { isFromUser, transcriptLines, userLines } from "../render/threads.ts";
import { printBanner, printHint, printUsage } from "../session/banner.ts";
import { Frontend } from "../session/frontend.ts";
import { type Conversation, isSlashCommand, runSlashCommand, SLASH_COMMANDS } from "../session/slash-commands.ts";
import { Thread } from "../session/thread.ts";
import { steer, takeTurn } from "../session/turn.ts";
import type { Keyboard } from "../terminal/keyboard.ts";
import { Database } from "../workspace/database.ts";

const RECAP_LINES = 30;

class Chat implements Conversation {
  thread: Thread;
  readonly frontend: Frontend;
  readonly #keyboard: Keyboard;
  readonly #yes: boolean | undefined;
  /** Lines entered between a run and the next prompt. */
  readonly #ahead: string[] = [];
  #working = false;

  constructor(thread: Thread, frontend: Frontend, keyboard: Keyboard, { yes }: RunFlags) {
    this.thread = thread;
    this.frontend = frontend;
    this.#keyboard = keyboard;
    this.#yes = yes;
    keyboard.onLine = (line) => {
      if (!this.#working) this.#ahead.push(line);
      else if (isSlashCommand(line)) runSlashCommand(line, this, true);
      else steer(this.thread, frontend, line);
    };
  }

  async open(): Promise<void> {
    const { frontend } = this;
    printBanner(this.thread, frontend);
    await this.#recap();
    if ((await this.thread.status()) === "waiting") await this.#turn(undefined);
    while (!frontend.leaving) {
      const status = await this.thread.status();
      const unfinished = status !== undefined && status !== "idle";
      const goOn = status === "waiting" ? "answer what waits" : "go on";
      frontend.print([""]);
      this.#keyboard.hint = unfinished
        ? `Press Enter to ${goOn}, or send a new message.`
        : "Ask anything, or type /help.";
      const line = this.#ahead.shift() ?? (await this.#keyboard.ask());
      if (line === undefined) break;
      frontend.carryOn();
      if (line.trim()) frontend.print(userLines(line, frontend.canvas).slice(1));
      if (isSlashCommand(line)) await runSlashCommand(line, this, false);
      else if (line.trim() || unfinished) await this.#turn(line.trim() || undefined);
    }
    if (await this.thread.status()) printHint(frontend, "Reopen with:", `keelson --thread ${this.thread.argument}`);
  }

  /** Shows where a reopened thread left off. */
  async #recap(): Promise<void> {
    const { messages = [], todos = [] } = await this.thread.state();
    const { canvas } = this.frontend;
    this.thread.contextTokens = messages.findLast(AIMessage.isInstance)?.usage_metadata?.total_tokens ?? 0;
    const lines = transcriptLines(messages.slice(Math.max(messages.findLastIndex(isFromUser), 0)), canvas);
    const shown =
      lines.length > RECAP_LINES ? [...lines.slice(0, 2), canvas.paint.dim("…"), ...lines.slice(-RECAP_LINES)] : lines;
    const open = todos.some(({ status }) => status !== "completed");
    this.frontend.print([...shown, ...(open ? ["", ...todoLines(todos, canvas)] : [])]);
  }

  async #turn(message: string | undefined): Promise<void> {
    const { thread, frontend } = this;
    this.#keyboard.hint = "Type to steer. Ctrl-C stops.";
    this.#working = true;
    const outcome = await takeTurn(thread, message, frontend, { yes: this.#yes }).catch((error) =>
      frontend.note(`\n${messageOf(error)}`, "red"),
    );
    this.#working = false;
    await printUsage(thread, frontend);
    if (outcome === "interrupted") frontend.note("Stopped. Press Ctrl-C again to exit.", "yellow");
  }
}

/** A conversation in the terminal. */
export function chat(flags: RunFlags): Promise<Outcome> {
  return new Database(flags.db, { create: !flags.continue }).use(async (database) => {
    const thread = await Thread.open(database, flags);
    const frontend = new Frontend(false, SLASH_COMMANDS);
    try {
      if (frontend.keyboard) await new Chat(thread, frontend, frontend.keyboard, flags).open();
      return "done" as const;
    } finally {
      frontend.close();
      await thread.workspace.close();
    }
  });
}
