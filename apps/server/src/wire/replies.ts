import { z } from "zod/v4";

// These type the replies and describe them in the OpenAPI document. Nothing is parsed with them.

export const fields = z.record(z.string(), z.unknown());
const time = z.iso.datetime();
const interrupt = z.object({ id: z.string().optional(), value: z.unknown().optional() });

export const checkpoint = z.object({
  thread_id: z.string(),
  checkpoint_ns: z.string(),
  checkpoint_id: z.string().nullable(),
});

export const state = z.object({
  values: fields,
  next: z.array(z.string()),
  tasks: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      error: z.string().nullable(),
      interrupts: z.array(interrupt),
      checkpoint: z.null(),
      state: z.null(),
      result: z.unknown(),
    }),
  ),
  checkpoint: checkpoint.nullable(),
  parent_checkpoint: checkpoint.nullable(),
  metadata: fields,
  created_at: time.nullable(),
});

export const threadStatus = z.enum(["idle", "busy", "interrupted", "error"]);

export const thread = z.object({
  thread_id: z.string(),
  created_at: time,
  updated_at: time,
  state_updated_at: time,
  metadata: fields,
  status: threadStatus,
  values: fields,
  interrupts: z.record(z.string(), z.array(interrupt)),
  summary: z.object({
    title: z.string(),
    status: z.enum(["idle", "busy", "waiting", "unfinished", "error"]),
    todos: z.object({ completed: z.int(), total: z.int() }),
    usage: fields,
    stop_reason: z.string().optional(),
  }),
});

export const runStatus = z.enum(["pending", "running", "success", "error", "timeout", "interrupted"]);
export const strategy = z.enum(["reject", "enqueue", "interrupt", "rollback"]);

export const run = z.object({
  run_id: z.string(),
  thread_id: z.string(),
  assistant_id: z.string(),
  status: runStatus,
  metadata: fields,
  multitask_strategy: strategy,
  created_at: time,
  updated_at: time,
  error: z.object({ error: z.string(), message: z.string() }).optional(),
  stop_reason: z.string().optional(),
});

export const assistant = z.object({
  assistant_id: z.string(),
  graph_id: z.string(),
  name: z.string(),
  version: z.int(),
  config: fields,
  context: fields,
  metadata: fields,
  created_at: time,
  updated_at: time,
});

const price = z.object({
  input: z.number(),
  output: z.number(),
  cachedInput: z.number().optional(),
  cacheWrite: z.number().optional(),
  hourCacheWrite: z.number().optional(),
});

export const info = z.object({
  version: z.string(),
  assistants: z.array(
    z.object({
      assistant_id: z.string(),
      name: z.string(),
      model: z.string().nullable(),
      context_window: z.int().nullable(),
      prices: z.union([price, z.record(z.string(), price)]).nullable(),
    }),
  ),
});

export const approval = z.object({
  interruptId: z.string(),
  id: z.string(),
  agent: z.string(),
  name: z.string(),
  args: fields,
  description: z.string(),
  problem: z.string().optional(),
  allowedDecisions: z.array(z.string()).readonly(),
});

export const failure = z.object({ code: z.string(), message: z.string() });

export type Checkpoint = z.infer<typeof checkpoint>;
export type State = z.infer<typeof state>;
export type Thread = z.infer<typeof thread>;
