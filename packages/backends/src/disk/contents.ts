import { isUtf8 } from "node:buffer";
import { constants, type Stats } from "node:fs";
import { access, readFile, stat } from "node:fs/promises";
import { FileError, fault } from "../failure.ts";
import { mimeTypeOf, toFileData, typeOfBytes } from "../file-data.ts";
import { isHarnessOwn } from "../paths.ts";
import type { FileData } from "../protocol.ts";
import { type Decoded, decode, encode } from "./codec.ts";
import type { Location } from "./root.ts";
import { saveBytes } from "./save.ts";

export async function statOfFile(path: string, real: string): Promise<Stats> {
  const stats = await stat(real);
  if (stats.isDirectory()) throw fault(path, "EISDIR");
  // Reading a pipe or a device would never end.
  if (!stats.isFile()) throw new FileError(`${path} is not a regular file.`);
  return stats;
}

/** Loads and saves what single files hold, within a limit of size and in the encoding that each has. */
export class Contents {
  readonly maxFileSizeMb: number;
  readonly #encoding: string | undefined;

  constructor(maxFileSizeMb: number, encoding: string | undefined) {
    this.maxFileSizeMb = maxFileSizeMb;
    this.#encoding = encoding;
  }

  /** What the harness saves may hold any character, so it is always UTF-8. */
  encodingOf({ path }: Location): string | undefined {
    return isHarnessOwn(path) ? undefined : this.#encoding;
  }

  async load({ path, real }: Location): Promise<{ bytes: Buffer; stats: Stats }> {
    const stats = await statOfFile(path, real);
    if (stats.size > this.maxFileSizeMb * 2 ** 20) {
      throw new FileError(`${path} is over the limit of ${this.maxFileSizeMb} MB. grep can still search it.`);
    }
    return { bytes: await readFile(real), stats };
  }

  async loadText(at: Location): Promise<Decoded & { text: string }> {
    const { text, ...form } = await decode(at.path, (await this.load(at)).bytes, this.encodingOf(at) ?? "utf-8");
    if (text === undefined) throw new FileError(`${at.path} is a binary file, so it was left as it is.`);
    // A rename would replace a read-only file without complaint.
    await access(at.real, constants.W_OK);
    return { text, ...form };
  }

  async save(at: Location, text: string, form: Omit<Decoded, "text">): Promise<void> {
    await saveBytes(at, await encode(at.path, text, form), this.maxFileSizeMb);
  }

  async read(at: Location): Promise<FileData> {
    const { bytes, stats } = await this.load(at);
    const { text } = await decode(at.path, bytes, this.encodingOf(at) ?? "utf-8").catch((error) => {
      if (typeOfBytes(bytes) || /^image\/|pdf$/.test(mimeTypeOf(at.path, true))) return { text: undefined };
      throw error;
    });
    // In a one-byte encoding a PDF can pass for text, which would lose its bytes.
    const isBinary = text === undefined || (!isUtf8(bytes) && typeOfBytes(bytes) !== undefined);
    return toFileData(at.path, {
      ...(isBinary ? { content: bytes.toString("base64"), encoding: "base64" } : { content: text }),
      created_at: stats.birthtime.toISOString(),
      modified_at: stats.mtime.toISOString(),
    });
  }
}
