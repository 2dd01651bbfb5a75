import type { Files } from "@keelson/backends";
import type { Runtime, State, Usage, Write } from "@keelson/engine";
import type { BaseMessage } from "@langchain/core/messages";
import { DeltaValue, type Interrupt, StateSchema } from "@langchain/langgraph";
import { z } from "zod/v4";
import { RARE_SNAPSHOTS, textOf } from "../shared/index.ts";

export const STATUSES = [
  "pending",
  "running",
  "waiting",
  "success",
  "error",
  "cancelled",
  "timeout",
  "interrupted",
] as const;
/**
 * Where a background task stands.
 *
 * - `running`: at work, or queued on its server.
 * - `waiting`: paused for a person.
 * - `success`: it has answered.
 * - `error`: it failed, or a limit stopped it. A follow-up tries again.
 * - `cancelled`: its parent stopped it.
 * - `pending`, `interrupted` and `timeout` come only from a server.
 */
export type AsyncTaskStatus = (typeof STATUSES)[number];

/** A background task, as its parent last saw it. */
export interface AsyncTask {
  taskId: string;
  /** The name of the subagent that works on it. */
  agentName: string;
  /** The thread that it runs on, in the parent's checkpointer or on its server. */
  threadId: string;
  /** Its latest run on a server. */
  runId?: string;
  status: AsyncTaskStatus;
  /** The task, as the model wrote it. */
  description: string;
  /** Why it failed. */
  error?: string;
  /** When it was started, in ISO 8601. */
  createdAt: string;
  /** When its status last changed, or it was last sent a follow-up. */
  updatedAt: string;
  /** When the model last checked on it. */
  checkedAt?: string;
}

export interface FollowUp {
  /** The same when its call runs again after a crash, so that it is delivered once. */
  id: string;
  text: string;
}

/** What the parent keeps of a task in this process, out of its callers' reach. */
export interface Ledger {
  /** A digest of each file as both sides last had it. */
  files?: Record<string, string>;
  /** How much of the task's usage the parent has counted. */
  usage?: Usage;
  /** The checkpoint of the task whose state was last joined to the parent's. */
  joinedAt?: string | undefined;
  /** Follow-ups that wait for the task's answer. */
  queued?: FollowUp[];
}

export type TasksField<T> = DeltaValue<Record<string, T>, Record<string, T>>;

const byTaskId = <T>(): TasksField<T> =>
  new DeltaValue(z.record(z.string(), z.looseObject({})).default(() => ({})) as never, {
    reducer: (current: Record<string, T>, writes: Record<string, T>[]) => Object.assign({}, current, ...writes),
    snapshotFrequency: RARE_SNAPSHOTS,
  });

export const stateSchema = new StateSchema({ asyncTasks: byTaskId<AsyncTask>(), _asyncLedgers: byTaskId<Ledger>() });

export interface TasksState {
  asyncTasks: Record<string, AsyncTask>;
  _asyncLedgers: Record<string, Ledger>;
  messages: BaseMessage[];
  files?: Files;
}

/** How a task stands now. */
export interface Progress {
  status: AsyncTaskStatus;
  runId?: string | undefined;
  error?: string | undefined;
  /** Its last words since it was last asked something, or its structured response. */
  answer?: string | undefined;
  pause?: Interrupt<unknown> | undefined;
  /** From a task in this process that is at rest. */
  files?: Files | undefined;
  usage?: Usage | undefined;
  join?: ((parent: State, joinedAt: string | undefined) => Promise<{ writes: Write[]; joinedAt: string }>) | undefined;
}

/** One task, where it runs. Every method may be called again after a crash. */
export interface Handle {
  readonly threadId: string;
  /** Resolves once the task would survive a restart. */
  start(request: FollowUp, history: readonly BaseMessage[], files: Files | undefined): Promise<Progress>;
  /** `queued` is what the parent must keep until it is delivered. */
  followUp(message: FollowUp): Promise<Progress & { queued?: FollowUp[] }>;
  answer(pause: Interrupt<unknown>, value: unknown, key: string): Promise<Progress>;
  inspect(): Promise<Progress>;
  stop(): Promise<void>;
}

/**
 * Finds a task from its id and its parent's thread. A record's `threadId` is never used:
 * a caller can write state, and could name a thread that is not theirs.
 */
export type Host = (task: Pick<AsyncTask, "taskId" | "status" | "error">, ledger: Ledger, runtime: Runtime) => Handle;

export function isActive({ status }: Pick<AsyncTask, "status">): boolean {
  return status === "running" || status === "pending";
}

export function answerIn(messages: readonly BaseMessage[], structured: unknown): string | undefined {
  if (structured !== undefined && structured !== null) return JSON.stringify(structured);
  const asked = messages.findLastIndex((each) => each.type === "human" && !each.additional_kwargs.lc_source);
  const last = messages.slice(asked + 1).findLast((each) => each.type === "ai" && textOf(each).trim());
  return last && textOf(last);
}

/** The record with what was just learned. */
export function advanced(task: AsyncTask, { status, runId = task.runId, error }: Progress): AsyncTask {
  const { error: _, ...rest } = task;
  const updatedAt = status === task.status ? task.updatedAt : new Date().toISOString();
  return { ...rest, status, updatedAt, ...(runId && { runId }), ...(error && { error }) };
}
