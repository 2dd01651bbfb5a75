import { type Files, HISTORY_FOLDER, isWithin } from "@keelson/backends";
import { addCounts } from "@keelson/common";
import type { Update } from "@keelson/engine";
import { digestsOf, type Merge, mergeFiles } from "../workspace/index.ts";
import type { Ledger, Progress } from "./task.ts";

/** The files in state that a task and its parent share. Each keeps its summarized history to itself. */
export function sharedFiles(files: Files = {}): Files {
  return Object.fromEntries(Object.entries(files).filter(([path]) => !isWithin(HISTORY_FOLDER, path)));
}

export interface HandBack extends Omit<Merge, "files"> {
  update: Update;
  ledger: Ledger;
}

/** What a task at rest has done since it was last asked: a three-way merge of whole files, and its usage. */
export function handBack(taskId: string, progress: Progress, ledger: Ledger, parent: Files = {}): HandBack {
  if (!progress.usage) return { update: {}, ledger, changed: [], conflicts: [] };
  const theirs = sharedFiles(progress.files);
  const { files, ...merged } = mergeFiles(taskId, ledger.files ?? {}, parent, theirs);
  const usage = addCounts(progress.usage, ledger.usage ?? {}, -1);
  return {
    ...merged,
    update: { usage, ...(Object.keys(files).length > 0 && { files }) },
    ledger: { ...ledger, files: digestsOf(theirs), usage: progress.usage },
  };
}
