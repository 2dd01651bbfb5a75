import { beginsCall, continuedBy } from "@keelson/providers";
import { type BaseCallbackHandler, callbackHandlerPrefersChatModelStreamEvents } from "@langchain/core/callbacks/base";
import { type Callbacks, ensureHandler } from "@langchain/core/callbacks/manager";
import { finalizeContentBlock } from "@langchain/core/language_models/compat";
import type { ChatModelStreamEvent } from "@langchain/core/language_models/event";
import type { AIMessage, AIMessageChunk, ContentBlock, ToolCallChunk } from "@langchain/core/messages";
import type { ChatGeneration, LLMResult } from "@langchain/core/outputs";
import { reasoningOf, textOf } from "../transcript/messages.ts";

type Kind = "text" | "reasoning";

/** The standard blocks that are sent as they stream. Any other, such as a provider's own search, is sent at the end. */
const STREAMED = ["text", "reasoning", "tool_call", "tool_call_chunk", "invalid_tool_call"];

/** Turns one reply into the content-block events of `streamEvents` v3. */
export class BlockWriter {
  #count = 0;
  #open: { kind: Kind; index: number; text: string } | undefined;
  readonly #told = { text: false, reasoning: false };
  readonly #calls: (ToolCallChunk & { block: number })[] = [];

  *#close(): Generator<object> {
    if (!this.#open) return;
    const { kind, index, text } = this.#open;
    this.#open = undefined;
    yield { event: "content-block-finish", index, content: { type: kind, [kind]: text } };
  }

