import { AsyncResource } from "node:async_hooks";
import { isRecord, type Plan, type PlanStep, type Write } from "@keelson/engine";
import { GraphInterrupt, isGraphInterrupt, task } from "@langchain/langgraph";
import pLimit from "p-limit";
import { sortSteps } from "./graph.ts";
import { type Execution, runStep, type StepRecord } from "./run-step.ts";

/** A record with its place in the order in which steps finished, which is the order in which their writes apply. */
type Stored = StepRecord & { sequence: number };

function didRun({ step }: StepRecord): boolean {
  return !step.reused && (step.status === "completed" || step.status === "failed");
}

export function costOf(records: readonly StepRecord[]): number {
  return records.reduce((sum, { step }) => sum + (step.reused ? 0 : (step.cost ?? 0)), 0);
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
  const finished: Stored[] = [];
  const outcomes = new Map<string, Promise<Stored>>();
  let halted = false;
  const take = (record: Stored): Stored => {
    finished.push(record);
    steps.set(record.step.id, record.step);
    halted ||= Boolean(record.fatal) || (oneByOne && didRun(record));
    return record;
  };

  const attempt = async (step: PlanStep): Promise<StepRecord> => {
    const blocker = step.depends_on.map((id) => steps.get(id)).find((each) => each?.status !== "completed");
    if (blocker && blocker.status !== "pending") {
      const skipped: PlanStep = {
        ...step,
        status: "skipped",
        error: `It depends on "${blocker.id}", which did not complete.`,
      };
      runtime.emit({ type: "plan_step", step: skipped });
      return { step: skipped, update: [], trace: [{ at: Date.now(), step: step.id, status: "skipped" }] };
    }
    return halted || blocker ? { step, update: [], trace: [] } : runStep(step, execution);
  };

  let openGate = (): void => {};
  const gate = new Promise<void>((resolve) => {
    openGate = resolve;
  });
  // The first task stores the plan itself, for `recover`.
  await task("plan", () => ({ acceptedPlan: accepted }))();
  const order = sortSteps(accepted.steps).order.filter(({ status }) => status === "pending");
  const replays = order.map((step, position) => {
    const after = oneByOne ? [order[position - 1]?.id ?? ""] : step.depends_on;
    return new Promise<Stored | undefined>((reveal, reject) => {
      const body = async (): Promise<Stored> => {
        reveal(undefined);
        await gate;
        const upstream = await Promise.allSettled(after.map((id) => outcomes.get(id)));
        // Behind a paused step. A pause of its own, with nothing to ask, leaves no record.
        if (upstream.some(({ status }) => status === "rejected")) throw new GraphInterrupt([]);
        return slots(AsyncResource.bind(async () => take({ ...(await attempt(step)), sequence: finished.length })));
      };
      const outcome = Promise.resolve(task("plan_step", body)());
      outcomes.set(step.id, outcome);
      outcome.then(reveal, reject);
    });
  });

  // No step runs until it can see the writes of all those that finished before the resume.
  const replayed = (await Promise.all(replays)).filter((record) => record !== undefined);
  for (const record of replayed.sort((a, b) => a.sequence - b.sequence)) draft.apply(take(record).update);
  execution.committed += costOf(replayed);
  runtime.emit({ type: "plan", plan: execution.plan() });
  openGate();

  const errors = (await Promise.allSettled(outcomes.values())).flatMap((each) =>
    each.status === "rejected" ? [each.reason] : [],
  );
  if (errors.length === 0) return finished;
  // One interrupt that holds them all: otherwise only the first would show, and its answer would serve for every one.
  throw (
    errors.find((error) => !isGraphInterrupt(error)) ?? new GraphInterrupt(errors.flatMap((error) => error.interrupts))
  );
}

/** The state of a plan that a pause or a crash left unfinished, from what its tasks stored. */
export function recoverPlan(taskResults: readonly unknown[]): Write[] {
  const results = taskResults.filter(isRecord);
  const accepted = results.find((each) => each.acceptedPlan)?.acceptedPlan as Plan | undefined;
  if (!accepted) return [];
  const records = (results.filter((each) => each.step && each.trace) as unknown as Stored[]).sort(
    (a, b) => a.sequence - b.sequence,
  );
  const known = new Map(records.map(({ step }) => [step.id, step]));
  const plan: Plan = {
    ...accepted,
    spent: accepted.spent + costOf(records),
    steps: accepted.steps.map((step) => known.get(step.id) ?? step),
  };
  return [...records.flatMap(({ update }) => update), ["plan", plan]];
}
