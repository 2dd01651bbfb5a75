import { isUtf8 } from "node:buffer";
import mime from "mime/lite";
import { FileError } from "./failure.ts";
import type { FileData } from "./protocol.ts";

/** What is accepted for a file: its text, its bytes, or its data in today's form or an older one. */
export type FileInput =
  | string
  | Uint8Array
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

const SIGNATURES = {
  "image/png": /^\x89PNG\r\n/,
  "image/jpeg": /^\xff\xd8\xff/,
  "image/gif": /^GIF8[79]a/,
  "image/webp": /^RIFF.{4}WEBP/s,
  "application/pdf": /^(\xef\xbb\xbf)?\s*%PDF-\d/,
};

/** What the first bytes say that a file is, of the kinds that a model can be shown. A name often says otherwise. */
export function typeOfBytes(bytes: Uint8Array): string | undefined {
  const start = Buffer.from(bytes.subarray(0, 64)).toString("latin1");
  return Object.entries(SIGNATURES).find(([, signature]) => signature.test(start))?.[0];
}

export const MAX_FILE_MB = 64;

export function checkSize(path: string, bytes: number, limitMb: number = MAX_FILE_MB): void {
  if (bytes <= limitMb * 2 ** 20) return;
  throw new FileError(`${path} was not saved: at ${bytes} bytes it would be over the limit of ${limitMb} MB.`);
}

export function sizeOf({ content, encoding }: FileData): number {
  return Buffer.byteLength(content, encoding);
}

/** Pictures, sound, video, PDF and slides. SVG is text, and so are the `.ts` files that count as video. */
const MEDIA_TYPE = /^(image\/(?!svg)|audio\/|video\/(?!mp2t))|pdf$|powerpoint$|presentation$/;

/** The bytes of a media file that is given as base64, which is how a string can hold one. */
export function mediaBytes(path: string, content: string, mimeType = mime.getType(path)): Buffer | undefined {
  if (!MEDIA_TYPE.test(mimeType ?? "")) return undefined;
  const packed = content.replace(/\r?\n/g, "");
  const bytes = Buffer.from(packed, "base64");
  return bytes.length > 0 && bytes.toString("base64") === packed ? bytes : undefined;
}

function contentOf(file: Exclude<FileInput, string | Uint8Array>): Pick<FileData, "content" | "encoding"> {
  const { content, encoding } = file;
  if (typeof content === "string") return encoding === "base64" ? { content, encoding } : { content };
  if (!(content instanceof Uint8Array)) return { content: content.join("\n") };
  const bytes = Buffer.from(content);
  if (isUtf8(bytes) && !bytes.includes(0)) return { content: bytes.toString() };
  return { content: bytes.toString("base64"), encoding: "base64" };
}

export function toFileData(path: string, input: FileInput, now: string = new Date().toISOString()): FileData {
  const file = typeof input === "string" || input instanceof Uint8Array ? { content: input } : input;
  const body = contentOf(file);
  return {
    ...body,
    mimeType: file.mimeType ?? mimeTypeOf(path, body.encoding === "base64"),
    created_at: file.created_at ?? now,
    modified_at: file.modified_at ?? now,
  };
}

/** As `toFileData`, for a file on its way in: media in base64 is decoded, and a file over the limit is refused. */
export function acceptFile(path: string, input: FileInput): FileData {
  const given = typeof input === "string" || input instanceof Uint8Array ? { content: input } : input;
  if (given.content instanceof Uint8Array) checkSize(path, given.content.length);
  const file = toFileData(path, given);
  const isBare = typeof given.content === "string" && !given.encoding;
  const bytes = isBare ? mediaBytes(path, file.content, given.mimeType) : undefined;
  const accepted = bytes ? toFileData(path, { ...given, content: bytes.toString("base64"), encoding: "base64" }) : file;
  checkSize(path, sizeOf(accepted));
  return accepted;
}
