// Joins the pieces of text that PDF.js finds on a page into lines.

/** A piece of text. `transform` holds its size and direction, and then its place. A mark in the page has no `str`. */
export interface Item {
  str?: string;
  hasEOL?: boolean;
  width: number;
  transform: [a: number, b: number, c: number, size: number, x: number, y: number];
}

/** A field of a form, or another annotation. */
export interface Field {
  fieldName?: string;
  alternativeText?: string;
  fieldValue?: unknown;
  hidden?: boolean;
  password?: boolean;
}

// These are shares of the font's size.
const TOUCHING = 0.02;
const NEAR = 0.3;
const SMALLER = 0.9;
const RAISED = 0.2;

/** An item's text, mended by where it stands beside the one before it on its line. */
function textAfter(before: Item | undefined, { str = "", transform: [, slant, , ownSize, x, y] }: Item): string {
  if (!before || slant !== 0) return str;
  const [, , , size, left, baseline] = before.transform;
  const [gap, rise] = [Math.abs(x - left - before.width) / size, (y - baseline) / size];
  // Chromium draws a soft hyphen as a space of no width, which would split its word.
  if (gap < TOUCHING && rise === 0) return str.replace(/^ (?=\S)/, "");
  // Without a mark, ten to the third would read as 103, and a footnote's number would join its word.
  const isRaised = gap < NEAR && ownSize < size * SMALLER && rise > RAISED && rise < 1;
  return isRaised && /^[-−+]?\d/.test(str) ? `^${str}` : str;
}

export function textOfItems(items: readonly Item[]): string {
  let text = "";
  let before: Item | undefined;
  for (const item of items) {
    if (item.str === undefined) continue;
    text += textAfter(before, item) + (item.hasEOL ? "\n" : "");
    before = item.hasEOL || !item.str.trim() ? undefined : item;
  }
  return text;
}

/** What was filled in on a form, a line for each field. The buttons of one choice all carry its value. */
export function textOfFields(fields: readonly Field[]): string {
  const lines = fields.flatMap(({ fieldName, alternativeText, fieldValue, hidden, password }) => {
    const value = [fieldValue ?? []].flat().join(", ");
    return value && !hidden && !password ? `${alternativeText || fieldName}: ${value}` : [];
  });
  return [...new Set(lines)].join("\n");
}

export function tidy(text: string): string {
  return text
    .toWellFormed()
    .split("\n")
    .map((line) => line.replace(/\p{Cc}/gu, " ").trim())
    .filter(Boolean)
    .join("\n");
}
