// A checkpoint may stand past one assistant's reviews, so no other assistant may go on from it.
// A thread's metadata says whose checkpoints it has, and only the server changes those keys.
import { KeelsonError } from "keelson";
import type { ThreadInfo } from "keelson/sqlite";
import type { Service } from "../service.ts";
import type { RunRequest } from "./request.ts";

/** `assistant_since` is the last checkpoint that an earlier assistant made. */
const SERVERS_KEYS = ["assistant_id", "graph_id", "assistant_since"];

type Start = Pick<RunRequest, "input" | "checkpointId">;

/** The part of a change to a thread's metadata that a client may make. */
export function clientMetadata(given: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(Object.entries(given).filter(([key]) => !SERVERS_KEYS.includes(key)));
}

function changesHands({ metadata, checkpointId }: ThreadInfo, assistantId: string): boolean {
  return checkpointId !== undefined && (metadata.assistant_id ?? metadata.graph_id ?? assistantId) !== assistantId;
}

/** Refuses to go on from another assistant's checkpoint. A new input starts at the top of the graph, and may. */
export function checkAssistant(thread: ThreadInfo, assistantId: string, { input, checkpointId }: Start): void {
  const from = checkpointId ?? thread.checkpointId;
  if (input || !from) return;
  // Checkpoint ids sort by time.
  if (!changesHands(thread, assistantId) && from > String(thread.metadata.assistant_since ?? "")) return;
  throw new KeelsonError(
    "OTHER_ASSISTANT",
    `Another assistant made this checkpoint, so "${assistantId}" cannot go on from it. Send a new input.`,
  );
}

/** Records the assistant that is about to write to a thread. The caller holds the thread's turn. */
export async function handOver({ checkpointer }: Service, thread: ThreadInfo, id: string, start: Start): Promise<void> {
  checkAssistant(thread, id, start);
  if (thread.metadata.assistant_id === id) return;
  const since = changesHands(thread, id) && { assistant_since: thread.checkpointId };
  await checkpointer.threads.update(thread.id, { metadata: { assistant_id: id, graph_id: id, ...since } });
}
