import { type BaseMessage, ToolMessage } from "@langchain/core/messages";
import { type Plan, type PlanStep, SUBMIT_PLAN } from "./state.ts";

/** One change of a step or, without `step`, of the plan, as the stored trace keeps it. */
export interface TraceLine {
  at: number;
  step?: string;
  status: string;
  attempt?: number;
  error?: string;
  durationMs?: number;
}

const STYLES: Record<PlanStep["status"], string> = {
  pending: "stroke:#888",
  running: "stroke:#2563eb,stroke-width:3px",
  completed: "stroke:#16a34a,stroke-width:2px",
  failed: "stroke:#dc2626,stroke-width:3px",
  skipped: "stroke:#888,stroke-dasharray:4",
};

/** Whatever is not a letter or a digit becomes an entity, so that no text is read as Mermaid or HTML. */
function label(text: string): string {
  const short = [...text.replace(/\s+/g, " ")].slice(0, 80).join("");
  return short.replace(/[^\p{L}\p{N} .,_-]/gu, (character) => `#${character.codePointAt(0)};`);
}

/** A plan as a Mermaid flowchart, with each step's status. */
export function planToMermaid(plan: Pick<Plan, "steps">): string {
  const { steps } = plan;
  const nodes = new Map(steps.map(({ id }, position) => [id, `s${position}`]));
  return [
    "flowchart TD",
    ...steps.map(
      ({ id, description, status }) => `  ${nodes.get(id)}["${label(id)}: ${label(description)}"]:::${status}`,
    ),
    ...steps.flatMap(({ id, depends_on }) => depends_on.map((from) => `  ${nodes.get(from)} --> ${nodes.get(id)}`)),
    ...Object.entries(STYLES).map(([status, style]) => `  classDef ${status} ${style}`),
    "",
  ].join("\n");
}

export function traceLine(step: PlanStep, at: number): TraceLine {
  const { id, status, reused, attempts: attempt, error, startedAt = 0, finishedAt } = step;
  const line = { at, step: id, status: reused ? "reused" : status, attempt };
  return { ...line, ...(error && { error }), ...(finishedAt && { durationMs: finishedAt - startedAt }) };
}

/** The trace of one submission. After a resume, its first changes are older than `startedAt`. */
export function traceOf({ status, reason }: Plan, changes: readonly TraceLine[], startedAt: number): TraceLine[] {
  const lines = changes.toSorted((a, b) => a.at - b.at);
  const [began, at] = [Math.min(startedAt, lines[0]?.at ?? startedAt), Date.now()];
  const ending = { at, status, ...(reason && { error: reason }), durationMs: at - began };
  return [{ at: began, status: "running" }, ...lines, ending];
}

/** Every change of every plan that a thread has run, as JSON lines. Pass the thread's state. */
export function planTrace(state: { messages?: readonly BaseMessage[]; plan?: Plan | undefined }): string {
  const { messages = [], plan } = state;
  const traces = messages.flatMap((message): TraceLine[][] =>
    ToolMessage.isInstance(message) && message.name === SUBMIT_PLAN && message.artifact?.trace
      ? [message.artifact.trace]
      : [],
  );
  // A plan that is paused has no result yet, only its finished steps.
  const sofar = (plan?.status === "running" ? plan.steps : []).flatMap((step) =>
    step.finishedAt && !step.reused ? traceLine(step, step.finishedAt) : [],
  );
  const lines = [...traces, sofar].flatMap((trace, index) =>
    trace.map((line) => ({ type: line.step ? "plan_step" : "plan", revision: index + 1, ...line })),
  );
  return lines.map((line) => `${JSON.stringify(line)}\n`).join("");
}
