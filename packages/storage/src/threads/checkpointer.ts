import { randomInt } from "node:crypto";
import {
  CHANNEL,
  type InboxStore,
  KeelsonError,
  type Lease,
  type LeaseOptions,
  type Leasing,
  type Replay,
} from "@keelson/engine";
import type { RunnableConfig } from "@langchain/core/runnables";
import {
  BaseCheckpointSaver,
  type BaseStore,
  type Checkpoint,
  type CheckpointMetadata,
  type CheckpointTuple,
} from "@langchain/langgraph";
import type {
  ChannelVersions,
  CheckpointListOptions,
  DeltaChannelHistory,
  PendingWrite,
} from "@langchain/langgraph-checkpoint";
import { findHead, noteCheckpoint, noteWrites } from "./catalog.ts";
import { type ChannelTexts, checkpointRows, reviveTuple, writeRows } from "./checkpoint-rows.ts";
import { type Database, query, type SqlValue, type Statement, type Work } from "./database.ts";
import { Histories } from "./history.ts";
import { SqlInboxStore } from "./inbox.ts";
import { Leases } from "./leases.ts";
import {
  type CheckpointRow,
  deleteRows,
  insertCheckpoints,
  insertValues,
  insertWrites,
  type ValueRow,
  type WriteRow,
} from "./rows.ts";
import { SqlStore } from "./store.ts";
import { RecentTexts, saveTexts, unpack } from "./texts.ts";
import { Threads } from "./threads.ts";
import type { CheckpointerOptions } from "./types.ts";

/** A way in for an application that keeps tables of its own beside the threads. Parameters are written `?`. */
export interface Sql {
  /** The kind of database, for statements that differ between the two. */
  readonly dialect: "sqlite" | "postgres";
  /** Runs a statement that only reads. */
  read<Row>(sql: string, params?: readonly SqlValue[]): Promise<Row[]>;
  /** Runs statements in one transaction, and resolves to the rows of the last. */
  write<Row>(...statements: Statement[]): Promise<Row[]>;
}

function placeOf({ configurable = {} }: RunnableConfig): { threadId: string; ns: string; id: string | null } {
  const { thread_id, checkpoint_ns, checkpoint_id } = configurable;
  if (thread_id === undefined || thread_id === null || thread_id === "") {
    throw new KeelsonError(
      "MISSING_THREAD_ID",
      'Name the thread: pass { configurable: { thread_id: "…" } } as the config.',
    );
  }
  return { threadId: String(thread_id), ns: checkpoint_ns ?? "", id: checkpoint_id || null };
}

/**
 * A LangGraph checkpointer on SQLite or PostgreSQL. It also lists threads, holds a store, and keeps two processes from
 * running one thread.
 */
export class Checkpointer extends BaseCheckpointSaver implements Leasing {
  readonly ifBusy: "wait" | "fail";
  /** Lists, forks, exports and deletes threads. */
  readonly threads: Threads;
  /** Memory across threads, in the same database. */
  readonly store: BaseStore;
  /** For tables of your own in the same database. */
  readonly sql: Sql;
  /** Where `agent.steer` keeps its messages. The agent uses it, and your code need not. */
  readonly inboxStore: InboxStore;
  readonly #database: Database;
  readonly #leases: Leases;
  readonly #histories: Histories;
  readonly #recent = new RecentTexts();

  constructor(database: Database, { ifBusy = "wait", leaseMs = 10_000 }: CheckpointerOptions) {
    super();
    this.ifBusy = ifBusy;
    this.#database = database;
    this.#leases = new Leases(database, leaseMs);
    this.#histories = new Histories(database, (channel) => this.#recentOf(channel));
    this.threads = new Threads(this, database, this.#leases);
    this.store = new SqlStore(database);
    this.inboxStore = new SqlInboxStore(database, this.#leases);
    this.sql = {
      dialect: database.kind,
      read: (sql, params = []) => database.read(() => query(sql, ...params)),
      write: (...statements) =>
        database.write(function* () {
          let rows: unknown[] = [];
          for (const statement of statements) rows = yield statement;
          return rows as never[];
        }),
    };
  }

  /**
   * The recent texts for a channel. Messages get none: they are seldom edits of each other, and would crowd out the
   * files.
   */
  #recentOf(channel: string): RecentTexts | undefined {
    return channel === "messages" ? undefined : this.#recent;
  }

  *#saveTexts(threadId: string, byChannel: ChannelTexts): Work {
    for (const [channel, texts] of byChannel) yield* saveTexts(threadId, texts, this.#recentOf(channel));
  }

  // These are methods because V8 gives each new generator function a class, which keeps what it uses alive for long.
  *#storeCheckpoint(
    threadId: string,
    row: CheckpointRow,
    values: ValueRow[],
    texts: ChannelTexts,
    checkpoint: Checkpoint,
  ): Work {
    yield* this.#saveTexts(threadId, texts);
    yield* insertValues(threadId, values);
    yield* insertCheckpoints(threadId, [row]);
    if (!row.ns) yield* noteCheckpoint(threadId, row.parent, checkpoint);
  }

