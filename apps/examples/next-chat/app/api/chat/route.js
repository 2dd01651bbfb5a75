import { Command } from "@langchain/langgraph";
import { createUIMessageStream, createUIMessageStreamResponse } from "ai";
import { getAgent, onThread } from "../../../agent.js";

/** The thread holds the conversation, so only the last message counts: new words, or answers to approvals. */
async function inputFrom({ role, parts }, config) {
  if (role === "user") return { messages: parts.map(({ text = "" }) => text).join("") };
  const decisions = (await getAgent().pendingApprovals(config)).map(({ id }) => {
    const { approval } = parts.find(({ toolCallId }) => toolCallId === id) ?? {};
    return { id, type: approval?.approved ? "approve" : "reject" };
  });
  return new Command({ resume: { decisions } });
}

/** Writes a run as the parts of a message. Its calls are those that the thread holds, whether or not they ran. */
async function relay(input, config, { parts }, write) {
  const calls = new Set(parts.map(({ toolCallId }) => toolCallId));
  let textId;
  const endText = () => {
    if (textId) write({ type: "text-end", id: textId });
    textId = undefined;
  };
  const show = ({ type, text, status, tool_calls = [], tool_call_id: toolCallId }) => {
    for (const { id, name, args } of tool_calls) {
      if (!calls.has(id))
        write({ type: "tool-input-available", toolCallId: id, toolName: name, input: args, dynamic: true });
      calls.add(id);
    }
    // A new message cancels the calls that waited, and their results belong to an earlier reply.
    if (type !== "tool" || !calls.has(toolCallId)) return;
    if (status === "error") write({ type: "tool-output-error", toolCallId, errorText: text, dynamic: true });
    else write({ type: "tool-output-available", toolCallId, output: text, dynamic: true });
  };

  const chunks = await getAgent().stream(input, { ...config, streamMode: ["messages", "updates"] });
  for await (const [mode, chunk] of chunks) {
    if (mode === "updates") {
      endText();
      for (const update of Object.values(chunk).flat()) update?.messages?.forEach(show);
    } else if (chunk[0].type === "ai" && !chunk[1].langgraph_checkpoint_ns.startsWith("tools:")) {
      const [{ id, text }] = chunk;
      if (id !== textId) {
        endText();
        textId = id;
        write({ type: "start-step" });
        write({ type: "text-start", id });
      }
      write({ type: "text-delta", id, delta: text });
    }
  }
  for (const { id } of await getAgent().pendingApprovals(config))
    write({ type: "tool-approval-request", approvalId: id, toolCallId: id });
}

export async function POST(request) {
  const { id, messages } = await request.json();
  const config = { ...onThread(id), signal: request.signal };
  const stream = createUIMessageStream({
    originalMessages: messages,
    async execute({ writer }) {
      writer.write({ type: "start" });
      const last = messages.at(-1);
      await relay(await inputFrom(last, config), config, last, (part) => writer.write(part));
    },
  });
  return createUIMessageStreamResponse({ stream });
}
