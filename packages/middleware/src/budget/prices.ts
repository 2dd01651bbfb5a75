import { checkOptions, isRecord, KeelsonError, type Tokens, type Usage } from "@keelson/engine";

/** What a million tokens cost, in a currency of your choice. */
interface Price {
  input: number;
  output: number;
  /** Input that the provider read from its cache. Default: `input`. */
  cachedInput?: number | undefined;
}

/** One price for every model, or a price for each by name: `"gpt-6.1-terra"` or `"openai:gpt-6.1-terra"`. */
export type Prices = Price | Readonly<Record<string, Price>>;

const MILLION = 1_000_000;

function isFlat(prices: Prices): prices is Price {
  return !Object.values(prices).some(isRecord);
}

export function checkPrices(prices: Prices): void {
  const table = isRecord(prices) && !isFlat(prices) ? Object.entries(prices) : [["every model", prices] as const];
  for (const [model, price] of table) {
    if (isRecord(price)) checkOptions(`The price of ${model}`, price, ["input", "output", "cachedInput"]);
    const { input, output, cachedInput = 0 } = { ...price } as Price;
    if ([input, output, cachedInput].every((amount) => Number.isFinite(amount) && amount >= 0)) continue;
    const text = `The price of ${model} must be { input, output, cachedInput? }: numbers of at least 0, for a million tokens.`;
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
 * What a usage cost, or the share of one agent in it: a key of `usage.byAgent`.
 * Undefined if a model that was used has no price, since a partial sum would pass for the whole.
 */
export function costOf(usage: Pick<Usage, "byAgent">, prices: Prices, agent?: string): number | undefined {
  const agents = Object.entries(usage.byAgent).filter(([name]) => agent === undefined || name === agent);
  let sum = 0;
  for (const [model, tokens] of agents.flatMap(([, byModel]) => modelsUsed(byModel))) {
    const price = priceOf(model, prices);
    if (!price) return undefined;
    const { input, output, cachedInput = input } = price;
    const fresh = Math.max(tokens.inputTokens - tokens.cachedTokens, 0);
    sum += fresh * input + tokens.cachedTokens * cachedInput + tokens.outputTokens * output;
  }
  return sum / MILLION;
}
