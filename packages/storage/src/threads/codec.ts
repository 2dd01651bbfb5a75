import { KeelsonError, MARK, withoutMarks } from "@keelson/engine";
import {
  AIMessage,
  AIMessageChunk,
  HumanMessage,
  RemoveMessage,
  SystemMessage,
  ToolMessage,
} from "@langchain/core/messages";
import { DeltaSnapshot, JsonPlusSerializer } from "@langchain/langgraph-checkpoint";

type Fields = Record<string, unknown>;

const stock = new JsonPlusSerializer();
const MESSAGES = new Map<unknown, new (fields: never) => unknown>(
  Object.entries({ AIMessage, AIMessageChunk, HumanMessage, RemoveMessage, SystemMessage, ToolMessage }),
);

export function textOfBytes(data: Uint8Array | string): string {
  return typeof data === "string" ? data : Buffer.from(data.buffer, data.byteOffset, data.byteLength).toString();
}

/** A value in LangGraph's JSON encoding. */
export async function toJson(value: unknown): Promise<string> {
  // Inside an array bytes are JSON too. On their own they are stored raw, and SqliteSaver reads that as text.
  const [, data] = await stock.dumpsTyped([value instanceof Uint8Array ? new Uint8Array(value) : value]);
  // The serializer does not throw. It gives a sentence in place of the array.
  if (textOfBytes(data.subarray(0, 1)) !== "[") {
    const text = "A value cannot be stored: it holds a BigInt, or is too deep or too large. Make it plain JSON.";
    throw new KeelsonError("UNSTORABLE_VALUE", text);
  }
  return textOfBytes(data.subarray(1, -1));
}

const RARE_CLASSES = [Set, Map, RegExp, Error, Uint8Array];

/** One step of that encoding, for `JSON.stringify`. It throws at what only `toJson` can encode. */
export function encodePart(part: unknown): unknown {
  if (part === undefined) return { lc: 2, type: "undefined" };
  if (typeof part !== "object" || part === null) return part;
  if (part instanceof DeltaSnapshot) return { lc: 2, type: "delta_snapshot", value: part.value };
  const { lg_name, node, args, timeout } = part as Fields;
  if (lg_name === "Send") return timeout === undefined ? { node, args } : { node, args, timeout };
  if (RARE_CLASSES.some((each) => part instanceof each)) throw new TypeError("This class needs the serializer.");
  return part;
}

/** Builds what nearly every stored value is made of, and notes when it meets anything else. */
class Reviver {
  incomplete = false;
  hasMarks = false;

  value(json: unknown, inMessage = false): unknown {
    if (typeof json !== "object" || json === null) return json;
    if (Array.isArray(json)) return json.map((each) => this.value(each, inMessage));
    const record = json as Fields;
    this.hasMarks ||= record[MARK] !== undefined;
    if (record.lc !== undefined) return this.#tagged(record, inMessage);
    if (inMessage && record.__lc_escaped__) return this.#fields(record.__lc_escaped__ as Fields, true);
    return json instanceof Uint8Array ? new Uint8Array(json) : this.#fields(record, inMessage);
  }

  #fields(record: Fields, inMessage: boolean): Fields {
    const copy = { ...record };
    for (const key in copy) {
      if (typeof copy[key] !== "object") continue;
      const value = this.value(copy[key], inMessage);
      if (value === undefined && inMessage) delete copy[key];
      else copy[key] = value;
    }
    return copy;
  }

  #tagged(record: Fields, inMessage: boolean): unknown {
    const { lc, type, id, kwargs } = record;
    if (lc === 2 && type === "undefined") return undefined;
    if (lc === 2 && type === "delta_snapshot") return new DeltaSnapshot(this.value(record.value));
    const isMessage = lc === 1 && Array.isArray(id) && id[0] === "langchain_core" && id[1] === "messages";
    const Message = isMessage && kwargs ? MESSAGES.get(id[2]) : undefined;
    if (Message) return new Message(this.#fields(kwargs as Fields, true) as never);
    this.incomplete = true;
    return this.#fields(record, inMessage);
  }
}

/**
 * New objects for parsed JSON values, sharing nothing with them but strings. LangGraph's serializer awaits
 * every field and writes each message out again, so it gets only the values that hold rarer classes.
 * `marked` is false for what is stored without marks, where anything that looks like one is data.
 */
export async function revive(values: readonly unknown[], { marked = true } = {}): Promise<unknown[]> {
  const revived: unknown[] = [];
  for (const json of values) {
    const reviver = new Reviver();
    const value = reviver.value(json);
    // Data that only looks like an encoded class, such as a model's arguments, stays data.
    const loaded = reviver.incomplete ? await stock.loadsTyped("json", JSON.stringify(json)).catch(() => value) : value;
    revived.push(marked && reviver.hasMarks ? withoutMarks(loaded) : loaded);
  }
  return revived;
}
