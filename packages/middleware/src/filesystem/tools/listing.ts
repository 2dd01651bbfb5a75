import { estimateTokens } from "../../window/index.ts";

/** As many lines as fit, and a note if there are more. */
export function listing(
  lines: readonly string[],
  room: number,
  truncated: boolean | undefined,
  advice: string,
): string {
  let [count, left] = [0, room];
  for (const line of lines) {
    left -= estimateTokens(line) + 1;
    if (left < 0 && count > 0) break;
    count++;
  }
  const shown = lines.slice(0, count);
  if (count < lines.length || truncated) shown.push(`[Showing ${count}; there are more. ${advice}]`);
  return shown.join("\n");
}
