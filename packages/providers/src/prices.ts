/** What a million tokens cost, in a currency of your choice. */
export interface Price {
  /** Input that is neither read from the cache nor written to it. */
  input: number;
  /** Reasoning is charged as output. */
  output: number;
  /** Input that the provider read from its cache. Default: `input`. */
  cachedInput?: number | undefined;
  /** Input that the provider wrote to its cache. Default: 1.25 times `input`, as Anthropic charges. */
  cacheWrite?: number | undefined;
  /** Input that it wrote to keep for an hour. Default: twice `input`. */
  hourCacheWrite?: number | undefined;
}

interface Counts {
  inputTokens: number;
  outputTokens: number;
  cachedTokens: number;
  cacheWriteTokens?: number;
  hourCacheWriteTokens?: number;
}

const MILLION = 1_000_000;

export function costOfTokens(tokens: Counts, price: Price): number {
  const { input, output, cachedInput = input, cacheWrite = input * 1.25, hourCacheWrite = input * 2 } = price;
  const { cachedTokens: read, cacheWriteTokens: written = 0, hourCacheWriteTokens: forAnHour = 0 } = tokens;
  const fresh = Math.max(tokens.inputTokens - read - written, 0);
  const cache = read * cachedInput + (written - forAnHour) * cacheWrite + forAnHour * hourCacheWrite;
  return (fresh * input + cache + tokens.outputTokens * output) / MILLION;
}
