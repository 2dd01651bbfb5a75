import type { AIMessage, UsageMetadata } from "@langchain/core/messages";
import { metadataOf } from "./message.ts";
import type { Target } from "./rules.ts";

/**
 * A reply's usage with one meaning for every provider: input includes what was read from the cache and written to it,
 * and output includes reasoning. The writes that are kept for an hour are also in `cache_creation_1h`.
 */
export function wholeUsage(reply: AIMessage, { rules }: Target): UsageMetadata | undefined {
  const usage = reply.usage_metadata;
  if (!usage) return undefined;
  const { input_tokens, output_tokens, total_tokens, input_token_details: input, output_token_details: output } = usage;
  const more = rules?.moreUsage?.(metadataOf(reply), input_tokens) ?? {};
  // Gemini and xAI count reasoning in the total alone.
  const apart = (input_tokens && Math.max(total_tokens - input_tokens - output_tokens, 0)) || 0;
  const reasoning = output?.reasoning || more.reasoning || apart;
  // LangChain adds up a cache count that each event of a stream repeats.
  const cache_read = Math.min(input?.cache_read || more.cacheRead || 0, input_tokens);
  const cache = {
    ...(cache_read > 0 && { cache_read }),
    ...(more.hourCacheWrite && { cache_creation_1h: more.hourCacheWrite }),
  };
  return {
    ...usage,
    ...(apart > 0 && { output_tokens: output_tokens + apart }),
    ...(Object.keys(cache).length > 0 && { input_token_details: { ...input, ...cache } }),
    ...(reasoning > 0 && { output_token_details: { ...output, reasoning } }),
  };
}
