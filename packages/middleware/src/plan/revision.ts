import { isFromUser, type Plan, type PlanStep, textOf } from "@keelson/engine";
import type { Planning, PlanState, Submission } from "./state.ts";

const MAX_GOAL_LENGTH = 2_000;

/** What has been tried since the user last spoke. */
export function planningOf({ messages, _planning }: PlanState): Planning {
  const requestId = messages.findLast(isFromUser)?.id;
  return _planning && _planning.requestId === requestId
    ? _planning
    : { requestId, refusals: 0, planned: false, failed: [] };
}

export interface Revision {
  plan: Plan;
  /** The completed steps of the unfinished plan before it, whose results it may keep. */
  kept: Map<string, PlanStep>;
}

/** The plan that a submission makes, on top of the one that it revises. */
export function toRevision({ goal, steps: submitted }: Submission, state: PlanState): Revision {
  const previous = state.plan?.status === "completed" ? undefined : state.plan;
  const revised = planningOf(state).planned ? previous : undefined;
  const kept = new Map(previous?.steps.filter(({ status }) => status === "completed").map((step) => [step.id, step]));
  const steps = submitted.map(({ id, tool, depends_on = [], ...step }): PlanStep => {
    return {
      id: String(id),
      ...step,
      ...(tool && { tool }),
      depends_on: [...new Set(depends_on.map(String))],
      status: "pending",
      attempts: 0,
    };
  });

  // A revision need not repeat what is done, and may still depend on it.
  const defined = new Set(steps.map(({ id }) => id));
  const needed = new Set(steps.flatMap(({ depends_on }) => depends_on));
  const carried = [...kept.values()].filter(({ id }) => !defined.has(id) && (revised || needed.has(id)));
  const present = new Set(carried.map(({ id }) => id));
  const request = state.messages.findLast(isFromUser);
  const plan: Plan = {
    goal: goal ?? revised?.goal ?? (request ? textOf(request).slice(0, MAX_GOAL_LENGTH) : ""),
    status: "running",
    replans: (revised?.replans ?? 0) + Number(revised?.steps.some(({ status }) => status === "failed") ?? false),
    spent: revised?.spent ?? 0,
    steps: [
      ...carried.map((step) => ({
        ...step,
        reused: true,
        depends_on: step.depends_on.filter((id) => present.has(id)),
      })),
      ...steps,
    ],
  };
  return { plan, kept };
}

/** Ends a plan. Steps that never started are skipped. */
export function finish(plan: Plan, reason?: string): Plan {
  const steps = plan.steps.map((step): PlanStep => (step.status === "pending" ? { ...step, status: "skipped" } : step));
  return { ...plan, steps, status: reason ? "failed" : "completed", ...(reason && { reason }) };
}
