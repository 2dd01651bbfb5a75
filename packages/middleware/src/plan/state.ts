import { type Plan, type PlanStep, RARE_SNAPSHOTS, type State } from "@keelson/engine";
import { DeltaValue, StateSchema } from "@langchain/langgraph";
import { z } from "zod/v4";

export const SUBMIT_PLAN = "submit_plan";

/** Models often number their steps, and some providers refuse a schema with two types. */
const stepId = z.coerce.string();

export const submissionSchema = z.object({
  goal: z.string().optional().describe("What the plan is to achieve"),
  steps: z
    .array(
      // Strict, because a step whose `dependsOn` was ignored would run too early.
      z.strictObject({
        id: stepId.describe("A short name of its own"),
        description: z.string().describe("What the step does"),
        tool: z.string().optional().describe("The tool to call"),
        args: z.record(z.string(), z.unknown()).optional().describe("That tool's arguments"),
        depends_on: z.array(stepId).optional().describe("The ids of the steps that must finish first"),
        max_retries: z.number().min(0).max(10).optional().describe("Further attempts after a failure"),
      }),
    )
    .describe("In any order"),
});
export type Submission = z.output<typeof submissionSchema>;

/** What has been tried for one user message. */
export interface Planning {
  requestId: string | undefined;
  /** Plans refused in a row. */
  refusals: number;
  /** A plan has run. */
  planned: boolean;
  /** A person has turned a plan down. */
  rejected?: boolean;
  /** The signatures of the plans that failed. */
  failed: string[];
  /** Why no more plans are accepted. */
  closed?: string | undefined;
}

/** A delta key is stored when it changes; any other would be stored again with every checkpoint. */
function storedOnChange<T>(): DeltaValue<T | undefined> {
  return new DeltaValue(z.custom<T>().optional(), {
    reducer: (_: T | undefined, writes: (T | undefined)[]) => writes.at(-1),
    snapshotFrequency: RARE_SNAPSHOTS,
  });
}

export const stateSchema = new StateSchema({
  plan: storedOnChange<Plan>(),
  _planning: storedOnChange<Planning>(),
  _shelved: storedOnChange<PlanStep[]>(),
});
export type PlanState = State & {
  plan?: Plan | undefined;
  _planning?: Planning | undefined;
  /** Finished steps of earlier revisions, for which `plan` has an unfinished step of the same id. */
  _shelved?: PlanStep[] | undefined;
};
