import { findHead, requireThread, resetHead } from "./catalog.ts";
import { query, type Work } from "./database.ts";
import { undeliver } from "./inbox.ts";
import { checkpointNotFound } from "./lineage.ts";
import { parse } from "./packing.ts";
import { insertWrites, SELECT_WRITES, type WriteRow } from "./rows.ts";
import {
  deleteCheckpoints,
  deleteWrites,
  type Link,
  latestLinks,
  mainLine,
  outlineOf,
  outlivesCall,
  sweep,
} from "./sweep.ts";
import { unpack } from "./texts.ts";

/**
 * A moment in a thread that `threads.rollback` can go back to, exact down to an approval that waits inside a subagent.
 * It is plain JSON, whose fields you need not read.
 */
export interface ThreadMark {
  /** The latest checkpoint. Absent if the thread was empty. */
  checkpointId?: string | undefined;
  /** The highest checkpoint id, in any namespace. */
  last: string;
  /** The checkpoints that could still be written on. A write that can be replaced is kept with its JSON. */
  open: { ns: string; id: string; writes: { task: string; idx: number; json?: string }[] }[];
}

function writesAt(threadId: string, { ns, id }: Pick<Link, "ns" | "id">): Work<WriteRow[]> {
  return query(`${SELECT_WRITES} AND checkpoint_ns = ? AND checkpoint_id = ?`, threadId, ns, id);
}

export function* markThread(threadId: string): Work<ThreadMark> {
  const links = yield* latestLinks(threadId);
  const head = (yield* findHead(threadId))?.head ?? links.find(({ ns }) => !ns)?.id;
  const subagents = links.filter((link) => link.ns && (link.caller === head || outlivesCall(link)));
  const open: ThreadMark["open"] = [];
  for (const { ns, id } of head ? [{ ns: "", id: head }, ...subagents] : subagents) {
    const rows = yield* writesAt(threadId, { ns, id });
    const replaceable = rows.map(({ idx, type, data }) => (idx < 0 ? parse(type, data) : undefined));
    const values = yield* unpack(threadId, replaceable);
    const writes = rows.map(({ task, idx }, at) => ({ task, idx, json: JSON.stringify(values[at]) }));
    open.push({ ns, id, writes });
  }
  return { checkpointId: head, last: links.at(-1)?.id ?? "", open };
}

/** The moment when a checkpoint had just been made, and nothing was written on it. */
export function markAt(checkpointId: string): ThreadMark {
  return { checkpointId, last: checkpointId, open: [{ ns: "", id: checkpointId, writes: [] }] };
}

export function* rollBack(threadId: string, { checkpointId, last, open }: ThreadMark): Work {
  yield* requireThread(threadId);
  const outline = yield* outlineOf(threadId);
  if (checkpointId && !outline.root.has(checkpointId)) throw checkpointNotFound(threadId, checkpointId);
  // Ids order checkpoints only as well as clocks agree, so descent decides first.
  const past = new Set(mainLine({ ...outline, head: checkpointId }));
  const line = mainLine(outline);
  const later = new Set(
    line.slice(
      0,
      Math.max(
        line.findIndex(({ id }) => id === checkpointId),
        0,
      ),
    ),
  );
  const discarded = outline.links.filter((link) => later.has(link) || (link.id > last && !past.has(link)));
  yield* deleteCheckpoints(threadId, discarded);
  yield* undeliver(threadId, [checkpointId ?? "", ...discarded.map(({ id }) => id)]);

  for (const place of open) {
    const marked = new Map(place.writes.map((write) => [`${write.idx} ${write.task}`, write]));
    const kept = (yield* writesAt(threadId, place)).flatMap((row) => {
      const write = marked.get(`${row.idx} ${row.task}`);
      if (!write) return [];
      return write.json === undefined ? row : { ...row, type: "json", data: Buffer.from(write.json) };
    });
    yield* deleteWrites(threadId, [place]);
    yield* insertWrites(threadId, kept);
  }
  if (!checkpointId) yield* query("DELETE FROM {writes} WHERE thread_id = ?", threadId);
  yield* sweep(threadId);
  yield* resetHead(threadId, checkpointId ?? null);
}