  *say(kind: Kind, text: string): Generator<object> {
    if (!text) return;
    if (this.#open?.kind !== kind) {
      yield* this.#close();
      this.#open = { kind, index: this.#count++, text: "" };
      yield { event: "content-block-start", index: this.#open.index, content: { type: kind, [kind]: "" } };
    }
    this.#open.text += text;
    this.#told[kind] = true;
    yield { event: "content-block-delta", index: this.#open.index, delta: { type: `${kind}-delta`, [kind]: text } };
  }

  *call(piece: ToolCallChunk): Generator<object> {
    let call = continuedBy(piece, this.#calls);
    if (!call) {
      if (!beginsCall(piece)) return;
      yield* this.#close();
      call = { ...piece, args: "", block: this.#count++ };
      this.#calls.push(call);
      const content = { type: "tool_call_chunk", id: call.id, name: call.name, args: "" };
      yield { event: "content-block-start", index: call.block, content };
    }
    if (!piece.args) return;
    call.args += piece.args;
    yield { event: "content-block-delta", index: call.block, delta: { type: "tool-call-delta", args: piece.args } };
  }

  /** Some classes hand their callbacks the text alone, so the rest is taken from the whole reply. */
  *finish(reply: AIMessage): Generator<object> {
    if (!this.#told.reasoning) yield* this.say("reasoning", reasoningOf(reply));
    if (!this.#told.text) yield* this.say("text", textOf(reply));
    for (const { id, name, args } of this.#calls.length > 0 ? [] : (reply.tool_calls ?? [])) {
      yield* this.call({ id, name, args: JSON.stringify(args) });
    }
    yield* this.#close();
    for (const { block: index, id, name, args } of this.#calls) {
      const content = finalizeContentBlock({ type: "tool_call_chunk", id, name, args: args?.trim() || "{}" });
      yield { event: "content-block-finish", index, content };
    }
    for (const content of (reply.contentBlocks as ContentBlock[]).filter(({ type }) => !STREAMED.includes(type))) {
      const index = this.#count++;
      yield* ["content-block-start", "content-block-finish"].map((event) => ({ event, index, content }));
    }
    const { usage_metadata: usage, response_metadata: responseMetadata } = reply;
    if (usage) yield { event: "usage", usage };
    yield { event: "message-finish", ...finishOf(reply, this.#calls.length > 0), usage, responseMetadata };
  }
}

function finishOf({ response_metadata }: AIMessage, hasCalls: boolean): object {
  const { finish_reason: finishReason, normalized_finish_reason: normalizedFinishReason } = response_metadata;
  const abnormal = ["length", "content_filter"].find((each) => each === (normalizedFinishReason ?? finishReason));
  return { finishReason, normalizedFinishReason, reason: abnormal ?? (hasCalls ? "tool_use" : "stop") };
}

/** Copies the reason that a stream stopped into its reply, which LangChain does only for a reply that was not streamed. */
export function keepFinishReason({ generations }: LLMResult): AIMessage | undefined {
  const { message, generationInfo } = (generations[0]?.[0] ?? {}) as Partial<ChatGeneration>;
  const finish_reason = generationInfo?.finish_reason;
  if (message && finish_reason) message.response_metadata = { finish_reason, ...message.response_metadata };
  return message as AIMessage | undefined;
}

/** The same handler, which asks the model for chunks and is given block events that are made from them. */
function fedFromChunks(handler: BaseCallbackHandler): BaseCallbackHandler {
  const writers = new Map<string, BlockWriter>();
  async function tell(runId: string, id: string | undefined, write: (writer: BlockWriter) => object[]): Promise<void> {
    const start = writers.has(runId) ? [] : [{ event: "message-start", id }];
    const writer = writers.get(runId) ?? new BlockWriter();
    writers.set(runId, writer);
    for (const event of [...start, ...write(writer)]) {
      await handler.handleChatModelStreamEvent?.(event as ChatModelStreamEvent, runId);
    }
  }
  const overrides: Partial<BaseCallbackHandler> & Record<PropertyKey, unknown> = {
    lc_prefer_chat_model_stream_events: false,
    lc_prefer_streaming: true,
    // A queued handler could get the end of a reply before its last token.
    awaitHandlers: true,
    handleLLMNewToken(token, _, runId, _parent, _tags, fields) {
      const chunk = (fields?.chunk as { message?: AIMessageChunk } | undefined)?.message;
      return tell(runId, chunk?.id, (writer) => [
        ...writer.say("reasoning", chunk ? reasoningOf(chunk) : ""),
        ...writer.say("text", chunk ? textOf(chunk) : token),
        ...(chunk?.tool_call_chunks ?? []).flatMap((piece) => [...writer.call(piece)]),
      ]);
    },
    async handleLLMEnd(output, runId, ...rest) {
      const reply = keepFinishReason(output);
      if (reply) await tell(runId, reply.id, (writer) => [...writer.finish(reply)]);
      await handler.handleLLMEnd?.(output, runId, ...rest);
    },
  };
  return new Proxy(handler, {
    has: (target, key) => key in overrides || key in target,
    get(target, key) {
      const value = Object.hasOwn(overrides, key) ? overrides[key] : Reflect.get(target, key);
      return typeof value === "function" ? value.bind(target) : value;
    },
  });
}

/**
 * Under `streamEvents` v3 LangChain builds the reply from block events, which lose signatures, a provider's own tools
 * and the reason it stopped, and let a call overwrite text. With these callbacks the reply is built as under `stream`.
 */
export function withBlockEventsFromChunks(callbacks: Callbacks | undefined): Callbacks | undefined {
  if (!callbacks) return undefined;
  const handlers = Array.isArray(callbacks) ? callbacks.map(ensureHandler) : callbacks.handlers;
  if (!handlers.some(callbackHandlerPrefersChatModelStreamEvents)) return callbacks;
  const fed = handlers.map((each) => (callbackHandlerPrefersChatModelStreamEvents(each) ? fedFromChunks(each) : each));
  if (Array.isArray(callbacks)) return fed;
  const manager = callbacks.copy();
  manager.handlers = fed;
  manager.inheritableHandlers = fed.filter((_, n) =>
    callbacks.inheritableHandlers.some((each) => each === handlers[n]),
  );
  return manager;
}
