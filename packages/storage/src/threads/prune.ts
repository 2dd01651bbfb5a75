import { isStateChannel } from "@keelson/engine";
import { renewEpoch } from "./catalog.ts";
import { query, type Work } from "./database.ts";
import { forgetDelivered } from "./inbox.ts";
import { type Ancestor, Lineage, type Trail, valueAt } from "./lineage.ts";
import { packPlain, type Stored, type Texts } from "./packing.ts";
import { PRUNED_TASK, SEED_TASK, stepOf } from "./past.ts";
import { carriedPages } from "./record.ts";
import { insertWrites, storedValue, type WriteRow, writesOn } from "./rows.ts";
import { deleteCheckpoints, deleteWrites, type Link, mainLine, outlineOf, outlivesCall, sweep } from "./sweep.ts";
import { saveTexts } from "./texts.ts";

function* seedOf(threadId: string, channel: string, { seed }: Trail): Work<Stored | undefined> {
  if (!seed) return undefined;
  if ("version" in seed) return (yield* storedValue(threadId, "", channel, seed.version))[0];
  const texts: Texts = new Map();
  const stored = packPlain(seed.json, texts);
  yield* saveTexts(threadId, texts);
  return stored;
}

/**
 * All that `oldest` needs of its ancestors, as writes on its parent: for each channel that it has no value of,
 * the last snapshot and the writes since, in order. They are moved and not reduced, so no reducer is needed.
 */
function* baseOf(lineage: Lineage, oldest: Ancestor, parent: string): Work<WriteRow[]> {
  const { threadId } = lineage;
  const sql = "SELECT DISTINCT channel FROM {writes} WHERE thread_id = ? AND checkpoint_ns = ''";
  const written = (yield* query<WriteRow>(sql, threadId)).map(({ channel }) => channel);
  const channels = [...new Set([...Object.keys(oldest.versions), ...written])].filter(isStateChannel);
  const stored = yield* lineage.versionsStored(channels);

  const base: WriteRow[] = [];
  for (const channel of channels) {
    if (valueAt(oldest, channel, stored.get(channel))) continue;
    const add = (task: string, path: string, { type, data }: Stored): void =>
      void base.push({ ns: "", id: parent, task, path, idx: base.length, channel, type, data });
    const trail = yield* lineage.trace(oldest, channel, stored.get(channel));
    const seed = yield* seedOf(threadId, channel, trail);
    if (seed) add(SEED_TASK, "", seed);
    const steps = new Set<string>();
    for (const row of yield* writesOn(threadId, "", trail.ids, channel)) {
      const moved = { type: row.type, data: Buffer.from(row.data) };
      if (row.task === SEED_TASK) add(SEED_TASK, "", moved);
      else add(PRUNED_TASK, String(steps.add(stepOf(row)).size).padStart(10, "0"), moved);
    }
  }
  return base;
}

/** Keeps the latest checkpoints and the subagents that they started. Returns how many checkpoints it deleted. */
export function* pruneThread(threadId: string, keep: number, before: Date | undefined): Work<number> {
  const outline = yield* outlineOf(threadId);
  const line = mainLine(outline);
  const lineage = new Lineage(threadId, "");
  const kept = new Set<string | undefined>();
  let oldest: Ancestor | undefined;
  for (const { id } of line) {
    const checkpoint = yield* lineage.find(id);
    if (!checkpoint || (kept.size >= keep && !(before && new Date(checkpoint.ts) >= before))) break;
    kept.add(id);
    oldest = checkpoint;
  }
  const namespaces = new Set(
    outline.links.filter((link) => outlivesCall(link) || (link.ns && kept.has(link.caller))).map(({ ns }) => ns),
  );
  const doomed = outline.links.filter(({ ns, id }: Link) => (ns ? !namespaces.has(ns) : !kept.has(id)));
  if (!oldest || doomed.length === 0) return 0;

  const base = oldest.parent ? yield* baseOf(lineage, oldest, oldest.parent) : [];
  const carried = yield* carriedPages(threadId, kept, oldest.id);
  yield* deleteCheckpoints(threadId, doomed);
  yield* forgetDelivered(
    threadId,
    doomed.map(({ id }) => id),
  );
  // An earlier base has no checkpoint, and neither has a steering message that a crash in format 1 left behind.
  const sql =
    "SELECT DISTINCT checkpoint_ns AS ns, checkpoint_id AS id FROM {writes} WHERE thread_id = ? AND checkpoint_ns = ''";
  yield* deleteWrites(
    threadId,
    (yield* query<Link>(sql, threadId)).filter(({ id }) => !kept.has(id)),
  );
  yield* insertWrites(threadId, [...base, ...carried]);
  yield* sweep(threadId);
  yield* renewEpoch(threadId);
  return doomed.length;
}
