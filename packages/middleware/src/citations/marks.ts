import type { Citation } from "./state.ts";

const MARK = / \[⚠ (?:misquoted|unread)\]/g;

export const hasFailed = ({ status }: Citation): boolean => status === "misquoted" || status === "unread";

/** A report that is checked again, or a model that copies its last answer, may still have old marks. */
export const withoutMarks = (text: string): string => text.replace(MARK, "");

/** The text with a mark after each failed citation, and the citations with their positions in that text. */
export function withMarks(text: string, citations: readonly Citation[]): { text: string; citations: Citation[] } {
  let [marked, from] = ["", 0];
  const placed = citations.map((citation) => {
    const { at = from, status } = citation;
    marked += text.slice(from, at);
    from = at;
    const moved = { ...citation, at: marked.length };
    if (hasFailed(citation)) marked += ` [⚠ ${status}]`;
    return moved;
  });
  return { text: marked + text.slice(from), citations: placed };
}
