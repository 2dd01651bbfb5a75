import { setTimeout as sleep } from "node:timers/promises";
import type { Database as Connection, Statement as Prepared } from "better-sqlite3";
import { LRUCache } from "lru-cache";
import { type Database, databaseClosed, type Statement, spell, type Work } from "../threads/database.ts";
import { explain, isBusy } from "./errors.ts";
import { DIALECT, open } from "./open.ts";
import type { Reader } from "./reader.ts";

/** SQLite's own wait for a lock blocks the event loop, so it is short, and the long wait is ours. */
const BLOCKING_WAIT_MS = 20;
const LOCK_TIMEOUT_MS = 60_000;
const CACHE_KIB = 4000;
const IDLE_LOG_BYTES = 16 * 2 ** 20;

export class SqliteDatabase implements Database {
  readonly kind = "sqlite";
  readonly #path: string;
  readonly #reader: Reader;
  readonly #connection: Connection;
  readonly #alwaysSync: boolean;
  readonly #prepared = new LRUCache<string, Prepared>({ max: 200 });
  #syncing: boolean | undefined;
  /** The last of the writes that wait for another process's lock. Later ones line up behind it. */
  #waiting: Promise<unknown> | undefined;
  #closed = false;

  constructor(path: string, alwaysSync: boolean) {
    this.#path = path;
    this.#alwaysSync = alwaysSync;
    this.#reader = open(path);
    this.#connection = this.#reader.db;
    // Only macOS needs fullfsync: its plain fsync stops at the drive's cache.
    this.#connection.exec(`PRAGMA busy_timeout = ${BLOCKING_WAIT_MS}; PRAGMA fullfsync = ON;
      PRAGMA cache_size = -${CACHE_KIB}; PRAGMA journal_size_limit = ${IDLE_LOG_BYTES}`);
  }

  #execute([sql, params = []]: Statement): unknown[] {
    let statement = this.#prepared.get(sql);
    if (!statement) {
      statement = this.#connection.prepare(spell(sql, DIALECT));
      this.#prepared.set(sql, statement);
    }
    if (statement.reader) return statement.all(params);
    statement.run(params);
    return [];
  }

  #transact<T>(begin: string, work: Work<T>): T {
    this.#execute([begin]);
    try {
      let step = work.next();
      while (!step.done) step = work.next(this.#execute(step.value));
      this.#execute(["COMMIT"]);
      return step.value;
    } finally {
      if (this.#connection.inTransaction) this.#execute(["ROLLBACK"]);
    }
  }

  async #patiently<T>(attempt: () => T | Promise<T>): Promise<T> {
    const deadline = Date.now() + LOCK_TIMEOUT_MS;
    for (;;) {
      try {
        if (!this.#connection.open) throw databaseClosed();
        return await attempt();
      } catch (error) {
        if (!this.#connection.open) throw databaseClosed();
        if (!isBusy(error) || Date.now() > deadline) throw explain(this.#path, error);
        await sleep(Math.random() * BLOCKING_WAIT_MS);
      }
    }
  }

  /** Writes now if it can, and otherwise in the order of the calls. */
  async #inOrder<T>(attempt: () => T): Promise<T> {
    if (this.#closed) throw databaseClosed();
    try {
      if (!this.#waiting) return attempt();
    } catch (error) {
      if (!isBusy(error)) throw explain(this.#path, error);
    }
    const done = Promise.resolve(this.#waiting).then(() => this.#patiently(attempt));
    const settled = Promise.allSettled([done]).then(() => {
      if (this.#waiting === settled) this.#waiting = undefined;
    });
    this.#waiting = settled;
    return done;
  }

  read<T>(work: () => Work<T>): Promise<T> {
    return this.#patiently(() => this.#transact("BEGIN", work()));
  }

  write<T>(work: () => Work<T>, { lazy = false } = {}): Promise<T> {
    return this.#inOrder(() => {
      // The log is one file, so syncing a commit also syncs every commit before it.
      const sync = this.#alwaysSync || !lazy;
      if (sync !== this.#syncing) this.#connection.exec(`PRAGMA synchronous = ${sync ? "FULL" : "NORMAL"}`);
      this.#syncing = sync;
      return this.#transact("BEGIN IMMEDIATE", work());
    });
  }

  tuples<T>(read: (saver: Reader) => Promise<T>): Promise<T> {
    return this.#patiently(() => read(this.#reader));
  }

  vacuum(): Promise<void> {
    return this.#inOrder(() => void this.#connection.exec("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)"));
  }

  async close(): Promise<void> {
    this.#closed = true;
    if (this.#waiting) await this.#waiting;
    this.#connection.close();
  }
}
