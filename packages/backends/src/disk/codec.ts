import { FileError } from "../failure.ts";

const BOMS = [
  ["utf-8", "efbbbf"],
  ["utf-16le", "fffe"],
  ["utf-16be", "feff"],
] as const;

export interface Decoded {
  /** Without the BOM. Undefined for a binary file. */
  text: string | undefined;
  encoding: string;
  bom: boolean;
}

async function codecFor(encoding: string): Promise<typeof import("iconv-lite")> {
  const { default: iconv } = await import("iconv-lite");
  if (iconv.encodingExists(encoding)) return iconv;
  throw new FileError(`The backend's encoding option, "${encoding}", is not a known encoding.`);
}

/** A BOM names the encoding. Text counts as decoded only if it encodes back to the same bytes. */
export async function decode(path: string, bytes: Buffer, configured: string): Promise<Decoded> {
  const [marked] = BOMS.find(([, mark]) => bytes.toString("hex", 0, 3).startsWith(mark)) ?? [];
  const [encoding, bom] = [marked ?? configured, marked !== undefined];
  const iconv = await codecFor(encoding);
  const text = iconv.decode(bytes, encoding);
  if (text.includes("\0")) return { text: undefined, encoding, bom };
  if (iconv.encode(text, encoding, { addBOM: bom }).equals(bytes)) return { text, encoding, bom };
  throw new FileError(
    `${path} is not valid ${encoding} text, so it was left as it is. It is binary, or needs the backend's encoding option.`,
  );
}

export async function encode(path: string, text: string, { encoding, bom }: Omit<Decoded, "text">): Promise<Buffer> {
  const iconv = await codecFor(encoding);
  const whole = (bom ? text.replace(/^\uFEFF/, "") : text).toWellFormed();
  const bytes = iconv.encode(whole, encoding, { addBOM: bom });
  if (iconv.decode(bytes, encoding, { stripBOM: bom }) === whole) return bytes;
  throw new FileError(`${path} was not changed: the new text has characters that ${encoding} cannot hold.`);
}
