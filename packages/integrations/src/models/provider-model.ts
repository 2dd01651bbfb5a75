import { KeelsonError } from "@keelson/engine";
import { type Dialect, estimateTokens } from "@keelson/providers";
import type { CallbackManagerForLLMRun, Callbacks } from "@langchain/core/callbacks/manager";
import type { BaseLanguageModelInput, StructuredOutputMethodOptions } from "@langchain/core/language_models/base";
import type { LangSmithParams } from "@langchain/core/language_models/chat_models";
import type { ChatModelStreamEvent } from "@langchain/core/language_models/event";
import type { ModelProfile } from "@langchain/core/language_models/profile";
import type { AIMessageChunk, BaseMessage, BaseMessageLike, MessageContent } from "@langchain/core/messages";
import { type ChatGeneration, ChatGenerationChunk, type ChatResult, type LLMResult } from "@langchain/core/outputs";
import { ChatOpenAICompletions, type ChatOpenAICompletionsCallOptions } from "@langchain/openai";
import type { Endpoint } from "./endpoint.ts";
import { failure } from "./errors.ts";
import { toChunk, toEvents, toMessage, withReasoningApart } from "./langchain-output.ts";
import { type ChatModelOptions, givenProfile } from "./options.ts";
import { completionsProtocol } from "./protocols.ts";
import { type Delta, isBlank, readReply, textIn } from "./read-reply.ts";
import type { ReplayRules } from "./replay.ts";
import { toWireMessages } from "./request-messages.ts";
import { type Retries, streamWithRetries, withRetries } from "./retry.ts";
import { ServerWindow } from "./server-window.ts";
import { post } from "./transport.ts";
import type { WireMessage } from "./wire.ts";

type CallOptions = Partial<ChatOpenAICompletionsCallOptions>;

type Params = ReturnType<ChatOpenAICompletions["invocationParams"]>;

export interface Settings {
  endpoint: Endpoint;
  dialect: Dialect;
  options: ChatModelOptions;
}

const SMALLEST_WINDOW = 4_096;

/** What is left of a whole window for the request, once the reply has its room. */
function lessReply(window: number, reply = 0): number {
  return window - Math.min(reply, Math.floor(window / 2));
}

/** A tool is forced, on a server that cannot be told which, by offering that one alone. */
function offerOnlyChosen({ tools, tool_choice: choice }: Params): Partial<Params> {
  if (typeof choice !== "object" || choice.type !== "function") return {};
  const chosen = tools?.filter((tool) => tool.type === "function" && tool.function.name === choice.function.name);
  if (chosen?.length) return { tools: chosen, tool_choice: "required" };
  throw new KeelsonError(
    "INVALID_OPTION",
    `tool_choice names "${choice.function.name}", which is not among the tools.`,
  );
}

function withFittedSchemas(params: Params, { fitSchema }: Dialect): Params {
  if (!fitSchema || !params.tools) return params;
  const tools = params.tools.map((tool) =>
    tool.type === "function" && tool.function.parameters
      ? { ...tool, function: { ...tool.function, parameters: fitSchema(tool.function.parameters) } }
      : tool,
  );
  return { ...params, tools };
}

/** A retry is a new run to callbacks, so it cannot keep the caller's run id. */
function forAttempt(options: CallOptions | undefined, isFirst: boolean): CallOptions {
  return isFirst ? { ...options } : { ...options, runId: undefined };
}

/** `ChatOpenAICompletions` builds the requests; this sends them, and reads the replies of servers that differ. */
export class ProviderModel extends ChatOpenAICompletions {
  override lc_serializable = false;
  // Private, so that no log or trace of the model can show the key.
  readonly #settings: Settings;
  readonly #window: ServerWindow;
  #warned = false;

  static override lc_name(): string {
    return "KeelsonChatModel";
  }

  constructor(settings: Settings) {
    const { endpoint, dialect, options } = settings;
    const { temperature, maxTokens, thinking, reasoningEffort } = options;
    const modelKwargs = {
      ...(thinking !== undefined && dialect.thinkingFields),
      ...(reasoningEffort && { reasoning_effort: reasoningEffort }),
      ...options.modelKwargs,
    };
    const configuration = { baseURL: endpoint.baseURL, organization: "" };
    // Without a key here, the base class would take OpenAI's from the environment.
    super({ model: endpoint.model, temperature, maxTokens, modelKwargs, configuration, apiKey: "unused" });
    this.#settings = settings;
    this.#window = new ServerWindow(endpoint);
  }

  override get profile(): ModelProfile {
    const { endpoint, dialect, options } = this.#settings;
    const known = endpoint.provider === "openai" ? super.profile : {};
    // Servers and LangChain's table give whole windows, which the reply must fit in too.
    const window = this.#window.tokens ?? known.maxInputTokens;
    const learnt = window && { maxInputTokens: lessReply(window, known.maxOutputTokens ?? options.maxTokens) };
    return { ...known, ...dialect.profile, ...learnt, ...givenProfile(options) };
  }

