import { messageOf } from "@keelson/common";
import { createMiddleware, type Middleware, type Runtime } from "@keelson/engine";
import { checkToolNames } from "../shared/index.ts";
import { checkAnswers, isFromContext } from "./decisions.ts";
import { eachCall, GATE } from "./gate.ts";
import { askForContext } from "./review.ts";
import { checkRules, type InterruptOn, rulesOfRun } from "./rules.ts";

/** True for approvals that take `context.interruptOn` themselves: ours, and `langchain`'s, which declares that key. */
function readsContext({ role, provides = [], contextSchema }: Middleware): boolean {
  if (role !== "approval") return false;
  const { shape = {} } = (contextSchema ?? {}) as { shape?: object };
  return "interruptOn" in shape || provides.some(([service]) => service === GATE);
}

const askForRun = eachCall([], askForContext);

/** A run's rules are not known at build, so a mistake in them is told when the first tool is called. */
function checkRulesOfRun(rules: InterruptOn, { agent, emit }: Runtime): void {
  try {
    checkRules(rules);
    checkToolNames(agent, "context.interruptOn", Object.keys(rules));
  } catch (error) {
    emit({ type: "notice", code: "INVALID_CONTEXT", message: messageOf(error) });
  }
}

/**
 * Is in every stack, since a subagent or a run's `context.interruptOn` may ask where the agent has no rules.
 * It checks each answer, and asks for the context where there is no approval middleware to do it.
 */
export const decisionCheck: Middleware = createMiddleware({
  name: "DecisionCheckMiddleware",
  role: "guard",
  prepareInput: checkAnswers,
  wrapToolCall(request, handler) {
    const { runtime, toolCall } = request;
    const rules = rulesOfRun(runtime);
    if (rules) runtime.shared(decisionCheck, () => checkRulesOfRun(rules, runtime));
    if (runtime.agent.middleware.some(readsContext)) return handler(request);
    // A rejection stands even if the run that brings it has lost the context.
    const asks = rules?.[toolCall.name] || isFromContext(runtime.nextAnswer());
    return asks ? askForRun(request, handler) : handler(request);
  },
});
