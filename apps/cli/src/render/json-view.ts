import type { AgentEvent } from "keelson";
import { printJson, type View } from "./view.ts";

/** One event a line, each with its thread's id. */
export class JsonView implements View {
  readonly #threadId: string;
  #done: AgentEvent | undefined;

  constructor(threadId: string) {
    this.#threadId = threadId;
  }

  /** `done` is held back, so that a pause that the command answers itself does not look like the end. */
  show(event: AgentEvent): void {
    this.#done = event.type === "done" ? event : undefined;
    if (!this.#done) printJson({ ...event, threadId: this.#threadId });
  }

  settle(): void {
    if (this.#done) printJson({ ...this.#done, threadId: this.#threadId });
  }
}
