import { isRecord, suggest } from "@keelson/common";
import {
  type AgentInfo,
  argumentProblem,
  KeelsonError,
  type Middleware,
  type Tool,
  type ToolCall,
} from "@keelson/engine";
import type { Interrupt } from "@langchain/langgraph";
import { SUBAGENTS } from "../shared/index.ts";

/** The ways in which a person can answer for a call. `Decision` says what each does. */
export type DecisionType = "approve" | "edit" | "reject" | "respond";
type Action = Pick<ToolCall, "name" | "args">;

/**
 * A person's answer to one action request.
 *
 * - `approve` runs the call.
 * - `edit` runs the edited call, and its result tells the model what changed. An edit into another gated tool asks
 *   again.
 * - `reject` gives the model an error result.
 * - `respond` makes the message the result, and the tool does not run.
 */
export type Decision = {
  /** The id of the call that it is meant for. If another waits in its place, the decision is refused. */
  id?: string;
  /** The `shown` of the preview that the person saw. If the file has changed since, they are asked again. */
  shown?: string | undefined;
  /** If an edit cannot run, as with a plan that lacks a step, ask again. Without it, the model is told. */
  askAgain?: boolean;
} & (
  | { type: "approve" }
  | { type: "edit"; editedAction: Action }
  | { type: "reject"; message?: string }
  | { type: "respond"; message: string }
);

/** A tool call that a person is asked about. */
export interface ActionRequest extends Action {
  /** The id of the call. */
  id: string;
  /** The name of the agent or subagent that made it. */
  agent: string;
  /** The question to show the person. */
  description: string;
  /** Why the last decision on this call could not be applied, if it is being asked about again. */
  problem?: string;
}

/** How a person may answer one action request. */
export interface ReviewConfig {
  /** The name of the tool. */
  actionName: string;
  /** The types of decision that it takes. */
  allowedDecisions: readonly DecisionType[];
  /** A JSON Schema that edited arguments must fit. */
  argsSchema?: Record<string, unknown>;
}

/** The value of an approval interrupt. Resume with `{ decisions }`, one for each request, in order. */
export interface ApprovalRequest {
  /** The calls that wait. */
  actionRequests: ActionRequest[];
  /** For each of those calls, the decisions that it allows. */
  reviewConfigs: ReviewConfig[];
}

/** One call that waits for a decision. */
export interface PendingApproval extends ActionRequest, Omit<ReviewConfig, "actionName"> {
  /** The key to answer under. Calls that share it are answered together, in this order. */
  interruptId: string;
}

export const DECISION_TYPES: readonly DecisionType[] = ["approve", "edit", "reject", "respond"];

function isPerCall(value: unknown): value is Record<string, unknown> {
  return isRecord(value) && value.type === "tool_approval";
}

/** Marks a request that only a run's context called for, and the answer to it. */
export function isFromContext(value: unknown): boolean {
  return isRecord(value) && value.fromContext === true;
}

/** The calls that an interrupt asks about; none if it is not an approval. */
export function approvalsIn({ id: interruptId = "", value }: Interrupt<unknown>): PendingApproval[] {
  if (isPerCall(value)) {
    const { type: _, tool_call_id: id, ...request } = value;
    return [{ allowedDecisions: DECISION_TYPES, ...request, id, interruptId } as PendingApproval];
  }
  if (!isRecord(value) || !Array.isArray(value.actionRequests)) return [];
  const { actionRequests, reviewConfigs = [] } = value as unknown as ApprovalRequest;
  return actionRequests.map((request, position) => {
    const { allowedDecisions = DECISION_TYPES, argsSchema } = reviewConfigs[position] ?? {};
    return { ...request, interruptId, allowedDecisions, ...(argsSchema && { argsSchema }) };
  });
}

function refuse(problem: string): never {
  throw new KeelsonError("INVALID_DECISION", `${problem} Nothing was stored, and the thread still waits.`);
}

