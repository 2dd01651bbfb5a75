// The text of a PDF, for the file tools and for fetched documents.
import { createHash } from "node:crypto";
import { FileError } from "@keelson/backends";
import type { Reading } from "../shared/index.ts";
import { type Extracted, extractPages, type Unreadable } from "./extract.ts";

const CACHED_CHARACTERS = 32_000_000;
const UNMAPPED = "A Chinese, Japanese or Korean font in it has no character map.";

/** A PDF as lines of text, in which each page opens with a line such as "[Page 3]". */
export class Pdf {
  readonly title: string | undefined;
  readonly text: string;
  /** The number of the line that opens each page, counted from 1. */
  readonly openings: number[] = [];

  constructor({ pages, title, unmappedFrom = Infinity }: Extracted) {
    const parts = pages.map((text, index) => {
      const page = index + 1;
      if (page >= unmappedFrom) return `[Page ${page} may lack some of its text. ${UNMAPPED}]\n${text}`.trimEnd();
      return text ? `[Page ${page}]\n${text}` : `[Page ${page} has no text. It may be a scan or a picture.]`;
    });
    let line = 1;
    for (const part of parts) {
      this.openings.push(line);
      line += part.split("\n").length;
    }
    this.title = title;
    this.text = parts.join("\n");
  }

  pageAt(line: number): number {
    return this.openings.findLastIndex((opening) => opening <= line) + 1;
  }

  /** A stretch of `text`, as one reading for each page. The lines that open pages are ours, so they are left out. */
  byPage({ line: first = 1, column, ...reading }: Reading): Reading[] {
    const lines = reading.text.split("\n");
    const readings: Reading[] = [];
    for (let page = this.pageAt(first); page <= this.pageAt(first + lines.length - 1); page++) {
      const line = Math.max(first, (this.openings[page - 1] ?? 0) + 1);
      const text = lines.slice(line - first, (this.openings[page] ?? Infinity) - first).join("\n");
      if (text)
        readings.push({
          title: this.title,
          ...reading,
          text,
          page,
          line,
          ...(column !== undefined && line === first && { column }),
        });
    }
    return readings;
  }
}

/** Keyed by the bytes, so it serves every thread and shows none of them what it has not read. Oldest use first. */
const cache = new Map<string, Pdf | Unreadable>();
/** The searches of one turn run side by side, and each would parse every PDF again. */
const underWay = new Map<string, Promise<Pdf | Unreadable>>();

const sizeOf = (read: Pdf | Unreadable): number => (read instanceof Pdf ? read.text : read.problem).length;

function remember(key: string, read: Pdf | Unreadable): Pdf | Unreadable {
  cache.delete(key);
  let size = [...cache.values()].reduce((sum, each) => sum + sizeOf(each), sizeOf(read));
  for (const [oldest, each] of cache) {
    if (size <= CACHED_CHARACTERS) break;
    cache.delete(oldest);
    size -= sizeOf(each);
  }
  if (read instanceof Pdf || !read.mayPass) cache.set(key, read);
  return read;
}

async function parse(bytes: Uint8Array, signal: AbortSignal | undefined): Promise<Pdf | Unreadable> {
  const extracted = await extractPages(bytes, signal);
  if ("problem" in extracted) return extracted;
  if (extracted.pages.some(Boolean)) return new Pdf(extracted);
  const cause = extracted.unmappedFrom ? UNMAPPED : "It is probably scanned, and needs OCR.";
  return { problem: `with no text that can be read. ${cause}` };
}

async function parseOnce(key: string, bytes: Uint8Array, signal: AbortSignal | undefined): Promise<Pdf | Unreadable> {
  const known = cache.get(key);
  if (known) return remember(key, known);
  const begun = underWay.get(key);
  // If the run that began it is stopped, this one starts again.
  if (begun) return begun.catch(() => parseOnce(key, bytes, signal));
  signal?.throwIfAborted();
  const parsing = parse(bytes, signal)
    .then((read) => remember(key, read))
    .finally(() => underWay.delete(key));
  underWay.set(key, parsing);
  return parsing;
}

/** Throws a `FileError` that starts with `name` if the PDF is locked, damaged or without text. */
export async function readPdf(name: string, bytes: Uint8Array, signal?: AbortSignal): Promise<Pdf> {
  const read = await parseOnce(createHash("sha256").update(bytes).digest("base64"), bytes, signal);
  if (read instanceof Pdf) return read;
  throw new FileError(`${name} is a PDF ${read.problem}`);
}
