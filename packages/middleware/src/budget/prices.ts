import { checkOptions, isRecord } from "@keelson/common";
import { KeelsonError, type Tokens, type Usage } from "@keelson/engine";
import { costOfTokens, type Price } from "@keelson/providers";

/** One price for every model, or a price for each by name: `"gpt-6.1-terra"` or `"openai:gpt-6.1-terra"`. */
export type Prices = Price | Readonly<Record<string, Price>>;

const OPTIONAL_PRICES = ["cachedInput", "cacheWrite", "hourCacheWrite"] as const;

function isFlat(prices: Prices): prices is Price {
  return !Object.values(prices).some(isRecord);
}

export function checkPrices(prices: Prices): void {
  const table = isRecord(prices) && !isFlat(prices) ? Object.entries(prices) : [["every model", prices] as const];
  for (const [model, price] of table) {
    if (isRecord(price)) checkOptions(`The price of ${model}`, price, ["input", "output", ...OPTIONAL_PRICES]);
    const given = { ...price } as Price;
    const amounts = [given.input, given.output, ...OPTIONAL_PRICES.map((name) => given[name] ?? 0)];
    if (amounts.every((amount) => Number.isFinite(amount) && amount >= 0)) continue;
    const text = `The price of ${model} must be { input, output, cachedInput?, cacheWrite?, hourCacheWrite? }: numbers of at least 0, for a million tokens.`;
    throw new KeelsonError("INVALID_OPTION", text);
  }
}

export function priceOf(model: string, prices: Prices): Price | undefined {
  if (isFlat(prices)) return prices;
  if (Object.hasOwn(prices, model)) return prices[model];
  return Object.entries(prices).find(([name]) => name.slice(name.indexOf(":") + 1) === model)?.[1];
}

/** A run's usage lists the models of the thread's earlier runs too, with no tokens. */
export function modelsUsed(byModel: Record<string, Tokens>): [model: string, tokens: Tokens][] {
  return Object.entries(byModel).filter(([, tokens]) => tokens.inputTokens + tokens.outputTokens > 0);
}

/**
 * What a `usage` cost at these prices. With `agent`, a key of `usage.byAgent`, it is that agent's share. Undefined if a
 * model that was used has no price, since a partial sum would pass for the whole.
 */
export function costOf(usage: Pick<Usage, "byAgent">, prices: Prices, agent?: string): number | undefined {
  const agents = Object.entries(usage.byAgent).filter(([name]) => agent === undefined || name === agent);
  let sum = 0;
  for (const [model, tokens] of agents.flatMap(([, byModel]) => modelsUsed(byModel))) {
    const price = priceOf(model, prices);
    if (!price) return undefined;
    sum += costOfTokens(tokens, price);
  }
  return sum;
}
