import { isIPv4, isIPv6 } from "node:net";

/** A stretch of text, from `start` up to but not including `end`. */
export interface PiiMatch {
  start: number;
  end: number;
}

/** Text before `from` is there only to be looked back at. */
export type Detector = (text: string, from?: number) => readonly PiiMatch[];

/** Scripts that are written without spaces, and their stops. No built-in kind has them in it. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}。、`;
const LETTER = String.raw`\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\u0300-\u036f`;
// A number may follow a label, as in "tel138…", but is not a piece of a hash or of a longer number.
const START = String.raw`(?<!\d[a-z]{0,8})`;
const END = String.raw`(?![a-z]{0,8}\d)`;

/**
 * A character that no built-in detector matches or looks across, so that text can be cut after it.
 * A space is one unless it may join the groups of a number.
 */
export const BREAK = new RegExp(String.raw`[\r\n${UNSPACED}]|(?<![\d)０-９）])\s`, "gu");

/** Text as the detectors read it, at the same offsets: full-width forms, odd spaces and dashes, and JSON's `\n` made plain. */
export function plain(text: string): string {
  return text
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[\u00a0\u2007\u2009\u202f\u3000]/g, " ")
    .replace(/[\u2010-\u2013\u2212]/g, "-")
    .replace(/\\[nrt]/g, "\n\n");
}

export function matching(pattern: RegExp, accept: (found: string) => boolean = () => true): Detector {
  return (text, from = 0) => {
    pattern.lastIndex = from;
    return [...text.matchAll(pattern)].flatMap(({ 0: found, index }) =>
      accept(found) ? { start: index, end: index + found.length } : [],
    );
  };
}

function anyOf(...detectors: Detector[]): Detector {
  return (text) => detectors.flatMap((detect) => detect(text));
}

function numbers(form: string, accept?: (found: string) => boolean): Detector {
  return matching(new RegExp(`${START}(?:${form})${END}`, "gi"), accept);
}

// It starts from the "@" and looks back: starting from each letter would take quadratic time on a long word.
const EMAIL = new RegExp(
  String.raw`@(?<=([${LETTER}\d_][${LETTER}\d._%+'-]{0,127})@)(?:[${LETTER}\d-]{1,63}\.){1,16}[${LETTER}]{2,63}`,
  "gu",
);

const email: Detector = (text) =>
  [...text.matchAll(EMAIL)].map(({ 0: domain, 1: local = "", index }) => ({
    start: index - local.length,
    end: index + domain.length,
  }));

function passesLuhn(number: string): boolean {
  const digits = [...number.replace(/\D/g, "")].reverse().map(Number);
  const sum = digits.reduce(
    (total, digit, place) => total + (place % 2 ? ((digit * 2) % 10) + +(digit > 4) : digit),
    0,
  );
  return sum % 10 === 0;
}

/** Each layout is tried at every group, so that a number beside a card, such as its expiry, cannot hide it. */
function card(layout: string): Detector {
  const pattern = new RegExp(String.raw`(?=[2-6])${START}(?<!\d\.)(?=(${layout})${END})`, "gi");
  return (text) =>
    [...text.matchAll(pattern)].flatMap(({ 1: found = "", index }) =>
      passesLuhn(found) ? { start: index, end: index + found.length } : [],
    );
}

/** ISO 7064 MOD 11-2. */
function hasResidentCheckDigit(id: string): boolean {
  const values = [...id.replace(/[ -]/g, "")].map((digit) => (/x/i.test(digit) ? 10 : Number(digit)));
  return values.reduce((sum, value) => (sum * 2 + value) % 11, 0) === 1;
}

export const DETECTORS = {
  email,
  credit_card: anyOf(
    card(String.raw`\d{13,19}`),
    card(String.raw`\d{4}(?:[ -]\d{4}){3}`),
    card(String.raw`\d{4}(?:[ -]\d{4}){3}[ -]\d{3}`),
    card(String.raw`\d{4}(?:[ -]\d{4}){2}[ -]\d{1,3}`),
    card(String.raw`\d{4}[ -]\d{6}[ -]\d{4,5}`),
  ),
  phone: anyOf(
    numbers(String.raw`\+[1-9](?:\)?[ .-]?\(?\d){7,14}`),
    // North America, China's mobiles, and the many countries that dial a 0 first.
    numbers(String.raw`(?:1[ .-])?(?:\([2-9]\d\d\)[ -]?|[2-9]\d\d[ .-])\d{3}[ .-]\d{4}`),
    numbers(String.raw`(?:(?:00)?86[ -]?)?1[3-9]\d[ -]?\d{4}[ -]?\d{4}`),
    numbers(String.raw`(?<!\d[.:-])(?:\(0\d{1,4}\) ?|0\d{1,4}[ -])\d{3,4}[ -]?\d{3,4}|0[1-9](?:[ .]\d\d){4}`),
  ),
  ip: anyOf(
    matching(/(?<!\d\.?)\d{1,3}(?:\.\d{1,3}){3}(?!\.?\d)/g, isIPv4),
    // A first group of four, and a digit, tell an address from `a[1::2]` and `Face::add`.
    matching(
      /(?<!\w)[\da-f]{4}(?:::?[\da-f]{1,4}){1,7}(?:::|(?:\.\d{1,3}){3})?(?!\w)/gi,
      (found) => isIPv6(found) && /\d/.test(found),
    ),
  ),
  cn_resident_id: numbers(
    String.raw`[1-9]\d{5}[ -]?(?:19|20)\d\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])[ -]?\d{3}[\dx]`,
    hasResidentCheckDigit,
  ),
  mac_address: matching(/(?<!\w)[\da-f]{2}([:-])[\da-f]{2}(?:\1[\da-f]{2}){4}(?!\w)/gi),
  url: matching(
    new RegExp(String.raw`(?:https?://|\bwww\.)[^\s<>"\\${UNSPACED}]*[^\s<>"\\${UNSPACED}.,;:!?')\]]`, "giu"),
  ),
} satisfies Record<string, Detector>;

/** The kinds of personal data that `piiMiddleware` finds with no `detector`. */
export type PiiKind = keyof typeof DETECTORS;
