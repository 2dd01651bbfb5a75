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
  response_metadata?: { durationMs?: number };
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
  result?: { status: "success" | "error"; text: string; durationMs?: number; artifact?: unknown };
}

export interface Prose {
  /** A `note` is what the harness told the model. */
  kind: "user" | "steer" | "note" | "answer" | "reasoning";
  id: string;
  text: string;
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

export function textOf({ content }: Message): string {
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

/** Stored messages as rows, with each result beside its call. */
export function toEntries({ messages = [], _summary }: Values): Entry[] {
  const entries: Entry[] = [];
  const calls = new Map<string | undefined, Call>();
  for (const [position, message] of messages.entries()) {
    if (position === _summary?.madeAt) entries.push(summaryMark(_summary.cut, _summary.notes));
    const { id = `message-${position}`, status = "success", artifact } = message;
    const text = textOf(message);
    if (message.type === "tool") {
      const call = calls.get(message.tool_call_id);
      if (call) call.result = { status, text, artifact, durationMs: message.response_metadata?.durationMs };
      continue;
    }
    const reasoning = reasoningOf(message);
    if (reasoning.trim()) entries.push({ kind: "reasoning", id: `${id}-reasoning`, text: reasoning });
    if (text.trim()) entries.push({ kind: speakerOf(message), id, text });
    for (const { id, name, args } of message.tool_calls ?? []) {
      const call: Call = { kind: "call", id, name, args };
      calls.set(id, call);
      entries.push(call);
    }
  }
  if (_summary?.madeAt === messages.length) entries.push(summaryMark(_summary.cut, _summary.notes));
  return entries;
}

/** The size of the last turn that the model took. */
export function contextTokensOf({ messages = [] }: Values): number {
  return messages.findLast(({ type }) => type === "ai")?.usage_metadata?.total_tokens ?? 0;
}
