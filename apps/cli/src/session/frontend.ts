import { constants } from "node:os";
import { JsonView } from "../render/json-view.ts";
import { LiveView } from "../render/live-view.ts";
import { PlainView } from "../render/plain-view.ts";
import type { Meter } from "../render/usage.ts";
import type { View } from "../render/view.ts";
import { Keyboard } from "../terminal/keyboard.ts";
import { Screen } from "../terminal/screen.ts";
import { type Canvas, canvasOf, isTerminal, safe, wrap, writeLines } from "../terminal/text.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export interface Terminal {
  screen: Screen;
  keyboard: Keyboard;
}

/** True if there is a terminal to put a question on, and a keyboard to answer it. */
export function hasPerson(json = false): boolean {
  return !json && process.stdin.isTTY === true && (isTerminal(process.stdout) || isTerminal(process.stderr));
}

/** The person or the program at the other end: how a run is shown to them, and how they can stop it. */
export class Frontend {
  readonly json: boolean;
  /** Present when the output is a terminal. */
  readonly screen: Screen | undefined;
  /** Present when the input is one too. */
  readonly keyboard: Keyboard | undefined;
  readonly canvas: Canvas;
  /** The process has been told to end, and must start nothing more. */
  leaving = false;
  #work: AbortController | undefined;
  /** The keyboard that a question may be waiting on. */
  #asking: Keyboard | undefined;
  #interrupted = false;

  constructor(json = false) {
    this.json = json;
    this.screen = !json && isTerminal(process.stdout) ? new Screen(process.stdout) : undefined;
    this.keyboard = this.screen && process.stdin.isTTY ? this.#keyboardOn(this.screen) : undefined;
    this.canvas = this.screen ?? canvasOf(process.stderr);
    for (const name of SIGNALS) process.on(name, this.#signalled);
  }

  #keyboardOn(screen: Screen): Keyboard {
    const keyboard = new Keyboard(screen);
    this.#asking = keyboard;
    keyboard.onInterrupt = () => this.#signalled("SIGINT");
    return keyboard;
  }

  readonly #signalled = (name: (typeof SIGNALS)[number]): void => {
    const again = this.#interrupted;
    this.#interrupted = true;
    this.leaving ||= again || name !== "SIGINT";
    if (again && this.#work) {
      this.close();
      process.exit(128 + constants.signals[name]);
    }
    this.#work?.abort();
    if (this.#work || this.leaving) this.#asking?.dismiss();
    else if (this.keyboard?.take()) this.#interrupted = false;
    else this.note("Press Ctrl-C again to exit.");
  };

  /** The person has gone on, so their next Ctrl-C is a first one again. */
  carryOn(): void {
    this.#interrupted = false;
  }

  /** Does some work that Ctrl-C stops. */
  async stoppable<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    this.#work = new AbortController();
    try {
      return await work(this.#work.signal);
    } finally {
      this.#work = undefined;
    }
  }

  view(threadId: string, meter: Meter): View {
    if (this.json) return new JsonView(threadId);
    return this.screen ? new LiveView(this.screen, meter) : new PlainView();
  }

  /** Lines that are no part of the answer. */
  print(lines: readonly string[]): void {
    if (this.screen) this.screen.print(lines);
    else writeLines(process.stderr, lines);
  }

  note(text: string, colour: "dim" | "yellow" | "red" = "dim"): void {
    this.print(wrap(this.canvas.paint[colour](safe(text)), this.canvas.width));
  }

  get canAsk(): boolean {
    return hasPerson(this.json);
  }

  /** Gives questions the terminal. When the answer goes to a file, they are asked on standard error. */
  async converse<T>(questions: (terminal: Terminal) => Promise<T>): Promise<T> {
    const screen = this.screen ?? new Screen(process.stderr);
    const keyboard = this.keyboard ?? this.#keyboardOn(screen);
    const { live } = screen;
    screen.live = undefined;
    try {
      return await questions({ screen, keyboard });
    } finally {
      screen.live = live;
      if (!this.keyboard) keyboard.close();
      if (!this.screen) screen.close();
    }
  }

  close(): void {
    for (const name of SIGNALS) process.off(name, this.#signalled);
    this.keyboard?.close();
    this.screen?.close();
  }
}
