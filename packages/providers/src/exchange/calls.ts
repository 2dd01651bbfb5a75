import type { BaseMessage, ToolCall, ToolCallChunk } from "@langchain/core/messages";
import type { Fields } from "../rules/rules.ts";
import { ALL_RULES } from "./target.ts";

/** LangChain's own blocks for a call, which it makes again from `tool_calls` where it needs them. */
const CALL_BLOCKS = new Set(["tool_call", "tool_call_chunk", "invalid_tool_call"]);

/** The fields that give a reply these calls, in every form that a provider is sent. */
export function callFields(reply: BaseMessage, calls: readonly ToolCall[]): Fields {
  const { tool_calls: _, ...additional_kwargs } = reply.additional_kwargs;
  const { content } = reply;
  const fields: Fields = {
    content: typeof content === "string" ? content : content.filter(({ type }) => !CALL_BLOCKS.has(type)),
    tool_calls: calls,
    invalid_tool_calls: [],
    additional_kwargs,
  };
  for (const rules of ALL_RULES) {
    if (rules.withCalls) Object.assign(fields, rules.withCalls({ ...reply, ...fields } as BaseMessage, calls));
  }
  return fields;
}

/** The call that a streamed piece continues. Some servers give later pieces neither an id nor an index. */
export function continuedBy<Call extends ToolCallChunk>(
  piece: ToolCallChunk,
  calls: readonly Call[],
): Call | undefined {
  const { id, index } = piece;
  const sameId = id ? calls.findLast((call) => call.id === id && (!piece.name || call.index === index)) : undefined;
  if (piece.name && id) return index === undefined ? undefined : sameId;
  if (index !== undefined) return calls.findLast((call) => call.index === index && (!id || !call.id || call.id === id));
  return piece.name ? undefined : (sameId ?? calls.at(-1));
}

/** A tool that the provider runs itself streams its input as pieces that no call began. */
export function beginsCall({ id, name }: ToolCallChunk): boolean {
  return Boolean(id || name);
}

/** One piece for each call that is ours to answer, with all of its arguments. */
export function joinCalls(pieces: readonly ToolCallChunk[]): ToolCallChunk[] {
  const calls: ToolCallChunk[] = [];
  for (const piece of pieces) {
    const begun = continuedBy(piece, calls);
    if (begun) begun.args = (begun.args ?? "") + (piece.args ?? "");
    else if (beginsCall(piece)) calls.push({ ...piece });
  }
  return calls;
}
