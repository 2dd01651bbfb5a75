import { isRecord } from "@keelson/common";
import { joinCalls } from "@keelson/providers";
import { _mergeLists, AIMessageChunk, type ContentBlock, type ToolCallChunk } from "@langchain/core/messages";
import type { Rule } from "./rule.ts";
import { type TextStream, textStream } from "./text-stream.ts";
import { mapValues, scrubCalls, scrubFields, scrubJson } from "./values.ts";

type ChunkFields = Exclude<ConstructorParameters<typeof AIMessageChunk>[0], string | unknown[]>;
type Role = "text" | "reasoning" | "arguments";

/** One text that a reply spreads over its chunks. */
interface Lane {
  role: Role;
  stream: TextStream;
  /** A chunk that carries more of it. */
  carry(text: string): ChunkFields;
}

/** The fields of content blocks that arrive in pieces. */
const ROLES: Record<string, Role> = {
  text: "text",
  thinking: "reasoning",
  reasoning: "reasoning",
  input: "arguments",
  args: "arguments",
};

/** Arguments are held whole: in JSON, an escape could hide a match, and a replacement could break the syntax. */
function jsonStream(rule: Rule): TextStream {
  let held = "";
  return {
    push(piece) {
      held += piece;
      return "";
    },
    flush: () => scrubJson(rule, held),
  };
}

/** What a provider must get back as it was, at any depth: a match in it is chance, and a change would spoil it. */
const SEALED = /^(encrypted_\w+|\w*signature|data|(call_)?id|__\w+__)$/;

/** `scrubbed` with the sealed fields of `given`. What the model wrote as arguments has none. */
function reseal<T>(rule: Rule, given: T, scrubbed: T): T {
  if (Array.isArray(given) && Array.isArray(scrubbed)) {
    return scrubbed.map((each, position) => reseal(rule, given[position], each)) as T;
  }
  if (!isRecord(given) || !isRecord(scrubbed)) return scrubbed;
  return mapValues(scrubbed, (value, key) => {
    const original = given[key];
    if (SEALED.test(key)) return original;
    if (key === "arguments" && typeof original === "string") return scrubJson(rule, original);
    return ROLES[key] === "arguments" ? value : reseal(rule, original, value);
  }) as T;
}

function scrubProviderFields<T extends object>(rule: Rule, fields: T): T {
  return reseal(rule, fields, scrubFields(rule, fields));
}

/** The `transformOutput` hook. Text and reasoning stream a little late; tool calls come at the end. */
export async function* scrubOutput(rule: Rule, chunks: AsyncIterable<AIMessageChunk>): AsyncGenerator<AIMessageChunk> {
  const lanes = new Map<string, Lane>();
  let calls: ToolCallChunk[] = [];
  let id: string | undefined;

  const push = (key: string, role: Role, piece: string, carry: Lane["carry"]): string => {
    const stream = lanes.get(key)?.stream ?? (role === "arguments" ? jsonStream(rule) : textStream(rule));
    lanes.set(key, { role, stream, carry });
    return stream.push(piece);
  };
  function* flush(only?: Role): Generator<AIMessageChunk> {
    for (const [key, { role, stream, carry }] of lanes) {
      if (only && role !== only) continue;
      lanes.delete(key);
      const rest = stream.flush();
      if (rest) yield new AIMessageChunk({ ...carry(rest), id });
    }
  }
  const scrubBlock = (block: ContentBlock): ContentBlock[] => {
    const [field, role] = Object.entries(ROLES).find(([name]) => typeof block[name] === "string") ?? [];
    if (!field || !role) return [scrubProviderFields(rule, block)];
    const { type, index, [field]: piece, ...others } = block;
    const holding = (text: string): ContentBlock => ({ type, ...(index !== undefined && { index }), [field]: text });
    // Readers join the text blocks, so a match may run from one into the next.
    const key = role === "text" ? role : `${role} ${index}`;
    let ready = push(key, role, piece as string, (text) => ({ content: [holding(text)] }));
    // A signature ends its block, and is good only for the whole of it.
    if (role === "reasoning" && others.signature) {
      ready += lanes.get(key)?.stream.flush();
      lanes.delete(key);
    }
    const isEmpty = role === "text" && !ready && Object.keys(others).length === 0;
    return isEmpty ? [] : [{ ...scrubProviderFields(rule, others), ...holding(ready) }];
  };

  for await (const chunk of chunks) {
    id = chunk.id ?? id;
    const { content, usage_metadata, tool_call_chunks = [] } = chunk;
    // These repeat the calls and the text, in pieces too small to recognize.
    const { reasoning_content, tool_calls: _, function_call: __, ...kwargs } = chunk.additional_kwargs;
    const { logprobs: ___, ...metadata } = chunk.response_metadata;
    const additional_kwargs: Record<string, unknown> = scrubProviderFields(rule, kwargs);
    if (typeof reasoning_content === "string") {
      const carry = (text: string): ChunkFields => ({ content: "", additional_kwargs: { reasoning_content: text } });
      const ready = push("reasoning", "reasoning", reasoning_content, carry);
      if (chunk.text) yield new AIMessageChunk({ ...carry(ready), id });
      else additional_kwargs.reasoning_content = ready;
    }
    // The answer has begun, so the reasoning before it is whole.
    if (chunk.text) yield* flush("reasoning");
    calls = (_mergeLists(calls as ContentBlock[], tool_call_chunks as ContentBlock[]) ?? []) as ToolCallChunk[];
    yield new AIMessageChunk({
      id,
      usage_metadata,
      additional_kwargs,
      response_metadata: scrubProviderFields(rule, metadata),
      content:
        typeof content === "string"
          ? content && push("text", "text", content, (text) => ({ content: text }))
          : content.flatMap(scrubBlock),
      ...(tool_call_chunks.length === 0 && scrubCalls(rule, chunk)),
    });
  }

  yield* flush();
  const tool_call_chunks = joinCalls(calls).map((call) => ({ ...call, args: scrubJson(rule, call.args ?? "") }));
  if (tool_call_chunks.length > 0) yield new AIMessageChunk({ id, content: "", tool_call_chunks });
}
