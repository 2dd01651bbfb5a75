// What the server says of a thread. `GET /openapi.json` describes each field.
import type { PendingApproval, Plan, Usage } from "keelson";
import type { Marks, Values } from "./transcript.ts";

export interface Pause {
  id: string;
  /** Tells this pause from a later one, which may have the same id. */
  key: string;
  value?: unknown;
  /** Empty for a tool's own question. */
  approvals: PendingApproval[];
  /** Set where each approval is answered by one bare decision. */
  per_call?: boolean;
  call_ids: string[];
  asker: { agent?: string; task?: string; step?: string; call_id?: string };
}

export interface Answered {
  interrupt_id: string;
  sent_by?: string;
  decisions: { call_id: string; name: string; type: string }[];
}

/** A message that the model has yet to read. With a `run_id` it waits in the queue, and otherwise it is steering. */
export interface Waiting {
  id: string;
  text: string;
  run_id?: string;
}

export type Revision = Plan & { callId: string };

export interface Cost {
  total: number | null;
  rows: { agent: string; model: string; tokens: Usage["byAgent"][string][string]; cost: number | null }[];
}

export interface View extends Required<Marks> {
  version: string;
  title: string;
  metadata: { forked_from?: string };
  assistant_id: string;
  status: "idle" | "busy" | "held" | "waiting" | "unfinished" | "error" | "incomplete";
  run_id?: string;
  holder?: { pid: number; same_machine: boolean };
  failure?: string;
  can_continue: boolean;
  notices: string[];
  checkpoint?: { id: string; created_at: string };
  next: string[];
  values: Values;
  waiting: Waiting[];
  pauses: Pause[];
  answered: Answered[];
  revisions: Revision[];
  cost?: Cost;
  shares_files: boolean;
}

/** One step of the history. */
export interface Step {
  checkpoint_id: string;
  created_at: string;
  kind: "user" | "note" | "answer" | "calls" | "results";
  text: string;
}

/** A page of the diff that a call would make. */
export interface FileChange {
  path: string;
  found: "text" | "nothing" | "other";
  problem?: string;
  shown?: string;
  line_ends?: string;
  added: number;
  removed: number;
  lines: string[];
  more: number;
}
