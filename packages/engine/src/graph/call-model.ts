import { addAbortListener } from "node:events";
import { KeelsonError, messageOf, sameItems } from "@keelson/common";
import { exchangeWith, fitTools, refusesThinking, targetOf } from "@keelson/providers";
import { BaseCallbackHandler } from "@langchain/core/callbacks/base";
import type { Callbacks } from "@langchain/core/callbacks/manager";
import { BaseChatModel } from "@langchain/core/language_models/chat_models";
import {
  type AIMessage,
  type AIMessageChunk,
  type BaseMessage,
  mergeUsageMetadata,
  type UsageMetadata,
} from "@langchain/core/messages";
import { mergeConfigs, type Runnable, RunnableBinding, type RunnableConfig } from "@langchain/core/runnables";
import type { EngineEvent } from "../contract/events.ts";
import type { ModelRequest, Tool } from "../contract/middleware.ts";
import { NO_STREAM } from "../langgraph/updates.ts";
import { usageOf } from "../state/usage.ts";
import { reasoningOf, textOf } from "../transcript/messages.ts";
import { toRequestMessages } from "../transcript/repair.ts";
import { keepFinishReason, withBlockEventsFromChunks } from "./block-events.ts";
import type { NodeContext } from "./node-context.ts";
import { noteCut, type Seam, withWithheld } from "./seam.ts";
import { TransformedModel } from "./transformed-model.ts";

type BoundModel = Runnable<BaseMessage[], AIMessage>;
type Token = Parameters<NonNullable<BaseCallbackHandler["handleLLMNewToken"]>>;

/** A model's name, also if the model is bound or wrapped. */
export function modelName(model: BaseChatModel): string {
  return targetOf(model).name;
}

function bindTools(model: BaseChatModel, tools: Tool[], settings: Record<string, unknown>): BoundModel {
  if (RunnableBinding.isRunnableBinding(model)) {
    const inner = bindTools(model.bound as BaseChatModel, tools, { ...model.kwargs, ...settings });
    return inner.withConfig(model.config);
  }
  if (tools.length === 0) return model.withConfig(settings) as BoundModel;
  const target = targetOf(model);
  const needed = target.rules?.toolSettings?.(target, settings);
  if (model.bindTools) return model.bindTools(fitTools(target, tools), { ...needed, ...settings }) as BoundModel;
  throw new KeelsonError("INVALID_OPTION", `The model ${modelName(model)} cannot call tools: it has no bindTools.`);
}

// Binding converts every tool's schema, and a stack offers the same tools turn after turn.
const lastBound = new WeakMap<object, { model: BaseChatModel; tools: Tool[]; bound: BoundModel }>();

function bind(owner: object, { model, tools, toolChoice, modelSettings }: ModelRequest): BoundModel {
  if (toolChoice || modelSettings) {
    return bindTools(model, tools, {
      ...modelSettings,
      ...(toolChoice && tools.length > 0 && { tool_choice: toolChoice }),
    });
  }
  const last = lastBound.get(owner);
  if (last?.model === model && sameItems(last.tools, tools)) return last.bound;
  const bound = bindTools(model, tools, {});
  lastBound.set(owner, { model, tools: [...tools], bound });
  return bound;
}

/** Turns one turn's tokens into events. A second start, by any retry at any level, voids the text before it. */
export class TokenEvents extends BaseCallbackHandler {
  readonly name = "keelson_events";
  readonly lc_prefer_streaming = true;
  override awaitHandlers = true;
  readonly #emit: (event: EngineEvent) => void;
  #attempts = 0;
  #streamed = false;
  #failure: unknown;

  constructor(emit: (event: EngineEvent) => void) {
    super();
    this.#emit = emit;
  }

  override handleChatModelStart(): void {
    const reason = this.#failure ? messageOf(this.#failure) : "A middleware asked the model again.";
    if (this.#attempts++ > 0) this.#emit({ type: "retry", attempt: this.#attempts, reason });
    this.#streamed = false;
    this.#failure = undefined;
  }

  override handleLLMError(error: unknown): void {
    this.#failure = error;
  }

  override handleLLMNewToken(...[text, , , , , fields]: Token): void {
    const message = (fields?.chunk as { message?: AIMessageChunk } | undefined)?.message;
    this.#show(message ? reasoningOf(message) : "", message ? textOf(message) : text);
  }

  /** For a reply that was not streamed. */
  finish(reply: AIMessage): void {
    if (!this.#streamed) this.#show(reasoningOf(reply), textOf(reply));
  }

  #show(reasoning: string, text: string): void {
    this.#streamed ||= Boolean(reasoning || text);
    if (reasoning) this.#emit({ type: "reasoning", text: reasoning });
    if (text) this.#emit({ type: "text", text });
  }
}

/** Counts the tokens of attempts that give no reply. Some providers report the input before the first word. */
class UnfinishedUsage extends BaseCallbackHandler {
  readonly name = "keelson_usage";
  override awaitHandlers = true;
  readonly #spend: (usage: UsageMetadata) => void;
  #streamed: UsageMetadata | undefined;

