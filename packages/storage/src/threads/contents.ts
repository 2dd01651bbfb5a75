import { pausesOf, reduceMessages } from "@keelson/engine";
import type { BaseMessage } from "@langchain/core/messages";
import { type BaseCheckpointSaver, type CheckpointTuple, DeltaChannel } from "@langchain/langgraph";
import { searchable, type ThreadRow } from "./catalog.ts";
import { query, type Work } from "./database.ts";
import { inputMessages, progressOf, statusAfter, statusAt, titleOf } from "./summary.ts";
import type { ThreadContents } from "./types.ts";

/** With `pending`, the results of a step that has not ended count too, as they do in `getState`. */
export async function contentsAt(
  saver: BaseCheckpointSaver,
  tuple: CheckpointTuple,
  pending: boolean,
): Promise<ThreadContents> {
  const { checkpoint, config, pendingWrites = [] } = tuple;
  const { messages: stored, todos: committed } = checkpoint.channel_values;
  const writesTo = (channel: string): typeof pendingWrites =>
    pendingWrites.filter(([, each]) => pending && each === channel);
  const history = stored
    ? undefined
    : (await saver.getDeltaChannelHistory({ config, channels: ["messages"] })).messages;
  const messages = new DeltaChannel<BaseMessage[], unknown>(reduceMessages).fromCheckpoint(
    (stored ?? history?.seed) as never,
  );
  messages.replayWrites([...(history?.writes ?? []), ...writesTo("messages")]);
  const todos = writesTo("todos").at(-1)?.[2] ?? committed;
  return {
    checkpointId: checkpoint.id,
    messages: messages.get(),
    todos: Array.isArray(todos) ? todos : [],
    interrupts: pausesOf(tuple).waiting,
  };
}

/** The update that fills in the list's row for a thread whose checkpoints were not written through it. */
export async function indexing(
  saver: BaseCheckpointSaver,
  { thread_id, title, epoch }: ThreadRow,
): Promise<() => Work<unknown>> {
  const tuple = await saver.getTuple({ configurable: { thread_id } });
  const where = "WHERE thread_id = ? AND epoch = ? AND status IS NULL";
  if (!tuple) return () => query(`UPDATE keelson_threads SET status = 'idle' ${where}`, thread_id, epoch);

  const { checkpoint, pendingWrites } = tuple;
  const status = statusAt(checkpoint) === "idle" ? "idle" : statusAfter(pendingWrites);
  const found = title ?? titleOf((await contentsAt(saver, tuple, true)).messages) ?? titleOf(inputMessages(checkpoint));
  const time = Date.parse(checkpoint.ts);
  return () =>
    query(
      `UPDATE keelson_threads SET status = ?, progress = ?, head = ?,
        title = COALESCE(title, ?), search_title = COALESCE(search_title, ?),
        created_at = CASE WHEN updated_at = 0 THEN ? ELSE created_at END,
        updated_at = CASE WHEN updated_at = 0 THEN ? ELSE updated_at END ${where}`,
      ...[status, progressOf(checkpoint), checkpoint.id, found, searchable(found), time, time, thread_id, epoch],
    );
}
