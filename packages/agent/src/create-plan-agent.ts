import { checkOptions } from "@keelson/common";
import type { AnyMiddleware, ModelSource, Tool, ValueOf } from "@keelson/engine";
import { PLAN_OPTIONS, type PlanOptions, planFirstMiddleware, planMiddleware } from "@keelson/middleware/plan";
import { buildStack } from "@keelson/middleware/stack";
import { assembleStack } from "./create-deep-agent.ts";
import { DeepAgent } from "./deep-agent.ts";
import {
  DEEP_AGENT_OPTIONS,
  type DeclaringTools,
  type DeepAgentOptions,
  type TypesOf,
  type WithOptionalModel,
} from "./options.ts";
import { toSpec, withModel } from "./spec.ts";

/** The options of `createPlanAgent`. */
export interface PlanAgentOptions<
  Stack extends readonly AnyMiddleware[] = readonly AnyMiddleware[],
  TState = unknown,
  TContext = unknown,
  TResponse = unknown,
> extends DeepAgentOptions<Stack, TState, TContext, TResponse>,
    PlanOptions<ValueOf<TContext>> {
  /** Writes and revises the plans, and answers if it gives up revising. Default: `model`, which does the rest. */
  plannerModel?: ModelSource;
}

/** Makes a deep agent that always plans first, and acts only through its plans. */
export function createPlanAgent<
  const Stack extends readonly AnyMiddleware[] = [],
  TState = undefined,
  TContext = undefined,
  TResponse = undefined,
  Tools extends readonly Tool[] = readonly Tool[],
>(
  options: WithOptionalModel<PlanAgentOptions<Stack, TState, TContext, TResponse>>,
): DeepAgent<
  TypesOf<[...Stack, DeclaringTools<Tools>, ReturnType<typeof planMiddleware>], TState, TContext, TResponse>
> {
  checkOptions("createPlanAgent", options, [...DEEP_AGENT_OPTIONS, ...PLAN_OPTIONS, "plannerModel"]);
  const full = withModel(options);
  const planOptions = Object.fromEntries(Object.entries(full).filter(([key]) => PLAN_OPTIONS.includes(key)));
  const { middleware = [], plannerModel } = full;
  const stack = buildStack([planMiddleware(planOptions), "added"], middleware);
  return new DeepAgent(toSpec(full, assembleStack({ ...full, middleware: stack }, planFirstMiddleware(plannerModel))));
}
