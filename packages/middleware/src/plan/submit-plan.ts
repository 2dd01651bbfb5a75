import { createTool, type Tool, toolResult, withFields } from "@keelson/engine";
import { Command, task } from "@langchain/langgraph";
import type { Execution } from "./action.ts";
import { type Accepted, type Answer, admit } from "./admit.ts";
import type { Settings } from "./options.ts";
import { observation, TOOL_DESCRIPTION } from "./prompts.ts";
import { traceOf } from "./reports.ts";
import { conclude, isCompleted, isFailed, isPending, keptSteps, planningOf, storePlan } from "./revision.ts";
import { costOf } from "./run-step.ts";
import { runSteps } from "./schedule.ts";
import { signature } from "./signature.ts";
import { type Caller, type Plan, type Planning, SUBMIT_PLAN, submissionSchema } from "./state.ts";

const MAX_KEPT_ARGUMENTS = 2_000;

/** A revision that runs without a failure may have mended the cause, so what failed before may then be tried again. */
function afterRun(before: Planning, accepted: Plan, ran: Plan): Planning {
  const done = new Set(ran.steps.filter(isCompleted).map(({ id }) => id));
  const failed = ran.steps.some(isFailed)
    ? [...before.failed, signature(accepted, isPending), signature(accepted, ({ id }) => !done.has(id))]
    : [];
  return { ...before, refusals: 0, planned: true, failed, closed: ran.reason };
}

/** The plan as its result keeps it. Where a reference brought a large text into a step, the reference stands for it. */
function asKept(ran: Plan, accepted: Plan): Plan {
  const steps = ran.steps.map((step, place) => {
    const isLarge = !step.note && JSON.stringify(step.args ?? {}).length > MAX_KEPT_ARGUMENTS;
    return isLarge ? { ...step, args: accepted.steps[place]?.args } : step;
  });
  return { ...ran, steps };
}

async function execute(decision: Accepted, settings: Settings, { state, toolCall, runtime }: Caller): Promise<Answer> {
  const { acceptedPlan: accepted, note = "" } = decision;
  const steps = new Map(accepted.steps.map((step) => [step.id, step]));
  const execution: Execution = {
    callId: toolCall.id,
    goal: accepted.goal,
    settings,
    runtime,
    draft: runtime.draft(state),
    kept: keptSteps(state, settings),
    steps,
    plan: () => ({ ...accepted, steps: [...steps.values()] }),
    committed: accepted.spent,
    sequence: 0,
  };
  const startedAt = Date.now();
  const records = await runSteps(accepted, execution);
  const ran = { ...execution.plan(), spent: accepted.spent + costOf(records) };
  const plan = conclude(ran, records.find(({ fatal }) => fatal)?.fatal, settings);
  runtime.emit({ type: "plan", plan });

  const changes = records.flatMap(({ trace }) => trace);
  const artifact = { trace: traceOf(plan, changes, startedAt), plan: asKept(plan, accepted) };
  const writes = [...records.flatMap(({ update }) => update), ...storePlan(plan, state, settings)];
  writes.push(["_planning", afterRun(planningOf(state), accepted, plan)]);
  return { message: withFields(toolResult(toolCall, note + observation(plan)), { artifact }), writes };
}

export function submitPlanTool(settings: Settings): Tool {
  return createTool({
    name: SUBMIT_PLAN,
    description: TOOL_DESCRIPTION,
    schema: submissionSchema,
    // Its steps may touch anything. A call that runs again skips the steps that have finished, so it is idempotent.
    resource: "*",
    idempotent: true,
    guarded: true,
    delegates: true,
    async run(submission, caller: Caller) {
      // LangGraph stores a task's result, so a plan that has begun is not checked or approved again when it resumes.
      const decision = await task("plan", () => admit(submission, settings, caller))();
      const { message, writes } = "message" in decision ? decision : await execute(decision, settings, caller);
      return new Command({ update: [["messages", [message]], ...writes] });
    },
  });
}
