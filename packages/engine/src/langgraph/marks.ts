// LangGraph's serializer changes some values in silence: NaN becomes null, and bytes in a message become an object with
// a key for each. Such a value is stored as a mark, which is plain JSON. Marks are part of the stored format.
import type { CheckpointTuple } from "@langchain/langgraph";

/** The key that names a mark's kind. */
export const MARK = "keelson:value";

export interface Mark {
  [MARK]: string;
  value?: unknown;
}

const VIEWS = {
  ...{ Int8Array, Uint8Array, Uint8ClampedArray, Int16Array, Uint16Array, Int32Array, Uint32Array },
  ...{ Float32Array, Float64Array, DataView },
};

/** A copy, since a small Buffer shares its memory with others. */
const bufferOf = (base64: string): ArrayBuffer => new Uint8Array(Buffer.from(base64, "base64")).buffer;

const REVIVERS = new Map<unknown, (value: never) => unknown>(
  Object.entries({
    undefined: () => undefined,
    number: Number,
    Date: (text: string) => new Date(text),
    URL: (href: string) => new URL(href),
    RegExp: ([source, flags]: [string, string]) => new RegExp(source, flags),
    Map: (entries: [unknown, unknown][]) => new Map(entries),
    Set: (items: unknown[]) => new Set(items),
    Buffer: (base64: string) => Buffer.from(base64, "base64"),
    ArrayBuffer: bufferOf,
  }),
);
for (const [kind, View] of Object.entries<new (buffer: ArrayBuffer) => unknown>(VIEWS)) {
  REVIVERS.set(kind, (base64) => new View(bufferOf(base64)));
}

export function mark(kind: string, value: unknown = null): Mark {
  return { [MARK]: kind, value };
}

export function kindOf(value: object): string {
  return Buffer.isBuffer(value) ? "Buffer" : Object.prototype.toString.call(value).slice("[object ".length, -1);
}

export function isBytes(value: object): value is ArrayBufferView | ArrayBuffer {
  return ArrayBuffer.isView(value) || value instanceof ArrayBuffer;
}

/** The mark for a value that has one. That of a Map or a Set holds its items as they are. */
export function markOf(value: unknown): Mark | undefined {
  if (typeof value === "number") {
    if (Object.is(value, -0)) return mark("number", "-0");
    return Number.isFinite(value) ? undefined : mark("number", String(value));
  }
  if (typeof value !== "object" || value === null || value.constructor === Object) return undefined;
  if (value instanceof Date) return mark("Date", value.toJSON() ?? "invalid");
  if (value instanceof URL) return mark("URL", value.href);
  if (value instanceof RegExp) return mark("RegExp", [value.source, value.flags]);
  if (value instanceof Map) return mark("Map", [...value]);
  if (value instanceof Set) return mark("Set", [...value]);
  if (!isBytes(value) || !REVIVERS.has(kindOf(value))) return undefined;
  const bytes = ArrayBuffer.isView(value)
    ? Buffer.from(value.buffer, value.byteOffset, value.byteLength)
    : Buffer.from(value);
  return mark(kindOf(value), bytes.toString("base64"));
}

/** A value that has just been loaded, with its marks replaced in place by what they stand for. */
export function withoutMarks<T>(loaded: T): T;
export function withoutMarks(loaded: unknown): unknown {
  if (typeof loaded !== "object" || loaded === null || ArrayBuffer.isView(loaded)) return loaded;
  const fields = loaded as Record<string, unknown>;
  for (const key of Object.keys(fields)) {
    // A message keeps a second reference to each of its fields there.
    if (typeof fields[key] !== "object" || (key === "lc_kwargs" && "lc_id" in fields)) continue;
    const live = withoutMarks(fields[key]);
    if (live !== fields[key]) fields[key] = live;
  }
  const revive = REVIVERS.get(fields[MARK]);
  if (!revive || !("value" in fields) || Object.keys(fields).length > 2) return loaded;
  try {
    return revive(fields.value as never);
  } catch {
    // Data that only looks like a mark stays data, or its thread would never open again.
    return loaded;
  }
}

/** The same for a checkpoint's values and writes. The rest has no marks, and its `config` can be the caller's own. */
export function tupleWithoutMarks<T extends CheckpointTuple | undefined>(tuple: T): T {
  withoutMarks([tuple?.checkpoint.channel_values, tuple?.pendingWrites]);
  return tuple;
}
