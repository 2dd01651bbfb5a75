import { isFromUser } from "@keelson/engine";
import type { BaseMessage } from "@langchain/core/messages";
import { callsOf } from "../shared/index.ts";

export function speakerOf(message: BaseMessage): string {
  if (message.type === "tool") return `Result of ${message.name ?? "a tool"}`;
  return message.type === "ai" ? "Assistant" : isFromUser(message) ? "User" : "Note to the assistant";
}

/** What a message says and calls, as plain text. */
export function bodyOf(message: BaseMessage): string {
  const { content } = message;
  const texts = typeof content === "string" ? [content] : content.map(({ type, text }) => type === "text" && text);
  const calls = callsOf(message).map(({ name, args }) => `Called ${name} ${JSON.stringify(args)}`);
  return [...texts, ...calls].filter(Boolean).join("\n");
}

/** A message as it stands in a summary request and in the history file. */
export function entryOf(message: BaseMessage): string {
  return `${[`## ${speakerOf(message)}`, bodyOf(message)].filter(Boolean).join("\n")}\n\n`;
}
