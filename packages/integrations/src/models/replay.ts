import type { Dialect } from "@keelson/providers";
import type { AIMessage, BaseMessage } from "@langchain/core/messages";
import type { WireCall, WireMessage, WireReasoning } from "./wire.ts";

/** What a reply keeps, in its `response_metadata`, for the model that made it to get back. */
export interface Replay {
  /** Who made the reply. Nobody else is sent its reasoning. */
  source: string;
  /** OpenRouter's `reasoning_details`. */
  details?: WireReasoning[];
  /** Each call's `extra_content`, which holds Gemini's signature, in the order of the calls. */
  calls?: { id: string; extra?: object }[];
}

export interface ReplayRules extends Pick<Dialect, "replayReasoning" | "reasoningField" | "unsignedCall"> {
  provider: string;
  source: string;
}

/**
 * A stream cuts a block of reasoning into pieces and sends its signature last, but the block must go back whole.
 * Returns the characters that were added.
 */
export function addDetail(details: WireReasoning[], piece: WireReasoning, whole: boolean): number {
  const last = details.at(-1);
  const field = piece.type === "reasoning.summary" ? "summary" : "text";
  const open = !whole && piece.type !== "reasoning.encrypted" && !last?.signature;
  if (!open || last?.type !== piece.type || last.index !== piece.index) {
    details.push({ ...piece });
    return JSON.stringify(piece).length;
  }
  const [filled, more] = [Object.entries(piece).filter(([, value]) => value), piece[field] ?? ""];
  Object.assign(last, Object.fromEntries(filled), { [field]: (last[field] ?? "") + more });
  return more.length;
}

function reasoningOf({ content, additional_kwargs }: BaseMessage): string {
  // Under `streamEvents` v3 it is stored as a content block.
  const blocks = typeof content === "string" ? [] : content.map((block) => block.reasoning ?? "");
  return String(additional_kwargs.reasoning_content ?? blocks.join(""));
}

function signCalls(calls: WireCall[], made: Replay["calls"] = [], unsigned: object | undefined): WireCall[] {
  // The engine renames a call whose id is taken, which leaves its place as it was.
  const extras = calls.map(({ id }, place) =>
    made.length === calls.length ? made[place]?.extra : made.find((each) => each.id === id)?.extra,
  );
  extras[0] ??= unsigned;
  return calls.map((call, place) => (extras[place] ? { ...call, extra_content: extras[place] } : call));
}

/** An assistant turn with the reasoning and signatures that it came with, if it goes back to where it came from. */
export function withReplay(turn: WireMessage, message: BaseMessage, rules: ReplayRules): WireMessage {
  const { replay, model_provider: maker } = (message as AIMessage).response_metadata as {
    replay?: Replay;
    model_provider?: string;
  };
  // A message that was written by hand, or stored by Keelson 0.1, names no source.
  const own = replay ? replay.source === rules.source : (maker ?? rules.provider) === rules.provider;
  const { details, calls } = (own && replay) || {};
  const { replayReasoning, reasoningField = "reasoning_content", unsignedCall } = rules;
  return {
    ...turn,
    ...(turn.tool_calls && { tool_calls: signCalls(turn.tool_calls, calls, unsignedCall) }),
    ...(details && { reasoning_details: details }),
    // DeepSeek and Kimi refuse a turn without the field, even one that had no reasoning.
    ...(replayReasoning && { [reasoningField]: own ? reasoningOf(message) : "" }),
  };
}
