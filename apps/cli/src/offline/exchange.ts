import { randomUUID } from "node:crypto";
import type { AIMessage, BaseMessage, ToolMessage } from "@langchain/core/messages";
import type { ToolCall } from "keelson";

/** One turn of the model. */
export interface Move {
  text?: string;
  calls?: ToolCall[];
}

/** A call that the model has made, and what came back. */
export interface Exchange extends ToolCall {
  result: string;
  failed: boolean;
}

export function call(name: string, args: Record<string, unknown>): ToolCall {
  return { id: randomUUID().slice(0, 8), name, args };
}

export function exchangesIn(messages: readonly BaseMessage[]): Exchange[] {
  const results = new Map(messages.map((message) => [(message as ToolMessage).tool_call_id, message as ToolMessage]));
  return messages
    .flatMap((message) => (message as AIMessage).tool_calls ?? [])
    .map(({ id = "", name, args }) => ({
      id,
      name,
      args,
      result: results.get(id)?.text ?? "",
      failed: results.get(id)?.status === "error",
    }));
}
