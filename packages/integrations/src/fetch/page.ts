import { MIMEType } from "node:util";
import { typeOfBytes } from "@keelson/backends";
import { readPdf } from "@keelson/middleware/pdf";
import type { Reading } from "@keelson/middleware/shared";
import { type Download, failure } from "./download.ts";

export interface Page {
  title?: string | undefined;
  text: string;
  /** True if the menus and the rest around the main text were left out. */
  isPart?: boolean;
  readings: Reading[];
}

const TEXT_TYPES = /^text\/|json$|xml$|javascript$|yaml$|^application\/octet-stream$/;

function typeOf(header: string): MIMEType {
  try {
    return new MIMEType(header);
  } catch {
    return new MIMEType("application/octet-stream");
  }
}

/** What was downloaded, as text. The bytes decide what is a PDF, since servers often give it another type. */
export async function readPage(
  { url, contentType, bytes }: Download,
  whole: boolean,
  signal: AbortSignal,
): Promise<Page> {
  const source = url.href;
  if (typeOfBytes(bytes) === "application/pdf") {
    const pdf = await readPdf("It", bytes, signal);
    return { title: pdf.title, text: pdf.text, readings: pdf.byPage({ source, text: pdf.text }) };
  }
  const { essence, params } = typeOf(contentType);
  const { decodeBuffer } = await import("encoding-sniffer");
  const transportLayerEncodingLabel = params.get("charset") ?? undefined;
  const text = TEXT_TYPES.test(essence)
    ? decodeBuffer(bytes, { transportLayerEncodingLabel, defaultEncoding: "utf-8" })
    : undefined;
  if (text === undefined || text.includes("\0"))
    throw failure(`It is not a page, a PDF or text (${essence}, ${bytes.length} bytes).`);

  const isHtml = essence.includes("html") || (!contentType && /^\s*<(!doctype )?html/i.test(text));
  const page: Omit<Page, "readings"> = isHtml ? (await import("./html.ts")).readHtml(text, url, whole) : { text };
  if (!page.text.trim())
    throw failure(`It has no text.${isHtml ? " The page may need JavaScript, which is not run." : ""}`);
  return { ...page, readings: [{ source, title: page.title || undefined, text: page.text }] };
}
