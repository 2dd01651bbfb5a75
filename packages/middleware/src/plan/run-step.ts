import { backOff } from "@keelson/common";
import {
  describeError,
  failureOf,
  isIdempotent,
  type Runtime,
  type ToolCall,
  type ToolOutcome,
  type Usage,
  type Write,
} from "@keelson/engine";
import { isGraphBubbleUp } from "@langchain/langgraph";
import { textOf } from "../shared/index.ts";
import { conflictOf } from "../workspace/index.ts";
import { type Action, actionOf, type Execution } from "./action.ts";
import { referencesIn } from "./references.ts";
import { type TraceLine, traceLine } from "./reports.ts";
import { toResult } from "./results.ts";
import { digest } from "./signature.ts";
import type { PlanStep } from "./state.ts";

/** All that a step did. It is stored as its task's result, and is all that a resumed plan knows of it. */
export interface StepRecord {
  step: PlanStep;
  update: Write[];
  /** Its place in the order in which the steps' writes were made, and must be committed. */
  sequence: number;
  trace: TraceLine[];
  /** Why the whole plan must fail. */
  fatal?: string;
}

const MAX_RETRY_DELAY_MS = 30_000;

/** A retried subagent starts afresh, so it is retried only if every tool that it called is known to be idempotent. */
function mayRetry({ message, update }: ToolOutcome, { agent }: Runtime): boolean {
  if (failureOf(message) !== "error") return false;
  if (message.name !== "task") return true;
  // Only a Keelson subagent reports its usage. That write has `modelCalls`, and the count of the `task` call has not.
  const report = update
    .flatMap(([key, value]) => (key === "usage" ? (value as Partial<Usage>) : []))
    .find(({ modelCalls }) => modelCalls !== undefined);
  // The calls of the subagent's own subagents may be missing from the report.
  const isRepeatable = (name: string): boolean => name !== "task" && isIdempotent(agent.tools.get(name));
  return report !== undefined && Object.keys(report.toolCalls ?? {}).every(isRepeatable);
}

/** One step on its way from pending to its end, with the record of it. */
export class StepRun {
  readonly record: StepRecord;
  readonly #execution: Execution;
  #reserved = 0;

  constructor(step: PlanStep, execution: Execution) {
    this.record = { step, update: [], sequence: 0, trace: [] };
    this.#execution = execution;
  }

  /** Runs a step whose dependencies are done. It throws only for a pause or an abort. */
  async run(): Promise<void> {
    const execution = this.#execution;
    try {
      const action = await actionOf(this.record.step, execution);
      if (!this.#reuse(action) && (await this.#reserve()) && (await this.#call(action))) await this.#judge();
    } catch (error) {
      if (isGraphBubbleUp(error) || execution.runtime.signal.aborted) throw error;
      this.#fail(describeError(error));
    } finally {
      execution.committed += costOf([this.record]) - this.#reserved;
    }
  }

  skip(blocker: PlanStep): void {
    this.#announce({ status: "skipped", error: `It depends on "${blocker.id}", which did not complete.` });
  }

  #set(fields: Partial<PlanStep>): PlanStep {
    this.record.step = { ...this.record.step, ...fields };
    return this.record.step;
  }

