// Fits one request to the window: first by clearing old results, then by a summary.

import { messageOf } from "@keelson/common";
import { KeelsonError, type ModelRequest, modelName, type Update } from "@keelson/engine";
import { isOverflow } from "@keelson/providers";
import type { AIMessage } from "@langchain/core/messages";
import { isGraphBubbleUp } from "@langchain/langgraph";
import { noticeOnce } from "../shared/index.ts";
import { contextWindowOf, provenWindowOf } from "../window/index.ts";
import { nextBatch } from "./clearing.ts";
import { type Compaction, compact } from "./compact.ts";
import type { Settings } from "./options.ts";
import { SEARCH_TOOL } from "./prompts.ts";
import { searchConversation } from "./search-tool.ts";
import { type ContextSize, reaches } from "./size.ts";
import { notesInPlace } from "./summarize.ts";
import { type Edits, measure, noteResizing, storedEdits, viewOf, viewStart } from "./view.ts";

export type Handler = (request: ModelRequest) => Promise<AIMessage>;

const KEEP_LEAST: ContextSize[] = [{ type: "messages", value: 0 }];
const MAX_OVERFLOWS = 5;
/** Past this share of the window, the notes would have no room after the conversation. */
const FULLEST_IN_PLACE = 0.95;

// An outer wrapper that retries the turn must not pay for its summary again.
const madeThisTurn = new WeakMap<object, Compaction>();

function warnOfTruncation({ runtime, model }: ModelRequest): void {
  const message = `${modelName(model)} reports far fewer input tokens than it was sent, so its server may be dropping messages. Set contextWindow to the server's real window.`;
  noticeOnce(runtime, "INPUT_TRUNCATED", message);
}

function overflowError({ model }: ModelRequest, overflow: unknown, summaryFailure: unknown): KeelsonError {
  const why = summaryFailure
    ? `no summary could be written: ${messageOf(summaryFailure)}\nThe thread is intact. Continue it once that is mended.`
    : "summarizing did not help. The thread is intact. Use a larger model, fewer tools or a shorter prompt.";
  const text = `The request does not fit the window of ${modelName(model)}, and ${why}`;
  return new KeelsonError("CONTEXT_OVERFLOW", text, { cause: summaryFailure ?? overflow });
}

/** One model call's way from the stored messages to a request that fits. */
export class Fitting {
  readonly #settings: Settings;
  readonly #request: ModelRequest;
  readonly #stored: Edits;
  /** A request that offers no tools gets none from us, and a tool of the user's keeps its name. */
  readonly #searchable: boolean;
  #edits: Compaction;
  #window: number;
  #summaryFailure: unknown;

  static async of(settings: Settings, request: ModelRequest): Promise<Fitting> {
    return new Fitting(settings, request, await provenWindowOf(request.state, request.runtime, request.model));
  }

  private constructor(settings: Settings, request: ModelRequest, window: number) {
    const { state, messages, tools, runtime } = request;
    const { summary, clearing } = storedEdits(state, messages);
    this.#settings = settings;
    this.#request = request;
    this.#window = window;
    this.#stored = { summary, clearing: settings.clearing && clearing };
    this.#edits = madeThisTurn.get(state) ?? this.#stored;
    this.#searchable = settings.search && tools.length > 0 && !runtime.agent.tools.has(SEARCH_TOOL);
  }

