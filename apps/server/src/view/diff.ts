import { structuredPatch } from "diff";
import type { FilePreview } from "keelson";
import type { Change } from "../wire/view.ts";

/** Two large files that share little would take minutes to compare. Past these, one replaces the other whole. */
const EFFORT = { maxEditLength: 2_000, timeout: 1_000 };
/** A longer line is sent in pieces, so that a page of lines has a bounded size and still leaves nothing out. */
const PIECE = /[\s\S]{1,500}/gu;

const endsOf = (text: string): string =>
  [/\r\n/.test(text) && "CRLF", /(?<!\r)\n/.test(text) && "LF"].filter(Boolean).join(" and ");

function hunksOf(before: string, after: string): { newStart: number; lines: string[] }[] {
  const patch = before && after ? structuredPatch("", "", before, after, "", "", { context: 3, ...EFFORT }) : undefined;
  const all = (sign: string, text: string): string[] =>
    text
      ? text
          .replace(/\n$/, "")
          .split("\n")
          .map((line) => sign + line)
      : [];
  return patch?.hunks ?? [{ newStart: 1, lines: [...all("-", before), ...all("+", after)] }];
}

/** Up to `limit` lines of a diff from `offset`. Each starts with `+`, `-`, a space, or `@` for a remark. */
export function toChange({ before, after, ...preview }: FilePreview, offset: number, limit: number): Change {
  const [was, is] = [endsOf(before), endsOf(after)];
  const endsChange = Boolean(was && is) && was !== is;
  const lastBreakChanges = before.endsWith("\n") !== after.endsWith("\n");
  const counts = { "+": 0, "-": 0, " ": 0 };
  const lines = hunksOf(before, after).flatMap(({ newStart, lines }) => [
    ...(newStart > 1 ? [`@line ${newStart}`] : []),
    ...lines.flatMap((line) => {
      if (line.startsWith("\\")) return lastBreakChanges ? "@no line break at the end" : [];
      const sign = line[0] as keyof typeof counts;
      counts[sign]++;
      const text = line.slice(1).replace(/\r$/, endsChange ? "␍" : "");
      return (text.match(PIECE) ?? [""]).map((piece, place) => sign + (place > 0 ? "…" : "") + piece);
    }),
  ]);
  return {
    ...preview,
    ...(endsChange && { line_ends: `${was} to ${is}` }),
    added: counts["+"],
    removed: counts["-"],
    lines: lines.slice(offset, offset + limit),
    more: Math.max(lines.length - offset - limit, 0),
  };
}
