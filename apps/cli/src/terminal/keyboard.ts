import { createInterface, emitKeypressEvents, type Interface, type Key } from "node:readline";
import { PassThrough } from "node:stream";
import stringWidth from "string-width";
import type { Field, Screen } from "./screen.ts";
import { count, fold, hang, oneLine, safe, wrap } from "./text.ts";

/** Stands for a line break inside the one line that readline edits. */
const BREAK = "\u21b5";
const MOST_CHOICES = 40;
const PROMPT = ">";
const MARK_PASTES = "\x1b[?2004h";
const UNMARK_PASTES = "\x1b[?2004l";

interface Question {
  prompt: string;
  answer(line: string | undefined): void;
}

/** The line at the bottom of the screen. readline does the editing and the history, and the screen draws it. */
export class Keyboard {
  /** Gets a line that answers no question. */
  onLine: (line: string) => void = () => {};
  onInterrupt: () => void = () => {};
  /** For the text before the cursor: what its end may stand for, and that end. */
  complete: (text: string) => Promise<[choices: string[], typed: string] | undefined> = async () => undefined;
  /** Shown in the empty line. */
  hint = "";
  readonly #screen: Screen;
  readonly #editor: Interface;
  #question: Question | undefined;
  #paste: string | undefined;

  constructor(screen: Screen) {
    this.#screen = screen;
    this.#editor = createInterface({
      input: new PassThrough(),
      terminal: true,
      historySize: 200,
      output: new PassThrough().resume(),
    });
    this.#editor.on("line", (typed) => {
      const line = typed.replaceAll(BREAK, "\n");
      if (this.#question) this.#question.answer(line);
      else this.onLine(line);
    });
    // The letter that answered a question is not worth recalling.
    this.#editor.on("history", (history) => history[0]?.length === 1 && history.shift());
    emitKeypressEvents(process.stdin);
    // A terminal that has hung up fails every call, and SIGHUP already ends the run.
    if (process.stdin.listenerCount("error") === 0) process.stdin.on("error", () => {});
    this.#attach();
  }

  #attach(): void {
    process.stdin.setRawMode(true).on("keypress", this.#pressed).resume();
    process.stderr.write(MARK_PASTES);
    process.on("exit", this.close);
    this.#screen.field = () => this.#field();
    this.#screen.refresh();
  }

  readonly close = (): void => {
    process.off("exit", this.close);
    process.stdin.off("keypress", this.#pressed).pause();
    process.stdin.setRawMode(false);
    process.stderr.write(UNMARK_PASTES);
    this.#screen.field = undefined;
    this.#screen.print([]);
  };

  readonly #pressed = (text: string | undefined, key: Key): void => {
    if (key.name === "paste-start") this.#paste = "";
    else if (key.name === "paste-end") {
      this.#type(this.#paste ?? "");
      this.#paste = undefined;
    } else if (key.ctrl && key.name === "c") {
      this.#paste = undefined;
      this.onInterrupt();
    } else if (this.#paste !== undefined) this.#paste += text ?? "";
    else if (key.ctrl && key.name === "d" && this.#editor.line === "") this.#question?.answer(undefined);
    else if (key.meta && key.name === "return") this.#type("\n");
    else if (key.name === "tab") this.#complete().catch(() => {});
    // Suspending would leave the terminal raw.
    else if (!(key.ctrl && key.name === "z")) this.#editor.write(text ?? "", key);
    this.#screen.refresh();
  };

  /** Types as much as all choices share, and lists them if that adds nothing. */
  async #complete(): Promise<void> {
    const { line, cursor } = this.#editor;
    const [choices = [], typed = ""] = (await this.complete(line.slice(0, cursor))) ?? [];
    if (choices.length === 0 || this.#editor.line !== line || this.#editor.cursor !== cursor) return;
    let shared = [...(choices[0] as string)];
    while (!choices.every((choice) => choice.startsWith(shared.join("")))) shared = shared.slice(0, -1);
    if (choices.length === 1 || shared.join("").length > typed.length) {
      for (const _ of typed) this.#editor.write("", { name: "backspace" });
      this.#type(shared.join(""));
      return this.#screen.refresh();
    }
    const more = choices.length > MOST_CHOICES ? [`and ${count(choices.length - MOST_CHOICES, "other")}`] : [];
    const listed = [...choices.slice(0, MOST_CHOICES).map((choice) => oneLine(choice)), ...more].join("  ");
    this.#screen.print(wrap(this.#screen.paint.dim(listed), this.#screen.width));
  }

  #type(text: string): void {
    // As a key with no name, the text is inserted whole and a tab in it completes nothing.
    if (text) this.#editor.write(text.replace(/\r\n?|\n/g, BREAK), {});
  }

  /** Empties the line, and returns what it held. */
  take(): string {
    const { line } = this.#editor;
    this.#editor.write("", { ctrl: true, name: "e" });
    this.#editor.write("", { ctrl: true, name: "u" });
    this.#screen.refresh();
    return line;
  }

  /** The next line, or undefined after Ctrl-D or `dismiss`. */
  ask(prompt = PROMPT, initial = ""): Promise<string | undefined> {
    this.#type(initial);
    this.#screen.refresh();
    return new Promise((resolve) => {
      const answer = (line: string | undefined): void => {
        this.#question = undefined;
        resolve(line);
      };
      this.#question = { prompt, answer };
    });
  }

  /** Like `ask`, but what was being typed is set aside meanwhile, so that it cannot become the answer. */
  async interject(prompt: string, initial?: string): Promise<string | undefined> {
    const draft = this.take();
    const line = await this.ask(prompt, initial);
    this.take();
    this.#type(draft);
    return line;
  }

  dismiss(): void {
    this.#question?.answer(undefined);
  }

  /** Lends the terminal to another program. */
  lend<T>(program: () => T): T {
    this.close();
    try {
      return program();
    } finally {
      this.#attach();
    }
  }

  #field(): Field {
    const { paint, width } = this.#screen;
    const { line, cursor } = this.#editor;
    const asked = this.#question?.prompt ?? PROMPT;
    const prompt = paint.cyan(`${asked} `);
    const room = width - stringWidth(prompt);
    const rows = (text: string): string[] => fold(safe(text).replaceAll(BREAK, "\n"), room);
    const before = rows(line.slice(0, cursor));
    const hint = asked !== PROMPT || stringWidth(this.hint) > room ? "" : paint.dim(this.hint);
    return {
      lines: hang(prompt, line ? rows(line) : [hint]),
      row: before.length - 1,
      column: stringWidth(prompt) + stringWidth(before.at(-1) ?? ""),
    };
  }
}
