import type { Sql, ThreadMark } from "keelson/sqlite";
import type { ServerLimits } from "../options.ts";
import type { ClaimedRun, Ending, NewRun, Run, RunStatus, StopAction } from "./run.ts";
import { createTables, LIVE, lock } from "./run-schema.ts";

const COLUMNS = `seq, run_id, thread_id, assistant_id, owner, strategy, metadata, modes, temporary, status, stop, attempt,
  crashes, ending, created_at, updated_at`;
/** A run that has begun keeps its turn, even if one that was accepted before it is committed after. */
const TURN = "ORDER BY attempt DESC, seq";
const ROLLED_BACK = "(status = 'interrupted' AND COALESCE(stop, '') = 'rollback')";

function toRun<T extends Run>(row: Record<string, unknown>): T {
  for (const key of ["metadata", "modes", "ending", "mark"]) if (row[key]) row[key] = JSON.parse(row[key] as string);
  return row as T;
}

/** Every accepted run, in the database of the threads. */
export class RunTable {
  readonly #sql: Sql;
  readonly #queue: string;

  private constructor(sql: Sql, queue: string) {
    this.#sql = sql;
    this.#queue = queue;
  }

  static async open(sql: Sql, queue: string): Promise<RunTable> {
    await createTables(sql);
    return new RunTable(sql, queue);
  }

  async #select(where: string, ...params: (string | number)[]): Promise<Run[]> {
    return (await this.#sql.read<never>(`SELECT ${COLUMNS} FROM keelson_runs WHERE ${where}`, params)).map(toRun);
  }