  #announce(fields: Partial<PlanStep>): void {
    const step = this.#set(fields);
    this.record.trace.push(traceLine(step, Date.now()));
    this.#execution.steps.set(step.id, step);
    this.#execution.runtime.emit({ type: "plan_step", step });
  }

  #fail(error: string): false {
    const { startedAt = Date.now() } = this.record.step;
    this.#announce({ status: "failed", error, startedAt, finishedAt: Date.now() });
    return false;
  }

  /** True if an earlier revision has made this call, as it was submitted or as a person edited it. */
  #reuse(action: Action): boolean {
    const { kept, steps } = this.#execution;
    const { id, tool, description, depends_on } = this.record.step;
    const inputs = new Set([...depends_on, ...referencesIn(description)]);
    const key = digest(tool ? action : [description, [...inputs].map((each) => steps.get(each)?.result)]);
    const earlier = kept.get(id);
    const same = earlier && [earlier.key, digest({ name: earlier.tool, args: earlier.args })].includes(key);
    if (same) this.#announce({ ...earlier, description, depends_on, reused: true });
    else this.#set({ key, ...(tool && { args: action.args }) });
    return Boolean(same);
  }

  /** Sets the step's price aside, so that steps in parallel cannot spend the same money. */
  async #reserve(): Promise<boolean> {
    const execution = this.#execution;
    const { budget } = execution.settings;
    if (!budget) return true;
    const { step } = this.record;
    const price = Number((await budget.cost(step, execution.runtime.context)) ?? 0);
    if (!(execution.committed + price <= budget.limit)) {
      this.record.fatal = `Step "${step.id}" costs ${price}, and ${budget.limit - execution.committed} of the budget of ${budget.limit} is left.`;
      return this.#fail(this.record.fatal);
    }
    this.#reserved = price;
    execution.committed += price;
    return true;
  }

  /** Makes the call, with its retries. True if it gave a result. */
  async #call(action: Action): Promise<boolean> {
    const { callId, settings, runtime, draft } = this.#execution;
    const { maxStepTurns: maxTurns, timeoutMs, retryDelayMs } = settings;
    const { id, tool, max_retries = settings.maxRetries } = this.record.step;
    const startedAt = Date.now();
    let call: Omit<ToolCall, "id"> = action;
    for (let attempt = 1; ; attempt++) {
      this.#announce({ status: "running", attempts: attempt, startedAt });
      // The id is derived, so that the journal knows this attempt after a crash.
      const next = { ...call, id: `${callId}-${id}-${attempt}`, step: { id, attempt, maxTurns } };
      const outcome = await runtime.callTool(next, draft, { timeoutMs, reviewed: attempt > 1 });
      const { message, update } = outcome;
      this.record.sequence = ++this.#execution.sequence;
      this.record.update.push(...update);
      call = outcome.call;
      this.#set({ note: call.note, ...(tool && { tool: call.name, args: call.args }) });

      const text = textOf(message).replace(call.note ? `${call.note}\n\n` : "", "");
      const conflict = conflictOf(draft.state, next.id);
      if (conflict) return this.#fail(conflict);
      if (message.status !== "error") {
        const { savedAt, answered } = message.response_metadata as Pick<PlanStep, "savedAt" | "answered">;
        const data = message.artifact?.stepData;
        this.#set({
          result: toResult(text),
          error: undefined,
          savedAt,
          ...(data && { data }),
          ...(answered && { answered }),
        });
        return true;
      }
      const error = text.replace(/^Error: /, "");
      if (failureOf(message) === "unknown" && settings.budget) this.#set({ cost: this.#reserved });
      if (attempt > max_retries || !mayRetry(outcome, runtime)) return this.#fail(error);
      this.#set({ error });
      await backOff({ initialDelayMs: retryDelayMs, maxDelayMs: MAX_RETRY_DELAY_MS }, attempt, runtime.signal);
    }
  }

  /** Puts the result to the user's trigger, and charges for it. */
  async #judge(): Promise<void> {
    const { settings, runtime, plan } = this.#execution;
    const { budget } = settings;
    const done = this.#set({ status: "completed", finishedAt: Date.now() });
    // The call has been made, so its price stands if the trigger or the budget throws.
    if (budget) this.#set({ cost: this.#reserved });
    const verdict = await settings.trigger?.(done, plan());
    if (verdict === "fail" || verdict === "replan") {
      if (verdict === "fail") this.record.fatal = `The result of step "${done.id}" ends the plan.`;
      this.record.step = done;
      this.#fail("The result counts as a failure.");
    } else {
      if (verdict && typeof verdict === "string" && verdict !== "continue") {
        const message = `A plan's trigger gave "${verdict}", which counts as "continue". Give that, "replan" or "fail".`;
        runtime.emit({ type: "notice", code: "INVALID_OPTION", message });
      }
      const cost = budget && Number((await budget.cost(done, runtime.context)) ?? 0);
      this.#announce(budget && !Number.isNaN(cost) ? { cost } : {});
    }
  }
}

export function costOf(records: readonly StepRecord[]): number {
  return records.reduce((sum, { step }) => sum + (step.reused ? 0 : (step.cost ?? 0)), 0);
}
