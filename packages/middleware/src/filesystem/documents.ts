import { type Backend, compileFilter, type FileData, FileError, MAX_FILES_READ, typeOfBytes } from "@keelson/backends";
import { type Pdf, readPdf } from "../pdf/index.ts";

const MAX_SECONDS = 120;
const MOST_NOTES = 5;

export const isNamedPdf = (path: string): boolean => /\.pdf$/i.test(path);

/** Scanners and some sites write ".PDF", and whoever asks for `*.pdf` wants those files too. */
export const withAnyPdfCase = (pattern: string): string =>
  pattern.replace(/(?<=\*\.|\*\.\{(?:\w+,)*)pdf(?=$|[,}])/gi, "[pP][dD][fF]");

/** A file as it is searched: its text, or a PDF's. */
export interface Document {
  path: string;
  content: string;
  pdf?: Pdf;
}

/** Undefined if the file is no PDF. One that is all ASCII counts as text to a backend, so its bytes decide. */
export async function pdfIn(
  path: string,
  { content, encoding }: FileData,
  signal?: AbortSignal,
): Promise<Pdf | undefined> {
  if (typeOfBytes(Buffer.from(content.slice(0, 100), encoding)) !== "application/pdf") return undefined;
  return readPdf(path, Buffer.from(content, encoding), signal);
}

/** The files at or under a path that have a name like `names` and pass the `filter` of a search, in order. */
export async function filesUnder(
  backend: Backend,
  path: string,
  names: string,
  filter: string | undefined,
): Promise<{ paths: string[]; truncated?: boolean | undefined }> {
  const { files = [], truncated } = await backend.glob(`**/${names}`, path, MAX_FILES_READ);
  const paths = files.map((file) => file.path).filter(compileFilter(filter && withAnyPdfCase(filter), path).matches);
  return { paths: paths.sort(), truncated };
}

/**
 * Reads files until their text comes to `mostCharacters`. `notes` says what had to be left out, so that no match
 * does not pass for proof that a text is nowhere.
 */
export async function readDocuments(
  backend: Backend,
  paths: readonly string[],
  mostCharacters: number,
  signal: AbortSignal | undefined,
): Promise<{ documents: Document[]; notes: string[] }> {
  const deadline = Date.now() + MAX_SECONDS * 1_000;
  const documents: Document[] = [];
  const problems: string[] = [];
  let [size, done] = [0, 0];
  for (const path of paths) {
    signal?.throwIfAborted();
    if (size > mostCharacters || Date.now() > deadline) break;
    done++;
    try {
      const { data, error } = await backend.readRaw(path);
      if (!data) throw new FileError(error ?? `${path} could not be read.`);
      const pdf = await pdfIn(path, data, signal);
      if (!pdf && data.encoding) continue;
      documents.push({ path, content: pdf?.text ?? data.content, pdf });
      size += (pdf?.text ?? data.content).length;
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      problems.push(error.message);
    }
  }
  if (problems.length > MOST_NOTES) {
    problems.splice(MOST_NOTES, Infinity, `${problems.length - MOST_NOTES} more that cannot be read.`);
  }
  if (done < paths.length) {
    problems.push(
      `${paths.length - done} more from ${paths[done]} on, which is too much for one search. Narrow the path or glob.`,
    );
  }
  return { documents, notes: problems.map((problem) => `[Not searched: ${problem}]`) };
}
