import { checkOptions } from "@keelson/common";
import {
  type AnyMiddleware,
  argumentProblem,
  createMiddleware,
  KeelsonError,
  type Middleware,
  type Service,
  toolError,
  withFields,
} from "@keelson/engine";
import { checkToolNames } from "../shared/index.ts";
import { combinable, optionsOf } from "../stack/index.ts";
import { type Ask, askOne, askTogether, reviewCalls } from "./review.ts";
import { checkRules, type InterruptOn, type RuleSet, reviewOf } from "./rules.ts";

/** The options of `humanInTheLoopMiddleware`. */
export interface HumanInTheLoopOptions {
  /** The tools that need approval. */
  interruptOn: InterruptOn;
  /** Opens the description of a request whose rule gives none. Default `"Approval is needed to run"`. */
  descriptionPrefix?: string;
  /** `"per_call"` makes an interrupt for each call, answered by one bare decision. Default: one for each turn. */
  interruptMode?: "batched" | "per_call";
}

interface Gate extends Pick<HumanInTheLoopOptions, "interruptMode"> {
  sets: readonly RuleSet[];
}

export const GATE: Service<Gate> = { name: "approval rules" };

function eachTurn(sets: readonly RuleSet[]): Middleware["beforeTools"] {
  return async (state, runtime) => {
    const { answers, changed } = await reviewCalls(
      runtime.toolCalls,
      { state, runtime },
      (call) => reviewOf(sets, call, state, runtime),
      askTogether,
    );
    return answers.length + changed.length > 0 ? { messages: answers, toolCalls: changed } : undefined;
  };
}

export function eachCall(sets: readonly RuleSet[], ask: Ask): NonNullable<Middleware["wrapToolCall"]> {
  return async (request, handler) => {
    const { toolCall, state, runtime } = request;
    const { answers, changed } = await reviewCalls(
      [toolCall],
      request,
      (call) => reviewOf(sets, call, state, runtime),
      ask,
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
}

function createGate(gate: Gate): Middleware {
  const { sets, interruptMode } = gate;
  for (const { interruptOn } of sets) checkRules(interruptOn);
  const middleware = createMiddleware({
    name: "HumanInTheLoopMiddleware",
    role: "approval",
    provides: [[GATE, gate]],
    validate: (agent) =>
      checkToolNames(
        agent,
        "interruptOn",
        sets.flatMap(({ interruptOn }) => Object.keys(interruptOn)),
      ),
    ...(interruptMode === "per_call" ? { wrapToolCall: eachCall(sets, askOne) } : { beforeTools: eachTurn(sets) }),
  });
  return combinable(middleware, gate, (other) => createGate({ ...gate, sets: [...sets, ...other.sets] }));
}

/** Pauses the run before chosen tools, for a person to approve, edit, reject or answer each call. */
export function humanInTheLoopMiddleware(options: HumanInTheLoopOptions): Middleware {
  checkOptions("humanInTheLoopMiddleware", options, ["interruptOn", "descriptionPrefix", "interruptMode"]);
  const { interruptOn = {}, descriptionPrefix, interruptMode } = options;
  if (![undefined, "batched", "per_call"].includes(interruptMode)) {
    throw new KeelsonError("INVALID_OPTION", 'interruptMode must be "batched" or "per_call".');
  }
  return createGate({ interruptMode, sets: [{ interruptOn, descriptionPrefix }] });
}

/** True for a middleware that `humanInTheLoopMiddleware` made, whose rules can be joined to another's. */
export function isGate(middleware: AnyMiddleware): boolean {
  return (middleware as Middleware).role === "approval" && optionsOf(middleware) !== undefined;
}

/** A subagent's approvals: its parent's rules and its own, so that it can add a rule but never lift one. */
export function joinGates(parent: Middleware | undefined, own: readonly Middleware[]): Middleware | undefined {
  if (own.length === 0) return parent;
  const [first, ...others] = [...(parent ? [parent] : []), ...own].map(optionsOf) as [Gate, ...Gate[]];
  const added = (parent ? others : [first, ...others]).flatMap(({ sets }) =>
    sets.map((set) => ({ ...set, fixed: true })),
  );
  return createGate({ ...first, sets: [...(parent ? first.sets : []), ...added] });
}
