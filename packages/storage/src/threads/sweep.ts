import { CHANNEL } from "@keelson/engine";
import { findHead } from "./catalog.ts";
import { textOfBytes } from "./codec.ts";
import { list, query, type Work } from "./database.ts";
import { OUR_TYPE, referencesIn } from "./packing.ts";
import { type CheckpointRow, SELECT_CHECKPOINTS, type StoredCheckpoint } from "./rows.ts";
import { TEXT_CHANNEL } from "./texts.ts";

/** A checkpoint's place in its thread. */
export interface Link extends Pick<CheckpointRow, "ns" | "id" | "parent"> {
  /** For a subagent's checkpoint, the root agent's checkpoint that scheduled the subagent. */
  caller: string | undefined;
}

export interface Outline {
  links: Link[];
  /** The root agent's checkpoints, by id. */
  root: Map<string, Link>;
  head: string | undefined;
}

function* linksWhere(condition: string, ...params: string[]): Work<Link[]> {
  const rows = yield* query<CheckpointRow>(
    `SELECT checkpoint_ns AS ns, checkpoint_id AS id, parent_checkpoint_id AS parent,
      CASE WHEN checkpoint_ns = '' THEN '{}' ELSE CAST(metadata AS TEXT) END AS metadata
      FROM checkpoints WHERE ${condition} ORDER BY checkpoint_id`,
    ...params,
  );
  return rows.map(({ metadata, ...row }): Link => ({ ...row, caller: JSON.parse(metadata).parents?.[""] }));
}

/** The checkpoint with the highest id in each namespace. A server asks at every run, so the root agent's is one look. */
export function* latestLinks(threadId: string): Work<Link[]> {
  const latest = yield* query<{ id: string | null }>(
    `SELECT MAX(checkpoint_id) AS id FROM checkpoints WHERE thread_id = ? AND checkpoint_ns = ''`,
    threadId,
  );
  const ofSubagents = `thread_id = ? AND checkpoint_ns > '' AND checkpoint_id IN (
    SELECT MAX(checkpoint_id) FROM checkpoints WHERE thread_id = ? AND checkpoint_ns > '' GROUP BY checkpoint_ns)`;
  const links = [
    ...(yield* linksWhere("thread_id = ? AND checkpoint_ns = '' AND checkpoint_id = ?", threadId, latest[0]?.id ?? "")),
    ...(yield* linksWhere(ofSubagents, threadId, threadId)),
  ];
  return links.sort((a, b) => (a.id < b.id ? -1 : 1));
}

export function* outlineOf(threadId: string): Work<Outline> {
  const links = yield* linksWhere("thread_id = ?", threadId);
  const root = new Map(links.filter(({ ns }) => !ns).map((link) => [link.id, link]));
  return { links, root, head: (yield* findHead(threadId))?.head ?? [...root.keys()].at(-1) };
}

/** The head and its ancestors, newest first. */
export function mainLine({ root, head = "" }: Outline): Link[] {
  const line: Link[] = [];
  for (let link = root.get(head); link; link = root.get(link.parent ?? "")) line.push(link);
  return line;
}

/** A subgraph with a memory of its own has no task id in its namespace, and outlives the call that started it. So does a stock saver's inbox. */
export function outlivesCall({ ns }: Link): boolean {
  return ns === CHANNEL.inbox || (ns !== "" && !ns.includes(":"));
}

function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  }
  return [...groups.values()];
}

export function* deleteWrites(threadId: string, places: readonly Pick<Link, "ns" | "id">[]): Work {
  yield* deleteFrom("{writes}", threadId, places);
}

export function* deleteCheckpoints(threadId: string, places: readonly Pick<Link, "ns" | "id">[]): Work {
  yield* deleteFrom("checkpoints", threadId, places);
  yield* deleteWrites(threadId, places);
}

function* deleteFrom(table: string, threadId: string, places: readonly Pick<Link, "ns" | "id">[]): Work {
  const sql = `DELETE FROM ${table} WHERE thread_id = ? AND checkpoint_ns = ? AND checkpoint_id {inList}`;
  for (const group of groupBy(places, ({ ns }) => ns)) {
    yield* query(sql, threadId, group[0]?.ns ?? "", list(group.map(({ id }) => id)));
  }
}

interface ValueKey {
  ns: string;
  channel: string;
  version: string;
}

function* deleteValues(threadId: string, keys: readonly ValueKey[]): Work {
  const sql =
    "DELETE FROM checkpoint_blobs WHERE thread_id = ? AND checkpoint_ns = ? AND channel = ? AND version {inList}";
  for (const group of groupBy(keys, ({ ns, channel }) => list([ns, channel]))) {
    const { ns, channel } = group[0] as ValueKey;
    yield* query(sql, threadId, ns, channel, list(group.map(({ version }) => version)));
  }
}

/** The long strings that a value or a write refers to, and all that those are edits of. */
function* textsInUse(threadId: string): Work<Set<string>> {
  const packed = yield* query<{ channel: string; version: string; data: Uint8Array }>(
    `SELECT channel, version, blob AS data FROM checkpoint_blobs WHERE thread_id = ? AND type = ?
      UNION ALL SELECT '', '', {data} FROM {writes} WHERE thread_id = ? AND type = ?`,
    ...[threadId, OUR_TYPE, threadId, OUR_TYPE],
  );
  const used = new Set<string>();
  const bases = new Map<string, string[]>();
  for (const { channel, version, data } of packed) {
    const keys = referencesIn(textOfBytes(data));
    if (channel === TEXT_CHANNEL) bases.set(version, keys);
    else for (const key of keys) used.add(key);
  }
  // The loop also visits what it adds.
  for (const key of used) for (const base of bases.get(key) ?? []) used.add(base);
  return used;
}

/** Deletes the values that no checkpoint names any longer, and then the long strings that nothing refers to. */
export function* sweep(threadId: string): Work {
  const named = new Set<string>();
  for (const { ns, checkpoint } of yield* query<CheckpointRow>(SELECT_CHECKPOINTS, threadId)) {
    const { channel_versions }: StoredCheckpoint = JSON.parse(checkpoint);
    for (const [channel, version] of Object.entries(channel_versions)) named.add(list([ns, channel, String(version)]));
  }
  const keys = yield* query<ValueKey>(
    "SELECT checkpoint_ns AS ns, channel, version FROM checkpoint_blobs WHERE thread_id = ?",
    threadId,
  );
  const isText = ({ channel }: ValueKey): boolean => channel === TEXT_CHANNEL;
  yield* deleteValues(
    threadId,
    keys.filter((key) => !isText(key) && !named.has(list([key.ns, key.channel, key.version]))),
  );

  const used = yield* textsInUse(threadId);
  yield* deleteValues(
    threadId,
    keys.filter((key) => isText(key) && !used.has(key.version)),
  );
}
