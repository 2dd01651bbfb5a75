import type { CallbackManagerForLLMRun } from "@langchain/core/callbacks/manager";
import { BaseChatModel, type LangSmithParams } from "@langchain/core/language_models/chat_models";
import { type AIMessage, AIMessageChunk, type BaseMessage } from "@langchain/core/messages";
import { ChatGenerationChunk, type ChatResult } from "@langchain/core/outputs";
import type { Runnable } from "@langchain/core/runnables";
import { naming, notFromHook } from "../contract/hook-errors.ts";
import type { Middleware } from "../contract/middleware.ts";
import { endingOf, hasCalls } from "../transcript/ending.ts";
import { fieldsOf, textOf } from "../transcript/messages.ts";
import { afterEarlier, type CutText, type Seam, withoutText } from "./seam.ts";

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
  readonly #seam: Seam | undefined;
  /** What the model gets, which has the withheld text that the callbacks' messages lack. */
  readonly #sent: BaseMessage[];
  #brokeOff = false;
  /** The earlier parts, if the hooks were given them ahead of this one. */
  #earlier: CutText | undefined;
  /** Set once the reply has turned out to be cut off. */
  cut: CutText | undefined;
  /** The reply as the model gave it. It is for what must be true of that, such as its usage, and is never stored. */
  original: AIMessageChunk | undefined;

  constructor(
    model: BaseChatModel,
    bound: Runnable<BaseMessage[], BaseMessage>,
    middleware: readonly Middleware[],
    sent: BaseMessage[],
    seam?: Seam,
  ) {
    super({});
    this.#sent = sent;
    this.#seam = seam;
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

  async *#source(signal: AbortSignal | undefined): AsyncGenerator<AIMessageChunk> {
    const [messages, options] = [this.#sent, { signal, callbacks: [] }];
    const parts = this.#brokeOff
      ? [this.#bound.invoke(messages, options)]
      : await this.#bound.stream(messages, options).catch((error) => Promise.reject(notFromHook(error)));
    const earlier = this.#seam?.earlier;
    let whole: AIMessageChunk | undefined;
    try {
      for await (const part of parts) {
        const chunk = toChunk(part as AIMessage);
        whole = whole?.concat(chunk) ?? chunk;
        this.original = whole;
        // Only the whole of a later part tells whether the model went on, or began again.
        if (!earlier) yield chunk;
      }
    } catch (error) {
      this.#brokeOff = true;
      throw notFromHook(error);
    }
    if (!whole) return;
    const joined = earlier && afterEarlier(earlier, whole);
    this.#earlier = joined && earlier;
    if (earlier) yield joined ?? whole;
    const reply = whole as AIMessage;
    if (this.#seam?.mayContinue && !hasCalls(reply) && endingOf(reply) === "cut_off") {
      this.cut = { original: textOf(joined ?? whole), shown: 0, withheld: "" };
    }
  }

  override async *_streamResponseChunks(
    _messages: BaseMessage[],
    options: this["ParsedCallOptions"],
    runManager?: CallbackManagerForLLMRun,
  ): AsyncGenerator<ChatGenerationChunk> {
    let chunks: AsyncIterable<AIMessageChunk> = this.#source(options.signal);
    for (const middleware of this.#middleware.toReversed()) chunks = transformed(middleware, chunks);
    let length = 0;
    for await (const given of chunks) {
      let message = withoutText(given, (this.#earlier?.shown ?? 0) - length);
      length += textOf(given).length;
      if (this.cut) {
        this.cut.withheld += textOf(message);
        message = withoutText(message, Infinity);
      }
      const chunk = new ChatGenerationChunk({ message, text: textOf(message) });
      yield chunk;
      await runManager?.handleLLMNewToken(chunk.text, undefined, undefined, undefined, undefined, { chunk });
    }
    if (this.cut) this.cut.shown = length - this.cut.withheld.length;
  }

  async _generate(messages: BaseMessage[], options: this["ParsedCallOptions"]): Promise<ChatResult> {
    let whole = new ChatGenerationChunk({ message: new AIMessageChunk(""), text: "" });
    for await (const chunk of this._streamResponseChunks(messages, options)) whole = whole.concat(chunk);
    return { generations: [whole] };
  }
}
