import type { UsageMetadata } from "@langchain/core/messages";
import { type CallDelta, CallDeltas } from "./call-deltas.ts";
import type { Endpoint } from "./endpoint.ts";
import { addDetail, type Replay } from "./replay.ts";
import { checkSize } from "./reply-size.ts";
import { type Split, ThinkTags } from "./think-tags.ts";
import type { WireMessage, WirePart, WireReasoning, WireReply, WireUsage } from "./wire.ts";

/** A piece of a reply, in one shape for every server. */
export interface Delta extends Split {
  id: string | undefined;
  calls: CallDelta[];
  /** On the last piece alone. */
  end?: End;
}

export interface End {
  usage: UsageMetadata | undefined;
  /** The message's `response_metadata`, which alone survives every way of streaming. */
  metadata: { model_provider: string; model_name?: string; finish_reason: string; refusal?: string; replay?: Replay };
}

export function textIn(content: string | WirePart[] | null | undefined): string {
  return typeof content === "string" ? content : (content ?? []).map((part) => part.text ?? "").join("");
}

function reasoningIn({ reasoning_content, reasoning, content }: WireMessage): string {
  const inParts = Array.isArray(content) ? content.map((part) => textIn(part.thinking)).join("") : "";
  return reasoning_content || reasoning || inParts;
}

function toUsage(usage: WireUsage, timings: WireReply["timings"]): UsageMetadata {
  const { prompt_tokens_details: prompt, total_tokens: total } = usage;
  const [input, completion] = [usage.prompt_tokens ?? 0, usage.completion_tokens ?? 0];
  const read = prompt?.cached_tokens || usage.prompt_cache_hit_tokens || usage.cached_tokens || timings?.cache_n;
  const written = prompt?.cache_write_tokens || usage.cache_creation_input_tokens;
  // xAI and Gemini leave reasoning out of `completion_tokens`. Only the total shows that they did.
  const output = Math.max(completion, input && total ? total - input : 0);
  const reasoning = usage.completion_tokens_details?.reasoning_tokens || output - completion;
  const cache = { ...(read ? { cache_read: read } : {}), ...(written ? { cache_creation: written } : {}) };
  return {
    input_tokens: input,
    output_tokens: output,
    total_tokens: input + output,
    ...(read || written ? { input_token_details: cache } : {}),
    ...(reasoning ? { output_token_details: { reasoning } } : {}),
  };
}

export function isBlank({ text, reasoning, calls }: Delta): boolean {
  return !text && !reasoning && calls.length === 0;
}

/** Reads whole and streamed replies by the same steps, so that both give the same message. */
export async function* readReply(
  events: AsyncIterable<WireReply>,
  endpoint: Endpoint,
  source: string,
): AsyncGenerator<Delta> {
  const tags = new ThinkTags();
  const calls = new CallDeltas();
  const details: WireReasoning[] = [];
  const seen: Omit<WireReply, "choices"> & { finishReason?: string; reasoned?: boolean } = {};
  let refusal = "";
  let characters = 0;
  for await (const event of events) {
    const [choice] = event.choices ?? [];
    const message = choice?.delta ?? choice?.message ?? {};
    seen.id ||= event.id || undefined;
    seen.model ||= event.model;
    seen.finishReason = choice?.finish_reason || seen.finishReason;
    // Some servers report a running total in every event.
    seen.usage = event.usage ?? seen.usage;
    seen.timings = event.timings ?? seen.timings;
    refusal += message.refusal ?? "";
    for (const call of message.tool_calls ?? []) calls.push(call, !choice?.delta);
    for (const piece of message.reasoning_details ?? []) characters += addDetail(details, piece, !choice?.delta);
    const [said, thought] = [textIn(message.content) || message.refusal || "", reasoningIn(message)];
    characters += said.length + (message.reasoning_details?.length ? 0 : thought.length);
    checkSize(endpoint, "characters of text, reasoning and arguments", characters + calls.characters);
    checkSize(endpoint, "tool calls", calls.count);
    const { text, reasoning } = tags.push(said);
    const delta = { id: seen.id, text, reasoning: thought + reasoning, calls: calls.take(false) };
    seen.reasoned ||= Boolean(delta.reasoning);
    if (!isBlank(delta)) yield delta;
  }
  const last = { id: seen.id, ...tags.push("", true), calls: calls.take(true) };
  const kept = { ...(details.length > 0 && { details }), ...(calls.signed && { calls: calls.signed }) };
  const metadata = {
    model_provider: endpoint.provider,
    model_name: seen.model,
    finish_reason: seen.finishReason ?? "stop",
    ...(refusal && { refusal }),
    ...((seen.reasoned || kept.details || kept.calls) && { replay: { source, ...kept } }),
  };
  yield { ...last, end: { metadata, usage: seen.usage ? toUsage(seen.usage, seen.timings) : undefined } };
}
