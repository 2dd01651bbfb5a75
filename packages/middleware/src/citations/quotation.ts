import type { Span } from "./find-quote.ts";

/** The words between a pair of double quote marks. The span includes the marks. */
export interface Quotation extends Span {
  text: string;
}

const OPENERS: Record<string, string> = { "」": "「", "』": "『", "»": "«", "«": "»" };
const DOUBLE = '"“”„‟＂';
const PUNCTUATION = String.raw`[\s*_|.,;:!?()[\]—–\-，。、；：（）]|<sup>`;
const LEAD_IN = String.raw`sources?|see|from|in|via|per|according to|as|says|said|writes|notes|states|来源|出处|参?见|pp?\.\s?[\d–-]+`;
const AUTHOR_AND_YEAR = String.raw`\([^()"“”\n]{1,30} \d{4}`;
/** What may stand between a quotation and its citation. */
const BEFORE_CITATION = new RegExp(`(?:${PUNCTUATION}|${LEAD_IN}|${AUTHOR_AND_YEAR}){0,20}$`, "i");
/** What may stand between a citation and a quotation that it introduces. */
const AFTER_CITATION =
  /^[*_)]*\s*(?:[,:，：]|(?:says|said|states|writes|notes|reads)(?: that)?[,:]?|[写说]道?[：，]?)[\s*_]*/;
