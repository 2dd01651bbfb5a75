// Which versions of a file a reload can do without. It follows from the rule in conflicts.ts.
import { isRecord } from "@keelson/common";
import { type FileWrites, isStamped } from "./conflicts.ts";

/** Writes to one path, one after another, that may have been rivals. */
interface Contest {
  /** Undefined for a write with no stamp, which has no rivals. */
  base: string | null | undefined;
  hasSubagent: boolean;
  /** Positions in the list of writes. */
  members: number[];
}

function contestsByPath(batch: readonly unknown[]): Map<string, Contest[]> {
  const byPath = new Map<string, Contest[]>();
  for (const [position, writes] of batch.entries()) {
    for (const [path, write] of Object.entries(isRecord(writes) ? (writes as FileWrites) : {})) {
      if (!path.startsWith("/")) continue;
      const { base, callId } = isStamped(write) ? write.change : { base: undefined, callId: undefined };
      const contests = byPath.get(path) ?? [];
      byPath.set(path, contests);
      if (base === undefined || contests.at(-1)?.base !== base)
        contests.push({ base, hasSubagent: false, members: [] });
      const contest = contests.at(-1) as Contest;
      contest.hasSubagent ||= callId !== undefined;
      contest.members.push(position);
    }
  }
  return byPath;
}

/**
 * The writes to `files`, with the content emptied that a tool has replaced since. A subagent's change is compared with
 * the versions around it, so those stay.
 */
export function withoutSuperseded(batch: readonly unknown[]): unknown[] {
  const sifted = batch.map((writes) => (isRecord(writes) ? { ...writes } : writes)) as Record<string, unknown>[];
  for (const [path, contests] of contestsByPath(batch)) {
    for (const [at, { members }] of contests.slice(0, -1).entries()) {
      if (contests.slice(Math.max(at - 1, 0), at + 2).some(({ hasSubagent }) => hasSubagent)) continue;
      for (const writes of members.map((position) => sifted[position] as Record<string, unknown>)) {
        const file = writes[path];
        if (isRecord(file) && typeof file.content === "string") writes[path] = { ...file, content: "" };
      }
    }
  }
  return sifted;
}
