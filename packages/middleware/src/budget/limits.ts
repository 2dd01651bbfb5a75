import { inspect } from "node:util";
import { checkOptions, isRecord, suggest } from "@keelson/common";
import { KeelsonError, type Runtime, type Usage } from "@keelson/engine";
import { refuseOption } from "../shared/index.ts";
import { checkPrices, costOf, modelsUsed, type Prices, priceOf } from "./prices.ts";

/** The most that may be used. What it leaves out has no limit. */
interface Allowance {
  /** Input and output tokens, cached ones included. */
  tokens?: number;
  /** Money, in the currency of `prices`. */
  cost?: number;
  /** Working time: a wait for a person, or between runs, is free. */
  timeMs?: number;
}

/** The options of `budgetMiddleware`. */
export interface BudgetOptions {
  /** The limit for one input, across its pauses and resumes. */
  runLimit?: Allowance;
  /** The limit over the life of the thread. */
  threadLimit?: Allowance;
  /** What tokens cost. A limit on `cost` needs it. */
  prices?: Prices;
  /**
   * `"end"` (the default) sets `stopReason` to `token_budget`, `cost_budget` or `time_budget`, and sends a
   * `BUDGET_SPENT` notice with each agent's share. `"error"` throws `BUDGET_SPENT`.
   */
  exitBehavior?: "end" | "error";
}

export interface Limit {
  span: "run" | "thread";
  measure: keyof Allowance;
  amount: number;
}

export const MEASURES = {
  tokens: { stopReason: "token_budget", unit: " tokens" },
  cost: { stopReason: "cost_budget", unit: " in cost" },
  timeMs: { stopReason: "time_budget", unit: " ms" },
} as const;

function limitsIn(span: Limit["span"], allowance: Allowance = {}): Limit[] {
  if (!isRecord(allowance)) refuseOption(`${span}Limit must be an object, such as { tokens: 100_000 }.`);
  checkOptions(`${span}Limit`, allowance, Object.keys(MEASURES));
  return Object.entries(allowance).flatMap(([measure, amount]) => {
    if (amount === undefined) return [];
    if (typeof amount === "number" && amount >= 0) return [{ span, measure, amount } as Limit];
    return refuseOption(`${span}Limit.${measure} must be a number of at least 0, not ${inspect(amount)}.`);
  });
}

/** Checks the options, and lists the limits that they set. */
export function limitsOf(options: BudgetOptions): Limit[] {
  checkOptions("budgetMiddleware", options, ["runLimit", "threadLimit", "prices", "exitBehavior"]);
  const { runLimit, threadLimit, prices, exitBehavior = "end" } = options;
  const limits = [...limitsIn("run", runLimit), ...limitsIn("thread", threadLimit)];
  if (limits.length === 0)
    refuseOption("budgetMiddleware needs a runLimit or a threadLimit, of tokens, cost or timeMs.");
  if (prices !== undefined) checkPrices(prices);
  else if (limits.some(({ measure }) => measure === "cost")) refuseOption("A limit on cost needs the prices option.");
  if (!["end", "error"].includes(exitBehavior))
    refuseOption("The exitBehavior of budgetMiddleware must be end or error.");
  return limits;
}

/** A model without a price would spend unseen, so it ends the run. */
export function requirePrice(model: string, prices: Prices, runtime: Runtime): void {
  if (priceOf(model, prices)) return;
  const text = `budgetMiddleware has no price for the model "${model}". Add one to prices. ${suggest(model, Object.keys(prices))}`;
  runtime.abort(new KeelsonError("UNKNOWN_PRICE", text));
}

export function requireCost(usage: Usage, prices: Prices, runtime: Runtime): number {
  for (const [model] of Object.values(usage.byAgent).flatMap(modelsUsed)) requirePrice(model, prices, runtime);
  return costOf(usage, prices) as number;
}

/** Which limit is spent, and on which agents. */
export function describeSpent({ span, measure, amount }: Limit, usage: Usage, prices: Prices | undefined): string {
  const shares = Object.entries(usage.byAgent).flatMap(([agent, byModel]) => {
    const tokens = modelsUsed(byModel).reduce((sum, [, used]) => sum + used.inputTokens + used.outputTokens, 0);
    const cost = prices && costOf(usage, prices, agent);
    return tokens > 0 ? `${agent} used ${tokens} tokens${cost ? ` (${Number(cost.toPrecision(4))})` : ""}` : [];
  });
  const sentence = `The budget of ${amount}${MEASURES[measure].unit} for this ${span} is spent`;
  return shares.length > 0 ? `${sentence}: ${shares.join(", ")}.` : `${sentence}.`;
}
