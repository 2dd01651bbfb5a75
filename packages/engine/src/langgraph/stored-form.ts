// Inside a message, LangChain stores an object's own fields and asks nothing of its class. A Date has no fields, so it
// would come back as `{}`. It is given its JSON form on the way to the checkpointer, and the run keeps the original.

import { fieldsOf, withFields } from "@keelson/providers";
import { BaseMessage } from "@langchain/core/messages";
import { isSnapshot } from "./pending-writes.ts";

/** True for a Date, a URL and their like, whose content only `toJSON` gives. */
export function hasOnlyJson(value: object): value is { toJSON(): unknown } {
  return "toJSON" in value && typeof value.toJSON === "function" && Object.keys(value).length === 0;
}

/** Those of the fields whose stored form differs, if any does. */
function changesIn(fields: object, inMessage: boolean): Record<string, unknown> | undefined {
  let changes: Record<string, unknown> | undefined;
  for (const [key, value] of Object.entries(fields)) {
    const stored = storedForm(value, inMessage);
    if (Object.is(stored, value)) continue;
    changes ??= {};
    changes[key] = stored;
  }
  return changes;
}

/** The value itself, or a copy in which messages hold such objects as JSON. It must have no `storageProblem`. */
export function storedForm<T>(value: T, inMessage?: boolean): T;
export function storedForm(value: unknown, inMessage = false): unknown {
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return value;
  if (inMessage && hasOnlyJson(value)) return value.toJSON();
  if (BaseMessage.isInstance(value)) {
    const changes = changesIn(fieldsOf(value), true);
    return changes ? withFields(value, changes) : value;
  }
  // The check did not look at the fields of these, which may refer to each other.
  if (value instanceof Error || "lc_serializable" in value || Object.hasOwn(value, "toJSON")) return value;
  if (!inMessage && "toJSON" in value) return value;
  const changes = changesIn(value, inMessage);
  if (!changes) return value;
  const empty = Array.isArray(value) ? [] : isSnapshot(value) ? Object.create(Object.getPrototypeOf(value)) : {};
  return Object.assign(empty, value, changes);
}
