import { BREAK, QuoteFinder, type Span } from "./find-quote.ts";
import { withoutMargin } from "./margins.ts";
import type { Citation, Source } from "./state.ts";

const MAX_NEAREST = 600;

export interface Pages {
  first: number;
  last: number;
}

function lineBreaks(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

/** Where a reading starts, and where one that continues it could. Parts of lines and search hits have neither. */
function endsOf({ page, line, column, text }: Source): [start?: string, ...next: string[]] {
  if (column !== undefined) return [];
  if (line === undefined) return page === undefined ? [] : [`${page}`, `${page + 1}`];
  const next = line + lineBreaks(text) + 1;
  // A PDF's lines are counted through its pages, and the line that announces a page is in no reading.
  return [`${page}:${line}`, `${page}:${next}`, ...(page ? [`${page + 1}:${next + 1}`] : [])];
}

/** The readings in runs that follow one another in the source, so that a quote may span two reads or two pages. */
function inRuns(readings: readonly Source[]): Source[][] {
  const runs: Source[][] = [];
  /** The run that would go on at each place, if it has not grown since. */
  const waiting = new Map<string | undefined, { run: Source[]; length: number }>();
  const inOrder = readings.toSorted(
    (a, b) => (a.page ?? 0) - (b.page ?? 0) || (a.line ?? 0) - (b.line ?? 0) || b.text.length - a.text.length,
  );
  for (const reading of inOrder) {
    const [start, ...next] = readings.length > 1 ? endsOf(reading) : [];
    const open = waiting.get(start);
    const run = open && open.run.length === open.length ? open.run : [];
    waiting.delete(start);
    if (run.push(reading) === 1) runs.push(run);
    for (const place of next) if (!waiting.has(place)) waiting.set(place, { run, length: run.length });
  }
  return runs;
}

/** All that was read of one source, as one text to search. */
export class Document {
  readonly #parts: (Span & { reading: Source })[] = [];
  readonly #text: string;
  readonly #finder: QuoteFinder;
  #acrossPages: QuoteFinder | undefined;

  constructor(readings: readonly Source[]) {
    const texts: string[] = [];
    let start = 0;
    for (const run of inRuns(readings)) {
      for (const reading of run) {
        const separator = reading === run.at(-1) ? `\n${BREAK}\n` : "\n";
        this.#parts.push({ reading, start, end: start + reading.text.length });
        texts.push(reading.text, separator);
        start += reading.text.length + separator.length;
      }
    }
    this.#text = texts.join("");
    this.#finder = new QuoteFinder(this.#text);
  }

  /** The place of a quote. With `pages`, some of it must be on one of them. */
  placeOf(quote: string, pages?: Pages): Citation["place"] {
    const isOnPage = (span: Span): boolean => this.#partsAt(span).some(({ reading }) => isWithin(reading, pages));
    const accepts = pages && isOnPage;
    const span = this.#finder.find(quote, accepts) ?? this.#withoutMargins()?.find(quote, accepts);
    const [part] = span ? this.#partsAt(span) : [];
    if (!span || !part) return undefined;
    const { id, text, line, page } = part.reading;
    const [start, end] = [span.start - part.start, Math.min(span.end - part.start, text.length)];
    return { id, start, end, ...(line && { line: line + lineBreaks(text.slice(0, start)) }), ...(page && { page }) };
  }

  nearest(quote: string): string | undefined {
    const span = this.#finder.nearest(quote);
    if (!span) return undefined;
    const stretches = this.#text.slice(span.start, span.end).split(BREAK);
    const longest = stretches.reduce((a, b) => (b.length > a.length ? b : a));
    const passage = longest.replace(/\s+/g, " ").trim().slice(0, MAX_NEAREST).toWellFormed();
    const page = this.#partsAt({ start: (span.start + span.end) >> 1, end: span.end })[0]?.reading.page;
    return page ? `(page ${page}) ${passage}` : passage;
  }

  /** The same text without what stands between the last words of a page and the first of the next. */
  #withoutMargins(): QuoteFinder | undefined {
    if (this.#acrossPages) return this.#acrossPages;
    const readings = this.#parts.map(({ reading }) => reading);
    const turnsPage = (index: number): boolean => {
      const [part, next] = [this.#parts[index], this.#parts[index + 1]];
      return part !== undefined && next?.start === part.end + 1 && next.reading.page !== part.reading.page;
    };
    if (!readings.some((_, index) => turnsPage(index))) return undefined;
    const texts = this.#parts.map(({ reading: { text, page = 0 }, end }, index) => {
      const below = turnsPage(index - 1) ? withoutMargin(text, "top", page, readings) : text;
      const between = turnsPage(index) ? withoutMargin(below, "bottom", page, readings) : below;
      const separator = this.#text.slice(end, this.#parts[index + 1]?.start);
      return between + (between.endsWith(" ") && turnsPage(index) ? " " : separator);
    });
    this.#acrossPages = new QuoteFinder(texts.join(""));
    return this.#acrossPages;
  }

  #partsAt({ start, end }: Span): (Span & { reading: Source })[] {
    return this.#parts.filter((part) => part.start < end && part.end > start);
  }
}

/** True also for a reading that has no pages, since a page number then says nothing that can be checked. */
export function isWithin({ page }: Source, pages: Pages | undefined): boolean {
  return !pages || page === undefined || (page >= pages.first && page <= pages.last);
}
