import type { Interrupt } from "@langchain/langgraph";
import type { StopReason, Usage } from "./state.ts";

export interface Todo {
  content: string;
  status: "pending" | "in_progress" | "completed";
}

export interface PlanStep {
  id: string;
  description: string;
  /** A step without a tool is run by a subagent. */
  tool?: string;
  args?: Record<string, unknown>;
  depends_on: string[];
  max_retries?: number;
  status: "pending" | "running" | "completed" | "failed" | "skipped";
  result?: unknown;
  error?: string;
  attempts: number;
  /** Milliseconds since the epoch. */
  startedAt?: number;
  finishedAt?: number;
  /** The result was kept from an earlier revision of the plan. */
  reused?: boolean;
  /** What a reviewer changed before it ran. */
  note?: string;
  /** The file that holds the whole result, if it was too large to keep here. */
  savedAt?: string;
  /** What `policy.budget` charged for it. */
  cost?: number;
  /** Identifies the call that gave the result, so that a revision can tell whether to keep it. */
  key?: string;
}

export interface Plan {
  goal: string;
  /** `revising`: the plan has stopped, and the model is to revise it or answer. */
  status: "running" | "revising" | "completed" | "failed";
  /** Why the plan failed. */
  reason?: string;
  replans: number;
  /** What `policy.budget` has charged, over all revisions. */
  spent: number;
  steps: PlanStep[];
}

/** What happened, before the engine adds where and when. */
export type EventBody =
  | { type: "text"; text: string }
  | { type: "reasoning"; text: string }
  /** The text and reasoning streamed since this agent's last `usage` event are void. */
  | { type: "retry"; attempt: number; reason: string }
  /** A model turn has ended. `usage` is the thread's total; `contextTokens` the size of that turn. */
  | { type: "usage"; usage: Usage; contextTokens: number }
  | { type: "tool_start"; callId: string; name: string; args: Record<string, unknown> }
  | { type: "tool_end"; callId: string; name: string; status: "success" | "error"; text: string; durationMs: number }
  | { type: "todos"; todos: Todo[] }
  | { type: "plan"; plan: Plan }
  | { type: "plan_step"; step: PlanStep }
  | { type: "compaction"; messages: number; tokensBefore: number; tokensAfter: number; historyPath?: string }
  | { type: "steer"; text: string }
  | { type: "notice"; code: string; message: string }
  /** The run has paused for a person. Sent only once the pause is stored. */
  | { type: "approval"; interrupt: Interrupt<unknown> }
  | { type: "done"; status: "finished" | "waiting" | "stopped"; stopReason?: StopReason };

/** One thing that happened in a run. The command, the server and the studio all read these. */
export type AgentEvent = EventBody & {
  /** Subagent names from the root down; empty for the root agent. */
  agent: string[];
  /** The call that started this subagent or plan step. */
  parentCallId?: string;
  /** Milliseconds since the epoch. */
  at: number;
};
