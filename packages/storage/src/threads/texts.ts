import { hash } from "node:crypto";
import { KeelsonError } from "@keelson/engine";
import type { SerializerProtocol } from "@langchain/langgraph-checkpoint";
import { textOfBytes } from "./codec.ts";
import { list, query, type Work } from "./database.ts";

/**
 * LangGraph writes the same content many times: as an input and then as a message, in a subagent and then in its
 * parent, and again in every snapshot. So a long string is stored once for each thread, under its hash, as a value
 * of this channel. The JSON that held it gets the hash, after a character that JSON never has unescaped.
 */
export const TEXT_CHANNEL = "keelson:text";
const MARK = "\x01";
const REFERENCE = new RegExp(`${MARK}([\\w-]{22})`, "g");
const LONG = 512;

/** The `type` of a row that LangGraph's savers would misread. They refuse a type that they do not know. */
export const OUR_TYPE = "keelson";

export interface Stored {
  type: string;
  data: Uint8Array;
}

function endOfString(json: string, start: number): number {
  for (let quote = json.indexOf('"', start + 1); ; quote = json.indexOf('"', quote + 1)) {
    let slashes = 0;
    while (json[quote - 1 - slashes] === "\\") slashes++;
    if (slashes % 2 === 0) return quote + 1;
  }
}

/** Moves the long strings of `json` into `texts`. */
export function pack(json: string, texts: Map<string, string>): Stored {
  let packed = "";
  let copied = 0;
  for (let start = json.length > LONG ? json.indexOf('"') : -1; start >= 0; ) {
    const end = endOfString(json, start);
    if (end - start > LONG) {
      const text = json.slice(start, end);
      const key = hash("sha256", text, "base64url").slice(0, 22);
      texts.set(key, text);
      packed += json.slice(copied, start) + MARK + key;
      copied = end;
    }
    start = json.indexOf('"', end);
  }
  return { type: copied > 0 ? OUR_TYPE : "json", data: Buffer.from(packed + json.slice(copied)) };
}

export function referencesIn(packed: string): string[] {
  return Array.from(packed.matchAll(REFERENCE), ([, key]) => key as string);
}

export function withoutReferences(packed: string): string {
  return packed.replace(REFERENCE, '""');
}

/** JSON that waits for its long strings. */
export class Packed {
  readonly json: string;

  constructor(json: string) {
    this.json = json;
  }
}

export function parse(type: string, data: Uint8Array | string): unknown {
  if (type === "bytes") return new Uint8Array(Buffer.from(data));
  const json = textOfBytes(data);
  return json.includes(MARK) ? new Packed(json) : JSON.parse(json);
}

/** The serializer that LangGraph's savers read with. It cannot finish a value, since it is not told the thread. */
export const plainJson: SerializerProtocol = {
  dumpsTyped: async (json) => ["json", Buffer.from(JSON.stringify(json))],
  loadsTyped: async (type, data) => parse(type, data),
};

/** Parses those of `values` that are packed. `size` is the length of the strings that it loaded. */
export function* unpack(threadId: string, values: readonly unknown[]): Work<{ values: unknown[]; size: number }> {
  const keys = new Set(values.flatMap((value) => (value instanceof Packed ? referencesIn(value.json) : [])));
  if (keys.size === 0) return { values: [...values], size: 0 };
  const rows = yield* query<{ version: string; blob: Uint8Array | string }>(
    "SELECT version, {blobOrText} AS blob FROM checkpoint_blobs WHERE thread_id = ? AND checkpoint_ns = '' AND channel = ? AND version {inList}",
    threadId,
    TEXT_CHANNEL,
    list(keys),
  );
  if (rows.length < keys.size) {
    const text = `Part of thread "${threadId}" is missing. Unless it was just deleted, restore it from a backup.`;
    throw new KeelsonError("DATABASE_CORRUPT", text);
  }
  const texts = new Map(rows.map(({ version, blob }) => [version, textOfBytes(blob)]));
  let size = 0;
  const lookUp = (_: string, key: string): string => {
    const text = texts.get(key) as string;
    size += text.length;
    return text;
  };
  const whole = values.map((each) =>
    each instanceof Packed ? JSON.parse(each.json.replace(REFERENCE, lookUp)) : each,
  );
  return { values: whole, size };
}
