import { constants } from "node:fs";
import { access, mkdir, stat } from "node:fs/promises";
import { dirname } from "node:path";
import { FileError, fault } from "../failure.ts";
import { checkSize, MAX_FILE_MB } from "../file-data.ts";
import { withLock } from "../lock.ts";
import { isHarnessOwn } from "../paths.ts";
import type { Location } from "./root.ts";

export function ifMissing<T>(value: T): (error: NodeJS.ErrnoException) => T {
  return (error) => {
    if (error.code === "ENOENT") return value;
    throw error;
  };
}

export async function saveBytes({ path, real }: Location, bytes: Uint8Array, limitMb: number): Promise<void> {
  // A low limit is for the user's files. It must not cost the harness a result that it moves out of view.
  checkSize(path, bytes.length, isHarnessOwn(path) ? Math.max(limitMb, MAX_FILE_MB) : limitMb);
  const { default: writeAtomically } = await import("write-file-atomic");
  await mkdir(dirname(real), { recursive: true });
  await writeAtomically(real, Buffer.from(bytes));
}

/** Saves bytes whatever the file held before. */
export function replaceBytes(at: Location, bytes: Uint8Array, limitMb: number): Promise<void> {
  return withLock(at.real, async () => {
    const stats = await stat(at.real).catch(ifMissing(undefined));
    if (at.real === at.root || stats?.isDirectory()) throw fault(at.path, "EISDIR");
    if (stats && !stats.isFile()) throw new FileError(`${at.path} is not a regular file.`);
    if (stats) await access(at.real, constants.W_OK);
    await saveBytes(at, bytes, limitMb);
  });
}