/** The Keelson agents of a name, at any depth. The edits of a call in any other runnable are checked when they run. */
export function agentsNamed(name: string, agent: AgentInfo): AgentInfo[] {
  const below = agent
    .provided(SUBAGENTS)
    .flatMap((of) => of(agent).flatMap(({ info }) => (info ? agentsNamed(name, info) : [])));
  return agent.name === name ? [agent, ...below] : below;
}

async function editProblem(
  { name, args }: Action,
  request: PendingApproval,
  asker: AgentInfo,
): Promise<string | undefined> {
  const tool = asker.tools.get(name);
  if (!tool && name !== request.name) return `There is no tool named "${name}". ${suggest(name, asker.tools.keys())}`;
  return misfit(tool, { name, args });
}

async function misfit(tool: Tool | undefined, { name, args }: Action): Promise<string | undefined> {
  const problem = await argumentProblem(tool, args);
  return problem && `The edited arguments of ${name} are not valid. ${problem}.`;
}

async function checkEdit(action: unknown, request: PendingApproval, root: AgentInfo): Promise<Action> {
  if (!isRecord(action) || typeof action.name !== "string" || !isRecord(action.args)) {
    refuse("An edit needs editedAction: { name, args }.");
  }
  const edit = { name: action.name, args: action.args };
  const askers = agentsNamed(request.agent ?? root.name, root);
  const problems = await Promise.all(askers.map((asker) => editProblem(edit, request, asker)));
  // Agents in different places may share a name, and an edit must fit one of them.
  if (problems[0] && problems.every(Boolean)) refuse(problems[0]);
  const problem = edit.name === request.name && (await misfit({ schema: request.argsSchema } as Tool, edit));
  return problem ? refuse(problem) : edit;
}

/** Checks a decision, and binds it to its call, so that it can never be applied to another. */
async function checkDecision(given: unknown, request: PendingApproval, agent: AgentInfo): Promise<Decision> {
  if (!isRecord(given)) refuse('A decision is an object such as { type: "approve" }.');
  const { type, id = request.id, editedAction: action = given.edited_action } = given;
  const message = given.message ?? undefined;
  if (request.id !== undefined && id !== request.id) {
    refuse(`This decision names call "${id}", and the call that waits in its place is "${request.id}".`);
  }
  if (!request.allowedDecisions.includes(type as DecisionType)) {
    refuse(
      `"${type}" is not a decision that ${request.name} allows. Use one of: ${request.allowedDecisions.join(", ")}.`,
    );
  }
  if (typeof message !== "string" && (type === "respond" || message !== undefined))
    refuse(`The message of a "${type}" must be text.`);
  if (given.shown != null && typeof given.shown !== "string") refuse("`shown` must be the text that a preview gave.");
  if (type === "approve" && (action || given.args)) {
    refuse('An approval runs the call as it is. To change it, use { type: "edit", editedAction: { name, args } }.');
  }
  const editedAction = type === "edit" ? await checkEdit(action, request, agent) : undefined;
  return { ...given, ...(editedAction && { editedAction }), id: request.id } as Decision;
}

async function checkAnswer(answer: unknown, interrupt: Interrupt<unknown>, agent: AgentInfo): Promise<unknown> {
  const requests = approvalsIn(interrupt);
  const [first] = requests;
  if (!first) return answer;
  if (isPerCall(interrupt.value)) return checkDecision(answer, first, agent);
  const decisions = isRecord(answer) ? answer.decisions : undefined;
  if (!Array.isArray(decisions) || decisions.length !== requests.length) {
    refuse(`Resume with { decisions: [...] }, holding ${requests.length}: one for each action request, in order.`);
  }
  return {
    ...(isFromContext(interrupt.value) && { fromContext: true }),
    decisions: await Promise.all(
      requests.map((request, position) => checkDecision(decisions[position], request, agent)),
    ),
  };
}

/** Refuses a bad answer before it is stored. */
export const checkAnswers: Middleware["prepareInput"] = async (input, { interrupts, agent }) => {
  if (!input.resume) return undefined;
  const resume = { ...input.resume };
  for (const interrupt of interrupts) {
    const { id = "" } = interrupt;
    if (id in resume) resume[id] = await checkAnswer(resume[id], interrupt, agent);
  }
  return { ...input, resume };
};
