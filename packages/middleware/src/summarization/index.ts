import { messageOf } from "@keelson/common";
import {
  checkCount,
  checkOptions,
  createMiddleware,
  KeelsonError,
  type Middleware,
  type ModelRequest,
  type ModelSource,
  modelName,
} from "@keelson/engine";
import { isOverflow } from "@keelson/providers";
import { Command, DeltaValue, isGraphBubbleUp, StateSchema } from "@langchain/langgraph";
import { z } from "zod/v4";
import { RARE_SNAPSHOTS } from "../shared/index.ts";
import { contextWindowOf, provenWindowOf } from "../window/index.ts";
import { type Compaction, type CompactSettings, compact } from "./compact.ts";
import { type ContextSize, reaches } from "./cut.ts";
import { summaryEvents } from "./events.ts";
import { SUMMARY_PROMPT } from "./prompts.ts";
import { measure, type Summary, storedSummary, viewOf } from "./view.ts";

export { conversationInView } from "./view.ts";
export type { ContextSize };
export { summaryEvents };

export interface SummarizationOptions {
  /** Writes the summaries. Default: the agent's model. */
  model?: ModelSource;
  /** When to summarize; of several, any one is enough. At 85% of the window it always does. */
  trigger?: ContextSize | readonly ContextSize[];
  /** How much recent context stays word for word. Default: 10% of the window; with a `trigger`, half of that or 20 messages. */
  keep?: ContextSize;
  /** The summary request, with `{conversation}` where the text goes. */
  summaryPrompt?: string;
  /** The most tokens of conversation in one summary request. More is split, never dropped. */
  trimTokensToSummarize?: number;
  /** Default `/conversation_history`. */
  historyPathPrefix?: string;
}

/** The rest of the window is left for the reply. */
const NEARLY_FULL: ContextSize = { type: "fraction", value: 0.85 };
const KEEP_LEAST: ContextSize[] = [{ type: "messages", value: 0 }];
const MAX_OVERFLOWS = 5;

const stateSchema = new StateSchema({
  // A delta key is stored when it changes; any other is stored again with every checkpoint.
  _summary: new DeltaValue(z.custom<Summary | null>().default(null), {
    reducer: (_, writes: (Summary | null)[]) => writes.at(-1) ?? null,
    snapshotFrequency: RARE_SNAPSHOTS,
  }),
});

function checkSize(size: ContextSize): ContextSize {
  const most = size?.type === "fraction" ? 1 : Infinity;
  if (["messages", "tokens", "fraction"].includes(size?.type) && size.value >= 0 && size.value <= most) return size;
  const text = `${JSON.stringify(size)} is not a size. Write { type: "messages" | "tokens" | "fraction", value }, with a fraction from 0 to 1.`;
  throw new KeelsonError("INVALID_OPTION", text);
}

function storedCompaction({ state, messages }: ModelRequest): Compaction | undefined {
  const summary = storedSummary(state, messages);
  return summary && { summary, update: {} };
}

/** To keep as much as a trigger would be to summarize again at every turn. */
function defaultKeep(triggers: readonly ContextSize[]): ContextSize[] {
  if (triggers.length === 0) return [{ type: "fraction", value: 0.1 }];
  const halves = [NEARLY_FULL, ...triggers].map(({ type, value }) => ({ type, value: value / 2 }));
  return [{ type: "messages", value: 20 }, ...halves];
}

async function withLearned(summary: Summary, { runtime, model }: ModelRequest, window: number): Promise<Summary> {
  return { ...summary, learned: { model: modelName(model), declared: await contextWindowOf(runtime, model), window } };
}

function warnOfTruncation({ runtime, model }: ModelRequest): void {
  if (runtime.shared(warnOfTruncation, () => ({ warnings: 0 })).warnings++ > 0) return;
  const message = `${modelName(model)} reports far fewer input tokens than it was sent, so its server may be dropping messages. Set contextWindow to the server's real window.`;
  runtime.emit({ type: "notice", code: "INPUT_TRUNCATED", message });
}

