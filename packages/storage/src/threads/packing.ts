// LangGraph writes the same content many times: as an input and then as a message, in a subagent and then in its
// parent, and again in every snapshot. So a long string is stored once for each thread, under its hash. The JSON that
// held it gets the hash, after a character that JSON never has unescaped.
import { hash, randomUUID } from "node:crypto";
import { storedForm } from "@keelson/engine";
import type { SerializerProtocol } from "@langchain/langgraph-checkpoint";
import { encodePart, textOfBytes, toJson } from "./codec.ts";

const MARK = "\x01";
const KEY = "([\\w-]{22})";
const REFERENCE = new RegExp(MARK + KEY, "g");
const LONG = 510;

/** In a parsed value, a string that starts with this stands for a long one. It is random so that no data can. */
const STAND_IN = randomUUID();
const QUOTED_STAND_IN = new RegExp(`"${STAND_IN}${KEY}"`, "g");

/** The `type` of a row that LangGraph's savers would misread. They refuse a type that they do not know. */
export const OUR_TYPE = "keelson";

export interface Stored {
  type: string;
  data: Uint8Array;
}

/** Long strings, by their keys. */
export type Texts = Map<string, string>;

export function referenceTo(key: string): string {
  return MARK + key;
}

export function referencesIn(packed: string): string[] {
  return Array.from(packed.matchAll(REFERENCE), ([, key]) => key as string);
}

export function withoutReferences(packed: string): string {
  return packed.replace(REFERENCE, '""');
}

/** Encodes a value that is made of messages and JSON, and moves its long strings into `texts`. */
export function packPlain(value: unknown, texts: Texts): Stored {
  const json = JSON.stringify(value, (_, part: unknown) => {
    if (typeof part !== "string" || part.length <= LONG) return encodePart(part);
    const key = hash("sha256", JSON.stringify(part), "base64url").slice(0, 22);
    texts.set(key, part);
    return STAND_IN + key;
  });
  const packed = json.replace(QUOTED_STAND_IN, `${MARK}$1`);
  return { type: packed.length < json.length ? OUR_TYPE : "json", data: Buffer.from(packed) };
}

/** As `packPlain`, for any value. LangGraph's serializer copies a value several times, so it gets only the rare ones. */
export async function pack(given: unknown, texts: Texts): Promise<Stored> {
  let value = given;
  try {
    value = storedForm(given);
    return packPlain(value, texts);
  } catch {
    return packPlain(JSON.parse(await toJson(value)), texts);
  }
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

/** A parsed value in which stand-ins take the place of the long strings. */
export function outlineValue(value: unknown): unknown {
  return value instanceof Packed ? JSON.parse(value.json.replace(REFERENCE, `"${STAND_IN}$1"`)) : value;
}

/** One stand-in: the key of its text, and how to put that in its place. */
export interface Gap {
  key: string;
  fill(text: string): void;
}

/** The stand-ins inside an object or an array. Format 1 took out long names of fields too. */
export function gapsIn(parent: object, gaps: Gap[] = []): Gap[] {
  const fields = parent as Record<string, unknown>;
  for (const name of Object.keys(fields)) {
    const value = fields[name];
    if (typeof value === "object" && value && !ArrayBuffer.isView(value)) gapsIn(value, gaps);
    else if (typeof value === "string" && value.startsWith(STAND_IN)) {
      gaps.push({ key: value.slice(STAND_IN.length), fill: (text) => Reflect.set(fields, name, text) });
    }
    if (name.startsWith(STAND_IN)) {
      const rename = (text: string): void => {
        fields[text] ??= fields[name];
        delete fields[name];
      };
      gaps.push({ key: name.slice(STAND_IN.length), fill: rename });
    }
  }
  return gaps;
}
