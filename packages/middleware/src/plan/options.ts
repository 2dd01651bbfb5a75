import { type Awaitable, checkCount, checkOptions } from "@keelson/common";
import { KeelsonError, type Service } from "@keelson/engine";
import type { Plan, PlanStep } from "./state.ts";

/** A cap on what the steps of plans cost. */
export interface PlanBudget<Context = unknown> {
  /** The most that all the plans for one user message may cost. */
  limit: number;
  /**
   * What a step costs. It is asked three times: when the plan is checked (references unresolved, and NaN
   * counts as nothing), just before the step runs (arguments resolved), and after it (with its result).
   */
  cost(step: PlanStep, context: Context): Awaitable<number>;
}

/** What a plan may hold, call and cost. */
export interface PlanPolicy<Context = unknown> {
  /** The most steps in one plan. Default 100. */
  maxSteps?: number;
  /** Revisions after a failure. A new user message or a completed plan resets the count. Default 3. */
  maxReplans?: number;
  /** The tools that may be called: by a step, by its subagent, or by the model directly. Default: all. */
  allowedTools?: readonly string[] | ((context: Context) => Awaitable<readonly string[]>);
  /** A cap on what the steps cost, in units of your own. */
  budget?: PlanBudget<Context>;
}

export type Verdict = "continue" | "replan" | "fail";

/** The options of `planMiddleware`. */
export interface PlanOptions<Context = unknown> {
  /** What a plan may hold, call and cost. */
  policy?: PlanPolicy<Context>;
  /** Retries of a failed step. A step's own `max_retries`, of at most 10, comes first. Default 2. */
  maxRetries?: number;
  /** The wait before the first retry; it doubles each time. Default 250. */
  retryDelayMs?: number;
  /** For one attempt at one step. Default 600,000. */
  timeoutMs?: number;
  /** Steps that run at once. Default 8. */
  concurrency?: number;
  /** The turn cap of a subagent that runs a step. Default 50. */
  maxStepTurns?: number;
  /** When the model gets to revise: after a failure (the default), or after each step. */
  replan?: "on-failure" | "every-step";
  /**
   * Judges each completed step. `"replan"` counts it as failed, `"fail"` ends the plan, and `"continue"` or nothing
   * accepts it.
   */
  trigger?(step: PlanStep, plan: Plan): Awaitable<Verdict | undefined>;
  /** Pauses for a person to approve, edit or reject each valid plan before it runs. Default false. */
  requireApproval?: boolean;
}

export type Settings = Required<Omit<PlanOptions, "policy" | "trigger">> &
  Pick<PlanOptions, "trigger"> &
  PlanPolicy & { maxSteps: number; maxReplans: number };

export const PLAN_SETTINGS: Service<Settings> = { name: "plan settings" };

const COUNTS = { maxRetries: 2, retryDelayMs: 250, timeoutMs: 600_000, concurrency: 8, maxStepTurns: 50 };
const MAY_BE_ZERO = ["maxRetries", "retryDelayMs", "maxReplans"];
export const PLAN_OPTIONS = [...Object.keys(COUNTS), "policy", "replan", "trigger", "requireApproval"];

export function toSettings(options: PlanOptions): Settings {
  checkOptions("planMiddleware", options, PLAN_OPTIONS);
  const { policy = {}, ...rest } = options;
  checkOptions("policy", policy, ["maxSteps", "maxReplans", "allowedTools", "budget"]);
  const counts = { ...COUNTS, maxSteps: 100, maxReplans: 3 };
  const given = Object.fromEntries(Object.entries({ ...rest, ...policy }).filter(([, value]) => value !== undefined));
  const settings: Settings = { ...counts, replan: "on-failure", requireApproval: false, ...given };
  for (const name of Object.keys(counts) as (keyof typeof counts)[])
    checkCount(name, settings[name], MAY_BE_ZERO.includes(name) ? 0 : 1);
  if (!["on-failure", "every-step"].includes(settings.replan)) {
    throw new KeelsonError("INVALID_OPTION", `replan must be "on-failure" or "every-step", not "${settings.replan}".`);
  }
  const { budget, allowedTools, trigger } = settings;
  if (allowedTools !== undefined && !Array.isArray(allowedTools) && typeof allowedTools !== "function") {
    throw new KeelsonError("INVALID_OPTION", "policy.allowedTools must be a list of names, or a function giving one.");
  }
  if (trigger !== undefined && typeof trigger !== "function") {
    throw new KeelsonError("INVALID_OPTION", 'trigger must be a function giving "continue", "replan" or "fail".');
  }
  // `false` is no budget, as in `budget: isMetered && { … }`. But 0 was meant as a limit.
  if ((budget || budget === 0) && !(budget.limit >= 0 && typeof budget.cost === "function")) {
    throw new KeelsonError("INVALID_OPTION", "policy.budget must be { limit: number, cost: (step) => number }.");
  }
  return settings;
}
