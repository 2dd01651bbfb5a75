import type { UsageMetadata } from "@langchain/core/messages";
import { type CallDelta, CallDeltas } from "./call-deltas.ts";
import { type Split, ThinkTags } from "./think-tags.ts";
import type { WireMessage, WirePart, WireReply, WireUsage } from "./wire.ts";

/** A piece of a reply, in one shape for every server. */
export interface Delta extends Split {
  id: string | undefined;
  calls: CallDelta[];
  /** On the last piece alone. */
  end?: { model: string | undefined; finishReason: string; usage: UsageMetadata | undefined };
}

export function textIn(content: string | WirePart[] | null | undefined): string {
  return typeof content === "string" ? content : (content ?? []).map((part) => part.text ?? "").join("");
}

function reasoningIn({ reasoning_content, reasoning, content }: WireMessage): string {
  const inParts = Array.isArray(content) ? content.map((part) => textIn(part.thinking)).join("") : "";
  return reasoning_content || reasoning || inParts;
}

function toUsage(usage: WireUsage): UsageMetadata {
  const [input, output] = [usage.prompt_tokens ?? 0, usage.completion_tokens ?? 0];
  const cached = usage.prompt_tokens_details?.cached_tokens || usage.prompt_cache_hit_tokens;
  const reasoning = usage.completion_tokens_details?.reasoning_tokens;
  return {
    input_tokens: input,
    output_tokens: output,
    total_tokens: input + output,
    ...(cached ? { input_token_details: { cache_read: cached } } : {}),
    ...(reasoning ? { output_token_details: { reasoning } } : {}),
  };
}

export function isBlank({ text, reasoning, calls }: Delta): boolean {
  return !text && !reasoning && calls.length === 0;
}

/** Reads whole and streamed replies by the same steps, so that both give the same message. */
export async function* readReply(events: AsyncIterable<WireReply>): AsyncGenerator<Delta> {
  const tags = new ThinkTags();
  const calls = new CallDeltas();
  let id: string | undefined;
  let model: string | undefined;
  let finishReason: string | undefined;
  let usage: WireUsage | undefined;
  for await (const event of events) {
    const [choice] = event.choices ?? [];
    const message = choice?.delta ?? choice?.message ?? {};
    id ||= event.id || undefined;
    model ||= event.model;
    finishReason = choice?.finish_reason || finishReason;
    // Some servers report a running total in every event.
    usage = event.usage ?? usage;
    for (const call of message.tool_calls ?? []) calls.push(call, !choice?.delta);
    const { text, reasoning } = tags.push(textIn(message.content) || message.refusal || "");
    const delta = { id, text, reasoning: reasoningIn(message) + reasoning, calls: calls.take(false) };
    if (!isBlank(delta)) yield delta;
  }
  const end = { model, finishReason: finishReason ?? "stop", usage: usage && toUsage(usage) };
  yield { id, ...tags.push("", true), calls: calls.take(true), end };
}
