// The page numbers and running titles of a PDF, which stand in the middle of a sentence that goes on to the next page.
import type { Source } from "./state.ts";

/** A page has at most this many such lines at its top, and at its bottom. */
const MOST_LINES = 2;
/** Books have one title for their left pages and another for their right ones. */
const NEAR_PAGES = 2;
const PAGE_NUMBER = /^[-–\s]*(?:page )?(\d+)(?: ?(?:\/|of) ?\d+)?[-–\s]*$/i;
const NUMBERS = /\d+/g;

/** True if two lines differ only in a number that has grown with the pages. */
function repeats(line: string, other: string, pagesOn: number): boolean {
  if (line.replace(NUMBERS, "0") !== other.replace(NUMBERS, "0")) return false;
  const numbers = other.match(NUMBERS) ?? [];
  return (line.match(NUMBERS) ?? []).every((each, at) => [0, pagesOn].includes(Number(numbers[at]) - Number(each)));
}

/** A reading's text with spaces over the margin at one end, so that every other word keeps its position. */
export function withoutMargin(text: string, end: "top" | "bottom", page: number, readings: readonly Source[]): string {
  const inward = (lines: string[]): string[] => (end === "top" ? lines : lines.toReversed());
  const near = readings.filter((each) => each.page && each.page !== page && Math.abs(each.page - page) <= NEAR_PAGES);
  const edgeOf = (each: Source): string[] => inward(each.text.split("\n")).slice(0, MOST_LINES);
  const isMargin = (line: string): boolean =>
    Number(PAGE_NUMBER.exec(line)?.[1]) <= page ||
    near.some((each) => edgeOf(each).some((other) => repeats(line, other, (each.page ?? page) - page)));

  const lines = inward(text.split("\n"));
  for (const [at, line] of lines.slice(0, MOST_LINES).entries()) {
    if (!isMargin(line)) break;
    lines[at] = " ".repeat(line.length);
  }
  // The line ends go too, so that a word which is broken at the foot of the page still joins its rest.
  return inward(lines)
    .join("\n")
    .replace(end === "top" ? /^[ \n]+/ : /(?<=\n)[ \n]+$/, (blank) => " ".repeat(blank.length));
}
