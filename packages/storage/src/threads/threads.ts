import { randomUUID } from "node:crypto";
import { checkCount, checkOptions } from "@keelson/common";
import { KeelsonError } from "@keelson/engine";
import type { BaseCheckpointSaver } from "@langchain/langgraph";
import { findHead, insertThread, selectThreads, type ThreadRow, threadNotFound, updateThread } from "./catalog.ts";
import { checkChoice, checkFields, checkName, checkQuery } from "./checks.ts";
import { contentsAt, indexing } from "./contents.ts";
import { type Database, list, query, type Work } from "./database.ts";
import type { Leases } from "./leases.ts";
import { checkpointNotFound } from "./lineage.ts";
import { pruneThread } from "./prune.ts";
import { markAt, markThread, rollBack, type ThreadMark } from "./rollback.ts";
import { deleteRows } from "./rows.ts";
import { backgroundThreads, subagentNamespace } from "./subagents.ts";
import { checkExport, exportThread, importThread, type ThreadExport } from "./transfer.ts";
import type {
  BusyOptions,
  PruneOptions,
  PruneResult,
  ThreadContents,
  ThreadFields,
  ThreadInfo,
  ThreadPage,
  ThreadQuery,
} from "./types.ts";

/** The fields of a new thread. */
export interface NewThread extends ThreadFields {
  /** Default: a random id. */
  id?: string | undefined;
}

function withFields<T extends ThreadFields>(
  thread: T,
  { title = thread.title, owner = thread.owner, metadata }: ThreadFields,
): T {
  return { ...thread, title, owner, metadata: { ...thread.metadata, ...metadata } };
}

/** The threads of a database. Nothing here needs an agent. */
export class Threads {
  readonly #saver: BaseCheckpointSaver;
  readonly #database: Database;
  readonly #leases: Leases;

  constructor(saver: BaseCheckpointSaver, database: Database, leases: Leases) {
    this.#saver = saver;
    this.#database = database;
    this.#leases = leases;
  }

