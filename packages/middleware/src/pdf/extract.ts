import { setImmediate } from "node:timers/promises";
import { messageOf } from "@keelson/common";
import { type Item, textOfFields, textOfItems, tidy } from "./page-text.ts";

const MAX_SECONDS = 120;
const MAX_CHARACTERS = 32_000_000;
/** What programs put where the author gave no title. */
const NO_TITLE = /^\(?(?:untitled|anonymous|unspecified|about:blank)\)?$/i;

export interface Extracted {
  pages: string[];
  title: string | undefined;
  /** The first page with a font whose text cannot be read, counted from 1. */
  unmappedFrom: number | undefined;
}

/** Why a PDF cannot be read, as the end of a sentence that starts "It is a PDF". */
export interface Unreadable {
  problem: string;
  /** True if another try may go better. */
  mayPass?: boolean;
}

const TOO_SLOW = { problem: `that takes over ${MAX_SECONDS} s to read.`, mayPass: true };
const TOO_LONG = { problem: `of over ${MAX_CHARACTERS} characters.` };

/** PDF.js asks this for the character map of a font that has none of its own. Keelson ships no such maps. */
function withoutMaps(onRequest: () => void): object {
  return class {
    async fetch({ kind }: { kind: string }): Promise<never> {
      if (kind === "cMapUrl") onRequest();
      throw new Error("There is no such data.");
    }
  };
}

/** The text of each page, by PDF.js. unpdf's build of it is held at 1.7, the last that runs on Node 20. */
export async function extractPages(
  bytes: Uint8Array,
  signal: AbortSignal | undefined,
): Promise<Extracted | Unreadable> {
  const { getDocument } = await import("unpdf/pdfjs");
  const pages: string[] = [];
  let unmappedFrom: number | undefined;
  const task = getDocument({
    // PDF.js takes over the buffer that it is given, and prints its warnings unless told not to.
    data: new Uint8Array(bytes),
    verbosity: 0,
    isEvalSupported: false,
    useSystemFonts: true,
    BinaryDataFactory: withoutMaps(() => (unmappedFrom ??= pages.length + 1)),
  });
  const deadline = Date.now() + MAX_SECONDS * 1_000;
  try {
    const document = await task.promise;
    const info = (await document.getMetadata()).info as { Title?: unknown; IsAcroFormPresent?: boolean };
    let size = 0;
    while (pages.length < document.numPages) {
      const page = await document.getPage(pages.length + 1);
      const items: Item[] = [];
      // With the marks, an item ends at each soft hyphen, where `textOfItems` can see it.
      const chunks = page.streamTextContent({ includeMarkedContent: true }) as ReadableStream<{ items: Item[] }>;
      for await (const chunk of chunks) {
        items.push(...chunk.items);
        size += chunk.items.reduce((sum, { str = "" }) => sum + str.length, 0);
        if (Date.now() > deadline) return TOO_SLOW;
        if (size > MAX_CHARACTERS) return TOO_LONG;
      }
      const filledIn = info.IsAcroFormPresent ? textOfFields(await page.getAnnotations()) : "";
      size += filledIn.length;
      pages.push(tidy(`${textOfItems(items)}\n${filledIn}`));
      page.cleanup();
      // PDF.js works on this thread, so other runs get their turn between pages.
      await setImmediate(undefined, { signal });
    }
    const title = typeof info.Title === "string" ? tidy(info.Title).replaceAll("\n", " ") : "";
    return { pages, title: title.replace(NO_TITLE, "") || undefined, unmappedFrom };
  } catch (error) {
    signal?.throwIfAborted();
    const isLocked = (error as Error).name === "PasswordException";
    return {
      problem: isLocked
        ? "that is locked with a password, so it cannot be read."
        : `that is damaged: ${messageOf(error)}`,
    };
  } finally {
    await task.destroy();
  }
}
