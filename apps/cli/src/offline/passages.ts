import { isChinese, rootOf } from "./question.ts";

const sentences = new Intl.Segmenter("en", { granularity: "sentence" });
const MAX_QUOTE = 360;
const MAX_LINES = 8;
/** Such lines name many things and say nothing of them. */
const IMPORT = /^(import [\w{*].*|\} )from ["']/;
/** The line with which `read_file` opens a page of a PDF. */
const PAGE_OPENING = /^\[Page (\d+)\b.*\]$/;

/** Some lines of a file, as `read_file` gave them. */
export interface Page {
  path: string;
  firstLine: number;
  lines: string[];
  /** In a PDF, the page of the first line. */
  firstPage?: number | undefined;
}

export interface Quote {
  path: string;
  line: number;
  page?: number | undefined;
  text: string;
}

/** A paragraph, with the headings that it stands under. */
export interface Passage extends Quote {
  headings: string;
}

/** Whether a text has some form of a word. In English the match starts a word, so "log" is not in "catalog". */
export function mentions(text: string, term: string): boolean {
  const root = rootOf(term);
  if (isChinese(root)) return text.includes(root);
  const literal = root.replace(/[^\p{L}\p{N}]/gu, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);
  const ending = root.length <= 4 ? "(?:e|s|es|y|ies|.?ed|.?ing|.?ers?)?(?![a-z])" : "";
  return new RegExp(`(?<![a-z])${literal}${ending}`, "u").test(
    text.replace(/([a-z])([A-Z][a-z])/g, "$1$2 $2").toLowerCase(),
  );
}

export function isProse(path: string): boolean {
  return /\.(md|mdx|markdown|txt)$/i.test(path);
}

export function passagesOf({ path, firstLine, firstPage, lines }: Page): Passage[] {
  const passages: Passage[] = [];
  const headings: string[] = [];
  let open: Passage | undefined;
  let page = firstPage;
  for (const [index, raw] of lines.entries()) {
    const [line, text] = [firstLine + index, raw.trim()];
    const level = isProse(path) ? /^(#{1,6})\s/.exec(text)?.[1]?.length : undefined;
    if (level) headings.splice(level - 1, Infinity, text);
    const newPage = page && PAGE_OPENING.exec(text)?.[1];
    if (newPage) page = Number(newPage);
    if (level || newPage || !text || text.startsWith("```") || IMPORT.test(text)) open = undefined;
    // A PDF has no blank lines between its paragraphs, so a passage there ends with a sentence if it can.
    else if (
      open &&
      line - open.line < (page && !/[.!?。]$/.test(open.text) ? 2 : 1) * MAX_LINES &&
      !/^([-*+|]|\d+\.)\s/.test(text)
    ) {
      // A mark that starts a line would be a word in the middle of one.
      const words = text.replace(/^(?:>\s*(?!\d)|#+(?:\s|$)|\*$)+/, "");
      open.text += isChinese(words[0] ?? "") ? words : ` ${words}`;
    } else {
      open = { path, line, page, text, headings: headings.join(" ") };
      passages.push(open);
    }
  }
  return passages;
}

/** The last place up to `at` that follows a space or a comma, since a quote may not hold part of a word. */
function cutAt(text: string, at: number): number {
  const partial = /(?<=^|[\s，。；、])[^\s，。；、]{0,60}$/.exec(text.slice(0, at));
  return partial?.index ?? at;
}

/** A long passage is quoted from its best sentence on. */
export function excerpt(text: string, terms: string[], score: (sentence: string) => number): string {
  if (text.length <= MAX_QUOTE) return text;
  const scored = Array.from(sentences.segment(text), ({ segment, index }) => ({
    segment,
    index,
    score: score(segment),
  }));
  const best = scored.reduce((top, each) => (each.score > top.score ? each : top));
  const found = terms.map((term) => best.segment.toLowerCase().indexOf(rootOf(term))).find((at) => at >= 0) ?? 0;
  const start = cutAt(text, best.index + (found > MAX_QUOTE / 2 ? found - MAX_QUOTE / 2 : 0));
  const sentenceEnd = scored.findLast(({ index }) => index > best.index && index <= start + MAX_QUOTE)?.index;
  const end = cutAt(text, sentenceEnd ?? start + MAX_QUOTE);
  const rest = text.length - start <= MAX_QUOTE ? text.slice(start) : `${text.slice(start, end).trimEnd()} …`;
  return `${start > 0 ? "… " : ""}${rest}`.toWellFormed();
}
