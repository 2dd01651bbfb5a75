import { keyOf, meaningsOf } from "./address.ts";
import { Document, isWithin } from "./document.ts";
import { QuoteFinder } from "./find-quote.ts";
import type { Claim } from "./parse.ts";
import type { Citation, Source } from "./state.ts";

/** The readings of a thread by address, and how many of them have been filed. */
interface Catalog {
  filed: number;
  last: Source | undefined;
  byKey: Map<string, Source[]>;
}

// By a list's first source, so that a thread files each reading once, however many answers it has.
const catalogs = new WeakMap<Source, Catalog>();

function catalogOf(sources: readonly Source[]): Map<string, Source[]> {
  const [first] = sources;
  const known = first && catalogs.get(first);
  const { filed, byKey } = known && sources[known.filed - 1] === known.last ? known : { filed: 0, byKey: new Map() };
  for (const reading of sources.slice(filed)) {
    for (const key of new Set([reading.source, ...(reading.aliases ?? [])].map(keyOf))) {
      if (!byKey.has(key)) byKey.set(key, []);
      byKey.get(key).push(reading);
    }
  }
  if (first) catalogs.set(first, { filed: sources.length, last: sources.at(-1), byKey });
  return byKey;
}

/** Returns a function that holds a claim against the sources. Relative paths start in one of its `folders`. */
export function checkerOf(sources: readonly Source[]): (claim: Claim, folders: readonly string[]) => Citation {
  const documents = new Map<readonly Source[], Document>();

  function lookUp({ target, isName }: Claim, folders: readonly string[]): { source: string; readings: Source[] } {
    const named = isName ? sources.findLast(({ title }) => title === target)?.source : undefined;
    const meanings = isName ? [named ?? []].flat() : meaningsOf(target, folders);
    const catalog = catalogOf(sources);
    const readings = meanings.map((each) => catalog.get(keyOf(each))).find(Boolean) ?? [];
    return { source: readings[0]?.source ?? meanings[0] ?? target, readings };
  }

  return (claim, folders) => {
    const { quote, pages, at } = claim;
    const { source, readings } = lookUp(claim, folders);
    const cited = { source, ...(pages && { page: pages.first }), at };
    if (!readings.some((each) => isWithin(each, pages))) return { ...cited, ...(quote && { quote }), status: "unread" };
    if (!quote) return { ...cited, status: "read" };

    const document = documents.get(readings) ?? new Document(readings);
    documents.set(readings, document);
    const place = document.placeOf(quote, pages);
    if (place) return { ...cited, quote, status: "verified", place };
    // A list of sources puts titles in quote marks.
    const titles = new Set(readings.map(({ title }) => title));
    if ([...titles].some((title) => isTitle(quote, title))) return { ...cited, status: "read" };
    const nearest = document.nearest(quote);
    return { ...cited, quote, status: "misquoted", ...(nearest && { nearest }) };
  };
}

function isTitle(quote: string, title: string): boolean {
  const span = new QuoteFinder(title).find(quote);
  return span !== undefined && span.end - span.start > title.length / 2;
}
