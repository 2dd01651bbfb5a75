import type { GrepMatch } from "@keelson/backends";
import { type Tool, toolResult } from "@keelson/engine";
import { z } from "zod/v4";
import { partOfLine, type Reading, withSources } from "../../shared/index.ts";
import { fileTool, folderPath, listing, unwrap } from "./file-tool.ts";

const LONG_LINE = 500;
const AROUND = 120;
const EXCERPTS_A_LINE = 5;

/** A line of the result, and the text of the file that it shows. */
type Row = { shown: string; read?: Reading };

/** A long line is shown around its matches, each with the column from which read_file goes on. */
function excerpts({ path, line, text }: GrepMatch, pattern: string): Row[] {
  if (text.length <= LONG_LINE) return [{ shown: `${path}:${line}: ${text}`, read: { source: path, line, text } }];
  const rows: Row[] = [];
  let at = Math.max(text.indexOf(pattern), 0);
  while (at >= 0 && rows.length < EXCERPTS_A_LINE) {
    const [start, end] = [Math.max(at - AROUND, 0), at + Math.min(pattern.length, LONG_LINE) + AROUND];
    rows.push({
      shown: `${path}:${line}: (column ${start}) ${start > 0 ? "…" : ""}${text.slice(start, end)}${end < text.length ? "…" : ""}`,
      read: { source: path, line, ...partOfLine(text, start, end) },
    });
    at = text.indexOf(pattern, Math.max(end - pattern.length + 1, at + 1));
  }
  return at < 0 ? rows : [...rows, { shown: `${path}:${line}: (more matches from column ${at})` }];
}

function countsOf(matches: readonly GrepMatch[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { path } of matches) counts.set(path, (counts.get(path) ?? 0) + 1);
  return counts;
}

const schema = z.object({
  pattern: z.string().describe("A word or short phrase"),
  path: folderPath,
  glob: z.string().optional().describe("Only such files, as in *.md"),
  max_count: z.number().min(1).multipleOf(1).optional().describe("The most matches to return"),
  output_mode: z.enum(["content", "files_with_matches", "count"]).optional().describe("Default: content"),
});

export function grep(description: string, mostMatches: number): Tool {
  return fileTool({
    name: "grep",
    schema,
    readOnly: true,
    async run({ pattern, glob, max_count = mostMatches, output_mode = "content" }, call) {
      // max_count applies after the permissions, or the note on cut results would reveal matches in denied files.
      const most = Number.isFinite(mostMatches) ? mostMatches : null;
      const result = unwrap(await call.backend.grep(pattern, call.path, glob, most));
      const allowed = result.matches ?? [];
      const matches = allowed.slice(0, max_count);
      const rows = output_mode === "content" ? matches.flatMap((match) => excerpts(match, pattern)) : [];
      const lines =
        output_mode === "content"
          ? rows.map(({ shown }) => shown)
          : [...countsOf(matches)].map(([path, count]) => (output_mode === "count" ? `${path}: ${count}` : path));
      const truncated = result.truncated || allowed.length > matches.length;
      const hint = /\||\.\*|\\[a-z.]/.test(pattern) ? " The pattern is literal text, not a regex." : "";
      const text = listing(lines, call.room, truncated, "Narrow the pattern, path or glob.") || `No matches.${hint}`;
      const listed = new Set(text.split("\n"));
      const read = rows.flatMap(({ shown, read }) => (read && listed.has(shown) ? read : []));
      return withSources(call.context, toolResult(call.context.toolCall, text), read);
    },
  })(description);
}
