import { createHash } from "node:crypto";
import { type FileData, type Files, type FilesUpdate, HISTORY_FOLDER, isWithin } from "@keelson/backends";
import { addUsage, noUsage, type Update } from "@keelson/engine";
import type { Ledger, Progress } from "./task.ts";

const digestOf = (file: FileData | undefined): string | undefined =>
  file && createHash("sha256").update(file.content).digest("base64url").slice(0, 16);

/** The files in state that a task and its parent share. Each keeps its summarized history to itself. */
export function sharedFiles(files: Files = {}): Files {
  return Object.fromEntries(Object.entries(files).filter(([path]) => !isWithin(HISTORY_FOLDER, path)));
}

export function digestsOf(files: Files): Record<string, string> {
  return Object.fromEntries(Object.entries(files).map(([path, file]) => [path, digestOf(file) as string]));
}

export interface HandBack {
  update: Update;
  ledger: Ledger;
  changed: string[];
  /** Paths that the parent has also changed. Its version stands, and the task's is at `savedAt` unless it deleted it. */
  conflicts: { path: string; savedAt?: string }[];
}

/** What a task at rest has done since it was last asked: a three-way merge of whole files, and its usage. */
export function handBack(taskId: string, progress: Progress, ledger: Ledger, parent: Files = {}): HandBack {
  const back: HandBack = { update: {}, ledger, changed: [], conflicts: [] };
  if (!progress.usage) return back;
  const [base, theirs] = [ledger.files ?? {}, sharedFiles(progress.files)];
  const digests = digestsOf(theirs);
  const files: FilesUpdate = {};
  for (const path of Object.keys({ ...base, ...theirs }).sort()) {
    if (digests[path] === base[path]) continue;
    const [ours, file] = [digestOf(parent[path]), theirs[path]];
    if (ours === digests[path]) continue;
    if (ours === base[path]) {
      files[path] = file ?? null;
      back.changed.push(path);
    } else if (file) {
      const savedAt = `/conflicts/${taskId}${path}`;
      files[savedAt] = file;
      back.conflicts.push({ path, savedAt });
    } else {
      back.conflicts.push({ path });
    }
  }
  const usage = addUsage(progress.usage, ledger.usage ?? noUsage(), -1);
  return {
    ...back,
    update: { usage, ...(Object.keys(files).length > 0 && { files }) },
    ledger: { ...ledger, files: digests, usage: progress.usage },
  };
}
