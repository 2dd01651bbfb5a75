import { KeelsonError } from "@keelson/engine";
import type { ChannelVersions } from "@langchain/langgraph-checkpoint";
import { list, query, type Work } from "./database.ts";
import { type CheckpointRow, inlineValues, type StoredCheckpoint } from "./rows.ts";

export interface Ancestor {
  id: string;
  parent: string | null;
  ts: string;
  versions: ChannelVersions;
  inline: Record<string, unknown>;
  /** Written by SqliteSaver. Such rows can be megabytes each, so they are read one at a time. */
  stock: boolean;
}

/** What a delta channel's value at some checkpoint is made of. */
export interface Trail {
  /** The checkpoints whose writes are replayed, oldest first. */
  ids: string[];
  /** The value that they start from: a version in the table of values, or one that a checkpoint holds itself. */
  seed?: { version: string } | { json: unknown };
  /** In place of a seed: the checkpoint at which the walk met what the caller knew already. */
  joins?: string;
}

/** A replay stops at the last snapshot, so a long thread's ancestors are loaded some at a time. */
const ANCESTORS_AT_ONCE = 1_000;

/** A subquery where a join would be usual, so that each step is one look in the index whatever a planner expects. */
const ANCESTORS = `
  WITH RECURSIVE chain (id, depth) AS (
    SELECT CAST(? AS TEXT), 1
    UNION ALL
    SELECT (
      SELECT parent_checkpoint_id FROM checkpoints
      WHERE thread_id = ? AND checkpoint_ns = ? AND checkpoint_id = chain.id
        AND parent_checkpoint_id <> ? AND COALESCE(type, '') <> 'json'
    ), depth + 1 FROM chain WHERE id IS NOT NULL AND depth < ${ANCESTORS_AT_ONCE}
  )
  SELECT id FROM chain WHERE id IS NOT NULL`;

const LINKS = `SELECT checkpoint_id AS id, parent_checkpoint_id AS parent, type, CAST(checkpoint AS TEXT) AS checkpoint
  FROM checkpoints WHERE thread_id = ? AND checkpoint_ns = ? AND checkpoint_id {inList}`;

export function checkpointNotFound(threadId: string, id: string): KeelsonError {
  return new KeelsonError(
    "CHECKPOINT_NOT_FOUND",
    `Thread "${threadId}" has no checkpoint "${id}". It may have been pruned.`,
  );
}

/** The parent links of one namespace of a thread, loaded as far as they are asked for. */
export class Lineage {
  readonly threadId: string;
  readonly ns: string;
  /** The length of the JSON behind what is loaded. */
  size = 0;
  readonly #known = new Map<string, Ancestor>();
  #newest = "";

  constructor(threadId: string, ns: string) {
    this.threadId = threadId;
    this.ns = ns;
  }

  /** Loads a checkpoint together with some of its ancestors, stopping at those that an earlier call loaded. */
  *find(id: string): Work<Ancestor | undefined> {
    if (this.#known.has(id)) return this.#known.get(id);
    const { threadId, ns } = this;
    const chain = yield* query<CheckpointRow>(ANCESTORS, id, threadId, ns, this.#newest);
    const rows = yield* query<Omit<CheckpointRow, "ns" | "metadata">>(
      LINKS,
      threadId,
      ns,
      list(chain.map((link) => link.id)),
    );
    for (const { id, parent, type, checkpoint } of rows) {
      const stored: StoredCheckpoint = JSON.parse(checkpoint);
      const versions = stored.channel_versions ?? {};
      if (!this.#known.has(id)) this.size += checkpoint.length;
      this.#known.set(id, {
        id,
        parent,
        ts: stored.ts,
        versions,
        inline: inlineValues(stored),
        stock: type === "json",
      });
    }
    if (rows.length > 0 && id > this.#newest) this.#newest = id;
    return this.#known.get(id);
  }

  /** The versions of each channel that the table of values has. */
  *versionsStored(channels: readonly string[]): Work<Map<string, Set<string>>> {
    const rows = yield* query<{ channel: string; version: string }>(
      "SELECT channel, version FROM checkpoint_blobs WHERE thread_id = ? AND checkpoint_ns = ? AND channel {inList} AND type <> 'empty'",
      this.threadId,
      this.ns,
      list(channels),
    );
    const stored = new Map<string, Set<string>>();
    for (const { channel, version } of rows)
      stored.set(channel, (stored.get(channel) ?? new Set<string>()).add(version));
    return stored;
  }

  /** Walks back from `from` to the nearest value of the channel. A parent that was pruned still has its writes. */
  *trace(
    from: Ancestor,
    channel: string,
    stored: ReadonlySet<string> | undefined,
    known?: ReadonlyMap<string, unknown>,
  ): Work<Trail> {
    const ids: string[] = [];
    let seed: Trail["seed"];
    for (let id = from.parent; id && !seed; ) {
      if (known?.has(id)) return { ids: ids.reverse(), joins: id };
      ids.push(id);
      const ancestor: Ancestor | undefined = this.#known.get(id) ?? (yield* this.find(id));
      if (!ancestor || (ancestor.stock && !(channel in ancestor.versions))) break;
      seed = valueAt(ancestor, channel, stored);
      id = ancestor.parent;
    }
    return { ids: ids.reverse(), seed };
  }
}

export function valueAt(at: Ancestor, channel: string, stored: ReadonlySet<string> | undefined): Trail["seed"] {
  if (Object.hasOwn(at.inline, channel)) return { json: at.inline[channel] };
  return stored?.has(String(at.versions[channel])) ? { version: String(at.versions[channel]) } : undefined;
}
