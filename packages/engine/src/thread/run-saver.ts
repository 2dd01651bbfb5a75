import { KeelsonError } from "@keelson/common";
import type { RunnableConfig } from "@langchain/core/runnables";
import { BaseCheckpointSaver, type Checkpoint, type CheckpointTuple, START } from "@langchain/langgraph";
import type { Write } from "../contract/state.ts";
import { tupleWithoutMarks, withoutMarks } from "../langgraph/marks.ts";
import { acceptedInput, CHANNEL, changedValues, isOutput, withAcceptedInput } from "../langgraph/pending-writes.ts";
import { DEEPEST_IN_STOCK_MESSAGE, refuseUnstorable, storageProblem } from "../langgraph/storable.ts";
import { storedForm } from "../langgraph/stored-form.ts";
import type { InboxReader } from "./inbox.ts";
import { Journal } from "./journal.ts";
import { Notebook } from "./notebook.ts";
import type { Replay } from "./replay.ts";

type Saver = BaseCheckpointSaver;
type Args<Method extends "put" | "putWrites" | "list" | "getDeltaChannelHistory"> = Parameters<Saver[Method]>;

/**
 * The checkpointer as one run sees it. It tells the journal and the inbox what has been stored, ends the run at the
 * first failed write, and lets nothing be written once the run has given up the thread.
 */
export class RunSaver extends BaseCheckpointSaver {
  readonly journal: Journal = new Journal(this);
  readonly notebook: Notebook = new Notebook(this);
  /** The root agent's latest checkpoint. */
  latest: RunnableConfig | undefined;
  readonly #saver: Saver;
  /** Keelson's checkpointers write and read marks themselves, and load messages of any depth. */
  readonly #isOurs: boolean;
  readonly #controller: AbortController;
  readonly #inbox: InboxReader | undefined;
  readonly #replay: Replay | undefined;
  readonly #writing = new Set<Promise<unknown>>();
  #nextInput: unknown;
  #closed = false;

  constructor(saver: Saver, controller: AbortController, inbox: InboxReader | undefined, replay?: Replay) {
    super(saver.serde);
    this.#saver = saver;
    this.#isOurs = "leaseThread" in saver;
    this.#controller = controller;
    this.#inbox = inbox;
    this.#replay = replay;
  }

  async #write<T>(write: () => Promise<T>): Promise<T> {
    if (this.#closed)
      throw new KeelsonError(
        "RUN_ENDED",
        "The run has ended, and can no longer write to its thread. Await all work inside its tool or hook.",
      );
    const writing = write();
    this.#writing.add(writing);
    try {
      return await writing;
    } catch (error) {
      this.#controller.abort(error);
      throw error;
    } finally {
      this.#writing.delete(writing);
    }
  }

  #stored([channel, value]: Write): [string, unknown] {
    return [channel, this.#isOurs || channel === CHANNEL.sends ? value : storedForm(value)];
  }

  #loaded<T extends CheckpointTuple | undefined>(tuple: T): T {
    return this.#isOurs ? tuple : tupleWithoutMarks(tuple);
  }

  #storedCheckpoint(checkpoint: Checkpoint): Checkpoint {
    if (this.#isOurs) return checkpoint;
    // Some savers write every channel again, whether or not it has changed.
    const values = Object.entries(checkpoint.channel_values).map((entry) => this.#stored(entry));
    return { ...checkpoint, channel_values: Object.fromEntries(values) };
  }

  async getTuple(config: RunnableConfig): Promise<CheckpointTuple | undefined> {
    const tuple = this.#loaded(await this.#saver.getTuple(config));
    if (tuple) this.journal.load(tuple);
    return tuple;
  }

  /** Why this checkpointer could not store these values and read them back, or undefined if it can. */
  problemIn(values: readonly Write[]): string | undefined {
    return storageProblem(values, this.#isOurs ? undefined : DEEPEST_IN_STOCK_MESSAGE);
  }

  /** Makes the root agent's next checkpoint hold this input too, in the same write. */
  acceptWithNextCheckpoint(input: unknown): void {
    this.#nextInput = input;
  }

  put(...[config, checkpoint, metadata, newVersions]: Args<"put">): Promise<RunnableConfig> {
    return this.#write(async () => {
      refuseUnstorable(this.problemIn(changedValues(checkpoint, newVersions)));
      if (config.configurable?.checkpoint_ns) {
        return this.#saver.put(config, this.#storedCheckpoint(checkpoint), metadata, newVersions);
      }
      if (this.#nextInput) {
        const version = this.getNextVersion(checkpoint.channel_versions[START] as number | undefined);
        checkpoint = withAcceptedInput(checkpoint, this.#nextInput, version);
        newVersions = { ...newVersions, [START]: version };
        this.#nextInput = undefined;
      }
      const stored = await this.#saver.put(config, this.#storedCheckpoint(checkpoint), metadata, newVersions);
      this.latest = stored;
      if (this.#inbox?.isDelivering) await this.#inbox.noteStored([acceptedInput(checkpoint)?.messages], checkpoint.id);
      return stored;
    });
  }

  async putWrites(...[config, writes, taskId]: Args<"putWrites">): Promise<void> {
    const { configurable = {} } = config;
    // A task that an abort cut short has not failed: it runs again on resume.
    if (this.#controller.signal.aborted && writes.some(([channel]) => channel === CHANNEL.error)) return;
    const finished = writes.some(([channel]) => isOutput(channel));
    await this.#write(async () => {
      refuseUnstorable(this.problemIn(writes.filter(([channel]) => channel !== CHANNEL.sends)));
      const page = finished && this.notebook.take(taskId);
      const stored = writes.map((write) => this.#stored(write));
      if (page) stored.push(this.#stored([CHANNEL.record, page]));
      await this.#saver.putWrites(config, stored, taskId);
      if (configurable.checkpoint_ns || !this.#inbox?.isDelivering) return;
      const messages = writes.filter(([channel]) => channel === "messages").map(([, value]) => value);
      await this.#inbox.noteStored(messages, configurable.checkpoint_id);
    });
    if (finished) this.journal.taskStored(taskId);
  }

  /** Waits for the writes under way, and saves the results that LangGraph did not get to store. */
  async close(): Promise<void> {
    try {
      await Promise.allSettled(this.#writing);
      await this.journal.flush();
      // A run that has failed must report that failure, and not that its notes could not be stored either.
      const { aborted } = this.#controller.signal;
      await this.notebook.flush(aborted).catch((error) => (aborted ? undefined : Promise.reject(error)));
    } finally {
      this.#closed = true;
      await Promise.allSettled(this.#writing);
    }
  }

  async *list(...args: Args<"list">): ReturnType<Saver["list"]> {
    for await (const tuple of this.#saver.list(...args)) yield this.#loaded(tuple);
  }

  override async getDeltaChannelHistory(
    ...[given]: Args<"getDeltaChannelHistory">
  ): ReturnType<Saver["getDeltaChannelHistory"]> {
    // `replay` holds the root agent's reducers, which do not fit a subagent's state.
    const options = { ...given, replay: given.config.configurable?.checkpoint_ns ? undefined : this.#replay };
    const history = await this.#saver.getDeltaChannelHistory(options);
    return this.#isOurs ? history : withoutMarks(history);
  }

  override getNextVersion(current: number | undefined): number {
    return this.#saver.getNextVersion(current);
  }

  deleteThread(threadId: string): Promise<void> {
    return this.#write(() => this.#saver.deleteThread(threadId));
  }
}
