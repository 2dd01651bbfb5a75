import { AsyncResource } from "node:async_hooks";
import { isRecord } from "@keelson/common";
import type { Write } from "@keelson/engine";
import { GraphInterrupt, isGraphInterrupt, task } from "@langchain/langgraph";
import pLimit from "p-limit";
import type { Execution } from "./action.ts";
import { sortSteps } from "./graph.ts";
import type { Settings } from "./options.ts";
import { isCompleted, isFailed, isPending, storePlan } from "./revision.ts";
import { costOf, type StepRecord, StepRun } from "./run-step.ts";
import type { Plan, PlanState, PlanStep } from "./state.ts";

const inSequence = (records: readonly StepRecord[]): StepRecord[] =>
  records.toSorted((a, b) => a.sequence - b.sequence);

function didRun({ step }: StepRecord): boolean {
  return !step.reused && (isCompleted(step) || isFailed(step));
}

/**
 * Runs a plan's pending steps, each as soon as its own dependencies finish.
 *
 * Every step is a LangGraph task, and all are started at once in a fixed order: that gives each the same
 * identity after a resume, when the finished ones return their stored records and do not run.
 */
export async function runSteps(accepted: Plan, execution: Execution): Promise<StepRecord[]> {
  const { settings, steps, draft, runtime } = execution;
  const oneByOne = settings.replan === "every-step";
  const slots = pLimit(settings.concurrency);
  const finished: StepRecord[] = [];
  const outcomes = new Map<string, Promise<StepRecord>>();
  let halted = false;
  const take = (record: StepRecord): StepRecord => {
    finished.push(record);
    steps.set(record.step.id, record.step);
    halted ||= Boolean(record.fatal) || (oneByOne && didRun(record));
    return record;
  };

  const attempt = async (step: PlanStep): Promise<StepRecord> => {
    const run = new StepRun(step, execution);
    const blocker = step.depends_on.map((id) => steps.get(id) as PlanStep).find((each) => !isCompleted(each));
    if (blocker && !isPending(blocker)) run.skip(blocker);
    else if (!blocker && !halted) await run.run();
    return take(run.record);
  };

  let openGate = (): void => {};
  const gate = new Promise<void>((resolve) => {
    openGate = resolve;
  });
  const order = sortSteps(accepted.steps).order.filter(isPending);
  // Each of these resolves to the record of a step that finished before a resume, or to nothing once its body starts.
  const replays = order.map((step, position) => {
    const after = oneByOne ? [order[position - 1]?.id ?? ""] : step.depends_on;
    return new Promise<StepRecord | undefined>((reveal, reject) => {
      const body = async (): Promise<StepRecord> => {
        reveal(undefined);
        await gate;
        const upstream = await Promise.allSettled(after.map((id) => outcomes.get(id)));
        // A step that it waits for has paused. It pauses too, with no question, so that it stores no result and runs later.
        if (upstream.some(({ status }) => status === "rejected")) throw new GraphInterrupt([]);
        return slots(AsyncResource.bind(() => attempt(step)));
      };
      const outcome = Promise.resolve(task("plan_step", body)());
      outcomes.set(step.id, outcome);
      outcome.then(reveal, reject);
    });
  });

  // No step runs until it can see the writes of all those that finished before the resume.
  const replayed = inSequence((await Promise.all(replays)).filter((record) => record !== undefined));
  for (const record of replayed) draft.apply(take(record).update);
  execution.sequence = replayed.at(-1)?.sequence ?? 0;
  execution.committed += costOf(replayed);
  runtime.emit({ type: "plan", plan: execution.plan() });
  openGate();

  const errors = (await Promise.allSettled(outcomes.values())).flatMap((each) =>
    each.status === "rejected" ? [each.reason] : [],
  );
  if (errors.length === 0) return inSequence(finished);
  // The pauses are thrown as one. Otherwise LangGraph shows only the first, and gives its answer to them all.
  throw (
    errors.find((error) => !isGraphInterrupt(error)) ?? new GraphInterrupt(errors.flatMap((error) => error.interrupts))
  );
}

/** The state of a plan that a pause or a crash left unfinished, from what its tasks stored. */
export function recoverPlan(state: PlanState, taskResults: readonly unknown[], settings: Settings): Write[] {
  const results = taskResults.filter(isRecord);
  const accepted = results.find((each) => each.acceptedPlan)?.acceptedPlan as Plan | undefined;
  if (!accepted) return [];
  const records = inSequence(results.filter((each) => each.step && each.trace) as unknown as StepRecord[]);
  const known = new Map(records.map(({ step }) => [step.id, step]));
  const steps = accepted.steps.map((step) => known.get(step.id) ?? step);
  const plan: Plan = { ...accepted, spent: accepted.spent + costOf(records), steps };
  return [...records.flatMap(({ update }) => update), ...storePlan(plan, state, settings)];
}
