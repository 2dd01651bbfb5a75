import type { IncomingHttpHeaders } from "node:http";

/** A message as Chat Completions carries it. */
export interface EndpointMessage {
  role: string;
  /** Text, or content parts. */
  content?: string | { type: string; text?: string }[] | null;
  /** The reasoning of an earlier reply, if the client sent it back. */
  reasoning_content?: string;
  /** The calls that a reply made. */
  tool_calls?: { id: string; function: { name: string; arguments: string } }[];
  /** For a tool's result, the call that it answers. */
  tool_call_id?: string;
}

/** The JSON body of a Chat Completions request. It also has every other field that was sent. */
export interface RequestBody {
  model: string;
  messages: EndpointMessage[];
  /** The tools that were offered, each with its schema. */
  tools?: { function: { name: string } }[];
  [field: string]: unknown;
}

/** What a scripted endpoint was sent. */
export interface EndpointRequest {
  /** The whole request, parsed. */
  body: RequestBody;
  headers: IncomingHttpHeaders;
  messages: EndpointMessage[];
  /** The names of the tools offered. */
  tools: string[];
  /** The body's `tool_choice`. */
  toolChoice: unknown;
  /** How many replies `messages` already holds, so 0 at first. A script that goes by it stays right after a restart. */
  turn: number;
  /** The first user message: in a subagent, its task. */
  task: string;
  /** The text of every tool result. */
  results: string[];
  /** The text of every message. */
  text: string;
}

const TOOL_NAME = /^[\w-]{1,64}$/;
const MAX_TOOLS = 128;

function textIn({ content }: EndpointMessage): string {
  return typeof content === "string" ? content : (content ?? []).map((part) => part.text ?? "").join("");
}

export function toRequest(body: RequestBody, headers: IncomingHttpHeaders): EndpointRequest {
  const { messages, tools = [], tool_choice: toolChoice } = body;
  const texts = (role: string): string[] => messages.filter((message) => message.role === role).map(textIn);
  return {
    body,
    headers,
    messages,
    tools: tools.map((tool) => tool.function.name),
    toolChoice,
    turn: texts("assistant").length,
    task: texts("user")[0] ?? "",
    results: texts("tool"),
    text: messages.map(textIn).join("\n"),
  };
}

/** A stand-in for a tokenizer: four bytes of JSON to a token, which also weighs CJK text about right. */
export function tokensIn(value: unknown): number {
  return Math.ceil(Buffer.byteLength(JSON.stringify(value)) / 4);
}

function messageFault(message: EndpointMessage, position: number): string | undefined {
  const { role, content, tool_calls: calls } = message;
  if (!["system", "developer", "user", "assistant", "tool"].includes(role)) return `has the unknown role "${role}"`;
  if (role === "system" && position > 0) return "is a system message that does not come first";
  if (!textIn(message).isWellFormed()) return "holds half of a character";
  if (calls?.length === 0) return "has an empty list of calls";
  if (!content?.length && !calls) return "has no content";
  if (role !== "user" && Array.isArray(content) && content.some(({ type }) => type !== "text"))
    return "has content other than text, which only a user message may";
  const misnamed = calls?.find((call) => !TOOL_NAME.test(call.function.name));
  return misnamed && `calls the invalid name "${misnamed.function.name}"`;
}

function transcriptFault(messages: readonly EndpointMessage[]): string | undefined {
  const used = new Set<string>();
  const unanswered = new Set<string | undefined>();
  for (const [position, message] of messages.entries()) {
    const at = `messages[${position}]`;
    const fault = messageFault(message, position);
    if (fault) return `${at} ${fault}`;
    if (message.role === "tool") {
      if (!unanswered.delete(message.tool_call_id)) return `${at} answers no open call`;
    } else if (unanswered.size > 0) return `${at} comes before the result of ${[...unanswered].join(", ")}`;
    for (const { id } of message.tool_calls ?? []) {
      if (!id || used.has(id)) return `${at} has a missing or repeated call id`;
      used.add(id);
      unanswered.add(id);
    }
  }
  return unanswered.size > 0 ? `no result follows ${[...unanswered].join(", ")}` : undefined;
}

/** Why the strictest of real servers would refuse a request, if one would. */
export function violationIn({ body, messages, tools, toolChoice }: EndpointRequest): string | undefined {
  if (messages.length === 0) return "messages is empty";
  if (body.tools?.length === 0) return "tools is an empty list";
  if (toolChoice && tools.length === 0) return "tool_choice is set without tools";
  if (tools.length > MAX_TOOLS) return `more than ${MAX_TOOLS} tools are offered`;
  const misnamed = tools.find((name, position) => !TOOL_NAME.test(name) || tools.indexOf(name) < position);
  return misnamed === undefined ? transcriptFault(messages) : `the tool name "${misnamed}" is invalid or repeated`;
}
