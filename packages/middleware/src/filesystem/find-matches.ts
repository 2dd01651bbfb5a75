import { type Backend, FileError, type GrepMatch, grepRegex, searchTexts } from "@keelson/backends";
import { describeError } from "@keelson/engine";
import { type Document, filesUnder, isNamedPdf, readDocuments, withAnyPdfCase } from "./documents.ts";

const MAX_PDF_CHARACTERS = 32_000_000;

export interface Query {
  pattern: string;
  path: string;
  glob: string | undefined;
  regex: boolean | undefined;
  most: number;
  signal: AbortSignal | undefined;
}

export interface Matches {
  matches: GrepMatch[];
  truncated: boolean;
  /** The PDFs that were searched, by path. */
  pdfs: Map<string, Document>;
  notes: string[];
}

async function pdfPaths(backend: Backend, { path, glob }: Query): Promise<string[]> {
  if (isNamedPdf(path) && (await backend.readRaw(path)).data) return [path];
  // A filter for another kind of file spares a second walk through the folder.
  if (glob && /\.\w+$/.test(glob) && !isNamedPdf(glob)) return [];
  return (await filesUnder(backend, path, withAnyPdfCase("*.pdf"), glob)).paths;
}

/** The lines that match in text files, which the backend searches, and then in PDFs, of which it knows only the bytes. */
export async function findMatches(backend: Backend, query: Query): Promise<Matches> {
  const { pattern, path, glob, regex, most, signal } = query;
  const args = [pattern, path, glob, Number.isFinite(most) ? most : null] as const;
  const [inText, { documents, notes }] = await Promise.all([
    regex ? grepRegex(backend, ...args) : backend.grep(...args),
    pdfPaths(backend, query)
      .then((paths) => readDocuments(backend, paths, MAX_PDF_CHARACTERS, signal))
      // A backend of the user's may be able to search, and not to list or to give bytes.
      .catch((error) => ({ documents: [] as Document[], notes: [`[Not searched: PDFs. ${describeError(error)}]`] })),
  ]);
  signal?.throwIfAborted();
  if (inText.error) throw new FileError(inText.error);
  const pdfs = documents.filter(({ pdf }) => pdf);
  const inPdfs = pdfs.length > 0 ? await searchTexts(pdfs, pattern, query) : { matches: [], truncated: false };

  // What the backend finds in a real PDF is its source code.
  const onlyNamed = documents.filter(({ pdf }) => !pdf).map((each) => each.path);
  const byPath = new Map(pdfs.map((each) => [each.path, each]));
  const matches = [
    ...(inText.matches ?? []).filter((match) => !isNamedPdf(match.path) || onlyNamed.includes(match.path)),
    ...inPdfs.matches.filter((match) => !byPath.get(match.path)?.pdf?.openings.includes(match.line)),
  ];
  const truncated = Boolean(inText.truncated) || inPdfs.truncated || matches.length > most;
  return { matches: matches.slice(0, most), truncated, pdfs: byPath, notes };
}
