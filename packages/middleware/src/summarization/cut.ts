import type { BaseMessage } from "@langchain/core/messages";
import { messageTokens } from "../window/index.ts";
import { type ContextSize, reaches } from "./size.ts";

/**
 * The index of the first message to keep, at or after `from`. A turn and its results stay or go together.
 * The newest turn, which the model has not read, stays even beyond `keep`, as long as it fits in `room` tokens.
 */
export function findCut(
  messages: readonly BaseMessage[],
  from: number,
  keep: readonly ContextSize[],
  window: number,
  room: number,
): number {
  let cut = messages.length;
  let tokens = 0;
  for (let index = messages.length - 1; index >= from; index--) {
    const message = messages[index] as BaseMessage;
    tokens += messageTokens(message);
    if (tokens > room) break;
    if (message.type === "tool") continue;
    const size = { messages: messages.length - index - 1, tokens: tokens - 1 };
    if (cut < messages.length && keep.some((most) => reaches(most, size, window))) break;
    cut = index;
  }
  // The model must see the cut-off text that it is asked to continue, which is not stored yet either.
  const continues = messages.at(-1)?.additional_kwargs.lc_source === "continue";
  return continues ? Math.min(cut, messages.length - 2) : cut;
}
