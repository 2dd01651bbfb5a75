import { checkCount, checkOptions } from "@keelson/common";
import { KeelsonError, type ModelSource } from "@keelson/engine";
import { type ClearingOptions, type ClearingSettings, clearingSettings } from "./clearing.ts";
import type { CompactSettings } from "./compact.ts";
import { SUMMARY_PROMPT } from "./prompts.ts";
import { type ContextSize, checkSize } from "./size.ts";

/** The options of `summarizationMiddleware`. */
export interface SummarizationOptions {
  /** Writes the summaries. Default: the agent's model. Text that does not fit its window is summarized in parts. */
  model?: ModelSource;
  /** When to summarize; of several, any one is enough. At 85% of the window it always does. */
  trigger?: ContextSize | readonly ContextSize[];
  /**
   * How much recent context stays word for word. Default: 10% of the window; with a `trigger`, half of that or 20
   * messages. A turn and its results stay or go together.
   */
  keep?: ContextSize;
  /**
   * How much of what the user said stays word for word in a summary, as tokens or a fraction. It is held to half of the
   * room below the lowest trigger. Default: 20% of the window, or 30% of that room if that is less.
   */
  keepUserWords?: ContextSize;
  /**
   * Puts stubs in place of old tool results, long before a summary. Default: on for windows of 100,000 tokens or more,
   * and in the command.
   */
  clearToolResults?: boolean | ClearingOptions;
  /** Offers `search_conversation` once something has left the view. Default true. */
  searchConversation?: boolean;
  /** The summary request, with `{conversation}` where the text goes. */
  summaryPrompt?: string;
  /** The most tokens of conversation in one summary request. More is split, never dropped. */
  trimTokensToSummarize?: number;
  /** Where the summarized messages are saved. Default `/conversation_history`. */
  historyPathPrefix?: string;
}

export interface Settings extends CompactSettings {
  clearing: ClearingSettings | undefined;
  search: boolean;
  /**
   * True if no option sets the form of the summary request, so that it may be asked at the end of the conversation
   * itself.
   */
  inPlace: boolean;
}

const OPTIONS = [
  ...["model", "trigger", "keep", "keepUserWords", "clearToolResults", "searchConversation"],
  ...["summaryPrompt", "trimTokensToSummarize", "historyPathPrefix"],
];
/** The share of the window at which a summary is always made. The rest is left for the reply. */
const NEARLY_FULL: ContextSize = { type: "fraction", value: 0.85 };

/** How much stays by default. It is less than the trigger, or every turn would bring another summary. */
function defaultKeep(triggers: readonly ContextSize[]): ContextSize[] {
  if (triggers.length === 0) return [{ type: "fraction", value: 0.1 }];
  const halves = [NEARLY_FULL, ...triggers].map(({ type, value }) => ({ type, value: value / 2 }));
  return [{ type: "messages", value: 20 }, ...halves];
}

export function toSettings(options: SummarizationOptions): Settings {
  checkOptions("summarizationMiddleware", options, OPTIONS);
  const { model, keep, keepUserWords, summaryPrompt, trimTokensToSummarize, searchConversation = true } = options;
  checkCount("trimTokensToSummarize", trimTokensToSummarize, 1);
  const problem = [
    summaryPrompt?.includes("{conversation}") === false &&
      "summaryPrompt must contain {conversation}, where the text to summarize goes.",
    keepUserWords?.type === "messages" && 'keepUserWords must be a size in "tokens" or a "fraction".',
    typeof searchConversation !== "boolean" && "searchConversation must be true or false.",
  ].find(Boolean);
  if (problem) throw new KeelsonError("INVALID_OPTION", problem);
  const triggers = [options.trigger ?? []].flat().map(checkSize);
  return {
    model,
    triggers: [NEARLY_FULL, ...triggers],
    keep: keep ? [checkSize(keep)] : defaultKeep(triggers),
    userWords: keepUserWords === undefined ? undefined : checkSize(keepUserWords),
    prompt: summaryPrompt ?? SUMMARY_PROMPT,
    partTokens: trimTokensToSummarize,
    historyFolder: options.historyPathPrefix ?? "/conversation_history",
    clearing: clearingSettings(options.clearToolResults),
    search: searchConversation,
    inPlace: !model && !summaryPrompt && !trimTokensToSummarize,
  };
}
