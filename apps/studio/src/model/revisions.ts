import type { Plan, PlanStep } from "keelson";
import type { Call } from "./transcript.ts";
import type { Revision } from "./view.ts";

/** The stored revisions, with the one that the run's events tell of in its latest state. */
export function withLivePlan(stored: readonly Revision[], plan: Plan | undefined): readonly Revision[] {
  const callId = plan && (plan.callId ?? stored.at(-1)?.callId);
  if (!plan || callId === undefined) return stored;
  const place = stored.findIndex((each) => each.callId === callId);
  return stored.toSpliced(place < 0 ? stored.length : place, 1, { ...plan, callId });
}

export function stepDuration({ startedAt, finishedAt }: PlanStep): number | undefined {
  return startedAt !== undefined && finishedAt !== undefined ? finishedAt - startedAt : undefined;
}

/** The call that ran a step, under the id that the harness gave its last attempt. */
export function stepCall(planCallId: string, step: PlanStep): Call {
  const { id, tool, args = {}, description, status, attempts, result, error, startedAt } = step;
  const text = error ?? (typeof result === "string" ? result : (JSON.stringify(result, null, 2) ?? ""));
  return {
    kind: "call",
    id: `${planCallId}-${id}-${attempts || 1}`,
    name: tool ?? "task",
    args: tool ? args : { description },
    ...(status === "running" && { startedAt }),
    ...((status === "completed" || status === "failed") && {
      result: {
        status: status === "failed" ? "error" : step.answered ? "answered" : "success",
        text,
        durationMs: stepDuration(step),
      },
    }),
  };
}
