import { costOf, type Prices, type Usage } from "keelson";
import { count } from "../terminal/text.ts";

const compact = new Intl.NumberFormat("en-US", { notation: "compact", maximumFractionDigits: 1 });

export function tokens(amount: number): string {
  return compact.format(amount).replace("K", "k");
}

export function duration(ms: number): string {
  if (ms < 1000) return `${Math.round(ms)} ms`;
  return ms < 60_000 ? `${(ms / 1000).toFixed(1)} s` : `${Math.floor(ms / 60_000)} min ${Math.floor(ms / 1000) % 60} s`;
}

/** What is known of the model, to put its token counts in proportion. */
export interface Meter {
  contextWindow?: number;
  /** In dollars. */
  price?: Prices;
}

/** In a narrow window the counts give way first, since cost and context use matter more. */
export function usageLine(
  usage: Usage,
  contextTokens: number,
  { contextWindow, price }: Meter,
  width = Infinity,
): string {
  const cost = price && costOf(usage, price);
  const share = contextWindow && `${Math.ceil((100 * contextTokens) / contextWindow)}% of ${tokens(contextWindow)}`;
  const calls = Object.values(usage.toolCalls).reduce((sum, each) => sum + each, 0);
  const parts = [
    count(usage.modelCalls, "turn"),
    calls > 0 && count(calls, "tool call"),
    usage.totalTokens > 0 && `${tokens(usage.inputTokens)} tokens in, ${tokens(usage.outputTokens)} out`,
    cost !== undefined && `$${cost.toFixed(cost < 1 ? 4 : 2)}`,
    usage.totalTokens > 0 && contextTokens > 0 && `context ${share || tokens(contextTokens)}`,
  ].filter(Boolean);
  while (parts.length > 1 && parts.join(" · ").length > width) parts.shift();
  return parts.join(" · ");
}
