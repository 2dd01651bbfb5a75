import { KeelsonError } from "@keelson/engine";
import type { CallbackManagerForLLMRun } from "@langchain/core/callbacks/manager";
import type { ChatModelStreamEvent } from "@langchain/core/language_models/event";
import type { BaseMessage } from "@langchain/core/messages";
import type { ChatGenerationChunk, ChatResult } from "@langchain/core/outputs";
import { ChatOpenAIResponses, type OpenAIClient } from "@langchain/openai";
import type { Endpoint } from "./endpoint.ts";
import { responsesProtocol } from "./protocols.ts";
import { ProviderModel, type Settings } from "./provider-model.ts";
import { checkSize } from "./reply-size.ts";
import { post } from "./transport.ts";

/** LangChain's class builds the requests and reads the replies. Keelson sends them, for its errors and timeouts. */
class ResponsesCodec extends ChatOpenAIResponses {
  readonly #endpoint: Endpoint;

  constructor({ endpoint, options }: Settings) {
    const { temperature, maxTokens, reasoningEffort: effort } = options;
    // The class's own `reasoning` field is dropped for a model whose name it does not know.
    const modelKwargs = { ...(effort && { reasoning: { effort } }), ...options.modelKwargs };
    super({ model: endpoint.model, temperature, maxTokens, modelKwargs, apiKey: "unused" });
    this.#endpoint = endpoint;
  }

  override async completionWithRetry(
    request: OpenAIClient.Responses.ResponseCreateParams,
    options?: OpenAIClient.RequestOptions,
  ): Promise<never> {
    const events = this.#send(request, options?.signal ?? undefined);
    if (request.stream) return events as never;
    let whole: unknown;
    for await (whole of events);
    return whole as never;
  }

  async *#send(request: object, signal: AbortSignal | undefined): AsyncGenerator<object> {
    let characters = 0;
    for await (const event of post(this.#endpoint, responsesProtocol, request, signal)) {
      characters += event.delta?.length ?? 0;
      checkSize(this.#endpoint, "characters of text, reasoning and arguments", characters);
      yield event;
    }
  }
}

/** An OpenAI model that is asked through the Responses API. Retries and settings are those of any `chatModel`. */
export class ResponsesModel extends ProviderModel {
  readonly #codec: ResponsesCodec;

  constructor(settings: Settings) {
    super(settings);
    if (settings.options.replayReasoning !== undefined)
      throw new KeelsonError("INVALID_OPTION", "The Responses API always gets reasoning back. Remove replayReasoning.");
    this.#codec = new ResponsesCodec(settings);
  }

  override async _generate(messages: BaseMessage[], options: this["ParsedCallOptions"]): Promise<ChatResult> {
    const { generations } = await this.#codec._generate(messages, options);
    for (const generation of generations) {
      // The class counts on OpenAI's SDK to join a reply's text, and to parse it where a format was asked for.
      generation.text = generation.message.text;
      if (options.response_format) generation.message.content = generation.text;
    }
    return { generations };
  }

  override _streamResponseChunks(
    messages: BaseMessage[],
    options: this["ParsedCallOptions"],
    runManager?: CallbackManagerForLLMRun,
  ): AsyncGenerator<ChatGenerationChunk> {
    return this.#codec._streamResponseChunks(messages, options, runManager);
  }

  override _streamChatModelEvents(
    messages: BaseMessage[],
    options: this["ParsedCallOptions"],
  ): AsyncGenerator<ChatModelStreamEvent> {
    return this.#codec._streamChatModelEvents(messages, options);
  }
}
