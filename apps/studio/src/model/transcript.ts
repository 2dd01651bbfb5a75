import type { Plan, Todo, Usage } from "keelson";

/** A message as the server sends it. */
export interface Message {
  id?: string;
  type: string;
  content: string | { type: string; text?: string; reasoning?: string; thinking?: string }[];
  tool_calls?: { id: string; name: string; args: Record<string, unknown> }[];
  tool_call_id?: string;
  status?: "success" | "error";
  artifact?: unknown;
  additional_kwargs?: { lc_source?: string; reasoning_content?: string };
  response_metadata?: { durationMs?: number; failure?: string; answered?: boolean };
  usage_metadata?: { total_tokens: number };
}

/** The keys of a thread's state that the studio shows. */
export interface Values {
  messages?: Message[];
  todos?: Todo[];
  plan?: Plan;
  usage?: Usage;
  stopReason?: string;
  structuredResponse?: unknown;
  _summary?: { cut: number; madeAt: number; notes: string } | null;
}

export interface Call {
  kind: "call";
  id: string;
  name: string;
  args: Record<string, unknown>;
  /** Known only for a call that is seen to start. */
  startedAt?: number;
  /** A `refused` call did not run, and nor did an `answered` one, whose result a person gave. */
  result?: {
    status: "success" | "error" | "refused" | "answered";
    text: string;
    durationMs?: number;
    artifact?: unknown;
  };
}

export interface Prose {
  /** A `note` is what the harness told the model. */
  kind: "user" | "steer" | "note" | "answer" | "reasoning";
  id: string;
  text: string;
  /** Why an answer is not whole. One that was `stopped` is no message of the thread. */
  ending?: string | undefined;
}

/** What the server says about replies that are not whole. */
export interface Marks {
  endings?: Record<string, string>;
  partials?: { id: string; text: string; after?: string }[];
}

export interface SummaryMark {
  kind: "summary";
  id: string;
  messages: number;
  text?: string;
}

/** One row of a conversation. */
export type Entry = Call | Prose | SummaryMark;

const REASONING = ["reasoning", "thinking"];

function textOf({ content }: Message): string {
  if (typeof content === "string") return content;
  const shown = content.filter(({ type }) => ![...REASONING, "tool_call", "tool_use"].includes(type));
  return shown.map(({ type, text }) => text ?? `[${type}]`).join("");
}

function reasoningOf({ content, additional_kwargs }: Message): string {
  const blocks = typeof content === "string" ? [] : content.filter(({ type }) => REASONING.includes(type));
  return blocks.map((each) => each.reasoning ?? each.thinking).join("") || (additional_kwargs?.reasoning_content ?? "");
}

export function summaryMark(messages: number, text?: string): SummaryMark {
  return { kind: "summary", id: `summary-${messages}`, messages, text };
}

function speakerOf({ type, additional_kwargs }: Message): Prose["kind"] {
  const source = additional_kwargs?.lc_source;
  if (type === "ai") return "answer";
  if (source === "steer") return "steer";
  return type === "human" && !source ? "user" : "note";
}

function outcomeOf({ status = "success", response_metadata = {} }: Message): NonNullable<Call["result"]>["status"] {
  if (response_metadata.answered) return "answered";
  return response_metadata.failure === "refused" ? "refused" : status;
}

/** Stored messages as rows, with each result beside its call. */
export function toEntries({ messages = [], _summary }: Values, { endings = {}, partials = [] }: Marks = {}): Entry[] {
  const entries: Entry[] = [];
  const calls = new Map<string | undefined, Call>();
  const addStopped = (previous: Message | undefined): void => {
    for (const { id, text, after } of partials)
      if (after === previous?.id) entries.push({ kind: "answer", id, text, ending: "stopped" });
  };
  for (const [position, message] of messages.entries()) {
    addStopped(messages[position - 1]);
    if (position === _summary?.madeAt) entries.push(summaryMark(_summary.cut, _summary.notes));
    const { id = `message-${position}`, artifact } = message;
    const text = textOf(message);
    if (message.type === "tool") {
      const call = calls.get(message.tool_call_id);
      if (call)
        call.result = { status: outcomeOf(message), text, artifact, durationMs: message.response_metadata?.durationMs };
      continue;
    }
    const reasoning = reasoningOf(message);
    if (reasoning.trim()) entries.push({ kind: "reasoning", id: `${id}-reasoning`, text: reasoning });
    if (text.trim()) entries.push({ kind: speakerOf(message), id, text, ending: endings[id] });
    for (const { id, name, args } of message.tool_calls ?? []) {
      const call: Call = { kind: "call", id, name, args };
      calls.set(id, call);
      entries.push(call);
    }
  }
  addStopped(messages.at(-1));
  if (_summary?.madeAt === messages.length) entries.push(summaryMark(_summary.cut, _summary.notes));
  return entries;
}

/** The size of the last turn that the model took. */
export function contextTokensOf({ messages = [] }: Values): number {
  return messages.findLast(({ type }) => type === "ai")?.usage_metadata?.total_tokens ?? 0;
}

export function isLatestCall(values: Values | undefined, callId: string): boolean {
  return Boolean(values?.messages?.findLast(({ type }) => type === "ai")?.tool_calls?.some(({ id }) => id === callId));
}
