import { randomUUID } from "node:crypto";
import { isStateChannel, KeelsonError, noUsage } from "@keelson/engine";
import type { Checkpoint } from "@langchain/langgraph";
import { list, query, type SqlValue, type Work } from "./database.ts";
import { parse } from "./packing.ts";
import type { WriteRow } from "./rows.ts";
import { inputMessages, type Progress, progressOf, statusAfter, statusAt, titleOf } from "./summary.ts";
import { unpack } from "./texts.ts";
import type { ThreadFields, ThreadInfo, ThreadPage, ThreadQuery, ThreadStatus } from "./types.ts";

/** A row of the thread list. Each write keeps it current, so that listing reads nothing else. */
export interface ThreadRow {
  thread_id: string;
  owner: string | null;
  title: string | null;
  metadata: string;
  /** The root agent's latest checkpoint. Ids come from clocks, which machines do not share, so it need not be the highest. */
  head: string | null;
  /** Changes when anything before the head does. */
  epoch: string;
  /** Null until the head has been read, in a thread that was adopted, imported or rolled back. */
  status: ThreadStatus | null;
  progress: string | null;
  created_at: number;
  updated_at: number;
}

const SELECT = `SELECT thread_id, owner, title, CAST(metadata AS TEXT) AS metadata, head, epoch, status, progress,
  created_at, updated_at FROM keelson_threads`;

/** More words than a title can hold. SQLite limits how many conditions a statement may have. */
const MOST_WORDS = 250;

export const SORT_COLUMNS = { updatedAt: "updated_at", createdAt: "created_at", id: "thread_id" } as const;

export function threadNotFound(id: string): KeelsonError {
  return new KeelsonError("THREAD_NOT_FOUND", `There is no thread "${id}". List the threads to find its id.`);
}

export function searchable(title: string): string;
export function searchable(title: string | null): string | null;
export function searchable(title: string | null): string | null {
  return title?.normalize("NFKC").toLowerCase() ?? null;
}

export function* findHead(id: string): Work<Pick<ThreadRow, "head" | "epoch"> | undefined> {
  return (yield* query<ThreadRow>("SELECT head, epoch FROM keelson_threads WHERE thread_id = ?", id))[0];
}

export function* requireThread(id: string): Work<ThreadRow> {
  const [row] = yield* query<ThreadRow>(`${SELECT} WHERE thread_id = ?`, id);
  if (!row) throw threadNotFound(id);
  return row;
}

export function* insertThread(id: string, { title, owner, metadata = {} }: ThreadFields, createdAt?: number): Work {
  const created = yield* query(
    `INSERT INTO keelson_threads (thread_id, owner, title, search_title, metadata, epoch, status, created_at, updated_at)
      VALUES (?, ?, ?, ?, ?, ?, 'idle', COALESCE(?, {now}), {now}) ON CONFLICT DO NOTHING RETURNING thread_id`,
    ...[
      id,
      owner ?? null,
      title || null,
      searchable(title || null),
      JSON.stringify(metadata),
      randomUUID(),
      createdAt ?? null,
    ],
  );
  if (created.length === 0)
    throw new KeelsonError("THREAD_EXISTS", `There is already a thread "${id}". Choose another id.`);
  // Steering that was sent just as an earlier thread of this id was deleted must not reach the new one.
  yield* query("DELETE FROM keelson_inbox WHERE thread_id = ?", id);
}

export function* updateThread(id: string, { title, owner, metadata }: ThreadFields): Work {
  // The update comes first because it locks the row, so that two merges cannot lose each other's keys.
  yield* query(
    `UPDATE keelson_threads SET owner = COALESCE(?, owner), title = COALESCE(?, title),
      search_title = COALESCE(?, search_title), updated_at = {now} WHERE thread_id = ?`,
    ...[owner ?? null, title ?? null, searchable(title ?? null), id],
  );
  const merged = { ...JSON.parse((yield* requireThread(id)).metadata), ...metadata };
  yield* query("UPDATE keelson_threads SET metadata = ? WHERE thread_id = ?", JSON.stringify(merged), id);
}

/** Records that the thread's past was rewritten, and now ends at `head`. */
export function* resetHead(id: string, head: string | null): Work {
  const sql = "UPDATE keelson_threads SET head = ?, epoch = ?, status = NULL, progress = NULL WHERE thread_id = ?";
  yield* query(sql, head, randomUUID(), id);
}

export function* renewEpoch(id: string): Work {
  yield* query("UPDATE keelson_threads SET epoch = ? WHERE thread_id = ?", randomUUID(), id);
}

