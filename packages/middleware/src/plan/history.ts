import { isRecord, parseJson } from "@keelson/common";
import { failureOf, type ToolCall } from "@keelson/engine";
import { type BaseMessage, ToolMessage } from "@langchain/core/messages";
import { callsOf } from "../shared/index.ts";
import type { TraceLine } from "./reports.ts";
import { type Plan, type PlanStep, SUBMIT_PLAN, submissionSchema } from "./state.ts";

type Revision = Plan & { callId: string };

/** Format 1 kept only a trace in the result. The person's edit and the steps' results are in its text. */
function fromFormat1(call: ToolCall, { text, artifact }: ToolMessage): Plan {
  const trace: TraceLine[] = artifact.trace;
  const [note = "", edit] = /^The user changed the plan to (.*)\. Their version stands\.\n\n/m.exec(text) ?? [];
  const { goal = "", steps = [] } = submissionSchema.safeParse(edit ? parseJson(edit) : call.args).data ?? {};
  const observed = parseJson(text.slice(text.indexOf('{"status"', text.indexOf(note) + note.length)));
  const told = isRecord(observed) && Array.isArray(observed.steps) ? (observed.steps as PlanStep[]) : [];
  const toStep = ({ depends_on = [], ...step }: (typeof steps)[number]): PlanStep => {
    const line = trace.findLast((each) => each.step === step.id);
    const { status = "skipped", attempt = 0, error, at = 0, durationMs } = line ?? {};
    return {
      ...step,
      depends_on,
      status: (status === "reused" ? "completed" : status) as PlanStep["status"],
      reused: status === "reused",
      attempts: attempt,
      result: told.find(({ id }) => id === step.id)?.result,
      error,
      ...(durationMs !== undefined && { startedAt: at - durationMs, finishedAt: at }),
    };
  };
  const { status, error: reason } = trace.at(-1) ?? {};
  return { goal, status: status as Plan["status"], reason, replans: 0, spent: 0, steps: steps.map(toStep) };
}

/** Every plan that a thread has run, oldest first, each as it ran. */
export function planRevisions({ messages = [], plan }: { messages?: BaseMessage[]; plan?: Plan }): Revision[] {
  const calls = new Map<string, ToolCall>();
  const plans = new Map<string, Plan>();
  // For a plan of format 1, which does not name its call.
  let lastBegun = "";
  for (const message of messages) {
    for (const call of callsOf(message)) if (call.name === SUBMIT_PLAN) calls.set(call.id, call);
    const { plan: cutShort } = message.response_metadata as { plan?: Plan };
    if (message.type === "human" && cutShort) plans.set(cutShort.callId ?? lastBegun, cutShort);
    if (!ToolMessage.isInstance(message)) continue;
    const call = calls.get(message.tool_call_id);
    if (call && message.artifact?.trace) plans.set(call.id, message.artifact.plan ?? fromFormat1(call, message));
    if (call && (plans.has(call.id) || failureOf(message) === "unknown")) lastBegun = call.id;
  }
  if (plan) plans.set(plan.callId ?? (plan.status === "running" ? ([...calls.keys()].at(-1) ?? "") : lastBegun), plan);
  return [...plans].map(([callId, each]) => ({ ...each, callId }));
}
