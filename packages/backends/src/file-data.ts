import { isUtf8 } from "node:buffer";
import mime from "mime/lite";
import type { FileData } from "./protocol.ts";

/** What is accepted for a file: its text, or its data in today's form or an older one. */
export type FileInput =
  | string
  | (Partial<Omit<FileData, "content" | "encoding">> & {
      content: string | readonly string[] | Uint8Array;
      encoding?: string;
    });

/** The content decides between text and bytes; the extension only refines that. `.ts` is also a video format. */
export function mimeTypeOf(path: string, binary: boolean): string {
  const type = mime.getType(path) ?? "";
  if (/^text\/|json$|xml$/.test(type)) return binary ? "application/octet-stream" : type;
  return binary ? type || "application/octet-stream" : "text/plain";
}

function contentOf(file: Exclude<FileInput, string>): Pick<FileData, "content" | "encoding"> {
  const { content, encoding } = file;
  if (typeof content === "string") return encoding === "base64" ? { content, encoding } : { content };
  if (!(content instanceof Uint8Array)) return { content: content.join("\n") };
  const bytes = Buffer.from(content);
  if (isUtf8(bytes) && !bytes.includes(0)) return { content: bytes.toString() };
  return { content: bytes.toString("base64"), encoding: "base64" };
}

export function toFileData(path: string, input: FileInput, now: string = new Date().toISOString()): FileData {
  const file = typeof input === "string" ? { content: input } : input;
  const body = contentOf(file);
  return {
    ...body,
    mimeType: file.mimeType ?? mimeTypeOf(path, body.encoding === "base64"),
    created_at: file.created_at ?? now,
    modified_at: file.modified_at ?? now,
  };
}
