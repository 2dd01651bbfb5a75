import { createHash } from "node:crypto";
import type { AIMessage, BaseMessage, ContentBlock, ToolMessage } from "@langchain/core/messages";
import { blocksOf, metadataOf, withFields } from "./message.ts";
import type { Target } from "./rules.ts";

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

/** Providers do not compare prompt-cache marks. */
export function digest(...parts: unknown[]): string {
  const json = JSON.stringify(parts, (key, value) => (key === "cache_control" ? undefined : value));
  return createHash("sha256").update(json).digest("base64url").slice(0, 22);
}

export function digestAfter(prefix: string, message: BaseMessage): string {
  const calls = (message as AIMessage).tool_calls?.map(({ id, name, args }) => [id, name, args]);
  return digest(prefix, message.type, blocksOf(message), calls, (message as ToolMessage).tool_call_id);
}

export function sealOf(message: BaseMessage | undefined): Seal | undefined {
  return message && (metadataOf(message)[SEAL] as Seal | undefined);
}

function thinkingIn(reply: BaseMessage, { rules }: Target): ContentBlock[] {
  return blocksOf(reply).filter(({ type }) => rules?.thinking?.blocks.includes(type));
}

function thinkingDigest(reply: BaseMessage, target: Target): string {
  const said = thinkingIn(reply, target).map((block) => [
    block.thinking ?? block.reasoning ?? block.data ?? block.redactedContent,
    block.signature,
  ]);
  return digest(target.name, said);
}

/** The metadata to store with a reply, given as the provider sent it. Most replies need none. */
export function sealFor(reply: BaseMessage, target: Target, prefix: string, refusals: number): object | undefined {
  if (refusals === 0 && thinkingIn(reply, target).length === 0) return undefined;
  return { [SEAL]: { prefix, thinking: thinkingDigest(reply, target), refusals } satisfies Seal };
}

function stillHolds(reply: AIMessage, target: Target, prefix: string, refusals: number): boolean {
  const bound = target.rules?.thinking?.isBound(target.name);
  const seal = sealOf(reply);
  // A reply without a seal was given as input, or stored by an earlier release.
  if (!seal) return !bound && refusals === 0;
  const unchanged = seal.refusals === refusals && seal.thinking === thinkingDigest(reply, target);
  return unchanged && (!bound || seal.prefix === prefix);
}

/** The reply without the thinking that the provider would refuse after this prefix. */
export function withValidThinking(reply: AIMessage, target: Target, prefix: string, refusals: number): AIMessage {
  const thinking = thinkingIn(reply, target);
  if (thinking.length === 0) return reply;
  const blocks = blocksOf(reply);
  const holds = stillHolds(reply, target, prefix, refusals);
  // A turn may not end in thinking, as one does that was cut off or whose calls were removed.
  const end = reply.tool_calls?.length ? blocks.length : blocks.findLastIndex((block) => !thinking.includes(block));
  const content = blocks.filter((block, position) => !thinking.includes(block) || (holds && position < end));
  return content.length === blocks.length ? reply : withFields(reply, { content });
}
