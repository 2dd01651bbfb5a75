import { setImmediate } from "node:timers/promises";
import { createTool, incremental, lastTurn, type Tool, toolError } from "@keelson/engine";
import { type BaseMessage, ToolMessage } from "@langchain/core/messages";
import { z } from "zod/v4";
import { createRanking, type Passage, passagesOf, type Ranking } from "../ranking/index.ts";
import { callsOf } from "../shared/index.ts";
import { estimateTokens, provenWindowOf, takeTokens } from "../window/index.ts";
import { SEARCH_TOOL } from "./prompts.ts";
import { bodyOf, speakerOf } from "./transcript.ts";

type Hit = Passage & { index: number };

const PASSAGE_TOKENS = 150;
const MOST_HITS = 8;
/** The most hits from one message, so that one long result cannot take every place. */
const HITS_PER_MESSAGE = 2;
const PAGE_TOKENS = 5_000;

/** A search would otherwise find the searches before it. */
function isSearch(message: BaseMessage): boolean {
  const calls = callsOf(message);
  return message.name === SEARCH_TOOL || (!message.text && calls.every(({ name }) => name === SEARCH_TOOL));
}

/** The index of a thread. It is built by the first search, and later ones add only what is new. */
const rankingOf = incremental<Promise<Ranking<Hit>> | undefined>(undefined, async (sofar, messages, from) => {
  const ranking = await (sofar ?? createRanking<Hit>());
  for (const [place, message] of messages.slice(from).entries()) {
    if (isSearch(message)) continue;
    for (const passage of passagesOf(bodyOf(message), PASSAGE_TOKENS)) {
      ranking.add(passage.text, { ...passage, index: from + place });
    }
    // A long thread takes seconds, and other threads must go on meanwhile.
    await setImmediate();
  }
  return ranking;
});

function excerpt(message: BaseMessage, { index, offset, text }: Hit): string {
  const end = offset + text.length;
  const { length } = bodyOf(message);
  const more = end < length ? `\n[${length - end} more characters, from offset ${end}]` : "";
  return `## Message ${index + 1}${offset > 0 ? `, offset ${offset}` : ""}: ${speakerOf(message)}\n${text.trimEnd()}${more}`.toWellFormed();
}

async function search(
  messages: readonly BaseMessage[],
  query: string,
  only: number | undefined,
  tokens: number,
): Promise<string> {
  const ranked = (await rankingOf(messages))?.search(query) ?? [];
  const hits: Hit[] = [];
  let left = tokens;
  for (const hit of ranked) {
    const fromSame = hits.filter(({ index }) => index === hit.index).length;
    if (only === undefined ? fromSame >= HITS_PER_MESSAGE : hit.index !== only) continue;
    hits.push(hit);
    left -= estimateTokens(hit.text);
    if (hits.length === MOST_HITS || left < PASSAGE_TOKENS) break;
  }
  if (hits.length === 0) return "Nothing matches. Try other words, in the language in which it was written.";
  const found = hits.map((hit) => excerpt(messages[hit.index] as BaseMessage, hit));
  return ["Best first. Give message and offset to read on from a hit.", ...found].join("\n\n");
}

/** A page of one message, between the starts of its neighbours. */
function readAround(messages: readonly BaseMessage[], index: number, offset: number, tokens: number): string {
  const part = (at: number, from: number, most: number): string[] => {
    const message = messages[at];
    if (!message || (at !== index && isSearch(message))) return [];
    return [excerpt(message, { index: at, offset: from, text: takeTokens(bodyOf(message).slice(from), most) })];
  };
  const edge = Math.floor(Math.min(PASSAGE_TOKENS, tokens / 8));
  return [...part(index - 1, 0, edge), ...part(index, offset, tokens - 2 * edge), ...part(index + 1, 0, edge)].join(
    "\n\n",
  );
}

/** Reads the thread itself, which is always whole, so it needs nothing of the backend. */
export const searchConversation: Tool = createTool({
  name: SEARCH_TOOL,
  description:
    "Searches this whole conversation, also what was summarized or cleared. Give a query to find passages, or a message number to read that message.",
  schema: z.object({
    query: z.string().nullish().describe("Words that the passage is likely to hold."),
    message: z.number().nullish().describe("A message's number. With a query, only that message is searched."),
    offset: z.number().nullish().describe("The character of that message to start from."),
  }),
  readOnly: true,
  async run({ query, message, offset }, { state, runtime, toolCall }) {
    // Up to the turn that asks, so that its parallel calls all see the same list.
    const { reply } = lastTurn(state.messages);
    const messages = state.messages.slice(0, state.messages.lastIndexOf(reply as BaseMessage));
    const share = (await provenWindowOf(state, runtime)) / Math.max(8, 3 * callsOf(reply).length);
    const tokens = Math.floor(Math.max(Math.min(PAGE_TOKENS, share), 2 * PASSAGE_TOKENS));
    // A model that must fill every field sends 0 for none.
    const index = message ? message - 1 : undefined;
    const target = messages[index ?? -1];
    if (index !== undefined && !target) {
      return toolError(toolCall, `There is no message ${message}. They run from 1 to ${messages.length}.`, "invalid");
    }
    if (query?.trim()) return search(messages, query, index, tokens);
    if (index === undefined || !target) return toolError(toolCall, "Give a query or a message number.", "invalid");

    const [from, { length }] = [Math.max(Math.floor(offset ?? 0), 0), bodyOf(target)];
    if (from > length) return toolError(toolCall, `Message ${message} has only ${length} characters.`, "invalid");
    const text = readAround(messages, index, from, tokens);
    const blocks = target.type === "ai" || from > 0 || typeof target.content === "string" ? [] : target.content;
    const media = blocks.filter(({ type }) => type !== "text");
    if (media.length === 0) return text;
    return new ToolMessage({
      name: SEARCH_TOOL,
      tool_call_id: toolCall.id,
      content: [{ type: "text", text }, ...media],
    });
  },
});
