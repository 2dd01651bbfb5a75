import { z } from "zod/v4";
import { MODES } from "./chunks.ts";
import { fields, strategy, thread, threadStatus } from "./replies.ts";

// Unknown keys are dropped, since each release of the SDK sends a few more.

export const name = z
  .string()
  .min(1)
  .max(256)
  .regex(/^\P{Cc}*$/u, "Expected no control characters");

/** The id of a new thread. It may have no slash, or it could pass for the lease on another thread's queue. */
export const newThreadId = name.regex(/^(?!\.\.?$)[^/]*$/, "Expected no slash, and more than dots");

export const place = z.object({ checkpoint_id: name.nullish(), checkpoint_ns: z.string().max(4_000).nullish() });
export const atCheckpoint = { checkpoint: place.nullish(), checkpoint_id: name.nullish() };

export const page = {
  limit: z.coerce.number().int().min(0).max(1_000).default(10),
  offset: z.coerce.number().int().min(0).default(0),
};

export const flag = z.stringbool().optional().describe("1 or true to turn it on");

const oneOrMany = <T extends z.ZodType>(item: T) => z.union([z.array(item), item]);
const mode = z.enum(MODES);
export const modes = z.union([z.array(mode), mode], `Expected one or more of ${MODES.join(", ")}`).nullish();

export const unsupported = (what: string) => z.union([z.null(), z.literal(0)], `This server has no ${what}`).optional();

export const runBody = z.object({
  assistant_id: name.default("agent"),
  input: fields.nullish(),
  command: z
    .object({
      resume: z.unknown().optional(),
      update: z.union([fields, z.array(z.tuple([z.string(), z.unknown()]))]).nullish(),
      goto: z.unknown().optional(),
    })
    .nullish(),
  config: z
    .object({
      configurable: fields.nullish(),
      tags: z.array(z.string()).nullish(),
      metadata: fields.nullish(),
      recursion_limit: z.int().min(1).nullish(),
    })
    .nullish(),
  context: fields.nullish(),
  metadata: fields.nullish(),
  ...atCheckpoint,
  stream_mode: modes,
  stream_subgraphs: z.boolean().nullish(),
  multitask_strategy: strategy.nullish(),
  on_disconnect: z.enum(["cancel", "continue"]).nullish(),
  on_completion: z.enum(["delete", "keep", "complete", "continue"]).nullish(),
  if_not_exists: z.enum(["create", "reject"]).nullish(),
  interrupt_before: oneOrMany(z.string()).nullish(),
  interrupt_after: oneOrMany(z.string()).nullish(),
  webhook: unsupported("webhooks"),
  after_seconds: unsupported("delayed runs"),
});

export const threadFields = z.object({
  metadata: fields.nullish(),
  title: z.string().max(500).nullish(),
  ttl: unsupported("expiry of threads"),
});

export const newThread = threadFields.extend({
  thread_id: newThreadId.nullish(),
  if_exists: z.enum(["raise", "do_nothing"]).nullish(),
  supersteps: unsupported("supersteps: create the thread, then update its state"),
});

export const threadFilter = z.object({
  search: z
    .string()
    .max(500)
    .nullish()
    .describe("Words in the title or the conversation, in any order and letter case"),
  metadata: fields.nullish(),
  status: threadStatus.nullish(),
  ids: z.array(name).max(1_000).nullish(),
  values: z.union([z.null(), z.strictObject({})], "This server cannot search by values: use metadata").optional(),
});

export const threadSearch = threadFilter.extend({
  ...page,
  sort_by: z.enum(["updated_at", "state_updated_at", "created_at", "thread_id"]).nullish(),
  sort_order: z.enum(["asc", "desc"]).nullish(),
  select: z
    .array(z.string())
    .nullish()
    .describe(`Some of ${Object.keys(thread.shape).join(", ")}`),
});

const channel = z
  .string()
  .regex(
    /^(values|updates|messages|tools|lifecycle|input|checkpoints|tasks|custom(:.+)?)$/,
    "Expected a channel of the protocol",
  );

export const subscription = z.object({
  channels: z.array(channel).min(1).max(1_000),
  namespaces: z.array(z.array(z.string())).max(1_000).optional(),
  depth: z.int().min(0).optional(),
  since: z.int().min(0).optional(),
});

export type RunBody = z.infer<typeof runBody>;