  /** An agent waits for this before it reads `profile`. It never fails. */
  async learnWindow(): Promise<void> {
    if (!givenProfile(this.#settings.options).maxInputTokens) await this.#window.learn();
  }

  override getLsParams(options: this["ParsedCallOptions"]): LangSmithParams {
    return { ...super.getLsParams(options), ls_provider: this.#settings.endpoint.provider };
  }

  /** An estimate. The inherited method downloads a vocabulary, and blocks for minutes when it cannot. */
  override async getNumTokens(content: MessageContent): Promise<number> {
    return estimateTokens(textIn(content));
  }

  /** Few servers other than OpenAI's take a JSON Schema as the response format. */
  override withStructuredOutput(schema: object, config?: StructuredOutputMethodOptions<boolean>): never {
    const usual = this.#settings.endpoint.provider === "openai" ? {} : { method: "functionCalling" };
    return super.withStructuredOutput(schema, { ...usual, ...config }) as never;
  }

  /** Each attempt is a run of its own, so that listeners can discard the text of one that failed. */
  override async generate(
    messages: BaseMessageLike[][],
    options?: string[] | CallOptions,
    callbacks?: Callbacks,
  ): Promise<LLMResult> {
    const given = Array.isArray(options) ? { stop: options } : options;
    const result = await withRetries(this.#retries(given), given?.signal, (isFirst) =>
      super.generate(messages, forAttempt(given, isFirst), callbacks),
    );
    for (const generation of result.generations.flat() as ChatGeneration[]) {
      generation.message = withReasoningApart(generation.message);
      generation.text = generation.message.text;
    }
    return result;
  }

  override _streamIterator(input: BaseLanguageModelInput, options?: CallOptions): AsyncGenerator<AIMessageChunk> {
    return streamWithRetries(this.#retries(options), options?.signal, (isFirst) =>
      super._streamIterator(input, forAttempt(options, isFirst)),
    );
  }

  override async _generate(messages: BaseMessage[], options: this["ParsedCallOptions"]): Promise<ChatResult> {
    const message = await toMessage(this.#ask(messages, options, false));
    return { generations: [{ message, text: message.text }] };
  }

  override async *_streamResponseChunks(
    messages: BaseMessage[],
    options: this["ParsedCallOptions"],
    runManager?: CallbackManagerForLLMRun,
  ): AsyncGenerator<ChatGenerationChunk> {
    for await (const delta of this.#ask(messages, options, true)) {
      const chunk = new ChatGenerationChunk({ message: toChunk(delta), text: delta.text });
      yield chunk;
      await runManager?.handleLLMNewToken(delta.text, undefined, undefined, undefined, undefined, { chunk });
    }
  }

  override _streamChatModelEvents(
    messages: BaseMessage[],
    options: this["ParsedCallOptions"],
  ): AsyncGenerator<ChatModelStreamEvent> {
    return toEvents(this.#ask(messages, options, true), this.#settings.endpoint.provider);
  }

  #retries(options: CallOptions | undefined): Retries {
    const { maxRetries = 6, retryDelay = 500 } = this.#settings.options;
    return { maxRetries: options?.maxRetries ?? maxRetries, retryDelay };
  }

  #replayRules(): ReplayRules {
    const { endpoint, dialect, options } = this.#settings;
    const { provider, model } = endpoint;
    const source = dialect.sharesReasoning ? provider : `${provider}:${model}`;
    return { ...dialect, provider, source, replayReasoning: options.replayReasoning ?? dialect.replayReasoning };
  }

  #params(options: this["ParsedCallOptions"], streaming: boolean): Params {
    const params = withFittedSchemas(this.invocationParams(options, { streaming }), this.#settings.dialect);
    const mayChoose = params.tools && (this.profile.toolChoice !== false || params.tool_choice === "none");
    if (!mayChoose) return { ...params, tool_choice: undefined };
    return { ...params, ...(this.#settings.dialect.ignoresNamedChoice && offerOnlyChosen(params)) };
  }

  async *#ask(history: BaseMessage[], options: this["ParsedCallOptions"], stream: boolean): AsyncGenerator<Delta> {
    const { endpoint } = this.#settings;
    const replay = this.#replayRules();
    // The name decides between the system and developer roles, and only OpenAI is sure to know the second.
    const messages = toWireMessages(history, endpoint.provider === "openai" ? this.model : "", replay);
    const body = { ...this.#params(options, stream), messages, stream };
    const events = post(endpoint, completionsProtocol, body, options.signal);
    let blank = true;
    for await (const delta of readReply(events, endpoint, replay.source)) {
      blank &&= isBlank(delta);
      // After a tool result, a model may have nothing to add.
      if (blank && delta.end?.metadata.finish_reason === "stop" && !(delta.id && history.at(-1)?.type === "tool")) {
        const empty = failure(endpoint, "MODEL_EMPTY_REPLY", "sent an empty reply", { status: 200 });
        // The reply was paid for, and the engine counts the tokens of an error that has them.
        throw Object.assign(empty, { usage_metadata: delta.end.usage });
      }
      if (delta.end?.usage) this.#checkForTruncation(messages, delta.end.usage.input_tokens);
      if (delta.end) this.#window.serverAnswered();
      yield delta;
    }
  }

  #checkForTruncation(messages: readonly WireMessage[], read: number): void {
    if (!this.#settings.dialect.truncates || this.#warned || read === 0) return;
    const sent = messages.reduce((sum, { content }) => sum + estimateTokens(textIn(content)), 0);
    if (sent <= SMALLEST_WINDOW || read > sent / 2) return;
    this.#warned = true;
    process.emitWarning(
      `${this.model} read ${read} tokens of about ${sent}, so the server seems to cut prompts short. ` +
        "Raise its window (num_ctx in Ollama), and set contextWindow to match.",
      { code: "KEELSON_PROMPT_TRUNCATED" },
    );
  }
}
