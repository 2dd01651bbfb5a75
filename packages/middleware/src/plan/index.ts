import {
  createMiddleware,
  KeelsonError,
  type Middleware,
  type Plan,
  type Runtime,
  reminder,
  toolError,
} from "@keelson/engine";
import { checkToolNames } from "../tool-names.ts";
import { allowedToolsOf, PLAN_SETTINGS, type PlanOptions, toSettings } from "./options.ts";
import { anchorText, observation } from "./prompts.ts";
import { finish } from "./revision.ts";
import { recoverPlan } from "./schedule.ts";
import { SUBMIT_PLAN, stateSchema } from "./state.ts";
import { submitPlanTool } from "./submit-plan.ts";

export { PLAN_OPTIONS, type PlanBudget, type PlanOptions, type PlanPolicy } from "./options.ts";
export { planFirstMiddleware } from "./plan-first.ts";
export { planToMermaid, planTrace } from "./reports.ts";

const INTERRUPTED =
  "The plan was interrupted. A step shown as skipped may have been under way: check before repeating it. Completed steps keep their results if you submit them again.";

function announce(plan: Plan, runtime: Runtime): { plan: Plan } {
  runtime.emit({ type: "plan", plan });
  return { plan };
}

/** Gives the model `submit_plan`: a graph of steps that the harness checks and runs, with no model call in between. */
export function planMiddleware<Context = Record<string, unknown>>(
  options: PlanOptions<Context> = {},
): Middleware<typeof stateSchema> {
  const settings = toSettings(options as PlanOptions);
  return createMiddleware({
    name: "PlanMiddleware",
    stateSchema,
    tools: [submitPlanTool(settings)],
    provides: [[PLAN_SETTINGS, settings]],
    anchor: ({ plan }) => plan && anchorText(plan),
    recover: (_, taskResults) => recoverPlan(taskResults),

    validate(agent) {
      if (Array.isArray(settings.allowedTools)) checkToolNames(agent, "policy.allowedTools", settings.allowedTools);
      if (agent.middleware.some(({ name, afterModel }) => afterModel && /^HumanInTheLoop/i.test(name))) {
        const text =
          "langchain's humanInTheLoopMiddleware asks after the model, where plan steps never pass, so they would run unapproved. Use Keelson's interruptOn.";
        throw new KeelsonError("INVALID_MIDDLEWARE", text);
      }
    },

    beforeAgent({ plan }, runtime) {
      if (plan?.status !== "running") return undefined;
      const ended = finish(plan, "A new message arrived before the plan had finished.");
      return { ...announce(ended, runtime), messages: [reminder(observation(ended, INTERRUPTED))] };
    },

    afterAgent({ plan, stopReason }, runtime) {
      if (plan?.status !== "revising") return undefined;
      const failed = plan.steps.find(({ status }) => status === "failed");
      const reason = failed
        ? `Step "${failed.id}" failed: ${failed.error}`
        : stopReason && `The run stopped: ${stopReason}.`;
      return announce(finish(plan, reason), runtime);
    },

    // Otherwise a step could hand a forbidden tool's work to a subagent.
    async wrapToolCall(request, handler) {
      const { toolCall, runtime } = request;
      const allowed =
        runtime.path.length > 0 && toolCall.name !== SUBMIT_PLAN && (await allowedToolsOf(settings, runtime.context));
      if (!allowed || allowed.includes(toolCall.name)) return handler(request);
      return toolError(
        toolCall,
        `The policy does not allow ${toolCall.name}. Allowed: ${allowed.join(", ") || "none"}.`,
        "refused",
      );
    },
  });
}
