import { createHash } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import { isHarnessOwn } from "@keelson/backends";
import { type Tool, toolResult } from "@keelson/engine";
import { z } from "zod/v4";
import { createRanking, passagesOf, type Ranking } from "../../ranking/index.ts";
import { type Reading, withSources } from "../../shared/index.ts";
import { estimateTokens } from "../../window/index.ts";
import { type Document, filesUnder, readDocuments } from "../documents.ts";
import { count, type FileCall, fileTool, folderPath, linesThatFit, unwrap } from "./file-tool.ts";

const PASSAGE_TOKENS = 250;
const MAX_CHARACTERS = 32_000_000;
/** Files that are not worth opening to find that they hold no text. */
const NO_TEXT =
  /\.(png|jpe?g|gif|webp|ico|bmp|tiff?|heic|mp[34]|m4a|wav|mov|mkv|webm|woff2?|[ot]tf|exe|dll|so|pyc|class|wasm)$/i;

type Passage = Reading & { line: number };

/** A passage never crosses a PDF's pages, so it has one page to be cited by. */
function passagesIn({ path: source, content, pdf }: Document): Passage[] {
  const whole = { source, text: content.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n") };
  return (pdf?.byPage(whole) ?? [whole]).flatMap((part: Reading) => {
    let [line, column] = [part.line ?? 1, 0];
    return passagesOf(part.text, PASSAGE_TOKENS).map(({ text, offset }) => {
      const isWholeLines = column === 0 && (text.endsWith("\n") || offset + text.length === part.text.length);
      const passage = { ...part, text: text.replace(/\n$/, ""), line, ...(!isWholeLines && { column }) };
      const lines = text.split("\n");
      line += lines.length - 1;
      column = (lines.length > 1 ? 0 : column) + (lines.at(-1)?.length ?? 0);
      return passage;
    });
  });
}

async function rank(documents: readonly Document[], signal: AbortSignal | undefined): Promise<Ranking<Passage>> {
  const ranking = await createRanking<Passage>();
  let added = 0;
  for (const document of documents) {
    const name = document.path.slice(document.path.lastIndexOf("/") + 1).replace(/\.\w+$/, "");
    for (const passage of passagesIn(document)) {
      // A file's name often holds the subject that its text only calls "it".
      if (passage.text.trim()) ranking.add(`${name}\n${passage.text}`, passage);
      if (++added % 100 === 0) await setImmediate(undefined, { signal });
    }
  }
  return ranking;
}

/** A run keeps its last index, and uses it again while the same files say the same. */
function rankingOf(documents: readonly Document[], { context }: FileCall): Promise<Ranking<Passage>> {
  const hash = createHash("sha256");
  for (const { path, content } of documents) hash.update(`${path}\0${content.length}\0`).update(content);
  const key = hash.digest("base64");
  const last = context.runtime.shared(rankingOf, () => new Map<string, Promise<Ranking<Passage>>>());
  const ranking = last.get(key) ?? rank(documents, context.signal);
  last.clear();
  last.set(key, ranking);
  return ranking.catch((error) => {
    last.delete(key);
    throw error;
  });
}

async function documentsAt(
  { backend, path, context }: FileCall,
  glob: string | undefined,
): ReturnType<typeof readDocuments> {
  const { files = [] } = unwrap(await backend.ls(path));
  const isFile = files.length === 1 && files[0]?.path === path && !files[0].is_dir;
  const { paths, truncated } = isFile ? { paths: [path] } : await filesUnder(backend, path, "*", glob);
  // Saved results and history repeat what the model has seen, so they are searched only when they are named.
  const wanted = paths.filter((each) => !NO_TEXT.test(each) && (isHarnessOwn(path) || !isHarnessOwn(each)));
  const read = await readDocuments(backend, wanted, MAX_CHARACTERS, context.signal);
  if (truncated) read.notes.push(`[Not searched: some files, as there are too many to list. Narrow the path.]`);
  return read;
}

function shown({ source, line, page, column, text }: Passage): string {
  const place = [page && `page ${page}`, `line ${line}`, column && `column ${column}`].filter(Boolean);
  return `@@ ${source} | ${place.join(", ")} @@\n${text.trimEnd()}`;
}

const searchFiles = fileTool({
  name: "search_files",
  schema: z.object({
    query: z.string().trim().min(1).max(2_000).describe("Words that the passage is likely to hold, in any order"),
    path: folderPath,
    glob: z.string().optional().describe("Only such files, as in *.md"),
    limit: count(1).describe("The most passages to return. Default: 5"),
  }),
  readOnly: true,
  async run({ query, glob, limit = 5 }, call) {
    const { documents, notes } = await documentsAt(call, glob);
    const best = (await rankingOf(documents, call)).search(query).slice(0, limit);
    const passages = best.slice(0, linesThatFit(best.map(shown), call.room, estimateTokens) || 1);
    if (passages.length < best.length) notes.unshift(`[Showing the best ${passages.length}; no more fit.]`);
    const none = `No passage has any of these words. Files searched: ${documents.length}.`;
    const text = [...(passages.length > 0 ? passages.map(shown) : [none]), ...notes].join("\n\n");
    return withSources(call.context, toolResult(call.context.toolCall, text), passages);
  },
});

/**
 * Makes the tool `search_files`, which ranks the passages of the agent's text files and PDFs by the words of a query.
 */
export function searchFilesTool(): Tool {
  return searchFiles(
    "Find the passages in your files and PDFs that best match some words, best first. Use it when you do not know the exact phrase.",
  );
}
