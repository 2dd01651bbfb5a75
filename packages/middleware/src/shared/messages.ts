import type { ToolCall } from "@keelson/engine";
import type { AIMessage, BaseMessage } from "@langchain/core/messages";

/** The tool calls of any message. In a thread, each has its id. */
export function callsOf(message: BaseMessage | undefined): readonly ToolCall[] {
  return ((message as AIMessage | undefined)?.tool_calls ?? []) as ToolCall[];
}
