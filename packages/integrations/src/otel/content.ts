import { callsOf, isResult, jsonSchemaOf, type ModelRequest, textOf, toolName } from "@keelson/engine";
import type { AIMessage, BaseMessage } from "@langchain/core/messages";
import type { Attributes } from "@opentelemetry/api";
import { finishReason } from "./attributes.ts";

const ROLES: Record<string, string> = { human: "user", ai: "assistant" };

/** A message in the conventions' shape. Images and other media are left out. */
function toRecord(message: BaseMessage): { role: string; parts: object[] } {
  const role = ROLES[message.type] ?? message.type;
  const text = textOf(message);
  if (isResult(message))
    return { role, parts: [{ type: "tool_call_response", id: message.tool_call_id, response: text }] };
  const calls = callsOf(message).map(({ id, name, args }) => ({ type: "tool_call", id, name, arguments: args }));
  return { role, parts: [...(text ? [{ type: "text", content: text }] : []), ...calls] };
}

export function requestContent({ systemPrompt, messages, tools }: ModelRequest): Attributes {
  const definitions = tools.map((tool) => ({
    type: "function",
    name: toolName(tool),
    description: tool.description,
    parameters: jsonSchemaOf(tool),
  }));
  return {
    "gen_ai.system_instructions": JSON.stringify([{ type: "text", content: systemPrompt }]),
    "gen_ai.input.messages": JSON.stringify(messages.map(toRecord)),
    "gen_ai.tool.definitions": JSON.stringify(definitions),
  };
}

export function replyContent(reply: AIMessage): Attributes {
  return { "gen_ai.output.messages": JSON.stringify([{ ...toRecord(reply), finish_reason: finishReason(reply) }]) };
}
