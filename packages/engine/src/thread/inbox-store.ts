import { type BaseCheckpointSaver, emptyCheckpoint } from "@langchain/langgraph";
import { CHANNEL, writtenTo } from "../langgraph/pending-writes.ts";

/** A steering message as it is stored. */
export interface InboxEntry {
  id: string;
  /** Milliseconds since the epoch, with a fraction. The model reads entries in this order. */
  sentAt: number;
  /** The message's `toDict()`, as JSON. */
  json: string;
}

/** Where steering messages wait. A checkpointer offers its own as `inboxStore`. */
export interface InboxStore {
  /** Whether the thread exists, and whether a run of any process has it. */
  threadStatus(threadId: string): Promise<"missing" | "idle" | "busy">;
  /** Resolves once the entry is on disk. An id that was ever added is ignored. */
  add(threadId: string, entry: InboxEntry): Promise<void>;
  /** The entries that are neither delivered nor withdrawn, in any order. */
  waiting(threadId: string): Promise<InboxEntry[]>;
  /** Keeps entries from being withdrawn while a run gives them to the model. Resolves to those that still wait. */
  take(threadId: string, ids: string[]): Promise<string[]>;
  /** Notes that the thread holds the messages, in this checkpoint or in a write on it. */
  markDelivered(threadId: string, ids: string[], checkpointId: string): Promise<void>;
  /** Resolves to false if the entry does not wait, or a run has taken it. */
  withdraw(threadId: string, id: string): Promise<boolean>;
}

/** A namespace of its own keeps the inbox in one place while the thread's checkpoints come and go. */
const PLACE = { checkpoint_ns: CHANNEL.inbox, checkpoint_id: "00000000-0000-6000-8000-000000000000" };

/** An inbox in any LangGraph saver: a log of pending writes, one for each message and one for each that has left. */
export class SaverInboxStore implements InboxStore {
  readonly #saver: BaseCheckpointSaver;

  constructor(saver: BaseCheckpointSaver) {
    this.#saver = saver;
  }

  async threadStatus(thread_id: string): Promise<"missing" | "idle"> {
    return (await this.#saver.getTuple({ configurable: { thread_id, checkpoint_ns: "" } })) ? "idle" : "missing";
  }

  /** Savers keep a task's first write, so each line of the log is a task of its own. */
  #append(thread_id: string, task: string, line: object): Promise<void> {
    return this.#saver.putWrites({ configurable: { thread_id, ...PLACE } }, [[CHANNEL.inbox, line]], task);
  }

  async add(thread_id: string, entry: InboxEntry): Promise<void> {
    // A saver returns writes only together with their checkpoint.
    const configurable = { thread_id, checkpoint_ns: PLACE.checkpoint_ns };
    const checkpoint = { ...emptyCheckpoint(), id: PLACE.checkpoint_id };
    await this.#saver.put({ configurable }, checkpoint, { source: "update", step: -1, parents: {} }, {});
    await this.#append(thread_id, `sent:${entry.id}`, entry);
  }

  async waiting(thread_id: string): Promise<InboxEntry[]> {
    const saved = await this.#saver.getTuple({ configurable: { thread_id, ...PLACE } });
    const log = writtenTo<InboxEntry>(saved, CHANNEL.inbox);
    const gone = new Set(log.filter(({ json }) => !json).map(({ id }) => id));
    return log.filter(({ id }) => !gone.has(id));
  }

  async take(_threadId: string, ids: string[]): Promise<string[]> {
    return ids;
  }

  async markDelivered(threadId: string, ids: string[]): Promise<void> {
    for (const id of ids) await this.#append(threadId, `gone:${id}`, { id });
  }

  async withdraw(threadId: string, id: string): Promise<boolean> {
    await this.markDelivered(threadId, [id]);
    return true;
  }
}
