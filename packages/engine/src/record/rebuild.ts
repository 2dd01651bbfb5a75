// From the parts of a note to the request that users read.
import { estimateTokens } from "@keelson/providers";
import { type BaseMessage, SystemMessage, type ToolMessage } from "@langchain/core/messages";
import type { RecordedMessage, RecordedRequest, SentRequest } from "../contract/requests.ts";
import { callsOf } from "../transcript/messages.ts";
import { toRequestMessages } from "../transcript/repair.ts";
import type { Parts } from "./chain.ts";
import { fromJson } from "./json.ts";
import { LayoutReader } from "./layout.ts";

const ROLES: Record<string, RecordedMessage["role"]> = { system: "system", ai: "assistant", tool: "tool" };
const PARTS = { system: "system", user: "user", assistant: "assistant", tool: "results" } as const;

/** Requests share most of their objects, so each is worked on once. */
function once<Key extends object, Made>(make: (key: Key) => Made): (key: Key) => Made {
  const made = new WeakMap<Key, Made>();
  return (key) => (made.has(key) ? made : made.set(key, make(key))).get(key) as Made;
}

export function toRecorded(message: BaseMessage): RecordedMessage {
  const { tool_call_id: toolCallId } = message as Partial<ToolMessage>;
  const { reasoning_content: reasoning } = message.additional_kwargs;
  const toolCalls = callsOf(message).map(({ id, name, args }) => ({ id, name, args }));
  return {
    role: ROLES[message.type] ?? "user",
    content: message.content as RecordedMessage["content"],
    ...(toolCalls.length > 0 && { toolCalls }),
    ...(toolCallId && { toolCallId }),
    ...(typeof reasoning === "string" && reasoning && { reasoning }),
  };
}

/** All that a message says, as one text. Ids are left out, and so are cache marks, which move at every turn. */
export const wordsOf: (message: RecordedMessage) => string = once(({ content, toolCalls = [] }) => {
  const blocks = typeof content === "string" ? [{ type: "text", text: content }] : content;
  const texts = blocks.map((block) =>
    block.type === "text" ? block.text : JSON.stringify({ ...block, cache_control: undefined }),
  );
  return [...texts, ...toolCalls.map(({ name, args }) => `${name} ${JSON.stringify(args)}`)].filter(Boolean).join("\n");
});

/** An image's bytes say nothing of its tokens, so they are not counted. */
const messageTokens = once((message: RecordedMessage) =>
  estimateTokens(wordsOf(message).replace(/"[\w+/=:;,-]{2000,}"/g, "")),
);
const toolTokens = once((tools: object[]) => (tools.length > 0 ? estimateTokens(JSON.stringify(tools)) : 0));

export function tokensOf({ messages, tools }: SentRequest): RecordedRequest["tokens"] {
  const tokens = { system: 0, tools: toolTokens(tools), user: 0, assistant: 0, results: 0 };
  for (const message of messages) tokens[PARTS[message.role]] += messageTokens(message);
  return tokens;
}

/** A provider caches the tools, then the system prompt, then the messages, up to the first that differs. */
export function prefixOf(before: RecordedRequest, request: SentRequest): RecordedRequest["prefix"] {
  const previous = before.number;
  if (before.model !== request.model) return { previous, sharedTokens: 0, brokeAt: "model" };
  // Equal lists of tools are one object.
  if (before.tools !== request.tools) return { previous, sharedTokens: 0, brokeAt: "tools" };
  let sharedTokens = toolTokens(request.tools);
  for (const [at, was] of before.messages.entries()) {
    const message = request.messages[at];
    const same = message === was || (message?.role === was.role && wordsOf(message) === wordsOf(was));
    if (!same) return { previous, sharedTokens, brokeAt: at };
    sharedTokens += messageTokens(was);
  }
  return { previous, sharedTokens };
}

/** Rebuilds the requests of one thread. */
export class Rebuilder {
  readonly #layout = new LayoutReader();
  readonly #parsed = new Map<string, unknown>();
  readonly #recorded = once(toRecorded);

  #parse<T>(json: string, make = (value: never): unknown => value): T {
    if (!this.#parsed.has(json)) this.#parsed.set(json, make(fromJson<never>(json)));
    return this.#parsed.get(json) as T;
  }

  rebuild(parts: Parts, stored: readonly BaseMessage[], internal = false): SentRequest {
    // Parsed values are cached by their text. A prompt with no blocks and an empty list of tools are both "[]", so the
    // prompt gets a leading space.
    const system = this.#parse<SystemMessage>(` ${parts.system}`, (content) => new SystemMessage({ content }));
    const messages = toRequestMessages(system, this.#layout.messagesOf(parts.messages, stored));
    return {
      agent: parts.agent,
      callIds: parts.callIds,
      internal,
      ...this.#parse<Pick<SentRequest, "model" | "modelInfo" | "settings" | "changes">>(parts.about),
      tools: this.#parse(parts.tools),
      messages: messages.map(this.#recorded),
    };
  }
}
