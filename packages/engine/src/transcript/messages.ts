import { randomInt, randomUUID } from "node:crypto";
import { callsOf } from "@keelson/providers";
import { type AIMessage, type BaseMessage, HumanMessage, type ToolMessage } from "@langchain/core/messages";
import type { ToolCall } from "../contract/middleware.ts";

export { callFields, callsOf, fieldsOf, textOf, withFields } from "@keelson/providers";

/** Set on a message that a tool wrote beside its result, to the id of that call. */
export const FOLLOWS_CALL = "follows_call";

export function isResult(message: BaseMessage | undefined): message is ToolMessage {
  return message?.type === "tool";
}

/** What a reply or a chunk shows of the model's thinking. */
export function reasoningOf({ content, additional_kwargs }: BaseMessage): string {
  const blocks = typeof content === "string" ? [] : content.map((block) => block.reasoning ?? block.thinking ?? "");
  return String(additional_kwargs.reasoning_content ?? blocks.join(""));
}

/** Nine letters and digits: the one form of id that every provider accepts. */
export function newCallId(): string {
  return Array.from({ length: 9 }, () => randomInt(36).toString(36)).join("");
}

/** True for a reply of the model. An assistant message that a tool wrote beside its result does not count. */
function isTurn(message: BaseMessage): boolean {
  return message.type === "ai" && (callsOf(message).length > 0 || !(FOLLOWS_CALL in message.additional_kwargs));
}

/** The model's latest turn, the results that answer it, and those of its calls that have none yet. */
export function lastTurn(messages: readonly BaseMessage[]): {
  reply?: AIMessage;
  open: ToolCall[];
  results: ToolMessage[];
} {
  const index = messages.findLastIndex(isTurn);
  if (index < 0) return { open: [], results: [] };
  const reply = messages[index] as AIMessage;
  const asked = new Set(callsOf(reply).map(({ id }) => id));
  const results = messages
    .slice(index + 1)
    .filter(isResult)
    .filter((result) => asked.has(result.tool_call_id));
  const answered = new Set(results.map((result) => result.tool_call_id));
  return { reply, results, open: callsOf(reply).filter(({ id }) => !answered.has(id)) };
}

/**
 * Makes a note to the model that does not count as the user's words. It takes the user's role, since strict servers
 * allow one system message.
 */
export function reminder(content: string, source = "reminder"): HumanMessage {
  return new HumanMessage({ id: randomUUID(), content, additional_kwargs: { lc_source: source } });
}

/** True for what a person sent, as opposed to a reminder or a summary. */
export function isFromUser(message: BaseMessage): boolean {
  const source = message.additional_kwargs.lc_source;
  return message.type === "human" && (source === undefined || source === "steer");
}
