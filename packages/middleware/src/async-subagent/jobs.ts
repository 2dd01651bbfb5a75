import { AsyncLocalStorage } from "node:async_hooks";
import type { FollowUp } from "./task.ts";

/** Work on one task's thread in this process. */
export interface Job {
  controller: AbortController;
  /** Follow-ups to deliver once the task has answered. */
  queued: FollowUp[];
  /** Never rejects. */
  done: Promise<void>;
  /** Kept until the parent has heard it, since not every failure reaches a checkpoint. */
  failure?: string;
}

const byCheckpointer = new WeakMap<object, Map<string, Job>>();

/** The jobs of this process by thread. Agents that share a checkpointer share its threads, and so these. */
export function jobsOn(checkpointer: object): Map<string, Job> {
  const jobs = byCheckpointer.get(checkpointer) ?? new Map<string, Job>();
  byCheckpointer.set(checkpointer, jobs);
  return jobs;
}

/** Runs outside the async context of the tool call that asks, whose graph, trace and file stamps are not the task's. */
export const detached: <T>(work: () => T) => T = AsyncLocalStorage.snapshot();
