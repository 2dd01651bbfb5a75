import type { BaseCheckpointSaver, CheckpointTuple } from "@langchain/langgraph";
import type { ToolOutcome } from "../contract/middleware.ts";
import { CHANNEL, finishedTasks, writtenTo } from "../langgraph/pending-writes.ts";

/** Where a call runs: the checkpoint that scheduled it, and the task that will store its result. */
export interface CallLocation {
  thread_id: string;
  checkpoint_ns: string;
  checkpoint_id: string;
  taskId: string;
}

export interface JournalEntry {
  callId: string;
  taskId: string;
  sequence: number;
  /**
   * - `started`: the tool may have had its effect.
   * - `repeatable`: the same, for an idempotent tool. Writing the entry syncs the disk, so that a power loss cannot
   *   take the reply from which the call's idempotency key is made.
   * - `paused`: it called `interrupt()`, and expects to be run again.
   * - `ran`: it returned `outcome`, and then a wrapper paused.
   * - `finished`: the call ended with `outcome`, and then the run failed before storing it.
   */
  status: "started" | "repeatable" | "paused" | "ran" | "finished";
  outcome?: ToolOutcome;
}

/**
 * The task id of a journal entry. Savers keep only a task's first write, so each entry is stored as a task of its own.
 */
export function journalTaskId(callId: string, sequence: number): string {
  return `journal:${callId}:${sequence}`;
}

/**
 * What is known of the tool calls whose results are not stored yet.
 *
 * Entries are pending writes on the checkpoint that scheduled the call, so they work with every saver,
 * travel with a fork or an export, and need no cleaning up. A result is stored once, by LangGraph.
 */
export class Journal {
  readonly #saver: BaseCheckpointSaver;
  readonly #latest = new Map<string, JournalEntry>();
  readonly #unsaved = new Map<string, { location: CallLocation; callId: string; outcome: ToolOutcome }[]>();

  constructor(saver: BaseCheckpointSaver) {
    this.#saver = saver;
  }

  load(tuple: CheckpointTuple): void {
    const finished = finishedTasks(tuple);
    for (const entry of writtenTo<JournalEntry>(tuple, CHANNEL.journal)) {
      const key = `${tuple.config.configurable?.checkpoint_ns ?? ""}/${entry.callId}`;
      const newer = entry.sequence > (this.#latest.get(key)?.sequence ?? -1);
      if (newer && !finished.has(entry.taskId)) this.#latest.set(key, entry);
    }
  }

  find(namespace: string, callId: string): JournalEntry | undefined {
    return this.#latest.get(`${namespace}/${callId}`);
  }

  async record(
    location: CallLocation,
    callId: string,
    status: JournalEntry["status"],
    outcome?: ToolOutcome,
  ): Promise<void> {
    const { taskId, ...configurable } = location;
    const sequence = (this.find(location.checkpoint_ns, callId)?.sequence ?? -1) + 1;
    const entry: JournalEntry = { callId, taskId, sequence, status, ...(outcome && { outcome }) };
    this.#latest.set(`${location.checkpoint_ns}/${callId}`, entry);
    await this.#saver.putWrites({ configurable }, [[CHANNEL.journal, entry]], journalTaskId(callId, sequence));
  }

  /** Keeps an outcome in memory until LangGraph has stored its task. If the run fails first, `flush` records it. */
  hold(location: CallLocation, callId: string, outcome: ToolOutcome): void {
    this.#unsaved.set(location.taskId, [...(this.#unsaved.get(location.taskId) ?? []), { location, callId, outcome }]);
  }

  taskStored(taskId: string): void {
    for (const { location, callId } of this.#unsaved.get(taskId) ?? [])
      this.#latest.delete(`${location.checkpoint_ns}/${callId}`);
    this.#unsaved.delete(taskId);
  }

  async flush(): Promise<void> {
    const held = [...this.#unsaved.values()].flat();
    this.#unsaved.clear();
    for (const { location, callId, outcome } of held) await this.record(location, callId, "finished", outcome);
  }
}
