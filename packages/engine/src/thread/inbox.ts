// A steering message waits in its thread's inbox until the thread itself holds it. It is marked as delivered right
// after that write, and before the next checkpoint, so a crash in between leaves the proof on the latest checkpoint.
import { randomUUID } from "node:crypto";
import { KeelsonError } from "@keelson/common";
import { type BaseMessage, mapStoredMessageToChatMessage } from "@langchain/core/messages";
import type { BaseCheckpointSaver, CheckpointTuple } from "@langchain/langgraph";
import { acceptedInput, CHANNEL, writtenTo } from "../langgraph/pending-writes.ts";
import { textOf, withFields } from "../transcript/messages.ts";
import { type InboxEntry, type InboxStore, SaverInboxStore } from "./inbox-store.ts";

const MOST_WAITING = 1_000;
/** The gap between two messages that are sent in the same millisecond, which keeps their order. */
const TICK_MS = 0.001;

let lastTime = 0;

/** The time now, but later than every entry and every earlier answer, whatever the clocks of other machines say. */
function timeAfter(waiting: readonly InboxEntry[]): number {
  lastTime = Math.max(Date.now(), lastTime + TICK_MS);
  return Math.max(lastTime, (waiting.at(-1)?.sentAt ?? 0) + TICK_MS);
}

function toEntry(message: BaseMessage, sentAt: number): InboxEntry {
  return { id: message.id ?? randomUUID(), sentAt, json: JSON.stringify(message.toDict()) };
}

export function steeringMessage({ id, sentAt, json }: InboxEntry): BaseMessage {
  const { type, data } = JSON.parse(json);
  const additional_kwargs = { ...data.additional_kwargs, lc_source: "steer", sent_at: sentAt };
  return mapStoredMessageToChatMessage({ type, data: { ...data, id, additional_kwargs } });
}

const isSteering = (message: BaseMessage | undefined): boolean => message?.additional_kwargs?.lc_source === "steer";

/** The id under which a message waited in the inbox. */
const entryIdOf = ({ id, additional_kwargs }: BaseMessage): unknown => additional_kwargs.steering_id ?? id;

/** The entries that some writes to `messages` deliver. */
function deliveredBy(writes: readonly unknown[]): Set<unknown> {
  return new Set((writes.flat() as BaseMessage[]).filter(isSteering).map(entryIdOf));
}

/** True if the user has sent the same message in an input too. */
function isCopy(held: BaseMessage, message: BaseMessage): boolean {
  return held.id === message.id && held.type === "human" && textOf(held) === textOf(message);
}

/** A message replaces any other of its id, so one whose id is taken gets a new one. */
function withFreeId(message: BaseMessage, others: readonly BaseMessage[]): BaseMessage {
  if (!others.some(({ id }) => id === message.id)) return message;
  const additional_kwargs = { ...message.additional_kwargs, steering_id: message.id };
  return withFields(message, { id: randomUUID(), additional_kwargs });
}

/** The inboxes of one checkpointer's threads. */
export class Inboxes {
  readonly saver: BaseCheckpointSaver;
  readonly store: InboxStore;
  /** For each thread, the last operation under way. */
  readonly #latest = new Map<string, Promise<unknown>>();

  constructor(saver: BaseCheckpointSaver & { inboxStore?: InboxStore }) {
    this.saver = saver;
    this.store = saver.inboxStore ?? new SaverInboxStore(saver);
  }

