import { randomUUID } from "node:crypto";
import { isRecord, KeelsonError, messageOf } from "@keelson/common";
import { type BaseMessage, type BaseMessageLike, coerceMessageLikeToMessage } from "@langchain/core/messages";
import { REMOVE_ALL_MESSAGES } from "@langchain/langgraph";
import { markAsMessagesReducer } from "../langgraph/updates.ts";
import { callFields, callsOf, FOLLOWS_CALL, isResult, newCallId, withFields } from "./messages.ts";

// One set serves a list and all the lists made from it, so a write need not scan the thread.
const seenIds = new WeakMap<readonly BaseMessage[], Set<unknown>>();

const LONG_REPLAY = 20;

function remember(ids: Set<unknown>, message: BaseMessage): void {
  ids.add(message.id);
  for (const call of callsOf(message)) ids.add(call.id);
}

/** Every message id and call id in the list. It may hold more, since lists that grew from one another share it. */
export function idsIn(messages: readonly BaseMessage[]): Set<unknown> {
  let ids = seenIds.get(messages);
  if (!ids) {
    ids = new Set();
    for (const message of messages) remember(ids, message);
    seenIds.set(messages, ids);
  }
  return ids;
}

function callIdOf(message: BaseMessage): unknown {
  return isResult(message) ? message.tool_call_id : message.additional_kwargs[FOLLOWS_CALL];
}

/** A result goes at its call's position, because savers reload parallel writes in any order. */
function placeFor(list: readonly BaseMessage[], message: BaseMessage): number {
  const callId = callIdOf(message);
  const turn = callId === undefined ? -1 : list.findLastIndex((each) => callsOf(each).some(({ id }) => id === callId));
  if (turn < 0) return list.length;
  const order: unknown[] = callsOf(list[turn]).map(({ id }) => id);
  const rank = (each: BaseMessage): number => {
    const position = order.indexOf(callIdOf(each));
    return position < 0 ? Infinity : position + (isResult(each) ? 0 : order.length);
  };
  const own = rank(message);
  let place = turn + 1;
  while (place < list.length && rank(list[place] as BaseMessage) <= own) place++;
  return place;
}

/** Appends, replaces by id, and removes by id or with `REMOVE_ALL_MESSAGES`. */
export function reduceMessages(current: BaseMessage[], writes: unknown[]): BaseMessage[] {
  let list = [...current];
  // A replay adds what a run has added before. The shared set would have each of those ids, and cause a scan for each.
  let ids = idsIn(writes.length > LONG_REPLAY ? list : current);
  for (const written of writes.flat()) {
    const message = coerceMessageLikeToMessage(written as BaseMessageLike);
    if (message.id === REMOVE_ALL_MESSAGES) {
      list = [];
      ids = new Set();
    } else if (message.type === "remove") {
      list = list.filter(({ id }) => id !== message.id);
    } else {
      const existing = message.id && ids.has(message.id) ? list.findLastIndex(({ id }) => id === message.id) : -1;
      if (existing >= 0) list[existing] = message;
      else list.splice(placeFor(list, message), 0, message);
      remember(ids, message);
    }
  }
  // The copy has no spare room, which matters because LangGraph keeps each step's list until a full collection.
  list = list.slice();
  seenIds.set(list, ids);
  return list;
}

markAsMessagesReducer(reduceMessages);

/** LangChain takes any content, and one stored message that cannot be read would fail every later request. */
export function checkContent({ content }: BaseMessage): void {
  if (typeof content === "string" || (Array.isArray(content) && content.every(isRecord))) return;
  throw new KeelsonError("INVALID_STATE", "A message's content must be text or a list of content blocks.");
}

function toMessage(like: BaseMessageLike): BaseMessage {
  try {
    return coerceMessageLikeToMessage(like);
  } catch (cause) {
    const problem = messageOf(cause).split("\n")[0];
    const text = `A message must be a string, a LangChain message or { role, content }. ${problem}`;
    throw new KeelsonError("INVALID_STATE", text, { cause });
  }
}

/** Messages in any accepted form, with the ids that they and their calls need before they are stored. */
export function toMessages(value: unknown): BaseMessage[] {
  return (Array.isArray(value) ? value : [value]).map((like: BaseMessageLike) => {
    let message = toMessage(like);
    checkContent(message);
    if (callsOf(message).some(({ id }) => !id)) {
      const calls = callsOf(message).map((call) => ({ ...call, id: call.id || newCallId() }));
      message = withFields(message, callFields(message, calls));
    }
    return message.id ? message : withFields(message, { id: randomUUID() });
  });
}