/** Records a checkpoint of the root agent. */
export function* noteCheckpoint(id: string, parent: string | null, checkpoint: Checkpoint): Work {
  const { head = null } = (yield* findHead(id)) ?? {};
  if (head !== parent) yield* renewEpoch(id);
  if (head && head !== parent && checkpoint.id < head) return;
  const title = titleOf(inputMessages(checkpoint));
  yield* query(
    `INSERT INTO keelson_threads AS old (thread_id, title, search_title, head, epoch, status, progress, created_at, updated_at)
      VALUES (?, ?, ?, ?, ?, ?, ?, {now}, {now})
      ON CONFLICT (thread_id) DO UPDATE SET head = excluded.head, status = excluded.status, progress = excluded.progress,
        title = COALESCE(old.title, excluded.title), search_title = COALESCE(old.search_title, excluded.search_title),
        updated_at = excluded.updated_at`,
    ...[id, title, searchable(title), checkpoint.id, randomUUID(), statusAt(checkpoint), progressOf(checkpoint)],
  );
  // Unless durability is "sync", a checkpoint can arrive after the writes on it.
  yield* noteSignals(id, checkpoint.id);
}

/** Records writes of the root agent, once they are stored. */
export function* noteWrites(id: string, checkpointId: string, rows: readonly WriteRow[]): Work {
  if (rows.some(({ channel }) => isStateChannel(channel))) {
    // An input's writes can overtake its checkpoint, and they change nothing in the past.
    const sql = `UPDATE keelson_threads SET epoch = ? WHERE thread_id = ? AND COALESCE(head, '') <> ?
      AND EXISTS (SELECT 1 FROM checkpoints WHERE thread_id = ? AND checkpoint_ns = '' AND checkpoint_id = ?)`;
    yield* query(sql, randomUUID(), id, checkpointId, id, checkpointId);
  }
  if (rows.every(({ idx }) => idx >= 0)) return;
  // This also locks the row, so that the last of several parallel tasks sees what the others wrote.
  yield* query("UPDATE keelson_threads SET updated_at = {now} WHERE thread_id = ?", id);
  yield* noteSignals(id, checkpointId);
}

/** Sets the status from the errors, interrupts and answers on a checkpoint, if it has any and is the head. */
function* noteSignals(id: string, checkpointId: string): Work {
  const written = yield* query<WriteRow>(
    `SELECT task_id AS task, channel, type, CASE WHEN idx < 0 THEN {data} END AS data FROM {writes}
      WHERE thread_id = ? AND checkpoint_ns = '' AND checkpoint_id = ?`,
    id,
    checkpointId,
  );
  if (!written.some(({ data }) => data)) return;
  const parsed = written.map(({ type, data }) => data && parse(type, data));
  const values = yield* unpack(id, parsed);
  const status = statusAfter(written.map(({ task, channel }, at) => [task, channel, values[at]]));
  yield* query("UPDATE keelson_threads SET status = ? WHERE thread_id = ? AND head = ?", status, id, checkpointId);
}

function toInfo(row: ThreadRow, busy: ReadonlySet<string>): ThreadInfo {
  const { todos = { completed: 0, total: 0 }, usage, stopReason }: Progress = JSON.parse(row.progress ?? "{}");
  return {
    id: row.thread_id,
    title: row.title ?? "",
    status: busy.has(row.thread_id) ? "busy" : (row.status ?? "idle"),
    owner: row.owner ?? undefined,
    metadata: JSON.parse(row.metadata),
    todos,
    usage: { ...noUsage(), ...usage },
    ...(stopReason && { stopReason }),
    checkpointId: row.head ?? undefined,
    createdAt: new Date(row.created_at).toISOString(),
    updatedAt: new Date(row.updated_at).toISOString(),
  };
}

export function* selectThreads(filter: ThreadQuery, busy: ReadonlySet<string>): Work<ThreadPage> {
  const { search, metadata, owner, status, ids, sortBy = "updatedAt", order = "desc", limit = 50, offset = 0 } = filter;
  const conditions: [sql: string, ...params: SqlValue[]][] = [["1 = 1"]];
  if (ids) conditions.push(["thread_id {inList}", list(ids)]);
  if (owner !== undefined) conditions.push(["owner = ?", owner]);
  if (metadata) conditions.push(["{hasMetadata}", JSON.stringify(metadata)]);
  for (const word of [...new Set(searchable(search ?? "").match(/\S+/g))].slice(0, MOST_WORDS))
    conditions.push(["search_title LIKE ? ESCAPE '!'", `%${word.replace(/[!%_]/g, "!$&")}%`]);
  if (status) {
    const sql = "CASE WHEN thread_id {inList} THEN 'busy' ELSE status END {inList}";
    conditions.push([sql, list(busy), list([status].flat())]);
  }
  const where = `WHERE ${conditions.map(([sql]) => sql).join(" AND ")}`;
  const params = conditions.flatMap(([, ...values]) => values);
  const rows = yield* query<ThreadRow>(
    `${SELECT} ${where} ORDER BY ${SORT_COLUMNS[sortBy]} ${order}, thread_id ${order} LIMIT ? OFFSET ?`,
    ...[...params, Math.min(limit, Number.MAX_SAFE_INTEGER), Math.min(offset, Number.MAX_SAFE_INTEGER)],
  );
  const [count] = yield* query<{ total: number }>(`SELECT COUNT(*) AS total FROM keelson_threads ${where}`, ...params);
  return { threads: rows.map((row) => toInfo(row, busy)), total: count?.total ?? 0 };
}
