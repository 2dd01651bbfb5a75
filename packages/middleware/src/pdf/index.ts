// The text of a PDF, for the file tools and for fetched documents.
import { createHash } from "node:crypto";
import { FileError } from "@keelson/backends";
import type { Reading } from "../shared/index.ts";
import { extractPages } from "./extract.ts";

const CACHED_CHARACTERS = 32_000_000;

/** A PDF as lines of text, in which each page opens with a line such as "[Page 3]". */
export class Pdf {
  readonly title: string | undefined;
  readonly text: string;
  /** The number of the line that opens each page, counted from 1. */
  readonly openings: number[] = [];

  constructor(pages: readonly string[], title: string | undefined) {
    const parts = pages.map((text, index) =>
      text ? `[Page ${index + 1}]\n${text}` : `[Page ${index + 1} has no text. It may be a scan or a picture.]`,
    );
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
const cache = new Map<string, Pdf>();

function remember(key: string, pdf: Pdf): Pdf {
  cache.delete(key);
  let size = [...cache.values()].reduce((sum, { text }) => sum + text.length, pdf.text.length);
  for (const [oldest, { text }] of cache) {
    if (size <= CACHED_CHARACTERS) break;
    cache.delete(oldest);
    size -= text.length;
  }
  cache.set(key, pdf);
  return pdf;
}

/** Throws a `FileError` that starts with `name` if the PDF is locked, damaged or without text. */
export async function readPdf(name: string, bytes: Uint8Array, signal?: AbortSignal): Promise<Pdf> {
  const key = createHash("sha256").update(bytes).digest("base64");
  const known = cache.get(key);
  if (known) return remember(key, known);
  const { pages, title } = await extractPages(name, bytes, signal);
  if (pages.some(Boolean)) return remember(key, new Pdf(pages, title));
  throw new FileError(`${name} is a PDF with no text that can be read. It is probably scanned, and needs OCR.`);
}
