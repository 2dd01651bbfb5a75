import { endingOf, KeelsonError, type ModelRequest, type Runtime, reminder, toolName } from "@keelson/engine";
import { isOverflow } from "@keelson/providers";
import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { AIMessage, HumanMessage } from "@langchain/core/messages";
import { estimateTokens, takeTokens } from "../window/index.ts";
import { SUMMARY_IN_PLACE, shorterNotes } from "./prompts.ts";

const SMALLEST_PART = 256;
/** A cache misses now and then, so this many messages are looked at for a hit. */
const RECENT_MESSAGES = 20;

export interface Summarizer {
  runtime: Runtime;
  model: BaseChatModel;
  window: number;
  prompt: string;
  /** The most tokens of conversation to put in one request. */
  partTokens: number | undefined;
}

/** The text of a reply that may stand for the history: a whole one, with something in it. */
function notesIn(reply: AIMessage, toolNames?: readonly string[]): string | undefined {
  if (endingOf(reply, toolNames) !== "finished" || reply.tool_calls?.length) return undefined;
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

/**
 * Asks for notes at the end of the conversation itself, where the provider has cached it, so that only the question is
 * paid for in full. Resolves to undefined where nothing is cached, or the model does not give notes that way.
 */
export async function notesInPlace(
  request: ModelRequest,
  handler: (request: ModelRequest) => Promise<AIMessage>,
): Promise<string | undefined> {
  const { messages, tools, toolChoice, runtime } = request;
  const replies = messages.slice(-RECENT_MESSAGES).filter(AIMessage.isInstance);
  if (toolChoice || !replies.some((reply) => reply.usage_metadata?.input_token_details?.cache_read)) return undefined;
  try {
    const question = reminder(SUMMARY_IN_PLACE);
    const reply = await handler({ ...request, messages: [...messages, question], internal: true, silent: true });
    // This provider reports usage, so a reply without any is a wrapper's own.
    return reply.usage_metadata && notesIn(reply, tools.map(toolName));
  } catch {
    // The caller falls back to a separate summary request, which reports the failure if it comes again.
    runtime.signal.throwIfAborted();
    return undefined;
  }
}
