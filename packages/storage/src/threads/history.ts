import type { CheckpointPendingWrite, DeltaChannelHistory } from "@langchain/langgraph-checkpoint";
import { LRUCache } from "lru-cache";
import { findHead } from "./catalog.ts";
import { revive } from "./codec.ts";
import type { Database, Work } from "./database.ts";
import { type Ancestor, checkpointNotFound, Lineage, type Trail } from "./lineage.ts";
import { type ReplayRow, storedValue, writesOn } from "./rows.ts";
import { parse, unpack } from "./texts.ts";

/** The task of a write that stands for a pruned snapshot. */
export const SEED_TASK = "pruned:seed";

const CACHED_CHARACTERS = 32_000_000;

/** A channel's history up to some checkpoint: the last writes to it, and what came before them. */
interface Layer {
  seed: unknown;
  writes: CheckpointPendingWrite[];
  below?: Layer;
}

function writesIn(top: Layer): CheckpointPendingWrite[] {
  const newestFirst: CheckpointPendingWrite[] = [];
  for (let layer: Layer | undefined = top; layer; layer = layer.below) {
    for (let at = layer.writes.length; at-- > 0; ) newestFirst.push(layer.writes[at] as CheckpointPendingWrite);
  }
  return newestFirst.reverse();
}

/** What has been read of a thread, as plain JSON that is never handed out. It holds while the epoch does. */
class Past {
  readonly epoch: string | undefined;
  readonly lineage: Lineage;
  /** By channel, then by checkpoint: the history that a child of that checkpoint has. */
  readonly #layers = new Map<string, Map<string, Layer>>();
  #size = 1;

  constructor(epoch: string | undefined, lineage: Lineage) {
    this.epoch = epoch;
    this.lineage = lineage;
  }

  get size(): number {
    return this.#size + this.lineage.size;
  }

  *#parse(rows: readonly Pick<ReplayRow, "type" | "data">[]): Work<unknown[]> {
    const parsed = rows.map(({ type, data }) => parse(type, data));
    const { values, size } = yield* unpack(this.lineage.threadId, parsed);
    this.#size += rows.reduce((sum, { data }) => sum + data.length, size);
    return values;
  }

  *#seed(channel: string, seed: Trail["seed"]): Work<unknown> {
    if (!seed || "json" in seed) return seed?.json;
    const { threadId, ns } = this.lineage;
    return (yield* this.#parse(yield* storedValue(threadId, ns, channel, seed.version)))[0];
  }

  *history(target: Ancestor, channel: string, stored: ReadonlySet<string> | undefined): Work<DeltaChannelHistory> {
    const layers = this.#layers.get(channel) ?? new Map<string, Layer>();
    this.#layers.set(channel, layers);
    const { ids, seed, joins = "" } = yield* this.lineage.trace(target, channel, stored, layers);
    const rows = ids.length > 0 ? yield* writesOn(this.lineage.threadId, this.lineage.ns, ids, channel) : [];
    const values = yield* this.#parse(rows);

    let top: Layer = layers.get(joins) ?? { seed: yield* this.#seed(channel, seed), writes: [] };
    let next = 0;
    for (const id of ids) {
      const layer: Layer = { seed: top.seed, writes: [], below: top };
      for (let row = rows[next]; row?.id === id; row = rows[++next]) {
        if (row.task === SEED_TASK) layer.seed = values[next];
        else layer.writes.push([row.task, channel, values[next]]);
        top = layer;
      }
      layers.set(id, top);
    }
    return { seed: top.seed, writes: writesIn(top) };
  }
}

/** Rebuilds delta channels. A thread that was read before costs only the rows that it has gained since. */
export class Histories {
  readonly #database: Database;
  readonly #cache = new LRUCache<string, Past>({ maxSize: CACHED_CHARACTERS });

  constructor(database: Database) {
    this.#database = database;
  }

  *#load(threadId: string, ns: string, id: string, channels: string[]): Work<Map<string, DeltaChannelHistory>> {
    // Only the root agent's past has an epoch, which any process changes when it rewrites that past.
    const epoch = ns ? undefined : (yield* findHead(threadId))?.epoch;
    const cached = epoch === undefined ? undefined : this.#cache.get(threadId);
    const past = cached && cached.epoch === epoch ? cached : new Past(epoch, new Lineage(threadId, ns));
    const target = yield* past.lineage.find(id);
    if (!target) throw checkpointNotFound(threadId, id);

    const stored = yield* past.lineage.versionsStored(channels);
    const histories = new Map<string, DeltaChannelHistory>();
    for (const channel of channels) histories.set(channel, yield* past.history(target, channel, stored.get(channel)));
    if (epoch !== undefined) {
      // The cache measures an entry only when it is new.
      this.#cache.delete(threadId);
      this.#cache.set(threadId, past, { size: past.size });
    }
    return histories;
  }

  async at(threadId: string, ns: string, id: string, channels: string[]): Promise<Record<string, DeltaChannelHistory>> {
    const histories: Record<string, DeltaChannelHistory> = {};
    for (const [channel, plain] of await this.#database.read(() => this.#load(threadId, ns, id, channels))) {
      const [seed, ...values] = await revive([plain.seed, ...plain.writes.map(([, , value]) => value)]);
      const writes = plain.writes.map(([task], index): CheckpointPendingWrite => [task, channel, values[index]]);
      histories[channel] = seed === undefined ? { writes } : { seed, writes };
    }
    return histories;
  }
}
