import { isRecord } from "@keelson/common";
import type { RunnableConfig } from "@langchain/core/runnables";
import type { StateSnapshot } from "@langchain/langgraph";
import { publicValues } from "./plain.ts";
import type { Checkpoint, State } from "./replies.ts";

export function toCheckpoint(config: RunnableConfig | undefined): Checkpoint | null {
  if (!config?.configurable) return null;
  const { thread_id, checkpoint_ns = "", checkpoint_id = null } = config.configurable;
  return { thread_id, checkpoint_ns, checkpoint_id };
}

/** Of the private keys only `_summary` is shown, so that a front end can mark where the thread was summarized. */
export function toState(snapshot: StateSnapshot): State {
  return {
    // A thread that has never run has no state, rather than the defaults of each key.
    values: snapshot.createdAt
      ? { ...(publicValues(snapshot.values) as object), _summary: snapshot.values._summary }
      : {},
    next: snapshot.next,
    tasks: snapshot.tasks.map(({ id, name, error, interrupts, result }) => ({
      id,
      name,
      error: isRecord(error) ? String(error.message) : ((error as string | undefined) ?? null),
      interrupts,
      checkpoint: null,
      state: null,
      result: publicValues(result) ?? null,
    })),
    checkpoint: toCheckpoint(snapshot.config),
    parent_checkpoint: toCheckpoint(snapshot.parentConfig),
    metadata: snapshot.metadata ?? {},
    created_at: snapshot.createdAt ?? null,
  };
}
