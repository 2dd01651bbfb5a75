// Finds the places in one block of Markdown that point to a source.
import type { Span } from "./find-quote.ts";
import type { Block } from "./markdown.ts";

export interface Reference extends Span {
  /** A URL or a path. A marker such as [1] has `labels` in its place. */
  target?: string;
  labels?: string[];
  /** A link's text. */
  label?: string;
  /** A path with no link around it, which cites only after a quotation or in a list of sources. */
  isBarePath?: boolean;
}

const BARE_URL = /\b(?:https?:\/\/|www\.(?=[\w-]+\.))(?:[^\s<>()[\]"“”`|、-〿！-／：-？]|\([^\s()]*\))+/gi;
const BARE_PATH =
  /(?<![\p{L}\p{N}_./~@-])[\p{L}\p{N}_./~%-]*[\p{L}\p{N}]\.(?:[a-z][a-z\d]{1,7}|PDF|TXT|MD)(?:#[\w=-]+|:\d+(?:-\d+)?)?(?![\w/])/gu;
const PATH_IN_CODE = /`([^`\s][^`\n]*(?:\.(?:[a-z][a-z\d]{1,7}|PDF|TXT|MD)(?:#[\w=-]+)?|:\d+(?:-\d+)?))`/g;
/** A path with spaces, alone in brackets after a quotation. With no slash, only a PDF's name is told from prose. */
const PATH_IN_BRACKETS =
  /(?<=["”」』»][.,]? ?[(（])(?:\/(?:[^()"\n]|\([^()\n]*\)){1,300}?\.[a-zA-Z][a-zA-Z\d]{1,7}|(?!See |Source|From |In )[\p{Lu}\p{Lo}\d](?:[^()[\]",:\n]|\([^()\n]*\)){0,300}?\.(?:pdf|PDF))(?:#[\w=-]+|:\d+(?:-\d+)?)?(?=[,，)）])/gu;
/** Markdown takes this for plain text, because of the spaces in its path. */
const LOOSE_LINK =
  /(?<![!\w])\[([^[\]\n]+)\]\(((?:[^()\n]|\([^()\n]*\)){1,300}\.[a-z][a-z\d]{1,7}(?:#[\w=-]+|:\d+)?)\)/gi;
const NUMBERS = String.raw`\d{1,3}(?:\s?[,，、;–-]\s?\d{1,3})*`;
const PAGE_SUFFIX = String.raw`(?:[,，:] ?(?:pp?\.|pages?) ?[\d–-]+|†[^】\]]*)?`;
const MARKER = new RegExp(
  String.raw`\[(\^[^\]\s]+)\]|(?:\\?\[|[【［]|<sup>)(?:source )?(${NUMBERS})${PAGE_SUFFIX}(?:\\?\]|[】］]|</sup>)`,
  "gi",
);
const NOT_A_SOURCE = /^(?:#|$|(?:mailto|tel|data|javascript):)/i;
const MAX_RANGE = 20;

function labelsIn(numbers: string): string[] {
  return numbers.split(/[,，、;]/).flatMap((part) => {
    const [first = 0, last = first] = part.split(/[–-]/).map(Number);
    const length = last > first && last - first < MAX_RANGE ? last - first + 1 : 1;
    return Array.from({ length }, (_, step) => String(first + step));
  });
}

/** The references of a block, in order. Positions are in the whole text. */
export function referencesIn(text: string, block: Block): Reference[] {
  const found: Reference[] = block.links.filter(({ target }) => !NOT_A_SOURCE.test(target));
  const taken: Span[] = block.links.filter(
    ({ target, label }) => !(target.startsWith("#") && /^\[?\d+\]?$/.test(label)),
  );
  const add = (pattern: RegExp, make: (match: RegExpExecArray, span: Span) => Reference | undefined): void => {
    for (const match of text.slice(block.start, block.end).matchAll(pattern)) {
      const span = { start: block.start + match.index, end: block.start + match.index + match[0].length };
      const reference = taken.some((each) => overlaps(each, span)) ? undefined : make(match, span);
      if (reference) [found, taken].map((list) => list.push(reference));
    }
  };
  const codeAt = (span: Span): Span | undefined => block.code.find((each) => overlaps(each, span));

  add(LOOSE_LINK, ([, label = "", target = ""], span) => (codeAt(span) ? undefined : { ...span, target, label }));
  add(BARE_URL, ([whole], span) => {
    const target = whole.replace(/[.,;:!?'’*_~]+$/, "");
    const isInCode = codeAt(span);
    if (isInCode) taken.push(span);
    return isInCode ? undefined : { start: span.start, end: span.start + target.length, target };
  });
  add(MARKER, ([whole, note, numbers = ""], span) => {
    const anchor = block.links.find((each) => overlaps(each, span));
    const labels = note ? [note.toLowerCase()] : labelsIn(numbers);
    return codeAt(span)
      ? undefined
      : { start: (anchor ?? span).start, end: (anchor ?? span).end, labels, label: whole };
  });
  add(PATH_IN_CODE, ([, target], span) =>
    codeAt(span)?.start === span.start ? { ...span, target, isBarePath: true } : undefined,
  );
  for (const pattern of [PATH_IN_BRACKETS, BARE_PATH]) {
    add(pattern, ([target], span) => (codeAt(span) ? undefined : { ...span, target, isBarePath: true }));
  }
  return found.sort((a, b) => a.start - b.start);
}

export function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}
