import { randomUUID } from "node:crypto";
import { backoffDelay, sleep } from "@keelson/common";
import { KeelsonError, type Lease, type LeaseOptions, threadBusy } from "@keelson/engine";
import { checkName } from "./checks.ts";
import { type Database, databaseClosed, list, query, type Work, type WriteOptions } from "./database.ts";
import { stateOf, thisProcess } from "./holder.ts";

interface LeaseRow {
  thread_id: string;
  token: string;
  holder: string;
  /** Milliseconds since it expired, or a negative number. */
  overdue: number;
}

interface Held {
  token: string;
  controller: AbortController;
}

const SELECT = "SELECT thread_id, token, holder, {now} - expires_at AS overdue FROM keelson_leases";

/** A synchronous tool stops the heartbeat, so a process that is seen to be running gets this much longer. */
const BLOCKED_MS = 60 * 60_000;
const POLLING = { initialDelayMs: 10, backoffFactor: 1.5, maxDelayMs: 200 };

function isLive({ holder, overdue }: LeaseRow): boolean {
  const state = stateOf(holder);
  return state !== "dead" && overdue < (state === "running" ? BLOCKED_MS : 0);
}

function leaseLost(threadId: string): KeelsonError {
  const text = `Another process took over thread "${threadId}" while this one was silent, so this run has stopped. If the process was only slow, raise leaseMs.`;
  return new KeelsonError("LEASE_LOST", text);
}

function* whileHeld<T>(threadId: string, token: string | undefined, work: () => Work<T>): Work<T> {
  const sql = "SELECT token FROM keelson_leases WHERE thread_id = ? AND token = ? {hold}";
  if (token && (yield* query(sql, threadId, token)).length === 0) throw leaseLost(threadId);
  return yield* work();
}

/** Gives each thread to one holder at a time, across processes and machines. */
export class Leases {
  readonly #database: Database;
  readonly #leaseMs: number;
  readonly #held = new Map<string, Held>();
  /** Tokens that are given up but still stored, because the database failed at the time. */
  readonly #stale = new Set<string>();
  #heartbeat: NodeJS.Timeout | undefined;

  constructor(database: Database, leaseMs: number) {
    this.#database = database;
    this.#leaseMs = leaseMs;
  }

  async acquire(threadId: string, { signal, ifBusy }: LeaseOptions): Promise<Lease> {
    checkName("A thread id", threadId, 1);
    const held: Held = { token: randomUUID(), controller: new AbortController() };
    for (let attempt = 1; ; attempt++) {
      signal?.throwIfAborted();
      if (!this.#held.has(threadId) && (await this.#take(threadId, held.token))) break;
      if (ifBusy === "fail") throw threadBusy(threadId);
      await sleep(backoffDelay(POLLING, attempt) * (0.5 + Math.random()), signal);
    }
    this.#held.set(threadId, held);
    this.#startHeartbeat();
    return { signal: held.controller.signal, release: () => this.#release(threadId, held) };
  }

  async #take(threadId: string, token: string): Promise<boolean> {
    const [current] = await this.#database.read(() => query<LeaseRow>(`${SELECT} WHERE thread_id = ?`, threadId));
    if (current && !this.#stale.has(current.token) && isLive(current)) return false;
    const swap = (): Work<unknown[]> =>
      query(
        `INSERT INTO keelson_leases AS old (thread_id, token, holder, expires_at) VALUES (?, ?, ?, {now} + ?)
          ON CONFLICT (thread_id) DO UPDATE SET token = excluded.token, holder = excluded.holder, expires_at = excluded.expires_at
          WHERE old.token IN (?, excluded.token) RETURNING token`,
        ...[threadId, token, thisProcess(), this.#leaseMs, current?.token ?? ""],
      );
    try {
      return (await this.#database.write(swap, { lazy: true, repeatable: true })).length > 0;
    } catch (error) {
      // The commit may have gone through, and a lease that nobody gives up would keep the thread.
      if ((error as KeelsonError).code === "DATABASE_UNAVAILABLE") {
        this.#stale.add(token);
        this.#startHeartbeat();
      }
      throw error;
    }
  }

  async #release(threadId: string, held: Held): Promise<void> {
    if (this.#held.get(threadId) !== held) return;
    this.#held.delete(threadId);
    this.#stale.add(held.token);
    await this.#dropStale();
  }

  /** A failure here must not hide how the run ended. The next heartbeat tries again. */
  async #dropStale(): Promise<void> {
    const tokens = [...this.#stale];
    if (tokens.length === 0) return;
    try {
      await this.#database.write(() => query("DELETE FROM keelson_leases WHERE token {inList}", list(tokens)));
      for (const token of tokens) this.#stale.delete(token);
    } catch {}
  }

  async #beat(): Promise<void> {
    await this.#dropStale();
    const held = [...this.#held];
    if (held.length === 0) return this.#stale.size === 0 ? this.#stopHeartbeat() : undefined;
    const sql = "UPDATE keelson_leases SET expires_at = {now} + ? WHERE token {inList} RETURNING token";
    const renew = (): Work<LeaseRow[]> => query(sql, this.#leaseMs, list(held.map(([, { token }]) => token)));
    // A missed beat proves nothing. If the lease is lost by it, the next beat or write finds out.
    const renewed = await this.#database.write(renew, { lazy: true }).catch(() => undefined);
    if (!renewed) return;
    const kept = new Set(renewed.map(({ token }) => token));
    for (const [threadId, each] of held) {
      if (!kept.has(each.token) && this.#held.get(threadId) === each) each.controller.abort(leaseLost(threadId));
    }
  }

  #startHeartbeat(): void {
    this.#heartbeat ??= setInterval(() => void this.#beat(), this.#leaseMs / 4).unref();
  }

  #stopHeartbeat(): void {
    clearInterval(this.#heartbeat);
    this.#heartbeat = undefined;
  }

  /** Commits `work` unless this checkpointer had the thread's lease and has lost it. The check is in the transaction. */
  write<T>(threadId: string, work: () => Work<T>, options?: WriteOptions): Promise<T> {
    const token = this.#held.get(threadId)?.token;
    return this.#database.write(() => whileHeld(threadId, token, work), options);
  }

  /** The threads that have a live holder, of all threads or of `ids`. */
  *busy(ids?: readonly string[]): Work<Set<string>> {
    const rows = yield* ids
      ? query<LeaseRow>(`${SELECT} WHERE thread_id {inList}`, list(ids))
      : query<LeaseRow>(SELECT);
    return new Set(rows.filter((row) => !this.#stale.has(row.token) && isLive(row)).map((row) => row.thread_id));
  }

  /** The process that has a thread, if one does. */
  async holderOf(threadId: string): Promise<{ pid: number; sameMachine: boolean } | undefined> {
    const [row] = await this.#database.read(() => query<LeaseRow>(`${SELECT} WHERE thread_id = ?`, threadId));
    if (!row || this.#stale.has(row.token) || !isLive(row)) return undefined;
    const { pid, host } = JSON.parse(row.holder);
    return { pid, sameMachine: host === JSON.parse(thisProcess()).host };
  }

  /** Aborts the holder of a thread, if it took its lease from this checkpointer. Returns whether it did. */
  stop(threadId: string, reason: Error): boolean {
    this.#held.get(threadId)?.controller.abort(reason);
    return this.#held.has(threadId);
  }

  /** Stops the runs that hold a lease, and gives their threads up. */
  async close(): Promise<void> {
    this.#stopHeartbeat();
    for (const { token, controller } of this.#held.values()) {
      this.#stale.add(token);
      controller.abort(databaseClosed());
    }
    await this.#dropStale();
  }
}
