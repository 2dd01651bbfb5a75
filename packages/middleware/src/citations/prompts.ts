import { isOwn } from "./own-files.ts";
import type { Citation, OwnFiles } from "./state.ts";

/** Marks the message that sends failed citations back. */
export const CORRECTION = "citation_correction";

const MAX_LISTED = 20;
const MAX_QUOTE = 300;

export const GUIDANCE = `## Citations
When a statement rests on a page or file that you read, copy a few of its exact words in double quotes, and put a Markdown link to it right after: "the exact words" [title](URL or /path). For a PDF, end the link in #page=N.
Each quote and link in your answer, and in a report file that it names, is checked against what was read. Files that you wrote are not sources. Put an address that you do not cite in backticks.`;

function problemWith({ source, quote = "", status, page, nearest, file }: Citation, own: OwnFiles): string {
  const cited = `${file ? `In ${file}: ` : ""}${source}${page ? `, page ${page},` : ""}`;
  if (status === "unread") {
    return isOwn(source, own) ? `${cited} is your own writing. Cite where it came from.` : `${cited} was never read.`;
  }
  const words = quote.length > MAX_QUOTE ? `${quote.slice(0, MAX_QUOTE).toWellFormed()}…` : quote;
  return `${cited} does not say "${words}" in what was read.${nearest ? `\n  The nearest passage: ${nearest}` : ""}`;
}

export function correction(failed: readonly Citation[], own: OwnFiles): string {
  const problems = [...new Set(failed.map((each) => `- ${problemWith(each, own)}`))];
  const more = problems.length > MAX_LISTED ? [`- And ${problems.length - MAX_LISTED} more.`] : [];
  const files = failed.some(({ file }) => file) ? " Correct a report in its file." : "";
  return [
    "These citations failed their check:",
    ...problems.slice(0, MAX_LISTED),
    ...more,
    `For each, read the source and copy its exact words, or else say that you have no source for the statement.${files} Then give your whole answer again.`,
  ].join("\n");
}
