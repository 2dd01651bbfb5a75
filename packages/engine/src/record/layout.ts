// A request's messages as pieces of JSON that point into the thread's own messages, so that no text is stored again.
// A piece is `[from, count]`, `[from]` for all the rest, a message, or `{ of, ... }` for a changed copy of a stored one.
import { isDeepStrictEqual } from "node:util";
import { sharedStart, stringsIn } from "@keelson/common";
import { AIMessage, type BaseMessage, HumanMessage, SystemMessage, ToolMessage } from "@langchain/core/messages";
import { callsOf } from "../transcript/messages.ts";
import { fromJson, type Scrub, toJson } from "./json.ts";

type Messages = readonly BaseMessage[];
type Fields = Record<string, unknown>;

/** A stretch of another list, or a message that is not in it. `of` is the position of the one with its id. */
export type Span = { from: number; count: number } | { message: BaseMessage; of: number | undefined };

const FIELDS = ["type", "name", "tool_calls", "invalid_tool_calls", "tool_call_id", "status", "additional_kwargs"];
const SHORTEST_QUOTE = 100;
/** A text this long, such as a request for a summary, may quote any message. */
const SEARCHED_FROM = 2_000;
const MOST_MISSES = 300;

/** `messages` in terms of `base`. With `contents`, a message whose content was changed in place counts as changed. */
export function align(messages: Messages, base: Messages, contents?: readonly unknown[]): Span[] {
  const spans: Span[] = [];
  const holds = (at: number, message: BaseMessage | undefined): boolean =>
    message !== undefined && base[at] === message && (!contents || contents[at] === message.content);
  for (let index = 0, next = 0; index < messages.length; ) {
    const message = messages[index] as BaseMessage;
    const { id } = message;
    let from = base[next] === message || (id && base[next]?.id === id) ? next : base.lastIndexOf(message);
    if (from < 0 && id) from = base.findLastIndex((each) => each.id === id);
    let count = 0;
    while (holds(from + count, messages[index + count])) count++;
    spans.push(count > 0 ? { from, count } : { message, of: from < 0 ? undefined : from });
    index += count || 1;
    if (from >= 0) next = from + (count || 1);
  }
  return spans;
}

/** The texts of a stored message that a piece can quote. */
function quotable(message: BaseMessage, content: unknown = message.content): string[] {
  return [...stringsIn(content), ...callsOf(message).map(({ args }) => JSON.stringify(args))];
}

type Quote = [message: number, text: number];

/** The thread's messages during one run, and the pieces that have been made against them. */
export class LayoutWriter {
  #stored: Messages = [];
  /** Each message's content as it was stored, since a wrapper may assign to it. */
  #contents: unknown[] = [];
  #pieces = new WeakMap<BaseMessage, { content: unknown; piece: string }>();
  readonly #scrub: Scrub;

  constructor(scrub: Scrub) {
    this.#scrub = scrub;
  }

  get count(): number {
    return this.#stored.length;
  }

  /** Takes the thread's messages, before any wrapper has had them. */
  see(stored: Messages): void {
    const before = this.#stored;
    if (stored === before) return;
    this.#stored = stored;
    if (sharedStart(before, stored) < before.length) {
      this.#pieces = new WeakMap();
      const known = new Map(before.map((message, at) => [message, this.#contents[at]]));
      this.#contents = stored.map((message) => known.get(message) ?? message.content);
    }
    for (let at = this.#contents.length; at < stored.length; at++) this.#contents.push(stored[at]?.content);
  }

  piecesOf(messages: Messages): string[] {
    return align(messages, this.#stored, this.#contents).map((span) => {
      if ("from" in span)
        return span.from + span.count === this.count ? `[${span.from}]` : `[${span.from},${span.count}]`;
      const { message, of } = span;
      const known = this.#pieces.get(message);
      if (known?.content === message.content) return known.piece;
      const piece = toJson(this.#fieldsOf(message, of), this.#scrub, (text) => this.#quoting(text, of));
      this.#pieces.set(message, { content: message.content, piece });
      return piece;
    });
  }

  #fieldsOf(message: BaseMessage, of: number | undefined): Fields {
    const [given, original] = [message, this.#stored[of ?? -1]] as unknown as [Fields, Fields | undefined];
    const fields: Fields = { of };
    for (const key of FIELDS) if (!isDeepStrictEqual(given[key], original?.[key])) fields[key] = given[key] ?? null;
    if (of === undefined || message.content !== this.#contents[of]) fields.content = message.content;
    return fields;
  }

  /** The text with references in place of the stored texts that it contains. The search is bounded by its length. */
  #quoting(text: string, of: number | undefined): unknown {
    if (text.length < SHORTEST_QUOTE) return text;
    const found: { at: number; length: number; quote: Quote }[] = [];
    const search = (position: number): void => {
      for (const [n, part] of quotable(this.#stored[position] as BaseMessage, this.#contents[position]).entries()) {
        const at = part.length < SHORTEST_QUOTE ? -1 : text.indexOf(part);
        if (at >= 0) found.push({ at, length: part.length, quote: [position, n] });
      }
    };
    if (of !== undefined) search(of);
    else if (text.length >= SEARCHED_FROM) {
      const patience = Math.min(text.length / SHORTEST_QUOTE, MOST_MISSES);
      for (let position = this.count - 1, misses = 0; position >= 0 && misses < patience; position--) {
        const known = found.length;
        search(position);
        misses = found.length > known ? 0 : misses + 1;
      }
    }
    if (found.length === 0) return text;
    const parts: (string | Quote)[] = [];
    let end = 0;
    for (const { at, length, quote } of found.sort((a, b) => a.at - b.at)) {
      if (at < end) continue;
      parts.push(text.slice(end, at), quote);
      end = at + length;
    }
    return { $quoting: [...parts, text.slice(end)] };
  }
}

const CLASSES = { ai: AIMessage, system: SystemMessage, tool: ToolMessage };

/** Turns pieces back into messages. A piece that many requests have becomes one object. */
export class LayoutReader {
  readonly #known = new Map<string, { message: BaseMessage; uses: Map<number, BaseMessage> }>();

  messagesOf(pieces: readonly string[], stored: Messages): BaseMessage[] {
    return pieces.flatMap((piece) => {
      if (!piece.startsWith("[")) return this.#message(piece, stored);
      const [from, count = Infinity]: [number, number?] = JSON.parse(piece);
      return stored.slice(from, from + count);
    });
  }

  #message(piece: string, stored: Messages): BaseMessage {
    const known = this.#known.get(piece);
    if (known && [...known.uses].every(([at, message]) => stored[at] === message)) return known.message;
    const uses = new Map<number, BaseMessage>();
    const use = (at: number): BaseMessage => uses.set(at, stored[at] as BaseMessage).get(at) as BaseMessage;
    const textOf = (part: string | Quote): unknown =>
      typeof part === "string" ? part : quotable(use(part[0]))[part[1]];
    const { of, ...own } = fromJson<Fields>(piece, ({ $quoting: parts }) =>
      Array.isArray(parts) ? parts.map(textOf).join("") : undefined,
    );
    const all = { ...(of !== undefined && use(of as number)), ...own } as Fields;
    const { type, ...fields } = Object.fromEntries(["content", ...FIELDS].map((key) => [key, all[key] ?? undefined]));
    const message = new (CLASSES[type as keyof typeof CLASSES] ?? HumanMessage)(fields as never);
    this.#known.set(piece, { message, uses });
    return message;
  }
}
