import { createHash } from "node:crypto";
import { type FileData, type FileInput, type Files, toFileData } from "@keelson/backends";
import { fileNameFor } from "./file-name.ts";

/** Which call made a change that may have run beside others. */
export interface Stamp {
  /** The call's place in its turn. */
  position: number;
  /** These two mark a subagent's change. It may lose, where a tool's own write never does. */
  turn?: string;
  callId?: string;
}

/** A file, or a deletion, with the version that its author saw. */
export type StampedChange = (FileData | { content: null }) & { change: Stamp & { base: string | null } };
export type FileWrites = Record<string, FileInput | StampedChange | null>;

const DELETION_MARKER = "(This file was deleted.)\n";
// A reducer runs again on every reload, so it may not read the clock.
const NO_TIME = new Date(0).toISOString();

export function isStamped(write: FileWrites[string]): write is StampedChange {
  return typeof write === "object" && write !== null && "change" in write;
}

function versionOf(file: FileData | undefined): string | null {
  return file ? createHash("sha256").update(file.modified_at).update(file.content).digest("hex").slice(0, 16) : null;
}

function fileOf(path: string, write: FileWrites[string]): FileData | undefined {
  if (write === null || (isStamped(write) && write.content === null)) return undefined;
  return toFileData(path, write as FileInput, NO_TIME);
}

function put(files: Files, path: string, file: FileData | undefined): void {
  if (file) files[path] = file;
  else delete files[path];
}

/** Stamps the writes that change something, and drops the rest. */
export function stampChanges(before: Files, writes: FileWrites, stamp: Stamp): FileWrites {
  const stamped = Object.entries(writes).flatMap(([path, write]) => {
    if (isStamped(write)) return [[path, write]];
    const [old, file] = [before[path], fileOf(path, write)];
    if (old?.modified_at === file?.modified_at && old?.content === file?.content) return [];
    return [[path, { ...(file ?? { content: null }), change: { ...stamp, base: versionOf(old) } }]];
  });
  return Object.fromEntries(stamped);
}

/** What a subagent did to the files that it was given, deletions included. */
export function subagentChanges(before: Files, after: Files, stamp: Required<Stamp>): FileWrites {
  const deletions = Object.fromEntries(Object.keys(before).map((path) => [path, null]));
  return stampChanges(before, { ...deletions, ...after }, stamp);
}

function conflictFolder(callId: string): string {
  return `/conflicts/${fileNameFor(callId)}`;
}

/** The changes of a subagent that lost to another call's, and where each was kept. */
export function lostChanges(files: Files, callId: string): { path: string; savedAt: string }[] {
  const folder = conflictFolder(callId);
  const saved = Object.keys(files).filter((path) => path.startsWith(`${folder}/`));
  return saved.sort().map((savedAt) => ({ path: savedAt.slice(folder.length), savedAt }));
}

/** Keeps a subagent's change aside, unless the file ended up as it wanted. */
function keepIfLost(files: Files, path: string, loser: StampedChange): void {
  if (loser.change.callId === undefined) return;
  const wanted = fileOf(path, loser);
  const kept = wanted ?? toFileData(path, DELETION_MARKER, NO_TIME);
  put(files, conflictFolder(loser.change.callId) + path, wanted?.content === files[path]?.content ? undefined : kept);
}

/** Two changes from one base cannot have seen each other, so they were made in the same step. */
function areRivals({ change: a }: StampedChange, { change: b }: StampedChange): boolean {
  return a.base === b.base && (a.turn === undefined || b.turn === undefined || a.turn === b.turn);
}

/** The last of the tools' own writes, as if they had run in order; failing that, the earliest subagent. */
function winnerOf(rivals: readonly StampedChange[]): StampedChange {
  const inOrder = rivals.toSorted((a, b) => a.change.position - b.change.position);
  return inOrder.findLast(({ change }) => change.callId === undefined) ?? (inOrder[0] as StampedChange);
}

/**
 * The reducer of `files`. A batch is one step or, on a reload, many steps with no mark between them,
 * and a saver may return the writes of one step in any order. The result is the same in every case.
 */
export function reduceFiles(current: Files, batch: FileWrites[]): Files {
  const files = { ...current };
  const contests = new Map<string, StampedChange[]>();
  for (const [path, write] of batch.flatMap((writes) => Object.entries(writes))) {
    if (!isStamped(write)) {
      contests.delete(path);
      put(files, path, fileOf(path, write));
      continue;
    }
    const earlier = contests.get(path) ?? [];
    const rivals = earlier.every((each) => areRivals(each, write)) ? [...earlier, write] : [write];
    const stale =
      rivals.length === 1 && write.change.callId !== undefined && write.change.base !== versionOf(files[path]);
    if (!stale) {
      contests.set(path, rivals);
      put(files, path, fileOf(path, winnerOf(rivals)));
    }
    for (const each of rivals) keepIfLost(files, path, each);
  }
  return files;
}
