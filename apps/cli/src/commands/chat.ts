import { AIMessage, type BaseMessage, HumanMessage } from "@langchain/core/messages";
import { isFromUser } from "keelson/middleware";
import { messageOf, type Outcome } from "../exit.ts";
import type { RunFlags } from "../flags.ts";
import { todoLines } from "../render/checklist.ts";
import { transcriptLines, userLines } from "../render/threads.ts";
import { printBanner, printHint, printUsage } from "../session/banner.ts";
import { Frontend } from "../session/frontend.ts";
import { attachMentions, completeMention, hasMention } from "../session/mentions.ts";
import { runShellLine } from "../session/shell-line.ts";
import { type Conversation, isSlashCommand, runSlashCommand, SLASH_COMMANDS } from "../session/slash-commands.ts";
import { Thread } from "../session/thread.ts";
import { steer, takeTurn } from "../session/turn.ts";
import type { Keyboard } from "../terminal/keyboard.ts";
import { Database } from "../workspace/database.ts";

const RECAP_LINES = 30;

function shellCommandIn(line: string): string | undefined {
  return /^\s*[!！]\s*(.*)$/s.exec(line)?.[1];
}

class Chat implements Conversation {
  thread: Thread;
  readonly frontend: Frontend;
  attachments: BaseMessage[] = [];
  draft = "";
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
      else if (shellCommandIn(line) !== undefined)
        frontend.note("A !command must wait for the run to end. The Up key brings it back.");
      else this.#steer(line);
    };
    keyboard.complete = async (text) => {
      if (/^\/\w*$/.test(text)) return [SLASH_COMMANDS.filter((name) => name.startsWith(text.toLowerCase())), text];
      return text.includes("@") ? completeMention(text, await this.thread.files()) : undefined;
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
      const line = this.#ahead.shift() ?? (await this.#keyboard.ask(undefined, this.draft));
      this.draft = "";
      if (line === undefined) break;
      frontend.carryOn();
      if (line.trim()) frontend.print(userLines(line, frontend.canvas).slice(1));
      const command = shellCommandIn(line);
      if (isSlashCommand(line)) await runSlashCommand(line, this, false);
      else if (command === "") frontend.note("Type a command after the !, as in !git status.");
      else if (command) await this.#runOwn(command);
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

  async #steer(line: string): Promise<void> {
    await steer(this.thread, this.frontend, line);
    if (hasMention(line)) this.frontend.note("During a run, the agent gets a file's name and reads the file itself.");
  }

  async #runOwn(command: string): Promise<void> {
    this.#keyboard.hint = "Ctrl-C stops the command.";
    this.attachments.push(await runShellLine(command, this.thread, this.frontend));
    this.frontend.carryOn();
  }

  /** A message, after the output of `!` commands and the files that it names. */
  async #withAttachments(text: string): Promise<BaseMessage[]> {
    const { messages, remarks } = await attachMentions(text, this.thread);
    for (const remark of remarks) this.frontend.note(remark);
    return [...this.attachments.splice(0), ...messages, new HumanMessage(text)];
  }

  async #turn(message: string | undefined): Promise<void> {
    const { thread, frontend } = this;
    this.#keyboard.hint = "Type to steer. Ctrl-C stops.";
    this.#working = true;
    const send = async (): Promise<Outcome> =>
      takeTurn(thread, message && (await this.#withAttachments(message)), frontend, { yes: this.#yes });
    const outcome = await send().catch((error) => frontend.note(`\n${messageOf(error)}`, "red"));
    this.#working = false;
    await printUsage(thread, frontend);
    if (outcome === "interrupted") frontend.note("Stopped. Press Ctrl-C again to exit.", "yellow");
  }
}

/** A conversation in the terminal. */
export function chat(flags: RunFlags): Promise<Outcome> {
  return new Database(flags.db, { create: !flags.continue }).use(async (database) => {
    const thread = await Thread.open(database, flags);
    const frontend = new Frontend();
    const conversation = frontend.keyboard && new Chat(thread, frontend, frontend.keyboard, flags);
    try {
      await conversation?.open();
      return "done" as const;
    } finally {
      frontend.close();
      await (conversation?.thread ?? thread).close();
    }
  });
}
