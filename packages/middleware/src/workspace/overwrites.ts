import { AsyncLocalStorage } from "node:async_hooks";
import { randomUUID } from "node:crypto";
import { type Change, isWithin, type Result, withLock } from "@keelson/backends";
import type { Runtime } from "@keelson/engine";

// The rule of conflicts.ts for files on disk or in a store. Parallel subagents share those at once, with no reducer
// to keep a version that loses, so the second to replace a file is refused until it has read what the first wrote.

/** The paths that others have changed since a subagent began, and that it has not read since. */
type Unseen = Set<string>;

/** The sets of the subagent that is running and of those that delegated to it, innermost first. */
const lineage = new AsyncLocalStorage<Unseen[]>();

function watchersOf(runtime: Runtime): { lock: string; running: Set<Unseen> } {
  return runtime.shared(watchersOf, () => ({ lock: randomUUID(), running: new Set() }));
}

/** Runs a subagent, and tracks the changes that others make to files meanwhile. */
export async function watchingFiles<T>(runtime: Runtime, run: () => Promise<T>): Promise<T> {
  const { running } = watchersOf(runtime);
  // A subagent has not seen what the agent that started it had not.
  const unseen: Unseen = new Set(lineage.getStore()?.[0]);
  running.add(unseen);
  try {
    return await lineage.run([unseen, ...(lineage.getStore() ?? [])], run);
  } finally {
    running.delete(unseen);
  }
}

export function noteRead(path: string): void {
  lineage.getStore()?.[0]?.delete(path);
}

/** Makes a change, unless it would wipe out work that its author has not seen. An edit keeps the rest of a file. */
export async function applyChange<T extends Change>(
  kind: "write" | "edit" | "delete",
  path: string,
  runtime: Runtime,
  change: () => Result<T> | Promise<Result<T>>,
): Promise<Result<T>> {
  const { lock, running } = watchersOf(runtime);
  if (running.size === 0) return change();
  const authors = lineage.getStore() ?? [];
  return withLock(lock, async () => {
    const lost = kind === "edit" ? undefined : [...(authors[0] ?? [])].find((each) => isWithin(path, each));
    if (lost) {
      const error = `Conflict: another call changed ${lost} while you worked, so this one did not run. Read that file first, and keep what matters in it.`;
      return { error } as Result<T>;
    }
    const result = await change();
    if (result.error || result.filesUpdate || kind === "delete") return result;
    for (const unseen of running) if (!authors.includes(unseen)) unseen.add(path);
    return result;
  });
}
