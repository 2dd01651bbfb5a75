import { posix } from "node:path";
import { asFolder, type Backend } from "@keelson/backends";
import { suggest } from "@keelson/common";

const MOST_LISTED = 12;
const MOST_FOLDERS_UP = 8;

/** What is there in place of a path that is not. A small model that is told only "not found" tends to give up. */
export async function whatIsThere(backend: Backend, path: string): Promise<string> {
  let folder = path;
  for (let step = 0; step < MOST_FOLDERS_UP && folder !== "/"; step++) {
    folder = posix.dirname(folder);
    const { files = [] } = await backend.ls(folder);
    const paths = files.map((file) => (file.is_dir ? asFolder(file.path) : file.path));
    if (paths.length > MOST_LISTED) return ` ${suggest(path, paths)}`;
    if (paths.length > 0) return ` These exist: ${paths.join(", ")}`;
  }
  return "";
}

/**
 * The path that looks the same as this one, and exists. A Mac stores é as e and an accent, and a model cannot tell
 * that from the one character that it writes.
 */
export async function lookalikeOf(backend: Backend, path: string): Promise<string | undefined> {
  if (path.normalize("NFD") === path.normalize("NFC")) return undefined;
  const parent = posix.dirname(path);
  const folder = (await lookalikeOf(backend, parent)) ?? parent;
  const { files = [] } = await backend.ls(folder);
  const names = files.map((file) => posix.basename(file.path));
  const wanted = posix.basename(path);
  const name = names.includes(wanted) ? wanted : names.find((each) => each.normalize() === wanted.normalize());
  return name && posix.join(folder, name);
}