  *#storeWrites(threadId: string, ns: string, id: string, rows: WriteRow[], texts: ChannelTexts): Work {
    yield* this.#saveTexts(threadId, texts);
    yield* insertWrites(threadId, rows);
    if (!ns) yield* noteWrites(threadId, id, rows);
  }

  /** Keeps other holders off the thread until `release()`. An agent does this around every run. */
  leaseThread(threadId: string, { signal, ifBusy = this.ifBusy }: LeaseOptions = {}): Promise<Lease> {
    return this.#leases.acquire(threadId, { signal, ifBusy });
  }

  /** Values are stored by version, so two branches must never reach the same one. */
  override getNextVersion(current: number | undefined): number {
    return Number(`${Math.floor(current ?? 0) + 1}.${randomInt(1, 1e9)}`);
  }

  async getTuple(config: RunnableConfig): Promise<CheckpointTuple | undefined> {
    if (config.configurable?.thread_id === undefined) return undefined;
    const { threadId, ns, id } = placeOf(config);
    const head = id || ns ? id : (await this.#database.read(() => findHead(threadId)))?.head;
    const configurable = { thread_id: threadId, checkpoint_ns: ns, checkpoint_id: head ?? undefined };
    const plain = await this.#database.tuples((saver) => saver.getTuple({ configurable }));
    return plain && this.#revive(plain);
  }

  async *list(config: RunnableConfig, options?: CheckpointListOptions): AsyncGenerator<CheckpointTuple> {
    const { thread_id, checkpoint_ns, checkpoint_id } = config.configurable ?? {};
    const configurable = { thread_id: thread_id?.toString(), checkpoint_ns, checkpoint_id };
    const tuples = await this.#database.tuples(async (saver) => {
      const found: CheckpointTuple[] = [];
      for await (const tuple of saver.list({ configurable }, options)) found.push(tuple);
      return found;
    });
    for (const plain of tuples) yield await this.#revive(plain);
  }

  #revive(plain: CheckpointTuple): Promise<CheckpointTuple> {
    return reviveTuple(plain, (values) =>
      this.#database.read(() => unpack(placeOf(plain.config).threadId, values, this.#recent)),
    );
  }

  override async getDeltaChannelHistory({
    config,
    channels,
    replay,
  }: {
    config: RunnableConfig;
    channels: string[];
    replay?: Replay | undefined;
  }): Promise<Record<string, DeltaChannelHistory>> {
    const { threadId, ns, id } = placeOf(config);
    const target = id ?? (await this.getTuple(config))?.checkpoint.id;
    if (target) return this.#histories.at(threadId, ns, target, channels, replay);
    return Object.fromEntries(channels.map((channel) => [channel, { writes: [] }]));
  }

  async put(
    config: RunnableConfig,
    checkpoint: Checkpoint,
    metadata: CheckpointMetadata,
    newVersions: ChannelVersions = checkpoint.channel_versions,
  ): Promise<RunnableConfig> {
    const { threadId, ns, id: parent } = placeOf(config);
    const { row, values, texts } = await checkpointRows({ ns, parent }, checkpoint, metadata, newVersions);
    const store = (): Work => this.#storeCheckpoint(threadId, row, values, texts, checkpoint);
    await this.#leases.write(threadId, store, { lazy: ns !== "" || metadata.source === "loop", repeatable: true });
    return { configurable: { thread_id: threadId, checkpoint_ns: ns, checkpoint_id: checkpoint.id } };
  }

  async putWrites(config: RunnableConfig, writes: PendingWrite[], task: string, path = ""): Promise<void> {
    const { threadId, ns, id } = placeOf(config);
    if (!id)
      throw new KeelsonError(
        "CHECKPOINT_NOT_FOUND",
        "Writes belong to a checkpoint. Pass its checkpoint_id in the config.",
      );
    const { rows, texts } = await writeRows({ ns, id, task, path }, writes);
    const store = (): Work => this.#storeWrites(threadId, ns, id, rows, texts);
    for (const [channel, value] of writes)
      if (!ns && channel === "messages") this.#histories.noteMessages(threadId, value);
    // The note that a tool is about to start must be on the disk before the tool can have its effect.
    const urgent = writes.some(([channel]) => channel === CHANNEL.journal);
    await this.#leases.write(threadId, store, { lazy: !urgent, repeatable: true });
  }

  /** LangGraph's way to delete, which does not wait for a run. `threads.delete` does. */
  deleteThread(threadId: string): Promise<void> {
    return this.#leases.write(String(threadId), () => deleteRows(String(threadId)));
  }

  /** Reclaims the space of what was deleted or pruned. */
  vacuum(): Promise<void> {
    return this.#database.vacuum();
  }

  /** Aborts the runs that use this checkpointer, and closes the database once the writes under way have landed. */
  async close(): Promise<void> {
    await Promise.all([this.#leases.close(), this.#database.close()]);
  }
}
