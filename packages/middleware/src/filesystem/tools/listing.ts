import { FileError, type Result } from "@keelson/backends";
import { estimateTokens } from "../../summarization/tokens.ts";
import { Denied, type FileCall } from "./file-tool.ts";

/**
 * The entries that the model may see. A denied folder may still hold allowed files, so it is searched;
 * when it shows nothing, the answer is the same whether or not it exists.
 */
export async function visible<T extends { path: string }>(
  { guard, path }: FileCall,
  { error }: Result<object>,
  entries: readonly T[] = [],
): Promise<T[]> {
  const allowed = await guard.readable(entries);
  if (allowed.length === 0 && !(await guard.allows("read", path))) throw new Denied("read", path);
  if (error) throw new FileError(error);
  return allowed;
}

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
