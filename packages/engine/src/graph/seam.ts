// The output limit can cut a reply inside a value that a `transformOutput` hook looks for. So the text that the hooks
// still hold at the cut is shown to nobody but the model, and they get the next part joined to what came before it.
import { AIMessage, AIMessageChunk, type BaseMessage } from "@langchain/core/messages";
import { goesOn } from "../transcript/continuation.ts";
import { fieldsOf, textOf, withFields } from "../transcript/messages.ts";

/** A cut-off text, apart from the message that stands for it. It is never stored. */
export interface CutText {
  /** As the model wrote it. */
  original: string;
  /** The length of what the hooks had let through. */
  shown: number;
  /** What they gave only because the text had ended. */
  withheld: string;
}

/** What one request knows of the parts of its reply. */
export interface Seam {
  /** The earlier parts, and the id of their message in the request. */
  earlier?: (CutText & { id: string | undefined }) | undefined;
  /** False if no further part will be asked for, so that nothing may be withheld. */
  mayContinue: boolean;
  /** Filled in for each attempt that was cut off. */
  cuts: Map<AIMessage, CutText>;
}

/** The messages as the model gets them. It must see all of its text, to go on from the exact character. */
export function withWithheld(messages: BaseMessage[], { earlier }: Partial<Seam> = {}): BaseMessage[] {
  if (!earlier?.withheld) return messages;
  const { id, withheld: text } = earlier;
  return messages.map((message) => {
    if (message.id !== id) return message;
    const { content } = message;
    return withFields(message, {
      content: typeof content === "string" ? content + text : [...content, { type: "text", text }],
    });
  });
}

/** A whole part with the earlier text in front, or undefined if it does not go on from that. */
export function afterEarlier({ original: text }: CutText, part: AIMessageChunk): AIMessageChunk | undefined {
  if (!goesOn(new AIMessage(text), part as AIMessage)) return undefined;
  const { content } = part;
  if (typeof content === "string") return new AIMessageChunk({ ...fieldsOf(part), content: text + content });
  const first = content.findIndex(({ type }) => type === "text");
  const joined = content[first]
    ? content.with(first, { ...content[first], text: text + content[first].text })
    : [{ type: "text", text }, ...content];
  return new AIMessageChunk({ ...fieldsOf(part), content: joined });
}

/** The chunk without the first `count` characters of its text. */
export function withoutText(chunk: AIMessageChunk, count: number): AIMessageChunk {
  if (count <= 0 || !textOf(chunk)) return chunk;
  let left = count;
  const shorten = (text: string): string => {
    const rest = text.slice(Math.max(left, 0));
    left -= text.length;
    return rest;
  };
  const content =
    typeof chunk.content === "string"
      ? shorten(chunk.content)
      : chunk.content.flatMap((block) => {
          if (block.type !== "text") return block;
          const text = shorten(String(block.text));
          return text ? { ...block, text } : [];
        });
  return new AIMessageChunk({ ...fieldsOf(chunk), content });
}

/** Where the text stands once this part has come. A part that added nothing leaves it where it was. */
export function cutAfter({ earlier, cuts }: Seam, part: AIMessage | undefined): CutText | undefined {
  const cut = part && cuts.get(part);
  return cut && cut.original.length >= (earlier?.original.length ?? 0) ? cut : earlier;
}

/** The reply itself says that text was withheld, since a replay has nothing else to go by. */
export function noteCut(seam: Seam | undefined, reply: AIMessage, cut: CutText): void {
  seam?.cuts.set(reply, cut);
  if (cut.withheld.trim()) reply.response_metadata.withheld = true;
}

/** True if a cut-off reply has text to go on from, whether or not it is shown. */
export function hasText(reply: AIMessage): boolean {
  return textOf(reply).trim() !== "" || reply.response_metadata.withheld === true;
}
