import { KeelsonError } from "@keelson/engine";
import { type Files, isFolder, makeFolder, removeEmptyFolders, setMode, versionAt } from "./files.ts";
import type { FileChange, FileHistory } from "./history.ts";

/** What a rewind does to one file. */
export interface RewoundFile {
  path: string;
  /**
   * - `restore`: it gets its earlier content back.
   * - `remove`: the agent made it, so it goes.
   * - `conflict`: something other than the thread's file tools has changed it, so it stays as it is.
   * - `unsaved`: there is no copy of it, so it stays as it is.
   */
  action: "restore" | "remove" | "conflict" | "unsaved";
}

export interface Step extends RewoundFile {
  before?: string | null | undefined;
  mode?: number | undefined;
}

async function stepFor(history: FileHistory, files: Files, path: string, changes: FileChange[]): Promise<Step[]> {
  const { before } = changes[0] as FileChange;
  const now = await versionAt(files, path);
  if (changes.some((change) => change.before === undefined)) return [{ path, action: "unsaved" }];
  if (now === before) return [];
  // Work that someone did between two of the agent's changes would be lost as surely as work done after them.
  const isOurs = changes.every(
    ({ after }, at) => after !== undefined && after === (changes[at + 1] ?? { before: now }).before,
  );
  if (!isOurs) return [{ path, action: "conflict" }];
  if (before && !(await history.bytesOf(before))) return [{ path, action: "unsaved" }];
  const mode = changes.find((change) => change.mode !== undefined)?.mode;
  return [{ path, action: before ? "restore" : "remove", before, mode }];
}

/** What it takes to undo these changes, given the files as they are now. */
export async function stepsFor(history: FileHistory, files: Files, changes: readonly FileChange[]): Promise<Step[]> {
  const byPath = new Map<string, FileChange[]>();
  for (const change of changes) {
    const didNothing = change.before !== undefined && change.before === change.after;
    if (!didNothing) byPath.set(change.path, [...(byPath.get(change.path) ?? []), change]);
  }
  const steps: Step[] = [];
  for (const [path, each] of byPath) steps.push(...(await stepFor(history, files, path, each)));
  return steps;
}

function check(path: string, problem: string | null | undefined): void {
  if (!problem) return;
  const text = `${path} could not be put back: ${problem} The conversation is as it was. Mend that, and rewind again.`;
  throw new KeelsonError("REWIND_FAILED", text);
}

/** Removals come first, since a file to restore may need the place of a folder that the agent made. */
export async function takeSteps(
  history: FileHistory,
  files: Files,
  steps: readonly Step[],
  changes: readonly FileChange[],
): Promise<void> {
  for (const { path } of steps.filter(({ action }) => action === "remove"))
    check(path, files.delete ? (await files.delete(path)).error : "This backend cannot delete.");
  for (const { path, madeFolder, mode } of changes.toReversed()) {
    if (mode && isFolder(mode)) await makeFolder(files, path, mode);
    else if (madeFolder) await removeEmptyFolders(files, path, madeFolder);
  }
  for (const { path, before, mode } of steps) {
    if (!before) continue;
    const bytes = await history.bytesOf(before);
    const [upload] = bytes
      ? await files.uploadFiles([[path, bytes]])
      : [{ error: "", message: "Its copy has expired." }];
    check(path, upload?.message ?? upload?.error);
    if (mode) await setMode(files, path, mode);
  }
}
