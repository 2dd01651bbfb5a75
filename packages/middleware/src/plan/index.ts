import {
  createMiddleware,
  KeelsonError,
  type Middleware,
  type Runtime,
  reminder,
  type ToolCall,
  withFields,
} from "@keelson/engine";
import { EDIT_CHECK } from "../human-in-the-loop/index.ts";
import { checkToolNames, DELEGATING_TOOLS } from "../shared/index.ts";
import { combinable, SUBAGENT_GUARD } from "../stack/index.ts";
import { editProblem } from "./admit.ts";
import { PLAN_SETTINGS, type PlanOptions, toSettings } from "./options.ts";
import { combineOptions, policyGuard } from "./policy.ts";
import { anchorText, INTERRUPTED, observation } from "./prompts.ts";
import { finish, isFailed } from "./revision.ts";
import { recoverPlan } from "./schedule.ts";
import { type Plan, planEvents, type Site, stateSchema } from "./state.ts";
import { submitPlanTool } from "./submit-plan.ts";

export { planRevisions } from "./history.ts";
export { PLAN_OPTIONS, type PlanOptions } from "./options.ts";
export { planFirstMiddleware } from "./plan-first.ts";
export { planToMermaid, planTrace } from "./reports.ts";
export { type Plan, type PlanStep, planEvents } from "./state.ts";

function announce(plan: Plan, runtime: Runtime): { plan: Plan } {
  runtime.emit({ type: "plan", plan });
  return { plan };
}

/** Gives the model `submit_plan`: a graph of steps that Keelson checks and runs, with no model call in between. */
export function planMiddleware<Context = Record<string, unknown>>(
  options: PlanOptions<Context> = {},
): Middleware<typeof stateSchema> {
  const settings = toSettings(options as PlanOptions);
  const guard = policyGuard(settings);
  const submitPlan = submitPlanTool(settings);
  const middleware = createMiddleware({
    name: "PlanMiddleware",
    stateSchema,
    events: planEvents,
    tools: [submitPlan],
    provides: [
      [PLAN_SETTINGS, settings],
      [DELEGATING_TOOLS, submitPlan],
      [EDIT_CHECK, (call: ToolCall, site: Site) => editProblem(call, settings, site)],
      ...(guard ? [[SUBAGENT_GUARD, guard] as const] : []),
    ],
    anchor: ({ plan }) => plan && anchorText(plan),
    recover: (state, taskResults) => recoverPlan(state, taskResults, settings),
    ...(guard && ({ wrapModelCall: guard.wrapModelCall, wrapToolCall: guard.wrapToolCall } as object)),

    validate(agent) {
      if (Array.isArray(settings.allowedTools)) checkToolNames(agent, "policy.allowedTools", settings.allowedTools);
      if (agent.middleware.some(({ role, afterModel }) => role === "approval" && afterModel)) {
        const text =
          "langchain's humanInTheLoopMiddleware asks after the model, where plan steps never pass, so they would run unapproved. Use Keelson's interruptOn.";
        throw new KeelsonError("INVALID_MIDDLEWARE", text);
      }
    },

    beforeAgent({ plan }, runtime) {
      if (plan?.status !== "running" && plan?.status !== "revising") return undefined;
      const ended = finish(plan, "A new message arrived before the plan had finished.");
      // If the plan was being revised, the model has already seen its results.
      if (plan.status === "revising") return announce(ended, runtime);
      // Its call has no result to keep this revision in, so the note keeps it.
      const messages = [withFields(reminder(observation(ended, INTERRUPTED)), { response_metadata: { plan: ended } })];
      return { ...announce(ended, runtime), messages };
    },

    afterAgent({ plan, stopReason }, runtime) {
      if (plan?.status !== "revising") return undefined;
      const failed = plan.steps.find(isFailed);
      const reason = failed
        ? `Step "${failed.id}" failed: ${failed.error}`
        : stopReason && `The run stopped: ${stopReason}.`;
      return announce(finish(plan, reason), runtime);
    },
  });
  const own = options as PlanOptions;
  return combinable(middleware, own, (other) => planMiddleware(combineOptions(other, own)));
}
