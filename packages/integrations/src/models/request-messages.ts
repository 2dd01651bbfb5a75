import type { BaseMessage } from "@langchain/core/messages";
import { convertMessagesToCompletionsMessageParams } from "@langchain/openai";
import { type ReplayRules, withReplay } from "./replay.ts";
import type { WireMessage, WirePart } from "./wire.ts";

/** LangChain's converter passes its own standard image block through unconverted. */
function toPart(part: WirePart): WirePart {
  const { type, url, data, mimeType } = part as WirePart & Record<string, unknown>;
  if (type !== "image") return part;
  return { type: "image_url", image_url: { url: url ?? `data:${mimeType};base64,${data}` } } as WirePart;
}

/**
 * Messages as the strictest servers take them: text as one string, and no `name`.
 * Only a user message may hold images, so those of tool results follow the last result in one.
 */
export function toWireMessages(messages: readonly BaseMessage[], model: string, replay: ReplayRules): WireMessage[] {
  const wire: WireMessage[] = [];
  let attached: WirePart[] = [];
  for (const [position, message] of messages.entries()) {
    const [converted] = convertMessagesToCompletionsMessageParams({ messages: [message], model });
    const { role, content, tool_calls, tool_call_id } = converted as WireMessage;
    const parts = Array.isArray(content) ? content.map(toPart) : [{ type: "text", text: content ?? "" }];
    const media = parts.filter(({ type }) => type !== "text");
    const text = parts.flatMap((part) => (part.type === "text" ? part.text : [])).join("\n");
    // A prompt-cache mark needs a part to stand on.
    const marked = parts.some((part) => "cache_control" in part);
    const written = marked && text ? parts.filter((part) => part.type === "text" && part.text) : text;
    if (role === "tool") {
      if (media.length > 0)
        attached.push({ type: "text", text: `Attached to the result of ${tool_call_id}:` }, ...media);
      wire.push({ role, tool_call_id, content: written || (media.length > 0 ? "(attached below)" : "(no output)") });
    } else if (role !== "assistant") wire.push({ role, content: media.length > 0 ? parts : written });
    else if (text || tool_calls?.length)
      wire.push(withReplay({ role, content: written, ...(tool_calls?.length && { tool_calls }) }, message, replay));
    if (attached.length > 0 && messages[position + 1]?.type !== "tool") {
      wire.push({ role: "user", content: attached });
      attached = [];
    }
  }
  return wire;
}
