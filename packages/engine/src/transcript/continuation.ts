import { AIMessage, type BaseMessage, type ContentBlock } from "@langchain/core/messages";
import type { Ending } from "../contract/state.ts";
import { endingOf, isThought } from "./ending.ts";
import { reminder, textOf } from "./messages.ts";

/** What is done about a reply that is not whole: how often a turn asks again, and what the model is told. */
const REMEDIES: Partial<Record<Ending, { times: number; note?: string }>> = {
  cut_off: {
    times: 3,
    note: "The output limit was reached before you had said anything. Think less, and answer or call a tool.",
  },
  paused: { times: 10 },
  malformed: {
    times: 2,
    note: "That was not a valid tool call, so nothing ran. Make the call through the tool interface, and do not write it as text. If you only meant to show it, give it as an example, with a sentence that says so.",
  },
  thought_only: { times: 2, note: "Your reply held only thought. Give your answer, or call a tool." },
  empty: { times: 2, note: "Your reply was empty. Give your answer, or call a tool." },
};

const CONTINUE =
  "The output limit cut your reply off. Go on from the exact character where it stops, even inside a word. Repeat nothing, and add no preface: the two parts will be joined.";

/** True if a turn that has met these endings may ask again after the last of them. */
export function mayAskAgain(endings: readonly Ending[]): boolean {
  const last = endings.at(-1) as Ending;
  return endings.filter((each) => each === last).length <= (REMEDIES[last]?.times ?? 0);
}

/** What follows a reply that is asked for again. A paused turn goes back as it is. */
export function noteAfter(ending: Ending): BaseMessage[] {
  const note = REMEDIES[ending]?.note;
  return note ? [reminder(note)] : [];
}

export function continueNote(): BaseMessage {
  return reminder(CONTINUE, "continue");
}

function saidIn({ content }: AIMessage): ContentBlock[] {
  return typeof content === "string" ? [{ type: "text", text: content }] : content.filter((each) => !isThought(each));
}

/** The least that two texts must share to count as a repeat, since shorter ones can begin alike by chance. */
const SHORTEST_REPEAT = 40;

function repeats(text: AIMessage, opening: AIMessage): boolean {
  const said = textOf(opening).trim();
  return said.length >= SHORTEST_REPEAT && textOf(text).trimStart().startsWith(said);
}

/** Some models begin again where they were asked to go on. Then only the attempt that got further counts. */
function partsOf(start: AIMessage, rest: AIMessage): AIMessage[] {
  if (repeats(rest, start)) return [rest];
  // A continuation that adds nothing has not finished the text.
  const addsNothing = repeats(start, rest) || ["thought_only", "empty"].includes(endingOf(rest));
  return addsNothing ? [start] : [start, rest];
}

/** True if `rest` goes on from where `start` stops. */
export function goesOn(start: AIMessage, rest: AIMessage): boolean {
  return partsOf(start, rest).length === 2;
}

/**
 * A cut-off reply and its continuation as one message, which ends as the continuation does.
 * Signed thought and the provider's own copy of the output describe only one part, so they are left out.
 */
export function joinReplies(start: AIMessage, rest: AIMessage): AIMessage {
  const parts = partsOf(start, rest);
  const blocks = parts.flatMap(saidIn);
  const plain = blocks.every(({ type, citations }) => type === "text" && !citations);
  const ended = parts.at(-1) as AIMessage;
  const { output: _, ...response_metadata } = ended.response_metadata;
  const { refusal, stop_reason, finishReason } = ended.additional_kwargs;
  const stop = Object.entries({ refusal, stop_reason, finishReason }).filter(([, value]) => value);
  return new AIMessage({
    id: rest.id,
    name: rest.name,
    content: plain ? parts.map(textOf).join("") : blocks,
    additional_kwargs: Object.fromEntries(stop),
    response_metadata: { ...response_metadata, continued: true },
    usage_metadata: rest.usage_metadata,
  });
}
