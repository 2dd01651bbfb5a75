import { linesOf } from "@keelson/backends";

const UNSEEN = /[\s\p{Cc}\p{Default_Ignorable_Code_Point}]/gu;
const AROUND = 60;

/** A line as it looks: without white space or invisible characters, and with one form of each accent, quote and dash. */
function looksOf(line: string): string {
  return line
    .normalize("NFKD")
    .replace(UNSEEN, "")
    .replace(/[‘’‚′]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/[\p{Pd}−]/gu, "-");
}

/** The text around a position, as a JSON string in which each character that could mislead is written as its code. */
function spelled(line: string, at: number): string {
  const asCodes = (text: string): string =>
    text.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
  return JSON.stringify(line.slice(Math.max(at - AROUND, 0), at + AROUND)).replace(/[^ -~]/gu, (each) =>
    looksOf(each) === each && !/\p{M}/u.test(each) ? each : asCodes(each),
  );
}

/** The position of the character that comes after `count` visible ones. */
function positionAfter(line: string, count: number): number {
  let [low, high] = [0, line.length];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (looksOf(line.slice(0, middle)).length <= count) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Why `wanted` is not in the text, if a passage there looks the same. The edit is not made: white space can matter. */
export function nearMatch(text: string, wanted: string): string | undefined {
  const [lines, wantedLines] = [linesOf(text), wanted.split(/\r?\n/)];
  if (`${lines.join("\n")}\n`.includes(wantedLines.join("\n"))) {
    const lacksEnd = wanted.endsWith("\n") && !text.replaceAll("\r\n", "\n").includes(wantedLines.join("\n"));
    return lacksEnd ? "It ends with a line break, and the file does not." : undefined;
  }
  const [looks, wantedLooks] = [lines, wantedLines].map((each) => each.map(looksOf).join("\n")) as [string, string];
  const found = wantedLooks.trim() ? `${looks}\n`.indexOf(wantedLooks) : -1;
  if (found < 0) return undefined;

  const before = looks.slice(0, found).split("\n");
  for (const [index, part] of wantedLines.entries()) {
    const number = before.length + index;
    const line = lines[number - 1] ?? "";
    const skipped = index > 0 ? 0 : positionAfter(line, before.at(-1)?.length ?? 0) - positionAfter(part, 0);
    const start = Math.max(skipped, 0);
    const isLast = index === wantedLines.length - 1;
    if (isLast ? line.startsWith(part, start) : line.slice(start) === part) continue;
    let same = 0;
    while (same < part.length && part[same] === line[start + same]) same++;
    return `The text at line ${before.length} differs from it only in white space, or in invisible or look-alike characters. Line ${number} has ${spelled(line, start + same)} where old_string has ${spelled(part, same)}.`;
  }
  return undefined;
}
