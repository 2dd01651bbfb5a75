import type { Pages } from "./document.ts";
import type { Block } from "./markdown.ts";
import { blockQuotation, type Quotation, quotationAfter, quotationsBefore } from "./quotation.ts";
import { overlaps, type Reference, referencesIn } from "./references.ts";

/** A reference, with the quotations and the pages that go with it. */
export type Quoted = Reference & { quotes: Quotation[]; pages: Pages | undefined };

const PAGES = /(?:#page=|#p(?=\d)|\bpp?\. ?|\bpages? |第 ?(?=[\d–-]+ ?页))(\d+)(?:[–-](\d+))?/i;

export function pagesOf(text: string, { target = "", label = "", end }: Reference): Pages | undefined {
  const after = /^[,，]? ?[(（]?(?:pp?\. ?|pages? |第 ?)[\d–-]+ ?页?/i.exec(text.slice(end, end + 24))?.[0];
  const [, first, last = first] = PAGES.exec(`${/#.*/.exec(target) ?? ""} ${label} ${after ?? ""}`) ?? [];
  return first ? { first: Number(first), last: Math.max(Number(first), Number(last)) } : undefined;
}

/** The references of a block, each with its quotations. A reference inside a quotation is only part of its words. */
export function quotedIn(text: string, block: Block, from: number): Quoted[] {
  const prose = text.slice(from, block.end);
  const moved = (each: Quotation): Quotation => ({ ...each, start: each.start + from, end: each.end + from });
  const introducedBy = ({ start, end }: Reference): Quotation | undefined =>
    quotationAfter(prose, { start: start - from, end: end - from });
  const found: Quoted[] = [];
  for (const reference of referencesIn(text, block)) {
    const { start, label = "", isBarePath } = reference;
    let quotes = quotationsBefore(prose, start - from).map(moved);
    if (isBarePath && !/[(（[—–:：]\s*$/.test(text.slice(Math.max(start - 3, 0), start))) quotes = [];
    const last = found.at(-1);
    if (last && !isBarePath && /^[ ,，、;()]*$/.test(text.slice(last.end, start))) quotes = last.quotes;
    // In `[a] says "one". [b] says "two"`, the second link starts a statement of its own.
    const introduced = last?.quotes.length === 0 && !last.isBarePath && introducedBy(last);
    const goesOn = /^[*_]*[:：,]? ?[\p{L}"“「]/u.test(text.slice(reference.end, reference.end + 8));
    if (introduced && goesOn && /[.!?;。；\n]/.test(text.slice(introduced.end + from - 2, start))) {
      quotes = quotes.filter((each) => !overlaps(each, moved(introduced)));
    }
    if (quotes.length === 0) {
      const asLabel = /^["“「『«]/.test(label) ? quotationsBefore(label, label.length).slice(-1) : [];
      quotes = asLabel.map((each) => ({ ...each, start, end: start }));
    }
    if (quotes.length === 0 && block.quoteStart !== undefined) {
      const isAlone = !last?.quotes.length && !/\p{L}{3}/u.test(text.slice(reference.end, block.end));
      quotes = [blockQuotation(text, block.quoteStart, start, isAlone) ?? []].flat();
    }
    found.push({ ...reference, quotes, pages: pagesOf(text, reference) });
  }
  const claimed = found.flatMap(({ quotes }) => quotes);
  for (const each of found.filter(({ quotes, isBarePath }) => quotes.length === 0 && !isBarePath)) {
    const after = introducedBy(each);
    if (after && !claimed.some((other) => overlaps(other, moved(after)))) each.quotes = [moved(after)];
  }
  const all = found.flatMap(({ quotes }) => quotes);
  return found.filter((each) => !all.some((quote) => overlaps(quote, each)));
}
