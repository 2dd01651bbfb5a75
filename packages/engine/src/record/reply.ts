// What came back for a request. A reply is nearly always a message of the thread, and is then not stored again.
import { isDeepStrictEqual } from "node:util";
import { isRecord, messageOf, parseJson } from "@keelson/common";
import { isOverflow, statusOf, targetOf } from "@keelson/providers";
import { AIMessage, type BaseMessage } from "@langchain/core/messages";
import { callsOf } from "../transcript/messages.ts";
import { type RawCall, rawCalls } from "../transcript/reply.ts";
import type { Scrub } from "./json.ts";
import type { NotedError } from "./notes.ts";

/** A reply as plain data. A call's arguments are text where the model streamed them or they did not parse. */
export interface PlainReply
  extends Pick<AIMessage, "id" | "content" | "additional_kwargs" | "response_metadata" | "usage_metadata"> {
  calls: RawCall[];
}

export function plainReply(reply: AIMessage): PlainReply {
  const { id, content, additional_kwargs, response_metadata, usage_metadata } = reply;
  const calls = rawCalls(reply).map(({ id, name, args }) => ({ id, name, args }));
  return { id, content, calls, additional_kwargs, response_metadata, usage_metadata };
}

function parsed(args: unknown): unknown {
  return typeof args === "string" ? parseJson(args) : args;
}

export function replyFrom({ calls, ...fields }: PlainReply): AIMessage {
  const whole = calls.map((call) => ({ ...call, args: parsed(call.args), type: "tool_call" }));
  const reply = new AIMessage({
    ...structuredClone(fields),
    tool_calls: whole.filter(({ args }) => isRecord(args)),
  } as never);
  if (calls.every(({ args }) => isRecord(args))) return reply;
  const asText = (args: unknown): unknown => (typeof args === "string" ? args : JSON.stringify(args));
  return Object.assign(reply, {
    tool_call_chunks: calls.map((call, index) => ({ ...call, args: asText(call.args), index })),
  });
}

/** True if the stored message says and calls what the reply did. Their ids may differ. */
export function isKeptBy(stored: BaseMessage, { content, calls }: PlainReply): boolean {
  const kept = callsOf(stored);
  return (
    isDeepStrictEqual(stored.content, content) &&
    kept.length === calls.length &&
    calls.every(({ name, args }, at) => kept[at]?.name === name && isDeepStrictEqual(kept[at]?.args, parsed(args)))
  );
}

/** A provider's refusal may quote the key that it was sent. */
export function noteError(error: unknown, model: object, scrub: Scrub): NotedError {
  const { name = "Error", code } = (error ?? {}) as { name?: string; code?: unknown };
  const { apiKey } = targetOf(model).instance as { apiKey?: unknown };
  const text =
    typeof apiKey === "string" && apiKey ? messageOf(error).replaceAll(apiKey, "[hidden]") : messageOf(error);
  // The sign of an overflow may be in the error's class or cause, which are not kept.
  const known = isOverflow(error) ? "context_length_exceeded" : code;
  const status = statusOf(error);
  return {
    name,
    message: scrub(text),
    ...(status > 0 && { status }),
    ...(typeof known === "string" && { code: known }),
  };
}
