import { addCounts, isRecord, KeelsonError } from "@keelson/common";
import type { AIMessage } from "@langchain/core/messages";
import type { Tokens, Usage } from "../contract/state.ts";

export function noUsage(): Usage {
  return {
    inputTokens: 0,
    outputTokens: 0,
    cachedTokens: 0,
    totalTokens: 0,
    modelCalls: 0,
    toolCalls: {},
    byAgent: {},
  };
}

function isCounts(value: unknown): boolean {
  return isRecord(value) && Object.values(value).every((each) => typeof each === "number" || isCounts(each));
}

/** Checks a write to `usage`. */
export function toUsage(value: unknown): unknown {
  if (isCounts(value)) return value;
  throw new KeelsonError("INVALID_STATE", 'State key "usage" is not valid. Give counts, as in { inputTokens: 10 }.');
}

/** Adds at every depth, or subtracts with a `sign` of -1. */
export function addUsage<T extends Partial<Usage>>(total: T, more: Partial<Usage>, sign = 1): T {
  return addCounts(total, more, sign);
}

function excess(total: object, counted: object = {}): Record<string, unknown> | undefined {
  const entries = Object.entries(total).flatMap(([key, value]) => {
    const had = Object.getOwnPropertyDescriptor(counted, key)?.value;
    const more = typeof value === "number" ? Math.max(value - (had ?? 0), 0) : excess(value, had);
    return more ? [[key, more]] : [];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** The tokens and turns of `total` that `counted` lacks. Tool calls are left out, since one that pauses starts twice. */
export function missingUsage(total: Partial<Usage>, counted: Partial<Usage>): Partial<Usage> | undefined {
  const { byAgent = {} } = total;
  const missing = excess({ ...total, toolCalls: {} }, counted);
  // Zeros are kept, so that a model which `counted` has never seen gets all its counts.
  return missing && addUsage(addUsage({ byAgent }, { byAgent }, -1), missing);
}

/** `counted`, raised wherever another total of the same thread is higher. */
export function atLeast<T extends Partial<Usage>>(counted: T, total: Partial<Usage>): T {
  const missing = missingUsage(total, counted);
  return missing ? addUsage(counted, missing) : counted;
}

/** The tokens that a provider reported for one reply. */
export function usageOf(reply: Pick<AIMessage, "usage_metadata">, agent: string, model: string): Partial<Usage> {
  if (!reply.usage_metadata) return {};
  const { input_tokens, output_tokens, input_token_details, output_token_details } = reply.usage_metadata;
  const { cache_read, cache_creation, cache_creation_1h } = (input_token_details ?? {}) as Record<string, number>;
  const parts = {
    cacheWriteTokens: cache_creation,
    hourCacheWriteTokens: cache_creation_1h,
    reasoningTokens: output_token_details?.reasoning,
  };
  const tokens: Tokens = {
    inputTokens: input_tokens || 0,
    outputTokens: output_tokens || 0,
    cachedTokens: cache_read || 0,
    ...Object.fromEntries(Object.entries(parts).filter(([, count]) => count)),
  };
  return {
    ...tokens,
    totalTokens: tokens.inputTokens + tokens.outputTokens,
    byAgent: { [agent]: { [model]: tokens } },
  };
}
