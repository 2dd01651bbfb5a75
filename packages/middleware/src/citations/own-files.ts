// What the agent itself wrote is no source. Otherwise it could put any words in a file, read them, and cite them.

import { posix } from "node:path";
import { HISTORY_FOLDER, isWithin, RESULTS_FOLDER } from "@keelson/backends";
import { stringsIn } from "@keelson/common";
import { isIdempotent, type Runtime, type ToolRequest } from "@keelson/engine";
import { backendOf } from "../workspace/index.ts";
import { isUrl, keyOf } from "./address.ts";
import type { OwnFiles } from "./state.ts";

/** An argument this long that turns up in a file was put there by the model. */
export const AUTHORED_LENGTH = 16;
/** Stands in a source for a line that may not be cited. */
export const HIDDEN = "\uFFFD";

const HARNESS_FOLDERS = [RESULTS_FOLDER, HISTORY_FOLDER];
/** History files, in whatever folder they are kept. */
const HISTORY_FILE = /\/session_[\da-f]{8}(\.\d+)?\.md$/;
/** Where a change that lost a conflict is kept, ahead of its own path. */
const CONFLICT_FOLDER = /^\/conflicts\/[\w-]+(?=\/)/;
const PATH_IN_TEXT = /(?<=^|[\s"'=>(])[\p{L}\p{N}_./~-]*\.[a-z][a-z\d]{0,7}(?=$|[\s"';|&),])|(?<=>\s?)[\w./-]+/giu;
const MAX_WATCHED = 20;
/** The calls that these tools make pass through the middleware themselves, or they write no text. */
const UNWATCHED = ["task", "submit_plan", "write_todos", "delete"];

/** The files that any agent of this run has written. A subagent's state starts fresh, and shows none of its parent's. */
function writtenInRun(runtime: Runtime): { paths: Set<string>; merged: WeakSet<OwnFiles> } {
  return runtime.shared(writtenInRun, () => ({ paths: new Set(), merged: new WeakSet() }));
}

export function shareOwnFiles(runtime: Runtime, files: OwnFiles): void {
  const { paths, merged } = writtenInRun(runtime);
  if (!merged.has(files)) for (const path of Object.keys(files)) paths.add(path);
  merged.add(files);
}

export function isOwn(source: string, files: OwnFiles, runtime?: Runtime): boolean {
  if (isUrl(source)) return false;
  const path = keyOf(source);
  if (HARNESS_FOLDERS.some((folder) => isWithin(folder, path)) || HISTORY_FILE.test(path)) return true;
  const isWritten = (each: string): boolean =>
    each in files || Boolean(runtime && writtenInRun(runtime).paths.has(each));
  return isWritten(path) || isWritten(path.replace(CONFLICT_FOLDER, ""));
}

/**
 * Call this before a tool runs, and what it returns after, to learn which files the call wrote. For a command or
 * another tool with effects, those are the files that its arguments name and whose text has changed.
 */
export async function watchWrites(request: ToolRequest): Promise<(succeeded: boolean) => Promise<OwnFiles>> {
  const { toolCall, tool, state, runtime } = request;
  const { name, args } = toolCall;
  const named = args.file_path ?? args.path;
  const isFileTool = (name === "write_file" || name === "edit_file") && typeof named === "string";
  const isHarmless = UNWATCHED.includes(name) || (isIdempotent(tool) && !/write|save|edit|create/i.test(name));
  const words = isFileTool
    ? [named]
    : isHarmless
      ? []
      : stringsIn(args).flatMap((each) => each.match(PATH_IN_TEXT) ?? []);
  if (words.length === 0) return async () => ({});

  const backend = await backendOf(state, runtime);
  const paths = [...new Set(words.map((each) => keyOf(posix.resolve(backend.workingDirectory ?? "/", each))))].slice(
    0,
    MAX_WATCHED,
  );
  if (isFileTool) {
    const [path = ""] = paths;
    const kind = name === "write_file" ? "written" : ((state._ownFiles as OwnFiles)[path] ?? "changed");
    return async (succeeded) => (succeeded ? { [path]: kind } : {});
  }
  const textAt = async (path: string): Promise<unknown> => (await backend.readRaw(path)).data?.content;
  // A word that only looks like a path may make a backend throw.
  const readAll = (): Promise<unknown[]> => Promise.all(paths.map((path) => textAt(path).catch(() => undefined)));
  const before = await readAll();
  return async () => {
    const after = await readAll();
    const changed = paths.flatMap((path, index) =>
      after[index] === before[index] ? [] : [[path, before[index] === undefined ? "written" : "changed"]],
    );
    return Object.fromEntries(changed);
  };
}
