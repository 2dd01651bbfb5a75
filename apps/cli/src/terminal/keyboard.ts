import { createInterface, emitKeypressEvents, type Interface, type Key } from "node:readline";
import { PassThrough } from "node:stream";
import stringWidth from "string-width";
import type { Field, Screen } from "./screen.ts";
import { fold, hang, safe } from "./text.ts";

/** Stands for a line break inside the one line that readline edits. */
const BREAK = "\u21b5";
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
  /** Shown in the empty line. */
  hint = "";
  readonly #screen: Screen;
  readonly #editor: Interface;
  #question: Question | undefined;
  #paste: string | undefined;

  constructor(screen: Screen, completions: readonly string[] = []) {
    this.#screen = screen;
    this.#editor = createInterface({
      input: new PassThrough(),
      terminal: true,
      historySize: 200,
      completer: (line: string) => [completions.filter((each) => line && each.startsWith(line)), line],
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
    // Suspending would leave the terminal raw.
    else if (!(key.ctrl && key.name === "z")) this.#editor.write(text ?? "", key);
    this.#screen.refresh();
  };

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