function overflowError({ model }: ModelRequest, overflow: unknown, summaryFailure: unknown): KeelsonError {
  const why = summaryFailure
    ? `no summary could be written: ${messageOf(summaryFailure)}\nThe thread is intact. Continue it once that is mended.`
    : "summarizing did not help. The thread is intact. Use a larger model, fewer tools or a shorter prompt.";
  const text = `The request does not fit the window of ${modelName(model)}, and ${why}`;
  return new KeelsonError("CONTEXT_OVERFLOW", text, { cause: summaryFailure ?? overflow });
}

/** Keeps the model's view inside its window, by putting a summary in place of older messages. */
export function summarizationMiddleware(options: SummarizationOptions = {}): Middleware<typeof stateSchema> {
  const valid = ["model", "trigger", "keep", "summaryPrompt", "trimTokensToSummarize", "historyPathPrefix"];
  checkOptions("summarizationMiddleware", options, valid);
  checkCount("trimTokensToSummarize", options.trimTokensToSummarize, 1);
  const ownTriggers = [options.trigger ?? []].flat().map(checkSize);
  const triggers = [NEARLY_FULL, ...ownTriggers];
  const settings: CompactSettings = {
    model: options.model,
    keep: options.keep ? [checkSize(options.keep)] : defaultKeep(ownTriggers),
    prompt: options.summaryPrompt ?? SUMMARY_PROMPT,
    partTokens: options.trimTokensToSummarize,
    historyFolder: options.historyPathPrefix ?? "/conversation_history",
  };
  if (!settings.prompt.includes("{conversation}")) {
    throw new KeelsonError(
      "INVALID_OPTION",
      "summaryPrompt must contain {conversation}, where the text to summarize goes.",
    );
  }
  // An outer wrapper that retries the turn must not pay for its summary again.
  const madeThisTurn = new WeakMap<object, Compaction>();

  return createMiddleware({
    name: "SummarizationMiddleware",
    role: "summary",
    events: summaryEvents,
    stateSchema,

    async wrapModelCall(request, handler) {
      const { runtime, messages, state } = request;
      const stored = storedCompaction(request);
      let current = madeThisTurn.get(state) ?? stored;
      let window = await provenWindowOf(state, runtime, request.model);
      let failure: unknown;

      for (let overflows = 0; ; overflows++) {
        const before = viewOf(messages, current?.summary);
        const { tokens, truncated } = measure(request, before, current?.summary);
        if (truncated) warnOfTruncation(request);
        if (overflows > 0 || triggers.some((each) => reaches(each, { messages: before.length, tokens }, window))) {
          try {
            const made = await compact(settings, request, current, window, overflows > 1 ? KEEP_LEAST : settings.keep);
            if (made) madeThisTurn.set(state, made);
            [current, failure] = [made ?? current, undefined];
          } catch (error) {
            if (isGraphBubbleUp(error) || runtime.signal.aborted) throw error;
            failure = error;
            const message = `A summary failed, and will be tried again. ${messageOf(error)}`;
            runtime.emit({ type: "notice", code: "SUMMARY_FAILED", message });
          }
        }

        const view = viewOf(messages, current?.summary);
        try {
          const reply = await handler({ ...request, messages: view });
          if (!current || current === stored) return reply;
          const summary = overflows > 0 ? await withLearned(current.summary, request, window) : current.summary;
          return new Command({ update: { ...current.update, _summary: summary } });
        } catch (cause) {
          if (!isOverflow(cause)) throw cause;
          if (overflows === MAX_OVERFLOWS) throw overflowError(request, cause, failure);
          window = Math.min(window, Math.floor(measure(request, view, current?.summary).tokens * 0.9));
        }
      }
    },

    async compact(request) {
      const window = await provenWindowOf(request.state, request.runtime, request.model);
      const made = await compact(settings, request, storedCompaction(request), window, KEEP_LEAST);
      return made && { ...made.update, _summary: made.summary };
    },
  });
}
