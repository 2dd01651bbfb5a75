import { type BaseMessage, ToolMessage } from "@langchain/core/messages";
import { messageTokens } from "../window/index.ts";

/** An amount of context: a count of messages or tokens, or a fraction of the window. */
export interface ContextSize {
  type: "messages" | "tokens" | "fraction";
  value: number;
}

export function reaches(
  { type, value }: ContextSize,
  size: { messages: number; tokens: number },
  window: number,
): boolean {
  return type === "messages" ? size.messages >= value : size.tokens >= (type === "tokens" ? value : value * window);
}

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
    if (ToolMessage.isInstance(message)) continue;
    const size = { messages: messages.length - index - 1, tokens: tokens - 1 };
    if (cut < messages.length && keep.some((most) => reaches(most, size, window))) break;
    cut = index;
  }
  return cut;
}