  constructor(spend: (usage: UsageMetadata) => void) {
    super();
    this.#spend = spend;
  }

  override handleLLMNewToken(...[, , , , , fields]: Token): void {
    const more = (fields?.chunk as { message?: AIMessageChunk } | undefined)?.message?.usage_metadata;
    if (more) this.#streamed = mergeUsageMetadata(this.#streamed, more);
  }

  /** A second start means that the attempt before it has failed. */
  override handleChatModelStart(): void {
    this.giveUp();
  }

  giveUp(error?: { usage_metadata?: UsageMetadata }): void {
    const usage = error?.usage_metadata ?? this.#streamed;
    this.#streamed = undefined;
    if (usage) this.#spend(usage);
  }
}

function streamsOnlyBlocks(model: object): boolean {
  const { _streamResponseChunks: chunks, _streamChatModelEvents: blocks } = model as BaseChatModel;
  const none = BaseChatModel.prototype;
  return chunks === none._streamResponseChunks && blocks !== none._streamChatModelEvents;
}

class KeepFinishReason extends BaseCallbackHandler {
  readonly name = "keelson_finish_reason";
  override awaitHandlers = true;
  override handleLLMEnd = keepFinishReason;
}

const KEEP_FINISH_REASON = new KeepFinishReason();

/** Without any handler a model does not stream, and is spared the work of describing its request to them. */
function callbacksFor(
  config: RunnableConfig,
  events: TokenEvents | undefined,
  unfinished: UnfinishedUsage,
  hasChunks: boolean,
): Callbacks | undefined {
  if (!events && !config.callbacks) return undefined;
  const { callbacks } = mergeConfigs(config, {
    callbacks: [KEEP_FINISH_REASON, unfinished, ...(events ? [events] : [])],
  });
  return hasChunks ? withBlockEventsFromChunks(callbacks) : callbacks;
}

/** Shorter keys are placeholders such as "none", and hiding them would garble the message. */
const SHORTEST_KEY = 8;

/** A provider's refusal may quote the key that it was sent, and the error is stored with the thread. */
function withoutKey(error: unknown, model: object): unknown {
  const { apiKey } = model as { apiKey?: unknown };
  if (!(error instanceof Error) || typeof apiKey !== "string" || apiKey.length < SHORTEST_KEY) return error;
  for (const field of ["message", "stack"] as const) {
    if (error[field]?.includes(apiKey)) Reflect.set(error, field, error[field].replaceAll(apiKey, "[hidden]"));
  }
  return error;
}

/** The call at the centre of the model wrappers. */
export async function callModel(
  node: NodeContext,
  request: ModelRequest,
  events: TokenEvents | undefined,
  seam?: Seam,
): Promise<AIMessage> {
  const { agent, config } = node;
  const transforms = agent.middleware.filter((each) => each.transformOutput);
  const bound = bind(agent, request);
  const target = targetOf(request.model);
  const hasChunks = transforms.length > 0 || !streamsOnlyBlocks(target.instance);
  const unfinished = new UnfinishedUsage((usage_metadata) =>
    node.spend(usageOf({ usage_metadata }, agent.name, target.name)),
  );
  const callbacks = callbacksFor(config, request.silent ? undefined : events, unfinished, hasChunks);
  const options = { callbacks, tags: request.silent ? [NO_STREAM] : undefined, signal: request.runtime.signal };
  const transcript = toRequestMessages(request.systemMessage, request.messages);

  async function invoke(thinkingRefused: boolean): Promise<AIMessage> {
    const { messages, receive } = exchangeWith(target, transcript, request.tools, thinkingRefused);
    if (transforms.length === 0) return receive((await bound.invoke(messages, options)) as AIMessage);
    const whole = seam?.earlier && toRequestMessages(request.systemMessage, withWithheld(request.messages, seam));
    const sent = whole ? exchangeWith(target, whole, request.tools, thinkingRefused).messages : messages;
    const transformed = new TransformedModel(request.model, bound, transforms, sent, seam);
    const given = (await transformed.invoke(messages, options)) as AIMessage;
    const reply = receive(given, transformed.original as AIMessage | undefined);
    if (transformed.cut) noteCut(seam, reply, transformed.cut);
    return reply;
  }
  // What an earlier attempt of this node has cost must outlast a crash during this one.
  await node.noteSpent();
  // An aborted run ends without waiting for this call to fail.
  const link = addAbortListener(options.signal, () => unfinished.giveUp());
  const reply = await invoke(false)
    // Thinking can be refused for a change that no request shows, such as another account. That must not end the thread.
    .catch((error) => (refusesThinking(error) ? invoke(true) : Promise.reject(error)))
    .catch((error) => {
      unfinished.giveUp(error);
      throw withoutKey(error, target.instance);
    })
    .finally(() => link[Symbol.dispose]());
  node.spend({ ...usageOf(reply, agent.name, target.name), modelCalls: request.internal ? 0 : 1 });
  // The root's own turn is committed at once. A subagent's or a tool's waits for a step that may never end.
  if (node.invocation.path.length > 0 || node.callId) await node.noteSpent();
  return reply;
}
