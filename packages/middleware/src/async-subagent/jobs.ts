import { AsyncLocalStorage } from "node:async_hooks";
import type { AsyncTaskStatus, FollowUp } from "./task.ts";

/** Work on one task's thread in this process. */
export interface Job {
  controller: AbortController;
  /** Follow-ups to deliver once the task has answered. */
  queued: FollowUp[];
  /** Never rejects. */
  done: Promise<unknown>;
  /** Kept until the parent has heard it, since not every failure reaches a checkpoint. */
  failure?: string;
}

/** A job, as the server whose run started it sees it. */
export interface BackgroundJob {
  threadId: string;
  taskId: string;
  wakesParent: boolean;
  /** How the task came to rest, or undefined if it was stopped. Never rejects. */
  settled: Promise<AsyncTaskStatus | undefined>;
  abort(reason: unknown): void;
}

/** The key of `configurable` under which a server asks to be told of each job that a run starts. */
export const SUPERVISOR = "__keelson_supervisor";
export type Supervisor = (job: BackgroundJob) => void;

const byCheckpointer = new WeakMap<object, Map<string, Job>>();

/** The jobs of this process by thread. Agents that share a checkpointer share its threads, and so these. */
export function jobsOn(checkpointer: object): Map<string, Job> {
  const jobs = byCheckpointer.get(checkpointer) ?? new Map<string, Job>();
  byCheckpointer.set(checkpointer, jobs);
  return jobs;
}

/** Runs outside the async context of the tool call that asks, whose graph, trace and file stamps are not the task's. */
export const detached: <T>(work: () => T) => T = AsyncLocalStorage.snapshot();
