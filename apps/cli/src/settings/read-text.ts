import { readFileSync, statSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { messageOf, UsageError } from "../exit.ts";

const MAX_BYTES = 1_000_000;

/** UTF-8, or the encoding that a byte order mark names, as in what PowerShell writes. */
export function decode(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

/** A settings file's text, or undefined if there is no such file. A folder named .env is a Python environment. */
export function readSettingsFile(path: string): string | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) return undefined;
  if (stats.size > MAX_BYTES)
    throw new UsageError(`${path} is over 1 MB, too large for settings. Check what it holds.`);
  let text: string;
  try {
    text = decode(readFileSync(path));
  } catch (cause) {
    throw new UsageError(`Cannot read ${path}: ${messageOf(cause)}`, { cause });
  }
  if (text.includes("\0")) throw new UsageError(`${path} is not UTF-8 text. Save it as UTF-8.`);
  return text.replace(/\r\n?/g, "\n");
}
