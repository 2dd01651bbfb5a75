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
