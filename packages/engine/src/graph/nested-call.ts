import type { CallToolOptions, ToolCall, ToolOutcome } from "../contract/middleware.ts";
import type { Draft, State, Write } from "../contract/state.ts";
import { applyWrites, createDraft, messagesIn } from "../state/writes.ts";
import { argumentProblem, coerceArguments } from "../tools/arguments.ts";
import { toolError } from "../tools/failure.ts";
import { type Claim, claimOf, overlap } from "../tools/traits.ts";
import { isResult } from "../transcript/messages.ts";
import { executeCall } from "./call-tool.ts";
import { callHook } from "./hook-node.ts";
import type { NodeContext } from "./node-context.ts";

/** For each draft, its calls in flight. A new call waits for those that touch the same resource. */
const running = new WeakMap<Draft, Set<{ claim: Claim; done: Promise<unknown> }>>();

/** Runs the `beforeTools` hooks as plain functions, since a call made inside a node cannot enter theirs. */
async function passBeforeTools(
  node: NodeContext,
  given: ToolCall,
  state: State,
): Promise<{ call: ToolCall } & Partial<ToolOutcome>> {
  const { agent } = node;
  const update: Write[] = [];
  let call = given;
  for (const middleware of agent.middleware) {
    if (!middleware.beforeTools || (await argumentProblem(agent.tools.get(call.name), call.args))) continue;
    const seen = applyWrites(agent.fields, state, update);
    const { writes, jumpTo, changed } = await callHook(node, middleware, "beforeTools", seen, [call]);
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

/** `runtime.callTool`: runs a call from inside a hook or a tool, with all the checks of the tools node. */
export async function runNestedCall(
  node: NodeContext,
  given: ToolCall,
  on: State | Draft,
  { timeoutMs, reviewed }: CallToolOptions = {},
): Promise<ToolOutcome & { call: ToolCall }> {
  const { agent } = node;
  const draft = "messages" in on ? createDraft(agent.fields, on) : on;
  const args = coerceArguments(agent.tools.get(given.name), given.args);
  const {
    call,
    message,
    update = [],
  } = reviewed ? { call: given } : await passBeforeTools(node, { ...given, args }, draft.state);
  draft.apply(update);
  if (message) return { call, message, update };

  const others = running.get(draft) ?? new Set();
  running.set(draft, others);
  const claim = claimOf(call, agent.tools.get(call.name));
  const earlier = [...others].filter((other) => overlap(other.claim, claim));
  const done = Promise.allSettled(earlier.map((other) => other.done)).then(async () => {
    const outcome = await executeCall(node, call, draft.state, { timeoutMs, parentCallId: node.callId });
    draft.apply(outcome.update);
    return { call, message: outcome.message, update: [...update, ...outcome.update] };
  });
  const entry = { claim, done };
  others.add(entry);
  return done.finally(() => others.delete(entry));
}
