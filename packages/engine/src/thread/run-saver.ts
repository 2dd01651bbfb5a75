import type { BaseMessage } from "@langchain/core/messages";
import type { RunnableConfig } from "@langchain/core/runnables";
import { BaseCheckpointSaver, type CheckpointTuple } from "@langchain/langgraph";
import { KeelsonError } from "../contract/errors.ts";
import { CHANNEL, isOutput } from "../langgraph/pending-writes.ts";
import { Journal } from "./journal.ts";

interface Run {
  controller: AbortController;
  signal: AbortSignal;
  inbox: Map<string | undefined, BaseMessage>;
}

type Saver = BaseCheckpointSaver;
type Args<Method extends "put" | "putWrites" | "list" | "getDeltaChannelHistory"> = Parameters<Saver[Method]>;

/** Stores steering messages beside a checkpoint, where the next run finds them. */
export async function storeInbox(saver: Saver, at: RunnableConfig, messages: Iterable<BaseMessage>): Promise<void> {
  for (const message of messages) await saver.putWrites(at, [[CHANNEL.inbox, message]], `inbox:${message.id}`);
}

/**
 * The checkpointer as one run sees it. It feeds the journal, ends the run at the first failed write,
 * and lets nothing be written once the run has given up the thread.
 */
export class RunSaver extends BaseCheckpointSaver {
  readonly journal: Journal = new Journal(this);
  /** The root agent's latest checkpoint. */
  saved: RunnableConfig | undefined;
  readonly #saver: Saver;
  readonly #run: Run;
  readonly #writing = new Set<Promise<unknown>>();
  closed = false;

  constructor(saver: Saver, run: Run) {
    super(saver.serde);
    this.#saver = saver;
    this.#run = run;
  }

  async #write<T>(write: () => Promise<T>): Promise<T> {
    if (this.closed) throw new KeelsonError("RUN_ENDED", "The run has ended, and can no longer write to its thread.");
    const writing = write();
    this.#writing.add(writing);
    try {
      return await writing;
    } catch (error) {
      this.#run.controller.abort(error);
      throw error;
    } finally {
      this.#writing.delete(writing);
    }
  }

  async getTuple(config: RunnableConfig): Promise<CheckpointTuple | undefined> {
    const tuple = await this.#saver.getTuple(config);
    if (tuple) this.journal.load(tuple);
    return tuple;
  }

  put(...args: Args<"put">): Promise<RunnableConfig> {
    return this.#write(async () => {
      const [{ configurable: { thread_id, checkpoint_ns } = {} }, { id }] = args;
      if (checkpoint_ns) return this.#saver.put(...args);
      // The inbox moves first, so that no latest checkpoint is ever without it.
      this.saved = { configurable: { thread_id, checkpoint_ns: "", checkpoint_id: id } };
      await storeInbox(this.#saver, this.saved, this.#run.inbox.values());
      return this.#saver.put(...args);
    });
  }

  async putWrites(...args: Args<"putWrites">): Promise<void> {
    const [, writes, taskId] = args;
    // A task that an abort cut short has not failed: it runs again on resume.
    if (this.#run.signal.aborted && writes.some(([channel]) => channel === CHANNEL.error)) return;
    await this.#write(() => this.#saver.putWrites(...args));
    if (writes.some(([channel]) => isOutput(channel))) this.journal.taskStored(taskId);
  }

  /** Waits for the writes under way, and saves the results that LangGraph did not get to store. */
  async close(): Promise<void> {
    try {
      await Promise.allSettled(this.#writing);
      await this.journal.flush();
    } finally {
      this.closed = true;
      await Promise.allSettled(this.#writing);
    }
  }

  list(...args: Args<"list">): ReturnType<Saver["list"]> {
    return this.#saver.list(...args);
  }

  override getDeltaChannelHistory(
    ...args: Args<"getDeltaChannelHistory">
  ): ReturnType<Saver["getDeltaChannelHistory"]> {
    return this.#saver.getDeltaChannelHistory(...args);
  }

  override getNextVersion(current: number | undefined): number {
    return this.#saver.getNextVersion(current);
  }

  deleteThread(threadId: string): Promise<void> {
    return this.#write(() => this.#saver.deleteThread(threadId));
  }
}
