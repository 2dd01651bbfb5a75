import { KeelsonError } from "@keelson/common";
import { AIMessage, type BaseMessage } from "@langchain/core/messages";
import { checkJump } from "../contract/create-middleware.ts";
import { callingHook } from "../contract/hook-errors.ts";
import type { Hook, JumpTarget, Middleware, Phase, ToolCall } from "../contract/middleware.ts";
import type { State, Write } from "../contract/state.ts";
import { applyWrites, entriesOf, messagesIn, toWrites } from "../state/writes.ts";
import { argumentProblem } from "../tools/arguments.ts";
import { callFields, callsOf, fieldsOf, lastTurn } from "../transcript/messages.ts";
import { markAdded } from "./added-messages.ts";
import type { NodeContext } from "./node-context.ts";
import { type HookNode, type NodeResult, positionIn } from "./route.ts";

/** Takes `jumpTo` out of an update. The last one counts. */
export function splitJump(update: unknown, author: string): { jumpTo?: JumpTarget | undefined; rest: Write[] } {
  const entries = entriesOf(update);
  const jumpTo = (entries.findLast(([key]) => key === "jumpTo")?.[1] ?? undefined) as JumpTarget | undefined;
  if (jumpTo) checkJump(author, jumpTo);
  return { jumpTo, rest: entries.filter(([key]) => key !== "jumpTo") };
}

export function jumpsOf(hook: Hook | undefined): readonly JumpTarget[] {
  return (typeof hook === "object" && hook.canJumpTo) || [];
}

interface HookResult {
  writes: Write[];
  jumpTo?: JumpTarget | undefined;
  /** Calls that a `beforeTools` hook changed. */
  changed: ToolCall[];
}

function isListOfCalls(value: unknown): boolean {
  return Array.isArray(value) && value.every((each) => typeof each?.id === "string" && "args" in each);
}

/** Calls one node-style hook, inside the `wrapHook` hooks, and checks what it returns. */
export async function callHook(
  node: NodeContext,
  middleware: Middleware,
  phase: Phase,
  state: State,
  toolCalls?: ToolCall[],
): Promise<HookResult> {
  const author = `${middleware.name}.${phase}`;
  const hook = middleware[phase] as Hook;
  const runtime = toolCalls ? { ...node.runtime, toolCalls } : node.runtime;
  const call = async (): Promise<Write[]> => {
    const body = (typeof hook === "object" ? hook.hook : hook).bind(middleware, state, runtime);
    const returned: unknown = await callingHook(author, body, runtime.signal);
    // A list that a hook returns is not read as pairs: `messages.map(…)` as an arrow's body is no update.
    return Array.isArray(returned) ? [] : entriesOf(returned);
  };
  const wrapped = node.agent.middleware.reduceRight((inner, each) => {
    const wrap = each.wrapHook?.bind(each, state, runtime, inner);
    return wrap ? () => callingHook(`${each.name}.wrapHook`, wrap, runtime.signal) : inner;
  }, call);
  const { jumpTo, rest } = splitJump(await wrapped(), author);
  if (jumpTo && !jumpsOf(hook).includes(jumpTo)) {
    const text = `${author} jumped to "${jumpTo}". Declare it as { hook, canJumpTo: ["${jumpTo}"] }.`;
    throw new KeelsonError("INVALID_JUMP", text);
  }
  // A state key may have this name too, as a count of calls would.
  const isChange = ([key, value]: Write): boolean =>
    toolCalls !== undefined && key === "toolCalls" && (!node.agent.fields.has(key) || isListOfCalls(value));
  const changed = rest.filter(isChange).flatMap(([, calls]) => (calls ?? []) as ToolCall[]);
  const update = rest.filter((write) => !isChange(write));
  const writes = markAdded(await toWrites(node.agent.fields, update, author, state), state.messages);
  return { writes, jumpTo, changed };
}

/** The open calls whose arguments fit their tools. The tools node gives the others an error result. */
async function validCalls({ agent, state }: NodeContext): Promise<ToolCall[]> {
  const { open } = lastTurn(state.messages);
  const problems = await Promise.all(open.map(({ name, args }) => argumentProblem(agent.tools.get(name), args)));
  return open.filter((_, position) => !problems[position]);
}

function withChangedCalls(messages: readonly BaseMessage[], changed: readonly ToolCall[]): Write {
  const reply = lastTurn(messages).reply as AIMessage;
  const calls = callsOf(reply).map((call) => changed.find(({ id }) => id === call.id) ?? call);
  return ["messages", [new AIMessage({ ...fieldsOf(reply), ...callFields(reply, calls) })]];
}

/** The first node of a run clears what the last run counted. */
function resetWrites({ _turns, stopReason, usage }: State): Write[] {
  if (!_turns && !stopReason && usage.modelCalls === 0) return [];
  return [["_turns", 0], ["_usageAtStart", usage], ...(stopReason ? [["stopReason", undefined] as Write] : [])];
}

export async function runHook(node: NodeContext, { middleware, phase }: HookNode, first: boolean): Promise<NodeResult> {
  const { agent, state } = node;
  const toolCalls = phase === "beforeTools" ? await validCalls(node) : undefined;
  if (toolCalls?.length === 0) return { writes: [], at: positionIn(state.messages) };

  const { writes, jumpTo, changed } = await callHook(node, middleware, phase, state, toolCalls);
  if (changed.length > 0) writes.unshift(withChangedCalls(state.messages, changed));
  if (first) writes.unshift(...resetWrites(state));
  const { messages } = messagesIn(writes).length > 0 ? applyWrites(agent.fields, state, writes) : state;
  // A stopped run takes no more turns, so a hook that sent it back for one would go round for ever.
  const stopped =
    phase === "afterAgent" && state.stopReason && !writes.some(([key, to]) => key === "stopReason" && !to);
  return { writes, at: positionIn(messages, stopped ? undefined : jumpTo) };
}
