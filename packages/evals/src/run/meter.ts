import { addCounts, messageOf, parseJson } from "@keelson/common";
import { type Tokens, usageOf } from "@keelson/engine";
import { costOf, type Prices } from "@keelson/middleware/budget";
import { isOverflow, UNREADABLE_CALL } from "@keelson/providers";
import { BaseCallbackHandler } from "@langchain/core/callbacks/base";
import { type AIMessage, type BaseMessage, ToolMessage } from "@langchain/core/messages";
import type { ChatGeneration, LLMResult } from "@langchain/core/outputs";
import type { Call, Spending } from "../contract/definition.ts";

type ModelStart = Parameters<NonNullable<BaseCallbackHandler["handleChatModelStart"]>>;
type ToolStart = Parameters<NonNullable<BaseCallbackHandler["handleToolStart"]>>;

/** The run's money. */
export interface Purse {
  prices: Prices | undefined;
  /** True if there is money for another request. If there is none, this stops the whole run. */
  allows(): boolean;
  /** `cost` is undefined where it cannot be known. */
  pay(cost: number | undefined, model: string): void;
}

/** A request that was too long, a call that was written badly and a cancelled request are the agent's own doing. */
function blamesProvider(error: unknown): boolean {
  const isCancelled = error instanceof Error && /^(Model)?AbortError$/.test(error.name);
  return !isCancelled && !isOverflow(error) && !UNREADABLE_CALL.test(messageOf(error));
}

/** Watches one trial through LangChain's callbacks, which every agent has and which reach subagents and summaries. */
export class Meter extends BaseCallbackHandler {
  readonly name = "keelson_eval";
  override awaitHandlers = true;
  readonly calls: Call[] = [];
  readonly #purse: Purse;
  readonly #mayAsk: () => boolean;
  readonly #underWay = new Map<string, { model: string; task: string }>();
  readonly #unread = new Map<string, Call>();
  /**
   * By graph task, so that a retry or a fallback that succeeds clears the failure before it.
   * Each is read late, once the agent has hidden its key in it.
   */
  readonly #failures = new Map<string, unknown>();
  #tokens: Tokens = { inputTokens: 0, cachedTokens: 0, outputTokens: 0 };
  #replies = 0;
  #cost: number | undefined;

  constructor(purse: Purse, mayAsk: () => boolean = () => true) {
    super();
    this.#purse = purse;
    this.#mayAsk = mayAsk;
    this.#cost = purse.prices && 0;
  }

  get spending(): Omit<Spending, "timeMs"> {
    const { inputTokens, cachedTokens, outputTokens } = this.#tokens;
    return { modelCalls: this.#replies, inputTokens, cachedTokens, outputTokens, cost: this.#cost };
  }

  /** Those that were answered or are under way. A failed attempt does not count against the agent. */
  get requests(): number {
    return this.#replies + this.#underWay.size;
  }

  /** A failure of a provider that nothing made good. */
  get providerFailure(): string | undefined {
    return [...this.#failures.values()].map(messageOf)[0];
  }

  /** Call it when time runs out. A provider that has not answered one request is at fault, and not the agent. */
  noteTimeout(repliesBefore: number): void {
    if (this.#replies > repliesBefore) return;
    for (const { model, task } of this.#underWay.values()) this.#failures.set(task, `${model} did not answer in time.`);
  }

  /** LangChain would print an error that is thrown here, so a request that may not go is stopped through its signal. */
  override handleChatModelStart(...[, prompts, runId, , , , metadata = {}]: ModelStart): void {
    if (!this.#purse.allows() || !this.#mayAsk()) return;
    const model = String(metadata.ls_model_name ?? "the model");
    this.#underWay.set(runId, { model, task: String(metadata.langgraph_checkpoint_ns) });
    for (const message of prompts.flat()) this.#noteResult(message);
  }

  #noteResult(message: BaseMessage): void {
    if (!ToolMessage.isInstance(message)) return;
    const call = this.#unread.get(message.tool_call_id);
    if (call) call.result = message.text;
    this.#unread.delete(message.tool_call_id);
  }

  override handleLLMEnd({ generations }: LLMResult, runId: string): void {
    const request = this.#underWay.get(runId);
    if (!request) return;
    this.#underWay.delete(runId);
    this.#failures.delete(request.task);
    this.#replies++;
    const reply = (generations[0]?.[0] as ChatGeneration | undefined)?.message as AIMessage | undefined;
    const { byAgent } = reply ? usageOf(reply, "agent", request.model) : {};
    const { prices } = this.#purse;
    const cost = prices && byAgent && costOf({ byAgent }, prices);
    this.#tokens = addCounts(this.#tokens, byAgent?.agent?.[request.model] ?? {});
    this.#cost = cost === undefined || this.#cost === undefined ? undefined : this.#cost + cost;
    this.#purse.pay(cost, request.model);
  }

  override handleLLMError(error: unknown, runId: string): void {
    const request = this.#underWay.get(runId);
    this.#underWay.delete(runId);
    if (request && blamesProvider(error)) this.#failures.set(request.task, error);
  }

  override handleToolStart(...[tool, input, , , , , name, callId]: ToolStart): void {
    const call = { name: name ?? tool.name ?? "", args: parseJson(input) ?? input };
    this.calls.push(call);
    if (callId) this.#unread.set(callId, call);
  }

  /** Forgets the requests under way, whose errors from now on come from the stop and not from the provider. */
  stop(): void {
    this.#underWay.clear();
  }
}
