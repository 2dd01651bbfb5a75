import { setTimeout as sleep } from "node:timers/promises";
import {
  argumentProblem,
  type Draft,
  describeError,
  failureOf,
  isIdempotent,
  type Plan,
  type PlanStep,
  type Runtime,
  type ToolCall,
  type ToolOutcome,
  textOf,
  type Usage,
  type Write,
} from "@keelson/engine";
import { isGraphBubbleUp } from "@langchain/langgraph";
import { conflictOf } from "../subagent/index.ts";
import type { Settings } from "./options.ts";
import { stepTask } from "./prompts.ts";
import { referencesIn, resolve, toResult } from "./references.ts";
import { digest } from "./validate.ts";
import { offloadedPath, wholeResult } from "./workspace.ts";

/** One change of one step, as the stored trace keeps it. */
export interface TraceLine {
  at: number;
  step?: string;
  status: string;
  attempt?: number;
  error?: string;
  durationMs?: number;
}

/** All that a step did. It is stored as its task's result, and is all that a resumed plan knows of it. */
export interface StepRecord {
  step: PlanStep;
  update: Write[];
  trace: TraceLine[];
  /** Why the whole plan must fail. */
  fatal?: string;
}

/** What the steps of one running plan share. */
export interface Execution {
  callId: string;
  goal: string;
  settings: Settings;
  runtime: Runtime;
  draft: Draft;
  /** Completed steps of the revision before. */
  kept: ReadonlyMap<string, PlanStep>;
  /** Every step as it stands now. */
  steps: Map<string, PlanStep>;
  plan(): Plan;
  /** Money spent or reserved by steps under way. */
  committed: number;
}

type Action = Pick<ToolCall, "name" | "args">;

async function actionOf(step: PlanStep, { steps, draft, runtime, goal }: Execution): Promise<Action> {
  const results = new Map<string, unknown>();
  for (const id of referencesIn(step.tool ? step.args : step.description)) {
    results.set(id, await wholeResult(steps.get(id), draft.state, runtime));
  }
  if (step.tool === undefined) {
    const inputs = step.depends_on.map((id): [string, unknown] => [id, steps.get(id)?.result]);
    return { name: "task", args: { description: stepTask(goal, resolve(step.description, results, false), inputs) } };
  }
  const typed = resolve(step.args ?? {}, results);
  // Where the tool wants text, a result that happens to be JSON is given as the text that it was.
  const fits = results.size === 0 || !(await argumentProblem(runtime.agent.tools.get(step.tool), typed));
  return { name: step.tool, args: fits ? typed : resolve(step.args ?? {}, results, false) };
}

/** A subagent starts afresh on a retry, so it gets one only if it is known to have changed nothing. */
function mayRetry({ message, update }: ToolOutcome, { agent }: Runtime): boolean {
  if (failureOf(message) !== "error") return false;
  if (message.name !== "task") return true;
  const used = update.flatMap(([key, value]) =>
    key === "usage" ? Object.keys((value as Partial<Usage>).toolCalls ?? {}) : [],
  );
  return used.length > 0 && used.every((name) => isIdempotent(agent.tools.get(name)));
}

/** Runs a step whose dependencies are done. It throws only for a pause or an abort. */
export async function runStep(submitted: PlanStep, execution: Execution): Promise<StepRecord> {
  const { callId, settings, runtime, draft, kept, steps } = execution;
  const { budget, maxStepTurns: maxTurns, timeoutMs } = settings;
  const record: StepRecord = { step: submitted, update: [], trace: [] };
  const change = (fields: Partial<PlanStep>): StepRecord => {
    const step = { ...record.step, ...fields };
    const { id, status, attempts, error, startedAt = 0, finishedAt } = step;
    record.step = step;
    record.trace.push({
      at: Date.now(),
      step: id,
      status: step.reused ? "reused" : status,
      attempt: attempts,
      error,
      durationMs: finishedAt && finishedAt - startedAt,
    });
    steps.set(id, step);
    runtime.emit({ type: "plan_step", step });
    return record;
  };
  const fail = (error: string, result?: unknown): StepRecord =>
    change({ status: "failed", error, result, startedAt: record.step.startedAt ?? Date.now(), finishedAt: Date.now() });

  let reserved = 0;
  try {
    const action = await actionOf(submitted, execution);
    const key = digest(
      submitted.tool ? action : [submitted.description, submitted.depends_on.map((id) => steps.get(id)?.result)],
    );
    const earlier = kept.get(submitted.id);
    if (earlier?.key === key)
      return change({ ...earlier, description: submitted.description, depends_on: submitted.depends_on, reused: true });

    record.step = { ...submitted, ...(submitted.tool && { args: action.args }), key };
    const price = (await budget?.cost(record.step, runtime.context)) ?? 0;
    if (budget && !(execution.committed + price <= budget.limit)) {
      record.fatal = `Step "${submitted.id}" costs ${price}, and ${budget.limit - execution.committed} of the budget of ${budget.limit} is left.`;
      return fail(record.fatal);
    }
    reserved = price;
    execution.committed += reserved;

    let call: Omit<ToolCall, "id"> = action;
    for (let attempt = 1; ; attempt++) {
      change({ status: "running", attempts: attempt, startedAt: record.step.startedAt ?? Date.now() });
      // The id is derived, so that the journal knows this attempt after a crash.
      const next = {
        ...call,
        id: `${callId}-${submitted.id}-${attempt}`,
        step: { id: submitted.id, attempt, maxTurns },
      };
      const outcome = await runtime.callTool(next, draft, { timeoutMs, reviewed: attempt > 1 });
      call = outcome.call;
      record.update.push(...outcome.update);
      if (submitted.tool) record.step = { ...record.step, tool: call.name, args: call.args };
      const text = textOf(outcome.message).replace(call.note ? `${call.note}\n\n` : "", "");
      const conflict = call.name === "task" ? conflictOf(draft.state, next.id) : undefined;

      if (outcome.message.status !== "error" && !conflict) {
        const done: PlanStep = {
          ...record.step,
          status: "completed",
          result: toResult(text),
          error: undefined,
          finishedAt: Date.now(),
          note: call.note,
          savedAt: offloadedPath(outcome.message),
        };
        const verdict = await settings.trigger?.(done, execution.plan());
        if (verdict === "fail") record.fatal = `The result of step "${done.id}" ends the plan.`;
        if (verdict === "fail" || verdict === "replan") return fail("The result counts as a failure.", done.result);
        return change(budget ? { ...done, cost: (await budget.cost(done, runtime.context)) || 0 } : done);
      }
      const error = conflict ?? text.replace(/^Error: /, "");
      if (conflict || !mayRetry(outcome, runtime) || attempt > (submitted.max_retries ?? settings.maxRetries)) {
        if (failureOf(outcome.message) === "unknown" && budget) record.step.cost = price;
        return fail(error);
      }
      record.step = { ...record.step, error };
      await sleep(Math.min(settings.retryDelayMs * 2 ** (attempt - 1), 30_000), undefined, { signal: runtime.signal });
    }
  } catch (error) {
    if (isGraphBubbleUp(error) || runtime.signal.aborted) throw error;
    return fail(describeError(error));
  } finally {
    execution.committed += (record.step.reused ? 0 : (record.step.cost ?? 0)) - reserved;
  }
}
