import { z } from "zod/v4";
import { approval, fields, thread } from "./replies.ts";

const cost = z.object({
  total: z.number().nullable(),
  rows: z.array(z.object({ agent: z.string(), model: z.string(), tokens: fields, cost: z.number().nullable() })),
});

const pause = z.object({
  id: z.string(),
  key: z.string().describe("Names this asking of the question. The next one may have the same id, and has another key"),
  value: z.unknown().describe("A tool's own question. Absent for approvals"),
  approvals: z.array(approval),
  per_call: z.boolean().describe("It is answered by one bare decision, and not by { decisions }"),
  call_ids: z.array(z.string()).describe("The calls that cannot go on until it is answered"),
  asker: z.object({ agent: z.string(), task: z.string(), step: z.string(), call_id: z.string() }).partial(),
});

const answered = z.object({
  interrupt_id: z.string(),
  sent_by: z.string().optional(),
  decisions: z.array(z.object({ call_id: z.string(), name: z.string(), type: z.string() })),
});

const waiting = z.object({
  id: z.string(),
  text: z.string(),
  run_id: z.string().optional().describe("The queued run that has it. Without one, it is steering"),
});

export const view = z.object({
  version: z.string(),
  title: z.string(),
  metadata: thread.shape.metadata,
  assistant_id: z.string(),
  status: z.enum(["idle", "busy", "held", "waiting", "unfinished", "error", "incomplete"]),
  run_id: z.string().optional().describe("The run whose turn it is"),
  holder: z.object({ pid: z.int(), same_machine: z.boolean() }).optional(),
  failure: z.string().optional(),
  can_continue: z.boolean(),
  notices: z.array(z.string()).readonly(),
  checkpoint: z.object({ id: z.string(), created_at: z.string() }).optional(),
  next: z.array(z.string()),
  values: fields,
  endings: z.record(z.string(), z.string()).describe("By message id, why a reply is not whole"),
  partials: z.array(z.object({ id: z.string(), text: z.string(), after: z.string().optional() })),
  waiting: z.array(waiting),
  pauses: z.array(pause),
  answered: z.array(answered).describe("The latest answers, the newest first"),
  revisions: z.array(fields),
  cost: cost.optional(),
  shares_files: z.boolean().describe("Its files are outside the thread, so a fork works on the same ones"),
});

export const step = z.object({
  checkpoint_id: z.string(),
  created_at: z.string(),
  kind: z.enum(["user", "note", "answer", "calls", "results"]),
  text: z.string(),
});

export const change = z.object({
  path: z.string(),
  found: z.enum(["text", "nothing", "other"]),
  problem: z.string().optional(),
  shown: z.string().optional(),
  line_ends: z.string().optional(),
  added: z.int(),
  removed: z.int(),
  lines: z.array(z.string()),
  more: z.int().describe("How many lines of the diff are left out"),
});

export type View = z.infer<typeof view>;
export type Cost = z.infer<typeof cost>;
export type Pause = z.infer<typeof pause>;
export type Step = z.infer<typeof step>;
export type Change = z.infer<typeof change>;
