import { endingOf, KeelsonError, type Runtime } from "@keelson/engine";
import { isOverflow } from "@keelson/providers";
import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { type AIMessage, type BaseMessage, HumanMessage, ToolMessage } from "@langchain/core/messages";
import { callsOf, textOf } from "../shared/index.ts";
import { estimateTokens, takeTokens } from "../window/index.ts";
import { shorterNotes } from "./prompts.ts";

const SMALLEST_PART = 256;

/** Messages as plain text, for the summary request and the history file. */
export function transcriptText(messages: readonly BaseMessage[]): string {
  const role = (message: BaseMessage): string =>
    ToolMessage.isInstance(message)
      ? `Result of ${message.name ?? "a tool"}`
      : message.type === "ai"
        ? "Assistant"
        : "User";
  return messages
    .map((message) => {
      const calls = callsOf(message).map(({ name, args }) => `Called ${name} ${JSON.stringify(args)}`);
      return `${[`## ${role(message)}`, textOf(message), ...calls].filter(Boolean).join("\n")}\n\n`;
    })
    .join("");
}

export interface Summarizer {
  runtime: Runtime;
  model: BaseChatModel;
  window: number;
  prompt: string;
  /** The most tokens of conversation to put in one request. */
  partTokens: number | undefined;
}

/** The text of a reply that may stand for the history: a whole one, with something in it. */
export function notesIn(reply: AIMessage): string | undefined {
  if (endingOf(reply) !== "finished" || reply.tool_calls?.length) return undefined;
  return reply.text.replace(/^\s*<think>[\s\S]*?<\/think>/, "").trim() || undefined;
}

async function writeNotes(runtime: Runtime, model: BaseChatModel, request: string): Promise<string> {
  let reply = await runtime.invokeModel([new HumanMessage(request)], model);
  // The same request would be cut off again at every turn.
  if (endingOf(reply) === "cut_off") {
    reply = await runtime.invokeModel([new HumanMessage(`${request}\n\n${shorterNotes(reply.text)}`)], model);
  }
  const notes = notesIn(reply);
  if (notes) return notes;
  const ending = endingOf(reply);
  const text = ["finished", "empty"].includes(ending)
    ? "The model returned an empty summary."
    : `The summary was not whole (${ending}).`;
  throw new KeelsonError("SUMMARY_FAILED", text);
}

/** Notes on a text of any length: each part that fits the window is summarized on top of the notes so far. */
export async function summarize(summarizer: Summarizer, earlierNotes: string, text: string): Promise<string> {
  const { runtime, model, window, prompt, partTokens = Infinity } = summarizer;
  let budget = window * 0.85 - estimateTokens(prompt);
  let notes = earlierNotes;
  for (let rest = text; rest; ) {
    const carried = notes && `## Earlier notes\n${takeTokens(notes, Math.floor(budget / 2))}\n\n`;
    const part = takeTokens(
      rest,
      Math.floor(Math.max(Math.min(budget - estimateTokens(carried), partTokens), SMALLEST_PART)),
    );
    try {
      const request = prompt.replace("{conversation}", () => (carried + part).trim().toWellFormed());
      notes = await writeNotes(runtime, model, request);
    } catch (error) {
      if (!isOverflow(error) || estimateTokens(part) <= SMALLEST_PART) throw error;
      budget = estimateTokens(carried + part) / 2;
      continue;
    }
    rest = rest.slice(part.length);
  }
  return notes;
}
