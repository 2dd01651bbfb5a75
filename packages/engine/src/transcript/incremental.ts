import { sharedStart } from "@keelson/common";
import type { BaseMessage } from "@langchain/core/messages";

type Messages = readonly BaseMessage[];

/**
 * Makes a function of a message list whose cost does not grow with the thread. Where the list has only grown since the
 * last call, `extend` is given the last value and the position of the first new message. Otherwise it starts again from
 * `empty`.
 */
export function incremental<T>(
  empty: T,
  extend: (value: T, messages: Messages, from: number) => T,
): (messages: Messages) => T {
  // By a list's first message, so that each thread has an entry of its own, which goes when the thread does.
  const lastCalls = new WeakMap<BaseMessage, { messages: Messages; value: T }>();
  return (messages) => {
    const [first] = messages;
    if (!first) return empty;
    const last = lastCalls.get(first);
    const hasOnlyGrown = last && sharedStart(messages, last.messages) === last.messages.length;
    const base = hasOnlyGrown ? last : { messages: [], value: empty };
    const value = extend(base.value, messages, base.messages.length);
    lastCalls.set(first, { messages: messages.slice(), value });
    return value;
  };
}
