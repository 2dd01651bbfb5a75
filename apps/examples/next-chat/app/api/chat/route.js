import { Command } from "@langchain/langgraph";
import { createUIMessageStream, createUIMessageStreamResponse } from "ai";
import { getAgent, loadThread, onThread } from "../../../agent.js";

/** The thread holds the conversation, so only the last message counts: new words, or answers to approvals. */
async function inputFrom({ role, parts }, config) {
  if (role === "user") return { messages: parts.map(({ text = "" }) => text).join("") };
  const waiting = await getAgent().pendingApprovals(config);
  const approvedOf = ({ id }) => parts.find(({ toolCallId }) => toolCallId === id)?.approval?.approved;
  if (waiting.length === 0 || waiting.some((call) => approvedOf(call) === undefined)) {
    throw new Error("That question was answered elsewhere. This is the thread as it stands.");
  }
  const resume = {};
  for (const call of waiting) {
    resume[call.interruptId] ??= { decisions: [] };
    resume[call.interruptId].decisions.push({ type: approvedOf(call) ? "approve" : "reject" });
  }
  return new Command({ resume });
}

/** Writes the agent's own text and calls, without those of its subagents, as the parts of a message. */
async function relay(events, writer) {
  let id;
  for await (const { agent, type, text, callId: toolCallId, name, args, status } of events) {
    if (agent.length > 0) continue;
    if (type === "text") {
      if (!id) {
        id = crypto.randomUUID();
        writer.write({ type: "text-start", id });
      }
      writer.write({ type: "text-delta", id, delta: text });
    } else if (id) {
      writer.write({ type: "text-end", id });
      id = undefined;
    }
    const call = { toolCallId, dynamic: true };
    if (type === "tool_start") writer.write({ ...call, type: "tool-input-available", toolName: name, input: args });
    if (type !== "tool_end") continue;
    if (status === "error") writer.write({ ...call, type: "tool-output-error", errorText: text });
    else writer.write({ ...call, type: "tool-output-available", output: text });
  }
}

export async function POST(request) {
  const { id, messages, isUnfinished } = await request.json();
  // The request's signal is left out, so that the run outlives its page.
  const config = onThread(id);
  const stream = createUIMessageStream({
    originalMessages: messages,
    onError: (error) => error.message,
    async execute({ writer }) {
      writer.write({ type: "start" });
      try {
        // An input of null waits for a run that is under way, and goes on with one that was cut short.
        const input = isUnfinished ? null : await inputFrom(messages.at(-1), config);
        await relay(getAgent().events(input, config), writer);
      } finally {
        writer.write({ type: "data-thread", data: (await loadThread(id)).messages, transient: true });
      }
    },
  });
  return createUIMessageStreamResponse({ stream });
}