  /** Adds the run, unless its strategy or a limit forbids that, or the thread has a run whose id starts with `prefix`. */
  async add(run: NewRun, request: string, limits: ServerLimits, prefix?: string): Promise<Run | undefined> {
    const { run_id, thread_id, assistant_id, owner, strategy, metadata, modes, temporary } = run;
    const room = { reject: 1, enqueue: limits.queuedRunsPerThread }[strategy as string] ?? limits.queuedRuns;
    const values = [
      run_id,
      this.#queue,
      thread_id,
      assistant_id,
      owner,
      strategy,
      JSON.stringify(metadata),
      JSON.stringify(modes),
    ];
    const [added] = await this.#sql.write<never>(...lock(this.#sql, thread_id), [
      `INSERT INTO keelson_runs (run_id, queue, thread_id, assistant_id, owner, strategy, metadata, modes, temporary, request,
          created_at, updated_at)
        SELECT ?, ?, ?, ?, ?, ?, ?, ?, CAST(? AS INTEGER), ?, {now}, {now}
        WHERE (SELECT COUNT(*) FROM keelson_runs WHERE ${LIVE} AND thread_id = ?) < ?
          AND (SELECT COUNT(*) FROM keelson_runs WHERE ${LIVE}) < ?
          AND (SELECT COUNT(*) FROM keelson_runs WHERE ${LIVE} AND owner = ?) < ?
          ${prefix ? "AND NOT EXISTS (SELECT 1 FROM keelson_runs WHERE thread_id = ? AND run_id LIKE ?)" : ""}
        RETURNING ${COLUMNS}`,
      [
        ...values,
        temporary,
        request,
        thread_id,
        room,
        limits.queuedRuns,
        owner,
        limits.queuedRunsPerOwner,
        ...(prefix ? [thread_id, `${prefix}%`] : []),
      ],
    ]);
    return added && toRun(added);
  }

  async get(runId: string): Promise<Run | undefined> {
    return (await this.#select("run_id = ?", runId))[0];
  }

  async startingWith(threadId: string, prefix: string): Promise<Run | undefined> {
    return (await this.#select("thread_id = ? AND run_id LIKE ?", threadId, `${prefix}%`))[0];
  }

  /** The request of a run that has not ended. */
  async requestOf(runId: string): Promise<string | null | undefined> {
    const sql = "SELECT request FROM keelson_runs WHERE run_id = ?";
    return (await this.#sql.read<{ request: string | null }>(sql, [runId]))[0]?.request;
  }

  /** A short text that changes whenever one of the thread's runs is added, begins or ends. */
  async stampOf(threadId: string): Promise<string> {
    const sql = `SELECT run_id, status, attempt FROM keelson_runs WHERE thread_id = ?
      AND (${LIVE} OR seq = (SELECT MAX(seq) FROM keelson_runs WHERE thread_id = ?)) ORDER BY seq`;
    return JSON.stringify(await this.#sql.read(sql, [threadId, threadId]));
  }

  /** The runs that were cut short in the middle of a reply, the oldest first. */
  withPartial(threadId: string): Promise<Run[]> {
    return this.#select(`thread_id = ? AND ending LIKE '%"partial":%' AND NOT ${ROLLED_BACK} ORDER BY seq`, threadId);
  }

  /** True if this run or an earlier one of its thread has ended, and began at a checkpoint that it named. */
  async hasForked({ thread_id, seq }: Run): Promise<boolean> {
    const where = `thread_id = ? AND seq <= ? AND ending LIKE '%"forkedAt":%' LIMIT 1`;
    return (await this.#select(where, thread_id, seq)).length > 0;
  }

  list(threadId: string, status: string | undefined, limit: number, offset: number): Promise<Run[]> {
    const where = `thread_id = ? AND status = COALESCE(NULLIF(?, ''), status) AND NOT ${ROLLED_BACK}`;
    return this.#select(`${where} ORDER BY seq DESC LIMIT ? OFFSET ?`, threadId, status ?? "", limit, offset);
  }

  /** The unfinished runs of a thread, in the order of their turns. */
  live(threadId: string): Promise<Run[]> {
    return this.#select(`${LIVE} AND thread_id = ? ${TURN}`, threadId);
  }

  /** A thread's first runs from this `seq` on. */
  from(threadId: string, seq: number): Promise<Run[]> {
    return this.#select("thread_id = ? AND seq >= ? ORDER BY seq LIMIT 2", threadId, seq);
  }

  async countLiveOf(owner: string): Promise<number> {
    const sql = `SELECT COUNT(*) AS count FROM keelson_runs WHERE ${LIVE} AND owner = ?`;
    return Number((await this.#sql.read<{ count: number }>(sql, [owner]))[0]?.count);
  }

  /** The run whose turn it is on a thread, if that run belongs to this queue. */
  async next(threadId: string): Promise<string | undefined> {
    const [first] = await this.#sql.read<{ run_id: string; queue: string }>(
      `SELECT run_id, queue FROM keelson_runs WHERE ${LIVE} AND thread_id = ? ${TURN} LIMIT 1`,
      [threadId],
    );
    return first?.queue === this.#queue ? first.run_id : undefined;
  }

  /** For every thread, the run whose turn it is, if that run belongs to this queue. */
  async due(): Promise<string[]> {
    const rows = await this.#sql.read<{ run_id: string }>(
      `SELECT run_id FROM (SELECT run_id, queue, seq, ROW_NUMBER() OVER (PARTITION BY thread_id ${TURN}) AS place
        FROM keelson_runs WHERE ${LIVE}) AS turns WHERE place = 1 AND queue = ? ORDER BY seq`,
      [this.#queue],
    );
    return rows.map(({ run_id }) => run_id);
  }

  /** Those of the threads that have an unfinished run. */
  async busy(threadIds: readonly string[]): Promise<Set<string>> {
    const sql = `SELECT DISTINCT thread_id FROM keelson_runs WHERE ${LIVE} AND thread_id {inList}`;
    return new Set((await this.#sql.read<Run>(sql, [JSON.stringify(threadIds)])).map(({ thread_id }) => thread_id));
  }

  /** Asks runs to stop. One that has never begun ends here. */
  async stop(runIds: readonly string[], action: StopAction): Promise<void> {
    await this.#sql.write([
      `UPDATE keelson_runs SET stop = CASE WHEN stop = 'rollback' THEN stop ELSE ? END, updated_at = {now},
        status = CASE WHEN attempt = 0 THEN 'interrupted' ELSE status END,
        request = CASE WHEN attempt = 0 THEN NULL ELSE request END WHERE ${LIVE} AND run_id {inList}`,
      [action, JSON.stringify(runIds)],
    ]);
  }

  /** Begins an attempt. Resolves to nothing if the run has ended meanwhile. */
  async claim(runId: string, mark: ThreadMark): Promise<ClaimedRun | undefined> {
    const [row] = await this.#sql.write<never>([
      `UPDATE keelson_runs SET crashes = crashes + CASE WHEN status = 'running' THEN 1 ELSE 0 END, status = 'running',
        attempt = attempt + 1, mark = COALESCE(mark, ?), updated_at = {now}
        WHERE run_id = ? AND ${LIVE} RETURNING ${COLUMNS}, request, mark`,
      [JSON.stringify(mark), runId],
    ]);
    return row && toRun(row);
  }

  /** Puts a run back in the queue. Like `finish`, it does nothing once a later attempt has begun. */
  async release({ run_id, attempt }: Run): Promise<void> {
    const sql = "UPDATE keelson_runs SET status = 'pending', updated_at = {now} WHERE run_id = ? AND attempt = ?";
    await this.#sql.write([sql, [run_id, attempt]]);
  }

  /** Ends a run, and forgets its input and context. */
  async finish({ run_id, attempt }: Run, status: RunStatus, ending: Ending): Promise<void> {
    await this.#sql.write([
      `UPDATE keelson_runs SET status = ?, ending = ?, request = NULL, mark = NULL, updated_at = {now}
        WHERE run_id = ? AND attempt = ?`,
      [status, JSON.stringify(ending), run_id, attempt],
    ]);
  }

  /** Some finished runs whose events are older than this and have not been discarded. */
  expiring(ageMs: number): Promise<Run[]> {
    const where = `expired = 0 AND updated_at < {now} - ? AND NOT ${LIVE} AND queue = ? LIMIT 1000`;
    return this.#select(where, ageMs, this.#queue);
  }

  async markExpired(runIds: readonly string[]): Promise<void> {
    await this.#sql.write(["UPDATE keelson_runs SET expired = 1 WHERE run_id {inList}", [JSON.stringify(runIds)]]);
  }

  async delete(runId: string): Promise<void> {
    await this.#sql.write(["DELETE FROM keelson_runs WHERE run_id = ?", [runId]]);
  }

  /** Forgets all about a thread, and resolves to the ids of its runs. */
  async forget(threadId: string): Promise<string[]> {
    const rows = await this.#sql.write<Run>([
      "DELETE FROM keelson_runs WHERE thread_id = ? RETURNING run_id",
      [threadId],
    ]);
    return rows.map(({ run_id }) => run_id);
  }
}
