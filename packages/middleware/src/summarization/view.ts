import { sharedStart } from "@keelson/common";
import { incremental, type ModelRequest, type State } from "@keelson/engine";
import { type AIMessage, type BaseMessage, HumanMessage } from "@langchain/core/messages";
import { fixedTokens, type LearnedWindow, messageTokens, sumTokens } from "../window/index.ts";
import { type Clearing, shownAs } from "./clearing.ts";
import type { History } from "./history.ts";

/** What stands in for the messages before a cut. The stored messages stay whole. */
export interface Summary {
  /** The number of messages that it covers, and the id of the last. */
  cut: number;
  lastId: string | undefined;
  /** The number of messages that there were when it was made. */
  madeAt: number;
  notes: string;
  /** The notes with the user's words and the anchors, frozen so that later requests only append. */
  text: string;
  history?: History | undefined;
  learned?: LearnedWindow | undefined;
}

/** All that makes the model's view differ from the stored messages. */
export interface Edits {
  summary?: Summary | undefined;
  clearing?: Clearing | undefined;
}

/** An edit no longer holds once a message that it covers has been removed. */
export function storedEdits(state: State, messages: readonly BaseMessage[]): Edits {
  const holding = <Edit extends Summary | Clearing>(edit: Edit | null | undefined): Edit | undefined =>
    edit && messages[edit.cut - 1]?.id === edit.lastId ? edit : undefined;
  return { summary: holding(state._summary as Summary), clearing: holding(state._clearing as Clearing) };
}

/** The index of the first message after the summary. System messages at the head are instructions, and always stay. */
export function viewStart(messages: readonly BaseMessage[], summary?: Summary): number {
  const first = summary?.cut ?? messages.findIndex(({ type }) => type !== "system");
  return first < 0 ? messages.length : first;
}

const notes = new WeakMap<Summary | Clearing, HumanMessage>();

function noteFor(edit: Summary | Clearing, content: string, lc_source: string): HumanMessage {
  const note = notes.get(edit) ?? new HumanMessage({ content, additional_kwargs: { lc_source } });
  notes.set(edit, note);
  return note;
}

/** A new list, which an inner wrapper may change. */
export function viewOf(messages: readonly BaseMessage[], { summary, clearing }: Edits): BaseMessage[] {
  const view = messages.slice(0, viewStart(messages));
  if (summary) view.push(noteFor(summary, summary.text, "summarization"));
  let index = viewStart(messages, summary);
  if (clearing && clearing.cut > index) {
    for (; index < clearing.cut; index++) view.push(shownAs(messages[index] as BaseMessage, index, clearing));
    if (clearing.anchors) view.push(noteFor(clearing, clearing.anchors, "reminder"));
  }
  return view.concat(messages.slice(index));
}

/** The summary, if there is one, and what follows. Results are whole, since a stub points into this thread alone. */
export function conversationInView(state: State): BaseMessage[] {
  return viewOf(state.messages, { summary: storedEdits(state, state.messages).summary });
}

/** Kept with a reply whose request inner wrappers changed much, as `langchain`'s context editing does. */
const RESIZED = "request_resized_by";
const NOTABLE_TOKENS = 500;

/** Records by how many tokens the request that was sent differed from the one that we passed on. */
export function noteResizing(reply: AIMessage, ours: ModelRequest, sent: ModelRequest): void {
  const size = (message: BaseMessage | undefined): number => (message ? messageTokens(message) : 0);
  let change = fixedTokens(sent) - fixedTokens(ours);
  const longer = Math.max(ours.messages.length, sent.messages.length);
  for (let index = sharedStart(ours.messages, sent.messages); index < longer; index++) {
    const [mine, theirs] = [ours.messages[index], sent.messages[index]];
    if (mine !== theirs) change += size(theirs) - size(mine);
  }
  if (Math.abs(change) >= NOTABLE_TOKENS) reply.response_metadata[RESIZED] = change;
}

const viewTokens = incremental(0, (sofar: number, view, from) => sofar + sumTokens(view, from));

/** The size of a request: our estimate, corrected by what was sent and reported for the one before. */
export function measure(
  request: ModelRequest,
  view: readonly BaseMessage[],
  { summary, clearing }: Edits,
): { tokens: number; truncated: boolean } {
  const last = view.findLastIndex(({ type }) => type === "ai");
  const editedAt = Math.max(summary?.madeAt ?? 0, clearing?.madeAt ?? 0);
  const sameView = last >= 0 && view.length - last <= request.messages.length - editedAt;
  const reply = sameView ? (view[last] as AIMessage) : undefined;
  const reported = reply?.usage_metadata?.input_tokens ?? 0;
  const since = sumTokens(view, Math.max(last, 0));
  const resized = Number(reply?.response_metadata[RESIZED] ?? 0);
  const before = Math.max(fixedTokens(request) + viewTokens(view) - since + resized, 1);
  // A server that drops old turns in silence reports a count far below any tokenizer's.
  if (reported < before * 0.4) return { tokens: before + since, truncated: reported > 2_000 };
  return { tokens: Math.ceil(reported + since * Math.min(Math.max(reported / before, 1), 2)), truncated: false };
}
