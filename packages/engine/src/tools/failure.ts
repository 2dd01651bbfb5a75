import { randomUUID } from "node:crypto";
import { homedir } from "node:os";
import { basename } from "node:path";
import { KeelsonError, messageOf, wordBoundary } from "@keelson/common";
import { ToolMessage } from "@langchain/core/messages";
import type { ToolCall } from "../contract/middleware.ts";

/**
 * Why a call has an error result. Only `error` is worth a plain retry:
 * `invalid` and `refused` calls never ran, and an `unknown` one may have.
 */
export type Failure = "error" | "invalid" | "refused" | "unknown";

const MAX_ERROR_LENGTH = 2_000;
/** A line of a V8 stack: "at", perhaps a function, then a place in a script or in the runtime itself. */
const STACK_FRAME =
  /\r?\n {4}at (?:[^\n(]* \()?(?:async )?(?:(?:file:|node:|\/|[A-Za-z]:\\)[^\n]*:\d+:\d+|<anonymous>|index \d+(?=\)))\)?$/gm;

/** LangChain's `ToolMessage` takes an id, so that is what people pass here by mistake. */
function idOf(call: Pick<ToolCall, "id">): string {
  if (typeof call !== "string") return call.id;
  throw new KeelsonError("INVALID_TOOL", "toolResult and toolError take the whole toolCall, not its id.");
}

/** Makes the `ToolMessage` that answers a call. */
export function toolResult(call: Pick<ToolCall, "id" | "name">, content: ToolMessage["content"]): ToolMessage {
  return new ToolMessage({ id: randomUUID(), tool_call_id: idOf(call), name: call.name, status: "success", content });
}

/**
 * Makes the `ToolMessage` that tells the model that a call has failed. `failure` says how, and is `"error"` by default.
 */
export function toolError(call: Pick<ToolCall, "id" | "name">, text: string, failure: Failure = "error"): ToolMessage {
  return new ToolMessage({
    id: randomUUID(),
    tool_call_id: idOf(call),
    name: call.name,
    status: "error",
    content: `Error: ${text}`,
    response_metadata: { failure },
  });
}

/** Why a result is an error, or undefined if it is none. */
export function failureOf(result: ToolMessage): Failure | undefined {
  if (result.status !== "error") return undefined;
  return (result.response_metadata as { failure?: Failure }).failure ?? "error";
}

export function unknownOutcome(call: ToolCall): ToolMessage {
  const text =
    "This call was interrupted and its outcome is unknown. It may have taken effect: check before repeating it.";
  return toolError(call, text, "unknown");
}

/** An error as the model may see it: short, with no stack and none of the host's paths. */
export function describeError(error: unknown): string {
  let text = messageOf(error).replace(STACK_FRAME, "");
  const { path, dest } = (error ?? {}) as { path?: unknown; dest?: unknown };
  for (const each of [path, dest]) if (typeof each === "string") text = text.replaceAll(each, basename(each));
  for (const [folder, short] of [
    [process.cwd(), "."],
    [homedir(), "~"],
  ] as const) {
    if (folder.length > 1) text = text.replaceAll(`${folder}/`, `${short}/`);
  }
  if (text.length > MAX_ERROR_LENGTH) text = `${text.slice(0, wordBoundary(text, MAX_ERROR_LENGTH, -1))}…`;
  return text.toWellFormed();
}
