import { isDeepStrictEqual } from "node:util";
import { parseJson } from "@keelson/common";
import { withFields } from "@keelson/engine";
import { type AIMessage, BaseMessage, type ToolMessage } from "@langchain/core/messages";
import { callsOf } from "../shared/index.ts";
import type { Rule } from "./rule.ts";

type Fields = Record<string, unknown>;
/** The instances of classes that have been met, and what stands for each. */
type Instances = Map<object, object>;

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

/** Two files that are named after addresses must both be kept. */
function freeKey(key: unknown, taken: ReadonlyMap<unknown, unknown>): unknown {
  let unique = key;
  for (let copy = 2; taken.has(unique); copy++) unique = `${key} (${copy})`;
  return unique;
}

function scrubMap(rule: Rule, map: ReadonlyMap<unknown, unknown>, met?: Instances): Map<unknown, unknown> {
  const clean = new Map<unknown, unknown>();
  for (const [key, value] of map) clean.set(freeKey(scrubValue(rule, key), clean), scrubValue(rule, value, met));
  return clean;
}

function scrubRecord(rule: Rule, record: Fields, met?: Instances): Fields {
  const binary = record.encoding === "base64" ? "content" : record.type === "base64" ? "data" : undefined;
  const clean = new Map<unknown, unknown>();
  for (const [key, value] of Object.entries(record)) {
    clean.set(freeKey(rule.scrub(key), clean), key === binary ? value : scrubValue(rule, value, met));
  }
  return Object.fromEntries(clean);
}

/** The instance itself if its fields are clean, and else a plain copy of them, as a thread would store it. */
function scrubInstance(rule: Rule, instance: object, met: Instances): object {
  if (!met.has(instance)) {
    met.set(instance, instance);
    const fields = Object.fromEntries(Object.entries(instance));
    const clean = scrubRecord(rule, fields, met);
    if (!isDeepStrictEqual(clean, fields)) met.set(instance, clean);
  }
  return met.get(instance) as object;
}

/**
 * A copy with all its text scrubbed, at any depth. Bytes stay as they are. So do the instances of other classes, such as
 * a client in the state, unless `met` is given.
 */
export function scrubValue<T>(rule: Rule, value: T, met?: Instances): T;
export function scrubValue(rule: Rule, value: unknown, met?: Instances): unknown {
  if (typeof value === "string") return DATA_URL.test(value) ? value : rule.scrub(value);
  if (Number.isInteger(value)) {
    const clean = rule.scrub(String(value));
    return clean === String(value) ? value : clean;
  }
  if (Array.isArray(value)) return value.map((each) => scrubValue(rule, each, met));
  if (value instanceof Set) return new Set(scrubValue(rule, [...value], met));
  if (value instanceof Map) return scrubMap(rule, value, met);
  if (value instanceof URL) {
    const clean = rule.scrub(value.href);
    return clean === value.href ? value : clean;
  }
  if (BaseMessage.isInstance(value)) return scrubMessage(rule, value);
  if (isPlain(value)) return scrubRecord(rule, value, met);
  const hasFields = typeof value === "object" && value !== null && !ArrayBuffer.isView(value);
  return met && hasFields ? scrubInstance(rule, value, met) : value;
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
    ...(artifact !== undefined && { artifact: scrubValue(rule, artifact, new Map()) }),
  });
}