/** A bare comma, and then words in quote marks that start as a title does. */
const BEFORE_TITLE = /^[*_)]*\s*[,，][\s*_]*["“„「『«＂][\p{Lu}\p{Lo}\d]/u;
/** Words before a citation which say that what follows it is the source's own. */
const ATTRIBUTES = /\b(?:according to|per|based on|quot\w+|words of|as)\b|^[\s>*_-]*(?:in|from)\b|据|按照|正如/i;

function opens(text: string, at: number): boolean {
  if ("“„‟".includes(text[at] as string)) return true;
  const preceding = text.slice(Math.max(at - 8, 0), at).replace(/[*_\\]+$/, "");
  const [before, after] = [preceding.at(-1) ?? " ", text[at + 1] ?? " "];
  if (/[\s([{—–]/.test(before)) return /\S/.test(after) || !/\s/.test(before);
  // Chinese has no spaces to tell by.
  return text[at] !== "”" && /[^\s\p{P}]/u.test(after) && !/\w/.test(before);
}

/** The position of the mark that opens the quotation which ends at `close`. Quotations may nest. */
function openerOf(text: string, close: number): number | undefined {
  const closer = text[close] as string;
  const opener = closer === "“" ? "„" : OPENERS[closer];
  if (!opener && !DOUBLE.includes(closer)) return undefined;
  let [depth, outermost] = [1, undefined as number | undefined];
  for (let at = close - 1; at >= 0 && depth > 0; at--) {
    const char = text[at] as string;
    if (opener ? char !== opener && char !== closer : !DOUBLE.includes(char)) continue;
    const isOpening = opener ? char === opener : opens(text, at);
    // After a number and before more words, the mark means inches.
    if (!isOpening && char === '"' && /\d/.test(text[at - 1] ?? "") && !text.slice(0, at).match(/"[^"]*"/)) continue;
    depth += isOpening ? -1 : 1;
    if (isOpening) outermost = at;
  }
  // Where the spacing shows no opening mark, as in said"this", it is the mark before.
  const previous = closer === '"' ? text.slice(0, close).lastIndexOf('"') : -1;
  return outermost ?? (previous < 0 ? undefined : previous);
}

/** The words without the `marks` characters at each end, on one line. */
function quotationOf(text: string, start: number, end: number, marks = 1): Quotation | undefined {
  const words = text
    .slice(start + marks, end - marks)
    .replace(/^[ \t]*(?:>[ \t]?)+(?!\d)/gm, (mark, at) => (at > 0 || marks === 0 ? "" : mark));
  const plain = words
    .replace(/\n[ \t]*[-+*] /g, "\n")
    .replace(/\s+/g, " ")
    .replace(/\\$/, "")
    .trim();
  return /[\p{L}\p{N}]/u.test(plain) ? { start, end, text: plain } : undefined;
}

/** The quotations that end just before `at`: one, or several that "and" joins. */
export function quotationsBefore(text: string, at: number, gap = BEFORE_CITATION): Quotation[] {
  const between = gap.exec(text.slice(Math.max(at - 60, 0), at));
  const close = at - (between?.[0].length ?? 0) - 1;
  const open = between && close > 0 ? openerOf(text, close) : undefined;
  const quotation = open === undefined ? undefined : quotationOf(text, open, close + 1);
  return quotation ? [...quotationsBefore(text, quotation.start, /(?:,? and |[和与及、])$/), quotation] : [];
}

/** True at the comma in `See [a](/a.md), "Backups"`, where the words name the source or a part of it. */
function leadsToTitle(text: string, { start, end }: Span): boolean {
  const clause = /[^.!?;:。；：\n]*$/.exec(text.slice(Math.max(start - 120, 0), start))?.[0] ?? "";
  return BEFORE_TITLE.test(text.slice(end, end + 12)) && !ATTRIBUTES.test(clause);
}

/** The quotation that a citation introduces, as in: [The manual](/a.md) says: "…". */
export function quotationAfter(text: string, citation: Span): Quotation | undefined {
  if (leadsToTitle(text, citation)) return undefined;
  const at = citation.end;
  const lead = AFTER_CITATION.exec(text.slice(at, at + 40));
  const open = at + (lead?.[0].length ?? 0);
  if (!lead || !/["“„「『«＂]/.test(text[open] ?? "")) return undefined;
  for (const { index } of text.slice(open + 1).matchAll(/["”“」』»＂]/g)) {
    const close = open + 1 + index;
    const isInner = text[close] === '"' && /\s/.test(text[close - 1] ?? "");
    if (!isInner && openerOf(text, close) === open) return quotationOf(text, open, close + 1);
  }
  return undefined;
}

/** The quotation that is a whole block, if the citation which ends at `at` leads to it: a block quote, or the next cell. */
export function quotationInNext(text: string, at: number, next: Span): Quotation | undefined {
  const [between, words] = [text.slice(at, next.start), text.slice(next.start, next.end)];
  const lead = AFTER_CITATION.exec(between)?.[0];
  const isBlockQuote = lead !== undefined && between.slice(lead.length).trim() === ">";
  if (!isBlockQuote && !(words.startsWith("|") && /^[ *_]*$/.test(between))) return undefined;
  const [marked] = quotationsBefore(words, words.length).slice(-1);
  if (marked && /^[|\s*_]*$/.test(words.slice(0, marked.start))) return { ...next, text: marked.text };
  return isBlockQuote ? quotationOf(text, next.start, next.end, 0) : undefined;
}

/** A last line that starts with a dash or "Source:". */
const ATTRIBUTION = /\n[>\s]*(?:[—–―]+|--|[*_]*(?:source|来源)[*_]*[:：])[^\n]{0,80}$/i;
/** What can be one only if the citation stands alone at the end: a last line of the quote, or a dash in it. */
const LOOSE_ATTRIBUTION = /(?:\n[>\s]*>[ (]*|\n[>\s]*- |\s(?:[—–―]|--)\s*)$/;

/** The words of the block quote at `start`, if the citation at `at` is its attribution. */
export function blockQuotation(text: string, start: number, at: number, isAlone: boolean): Quotation | undefined {
  const before = text.slice(start, at);
  const end = start + ((ATTRIBUTION.exec(before) ?? (isAlone ? LOOSE_ATTRIBUTION.exec(before) : null))?.index ?? 0);
  // The paragraph after a block quote may hold its attribution, but is no part of it.
  if (end === start || /\n\s*\n/.test(text.slice(start, end))) return undefined;
  const [marked] = quotationsBefore(text.slice(start, end), end - start).slice(-1);
  const isWhole = marked && /^[>\s*_]*$/.test(text.slice(start, start + marked.start));
  return isWhole ? { ...marked, start, end } : quotationOf(text, start, end, 0);
}
