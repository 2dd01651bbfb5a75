import { journalTaskId } from "@keelson/engine";
import { query, type Work } from "./database.ts";
import { parse } from "./packing.ts";
import { SELECT_WRITES, type WriteRow } from "./rows.ts";
import { unpack } from "./texts.ts";

/**
 * The checkpoint namespace of a call's subagent. The journal names the task that runs a call before that call
 * starts, at any depth and for plan steps too, and a subagent's namespace ends in the id of that task.
 */
export function* subagentNamespace(threadId: string, callId: string): Work<string | undefined> {
  const newest = `${SELECT_WRITES} AND task_id = ? ORDER BY checkpoint_id DESC LIMIT 1`;
  const [row] = yield* query<WriteRow>(newest, threadId, journalTaskId(callId, 0));
  if (!row) return undefined;
  const values = yield* unpack(threadId, [parse(row.type, row.data)]);
  const sql = "SELECT checkpoint_ns AS ns FROM checkpoints WHERE thread_id = ? AND checkpoint_ns LIKE ? LIMIT 1";
  return (yield* query<{ ns: string }>(sql, threadId, `%:${(values[0] as { taskId: string }).taskId}`))[0]?.ns;
}

/** The threads of a thread's background subagents. Its state would not name a task whose run was rolled back. */
export function* backgroundThreads(parentId: string): Work<string[]> {
  const prefix = `${parentId}:task:`;
  // A task's thread has no owner, so one that has an owner only looks like a task's.
  const rows = yield* query<{ thread_id: string }>(
    "SELECT thread_id FROM keelson_threads WHERE owner IS NULL AND thread_id BETWEEN ? AND ?",
    ...[prefix + "0".repeat(12), prefix + "f".repeat(12)],
  );
  const isTask = (id: string): boolean => id.startsWith(prefix) && /^[0-9a-f]{12}$/.test(id.slice(prefix.length));
  return rows.map(({ thread_id }) => thread_id).filter(isTask);
}
