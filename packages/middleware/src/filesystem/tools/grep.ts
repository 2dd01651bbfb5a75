import { type GrepMatch, linesOf } from "@keelson/backends";
import { wordBoundary } from "@keelson/common";
import { type Tool, toolResult } from "@keelson/engine";
import { z } from "zod/v4";
import type { Pdf } from "../../pdf/index.ts";
import { partOfLine, type Reading, withSources } from "../../shared/index.ts";
import { estimateTokens } from "../../window/index.ts";
import { findMatches, type Matches } from "../find-matches.ts";
import { count, type FileCall, fileTool, folderPath, listing, textAt } from "./file-tool.ts";

const LONG_LINE = 500;
const AROUND = 120;
const EXCERPTS_A_LINE = 5;
const MAX_CONTEXT = 100;

/** A line of the result, and the text of the file that it shows. */
type Row = { shown: string; read?: Reading };

/** A long line is shown around its matches, each with the column from which read_file goes on. */
function excerpts({ path, line, text, column }: GrepMatch, label: string, literal: string | undefined): Row[] {
  if (text.length <= LONG_LINE) return [{ shown: `${label} ${text}`, read: { source: path, line, text } }];
  const rows: Row[] = [];
  const length = literal?.length ?? AROUND;
  let at = column ?? (literal ? Math.max(text.indexOf(literal), 0) : 0);
  while (at >= 0 && rows.length < EXCERPTS_A_LINE) {
    const start = wordBoundary(text, Math.max(at - AROUND, 0), -1);
    const end = wordBoundary(text, at + Math.min(length, LONG_LINE) + AROUND, 1);
    rows.push({
      shown: `${label} (column ${start}) ${start > 0 ? "…" : ""}${text.slice(start, end)}${end < text.length ? "…" : ""}`,
      read: { source: path, line, ...partOfLine(text, start, end) },
    });
    at = literal ? text.indexOf(literal, Math.max(end - length + 1, at + 1)) : -1;
  }
  return at < 0 ? rows : [...rows, { shown: `${label} (more matches from column ${at})` }];
}

/** As in grep, the number of a matching line stands between colons, and that of a line near it between dashes. */
function labelOf({ path, line }: GrepMatch, mark: ":" | "-", pdf: Pdf | undefined): string {
  return `${path}${mark}${line}${mark}${pdf ? ` (page ${pdf.pageAt(line)})` : ""}`;
}

function byFile(matches: readonly GrepMatch[]): Map<string, GrepMatch[]> {
  const files = new Map<string, GrepMatch[]>();
  for (const match of matches) if (!files.get(match.path)?.push(match)) files.set(match.path, [match]);
  return files;
}

/** The matches, with `context` lines on each side. It stops reading files once the rows cannot all be shown. */
async function rowsOf(
  { matches, pdfs }: Matches,
  literal: string | undefined,
  context: number,
  call: FileCall,
): Promise<Row[]> {
  const rows: Row[] = [];
  let room = call.room;
  for (const [path, found] of byFile(matches)) {
    const { pdf, content } = pdfs.get(path) ?? {};
    const lines = context > 0 && room >= 0 ? linesOf(content ?? (await textAt(call.backend, path)) ?? "") : [];
    const add = (more: Row[]): void => {
      for (const { shown } of more) room -= estimateTokens(shown);
      rows.push(...more);
    };
    const addLines = (first: number, last: number): void => {
      for (const [index, text] of lines.slice(first - 1, last).entries()) {
        const near = { path, line: first + index, text };
        add(excerpts(near, labelOf(near, "-", pdf), undefined));
      }
    };
    let shownTo = 0;
    for (const [index, match] of found.entries()) {
      const from = Math.max(match.line - context, shownTo + 1);
      if (context > 0 && rows.length > 0 && (index === 0 || from > shownTo + 1)) add([{ shown: "--" }]);
      addLines(from, match.line - 1);
      add(excerpts(match, labelOf(match, ":", pdf), literal));
      shownTo = Math.min(match.line + context, (found[index + 1]?.line ?? Infinity) - 1);
      addLines(match.line + 1, shownTo);
    }
  }
  return rows;
}

const schema = z.object({
  pattern: z.string().describe("A word or phrase"),
  path: folderPath,
  glob: z.string().optional().describe("Only such files, as in *.md"),
  regex: z.boolean().optional().describe("If pattern is one. (?i) ignores case"),
  context: count(0).describe("Lines around a match"),
  max_count: count(1).describe("The most matches"),
  output_mode: z.enum(["content", "files_with_matches", "count"]).optional().describe("Default: content"),
});

export function grep(description: string, most: number): Tool {
  return fileTool({
    name: "grep",
    schema,
    readOnly: true,
    async run({ pattern, glob, regex, context = 0, max_count = most, output_mode = "content" }, call) {
      const all = await findMatches(call.backend, {
        pattern,
        path: call.path,
        glob,
        regex,
        most,
        signal: call.context.signal,
      });
      // max_count applies after the permissions, or the note on cut results would reveal matches in denied files.
      const matches = all.matches.slice(0, max_count);
      const rows: Row[] =
        output_mode === "content"
          ? await rowsOf({ ...all, matches }, regex ? undefined : pattern, Math.min(context, MAX_CONTEXT), call)
          : [...byFile(matches)].map(([path, { length }]) => ({
              shown: output_mode === "count" ? `${path}: ${length}` : path,
            }));
      const truncated = all.truncated || all.matches.length > matches.length;
      const hint =
        !regex && /\||\.\*|\\[a-z.]|^\(\?i\)/.test(pattern)
          ? " The pattern is literal text, not a regex, unless you set regex."
          : "";
      const lines = rows.map(({ shown }) => shown);
      const text = listing(lines, call.room, truncated, "Narrow the pattern, path or glob.") || `No matches.${hint}`;
      const listed = new Set(text.split("\n"));
      const read = rows.flatMap(({ shown, read }) =>
        read && listed.has(shown) ? (all.pdfs.get(read.source)?.pdf?.byPage(read) ?? read) : [],
      );
      return withSources(call.context, toolResult(call.context.toolCall, [text, ...all.notes].join("\n")), read);
    },
  })(description);
}
