import type { ThreadMark } from "keelson/sqlite";
import type { RunEvent } from "./event-log.ts";

export type RunStatus = "pending" | "running" | "success" | "error" | "interrupted";
export type Strategy = "reject" | "enqueue" | "interrupt" | "rollback";
export type StopAction = "interrupt" | "rollback";

/** How one pause was answered. Arguments and reasons stay out, since they may be private. */
export interface Answered {
  interrupt_id: string;
  sent_by?: string | undefined;
  decisions: { call_id: string; name: string; type: string }[];
}

/** How a run ended. It is stored with the status, so that no crash can leave readers without the last events. */
export interface Ending {
  events: RunEvent[];
  checkpointId?: string | undefined;
  /** The checkpoint that its request told it to begin at. */
  forkedAt?: string | undefined;
  interrupts?: unknown[] | undefined;
  stopReason?: string | undefined;
  failure?: { error: string; message: string } | undefined;
  answered?: Answered[] | undefined;
  notices?: readonly string[] | undefined;
  /** The text that the model had streamed when the run was cut short, and the id of the message before it. */
  partial?: { text: string; after: string | undefined } | undefined;
}

export interface NewRun {
  run_id: string;
  thread_id: string;
  assistant_id: string;
  owner: string | null;
  strategy: Strategy;
  metadata: Record<string, unknown>;
  /** What a reader gets unless it asks for others. */
  modes: string[];
  /** 1 if the thread was made for this run alone, and goes with it. */
  temporary: number;
}

export interface Run extends NewRun {
  /** A number that rises in the order in which runs are accepted. */
  seq: number;
  status: RunStatus;
  /** Set when somebody has asked the run to stop. */
  stop: StopAction | null;
  attempt: number;
  /** Attempts that ended with their worker. */
  crashes: number;
  ending: Ending | null;
  created_at: number;
  updated_at: number;
}

/** A run in the hands of a worker. */
export interface ClaimedRun extends Run {
  request: string;
  /** Where the thread stood before the first attempt. */
  mark: ThreadMark;
}

export function isLive({ status }: Run): boolean {
  return status === "pending" || status === "running";
}

export function isRolledBack({ status, stop }: Run): boolean {
  return status === "interrupted" && stop === "rollback";
}
