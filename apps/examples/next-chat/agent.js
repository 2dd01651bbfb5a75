import { createDeepAgent } from "keelson";
import { isFromUser } from "keelson/middleware";
import { sqliteCheckpointer } from "keelson/sqlite";

let agent;

/** Made on first use, so that a build needs neither a model nor a database. `KEELSON_MODEL` names the model. */
export function getAgent() {
  agent ??= createDeepAgent({ checkpointer: sqliteCheckpointer("threads.db"), interruptOn: { write_file: true } });
  return agent;
}

export const onThread = (id) => ({ configurable: { thread_id: id } });

/** A stored thread as `useChat` messages. All that the agent does in answer to one message is one reply. */
export async function loadThread(id) {
  const { values, next } = await getAgent().getState(onThread(id));
  const { messages = [] } = values;
  const waiting = await getAgent().pendingApprovals(onThread(id));
  const toPart = ({ id: toolCallId, name, args }) => {
    const call = { type: "dynamic-tool", toolCallId, toolName: name, input: args };
    const result = messages.find((each) => each.tool_call_id === toolCallId);
    if (result?.status === "error") return { ...call, state: "output-error", errorText: result.text };
    if (result) return { ...call, state: "output-available", output: result.text };
    const isAsked = waiting.some((each) => each.id === toolCallId);
    return {
      ...call,
      ...(isAsked ? { state: "approval-requested", approval: { id: toolCallId } } : { state: "input-available" }),
    };
  };

  const shown = [];
  for (const message of messages) {
    const { id, type, text, tool_calls = [] } = message;
    const parts = [...(text ? [{ type: "text", text }] : []), ...tool_calls.map(toPart)];
    if (isFromUser(message)) shown.push({ id, role: "user", parts });
    if (type !== "ai") continue;
    if (shown.at(-1)?.role !== "assistant") shown.push({ id, role: "assistant", parts: [] });
    shown.at(-1).parts.push({ type: "step-start" }, ...parts);
  }
  // A subagent's call is in no message of this thread, and must be answered all the same.
  const parts = shown.at(-1)?.parts ?? [];
  parts.push(...waiting.filter(({ id }) => !parts.some(({ toolCallId }) => toolCallId === id)).map(toPart));
  return { messages: shown, isUnfinished: next.length > 0 && waiting.length === 0 };
}
