// Splits text into the words, numbers and signs that a quote must repeat. White space, quote marks and Markdown fall
// between them. It is a loop over characters, since a regular expression takes several times as long on megabytes.

const LETTER = 1;
const DIGIT = 2;
const SPACE = 3;
const SKIPPED = 4;
const SIGN = 5;
const BLANK = 0x20;
const COMMA = 0x2c;

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}ー]/u;
const DASHES = /[-‐‑‒–—―−]+/g;
const BULLETS = "•◦▪●‣";
const INLINE_TAG = String.raw`<\/?(?:b|i|u|em|strong|mark|span|code|a|p|br)(?: [^<>]{0,300}=[^<>]{0,300})? ?\/?>`;
const LINK_TARGET = String.raw`\]\((?:https?:|[#/]|\.\.?\/|[\w%/-]+\.[a-z])(?:[^()\n]|\([^()\n]*\)){0,2000}\)`;
const NOTE_MARK = String.raw`\[\^[^\]\s]{1,30}\]|\[\\?\[\d+(?:\\?\]${LINK_TARGET}|${LINK_TARGET}\])|(?<=[a-z)][.,;]["”]?)(?:\[\d{1,3}\])+(?!\()|(?<=[a-z]{2}["”)]?[.,;]["”]?)\^\d{1,3}`;
const IMAGE = String.raw`!\[[^\]\n]{0,300}${LINK_TARGET}`;
const ENTITY = "&(?:nbsp|quot|apos|[lr][sd]quo|#39|#x27|#160);";

