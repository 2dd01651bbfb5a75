import { callHook } from "../graph/hook-node.ts";
import type { Scope } from "../graph/scope.ts";
import type { ToolCall } from "../middleware.ts";
import type { CallToolOptions, ToolOutcome } from "../runtime.ts";
import type { State, Write } from "../state/types.ts";
import { applyWrites, createDraft, type Draft, messagesIn } from "../state/writes.ts";
import { isResult } from "../transcript/messages.ts";
import { argumentProblem, coerceArguments } from "./arguments.ts";
import { executeCall } from "./execute.ts";
import { toolError } from "./failure.ts";
import { type Claim, claimOf, overlap } from "./traits.ts";

const running = new WeakMap<Draft, Set<{ claim: Claim; done: Promise<unknown> }>>();

/** Runs the `beforeTools` hooks as plain functions, since a call made inside a node cannot enter theirs. */
async function passHooks(
  scope: Scope,
  given: ToolCall,
  state: State,
): Promise<{ call: ToolCall } & Partial<ToolOutcome>> {
  const { agent } = scope;
  const update: Write[] = [];
  let call = given;
  for (const middleware of agent.middleware) {
    if (!middleware.beforeTools || (await argumentProblem(agent.tools.get(call.name), call.args))) continue;
    const seen = applyWrites(agent.fields, state, update);
    const { writes, jumpTo, changed } = await callHook(scope, middleware, "beforeTools", seen, [call]);
    update.push(...writes.filter(([key]) => key !== "messages"));
    const message = messagesIn(writes).find((each) => isResult(each) && each.tool_call_id === call.id);
    if (isResult(message)) return { call, update, message };
    if (jumpTo && jumpTo !== "tools") {
      return { call, update, message: toolError(call, `${middleware.name} did not let this call run.`, "refused") };
    }
    call = changed.find(({ id }) => id === call.id) ?? call;
  }
  return { call, update };
}

/** `runtime.callTool`. */
export async function callFromHook(
  scope: Scope,
  given: ToolCall,
  on: State | Draft,
  { timeoutMs, reviewed }: CallToolOptions = {},
): Promise<ToolOutcome & { call: ToolCall }> {
  const { agent } = scope;
  const draft = "messages" in on ? createDraft(agent.fields, on) : on;
  const args = coerceArguments(agent.tools.get(given.name), given.args);
  const {
    call,
    message,
    update = [],
  } = reviewed ? { call: given } : await passHooks(scope, { ...given, args }, draft.state);
  draft.apply(update);
  if (message) return { call, message, update };

  const others = running.get(draft) ?? new Set();
  running.set(draft, others);
  const claim = claimOf(call, agent.tools.get(call.name));
  const earlier = [...others].filter((other) => overlap(other.claim, claim));
  const done = Promise.allSettled(earlier.map((other) => other.done)).then(async () => {
    const outcome = await executeCall(scope, call, draft.state, { timeoutMs, parentCallId: scope.callId });
    draft.apply(outcome.update);
    return { call, message: outcome.message, update: [...update, ...outcome.update] };
  });
  const entry = { claim, done };
  others.add(entry);
  return done.finally(() => others.delete(entry));
}
