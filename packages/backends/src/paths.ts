import { posix } from "node:path";
import { FileError } from "./failure.ts";

const MAX_PATH_LENGTH = 4_096;

/** Where the harness keeps what it moves out of the model's view. */
export const RESULTS_FOLDER = "/large_tool_results";
export const HISTORY_FOLDER = "/conversation_history";

export function isHarnessOwn(path: string): boolean {
  return isWithin(RESULTS_FOLDER, path) || isWithin(HISTORY_FOLDER, path);
}

/** The one spelling of a path: absolute, with no dot segments and no trailing slash. */
export function normalizePath(path: string, from = "/"): string {
  if (path.length > MAX_PATH_LENGTH) throw new FileError(`A path may have at most ${MAX_PATH_LENGTH} characters.`);
  if (/\p{Cc}/u.test(path)) throw new FileError("A path may not hold control characters.");
  // Normalizing an absolute path would drop a leading "..", and so name another file than was meant.
  const relative = posix.normalize(`./${path.startsWith("/") ? "" : from}/${path}`);
  if (/^\.\.(\/|$)/.test(relative)) throw new FileError("That path leads outside the workspace.");
  return posix.resolve("/", relative);
}

export function asFolder(path: string): string {
  return path.endsWith("/") ? path : `${path}/`;
}

/** True for the folder itself and for all beneath it. */
export function isWithin(folder: string, path: string): boolean {
  return asFolder(path).startsWith(asFolder(folder));
}

export function byPath(a: { path: string }, b: { path: string }): number {
  return a.path < b.path ? -1 : Number(a.path > b.path);
}
