import type { CallbackManagerForLLMRun } from "@langchain/core/callbacks/manager";
import { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { AIMessageChunk, type BaseMessage } from "@langchain/core/messages";
import { ChatGenerationChunk, type ChatResult } from "@langchain/core/outputs";
import type { Runnable } from "@langchain/core/runnables";
import type { Middleware } from "../middleware.ts";
import { fieldsOf, textOf } from "../transcript/messages.ts";

/** A model whose callbacks see another model's output only after the `transformOutput` hooks. */
export class TransformedModel extends BaseChatModel {
  readonly #model: Runnable<BaseMessage[], BaseMessage>;
  readonly #middleware: readonly Middleware[];

  constructor(model: Runnable<BaseMessage[], BaseMessage>, middleware: readonly Middleware[]) {
    super({});
    this.#model = model;
    this.#middleware = middleware;
  }

  _llmType(): string {
    return "transformed";
  }

  async *#source(messages: BaseMessage[], signal: AbortSignal | undefined): AsyncGenerator<AIMessageChunk> {
    for await (const message of await this.#model.stream(messages, { signal, callbacks: [] })) {
      // A model that cannot stream yields one whole message.
      yield AIMessageChunk.isInstance(message) ? message : new AIMessageChunk(fieldsOf(message));
    }
  }

  override async *_streamResponseChunks(
    messages: BaseMessage[],
    options: this["ParsedCallOptions"],
    runManager?: CallbackManagerForLLMRun,
  ): AsyncGenerator<ChatGenerationChunk> {
    let chunks: AsyncIterable<AIMessageChunk> = this.#source(messages, options.signal);
    for (const middleware of this.#middleware.toReversed()) chunks = middleware.transformOutput?.(chunks) ?? chunks;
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
