import { messageOf } from "@keelson/common";
import { isFromUser, type ModelRequest, type ModelSource, type Update } from "@keelson/engine";
import type { BaseMessage } from "@langchain/core/messages";
import { leadingSystem, textOf } from "../shared/index.ts";
import { contextWindowOf, sumTokens, takeTokens } from "../window/index.ts";
import { type ContextSize, findCut } from "./cut.ts";
import { appendHistory, historyPaths, newHistory } from "./history.ts";
import { type SummaryParts, summaryText } from "./prompts.ts";
import { summarize, transcriptText } from "./summarize.ts";
import { fixedTokens, type Summary, viewOf } from "./view.ts";

export interface CompactSettings {
  model: ModelSource | undefined;
  /** What stays is within all of these. */
  keep: readonly ContextSize[];
  prompt: string;
  partTokens: number | undefined;
  historyFolder: string;
}

/** A summary, and the writes that must be committed with it. */
export interface Compaction {
  summary: Summary;
  update: Update;
}

function clip(text: string, tokens: number): string {
  const head = takeTokens(text, Math.floor(tokens));
  return head === text ? text : `${head}\n[cut short here]`;
}

/** The user's own words that fall behind the cut: the current request with its steering, and the first. */
function requestsBefore(messages: readonly BaseMessage[], cut: number, window: number): SummaryParts["requests"] {
  const said = messages.flatMap((message, index) => (isFromUser(message) ? [{ message, index }] : []));
  const start = Math.max(
    said.findLastIndex(({ message }) => !message.additional_kwargs.lc_source),
    0,
  );
  const current = said.slice(start).filter(({ index }) => index < cut);
  const first = start > 0 ? said[0] : undefined;
  const share = (window * 0.15) / Math.max(current.length, 1);
  return [
    ...(first ? [{ label: "The user's first request", text: clip(textOf(first.message), window * 0.05) }] : []),
    ...current.map(({ message }, position) => ({
      label: position === 0 ? "The user's current request" : "The user then added",
      text: clip(textOf(message), share),
    })),
  ];
}

/** Moves the cut forward. Resolves to undefined if it cannot move, and changes nothing if it throws. */
export async function compact(
  settings: CompactSettings,
  request: ModelRequest,
  previous: Compaction | undefined,
  window: number,
  keep = settings.keep,
): Promise<Compaction | undefined> {
  const { messages, runtime, state } = request;
  // System messages at the head of a thread are instructions, and are never summarized.
  const from = previous?.summary.cut ?? leadingSystem(messages);
  const cut = findCut(messages, from, keep, window, (window - fixedTokens(request)) * 0.6);
  if (cut <= from) return undefined;

  const model = settings.model ? await runtime.agent.model(settings.model) : request.model;
  const summarizerWindow = model === request.model ? window : await contextWindowOf(runtime, model);
  const text = transcriptText(messages.slice(from, cut));
  const written = await summarize(
    { ...settings, runtime, model, window: summarizerWindow },
    previous?.summary.notes ?? "",
    text,
  );
  const notes = clip(written, window * 0.2);

  let { history } = previous?.summary ?? {};
  let update = previous?.update ?? {};
  try {
    const draft = runtime.draft(state);
    draft.apply(Object.entries(update));
    const start = history ?? newHistory(settings.historyFolder, runtime.configurable.thread_id, messages.at(-1)?.id);
    const appended = await appendHistory(draft.state, runtime, start, text);
    history = appended.history;
    if (appended.update.files) update = { files: { ...(update.files as object), ...appended.update.files } };
  } catch (error) {
    const message = `Summarized messages were not saved to a file, though the thread still holds them. ${messageOf(error)}`;
    runtime.emit({ type: "notice", code: "HISTORY_NOT_SAVED", message });
  }

  const paths = historyPaths(history);
  const anchors = await runtime.anchors(state);
  const summary: Summary = {
    ...previous?.summary,
    cut,
    lastId: messages[cut - 1]?.id,
    madeAt: messages.length,
    notes,
    history,
    text: summaryText({ notes, anchors, requests: requestsBefore(messages, cut, window), historyPaths: paths }),
  };
  const [tokensBefore = 0, tokensAfter = 0] = [previous?.summary, summary].map(
    (each) => fixedTokens(request) + sumTokens(viewOf(messages, each)),
  );
  runtime.emit({ type: "compaction", messages: cut, tokensBefore, tokensAfter, historyPath: paths.at(-1) });
  return { summary, update };
}
