import { attempt } from "./failure.ts";
import { type FileInput, toFileData } from "./file-data.ts";
import { compileFilter } from "./glob.ts";
import { type Backend, type GrepResult, MAX_FILES_READ, MAX_RESULTS } from "./protocol.ts";
import { searchTexts, type Text } from "./regex.ts";

const MAX_CHARACTERS = 64_000_000;

/** A regular expression on any backend. One that knows only literal text has its files read, and searched here. */
export async function grepRegex(
  backend: Backend,
  pattern: string,
  path: string,
  glob?: string | null,
  maxCount?: number | null,
): Promise<GrepResult> {
  const own = await backend.grep(pattern, path, glob, maxCount, { regex: true });
  if (own.regex || own.error) return own;
  return attempt(path, async () => {
    const { files = [], truncated = false, error } = await backend.glob("**/*", path, MAX_FILES_READ);
    const filter = compileFilter(glob, path);
    // A path with nothing beneath it may be a file.
    const paths = files.length > 0 ? files.map((file) => file.path).filter(filter.matches) : [path];
    const texts: Text[] = [];
    let size = 0;
    for (const each of paths) {
      if (size > MAX_CHARACTERS) break;
      const { data } = await backend.readRaw(each);
      const file = data && toFileData(each, data as FileInput);
      if (!file || file.encoding) continue;
      texts.push({ path: each, content: file.content });
      size += file.content.length;
    }
    if (error && texts.length === 0) return { error };
    const found = await searchTexts(texts, pattern, { regex: true, most: maxCount ?? MAX_RESULTS });
    return { ...found, truncated: found.truncated || truncated || size > MAX_CHARACTERS, regex: true };
  });
}
