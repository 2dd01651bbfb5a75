import { constants } from "node:fs";
import { chmod, lstat, mkdir } from "node:fs/promises";
import { posix } from "node:path";
import { type Backend, CompositeBackend, hostPathOf, isWithin } from "@keelson/backends";
import { type Version, versionOf } from "./history.ts";

/** A backend that moves bytes. */
export type Files = Backend & Required<Pick<Backend, "downloadFiles" | "uploadFiles">>;

/** The backend with `uploadFiles` and `downloadFiles`. If it lacks them, a composite around it supplies both. */
export function filesOf(backend: Backend): Files {
  return backend.downloadFiles && backend.uploadFiles ? (backend as Files) : new CompositeBackend(backend);
}

/** Null where there is no file, and undefined if there is something that cannot be read. */
export async function bytesAt(files: Files, path: string): Promise<Uint8Array | null | undefined> {
  const [download] = await files.downloadFiles([path]);
  if (download?.content) return download.content;
  // A path that lies under a file is invalid, and so is a file that is too large. Only the second can be listed.
  const isAbsent = download?.error === "invalid_path" && (await files.ls(path)).error;
  return isAbsent || download?.error === "file_not_found" || download?.error === "is_directory" ? null : undefined;
}

export async function versionAt(files: Files, path: string): Promise<Version | undefined> {
  const bytes = await bytesAt(files, path);
  return bytes && versionOf(bytes);
}

/** The type and permission bits of what lies at a path, if that is on a disk. */
export async function modeAt(files: Files, path: string): Promise<number | undefined> {
  const onHost = await hostPathOf(files, path);
  return onHost === undefined ? undefined : (await lstat(onHost).catch(() => undefined))?.mode;
}

export function isFolder(mode = 0): boolean {
  return (mode & constants.S_IFMT) === constants.S_IFDIR;
}

export async function setMode(files: Files, path: string, mode: number): Promise<void> {
  const onHost = await hostPathOf(files, path);
  // Some file systems have no permission bits.
  if (onHost) await chmod(onHost, mode & 0o777).catch(() => {});
}

/** Leaves alone whatever has taken the folder's place. */
export async function makeFolder(files: Files, path: string, mode: number): Promise<void> {
  const onHost = await hostPathOf(files, path);
  if (onHost) await mkdir(onHost, { recursive: true, mode: (mode & 0o777) | 0o700 }).catch(() => {});
}

/** The topmost folder above a path that is not there yet. */
export async function missingFolder(files: Files, path: string): Promise<string | undefined> {
  const folder = posix.dirname(path);
  if (folder === "/" || !(await files.ls(folder)).error) return undefined;
  return (await missingFolder(files, folder)) ?? folder;
}

/** Deletes the folders from a path up to `top`, as far as they are empty. */
export async function removeEmptyFolders(files: Files, path: string, top: string): Promise<void> {
  for (let folder = posix.dirname(path); isWithin(top, folder); folder = posix.dirname(folder)) {
    if ((await files.ls(folder)).files?.length !== 0) return;
    await files.delete?.(folder);
  }
}
