import type { CallbackManagerForLLMRun } from "@langchain/core/callbacks/manager";
import { BaseChatModel, type LangSmithParams } from "@langchain/core/language_models/chat_models";
import { type AIMessage, AIMessageChunk, type BaseMessage } from "@langchain/core/messages";
import { ChatGenerationChunk, type ChatResult } from "@langchain/core/outputs";
import type { Runnable } from "@langchain/core/runnables";
import { naming, notFromHook } from "../contract/hook-errors.ts";
import type { Middleware } from "../contract/middleware.ts";
import { fieldsOf, textOf } from "../transcript/messages.ts";

/** A model that cannot stream yields one whole message. A chunk can hold a broken call only as a piece. */
function toChunk(part: AIMessage): AIMessageChunk {
  if ("tool_call_chunks" in part) return part as AIMessageChunk;
  const { tool_calls = [], invalid_tool_calls = [] } = part;
  const written = tool_calls.map((call) => ({ ...call, args: JSON.stringify(call.args) }));
  const pieces = invalid_tool_calls.length > 0 ? [...written, ...invalid_tool_calls] : [];
  const tool_call_chunks = pieces.map(({ id, name, args }, index) => ({ id, name, args, index }));
  return new AIMessageChunk({ ...fieldsOf(part), tool_call_chunks });
}

async function* transformed(
  middleware: Middleware,
  chunks: AsyncIterable<AIMessageChunk>,
): AsyncGenerator<AIMessageChunk> {
  try {
    yield* middleware.transformOutput?.(chunks) ?? chunks;
  } catch (error) {
    throw naming(`${middleware.name}.transformOutput`, error);
  }
}

/** One call of a model, whose callbacks see its output only after the `transformOutput` hooks. */
export class TransformedModel extends BaseChatModel {
  readonly #model: BaseChatModel;
  readonly #bound: Runnable<BaseMessage[], BaseMessage>;
  readonly #middleware: readonly Middleware[];
  #brokeOff = false;
  /** The reply as the model gave it. It is for what must be true of that, such as its usage, and is never stored. */
  original: AIMessageChunk | undefined;

  constructor(model: BaseChatModel, bound: Runnable<BaseMessage[], BaseMessage>, middleware: readonly Middleware[]) {
    super({});
    this.#model = model;
    this.#bound = bound;
    this.#middleware = middleware;
  }

  _llmType(): string {
    return "transformed";
  }

  override getLsParams(options: this["ParsedCallOptions"]): LangSmithParams {
    return this.#model.getLsParams?.(options) ?? super.getLsParams(options);
  }

  /** A model cannot retry a stream that it has begun to hand out, so a broken one is asked for again, whole. */
  override async invoke(...args: Parameters<BaseChatModel["invoke"]>): ReturnType<BaseChatModel["invoke"]> {
    try {
      return await super.invoke(...args);
    } catch (error) {
      if (!this.#brokeOff || args[1]?.signal?.aborted) throw error;
      return super.invoke(...args);
    }
  }

  async *#source(messages: BaseMessage[], signal: AbortSignal | undefined): AsyncGenerator<AIMessageChunk> {
    const options = { signal, callbacks: [] };
    const parts = this.#brokeOff
      ? [this.#bound.invoke(messages, options)]
      : await this.#bound.stream(messages, options).catch((error) => Promise.reject(notFromHook(error)));
    let whole: AIMessageChunk | undefined;
    try {
      for await (const part of parts) {
        const chunk = toChunk(part as AIMessage);
        whole = whole?.concat(chunk) ?? chunk;
        this.original = whole;
        yield chunk;
      }
    } catch (error) {
      this.#brokeOff = true;
      throw notFromHook(error);
    }
  }

  override async *_streamResponseChunks(
    messages: BaseMessage[],
    options: this["ParsedCallOptions"],
    runManager?: CallbackManagerForLLMRun,
  ): AsyncGenerator<ChatGenerationChunk> {
    let chunks: AsyncIterable<AIMessageChunk> = this.#source(messages, options.signal);
    for (const middleware of this.#middleware.toReversed()) chunks = transformed(middleware, chunks);
    for await (const message of chunks) {
      const chunk = new ChatGenerationChunk({ message, text: textOf(message) });
      yield chunk;
      await runManager?.handleLLMNewToken(chunk.text, undefined, undefined, undefined, undefined, { chunk });
    }
  }

  async _generate(messages: BaseMessage[], options: this["ParsedCallOptions"]): Promise<ChatResult> {
    let whole = new ChatGenerationChunk({ message: new AIMessageChunk(""), text: "" });
    for await (const chunk of this._streamResponseChunks(messages, options)) whole = whole.concat(chunk);
    return { generations: [whole] };
  }
}
