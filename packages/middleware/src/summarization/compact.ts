import { messageOf } from "@keelson/common";
import type { ModelRequest, ModelSource, Update } from "@keelson/engine";
import { contextWindowOf, estimateTokens, fixedTokens, sumTokens, takeTokens } from "../window/index.ts";
import { shownAs } from "./clearing.ts";
import { findCut } from "./cut.ts";
import { appendHistory, type History, historyPaths, newHistory } from "./history.ts";
import { summaryText } from "./prompts.ts";
import { type ContextSize, tokensOf } from "./size.ts";
import { summarize } from "./summarize.ts";
import { entryOf } from "./transcript.ts";
import { userWordsBefore } from "./user-words.ts";
import { type Edits, type Summary, viewOf, viewStart } from "./view.ts";

export interface CompactSettings {
  model: ModelSource | undefined;
  triggers: readonly ContextSize[];
  /** What stays is within all of these. */
  keep: readonly ContextSize[];
  userWords: ContextSize | undefined;
  prompt: string;
  partTokens: number | undefined;
  historyFolder: string;
}

/** The edits of a view, and the history files that must be committed with them. */
export interface Compaction extends Edits {
  files?: Update | undefined;
}

export interface CompactOrder {
  request: ModelRequest;
  window: number;
  /** The model has the tool that searches its past. */
  searchable: boolean;
  keep?: readonly ContextSize[] | undefined;
  /** A cheaper way to get the notes, which is tried first. */
  notesInPlace?: (() => Promise<string | undefined>) | undefined;
}

function clip(text: string, tokens: number): string {
  const head = takeTokens(text, Math.floor(tokens));
  return head === text ? text : `${head}\n[cut short here]`;
}

/** The user's words must leave room below every trigger, or each turn would bring another summary. */
function wordsBudget({ triggers, userWords }: CompactSettings, { request, window }: CompactOrder): number {
  const lowest = Math.min(...triggers.map((each) => tokensOf(each, window)));
  const room = Math.max(lowest - fixedTokens(request), lowest / 2);
  return userWords ? Math.min(tokensOf(userWords, window), room / 2) : Math.min(window * 0.2, room * 0.3);
}

/** Saves messages to the history file. The thread holds them too, so a failure is only told. */
async function saveHistory(
  folder: string,
  { messages, runtime, state }: ModelRequest,
  { summary, files }: Compaction,
  cut: number,
): Promise<{ history: History | undefined; files: Update | undefined }> {
  try {
    const draft = runtime.draft(state);
    if (files) draft.apply([["files", files]]);
    const start = summary?.history ?? newHistory(folder, runtime.configurable.thread_id, messages.at(-1)?.id);
    const entries = messages.slice(viewStart(messages, summary), cut).map(entryOf);
    const saved = await appendHistory(draft.state, runtime, start, entries);
    return { history: saved.history, files: saved.files ? { ...files, ...saved.files } : files };
  } catch (error) {
    const message = `Summarized messages were not saved to a file, though the thread still holds them. ${messageOf(error)}`;
    runtime.emit({ type: "notice", code: "HISTORY_NOT_SAVED", message });
    return { history: summary?.history, files };
  }
}

/** Moves the cut forward. Resolves to undefined if it cannot move, and changes nothing if it throws. */
export async function compact(
  settings: CompactSettings,
  order: CompactOrder,
  previous: Compaction,
): Promise<Compaction | undefined> {
  const { request, window, searchable, keep = settings.keep } = order;
  const { messages, runtime, state } = request;
  const from = viewStart(messages, previous.summary);
  // The summary is of what the model saw: a cleared result is read as its stub.
  const shown = messages.map((message, index) => (index < from ? message : shownAs(message, index, previous.clearing)));
  const free = window - fixedTokens(request);
  const cut = findCut(shown, from, keep, window, free);
  if (cut <= from) return undefined;

  const model = settings.model ? await runtime.agent.model(settings.model) : request.model;
  const summarizerWindow = model === request.model ? window : await contextWindowOf(runtime, model);
  const written =
    (await order.notesInPlace?.()) ??
    (await summarize(
      { ...settings, runtime, model, window: summarizerWindow },
      previous.summary?.notes ?? "",
      shown.slice(from, cut).map(entryOf).join(""),
    ));
  const notes = clip(written, window * 0.2);

  const { history, files } = await saveHistory(settings.historyFolder, request, previous, cut);
  const paths = historyPaths(history);
  const left = free - sumTokens(shown, cut) - estimateTokens(notes);
  const words = userWordsBefore(messages, cut, Math.min(wordsBudget(settings, order), left * 0.8));
  const summary: Summary = {
    ...previous.summary,
    cut,
    lastId: messages[cut - 1]?.id,
    madeAt: messages.length,
    notes,
    history,
    text: summaryText({ notes, words, anchors: await runtime.anchors(state), historyPaths: paths, searchable }),
  };
  const next = { ...previous, summary, files };
  const [tokensBefore = 0, tokensAfter = 0] = [previous, next].map(
    (edits) => fixedTokens(request) + sumTokens(viewOf(messages, edits)),
  );
  runtime.emit({ type: "compaction", messages: cut, tokensBefore, tokensAfter, historyPath: paths.at(-1) });
  return next;
}
