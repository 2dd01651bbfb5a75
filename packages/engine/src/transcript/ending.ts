import { stopOf } from "@keelson/providers";
import type { AIMessage } from "@langchain/core/messages";
import type { Ending } from "../contract/state.ts";
import { textOf } from "./messages.ts";
import { isWrittenCall } from "./written-call.ts";

export function hasCalls({ tool_calls, invalid_tool_calls }: AIMessage): boolean {
  return Boolean(tool_calls?.length || invalid_tool_calls?.length);
}

export function isThought({ type }: { type: string }): boolean {
  return /thinking|reasoning/.test(type);
}

function hasThought({ content, additional_kwargs, usage_metadata }: AIMessage): boolean {
  const inBlocks = typeof content !== "string" && content.some(isThought);
  const hidden = usage_metadata?.output_token_details?.reasoning;
  return Boolean(inBlocks || hidden || additional_kwargs.reasoning_content || additional_kwargs.reasoning);
}

/** A server with no reasoning parser leaves the thought at the start of the text. */
function withoutThought(text: string): string {
  return text.replace(/^\s*<think>[\s\S]*?(<\/think>|$)/, "").trim();
}

/**
 * How a model's reply ended, whichever provider gave it. Only a `"finished"` one is whole.
 * With the names of the tools that were offered, a call that is written as text counts as `"malformed"`.
 */
export function endingOf(reply: AIMessage, toolNames: readonly string[] = []): Ending {
  const stop = stopOf(reply);
  if (stop && stop !== "normal") return stop;
  if (hasCalls(reply)) return "finished";
  const blocks = typeof reply.content === "string" ? [] : reply.content;
  if (blocks.some(({ type }) => type === "refusal")) return "refused";
  const text = textOf(reply).trim();
  const said = withoutThought(text);
  if (said) return isWrittenCall(said, toolNames) ? "malformed" : "finished";
  if (blocks.some(({ type }) => /image|audio|video|file|inlineData/.test(type))) return "finished";
  if (text || hasThought(reply)) return "thought_only";
  // A wrapper or a scripted model that returns an empty message means it, so only a provider's counts as a fault.
  return stop ? "empty" : "finished";
}
