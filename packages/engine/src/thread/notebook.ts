import { randomUUID } from "node:crypto";
import type { BaseCheckpointSaver } from "@langchain/langgraph";
import { CHANNEL } from "../langgraph/pending-writes.ts";
import { type Note, now, type Page } from "../record/notes.ts";
import type { CallLocation } from "./journal.ts";

type Place = Omit<CallLocation, "taskId">;

/** A run's notes on their way to the thread. A task's notes join its own writes, so they cost no further commit. */
export class Notebook {
  readonly #saver: BaseCheckpointSaver;
  readonly #open = new Map<string, { place: Place; page: Page }>();

  constructor(saver: BaseCheckpointSaver) {
    this.#saver = saver;
  }

  /** The note may still be changed until its task ends. */
  add({ taskId, ...place }: CallLocation, note: Note): void {
    const open = this.#open.get(taskId) ?? { place, page: { at: now(), notes: [] } };
    open.page.notes.push(note);
    this.#open.set(taskId, open);
  }

  take(taskId: string): Page | undefined {
    const open = this.#open.get(taskId);
    this.#open.delete(taskId);
    return open?.page;
  }

  /** Stores a page as a task of its own. Savers keep a task's first write, and a task that has not ended runs again. */
  write(configurable: Place, page: Page): Promise<void> {
    return this.#saver.putWrites({ configurable }, [[CHANNEL.record, page]], `record:${randomUUID()}`);
  }

  /** Stores the notes of the tasks that paused or, if the run has `failed`, were cut short. */
  async flush(failed: boolean): Promise<void> {
    const open = [...this.#open];
    this.#open.clear();
    for (const [task, { place, page }] of open) await this.write(place, failed ? { ...page, cutShort: task } : page);
  }
}
