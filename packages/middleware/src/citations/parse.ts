import type { Pages } from "./document.ts";
import { type Block, outlineOf } from "./markdown.ts";
import { quotationInNext } from "./quotation.ts";
import { pagesOf, type Quoted, quotedIn } from "./quoted.ts";

/** A citation as it is written. */
export interface Claim {
  /** A URL or a path. If `isName`, it is a title, or a marker that leads nowhere. */
  target: string;
  isName?: boolean;
  quote?: string | undefined;
  pages?: Pages | undefined;
  /** It is a plain link in the prose, which may just be showing the way to a report. */
  isLink: boolean;
  at: number;
}

/** An entry in a list of sources, or a footnote. */
interface Entry {
  text: string;
  references: Quoted[];
}

const MAY_CITE = /[[【［"”“」』»]|^>|https?:|www\.|<sup>|<a\s/im;

const SOURCE_LINE = /^[*_(]*(?:source|来源)[*_]*[:：]/i;

/** The entries of a block: itself if it is a footnote or a numbered item, or else each line that starts with [1]. */
function entriesIn(
  text: string,
  block: Block,
  found: readonly Quoted[],
): [label: string, entry: Entry, marker?: Quoted][] {
  const markers = found.filter(({ labels, start }) => {
    return labels?.length === 1 && /(?:^|\n)[ \t*_]*$/.test(text.slice(block.start, start));
  });
  const entry = (start: number, end: number): Entry => {
    const inside = found.filter((each) => each.target && each.start >= start && each.end <= end);
    const links = inside.filter(({ isBarePath }) => !isBarePath);
    // Of several names with a dot, as in "Node.js, /docs/a.md", the path is the one with a slash, or else the last.
    const path = inside.findLast(({ target }) => target?.includes("/")) ?? inside.at(-1);
    return {
      text: text
        .slice(start, end)
        .replace(/^[\s:*_]+/, "")
        .trim(),
      references: links.length > 0 || !path ? links : [path],
    };
  };
  if (block.note) return [[block.note, entry(block.start, block.end)]];
  // A marker that a line break has put first in a line of prose is no entry.
  if (markers.length > 0 && markers[0] === found[0] && markers[0]?.quotes.length === 0) {
    return markers.map((each, index) => [
      each.labels?.[0] ?? "",
      entry(each.end, markers[index + 1]?.start ?? block.end),
      each,
    ]);
  }
  const item = block.number && !found.some(({ labels }) => labels) ? entry(block.start, block.end) : undefined;
  return block.number && item?.references.length ? [[block.number, item]] : [];
}

function claimsOf({ target = "", quotes, pages }: Quoted, at: number, isLink: boolean): Claim[] {
  return (quotes.length > 0 ? quotes : [undefined]).map((quote) => ({ target, quote: quote?.text, pages, at, isLink }));
}

/** Every citation in a Markdown text, in order. */
export async function findClaims(text: string): Promise<Claim[]> {
  if (!MAY_CITE.test(text)) return [];
  const { blocks, definitions } = await outlineOf(text);
  const entries = new Map<string, Entry[]>();
  const references: Quoted[] = [];
  const listed = new Set<Quoted>();
  for (const [index, block] of blocks.entries()) {
    // The quotation may be in the cell before, or above a line that starts with "Source:".
    const [before, next] = [blocks[index - 1], blocks[index + 1]];
    const isSourceLine = block.quoteStart === undefined && SOURCE_LINE.test(text.slice(block.start, block.end));
    const continues = before && (isSourceLine || !text.slice(before.end, block.start).includes("\n"));
    const found = quotedIn(text, block, continues ? before.start : block.start);
    const last = found.at(-1);
    if (last?.quotes.length === 0 && !last.isBarePath && next?.links.length === 0) {
      last.quotes = [quotationInNext(text, last.end, next) ?? []].flat();
    }
    const own = entriesIn(text, block, found);
    for (const [label, entry, marker] of own) {
      entries.set(label, [...(entries.get(label) ?? []), entry]);
      if (marker || block.note) for (const each of entry.references) listed.add(each);
    }
    references.push(...found.filter((each) => !own.some(([, , marker]) => marker === each)));
  }

  const used = new Set<Quoted>();
  const hasList =
    listed.size > 0 ||
    references.some(({ labels }) => labels?.some((each) => entries.has(each) || definitions.has(each)));
  function follow(marker: Quoted, label: string): Claim[] {
    const { quotes, pages, end: at } = marker;
    const target = definitions.get(label);
    if (target) return claimsOf({ ...marker, target, pages: pages ?? pagesOf("", { ...marker, target }) }, at, false);
    // Sections may each have their own list. The one that counts is the next, or else the last.
    const candidates = entries.get(label) ?? [];
    const isNext = ({ references: [first] }: Entry): boolean =>
      first !== undefined && first.start > at && listed.has(first);
    const entry = candidates.find(isNext) ?? candidates.at(-1);
    if (entry?.references.length) {
      return entry.references.flatMap((each) => {
        used.add(each);
        return claimsOf({ ...each, quotes, pages: pages ?? each.pages }, at, false);
      });
    }
    const isNote = label.startsWith("^");
    // A footnote may be a mere remark, and [0] or a lone [1] may be an index.
    const needsSource = quotes.length > 0 && !references.some((each) => each.target && each.quotes === quotes);
    if (!needsSource && (isNote ? entry : label === "0" || !(hasList || entry))) return [];
    return claimsOf({ ...marker, target: entry?.text || `[${label}]` }, at, false).map((each) => ({
      ...each,
      isName: true,
    }));
  }

  const marked = references.flatMap((each) => each.labels?.flatMap((label) => follow(each, label)) ?? []);
  const direct = references
    .filter(
      (each) => each.target && (each.quotes.length > 0 || (!used.has(each) && (!each.isBarePath || listed.has(each)))),
    )
    .flatMap((each) => claimsOf(each, each.end, !listed.has(each)));
  return [...marked, ...direct].sort((a, b) => a.at - b.at);
}
