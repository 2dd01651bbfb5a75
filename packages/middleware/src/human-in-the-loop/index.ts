import {
  type AnyMiddleware,
  argumentProblem,
  checkOptions,
  createMiddleware,
  isRecord,
  KeelsonError,
  type Middleware,
  type Runtime,
  type State,
  suggest,
  type ToolCall,
  type ToolRequest,
  toolError,
  withFields,
} from "@keelson/engine";
import { checkToolNames } from "../shared/index.ts";
import { DECISION_TYPES, type DecisionType } from "./decisions.ts";
import { askOne, askTogether, type Review, reviewCalls } from "./review.ts";

export type { ActionRequest, ApprovalRequest, Decision, PendingApproval } from "./decisions.ts";
export { approvalsIn, decisionCheckMiddleware, SUBAGENT_LOOKUP } from "./decisions.ts";

export interface ApprovalRule {
  /** Default: all four. */
  allowedDecisions?: readonly DecisionType[];
  description?: string | ((toolCall: ToolCall, state: State, runtime: Runtime) => string | Promise<string>);
  /** A JSON Schema that edited arguments must fit. */
  argsSchema?: Record<string, unknown>;
  /** Asks only when this returns true. */
  when?: (request: ToolRequest) => boolean | Promise<boolean>;
}

/** By tool name: `true` to ask before every call, or a rule. */
export type InterruptOn = Readonly<Record<string, boolean | ApprovalRule>>;

export interface HumanInTheLoopOptions {
  interruptOn: InterruptOn;
  /** Opens the description of a request whose rule gives none. */
  descriptionPrefix?: string;
  /** `"per_call"` makes an interrupt for each call, answered by one bare decision. Default: one for each turn. */
  interruptMode?: "batched" | "per_call";
}

const NAME = "HumanInTheLoopMiddleware";
const madeFrom = new WeakMap<AnyMiddleware, HumanInTheLoopOptions>();

function invalid(text: string): KeelsonError {
  return new KeelsonError("INVALID_OPTION", text);
}

function checkRules(interruptOn: InterruptOn): void {
  if (!isRecord(interruptOn)) throw invalid("interruptOn takes rules by tool name, as in { write_file: true }.");
  for (const [name, rule] of Object.entries(interruptOn)) {
    if (typeof rule === "boolean") continue;
    if (!isRecord(rule)) throw invalid(`interruptOn.${name} must be true, false or a rule.`);
    checkOptions(`interruptOn.${name}`, rule, ["allowedDecisions", "description", "argsSchema", "when"]);
    const { allowedDecisions = DECISION_TYPES } = rule as ApprovalRule;
    if (!Array.isArray(allowedDecisions) || allowedDecisions.length === 0) {
      throw invalid(`interruptOn.${name}.allowedDecisions must list some of: ${DECISION_TYPES.join(", ")}.`);
    }
    const wrong = allowedDecisions.find((type) => !DECISION_TYPES.includes(type));
    if (wrong !== undefined) {
      throw invalid(`interruptOn.${name} cannot allow "${wrong}". ${suggest(wrong, DECISION_TYPES)}`);
    }
  }
}

function create(options: HumanInTheLoopOptions, added: InterruptOn = {}): Middleware {
  const { interruptOn = {}, descriptionPrefix = "Approval is needed to run", interruptMode } = options;
  checkRules(interruptOn);
  checkRules(added);
  if (![undefined, "batched", "per_call"].includes(interruptMode)) {
    throw invalid('interruptMode must be "batched" or "per_call".');
  }

  const reviewOf = async (toolCall: ToolCall, state: State, runtime: Runtime): Promise<Review | undefined> => {
    const { id, name, args } = toolCall;
    const forThisRun = (runtime.context as { interruptOn?: InterruptOn }).interruptOn;
    for (const rules of [forThisRun ?? interruptOn, added]) {
      const given = Object.hasOwn(rules, name) && rules[name];
      if (!given) continue;
      const {
        allowedDecisions = DECISION_TYPES,
        argsSchema,
        when,
        description: describe,
      } = given === true ? ({} as ApprovalRule) : given;
      if (when && !(await when({ toolCall, tool: runtime.agent.tools.get(name), state, runtime }))) continue;
      if (!runtime.configurable.__pregel_checkpointer) {
        const text = `${name} needs approval, and a run can wait only on a stored thread. Create the agent with a checkpointer.`;
        runtime.abort(new KeelsonError("MISSING_CHECKPOINTER", text));
      }
      const written = typeof describe === "function" ? await describe(toolCall, state, runtime) : describe;
      const description = written ?? `${descriptionPrefix} ${name} with ${JSON.stringify(args)}`;
      return {
        request: { id, agent: runtime.agent.name, name, args, description },
        config: { actionName: name, allowedDecisions, ...(argsSchema && { argsSchema }) },
      };
    }
    return undefined;
  };

  const eachTurn: Middleware["beforeTools"] = async (state, runtime) => {
    const { answers, changed } = await reviewCalls(
      runtime.toolCalls,
      runtime,
      (call) => reviewOf(call, state, runtime),
      askTogether,
    );
    return answers.length + changed.length > 0 ? { messages: answers, toolCalls: changed } : undefined;
  };

  const eachCall: Middleware["wrapToolCall"] = async (request, handler) => {
    const { toolCall, state, runtime } = request;
    const { answers, changed } = await reviewCalls(
      [toolCall],
      runtime,
      (call) => reviewOf(call, state, runtime),
      askOne,
    );
    const [call] = changed;
    if (answers[0] || !call) return answers[0] ?? handler(request);
    const problem = await argumentProblem(runtime.agent.tools.get(call.name), call.args);
    const result = problem ? toolError(call, problem, "invalid") : await handler({ ...request, toolCall: call });
    const [note, { content }] = [`${call.note}\n\n`, result];
    return withFields(result, {
      content: typeof content === "string" ? note + content : [{ type: "text", text: note }, ...content],
    });
  };

  const middleware = createMiddleware({
    name: NAME,
    inherit: true,
    validate: (agent) => checkToolNames(agent, "interruptOn", Object.keys({ ...interruptOn, ...added })),
    ...(interruptMode === "per_call" ? { wrapToolCall: eachCall } : { beforeTools: eachTurn }),
  });
  madeFrom.set(middleware, options);
  return middleware;
}

/** Pauses the run before chosen tools, for a person to approve, edit, reject or answer each call. */
export function humanInTheLoopMiddleware(options: HumanInTheLoopOptions): Middleware {
  checkOptions("humanInTheLoopMiddleware", options, ["interruptOn", "descriptionPrefix", "interruptMode"]);
  return create(options);
}

export function isApprovalMiddleware(middleware: AnyMiddleware): boolean {
  return madeFrom.has(middleware);
}

/** A subagent's approvals: its parent's rules and its own, so that it can add a gate but never lift one. */
export function addApprovalRules(
  parent: AnyMiddleware | undefined,
  own: readonly (AnyMiddleware | InterruptOn)[],
): Middleware {
  const rules = own.map((each) => madeFrom.get(each as AnyMiddleware)?.interruptOn ?? each);
  const options = [parent, ...own].map((each) => madeFrom.get(each as AnyMiddleware)).find(Boolean);
  return create(options ?? { interruptOn: {} }, Object.assign({}, ...rules));
}