/** Markdown of more than one character. */
const MARKUP = new RegExp(
  `${LINK_TARGET}|${NOTE_MARK}|${IMAGE}|${INLINE_TAG}|${ENTITY}|~~|\\|(?: ?:?-{3,}:? ?\\|)+`,
  "y",
);
/** Markdown that starts a line. A `>` before a number is taken for "more than". */
const LINE_MARKUP = /(?:[ \t]*(?:>(?! ?[$€£¥]?\d)|(?:#{1,6}|[-+*•])(?=[ \t])|[-=]{3,}(?=\r?\n)))+/y;
const ONE_SIGN = /[-‐‑‒–—―−]+|\.\.\.|&(?:amp|lt|gt);|./suy;
/** What does not end a word, if more of the word follows. */
const IN_WORD = /[-‐‑][ \t]*\r?\n[ \t]*|[-‐‑‒–−'’ʼ]|\\?_+|&(?:#39|#x27|apos|rsquo);/y;
const EMPHASIS = new RegExp(`(?:${LINK_TARGET}|[*\`[\\]]){1,6}`, "y");
const EVERY_EMPHASIS = new RegExp(`${LINK_TARGET}|[*\`[\\]\\\\\\p{Cf}]`, "gu");

const SAME_SIGN: Record<string, string> = { "...": "…", "&amp;": "&", "&lt;": "<", "&gt;": ">" };

/** Where a hyphen at a line's end stood. It may be part of the word, or only of the layout. */
const LINE_BREAK = "\n";

/** A token as it is compared. */
function spelling(token: string): string {
  if (/^(?:[A-Za-z\d]+|\*)$/.test(token)) return token;
  return (SAME_SIGN[token] ?? token)
    .replace(EVERY_EMPHASIS, "")
    .replace(/[-‐‑]\s*\n\s*/g, LINE_BREAK)
    .replace(DASHES, "-")
    .replace(/[’ʼ]|&\w+;|&#\w+;/g, "'")
    .replace(/[ﬀ-ﬆ！-～]/g, (wide) => wide.normalize("NFKC"))
    .normalize();
}

export function isSameSpelling(quoted: string, real: string): boolean {
  return quoted === real || ["", "-"].some((hyphen) => real.replaceAll(LINE_BREAK, hyphen) === quoted);
}

/** The kind of each character that has been met. */
const kinds = new Uint8Array(0x10000);
/** What each character adds to a hash. A word's hash is a weighted sum, in which case and accents do not count. */
const addends = new Int32Array(0x10000);
const factors = new Int32Array(0x10000);

function learn(code: number): number {
  const char = String.fromCharCode(code);
  const plain = char
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .toLowerCase()
    .replace(DASHES, "-");
  let [addend, factor] = [0, 1];
  for (const each of plain) [addend, factor] = [Math.imul(addend, 131) + each.charCodeAt(0), Math.imul(factor, 131)];
  [addends[code], factors[code]] = [addend, factor];
  if (/\s/.test(char)) kinds[code] = SPACE;
  else if (/[\p{Quotation_Mark}ʼ`_*[\]|\\]/u.test(char)) kinds[code] = SKIPPED;
  else if (/\p{Nd}/u.test(char)) kinds[code] = DIGIT;
  else kinds[code] = /[\p{L}\p{M}\p{N}\p{Cf}]/u.test(char) && !UNSPACED.test(char) ? LETTER : SIGN;
  return kinds[code];
}

function kindAt(text: string, at: number): number {
  if (at < 0 || at >= text.length) return SPACE;
  const code = text.charCodeAt(at);
  return kinds[code] || learn(code);
}

const inWord = (text: string, at: number): boolean => kindAt(text, at) <= DIGIT;

/** Where a sticky pattern's match ends, or `at` if there is none. */
function past(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : at;
}

/** Where a word goes on, after a hyphen, an apostrophe, emphasis or a number's separator at `at`. Else `at`. */
function resumesAt(text: string, at: number): number {
  if (kindAt(text, at) === SPACE || (kindAt(text, at + 1) === SPACE && text[at] !== "-" && text[at] !== "‐")) return at;
  const afterDigit = kindAt(text, at - 1) === DIGIT;
  if (".,:/．".includes(text[at] as string)) return afterDigit && kindAt(text, at + 1) === DIGIT ? at + 1 : at;
  if (text[at] === "[" && past(MARKUP, text, at) > at) return at;
  let next = past(IN_WORD, text, at);
  // In 2*3 and a[1] these marks are no emphasis, but in **2**5 they are.
  if (next === at && !(kindAt(text, at + 1) === DIGIT && text[at] !== "]")) next = past(EMPHASIS, text, at);
  return inWord(text, next) ? next : at;
}

/** True at the sign or the point that starts a number, as in -5 and .5. */
function startsNumber(text: string, at: number): boolean {
  const digit = text[at + 1] === "." && text[at] !== "." ? at + 2 : at + 1;
  if (kindAt(text, digit) !== DIGIT || inWord(text, at - 1) || text[at - 1] === text[at]) return false;
  return "-+−–.".includes(text[at] as string);
}

function isTimes(text: string, at: number): boolean {
  const around = kindAt(text, at - 1);
  return text[at] === "*" && around === kindAt(text, at + 1) && (around === DIGIT || around === SPACE);
}

/** Where the white space, quote mark or Markdown at `at` ends. Else `at`. */
function pastSkipped(text: string, at: number, kind: number): number {
  const char = text[at];
  if (char === "\n") return past(LINE_MARKUP, text, at + 1);
  // A quote that is written on one line has a list's bullets between its words.
  if (BULLETS.includes(char as string) && kindAt(text, at + 1) === SPACE) return at + 1;
  const mayBeMarkup =
    char === "[" ||
    char === "!" ||
    char === "]" ||
    char === "<" ||
    char === "&" ||
    char === "~" ||
    char === "|" ||
    char === "^";
  const end = mayBeMarkup ? past(MARKUP, text, at) : at;
  return end === at && (kind === SPACE || (kind === SKIPPED && !isTimes(text, at))) ? at + 1 : end;
}

function signHash(text: string, start: number, end: number): number {
  const sign = end === start + 1 ? undefined : spelling(text.slice(start, end));
  if (sign) kindAt(sign, 0);
  return addends[sign ? sign.charCodeAt(0) : text.charCodeAt(start)] as number;
}

/** The hash, start and end of each token in turn. */
function scan(text: string): Int32Array {
  const { length } = text;
  // In the bundle the tables are variables, which the loop would have to look up again for each character.
  const [kindOf, addendOf, factorOf] = [kinds, addends, factors];
  let fields = new Int32Array(3 * (16 + (length >> 2)));
  let size = 0;
  for (let at = past(LINE_MARKUP, text, 0); at < length; ) {
    let code = text.charCodeAt(at);
    if (code === BLANK) {
      at++;
      continue;
    }
    const start = at;
    const kind = kindOf[code] || learn(code);
    let hash = 0;
    // The commonest signs can be neither Markdown nor the start of anything longer.
    const isPlainSign = kind === SIGN && (code === COMMA || (code >= 0x3000 && (code < 0xd800 || code > 0xdfff)));
    if (kind > DIGIT && !isPlainSign) at = pastSkipped(text, at, kind);
    if (at > start) continue;
    if (isPlainSign) {
      hash = addendOf[code] as number;
      at++;
    } else if (kind > DIGIT && !startsNumber(text, at)) {
      at = kindAt(text, at + 1) === SPACE ? at + 1 : past(ONE_SIGN, text, at);
      hash = signHash(text, start, at);
    } else {
      if (kind > DIGIT) at += text[at + 1] === "." ? 2 : 1;
      while (at < length) {
        code = text.charCodeAt(at);
        if ((kindOf[code] || learn(code)) <= DIGIT) {
          hash = (Math.imul(hash, factorOf[code] as number) + (addendOf[code] as number)) | 0;
          at++;
          continue;
        }
        const next = code === BLANK ? at : resumesAt(text, at);
        if (next === at) break;
        at = next;
      }
      // Invisible characters alone make no word.
      if (hash === 0) continue;
    }
    if (size === fields.length) {
      const larger = new Int32Array(2 * size);
      larger.set(fields);
      fields = larger;
    }
    fields[size++] = hash;
    fields[size++] = start;
    fields[size++] = at;
  }
  return fields.subarray(0, size);
}

/** A text's tokens. Tokens that are spelt the same have the same hash. */
export class Tokens {
  readonly text: string;
  readonly count: number;
  readonly #fields: Int32Array;

  constructor(text: string) {
    this.text = text;
    this.#fields = scan(text);
    this.count = this.#fields.length / 3;
  }

  hash(token: number): number {
    return this.#fields[3 * token] as number;
  }

  start(token: number): number {
    return this.#fields[3 * token + 1] as number;
  }

  end(token: number): number {
    return this.#fields[3 * token + 2] as number;
  }

  spelling(token: number): string {
    return token >= 0 && token < this.count ? spelling(this.text.slice(this.start(token), this.end(token))) : "";
  }
}
