import { AIMessage, type BaseMessage, type ContentBlock, type ToolCall } from "@langchain/core/messages";
import type { Fields } from "./rules.ts";

const NO_CALLS: readonly ToolCall[] = [];

export function fieldsOf(message: BaseMessage): Fields {
  const kept = ([key, value]: [string, unknown]): boolean =>
    value !== undefined && key !== "type" && !key.startsWith("lc_");
  return Object.fromEntries(Object.entries(message).filter(kept));
}

/** The tool calls of any message. In a thread, each has its id. */
export function callsOf(message: BaseMessage | undefined): readonly (ToolCall & { id: string })[] {
  return ((message as AIMessage | undefined)?.tool_calls ?? NO_CALLS) as (ToolCall & { id: string })[];
}

/** A message's text. `message.text` converts every block on each read, which a hot path cannot afford. */
export function textOf(message: BaseMessage): string {
  return typeof message.content === "string" ? message.content : message.text;
}

/** A copy of a message with these fields changed. Use it in place of an assignment, which would not be stored. */
export function withFields<T extends BaseMessage>(message: T, fields: Record<string, unknown>): T {
  // The message keeps this object, and V8 would give each one that a spread has made a class of its own.
  return new (message.constructor as new (fields: object) => T)(Object.assign(fieldsOf(message), fields));
}

/** A changed copy that is no chunk, since a chunk would work out its calls again from their pieces. */
export function wholeReply(reply: BaseMessage, fields: Fields): AIMessage {
  const { tool_call_chunks: _, ...whole } = fieldsOf(reply);
  return new AIMessage({ ...whole, ...fields });
}

export function metadataOf(message: BaseMessage): Fields {
  return message.response_metadata as Fields;
}

export function blocksOf({ content }: BaseMessage): ContentBlock[] {
  return typeof content === "string" ? [{ type: "text", text: content }] : content;
}

export function textIn(message: BaseMessage): string {
  return blocksOf(message)
    .map(({ type, text }) => (type === "text" ? text : ""))
    .join("");
}

/** True for content in LangChain's standard blocks, as released threads have it after `streamEvents` v3. */
export function isStandard(message: BaseMessage): boolean {
  return metadataOf(message).output_version === "v1";
}

/** A reply as every provider reads it: its text and its calls. A prompt-cache mark stays. */
export function plainReply(reply: AIMessage): AIMessage {
  if (typeof reply.content === "string") return reply;
  const { output_version: _, ...response_metadata } = metadataOf(reply);
  const text = textIn(reply);
  const cache_control = text && reply.content.find((block) => block.cache_control)?.cache_control;
  return wholeReply(reply, {
    content: cache_control ? [{ type: "text", text, cache_control }] : text,
    response_metadata,
  });
}

/**
 * Gives each of a provider's own records of a call the call that it now stands for: the one with its id, else the next
 * that has no record, as after a new id. A record whose call was removed gets none.
 */
export function matchCalls<Item>(
  records: readonly Item[],
  idOf: (record: Item) => unknown,
  calls: readonly ToolCall[],
): { callFor: Map<Item, ToolCall>; added: ToolCall[] } {
  const callFor = new Map<Item, ToolCall>();
  const claim = (call: ToolCall, fits: (record: Item) => boolean): boolean => {
    const record = records.find((each) => !callFor.has(each) && fits(each));
    if (record !== undefined) callFor.set(record, call);
    return record !== undefined;
  };
  const unmatched = calls.filter((call) => !claim(call, (record) => idOf(record) === call.id));
  return { callFor, added: unmatched.filter((call) => !claim(call, () => true)) };
}
