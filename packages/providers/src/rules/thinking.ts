import { createHash } from "node:crypto";
import type { AIMessage, BaseMessage, ContentBlock, ToolMessage } from "@langchain/core/messages";
import { blocksOf, metadataOf, withFields } from "./message.ts";
import type { Signing } from "./rules.ts";

/**
 * What a reply's signed thinking was made under, stored in its `response_metadata`. The thinking goes back only while
 * all of it still holds, so a middleware may change any part of a request and need not know of thinking.
 */
export interface Seal {
  /** A digest of the tools and the messages that were sent before it. */
  prefix: string;
  /** A digest of the model's name, and of the thinking as it came. */
  thinking: string;
  /** How often the provider has refused this thread's thinking. What it once refused is never sent again. */
  refusals: number;
}

const SEAL = "thinking_seal";

/** A hash of parts of a request. It leaves out prompt-cache marks, since providers do not compare those. */
export function digest(...parts: unknown[]): string {
  const json = JSON.stringify(parts, (key, value) => (key === "cache_control" ? undefined : value));
  return createHash("sha256").update(json).digest("base64url").slice(0, 22);
}

export function digestAfter(prefix: string, message: BaseMessage, signing: Signing): string {
  const thinking = signing.read(message);
  const calls = (message as AIMessage).tool_calls?.map(({ id, name, args }) => [id, name, args]);
  return digest(prefix, message.type, blocksOf(message), calls, thinking, (message as ToolMessage).tool_call_id);
}

export function sealOf(message: BaseMessage | undefined): Seal | undefined {
  return message && (metadataOf(message)[SEAL] as Seal | undefined);
}

/** Signing for a class that keeps thinking in content blocks of these types. */
export function signedBlocks(types: readonly string[], bound: boolean): Signing {
  const isThinking = ({ type }: ContentBlock): boolean => types.includes(type);
  return {
    bound,
    read: (reply) =>
      blocksOf(reply)
        .filter(isThinking)
        .map((block) => [block.thinking ?? block.reasoning ?? block.data ?? block.redactedContent, block.signature]),
    trim(reply, holds) {
      const blocks = blocksOf(reply);
      // A turn may not end in thinking, as one does that was cut off or whose calls were removed.
      const end = reply.tool_calls?.length ? blocks.length : blocks.findLastIndex((block) => !isThinking(block));
      return withFields(reply, { content: blocks.filter((block, n) => !isThinking(block) || (holds && n < end)) });
    },
  };
}

/** What signed thinking depends on: the model that a reply is sent to or came from, and the conversation before it. */
export interface Place extends Omit<Seal, "thinking"> {
  model: string;
  signing: Signing | undefined;
}

/** The metadata to store with a reply, given as the provider sent it. Most replies need none. */
export function sealFor(reply: BaseMessage, { model, signing, prefix, refusals }: Place): object | undefined {
  const thinking = signing?.read(reply) ?? [];
  if (refusals === 0 && thinking.length === 0) return undefined;
  return { [SEAL]: { prefix, thinking: digest(model, thinking), refusals } satisfies Seal };
}

/** The reply without the thinking that the provider would refuse in this place. */
export function withValidThinking(reply: AIMessage, { model, signing, prefix, refusals }: Place): AIMessage {
  const thinking = signing?.read(reply) ?? [];
  if (!signing || thinking.length === 0) return reply;
  const seal = sealOf(reply);
  // A reply without a seal was given as input, or stored by an earlier release.
  const unchanged = (seal?.refusals ?? 0) === refusals && (!seal || seal.thinking === digest(model, thinking));
  return signing.trim(reply, unchanged && (!signing.bound || seal?.prefix === prefix));
}
