import { createHash } from "node:crypto";
import { type FileData, type FileInput, type Files, type FilesUpdate, toFileData } from "@keelson/backends";
import { fileNameFor } from "./file-name.ts";

// One rule settles every conflict: delegated work never replaces a version of a file that it has not seen. The file
// stands, the other version is kept under /conflicts/, and the model is told. The rule is applied in three places:
// - `reduceFiles`, for calls and subagents of one step, which meet only in the reducer. Their writes carry stamps.
// - `mergeFiles`, for a background task, whose ledger holds digests of content. A stamp's version also covers the time
//   of the change, so neither can be made from the other, and threads have stored both.
// - overwrites.ts, for files outside state. They change at once, so the change is refused.

/** Which call made a change that may have run beside others. */
export interface Stamp {
  /** The call's place in its turn. */
  position: number;
  /** Set, with `callId`, for a subagent's change. Only such a change can lose: a tool's own write always applies. */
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

/** Where the work with this call id or task id keeps a version of `path` that lost. */
const keptAt = (id: string, path: string): string => `/conflicts/${fileNameFor(id)}${path}`;

/** Tells the model which of a call's changes lost, if any did. */
export function conflictOf({ files }: Record<string, unknown>, callId: string): string | undefined {
  const folder = keptAt(callId, "/");
  const kept = Object.keys(files ?? {}).filter((path) => path.startsWith(folder));
  if (kept.length === 0) return undefined;
  const lines = kept.sort().map((at) => `- ${at.slice(folder.length - 1)}: this subagent's version is saved at ${at}`);
  return `Conflict: another call changed the same files first, so these changes were not applied. Merge them if they matter.\n${lines.join("\n")}`;
}

const digestOf = (file: FileData | undefined): string | undefined =>
  file && createHash("sha256").update(file.content).digest("base64url").slice(0, 16);

/** The version of each file, for work that outlives a turn to store as its base. */
export function digestsOf(files: Files): Record<string, string> {
  return Object.fromEntries(Object.entries(files).map(([path, file]) => [path, digestOf(file) as string]));
}

export interface Merge {
  files: FilesUpdate;
  changed: string[];
  /** Paths that both sides changed. The version that lost is at `savedAt`, unless it was a deletion. */
  conflicts: { path: string; savedAt?: string }[];
}

/** The update that brings the changes of the task `id` into `ours`. The task began from `base`, and has `theirs`. */
export function mergeFiles(id: string, base: Record<string, string>, ours: Files, theirs: Files): Merge {
  const merge: Merge = { files: {}, changed: [], conflicts: [] };
  for (const path of Object.keys({ ...base, ...theirs }).sort()) {
    const [current, wanted] = [digestOf(ours[path]), digestOf(theirs[path])];
    if (wanted === base[path] || wanted === current) continue;
    const lost = current !== base[path];
    if (lost) merge.conflicts.push({ path, ...(wanted && { savedAt: keptAt(id, path) }) });
    else merge.changed.push(path);
    if (wanted || !lost) merge.files[lost ? keptAt(id, path) : path] = theirs[path] ?? null;
  }
  return merge;
}

/** Keeps a subagent's change aside, unless the file ended up as it wanted. */
function keepIfLost(files: Files, path: string, loser: StampedChange): void {
  if (loser.change.callId === undefined) return;
  const wanted = fileOf(path, loser);
  const kept = wanted ?? toFileData(path, DELETION_MARKER, NO_TIME);
  put(files, keptAt(loser.change.callId, path), wanted?.content === files[path]?.content ? undefined : kept);
}

/** Two changes from one base cannot have seen each other, so they were made in the same step. */
function areRivals({ change: a }: StampedChange, { change: b }: StampedChange): boolean {
  return a.base === b.base && (a.turn === undefined || b.turn === undefined || a.turn === b.turn);
}

/** The last write by a tool wins, as if the calls had run in order. Among subagents alone, the first call wins. */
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
