import type { Plan, PlanStep } from "keelson";
import type { Call, Entry } from "./transcript.ts";

interface TraceLine {
  step?: string;
  status: string;
  attempt?: number;
  error?: string;
  at: number;
  durationMs?: number;
}

interface Submission {
  goal?: string;
  steps: (Pick<PlanStep, "description" | "tool" | "args"> & { id: string | number; depends_on?: unknown[] })[];
}

/** One plan that the harness accepted. */
export interface Revision {
  callId: string;
  plan: Plan;
}

function traceOf({ result }: Call): TraceLine[] | undefined {
  return (result?.artifact as { trace?: TraceLine[] } | undefined)?.trace;
}

/** A plan that a later one has replaced in state, from its call and the trace in its result. */
function rebuild(call: Call, trace: TraceLine[]): Plan {
  const { goal = "", steps } = call.args as unknown as Submission;
  const toStep = (step: Submission["steps"][number]): PlanStep => {
    const id = String(step.id);
    const { status = "skipped", attempt = 0, error, at, durationMs } = trace.findLast((each) => each.step === id) ?? {};
    return {
      ...step,
      id,
      depends_on: (step.depends_on ?? []).map(String),
      status: (status === "reused" ? "completed" : status) as PlanStep["status"],
      reused: status === "reused",
      attempts: attempt,
      error,
      ...(at !== undefined && durationMs !== undefined && { startedAt: at - durationMs, finishedAt: at }),
    };
  };
  const end = trace.at(-1);
  const status = end?.status as Plan["status"];
  return {
    goal,
    status,
    reason: end?.error,
    replans: 0,
    spent: 0,
    steps: Array.isArray(steps) ? steps.map(toStep) : [],
  };
}

/** Every plan of a thread, oldest first. State holds only the last, with its results. */
export function revisionsOf(entries: readonly Entry[], current: Plan | undefined): Revision[] {
  const calls = entries.filter((each): each is Call => each.kind === "call" && each.name === "submit_plan");
  // A call that was refused, or that waits for approval, has made no plan. One that was cut short has.
  const ran = calls.filter(
    (call) => call.result?.status === "success" || (call === calls.at(-1) && current?.status === "running"),
  );
  const earlier = ran.slice(0, current ? -1 : undefined).flatMap((call) => {
    const trace = traceOf(call);
    return trace ? [{ callId: call.id, plan: rebuild(call, trace) }] : [];
  });
  return current ? [...earlier, { callId: ran.at(-1)?.id ?? "", plan: current }] : earlier;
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
      result: { status: status === "failed" ? "error" : "success", text, durationMs: stepDuration(step) },
    }),
  };
}
