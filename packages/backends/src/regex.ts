// Every regular expression runs in ripgrep, wherever the text lives. So all backends have one syntax, and since that
// is another process with a time limit, no pattern can stall this one.
import { once } from "node:events";
import { FileError } from "./failure.ts";
import type { GrepMatch } from "./protocol.ts";
import { checkExit, locateRipgrep, TIMEOUT_SECONDS } from "./ripgrep.ts";
import { checkSearchText, linesOf } from "./text.ts";

export interface Text {
  path: string;
  content: string;
}

export type Found = { matches: GrepMatch[]; truncated: boolean };

/** These print `line:column:text`. ripgrep's JSON lists every match in a line, which for "." can be millions. */
export function regexFlags(pattern: string): string[] {
  return ["--line-number", "--column", "--no-heading", "--color=never", "--crlf", `--regexp=${pattern}`];
}

/** ripgrep counts columns in bytes, from 1. */
export function columnIn(text: string, printed: string | undefined): number {
  return Buffer.from(text).toString("utf8", 0, Number(printed) - 1).length;
}

/** The column of the first match in each line that has one, by the line's number. */
async function matchRegex(
  lines: string[],
  pattern: string,
  most: number,
  signal?: AbortSignal,
): Promise<Map<number, string | undefined>> {
  // The lines are here already, so --max-columns keeps ripgrep from sending them back.
  const flags = ["--no-config", "--text", "--encoding=none", "--max-columns=1", ...regexFlags(pattern)];
  const limit = Number.isFinite(most) ? [`--max-count=${most + 1}`] : [];
  const { spawn } = await import("node:child_process");
  const child = spawn(await locateRipgrep(), [...flags, ...limit, "-"], { signal, timeout: TIMEOUT_SECONDS * 1_000 });
  // It stops reading once it has enough, or if the pattern is wrong.
  child.stdin.on("error", () => {}).end(lines.concat("").join("\n"));
  const [output, complaint, [code]] = await Promise.all([
    child.stdout.setEncoding("utf8").toArray(),
    child.stderr.setEncoding("utf8").toArray(),
    once(child, "close"),
  ]);
  checkExit(code, complaint.join(""));
  if (code === 2) throw new FileError(`The search failed. ${complaint.join("").trim()}`);
  const printed = output.join("").matchAll(/^(\d+):(\d+):/gm);
  return new Map(Array.from(printed, ([, line, column]) => [Number(line), column]));
}

/** The lines of these texts that hold the literal text, or that match the regular expression. */
export async function searchTexts(
  texts: readonly Text[],
  pattern: string,
  { regex, most, signal }: { regex?: boolean | undefined; most: number; signal?: AbortSignal | undefined },
): Promise<Found> {
  checkSearchText(pattern);
  const files = texts
    .filter(({ content }) => regex || content.includes(pattern))
    .map(({ path, content }) => ({ path, lines: linesOf(content) }));
  const all = files.flatMap(({ lines }) => lines);
  const columns = regex ? await matchRegex(all, pattern, most, signal) : undefined;
  const matches: GrepMatch[] = [];
  let number = 0;
  for (const { path, lines } of files) {
    for (const [index, text] of lines.entries()) {
      const column = columns?.get(++number);
      if (columns ? !column : !text.includes(pattern)) continue;
      if (matches.length >= most) return { matches, truncated: true };
      matches.push({ path, line: index + 1, text, ...(column && { column: columnIn(text, column) }) });
    }
  }
  return { matches, truncated: false };
}
