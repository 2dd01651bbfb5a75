import { type ChannelVersions, compareWritesSortKeys } from "@langchain/langgraph-checkpoint";
import { textOfBytes } from "./codec.ts";
import { insert, list, query, type Work } from "./database.ts";
import type { Stored } from "./packing.ts";

/** The rows of one thread in LangGraph's three tables. The root agent's namespace is "". */
export interface CheckpointRow {
  ns: string;
  id: string;
  parent: string | null;
  /** "json" for a row of SqliteSaver's, which holds its values itself. */
  type: string | null;
  checkpoint: string;
  metadata: string;
}

export interface WriteRow extends Stored {
  ns: string;
  id: string;
  task: string;
  path: string;
  idx: number;
  channel: string;
}

/** As much of a write as a replay needs. A long thread reads thousands, and each column costs. */
export type ReplayRow = Omit<WriteRow, "ns" | "channel" | "data"> & { data: Uint8Array | string };

export interface ValueRow extends Stored {
  ns: string;
  channel: string;
  version: string;
}

export const SELECT_CHECKPOINTS = `SELECT checkpoint_ns AS ns, checkpoint_id AS id, parent_checkpoint_id AS parent, type,
  CAST(checkpoint AS TEXT) AS checkpoint, CAST(metadata AS TEXT) AS metadata FROM checkpoints WHERE thread_id = ?`;
export const SELECT_WRITES = `SELECT checkpoint_ns AS ns, checkpoint_id AS id, task_id AS task, task_path AS path,
  idx, channel, type, {data} AS data FROM {writes} WHERE thread_id = ?`;
export const SELECT_VALUES = `SELECT checkpoint_ns AS ns, channel, version, type, blob AS data
  FROM checkpoint_blobs WHERE thread_id = ? AND type <> 'empty'`;

export interface StoredCheckpoint {
  ts: string;
  channel_versions: ChannelVersions;
  channel_values?: Record<string, unknown>;
  /** Values that came from SqliteSaver, as JSON text: PostgresSaver discards `channel_values`, and JSONB refuses NUL. */
  inline?: string;
}

export function inlineValues({ inline, channel_values }: StoredCheckpoint): Record<string, unknown> {
  return { ...(inline && JSON.parse(inline)), ...channel_values };
}

type Placed = Pick<WriteRow, "path" | "task" | "idx">;

/** The order in which a live run applies the writes of one step. */
export function byStepOrder(a: Placed, b: Placed): number {
  return compareWritesSortKeys([a.path, a.task, a.idx], [b.path, b.task, b.idx]);
}

/** What format 1 stored in place of a write that it could not encode. It is no JSON. */
const LOST = "[unable to serialize, circular reference is too complex to analyze]";

/** False for such a write. The thread goes on without it, as if its step had been cut off. */
export function isReadable({ data }: Pick<ReplayRow, "data">): boolean {
  return data.length !== LOST.length || textOfBytes(data) !== LOST;
}

/** The writes to a channel on these checkpoints, in the order in which they are replayed. */
export function* writesOn(threadId: string, ns: string, ids: readonly string[], channel: string): Work<ReplayRow[]> {
  const sql = `SELECT checkpoint_id AS id, task_id AS task, task_path AS path, idx, type, {dataOrText} AS data
    FROM {writes} WHERE thread_id = ? AND checkpoint_ns = ? AND checkpoint_id {inList} AND channel = ?`;
  const rows = (yield* query<ReplayRow>(sql, threadId, ns, list(ids), channel)).filter(isReadable);
  const position = new Map(ids.map((id, index) => [id, index]));
  return rows.sort((a, b) => Number(position.get(a.id)) - Number(position.get(b.id)) || byStepOrder(a, b));
}

export function storedValue(threadId: string, ns: string, channel: string, version: string): Work<ValueRow[]> {
  return query(
    `${SELECT_VALUES} AND checkpoint_ns = ? AND channel = ? AND version = ?`,
    threadId,
    ns,
    channel,
    version,
  );
}

export function insertCheckpoints(threadId: string, rows: readonly CheckpointRow[]): Work {
  return insert(
    "checkpoints (thread_id, checkpoint_ns, checkpoint_id, parent_checkpoint_id, type, checkpoint, metadata)",
    rows.map(({ ns, id, parent, type, checkpoint, metadata }) => [
      threadId,
      ns,
      id,
      parent,
      type,
      checkpoint,
      metadata,
    ]),
    `(thread_id, checkpoint_ns, checkpoint_id)
      DO UPDATE SET type = excluded.type, checkpoint = excluded.checkpoint, metadata = excluded.metadata`,
  );
}

/** A task's first result stands. Only its errors, interrupts and answers, which have negative indexes, are replaced. */
export function insertWrites(threadId: string, rows: readonly WriteRow[]): Work {
  return insert(
    "{writes} (thread_id, checkpoint_ns, checkpoint_id, task_id, task_path, idx, channel, type, {data})",
    rows.map(({ ns, id, task, path, idx, channel, type, data }) => [
      threadId,
      ns,
      id,
      task,
      path,
      idx,
      channel,
      type,
      data,
    ]),
    `(thread_id, checkpoint_ns, checkpoint_id, task_id, idx)
      DO UPDATE SET type = excluded.type, {data} = excluded.{data} WHERE excluded.idx < 0`,
  );
}

export function insertValues(threadId: string, rows: readonly ValueRow[]): Work {
  return insert(
    "checkpoint_blobs (thread_id, checkpoint_ns, channel, version, type, blob)",
    rows.map(({ ns, channel, version, type, data }) => [threadId, ns, channel, version, type, data]),
  );
}

export function* deleteRows(threadId: string): Work {
  for (const table of ["keelson_threads", "checkpoints", "{writes}", "checkpoint_blobs", "keelson_inbox"]) {
    yield* query(`DELETE FROM ${table} WHERE thread_id = ?`, threadId);
  }
}
