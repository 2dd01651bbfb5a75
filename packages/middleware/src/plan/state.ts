import type { State, ToolContext } from "@keelson/engine";
import { StateSchema } from "@langchain/langgraph";
import { z } from "zod/v4";
import { type StepData, storedOnChange } from "../shared/index.ts";

/** One step of a plan: what the model wrote, and how it has gone. */
export interface PlanStep {
  /** The name by which other steps refer to it. */
  id: string;
  description: string;
  /** A step without a tool is run by a subagent. */
  tool?: string;
  /** The tool's arguments, in which `{{id}}` stands for the result of another step. */
  args?: Record<string, unknown>;
  /** The ids of the steps that must complete first. */
  depends_on: string[];
  /** Takes the place of `maxRetries` for this step. */
  max_retries?: number;
  status: "pending" | "running" | "completed" | "failed" | "skipped";
  /** What it gave, once it has completed. */
  result?: unknown;
  /** Why it failed or was skipped. */
  error?: string;
  /** How often it has been tried. */
  attempts: number;
  /** When it started, in milliseconds since the epoch. */
  startedAt?: number;
  /** When it ended, in milliseconds since the epoch. */
  finishedAt?: number;
  /** The result was kept from an earlier revision of the plan. */
  reused?: boolean;
  /** A reviewer gave the result, and the tool did not run. */
  answered?: boolean;
  /** What a reviewer changed before it ran. */
  note?: string;
  /** The file that holds the whole result, if it was too large to keep here. */
  savedAt?: string;
  /** What the tool gave in `artifact.stepData`, for references to this step. */
  data?: StepData;
  /** What `policy.budget` charged for it. */
  cost?: number;
  /** Identifies the call that gave the result, so that a revision can tell whether to keep it. */
  key?: string;
}

/** The `plan` key of the state: the latest plan, with each step as it stands. */
export interface Plan {
  /** The `submit_plan` call that made this revision. */
  callId?: string;
  goal: string;
  /** `revising`: the plan has stopped, and the model is to revise it or answer. */
  status: "running" | "revising" | "completed" | "failed";
  /** Why the plan failed. */
  reason?: string;
  /** The revisions that failed steps have led to. */
  replans: number;
  /** What `policy.budget` has charged, over all revisions. */
  spent: number;
  steps: PlanStep[];
}

export const planEvents = {
  plan: z.object({ plan: z.custom<Plan>() }),
  plan_step: z.object({ step: z.custom<PlanStep>() }),
};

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

export const stateSchema = new StateSchema({
  plan: storedOnChange<Plan | undefined>(),
  _planning: storedOnChange<Planning | undefined>(),
  /** Finished steps of earlier revisions, for which `plan` has an unfinished step of the same id. */
  _shelved: storedOnChange<PlanStep[] | undefined>(),
});
export type PlanState = State & Partial<typeof stateSchema.State>;
/** The context of a `submit_plan` call. */
export type Caller = ToolContext<PlanState>;
export type Site = Pick<Caller, "state" | "runtime">;
