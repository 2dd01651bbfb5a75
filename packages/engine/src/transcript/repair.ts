import {
  type AIMessage,
  type BaseMessage,
  HumanMessage,
  SystemMessage,
  type ToolMessage,
} from "@langchain/core/messages";
import type { ToolCall } from "../contract/middleware.ts";
import { unknownOutcome } from "../tools/failure.ts";
import { incremental } from "./incremental.ts";
import { callFields, callsOf, isResult, textOf, withFields } from "./messages.ts";

/** The calls of a reply, with those that a provider could not parse: each needs a result all the same. */
function allCalls(message: BaseMessage): readonly ToolCall[] {
  const broken = (message as AIMessage).invalid_tool_calls;
  if (!broken?.length) return callsOf(message);
  return [...callsOf(message), ...broken.map(({ id = "", name = "unknown" }) => ({ id, name, args: {} }))];
}

/** The position of the first reply that uses each call id. Some servers number the calls of every turn from zero. */
const firstUses = incremental<Map<string, number> | undefined>(undefined, (uses = new Map(), messages, from) => {
  for (let turn = from; turn < messages.length; turn++) {
    for (const { id } of allCalls(messages[turn] as BaseMessage)) if (!uses.has(id)) uses.set(id, turn);
  }
  return uses;
});

/** Whether the reply at `turn` may keep a call id. */
type MayKeep = (id: string, turn: number) => boolean;

function isSound(
  messages: readonly BaseMessage[],
  turn: number,
  calls: readonly ToolCall[],
  mayKeep: MayKeep,
): boolean {
  const inOrder = calls.every(
    ({ id }, n) => id && mayKeep(id, turn) && (messages[turn + 1 + n] as ToolMessage | undefined)?.tool_call_id === id,
  );
  const distinct = calls.length === 1 || new Set(calls.map(({ id }) => id)).size === calls.length;
  return inOrder && distinct && calls === callsOf(messages[turn]);
}

/** A reply and one result for each of its calls, taken from wherever they stand before the next reply. */
function mendTurn(
  messages: readonly BaseMessage[],
  turn: number,
  calls: readonly ToolCall[],
  mayKeep: MayKeep,
): BaseMessage[] {
  const next = messages.findIndex(({ type }, index) => index > turn && type === "ai");
  const unused = messages.slice(turn + 1, next < 0 ? undefined : next).filter(isResult);
  const renamed: ToolCall[] = [];
  const results = calls.map((call, position) => {
    const usable = call.id && mayKeep(call.id, turn) && !renamed.some(({ id }) => id === call.id);
    const unique = usable ? call : { ...call, id: `${call.id || "call"}_${turn}_${position}` };
    renamed.push(unique);
    const found = unused.findIndex((result) => result.tool_call_id === call.id);
    const [result] = found < 0 ? [] : unused.splice(found, 1);
    if (!result) return unknownOutcome(unique);
    return usable ? result : withFields(result, { tool_call_id: unique.id });
  });
  const reply = messages[turn] as BaseMessage;
  const unchanged = renamed.every((call, position) => call === callsOf(reply)[position]);
  return [unchanged ? reply : withFields(reply, callFields(reply, renamed)), ...results];
}

function pairBetween(messages: readonly BaseMessage[], from: number, to: number, mayKeep: MayKeep): BaseMessage[] {
  const paired: BaseMessage[] = [];
  for (let index = from; index < to; index++) {
    const message = messages[index] as BaseMessage;
    if (isResult(message)) continue;
    const calls = allCalls(message);
    const sound = calls.length === 0 || isSound(messages, index, calls, mayKeep);
    if (!sound) paired.push(...mendTurn(messages, index, calls, mayKeep));
    else for (let offset = 0; offset <= calls.length; offset++) paired.push(messages[index + offset] as BaseMessage);
  }
  return paired;
}

/** Gives every call exactly one result, right after it, and drops results that answer nothing. */
export function pairCalls(messages: readonly BaseMessage[], from = 0, to = messages.length): BaseMessage[] {
  return pairBetween(messages, from, to, () => true);
}

/** Content as the strictest servers take it: plain text as one string, and no half characters. */
function plainContent({ content }: BaseMessage): BaseMessage["content"] {
  if (typeof content === "string") return content.toWellFormed();
  if (content.every((block) => block.type === "text" && Object.keys(block).length === 2)) {
    return content.map((block) => String(block.text).toWellFormed()).join("\n");
  }
  if (content.every(({ text }) => typeof text !== "string" || text.isWellFormed())) return content;
  return content.map((block) =>
    typeof block.text === "string" ? { ...block, text: block.text.toWellFormed() } : block,
  );
}

function toSendable(message: BaseMessage): BaseMessage | [] {
  let content = plainContent(message);
  if (message.type === "system") return new HumanMessage({ content });
  if (content === "" && message.type === "ai" && callsOf(message).length === 0) return [];
  if (content === "" && isResult(message)) content = "(no output)";
  return content === message.content ? message : withFields(message, { content });
}

/** How many system messages a list starts with. */
function leadingSystem(messages: readonly BaseMessage[]): number {
  const first = messages.findIndex(({ type }) => type !== "system");
  return first < 0 ? messages.length : first;
}

/** The transcript up to the latest reply, which later messages cannot change, and the rest. */
const sendable = incremental(
  { settled: [] as BaseMessage[], end: 0, rest: [] as BaseMessage[] },
  (before, messages) => {
    const uses = firstUses(messages);
    const between = (from: number, to: number): BaseMessage[] =>
      pairBetween(messages, from, to, (id, turn) => uses?.get(id) === turn).flatMap(toSendable);
    const start = Math.max(before.end, leadingSystem(messages));
    const end = Math.max(
      start,
      messages.findLastIndex(({ type }) => type === "ai"),
    );
    return { settled: before.settled.concat(between(start, end)), end, rest: between(end, messages.length) };
  },
);

/** What is sent to the model: one leading system message, then a valid transcript, whatever hooks have done. */
export function toRequestMessages(system: SystemMessage, messages: readonly BaseMessage[]): BaseMessage[] {
  const leading = messages
    .slice(0, leadingSystem(messages))
    .reduce<SystemMessage>((all, each) => all.concat(`${textOf(all) ? "\n\n" : ""}${textOf(each)}`), system);
  const content = plainContent(leading);
  const head: BaseMessage[] =
    content === "" ? [] : [content === leading.content ? leading : new SystemMessage({ content })];
  const { settled, rest } = sendable(messages);
  return head.concat(settled, rest);
}
