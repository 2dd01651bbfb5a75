// Ranked search by words, for anything that can be cut into passages: a thread's past, tools, or files.
import { takeTokens } from "../window/index.ts";
import { termsOf } from "./terms.ts";

export interface Ranking<Item> {
  add(text: string, item: Item): void;
  /** The items whose text has any of the query's words, best first by BM25. */
  search(query: string): Item[];
}

export interface Passage {
  /** Where it starts in the whole text. */
  offset: number;
  text: string;
}

/** An empty index. The libraries are loaded here, so that an agent that never searches does not pay for them. */
export async function createRanking<Item>(): Promise<Ranking<Item>> {
  const [{ default: MiniSearch }, { stemmer }] = await Promise.all([import("minisearch"), import("stemmer")]);
  const index = new MiniSearch({ fields: ["text"], tokenize: termsOf, processTerm: (term) => stemmer(term) });
  const items: Item[] = [];
  return {
    add: (text, item) => index.add({ id: items.push(item) - 1, text }),
    search: (query) =>
      index
        .search(query)
        // MiniSearch multiplies a score by the number of words found, which lets many common words beat a rare one.
        .map(({ id, score, queryTerms }) => ({ id, score: score / queryTerms.length }))
        .sort((a, b) => b.score - a.score || b.id - a.id)
        .map(({ id }) => items[id] as Item),
  };
}

/** Where a passage may end, best first: after a line, a sentence or a word in its second half. */
const BREAKS = [/\n/g, /[.!?]\s|[。！？]/g, /[\s,，、]/g];

function endOf(text: string): number {
  const ends = BREAKS.map((pattern) => [...text.matchAll(pattern)].at(-1)).map((last) =>
    last ? last.index + last[0].length : 0,
  );
  return ends.find((end) => end > text.length / 2) ?? text.length;
}

/** Cuts a text into passages of at most `tokens`, which together are the whole text. */
export function passagesOf(text: string, tokens: number): Passage[] {
  const passages: Passage[] = [];
  for (let offset = 0; offset < text.length; ) {
    const rest = text.slice(offset);
    const head = takeTokens(rest, tokens);
    const length = head.length === rest.length ? head.length : endOf(head);
    passages.push({ offset, text: head.slice(0, length) });
    offset += length;
  }
  return passages;
}
