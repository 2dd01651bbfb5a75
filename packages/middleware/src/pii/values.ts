import { parseJson } from "@keelson/common";
import { withFields } from "@keelson/engine";
import { type AIMessage, BaseMessage, type ToolMessage } from "@langchain/core/messages";
import { callsOf } from "../shared/index.ts";
import type { Rule } from "./rule.ts";

type Fields = Record<string, unknown>;

/** The fields of a block or of metadata that a provider must get back as they were. */
const OPAQUE = /^(type|name|data|index|(.*_)?id|.*signature.*|encrypted_.*|mime_?type|model.*|.*_reason)$/i;
const MEDIA = /image|audio|video/;
const DATA_URL = /^data:[\w/+.-]+;base64,/;

function isPlain(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && [Object.prototype, null].includes(Object.getPrototypeOf(value));
}

export function mapValues(fields: object, change: (value: unknown, key: string) => unknown): Fields {
  return Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, change(value, key)]));
}

function scrubRecord(rule: Rule, record: Fields): Fields {
  const binary = record.encoding === "base64" ? "content" : record.type === "base64" ? "data" : undefined;
  const clean = new Map<string, unknown>();
  for (const [key, value] of Object.entries(record)) {
    const scrubbed = rule.scrub(key);
    let unique = scrubbed;
    // Two files that are named after addresses must both be kept.
    for (let copy = 2; clean.has(unique); copy++) unique = `${scrubbed} (${copy})`;
    clean.set(unique, key === binary ? value : scrubValue(rule, value));
  }
  return Object.fromEntries(clean);
}

/** A copy with all its text scrubbed, at any depth. Bytes and the instances of other classes stay as they are. */
export function scrubValue<T>(rule: Rule, value: T): T;
export function scrubValue(rule: Rule, value: unknown): unknown {
  if (typeof value === "string") return DATA_URL.test(value) ? value : rule.scrub(value);
  if (Number.isInteger(value)) {
    const clean = rule.scrub(String(value));
    return clean === String(value) ? value : clean;
  }
  if (Array.isArray(value)) return value.map((each) => scrubValue(rule, each));
  if (BaseMessage.isInstance(value)) return scrubMessage(rule, value);
  return isPlain(value) ? scrubRecord(rule, value) : value;
}

/** For a content block or a message's metadata, whose keys, ids and counts are the provider's. */
export function scrubFields<T extends object>(rule: Rule, fields: T): T {
  if (MEDIA.test(String((fields as Fields).type))) return fields;
  const kept = (value: unknown, key: string): boolean =>
    typeof value === "number" || key === "usage" || (typeof value === "string" && OPAQUE.test(key));
  return mapValues(fields, (value, key) => (kept(value, key) ? value : scrubValue(rule, value))) as T;
}

/** A call's arguments as text. Whole JSON stays whole, and cut-off JSON stays cut off. */
export function scrubJson(rule: Rule, text: string): string {
  const parsed = parseJson(text);
  return parsed === undefined ? rule.scrub(text) : JSON.stringify(scrubValue(rule, parsed));
}

/** The calls of a reply, parsed or not. */
export function scrubCalls(rule: Rule, message: BaseMessage): Fields {
  const { invalid_tool_calls = [] } = message as AIMessage;
  return {
    tool_calls: callsOf(message).map((call) => ({ ...call, args: scrubValue(rule, call.args) })),
    invalid_tool_calls: invalid_tool_calls.map((call) => scrubFields(rule, call)),
  };
}

export function scrubMessage<Message extends BaseMessage>(rule: Rule, message: Message): Message {
  if (message.type === "remove") return message;
  const { content, additional_kwargs, response_metadata, artifact } = message as BaseMessage as ToolMessage;
  return withFields(message, {
    content: typeof content === "string" ? rule.scrub(content) : content.map((block) => scrubFields(rule, block)),
    additional_kwargs: scrubFields(rule, additional_kwargs),
    ...(message.type === "ai" && {
      ...scrubCalls(rule, message),
      response_metadata: scrubFields(rule, response_metadata),
    }),
    ...(artifact !== undefined && { artifact: scrubValue(rule, artifact) }),
  });
}
