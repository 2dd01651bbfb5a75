import { isRecord } from "@keelson/common";
import { BaseMessage } from "@langchain/core/messages";

const MESSAGE_FIELDS = [
  "id",
  "name",
  "role",
  "content",
  "additional_kwargs",
  "response_metadata",
  "tool_calls",
  "invalid_tool_calls",
  "tool_call_chunks",
  "usage_metadata",
  "tool_call_id",
  "status",
  "artifact",
];

/** A value as the SDK expects it in JSON, where a message is a flat object and not LangChain's constructor form. */
export function toPlain(value: unknown): unknown {
  if (typeof value === "bigint") return String(value);
  if (Array.isArray(value)) return value.map(toPlain);
  if (!isRecord(value)) return value;
  const plain: Record<string, unknown> = {};
  if (BaseMessage.isInstance(value)) {
    plain.type = value.type;
    for (const key of MESSAGE_FIELDS) plain[key] = toPlain(value[key]);
    return plain;
  }
  if (value instanceof Error) return { name: value.name, message: value.message };
  if (typeof value.toJSON === "function") return value.toJSON();
  for (const key of Object.keys(value)) plain[key] = toPlain(value[key]);
  return plain;
}

export function toJson(value: unknown): string {
  return JSON.stringify(toPlain(value)) ?? "null";
}

/** State without the keys that middleware keep to themselves. */
export function publicValues(values: unknown): unknown {
  if (Array.isArray(values)) return values.map(publicValues);
  return isRecord(values) ? Object.fromEntries(Object.entries(values).filter(([key]) => !key.startsWith("_"))) : values;
}
