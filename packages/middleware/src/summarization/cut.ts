import { isFromUser } from "@keelson/engine";
import type { BaseMessage } from "@langchain/core/messages";
import { messageTokens } from "../window/index.ts";
import { type ContextSize, reaches } from "./size.ts";

/** What stays may take this share of the free window. The summary needs the rest. */
const KEPT_SHARE = 0.6;
/** What the user has just said comes before a full summary. */
const UNREAD_WORDS_SHARE = 0.85;

/** Where the newest turn starts. Steering belongs to the turn that it arrives in, and ends none. */
function newestTurn(messages: readonly BaseMessage[], lastReply: number): number {
  const unread = messages.slice(lastReply + 1);
  const steering = unread.findIndex(({ additional_kwargs }) => additional_kwargs.lc_source === "steer");
  if (steering < 0) return messages.length;
  return unread.some(({ type }) => type === "tool") ? lastReply : lastReply + 1;
}

/**
 * The index of the first message to keep, at or after `from`. A turn and its results stay or go together.
 * The newest turn, which the model has not read, stays even beyond `keep`, as far as the `free` tokens allow.
 */
export function findCut(
  messages: readonly BaseMessage[],
  from: number,
  keep: readonly ContextSize[],
  window: number,
  free: number,
): number {
  const lastReply = messages.findLastIndex(({ type }) => type === "ai");
  const newest = newestTurn(messages, lastReply);
  let cut = messages.length;
  let tokens = 0;
  for (let index = messages.length - 1; index >= from; index--) {
    const message = messages[index] as BaseMessage;
    const isNewest = cut === messages.length || index >= newest;
    const isUnreadWords = isNewest && index > lastReply && isFromUser(message);
    tokens += messageTokens(message);
    if (tokens > free * (isUnreadWords ? UNREAD_WORDS_SHARE : KEPT_SHARE)) break;
    if (message.type === "tool") continue;
    const size = { messages: messages.length - index - 1, tokens: tokens - 1 };
    if (!isNewest && keep.some((most) => reaches(most, size, window))) break;
    cut = index;
  }
  // The model must see the cut-off text that it is asked to continue, which is not stored yet either.
  const continues = messages.at(-1)?.additional_kwargs.lc_source === "continue";
  return continues ? Math.min(cut, messages.length - 2) : cut;
}
