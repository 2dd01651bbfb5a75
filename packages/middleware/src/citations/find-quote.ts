import { isSameSpelling, Tokens } from "./tokens.ts";

/** Stands between two stretches of a source that did not follow one another. No quote runs across it. */
export const BREAK = "\0";

export interface Span {
  start: number;
  end: number;
}

const OMISSION = /\s*(?:\\?[[(]\s*(?:\.{3}|…+|\. \. \.)\s*\\?[\])]|\.{3,}(?=\D|$)|\.{3}|…+|⋯+|\. \. \.(?: \.)?)\s*/;
/** A writer's own sentence supplies these at the ends of a quote. */
const EDGE_PUNCTUATION = /^(?:[\s,;:，。、；：]|\.(?!\d))+|[\s.,;:，。、；：*_]+$/g;
/** A word that was broken at a line's end, and has been copied onto one line with its hyphen. */
const BROKEN_WORD = /(?<=[\p{L}\d])[-‐‑] (?=[\p{L}\d])/gu;
const NEGATION = /^(?:no|not|never|none|nor|neither|cannot|without|hardly|\w+n't|[不没沒未无無非别別勿])$/i;
const CJK_NEGATION = /^[不没沒未无無非勿]$/;
const CJK_NUMBER = /^(?:\d+|[〇零一二两三四五六七八九十百千万萬亿億点])$/;
const GROUPED_DIGITS = /^-?\d{1,3}[ \u00a0\u2009\u202f]\d{3}$/;
const SIGN_BEFORE = /[-−–+±<>≤≥][ *_`]{0,3}[$€£¥]?$/;

/** A piece of fewer tokens could be found almost anywhere, so little may be left out beside it. */
const SHORT_PIECE = 4;
const SHORT_GAP = 40;
/** An omission of no more than this, with a negation in it, changes the words and does not shorten them. */
const NEGATION_GAP = 3;
/** Up to this length, so does one within a sentence that has a negation in its first or its last clause. */
const NEGATED_CLAUSE_GAP = 20;
const SENTENCE_END = /^[.!?;。]$/;
const CLAUSE_END = /^[,:()、-]$/;

const MAX_BUCKET_BITS = 16;

const NEAREST_ANCHORS = 6;
const NEAREST_TRIES = 100;
const NEAREST_MARGIN = 6;

/** The first word of a quote may gain or lose the capital that starts a sentence. */
function isSameStart(quoted: string, real: string): boolean {
  const lower = (word: string): string => word.replace(/^\p{Lu}(?=[\p{Ll}\P{L}]*$)/u, (first) => first.toLowerCase());
  return isSameSpelling(lower(quoted), lower(real));
}

function chains(tokens: Tokens, mask: number): [first: Int32Array, counts: Int32Array, next: Int32Array] {
  const first = new Int32Array(mask + 1);
  const counts = new Int32Array(mask + 1);
  const next = new Int32Array(tokens.count);
  for (let token = tokens.count - 1; token >= 0; token--) {
    const bucket = tokens.hash(token) & mask;
    next[token] = first[bucket] as number;
    first[bucket] = token + 1;
    counts[bucket] = (counts[bucket] as number) + 1;
  }
  return [first, counts, next];
}

/** One source's text, indexed by word so that a search visits only the places of a quote's rarest one. */
export class QuoteFinder {
  readonly #tokens: Tokens;
  readonly #mask: number;
  readonly #counts: Int32Array;
  /** For each bucket of hashes its first token, and for each token the next of its bucket. Both count from 1. */
  readonly #first: Int32Array;
  readonly #next: Int32Array;

  constructor(text: string) {
    this.#tokens = new Tokens(text);
    this.#mask = 2 ** Math.min(MAX_BUCKET_BITS, Math.ceil(Math.log2(this.#tokens.count + 1))) - 1;
    [this.#first, this.#counts, this.#next] = chains(this.#tokens, this.#mask);
  }

  /** The first place that holds the quote and that `accepts` takes. */
  find(quote: string, accepts: (span: Span) => boolean = () => true): Span | undefined {
    const asBroken = quote.replace(BROKEN_WORD, "-\n");
    return this.#find(quote, accepts) ?? (asBroken === quote ? undefined : this.#find(asBroken, accepts));
  }

  #find(quote: string, accepts: (span: Span) => boolean): Span | undefined {
    const pieces = quote
      .replaceAll(BREAK, "\uFFFD")
      .split(OMISSION)
      .map((piece) => new Tokens(piece.replace(EDGE_PUNCTUATION, "")))
      .filter(({ count }) => count > 0);
    const [first] = pieces;
    if (!first) return undefined;
    const later = pieces.slice(1).map((piece) => [...this.#placesOf(piece)]);
    if (later.some(({ length }) => length === 0)) return undefined;
    const deadEnds = new Set<string>();

    /** Where the quote ends, if the pieces after `done` can follow the token `from`. */
    const endFrom = (done: number, from: number): number | undefined => {
      const [piece, places = []] = [pieces[done + 1], later[done]];
      if (!piece) return from;
      if (deadEnds.has(`${done} ${from}`)) return undefined;
      const isShort = Math.min(piece.count, pieces[done]?.count ?? 0) < SHORT_PIECE;
      for (let index = firstFrom(places, from); index < places.length; index++) {
        const place = places[index] as number;
        if (isShort && place - from > SHORT_GAP) break;
        if (this.#hidesNegation(from, place)) return undefined;
        const end = endFrom(done + 1, place + piece.count);
        if (end !== undefined) return end;
      }
      deadEnds.add(`${done} ${from}`);
      return undefined;
    };

    for (const place of this.#placesOf(first)) {
      const end = endFrom(0, place + first.count);
      const span = end === undefined ? undefined : this.#span(place, end);
      if (span && accepts(span)) return span;
    }
    return undefined;
  }

  /** The passage that has the most of the quote's words, if any has a third of them. */
  nearest(quote: string): Span | undefined {
    const [tokens, wanted] = [this.#tokens, new Tokens(quote)];
    const hashes = new Set(Array.from({ length: wanted.count }, (_, token) => wanted.hash(token)));
    const anchors = this.#rarestFirst(wanted).filter((token) => this.#frequency(wanted, token) > 0);
    let best = { score: hashes.size / 3, from: 0, to: 0 };
    for (const anchor of anchors.slice(0, NEAREST_ANCHORS)) {
      let found = this.#first[wanted.hash(anchor) & this.#mask] as number;
      for (let tries = 0; found > 0 && tries < NEAREST_TRIES; tries++, found = this.#next[found - 1] as number) {
        const from = Math.max(found - 1 - anchor - NEAREST_MARGIN, 0);
        const to = Math.min(found - 1 - anchor + wanted.count + NEAREST_MARGIN, tokens.count);
        const shared = new Set<number>();
        for (let token = from; token < to; token++) if (hashes.has(tokens.hash(token))) shared.add(tokens.hash(token));
        if (shared.size > best.score) best = { score: shared.size, from, to };
      }
    }
    return best.to > 0 ? this.#span(best.from, best.to) : undefined;
  }

  #span(from: number, to: number): Span {
    return { start: this.#tokens.start(from), end: this.#tokens.end(to - 1) };
  }

  #frequency(piece: Tokens, token: number): number {
    return this.#counts[piece.hash(token) & this.#mask] as number;
  }

  #rarestFirst(piece: Tokens): number[] {
    const all = Array.from({ length: piece.count }, (_, token) => token);
    return all.sort((a, b) => this.#frequency(piece, a) - this.#frequency(piece, b));
  }

  *#placesOf(piece: Tokens): Generator<number> {
    const [anchor = 0] = this.#rarestFirst(piece);
    let found = this.#first[piece.hash(anchor) & this.#mask] as number;
    for (; found > 0; found = this.#next[found - 1] as number) {
      if (this.#isAt(piece, found - 1 - anchor)) yield found - 1 - anchor;
    }
  }

  #isAt(piece: Tokens, from: number): boolean {
    const [tokens, to] = [this.#tokens, from + piece.count];
    if (from < 0 || to > tokens.count) return false;
    for (let token = 0; token < piece.count; token++) if (piece.hash(token) !== tokens.hash(from + token)) return false;
    for (let token = 0; token < piece.count; token++) {
      const isSame = token === 0 ? isSameStart : isSameSpelling;
      if (!isSame(piece.spelling(token), tokens.spelling(from + token))) return false;
    }
    return !this.#losesSign(from) && !this.#cutsWord(from) && !this.#cutsWord(to);
  }

  /** True if the token starts a number that has a sign before it, as in -$5 or <5. */
  #losesSign(token: number): boolean {
    const start = this.#tokens.start(token);
    if (token === 0 || !/^[\d$€£¥.]/.test(this.#tokens.spelling(token))) return false;
    const sign = SIGN_BEFORE.exec(this.#tokens.text.slice(Math.max(start - 5, 0), start));
    // A dash with a space after it is punctuation or a list's bullet.
    return sign !== null && !/^[-–+] /.test(sign[0]) && start - sign[0].length < this.#tokens.end(token - 1);
  }

  /** True if the token belongs with the one before it, as in 5%, 1 000, C++, <=, 不安全 and 三十五. */
  #cutsWord(token: number): boolean {
    const tokens = this.#tokens;
    if (token === 0 || token >= tokens.count) return false;
    const [before, after] = [tokens.spelling(token - 1), tokens.spelling(token)];
    const between = tokens.text.slice(tokens.end(token - 1), tokens.start(token));
    if (/\s/.test(between)) return GROUPED_DIGITS.test(before + between + after);
    if (/^[!<>=][<>=]$/.test(before + after) || (/[\w+]$/.test(before) && /^[+#]$/.test(after))) return true;
    if (CJK_NUMBER.test(before) && CJK_NUMBER.test(after)) return true;
    return (CJK_NEGATION.test(before) && /\p{L}/u.test(after)) || (/\d$/.test(before) && /^[%‰^⁻]$/.test(after));
  }

  #hidesNegation(from: number, to: number): boolean {
    if (to - from > NEGATED_CLAUSE_GAP) return false;
    const gap = Array.from({ length: to - from }, (_, token) => this.#tokens.spelling(from + token));
    if (gap.length <= NEGATION_GAP) return gap.some((word) => NEGATION.test(word));
    if (gap.some((word) => SENTENCE_END.test(word))) return false;
    const ends = gap.flatMap((word, at) => (CLAUSE_END.test(word) ? at : []));
    // A negation between two commas belongs to an aside, which may be left out whole.
    const isAside = (at: number): boolean => at > (ends[0] ?? Infinity) && at < (ends.at(-1) ?? 0);
    return gap.some((word, at) => NEGATION.test(word) && !isAside(at));
  }
}

/** The index of the first number in a sorted list that is at least `least`. */
function firstFrom(sorted: readonly number[], least: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] as number) < least) low = middle + 1;
    else high = middle;
  }
  return low;
}
