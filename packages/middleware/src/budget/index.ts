import {
  createMiddleware,
  KeelsonError,
  type Middleware,
  type ModelRequest,
  modelName,
  type Runtime,
  toolError,
} from "@keelson/engine";
import { AIMessage } from "@langchain/core/messages";
import { Command } from "@langchain/langgraph";
import { handleWithin, noticeOnce } from "../shared/index.ts";
import { clockSchema, readClock, startClock } from "./clock.ts";
import {
  type BudgetOptions,
  describeSpent,
  type Limit,
  limitsOf,
  MEASURES,
  requireCost,
  requirePrice,
} from "./limits.ts";

export { checkPrices, costOf, type Prices } from "./prices.ts";
export type { BudgetOptions };

type Site = Pick<ModelRequest, "state" | "runtime">;

function warnOfNoUsage({ runtime, model }: ModelRequest): void {
  const message = `${modelName(model)} reports no token usage, so its calls do not count toward the budget. Limit timeMs or model calls instead.`;
  noticeOnce(runtime, "USAGE_NOT_REPORTED", message);
}

/** Caps tokens, money and working time. Subagents, summaries and plan steps draw on the same budget. */
export function budgetMiddleware(options: BudgetOptions): Middleware {
  const limits = limitsOf({ ...options });
  const { prices = {}, exitBehavior } = options;
  const timed = limits.filter(({ measure }) => measure === "timeMs");
  const priced = limits.some(({ measure }) => measure === "cost");

  const left = ({ span, measure, amount }: Limit, { state, runtime }: Site): number => {
    if (measure === "timeMs") {
      const { thread, beforeRun } = readClock(state, runtime);
      return amount - thread + (span === "run" ? beforeRun : 0);
    }
    const usage = runtime.usage()[span];
    return amount - (measure === "cost" ? requireCost(usage, prices, runtime) : usage.totalTokens);
  };
  const explain = (limit: Limit, runtime: Runtime): string => {
    const text = describeSpent(limit, runtime.usage()[limit.span], options.prices);
    return exitBehavior === "error"
      ? runtime.abort(new KeelsonError("BUDGET_SPENT", `${text} Raise it to go on.`))
      : text;
  };
  const clockUpdate = ({ state, runtime }: Site): Record<string, unknown> =>
    timed.length > 0 ? { _worked: readClock(state, runtime) } : {};
  const stop = (limit: Limit, site: Site): Command => {
    const { runtime } = site;
    const message = explain(limit, runtime);
    if (runtime.path.length === 0) runtime.emit({ type: "notice", code: "BUDGET_SPENT", message });
    return new Command({ update: { ...clockUpdate(site), stopReason: MEASURES[limit.measure].stopReason } });
  };

  const time: Partial<Middleware> = {
    stateSchema: clockSchema,
    beforeAgent: startClock,
    // A call under way is left to finish: cut off, its outcome would be unknown.
    wrapToolCall(request, handler) {
      const spent = timed.find((limit) => left(limit, request) <= 0);
      if (!spent) return handler(request);
      return toolError(request.toolCall, `${explain(spent, request.runtime)} This call did not run.`, "refused");
    },
  };

  return createMiddleware({
    ...(timed.length > 0 && time),
    name: "BudgetMiddleware",
    role: "guard",
    async wrapModelCall(request, handler) {
      const spent = limits.find((limit) => left(limit, request) <= 0);
      if (spent) return stop(spent, request);
      if (priced) requirePrice(modelName(request.model), prices, request.runtime);

      const [soonest] = timed.toSorted((a, b) => left(a, request) - left(b, request));
      const reply = soonest
        ? await handleWithin(left(soonest, request), request, handler, () => stop(soonest, request))
        : await handler(request);
      if (reply instanceof Command) return reply;
      if (AIMessage.isInstance(reply) && !reply.usage_metadata && timed.length < limits.length) warnOfNoUsage(request);
      return soonest ? new Command({ update: clockUpdate(request) }) : reply;
    },
  });
}