  /** Runs `work` on what waits, oldest first, once this process's earlier operations on the thread are done. */
  inOrder<T>(threadId: string, work: (waiting: InboxEntry[]) => T | Promise<T>): Promise<T> {
    const result = Promise.resolve(this.#latest.get(threadId)).then(async () =>
      work((await this.store.waiting(threadId)).sort((a, b) => a.sentAt - b.sentAt)),
    );
    const done = Promise.allSettled([result]).then(() => {
      if (this.#latest.get(threadId) === done) this.#latest.delete(threadId);
    });
    this.#latest.set(threadId, done);
    return result;
  }

  /** A time after all the steering that has been sent to the thread, and before all that will be. */
  now(threadId: string): Promise<number> {
    return this.inOrder(threadId, timeAfter);
  }

  /** Stores the messages that `prepare` gives. Their place in the order is that of this call, however long it takes. */
  send(threadId: string, prepare: () => Promise<BaseMessage[]>): Promise<void> {
    return this.inOrder(threadId, async (waiting) => {
      if (waiting.length >= MOST_WAITING) {
        const text = `${MOST_WAITING} steering messages wait for this thread. Run it, or withdraw some.`;
        throw new KeelsonError("QUEUE_FULL", text);
      }
      for (const message of await prepare()) {
        const entry = toEntry(message, timeAfter(waiting));
        await this.store.add(threadId, entry);
        waiting.push(entry);
      }
    });
  }

  /** Brings the inbox up to date with the thread's latest checkpoint, and resolves to what waits. */
  async catchUp(threadId: string, latest: CheckpointTuple | undefined): Promise<InboxEntry[]> {
    // Format 1 kept waiting messages as writes on the latest checkpoint.
    for (const message of writtenTo<BaseMessage>(latest, CHANNEL.inbox)) {
      await this.store.add(threadId, toEntry(message, Number(message.additional_kwargs.sent_at) || 0));
    }
    // A file that a stock saver wrote may since have been adopted by one of our checkpointers.
    const stock = this.store instanceof SaverInboxStore ? undefined : new SaverInboxStore(this.saver);
    for (const entry of (await stock?.waiting(threadId)) ?? []) {
      await this.store.add(threadId, entry);
      await stock?.withdraw(threadId, entry.id);
    }
    return this.inOrder(threadId, async (waiting) => {
      const held = deliveredBy([acceptedInput(latest?.checkpoint)?.messages, ...writtenTo(latest, "messages")]);
      const delivered = waiting.map(({ id }) => id).filter((id) => held.has(id));
      if (latest && delivered.length > 0) await this.store.markDelivered(threadId, delivered, latest.checkpoint.id);
      return waiting.filter(({ id }) => !held.has(id));
    });
  }
}

/** One run's view of its thread's inbox. */
export class InboxReader {
  readonly #inboxes: Inboxes;
  readonly #threadId: string;
  readonly #taken = new Set<string>();
  /** Taken, and not yet seen in a write. */
  readonly #undelivered = new Set<string>();
  #mayHaveNews = true;

  constructor(inboxes: Inboxes, threadId: string) {
    this.#inboxes = inboxes;
    this.#threadId = threadId;
  }

  /** Says that this process has added a message. */
  notify(): void {
    this.#mayHaveNews = true;
  }

  /** True while a message has been taken and not stored. */
  get isDelivering(): boolean {
    return this.#undelivered.size > 0;
  }

  hasTaken(id: string): boolean {
    return this.#taken.has(id);
  }

  async hasUnread(): Promise<boolean> {
    if (!this.#mayHaveNews) return false;
    // Reading a stock saver's inbox means reading its whole log, which is too much to do at every turn.
    this.#mayHaveNews = !(this.#inboxes.store instanceof SaverInboxStore);
    const found = (await this.#inboxes.store.waiting(this.#threadId)).some(({ id }) => !this.#taken.has(id));
    this.#mayHaveNews ||= found;
    return found;
  }

  /**
   * The unread messages that the thread lacks, which the caller must now write to it. `held` has its messages at this
   * checkpoint, and `coming` those that will be written after the steering.
   */
  async take(
    { held, coming = [], checkpointId }: { held: readonly BaseMessage[]; coming?: BaseMessage[]; checkpointId: string },
    sentBefore = Infinity,
  ): Promise<BaseMessage[]> {
    const taken = await this.#inboxes.inOrder(this.#threadId, async (waiting) => {
      const unread = waiting.filter(({ id, sentAt }) => !this.#taken.has(id) && sentAt < sentBefore);
      const ids = unread.map(({ id }) => id);
      for (const id of await this.#inboxes.store.take(this.#threadId, ids)) {
        this.#taken.add(id);
        this.#undelivered.add(id);
      }
      return unread.filter(({ id }) => this.#taken.has(id)).map(steeringMessage);
    });
    // Without "sync" durability, a message can reach the thread and not be marked as delivered.
    const delivered = deliveredBy(held);
    const known = taken.filter((each) => delivered.has(each.id) || held.some((other) => isCopy(other, each)));
    await this.noteStored(known, checkpointId);
    // A copy in the input takes the steering's place, and both count as one message.
    const othersThan = (message: BaseMessage): BaseMessage[] =>
      held.concat(coming.filter((each) => !isCopy(each, message)));
    return taken.filter((each) => !known.includes(each)).map((each) => withFreeId(each, othersThan(each)));
  }

  /** Marks as delivered the taken messages that are among these writes to `messages`, which have just been stored. */
  async noteStored(writes: readonly unknown[], checkpointId: string): Promise<void> {
    const stored = deliveredBy(writes);
    const ids = [...this.#undelivered].filter((id) => stored.has(id) && this.#undelivered.delete(id));
    if (ids.length > 0) await this.#inboxes.store.markDelivered(this.#threadId, ids, checkpointId);
  }
}
