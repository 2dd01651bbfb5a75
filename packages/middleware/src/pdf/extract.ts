import { setImmediate } from "node:timers/promises";
import { FileError } from "@keelson/backends";
import { messageOf } from "@keelson/common";

const MAX_SECONDS = 120;
const MAX_CHARACTERS = 32_000_000;

type Chunk = { items: { str?: string; hasEOL?: boolean }[] };

const tidy = (text: string): string =>
  text
    .toWellFormed()
    .split("\n")
    .map((line) => line.replace(/\p{Cc}/gu, " ").trim())
    .filter(Boolean)
    .join("\n");

/** The text of each page, by PDF.js. unpdf's build of it is held at 1.7, the last that runs on Node 20. */
export async function extractPages(
  name: string,
  bytes: Uint8Array,
  signal: AbortSignal | undefined,
): Promise<{ pages: string[]; title: string | undefined }> {
  const { getDocument } = await import("unpdf/pdfjs");
  // PDF.js takes over the buffer that it is given, and prints its warnings unless told not to.
  const task = getDocument({ data: new Uint8Array(bytes), verbosity: 0, isEvalSupported: false, useSystemFonts: true });
  const deadline = Date.now() + MAX_SECONDS * 1_000;
  try {
    const document = await task.promise;
    const pages: string[] = [];
    let size = 0;
    while (pages.length < document.numPages) {
      const page = await document.getPage(pages.length + 1);
      let text = "";
      for await (const { items } of page.streamTextContent() as ReadableStream<Chunk>) {
        text += items.map(({ str = "", hasEOL }) => (hasEOL ? `${str}\n` : str)).join("");
        if (Date.now() > deadline) throw new FileError(`${name} is a PDF that takes over ${MAX_SECONDS} s to read.`);
        if (size + text.length > MAX_CHARACTERS)
          throw new FileError(`${name} is a PDF of over ${MAX_CHARACTERS} characters.`);
      }
      size += text.length;
      pages.push(tidy(text));
      page.cleanup();
      // PDF.js works on this thread, so other runs get their turn between pages.
      await setImmediate(undefined, { signal });
    }
    const { Title } = (await document.getMetadata()).info as { Title?: unknown };
    return { pages, title: (typeof Title === "string" && tidy(Title).replaceAll("\n", " ")) || undefined };
  } catch (error) {
    signal?.throwIfAborted();
    if (error instanceof FileError) throw error;
    const isLocked = (error as Error).name === "PasswordException";
    const problem = isLocked ? "is locked with a password, so it cannot be read." : `is damaged: ${messageOf(error)}`;
    throw new FileError(`${name} is a PDF that ${problem}`);
  } finally {
    await task.destroy();
  }
}
