// Keelson's events and stored messages, in the words of the Agent Client Protocol.

import { join, posix } from "node:path";
import type { PlanEntry, SessionUpdate, ToolCall, ToolCallContent, ToolKind } from "@agentclientprotocol/sdk";
import { AIMessage, type BaseMessage, ToolMessage } from "@langchain/core/messages";
import type { AgentEvent, FilePreview, Plan, Todo } from "keelson";
import { isFromUser } from "keelson/middleware";
import { type Call, subjectOf } from "../render/calls.ts";
import { pathOf } from "../render/change.ts";
import { remarkOn, VOID_REPLY } from "../render/view.ts";

const KINDS: [RegExp, ToolKind][] = [
  [/^(read_file|ls)$/, "read"],
  [/^(write_file|edit_file)$/, "edit"],
  [/^delete$/, "delete"],
  [/^(glob|grep|search_\w+)$/, "search"],
  [/^(execute|\w+_command)$/, "execute"],
  [/^(fetch_url|web_\w+)$/, "fetch"],
  [/^(task|write_todos|submit_plan)$/, "think"],
];

type Chunk = "user_message_chunk" | "agent_message_chunk" | "agent_thought_chunk";

export function chunk(sessionUpdate: Chunk, text: string): SessionUpdate {
  return { sessionUpdate, content: { type: "text", text } };
}

/** A call that runs with no question has no preview, so its diff is of its arguments alone. */
export function toolCallOf(id: string, call: Call, dir: string, preview?: FilePreview): ToolCall {
  const { name, args } = call;
  const kind = KINDS.find(([pattern]) => pattern.test(name))?.[1] ?? "other";
  const given = ["read", "edit", "delete"].includes(kind) ? pathOf(call) : undefined;
  const path = given && (given.startsWith(`${dir}/`) ? given : join(dir, posix.resolve("/", given)));
  const isWhole = preview?.found === "text" && !preview.problem;
  const oldText = isWhole ? preview.before : (args.old_string as string | undefined);
  const newText = isWhole ? preview.after : String(args.new_string ?? args.content ?? "");
  const hasDiff = path && (kind === "edit" || isWhole);
  return {
    toolCallId: id,
    // The title may be all that an editor shows of a command that it asks about, so that is never cut.
    title: typeof args.command === "string" && kind === "execute" ? args.command : `${name} ${subjectOf(call)}`.trim(),
    kind,
    rawInput: args,
    locations: path ? [{ path }] : [],
    content: hasDiff ? [{ type: "diff", path, oldText: oldText ?? null, newText }] : [],
  };
}

/** The update that ends a call. It leaves a diff in view if the call has succeeded. */
export function resultOf(
  call: ToolCall,
  status: string | undefined,
  text: string,
): Pick<ToolCall, "status" | "content"> {
  const said: ToolCallContent[] = [{ type: "content", content: { type: "text", text } }];
  if (status === "error") return { status: "failed", content: said };
  return { status: "completed", content: call.content?.length ? call.content : said };
}

/** The protocol has no status for a step that failed or was skipped, so the text says it. */
export function planOf(todos: readonly Todo[] = [], plan?: Plan): SessionUpdate {
  const steps = (plan?.steps ?? []).map(({ description, status }): Omit<PlanEntry, "priority"> => {
    if (status === "failed" || status === "skipped")
      return { content: `${description} (${status})`, status: "completed" };
    return { content: description, status: status === "pending" || status === "completed" ? status : "in_progress" };
  });
  return {
    sessionUpdate: "plan",
    entries: [...todos, ...steps].map(({ content, status }) => ({ content, status, priority: "medium" })),
  };
}

/** The update for an event that is only words. A subagent's words are no part of the answer. */
export function wordsOf(event: AgentEvent): SessionUpdate | undefined {
  if (event.agent.length > 0) return undefined;
  if (event.type === "text") return chunk("agent_message_chunk", event.text);
  if (event.type === "reasoning") return chunk("agent_thought_chunk", event.text);
  // Text that was sent cannot be taken back.
  if (event.type === "retry") return chunk("agent_message_chunk", `\n\n*${VOID_REPLY}*\n\n`);
  const remark = remarkOn(event);
  return remark ? chunk("agent_thought_chunk", `${remark}\n`) : undefined;
}

/** A stored conversation, for a session that is loaded. A call with no result either waits or was cut short. */
export function replayOf(messages: readonly BaseMessage[], dir: string, isWaiting: boolean): SessionUpdate[] {
  const results = new Map(messages.filter(ToolMessage.isInstance).map((result) => [result.tool_call_id, result]));
  return messages.flatMap((message) => {
    if (!AIMessage.isInstance(message)) return isFromUser(message) ? [chunk("user_message_chunk", message.text)] : [];
    const calls = (message.tool_calls ?? []).map(({ id = "", ...each }): SessionUpdate => {
      const [call, result] = [toolCallOf(id, each, dir), results.get(id)];
      return {
        sessionUpdate: "tool_call",
        ...call,
        ...(result ? resultOf(call, result.status, result.text) : { status: isWaiting ? "pending" : "failed" }),
      };
    });
    return [...(message.text ? [chunk("agent_message_chunk", message.text)] : []), ...calls];
  });
}
