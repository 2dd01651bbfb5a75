import { isFromUser, type Write } from "@keelson/engine";
import { textOf } from "../shared/index.ts";
import type { Settings } from "./options.ts";
import type { Plan, Planning, PlanState, PlanStep, Submission } from "./state.ts";

const MAX_GOAL_LENGTH = 2_000;

export const isPending = ({ status }: PlanStep): boolean => status === "pending";
export const isCompleted = ({ status }: PlanStep): boolean => status === "completed";
export const isFailed = ({ status }: PlanStep): boolean => status === "failed";

/** What has been tried since the user last spoke. */
export function planningOf({ messages, _planning }: PlanState): Planning {
  const requestId = messages.findLast(isFromUser)?.id;
  return _planning && _planning.requestId === requestId
    ? _planning
    : { requestId, refusals: 0, planned: false, failed: [] };
}

function finishedSteps({ plan, _shelved = [] }: PlanState): Map<string, PlanStep> {
  return new Map([..._shelved, ...(plan?.steps.filter(isCompleted) ?? [])].map((step) => [step.id, step]));
}

/** Whether a submission revises the last plan. With `replan: "every-step"`, even a completed plan can be revised. */
function isOpen(state: PlanState, { replan }: Settings): boolean {
  return state.plan?.status !== "completed" || (replan === "every-step" && planningOf(state).planned);
}

/** The finished steps that keep their results if they are submitted again. */
export function keptSteps(state: PlanState, settings: Settings): Map<string, PlanStep> {
  return isOpen(state, settings) ? finishedSteps(state) : new Map();
}

/** The plan that a submission makes, on top of the one before it. */
export function toPlan({ goal, steps: submitted }: Submission, state: PlanState, settings: Settings): Plan {
  const previous = planningOf(state).planned ? state.plan : undefined;
  const revised = isOpen(state, settings) ? previous : undefined;
  const steps = submitted.map(({ tool, depends_on, ...step }): PlanStep => {
    return { ...step, ...(tool && { tool }), depends_on: [...new Set(depends_on)], status: "pending", attempts: 0 };
  });

  // A plan need not repeat what is done, and may still depend on it.
  const defined = new Set(steps.map(({ id }) => id));
  const needed = new Set(steps.flatMap(({ depends_on }) => depends_on));
  const done = [...finishedSteps(state).values()].filter(({ id }) => !defined.has(id) && (revised || needed.has(id)));
  const ids = new Set(done.map(({ id }) => id));
  const carried = done.map((step) => ({
    ...step,
    reused: true,
    depends_on: step.depends_on.filter((id) => ids.has(id)),
  }));
  const request = state.messages.findLast(isFromUser);
  return {
    goal: goal || revised?.goal || (request ? textOf(request).slice(0, MAX_GOAL_LENGTH).toWellFormed() : ""),
    status: "running",
    replans: revised?.status === "revising" ? revised.replans + Number(revised.steps.some(isFailed)) : 0,
    spent: previous?.spent ?? 0,
    steps: [...carried, ...steps],
  };
}

/** The writes that store a plan. Earlier results that it stopped before reusing are kept for the next revision. */
export function storePlan(plan: Plan, state: PlanState, settings: Settings): Write[] {
  const kept = keptSteps(state, settings);
  const shelved = plan.steps.flatMap((step) => (isCompleted(step) ? [] : (kept.get(step.id) ?? [])));
  return Object.entries({ plan, _shelved: shelved });
}

/** Ends a plan. Steps that never started are skipped. */
export function finish(plan: Plan, reason?: string): Plan {
  const steps = plan.steps.map((step): PlanStep => (isPending(step) ? { ...step, status: "skipped" } : step));
  return { ...plan, steps, status: reason ? "failed" : "completed", ...(reason && { reason }) };
}

/** Where a plan stands once its steps have stopped. */
export function conclude(plan: Plan, fatal: string | undefined, { maxReplans, budget }: Settings): Plan {
  const failed = plan.steps.some(isFailed);
  if (fatal) return finish(plan, fatal);
  if (budget && plan.spent > budget.limit)
    return finish(plan, `The plan has spent ${plan.spent}, over the budget of ${budget.limit}.`);
  if (failed && plan.replans >= maxReplans)
    return finish(plan, `A step failed, and the limit of ${maxReplans} replans is reached.`);
  return failed || plan.steps.some(isPending) ? { ...plan, status: "revising" } : finish(plan);
}
