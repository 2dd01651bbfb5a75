// The form in which a value goes to LangGraph's serializer, so that it comes back whole. The run keeps the original.

import { fieldsOf, withFields } from "@keelson/providers";
import { BaseMessage } from "@langchain/core/messages";
import { mark, markOf } from "./marks.ts";
import { isSnapshot } from "./pending-writes.ts";

/** True for an object whose content only `toJSON` gives. Inside a message, LangChain would store it as `{}`. */
export function hasOnlyJson(value: object): value is { toJSON(): unknown } {
  return "toJSON" in value && typeof value.toJSON === "function" && Object.keys(value).length === 0;
}

/** The serializer keeps these itself, except inside a message. */
const KEPT_IN_STATE: unknown[] = [Uint8Array, RegExp, Map, Set];

/** Those of the fields whose stored form differs, if any does. */
function changesIn(fields: object, inMessage: boolean, ancestors: unknown[]): Record<string, unknown> | undefined {
  let changes: Record<string, unknown> | undefined;
  for (const [key, value] of Object.entries(fields)) {
    // A message's list would get a null in this place. A field of an object is only left out.
    const isGap = value === undefined && inMessage && Array.isArray(fields);
    const stored = isGap ? mark("undefined") : formOf(value, inMessage, ancestors);
    if (Object.is(stored, value)) continue;
    changes ??= Object.create(null) as Record<string, unknown>;
    changes[key] = stored;
  }
  return changes;
}

function formOf(value: unknown, inMessage: boolean, ancestors: unknown[]): unknown {
  if (typeof value !== "object" || value === null) return markOf(value) ?? value;
  // An input is stored with its untracked keys, which no check has looked at.
  if (ancestors.includes(value)) return value;
  ancestors.push(value);
  const stored = formOfObject(value, inMessage, ancestors);
  ancestors.pop();
  return stored;
}

function formOfObject(value: object, inMessage: boolean, ancestors: unknown[]): unknown {
  const isKept = !inMessage && KEPT_IN_STATE.includes(value.constructor);
  if (isKept && ArrayBuffer.isView(value)) return value;
  const marked = markOf(value);
  if (marked) {
    const stored = formOf(marked, inMessage, ancestors);
    return isKept && stored === marked ? value : stored;
  }
  if (inMessage && hasOnlyJson(value)) return value.toJSON();
  if (BaseMessage.isInstance(value)) {
    const changes = changesIn(fieldsOf(value), true, ancestors);
    return changes ? withFields(value, changes) : value;
  }
  // The check did not look at the fields of these, which may refer to each other.
  if (value instanceof Error || "lc_serializable" in value || Object.hasOwn(value, "toJSON")) return value;
  if (!inMessage && "toJSON" in value) return value;
  const changes = changesIn(value, inMessage, ancestors);
  if (!changes) return value;
  if (Array.isArray(value)) return Object.assign([...value], changes);
  return isSnapshot(value)
    ? Object.assign(Object.create(Object.getPrototypeOf(value)), value, changes)
    : { ...value, ...changes };
}

/** One write or one channel's value, or a copy of it with marks. */
export function storedForm(value: unknown): unknown {
  // SqliteSaver reads bytes that stand alone as text.
  return value instanceof Uint8Array ? markOf(value) : formOf(value, false, []);
}
