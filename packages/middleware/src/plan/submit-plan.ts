import {
  createTool,
  type Plan,
  type Tool,
  type ToolCall,
  type ToolContext,
  toolError,
  toolResult,
  type Write,
  withFields,
} from "@keelson/engine";
import type { ToolMessage } from "@langchain/core/messages";
import { Command } from "@langchain/langgraph";
import { askTogether, type Review, reviewCalls } from "../human-in-the-loop/review.ts";
import type { Settings } from "./options.ts";
import { closed, observation, refusal, TOOL_DESCRIPTION } from "./prompts.ts";
import { finish, planningOf, type Revision, toRevision } from "./revision.ts";
import type { Execution, TraceLine } from "./run-step.ts";
import { costOf, runSteps } from "./schedule.ts";
import { type Planning, type PlanState, SUBMIT_PLAN, type Submission, submissionSchema } from "./state.ts";
import { findProblems, signature } from "./validate.ts";

type Caller = ToolContext<PlanState>;

/** A model that cannot write an acceptable plan in this many tries will not. */
const MAX_REFUSALS = 5;

function answer(message: ToolMessage, ...writes: Write[]): Command {
  return new Command({ update: [["messages", [message]], ...writes] });
}

async function check(
  submission: Submission,
  settings: Settings,
  { state, runtime }: Caller,
): Promise<Revision & { problems: string[] }> {
  const { plan, kept } = toRevision(submission, state);
  const problems = await findProblems(plan, kept, settings, runtime);
  if (planningOf(state).failed.includes(signature(plan.steps.filter(({ status }) => status === "pending")))) {
    problems.push("This plan repeats one that failed. Change the steps that failed, or answer with what you have.");
  }
  return { plan, kept, problems };
}

function refuse(
  { plan, problems }: Revision & { problems: string[] },
  { state, toolCall, runtime }: Caller,
  note = "",
): Command {
  const before = planningOf(state);
  const planning: Planning = { ...before, refusals: before.refusals + 1 };
  const text = note + refusal(problems);
  if (planning.refusals < MAX_REFUSALS) return answer(toolError(toolCall, text, "invalid"), ["_planning", planning]);
  const reason = `${MAX_REFUSALS} plans in a row were not accepted.`;
  const failed = finish(
    before.planned && state.plan?.status === "revising" ? state.plan : { ...plan, steps: [] },
    reason,
  );
  runtime.emit({ type: "plan", plan: failed });
  return answer(
    toolError(toolCall, `${text}\n${closed(reason)}`, "invalid"),
    ["_planning", { ...planning, closed: reason }],
    ["plan", failed],
  );
}

function review(call: ToolCall, { plan }: Revision, agent: string): Review {
  const lines = plan.steps.map(({ id, description, tool }) => `${id}. ${description}${tool ? ` (${tool})` : ""}`);
  return {
    request: {
      id: call.id,
      agent,
      name: call.name,
      args: call.args,
      description: `Approval is needed to run this plan:\n${lines.join("\n")}`,
    },
    config: { actionName: call.name, allowedDecisions: ["approve", "edit", "reject"] },
  };
}

/** Where a plan stands once its steps have stopped. */
function conclude(plan: Plan, fatal: string | undefined, { maxReplans, budget }: Settings): Plan {
  const has = (status: string): boolean => plan.steps.some((step) => step.status === status);
  if (fatal) return finish(plan, fatal);
  if (budget && plan.spent > budget.limit)
    return finish(plan, `The plan has spent ${plan.spent}, over the budget of ${budget.limit}.`);
  if (has("failed") && plan.replans >= maxReplans)
    return finish(plan, `A step failed, and the limit of ${maxReplans} replans is reached.`);
  return has("failed") || has("pending") ? { ...plan, status: "revising" } : finish(plan);
}

async function execute(
  { plan: accepted, kept }: Revision,
  settings: Settings,
  { state, toolCall, runtime }: Caller,
  note: string,
): Promise<Command> {
  const steps = new Map(accepted.steps.map((step) => [step.id, step]));
  const execution: Execution = {
    callId: toolCall.id,
    settings,
    runtime,
    kept,
    steps,
    draft: runtime.draft(state),
    committed: accepted.spent,
    plan: () => ({ ...accepted, steps: [...steps.values()] }),
    goal: accepted.goal,
  };
  const startedAt = Date.now();
  const records = await runSteps(accepted, execution);
  const ran = { ...execution.plan(), spent: accepted.spent + costOf(records) };
  const plan = conclude(ran, records.find(({ fatal }) => fatal)?.fatal, settings);
  runtime.emit({ type: "plan", plan });

  const before = planningOf(state);
  const submitted = accepted.steps.filter(({ status }) => status === "pending");
  const unfinished = submitted.filter(({ id }) => steps.get(id)?.status !== "completed");
  const repeats = ran.steps.some(({ status }) => status === "failed")
    ? [signature(submitted), signature(unfinished)]
    : [];
  const failed = plan.status === "completed" ? [] : [...before.failed, ...repeats];
  const planning: Planning = { ...before, refusals: 0, planned: true, failed, closed: plan.reason };

  const changes = records.flatMap(({ trace }) => trace).sort((a, b) => a.at - b.at);
  const began = Math.min(startedAt, changes[0]?.at ?? startedAt);
  const end: TraceLine = { at: Date.now(), status: plan.status, error: plan.reason, durationMs: Date.now() - began };
  const artifact = { trace: JSON.parse(JSON.stringify([{ at: began, status: "running" }, ...changes, end])) };
  const message = withFields(toolResult(toolCall, note + observation(plan)), { artifact });
  return answer(message, ...records.flatMap(({ update }) => update), ["plan", plan], ["_planning", planning]);
}

async function submit(submission: Submission, settings: Settings, caller: Caller): Promise<Command> {
  const { state, toolCall, runtime } = caller;
  const planning = planningOf(state);
  if (planning.closed) return answer(toolError(toolCall, closed(planning.closed), "refused"));
  const checked = await check(submission, settings, caller);
  if (checked.problems.length > 0) return refuse(checked, caller);
  if (!settings.requireApproval) return execute(checked, settings, caller, "");

  const reviewOf = async (call: ToolCall): Promise<Review | undefined> =>
    call === toolCall ? review(call, checked, runtime.agent.name) : undefined;
  const { answers, changed } = await reviewCalls([toolCall], runtime, reviewOf, askTogether);
  if (answers[0]) return answer(answers[0], ["_planning", { ...planning, planned: true }]);
  if (!changed[0]) return execute(checked, settings, caller, "");
  const note = `The user changed the plan to ${JSON.stringify(changed[0].args)}. Their version stands.\n\n`;
  const edited = await check(submissionSchema.parse(changed[0].args), settings, caller);
  return edited.problems.length > 0 ? refuse(edited, caller, note) : execute(edited, settings, caller, note);
}

export function submitPlanTool(settings: Settings): Tool {
  return createTool({
    name: SUBMIT_PLAN,
    description: TOOL_DESCRIPTION,
    schema: submissionSchema,
    // Its steps may touch anything. Run again, it goes on from the steps that have finished.
    resource: "*",
    idempotent: true,
    run: (submission, caller: Caller) => submit(submission, settings, caller),
  });
}