  /** A page of threads, the latest change first. */
  async list(filter: ThreadQuery = {}): Promise<ThreadPage> {
    checkQuery(filter);
    await this.#index(filter.ids);
    const leases = this.#leases;
    return this.#database.read(function* () {
      return yield* selectThreads(filter, yield* leases.busy(filter.ids));
    });
  }

  async #index(ids: readonly string[] | undefined): Promise<void> {
    const sql = "SELECT thread_id, title, epoch FROM keelson_threads WHERE status IS NULL";
    const rows = await this.#database.read<ThreadRow[]>(() =>
      ids ? query(`${sql} AND thread_id {inList}`, list(ids)) : query(sql),
    );
    for (const row of rows) await this.#database.write(await indexing(this.#saver, row), { lazy: true });
  }

  /** One entry of the list, or undefined. */
  async get(id: string): Promise<ThreadInfo | undefined> {
    return (await this.list({ ids: [id] })).threads[0];
  }

  async #require(id: string): Promise<ThreadInfo> {
    const thread = await this.get(id);
    if (!thread) throw threadNotFound(id);
    return thread;
  }

  /** Makes an empty thread, or fails with `THREAD_EXISTS`. A run makes its own thread, so this is optional. */
  async create(fields: NewThread = {}): Promise<ThreadInfo> {
    checkFields("threads.create", fields, "id");
    const { id = randomUUID() } = fields;
    await this.#database.write(() => insertThread(id, fields));
    return this.#require(id);
  }

  /** Sets the title or the owner, and merges `metadata` key by key. A key set to `undefined` is removed. */
  async update(id: string, fields: ThreadFields): Promise<ThreadInfo> {
    checkFields("threads.update", fields);
    await this.#require(id);
    await this.#database.write(() => updateThread(id, fields));
    return this.#require(id);
  }

  /** The messages, todos and waiting interrupts, now or at a checkpoint. Other state needs `agent.getState`. */
  async read(id: string, options: { checkpointId?: string | undefined } = {}): Promise<ThreadContents> {
    checkOptions("threads.read", options, ["checkpointId"]);
    checkName("A thread id", id, 1);
    const { checkpointId } = options;
    const tuple = await this.#saver.getTuple({ configurable: { thread_id: id, checkpoint_id: checkpointId } });
    if (tuple) return contentsAt(this.#saver, tuple, !checkpointId);
    await this.#require(id);
    if (checkpointId) throw checkpointNotFound(id, checkpointId);
    return { checkpointId: undefined, messages: [], todos: [], interrupts: [] };
  }

  /** The `checkpoint_ns` of the subagent that a call started, for `agent.getState`. Undefined if none is on record. */
  async subagentNamespace(id: string, callId: string): Promise<string | undefined> {
    checkName("A thread id", id, 1);
    return this.#database.read(() => subagentNamespace(id, callId));
  }

  /** The process that has the thread now, if one does. */
  async holder(id: string): Promise<{ pid: number; sameMachine: boolean } | undefined> {
    checkName("A thread id", id, 1);
    return this.#leases.holderOf(id);
  }

  /** Copies a thread as it is now, or as it was when `checkpointId` was made. The two share nothing afterwards. */
  async fork(source: string, options: NewThread & { checkpointId?: string | undefined } = {}): Promise<ThreadInfo> {
    checkFields("threads.fork", options, "id", "checkpointId");
    checkName("A thread id", source, 1);
    const { id = randomUUID(), checkpointId } = options;
    const data = await this.#database.read(() => exportThread(source));
    const from = data.checkpoints.find((each) => !each.ns && each.id === checkpointId);
    if (checkpointId && !from) throw checkpointNotFound(source, checkpointId);
    const thread = { ...withFields(data.thread, options), id, createdAt: new Date().toISOString() };
    const earlier = from?.id === thread.checkpointId ? undefined : from;
    // A copy of the past gets only the steering that had been sent by then.
    const until = earlier ? Date.parse(JSON.parse(earlier.checkpoint).ts) + 1 : Infinity;
    const inbox = data.inbox.filter(({ sentAt }) => sentAt < until);
    await this.#database.write(function* () {
      yield* importThread({ ...data, thread, inbox });
      if (earlier) yield* rollBack(id, markAt(earlier.id));
    });
    return this.#require(id);
  }

  async #holding<T>(operation: string, id: string, options: BusyOptions, work: () => Promise<T>): Promise<T> {
    checkOptions(operation, options, ["ifBusy", "signal"]);
    checkChoice("ifBusy", options.ifBusy, ["wait", "fail"]);
    const lease = await this.#leases.acquire(id, { signal: options.signal, ifBusy: options.ifBusy ?? "fail" });
    try {
      return await work();
    } finally {
      await lease.release();
    }
  }

  #exclusively<T>(operation: string, id: string, options: BusyOptions, work: () => Work<T>): Promise<T> {
    return this.#holding(operation, id, options, () => this.#leases.write(id, work));
  }

  /**
   * Deletes a thread with all its history, and the threads of its background subagents. It stops those that work in this
   * process, and `ifBusy` covers the others. Resolves to false if there was no thread.
   */
  delete(id: string, options: BusyOptions = {}): Promise<boolean> {
    return this.#holding("threads.delete", id, options, async () => {
      for (const task of await this.#database.read(() => backgroundThreads(id))) {
        const isOurs = this.#leases.stop(task, new KeelsonError("RUN_CANCELLED", "The parent's thread was deleted."));
        await this.delete(task, isOurs ? { ...options, ifBusy: "wait" } : options);
      }
      return this.#leases.write(id, function* () {
        const existed = (yield* findHead(id)) !== undefined;
        yield* deleteRows(id);
        return existed;
      });
    });
  }

  /** Notes where the thread stands, for `rollback`. Take it while no run has the thread. */
  async mark(id: string): Promise<ThreadMark> {
    checkName("A thread id", id, 1);
    return this.#database.read(() => markThread(id));
  }

  /**
   * Discards all that was stored after a mark, or after a checkpoint was made. What tools did is not undone. Steering
   * that was read since waits again.
   */
  async rollback(id: string, to: ThreadMark | string, options: BusyOptions = {}): Promise<ThreadInfo> {
    if (typeof to === "string" ? !to : typeof to?.last !== "string" || !Array.isArray(to.open)) {
      throw new KeelsonError("INVALID_OPTION", "threads.rollback needs a checkpoint id, or a mark from threads.mark.");
    }
    await this.#exclusively("threads.rollback", id, options, function* () {
      yield* rollBack(id, typeof to === "string" ? markAt(to) : to);
      yield* updateThread(id, {});
    });
    return this.#require(id);
  }

  /** The whole thread as plain JSON, which `import` takes in either kind of database. */
  async export(id: string): Promise<ThreadExport> {
    checkName("A thread id", id, 1);
    return this.#database.read(() => exportThread(id));
  }

  /**
   * Adds an exported thread, given as the object or its JSON text. It keeps its id unless `fields` has one. It is
   * checked first, and goes in whole or not at all.
   */
  async import(exported: ThreadExport | string, fields: NewThread = {}): Promise<ThreadInfo> {
    checkFields("threads.import", fields, "id");
    const data = checkExport(exported);
    const thread = { ...withFields(data.thread, fields), id: fields.id ?? data.thread.id };
    checkFields("threads.import", thread, "id", "checkpointId", "createdAt");
    await this.#database.write(() => importThread({ ...data, thread }));
    return this.#require(thread.id);
  }

  /** Deletes old checkpoints, abandoned branches and finished subagents. State and waiting approvals stay as they are. */
  async prune(options: PruneOptions = {}): Promise<PruneResult> {
    checkOptions("threads.prune", options, ["id", "keep", "before"]);
    const { id, keep = 1, before } = options;
    checkCount("keep", keep, 1);
    if (before !== undefined && !(before instanceof Date && Number.isFinite(before.getTime()))) {
      throw new KeelsonError("INVALID_OPTION", "before must be a valid Date.");
    }
    const all = (): Work<ThreadRow[]> => query("SELECT thread_id FROM keelson_threads");
    const ids =
      id === undefined ? (await this.#database.read(all)).map((row) => row.thread_id) : [(await this.#require(id)).id];

    const result: PruneResult = { threads: 0, checkpoints: 0, busy: [] };
    for (const each of ids) {
      try {
        const deleted = await this.#exclusively("threads.prune", each, {}, () => pruneThread(each, keep, before));
        result.checkpoints += deleted;
        if (deleted > 0) result.threads++;
      } catch (error) {
        if (id !== undefined || (error as KeelsonError).code !== "THREAD_BUSY") throw error;
        result.busy.push(each);
      }
    }
    return result;
  }
}