  /** The writes that keep this call's edits for the next. */
  get update(): Update | undefined {
    if (this.#edits === this.#stored) return undefined;
    const { summary, clearing, files } = this.#edits;
    return {
      ...(summary !== this.#stored.summary && { _summary: summary }),
      ...(clearing !== this.#stored.clearing && { _clearing: clearing }),
      ...(files && { files }),
    };
  }

  /** Asks the model, and after an overflow asks again with a smaller view. */
  async ask(handler: Handler): Promise<AIMessage> {
    for (let overflows = 0; ; overflows++) {
      const fitted = await this.#fit(handler, overflows);
      try {
        let sent: ModelRequest | undefined;
        const onSend = (final: ModelRequest): void => {
          sent = final;
          fitted.onSend?.(final);
        };
        const reply = await handler({ ...fitted, messages: fitted.messages.slice(), onSend });
        if (sent) noteResizing(reply, fitted, sent);
        if (overflows > 0) await this.#rememberWindow();
        return reply;
      } catch (cause) {
        if (!isOverflow(cause)) throw cause;
        if (overflows === MAX_OVERFLOWS) throw overflowError(this.#request, cause, this.#summaryFailure);
        this.#window = Math.min(this.#window, Math.floor(this.#look().tokens * 0.9));
      }
    }
  }

  /** Summarizes all that can be, as `agent.compact()` asks. */
  async compactAll(): Promise<void> {
    await this.#compact(this.#request, KEEP_LEAST);
  }

  /** The request under the edits so far, and its size. The search is offered once there is something to find. */
  #look(): { request: ModelRequest; tokens: number } {
    const { messages, tools } = this.#request;
    const offersSearch = this.#searchable && (this.#edits.summary || this.#edits.clearing);
    const view = viewOf(messages, this.#edits);
    const withTools = offersSearch ? { ...this.#request, tools: [...tools, searchConversation] } : this.#request;
    const { tokens, truncated } = measure(withTools, view, this.#edits);
    if (truncated) warnOfTruncation(this.#request);
    return { request: { ...withTools, messages: view }, tokens };
  }

  async #fit(handler: Handler, overflows: number): Promise<ModelRequest> {
    // What the provider has cached is the view as it was before this turn's batch.
    const cached = this.#look();
    const { request, tokens } = (await this.#clear(cached.tokens)) ? this.#look() : cached;
    const size = { messages: request.messages.length, tokens };
    if (overflows === 0 && !this.#settings.triggers.some((each) => reaches(each, size, this.#window))) return request;

    const inPlace = this.#settings.inPlace && overflows === 0 && cached.tokens < this.#window * FULLEST_IN_PLACE;
    try {
      const ask = inPlace ? () => notesInPlace(cached.request, handler) : undefined;
      await this.#compact(request, overflows > 1 ? KEEP_LEAST : undefined, ask);
      this.#summaryFailure = undefined;
    } catch (error) {
      if (isGraphBubbleUp(error) || request.runtime.signal.aborted) throw error;
      this.#summaryFailure = error;
      const message = `A summary failed, and will be tried again. ${messageOf(error)}`;
      request.runtime.emit({ type: "notice", code: "SUMMARY_FAILED", message });
    }
    return this.#look().request;
  }

  async #compact(
    { tools }: ModelRequest,
    keep: readonly ContextSize[] | undefined,
    notesInPlace?: () => Promise<string | undefined>,
  ): Promise<void> {
    const request = { ...this.#request, tools };
    const order = { request, window: this.#window, searchable: this.#searchable, keep, notesInPlace };
    const made = await compact(this.#settings, order, this.#edits);
    if (made) this.#keep(made);
  }

  /** Clears a batch of results, and returns true, if one is due. */
  async #clear(viewTokens: number): Promise<boolean> {
    const settings = this.#settings.clearing;
    const { messages, state, runtime } = this.#request;
    const { summary, clearing } = this.#edits;
    const from = Math.max(viewStart(messages, summary), clearing?.cut ?? 0);
    // The results are part of the view, so most turns need not count them.
    const most = { messages: messages.length - from, tokens: viewTokens };
    if (!settings || this.#window < settings.smallestWindow || !reaches(settings.trigger, most, this.#window))
      return false;
    const cut = nextBatch(settings, this.#request, from, this.#window);
    if (cut === undefined) return false;
    const anchors = (await runtime.anchors(state)).filter((anchor) => !summary?.text.includes(anchor));
    const batch = {
      cut,
      lastId: messages[cut - 1]?.id,
      madeAt: messages.length,
      excludeTools: settings.excludeTools,
      searchable: this.#searchable,
      anchors: anchors.join("\n\n"),
    };
    this.#keep({ ...this.#edits, clearing: batch });
    return true;
  }

  #keep(edits: Compaction): void {
    this.#edits = edits;
    madeThisTurn.set(this.#request.state, edits);
  }

  /** Stores the window that an overflow has shown, so that the thread does not meet it again. */
  async #rememberWindow(): Promise<void> {
    const { runtime, model } = this.#request;
    const { summary } = this.#edits;
    if (!summary || summary === this.#stored.summary) return;
    const learned = { model: modelName(model), declared: await contextWindowOf(runtime, model), window: this.#window };
    this.#keep({ ...this.#edits, summary: { ...summary, learned } });
  }
}
