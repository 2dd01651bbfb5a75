import { isRecord, parseJson } from "@keelson/common";
import type { ChatModelStreamEvent } from "@langchain/core/language_models/event";
import { convertOpenAICompletionsStream } from "@langchain/core/language_models/openai_completions_stream";
import { AIMessage, AIMessageChunk, type BaseMessage } from "@langchain/core/messages";
import type { Delta, End } from "./read-reply.ts";
import { splitUnopened } from "./think-tags.ts";

type CompletionChunks = Parameters<typeof convertOpenAICompletionsStream>[0];

export function toChunk({ id, text, reasoning, calls, end }: Delta): AIMessageChunk {
  const refusal = end?.metadata.refusal;
  return new AIMessageChunk({
    id,
    content: text,
    tool_call_chunks: calls.map((call) => ({ ...call, type: "tool_call_chunk" })),
    additional_kwargs: { ...(reasoning && { reasoning_content: reasoning }), ...(refusal && { refusal }) },
    response_metadata: end?.metadata ?? {},
    usage_metadata: end?.usage,
  });
}

/** Arguments are parsed strictly, where LangChain would complete cut-off JSON into a call that looks whole. */
export async function toMessage(deltas: AsyncIterable<Delta>): Promise<AIMessage> {
  let whole = new AIMessageChunk("");
  for await (const delta of deltas) whole = whole.concat(toChunk(delta));
  const { id, content, additional_kwargs, response_metadata, usage_metadata } = whole;
  const tool_calls: AIMessage["tool_calls"] = [];
  const invalid_tool_calls: AIMessage["invalid_tool_calls"] = [];
  for (const { id, name = "", args: text } of whole.tool_call_chunks ?? []) {
    const args = parseJson(text?.trim() || "{}");
    if (isRecord(args)) tool_calls.push({ type: "tool_call", id, name, args });
    else invalid_tool_calls.push({ type: "invalid_tool_call", id, name, args: text, error: "Not a JSON object." });
  }
  const fields = { id, content, additional_kwargs, response_metadata, usage_metadata };
  return new AIMessage({ ...fields, tool_calls, invalid_tool_calls });
}

function toCompletionChunk({ id, text, reasoning, calls, end }: Delta): object {
  const tool_calls = calls.map(({ index, id, name, args }) => ({ index, id, function: { name, arguments: args } }));
  const { model_name: model, finish_reason, refusal } = end?.metadata ?? {};
  const delta = { role: "assistant", content: text, reasoning_content: reasoning || undefined, refusal, tool_calls };
  return { id, model, choices: [{ index: 0, delta, finish_reason }] };
}

/** The content-block events of `streamEvents` v3. LangChain's converter makes the blocks, and the end is our own. */
export async function* toEvents(deltas: AsyncIterable<Delta>, provider: string): AsyncGenerator<ChatModelStreamEvent> {
  let end: End | undefined;
  async function* chunks(): AsyncGenerator<object> {
    for await (const delta of deltas) {
      end = delta.end;
      yield toCompletionChunk(delta);
    }
  }
  for await (const event of convertOpenAICompletionsStream(chunks() as CompletionChunks, { provider })) {
    if (event.event !== "message-finish") yield event;
    else {
      if (end?.usage) yield { event: "usage", usage: end.usage };
      yield { ...event, usage: end?.usage, responseMetadata: end?.metadata };
    }
  }
}

/** Reasoning that lacks its opening tag can be told from the answer only when the reply is complete. */
export function withReasoningApart(message: BaseMessage): BaseMessage {
  const { content, additional_kwargs } = message;
  const hasReasoning = typeof content !== "string" && content.some(({ type }) => type === "reasoning");
  const split = hasReasoning || additional_kwargs.reasoning_content ? undefined : splitUnopened(message.text);
  if (!split) return message;
  const { id, tool_calls, invalid_tool_calls, tool_call_chunks, usage_metadata } = message as AIMessageChunk;
  const { output_version: _, ...response_metadata } = message.response_metadata as Record<string, unknown>;
  const fields = { id, tool_calls, invalid_tool_calls, tool_call_chunks, usage_metadata, response_metadata };
  const Message = AIMessageChunk.isInstance(message) ? AIMessageChunk : AIMessage;
  const apart = { ...additional_kwargs, reasoning_content: split.reasoning };
  return new Message({ ...fields, content: split.text, additional_kwargs: apart });
}
