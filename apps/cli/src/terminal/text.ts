import colors from "picocolors";
import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";

export type Paint = ReturnType<typeof colors.createColors>;

/** What a renderer needs to know of its terminal. */
export interface Canvas {
  readonly width: number;
  readonly paint: Paint;
}

/** Every control character but tab and line feed, and the marks that reorder text. */
const ACTIVE = /[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu;

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}、。，；：！？（）《》「」]/u;
const STYLES = String.raw`(?:\x1b\[[\d;]*m)*`;
/** After a space or beside such a character, but never after an opening mark or before a closing one. */
const MAY_BREAK = new RegExp(
  String.raw`(?:(?<= |${UNSPACED.source})|(?=${UNSPACED.source}))(?<![\p{Ps}\p{Pi}]${STYLES})(?!${STYLES}[ \p{Pe}\p{Pf}\p{Term}])`,
  "u",
);

const hex = (character: string): string => character.charCodeAt(0).toString(16).padStart(4, "0");

/**
 * Text that cannot act on a terminal. Control characters are shown rather than dropped, since dropping a
 * whole sequence could hide part of a command from the person who approves it.
 */
export function safe(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(ACTIVE, (character) => {
    const code = character.charCodeAt(0);
    return code < 0x20 ? String.fromCharCode(0x2400 + code) : `\\u${hex(character)}`;
  });
}

/** JSON on one line that is as harmless as `safe` text, and parses to the same value. */
export function safeJson(value: unknown): string {
  return JSON.stringify(value).replace(ACTIVE, (character) => `\\u${hex(character)}`);
}

/** Safe text on one line, cut to a number of columns. */
export function oneLine(text: string, width = 200): string {
  // Measuring is slow, and no line needs more than a few code units for each column.
  const start = text.trimStart().slice(0, width * 16);
  return fit(safe(start).replace(/\s+/g, " ").trimEnd(), width);
}

/** Cuts styled text to a number of columns. */
export function fit(line: string, width: number): string {
  return Number.isFinite(width) && stringWidth(line) > width ? `${fold(line, width - 1)[0]}…` : line;
}

/** Chinese and Japanese have no spaces, so wrapAnsi would cut them anywhere: in a Latin word, or before a comma. */
function breakUnspaced(paragraph: string, width: number): string {
  const lines: string[] = [];
  let [line, used] = ["", 0];
  for (const word of paragraph.split(MAY_BREAK)) {
    if (used > 0 && used + stringWidth(word.trimEnd()) > width) {
      lines.push(line.trimEnd());
      [line, used] = ["", 0];
    }
    line += word;
    used += stringWidth(word);
  }
  return [...lines, line].join("\n");
}

/** Breaks styled text between words. */
export function wrap(text: string, width: number): string[] {
  const paragraphs = text.replaceAll("\t", "  ").split("\n");
  if (!Number.isFinite(width)) return paragraphs;
  const broken = paragraphs.map((each) => (UNSPACED.test(each) ? breakUnspaced(each, width) : each));
  return wrapAnsi(broken.join("\n"), Math.max(width, 2), { hard: true }).split("\n");
}

/** Breaks styled text at the edge and keeps every space, as code needs. */
export function fold(text: string, width: number): string[] {
  const spaced = text.replaceAll("\t", "  ");
  if (!Number.isFinite(width)) return spaced.split("\n");
  return wrapAnsi(spaced, Math.max(width, 2), { hard: true, trim: false, wordWrap: false }).split("\n");
}

/** Puts `first` before the first line, and as many spaces before the others. */
export function hang(first: string, lines: string[]): string[] {
  const rest = " ".repeat(stringWidth(first));
  return lines.map((line, index) => (index === 0 ? first + line : line && rest + line));
}

/** Aligns cells in columns. When they do not fit, the widest columns give way and their cells wrap. */
export function columns(rows: string[][], width: number): string[] {
  const widths = (rows[0] ?? []).map((_, at) =>
    rows.reduce((most, row) => Math.max(most, stringWidth(row[at] ?? "")), 0),
  );
  const room = Math.max(width - 2 * (widths.length - 1), 2 * widths.length);
  for (let over = widths.reduce((sum, each) => sum + each, 0) - room; over > 0; over--) {
    const widest = Math.max(...widths);
    widths[widths.indexOf(widest)] = widest - 1;
  }
  return rows.flatMap((row) => {
    const cells = widths.map((each, at) => wrap(row[at] ?? "", each));
    return Array.from({ length: Math.max(...cells.map(({ length }) => length)) }, (_, line) =>
      cells
        .map(
          (cell, at) => (cell[line] ?? "") + " ".repeat(Math.max((widths[at] ?? 0) - stringWidth(cell[line] ?? ""), 0)),
        )
        .join("  ")
        .trimEnd(),
    );
  });
}

export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${amount.toLocaleString("en-US")} ${amount === 1 ? noun : plural}`;
}

export function isTerminal(stream: { isTTY?: boolean }): boolean {
  return stream.isTTY === true && process.env.TERM !== "dumb";
}

/** A pipe gets no colour and no line breaks of ours. */
export function canvasOf(stream: NodeJS.WriteStream): Canvas {
  return {
    paint: colors.createColors(isTerminal(stream) && !process.env.NO_COLOR),
    get width(): number {
      return stream.isTTY ? stream.columns || 80 : Infinity;
    },
  };
}

export function writeLines(stream: NodeJS.WriteStream, lines: readonly string[]): void {
  if (lines.length > 0) stream.write(`${lines.join("\n")}\n`);
}
