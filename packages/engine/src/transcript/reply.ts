import { randomUUID } from "node:crypto";
import { isRecord, parseJson, suggest } from "@keelson/common";
import { joinCalls } from "@keelson/providers";
import { AIMessage, type AIMessageChunk, type BaseMessage, type ToolMessage } from "@langchain/core/messages";
import type { Tool, ToolCall } from "../contract/middleware.ts";
import type { Write } from "../contract/state.ts";
import { coerceArguments } from "../tools/arguments.ts";
import { toolError } from "../tools/failure.ts";
import { toolName } from "../tools/traits.ts";
import { endingOf } from "./ending.ts";
import { callFields, fieldsOf, newCallId } from "./messages.ts";
import { idsIn } from "./reducer.ts";

export interface RawCall {
  id?: string;
  name?: string;
  args?: unknown;
}

const CUT_OFF = "The output limit cut this call short, so it did not run. Send it again in smaller pieces.";
const CROWDED_OUT =
  "The output limit was reached in this call, after the ones before it, so it did not run. Send it again by itself.";
const NOT_JSON = "The arguments are not a JSON object, so this call did not run. Send it again with valid JSON.";

/** Streamed arguments are read as text, because LangChain completes cut-off JSON into a call that looks whole. */
export function rawCalls(reply: AIMessage): RawCall[] {
  const chunks = (reply as unknown as Partial<AIMessageChunk>).tool_call_chunks;
  if (chunks?.length) return joinCalls(chunks);
  // LangChain lists a standard block for a broken call in neither field.
  const inBlocks = Array.isArray(reply.content) ? reply.content.filter(({ type }) => type === "invalid_tool_call") : [];
  const broken = reply.invalid_tool_calls?.length ? reply.invalid_tool_calls : inBlocks;
  return [...(reply.tool_calls ?? []), ...broken];
}

function readArguments(args: unknown): Record<string, unknown> | undefined {
  if (args === undefined) return {};
  if (typeof args !== "string") return args === null ? {} : isRecord(args) ? args : undefined;
  if (args.trim() === "") return {};
  const parsed = parseJson(args);
  return parsed === undefined ? undefined : readArguments(parsed);
}

/**
 * Makes a model's reply fit to store: unique ids and parsed arguments.
 * Returns it with an error result for each call that must not run.
 */
export function acceptReply(
  reply: AIMessage,
  offered: readonly Tool[],
  history: readonly BaseMessage[],
  saver?: { problemIn(values: Write[]): string | undefined },
): BaseMessage[] {
  const used = idsIn(history);
  const raw = rawCalls(reply);
  const calls: ToolCall[] = [];
  const refusals: ToolMessage[] = [];
  for (const [position, { id, name = "", args: given }] of raw.entries()) {
    const tool = offered.find((each) => toolName(each) === name);
    const args = readArguments(given);
    const provedWhole = args && typeof given === "string" && given.trim() !== "";
    const cutOff = position === raw.length - 1 && endingOf(reply) === "cut_off" && !provedWhole;
    const kept = args && !cutOff ? coerceArguments(tool, args) : {};
    const unfit = saver?.problemIn([["reply", new AIMessage({ content: "", tool_calls: [{ name, args: kept }] })]]);
    const call: ToolCall = {
      id: id && !used.has(id) && !calls.some((each) => each.id === id) ? id : newCallId(),
      // A provider checks the names in history too, so one that it invented must not poison the thread.
      name: tool ? name : name.replace(/[^\w-]/g, "_").slice(0, 64) || "unnamed",
      args: unfit ? {} : kept,
      type: "tool_call",
    };
    calls.push(call);
    const notOffered = tool
      ? undefined
      : `No tool named "${call.name}" is offered. ${suggest(name, offered.map(toolName))}`;
    const notStorable = unfit && `This call cannot be stored, so it did not run: ${unfit}. Send that part as text.`;
    const tooLong = calls.length > 1 ? CROWDED_OUT : CUT_OFF;
    const problem = cutOff ? tooLong : (notOffered ?? (args ? notStorable : NOT_JSON));
    if (problem) refusals.push(toolError(call, problem, "invalid"));
  }
  const { tool_call_chunks: _, ...fields } = fieldsOf(reply);
  const id = reply.id && !used.has(reply.id) ? reply.id : randomUUID();
  return [new AIMessage({ ...fields, ...callFields(reply, calls), id }), ...refusals];
}
