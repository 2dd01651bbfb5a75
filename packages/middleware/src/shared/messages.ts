import { endingOf, type ToolCall } from "@keelson/engine";
import type { AIMessage, BaseMessage } from "@langchain/core/messages";

/** The tool calls of any message. In a thread, each has its id. */
export function callsOf(message: BaseMessage | undefined): readonly ToolCall[] {
  return ((message as AIMessage | undefined)?.tool_calls ?? []) as ToolCall[];
}

/** Why an agent's answer is not whole, if it is not. An agent that is not ours tells only through its last reply. */
export function stopReasonOf(stopReason: unknown, messages: readonly BaseMessage[]): string | undefined {
  if (stopReason) return String(stopReason);
  const last = messages.at(-1);
  const ending = last?.type === "ai" ? endingOf(last as AIMessage) : "finished";
  // An empty reply may follow the answer.
  return ending === "finished" || ending === "empty" ? undefined : ending;
}

/** A message's text. `message.text` converts the content on each read, which is slow and differs by provider. */
export const textOf = (message: BaseMessage): string =>
  typeof message.content === "string" ? message.content : message.text;

/** How many system messages a list starts with. */
export function leadingSystem(messages: readonly BaseMessage[]): number {
  const first = messages.findIndex(({ type }) => type !== "system");
  return first < 0 ? messages.length : first;
}
