import { type ToolCall, toolError, type Write } from "@keelson/engine";
import type { ToolMessage } from "@langchain/core/messages";
import { askTogether, type Review, requirePause, reviewCalls } from "../human-in-the-loop/index.ts";
import type { Settings } from "./options.ts";
import { closed, refusal } from "./prompts.ts";
import { finish, planningOf, toPlan } from "./revision.ts";
import {
  type Caller,
  type Plan,
  type Planning,
  type Site,
  SUBMIT_PLAN,
  type Submission,
  submissionSchema,
} from "./state.ts";
import { findProblems } from "./validate.ts";

export interface Accepted {
  acceptedPlan: Plan;
  /** What a person changed. */
  note?: string;
}

/** The result of a `submit_plan` call, and what it writes. */
export interface Answer {
  message: ToolMessage;
  writes: Write[];
}

type Decision = Accepted | Answer;

/** After this many plans in a row are refused, no more are taken for the request. */
export const MAX_REFUSALS = 5;

function refuse(plan: Plan, text: string, { state, toolCall, runtime }: Caller): Answer {
  const before = planningOf(state);
  const planning: Planning = { ...before, refusals: before.refusals + 1 };
  if (planning.refusals < MAX_REFUSALS)
    return { message: toolError(toolCall, text, "invalid"), writes: [["_planning", planning]] };
  const reason = `${MAX_REFUSALS} plans in a row were not accepted.`;
  const failed = finish(
    state.plan?.status === "revising" ? state.plan : { ...plan, callId: toolCall.id, steps: [] },
    reason,
  );
  runtime.emit({ type: "plan", plan: failed });
  const writes = Object.entries({ _planning: { ...planning, closed: reason }, plan: failed });
  return { message: toolError(toolCall, `${text}\n${closed(reason)}`, "invalid"), writes };
}

async function check(submission: Submission, settings: Settings, caller: Caller, note = ""): Promise<Decision> {
  const plan = toPlan(submission, caller.state, settings);
  const problems = await findProblems(plan, settings, caller);
  return problems.length > 0
    ? refuse(plan, note + refusal(problems), caller)
    : { acceptedPlan: { ...plan, callId: caller.toolCall.id }, note };
}

function review({ id, name, args }: ToolCall, { steps }: Plan, agent: string): Review {
  const lines = steps.map(
    (step) => `${step.id}. ${step.description} (${step.reused ? "done" : (step.tool ?? "subagent")})`,
  );
  return {
    request: { id, agent, name, args, description: `Approval is needed to run this plan:\n${lines.join("\n")}` },
    config: { actionName: name, allowedDecisions: ["approve", "edit", "reject"] },
  };
}

/** What is wrong with a plan that a person has edited, in words for them. */
export async function editProblem(
  { name, args }: ToolCall,
  settings: Settings,
  site: Site,
): Promise<string | undefined> {
  const submission = name === SUBMIT_PLAN ? submissionSchema.safeParse(args).data : undefined;
  const problems = submission ? await findProblems(toPlan(submission, site.state, settings), settings, site) : [];
  return problems.length > 0 ? `The edited plan cannot run.\n${problems.join("\n")}` : undefined;
}

/** Decides whether a submission runs: by the checks and, if the options ask for one, by a person. */
export async function admit(submission: Submission, settings: Settings, caller: Caller): Promise<Decision> {
  const { state, toolCall, runtime } = caller;
  const planning = planningOf(state);
  if (planning.closed) return { message: toolError(toolCall, closed(planning.closed), "refused"), writes: [] };
  const checked = await check(submission, settings, caller);
  if ("message" in checked || !settings.requireApproval) return checked;

  requirePause("A plan", runtime);
  const reviewOf = async (call: ToolCall): Promise<Review | undefined> =>
    call === toolCall ? review(call, checked.acceptedPlan, runtime.agent.name) : undefined;
  const { answers, changed } = await reviewCalls([toolCall], caller, reviewOf, askTogether);
  if (answers[0]) return { message: answers[0], writes: [["_planning", { ...planning, rejected: true }]] };
  if (!changed[0]) return checked;
  const note = `The user changed the plan to ${JSON.stringify(changed[0].args)}. Their version stands.\n\n`;
  return check(submissionSchema.parse(changed[0].args), settings, caller, note);
}
