import { incremental, type ModelRequest, type State } from "@keelson/engine";
import { type AIMessage, type BaseMessage, HumanMessage } from "@langchain/core/messages";
import { leadingSystem, textOf } from "../shared/index.ts";
import { estimateTokens, type LearnedWindow, sumTokens, toolTokens } from "../window/index.ts";
import type { History } from "./history.ts";

/** What stands in for the messages before a cut. The stored messages stay whole. */
export interface Summary {
  /** The number of messages that it covers, and the id of the last. */
  cut: number;
  lastId: string | undefined;
  /** The number of messages that there were when it was made. */
  madeAt: number;
  notes: string;
  /** The notes with the request and the anchors, frozen so that later requests only append. */
  text: string;
  history?: History | undefined;
  learned?: LearnedWindow | undefined;
}

const summaryMessages = new WeakMap<Summary, HumanMessage>();

/** A summary no longer holds once a message that it covers has been removed. */
export function storedSummary(state: State, messages: readonly BaseMessage[]): Summary | undefined {
  const summary = state._summary as Summary | null | undefined;
  return summary && messages[summary.cut - 1]?.id === summary.lastId ? summary : undefined;
}

export function viewOf(messages: BaseMessage[], summary: Summary | undefined): BaseMessage[] {
  if (!summary) return messages;
  const message =
    summaryMessages.get(summary) ??
    new HumanMessage({ content: summary.text, additional_kwargs: { lc_source: "summarization" } });
  summaryMessages.set(summary, message);
  return [...messages.slice(0, leadingSystem(messages)), message, ...messages.slice(summary.cut)];
}

/** The conversation as the model sees it: the summary, if there is one, and what follows. */
export function conversationInView(state: State): BaseMessage[] {
  return viewOf(state.messages, storedSummary(state, state.messages));
}

/** The tokens of a request that no summary can shrink. */
export function fixedTokens({ systemMessage, tools }: ModelRequest): number {
  return tools.reduce((sum, tool) => sum + toolTokens(tool), estimateTokens(textOf(systemMessage)));
}

const viewTokens = incremental(0, (sofar: number, view, from) => sofar + sumTokens(view, from));

/** The size of a request: our estimate, corrected by what the provider reported for the one before. */
export function measure(
  request: ModelRequest,
  view: readonly BaseMessage[],
  summary: Summary | undefined,
): { tokens: number; truncated: boolean } {
  const last = view.findLastIndex(({ type }) => type === "ai");
  const sameView = last >= 0 && view.length - last <= request.messages.length - (summary?.madeAt ?? 0);
  const reported = (sameView && (view[last] as AIMessage).usage_metadata?.input_tokens) || 0;
  const since = sumTokens(view, Math.max(last, 0));
  const before = fixedTokens(request) + viewTokens(view) - since;
  // A server that drops old turns in silence reports a count far below any tokenizer's.
  if (reported < before * 0.4) return { tokens: before + since, truncated: reported > 2_000 };
  return { tokens: Math.ceil(reported + since * Math.min(Math.max(reported / before, 1), 2)), truncated: false };
}
