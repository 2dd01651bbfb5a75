import type { CheckpointPendingWrite, DeltaChannelHistory } from "@langchain/langgraph-checkpoint";
import { LRUCache } from "lru-cache";
import { findHead } from "./catalog.ts";
import { revive } from "./codec.ts";
import { type Database, query, type Work } from "./database.ts";
import { checkpointNotFound, Lineage, type Trail } from "./lineage.ts";
import { SELECT_VALUES, type ValueRow, writesOn } from "./rows.ts";
import { parse, unpack } from "./texts.ts";

/** The task of a write that stands for a pruned snapshot. It sorts before the writes that follow it. */
export const SEED_TASK = "0:seed";

const CACHED_CHARACTERS = 32_000_000;
const NONE: readonly CheckpointPendingWrite[] = [];

/** What has been read of a thread, as plain JSON that is never handed out. It holds while the epoch does. */
class Past {
  readonly epoch: string | undefined;
  readonly lineage: Lineage;
  readonly #writes = new Map<string, Map<string, readonly CheckpointPendingWrite[]>>();
  readonly #seeds = new Map<string, unknown>();
  #size = 1;

  constructor(epoch: string | undefined, lineage: Lineage) {
    this.epoch = epoch;
    this.lineage = lineage;
  }

  get size(): number {
    return this.#size + this.lineage.size;
  }

  *#parse(rows: readonly { type: string; data: Uint8Array }[]): Work<unknown[]> {
    const parsed = rows.map(({ type, data }) => parse(type, data));
    const { values, size } = yield* unpack(this.lineage.threadId, parsed);
    this.#size += rows.reduce((sum, { data }) => sum + data.length, size);
    return values;
  }

  *seed(channel: string, { seed }: Trail): Work<unknown> {
    if (!seed || "json" in seed) return seed?.json;
    const key = `${seed.version} ${channel}`;
    if (!this.#seeds.has(key)) {
      const { threadId, ns } = this.lineage;
      const sql = `${SELECT_VALUES} AND checkpoint_ns = ? AND channel = ? AND version = ?`;
      const [value] = yield* this.#parse(yield* query<ValueRow>(sql, threadId, ns, channel, seed.version));
      this.#seeds.set(key, value);
    }
    return this.#seeds.get(key);
  }

  *writes(channel: string, { ids }: Trail): Work<CheckpointPendingWrite[]> {
    const known = this.#writes.get(channel) ?? new Map<string, readonly CheckpointPendingWrite[]>();
    this.#writes.set(channel, known);
    const missing = ids.filter((id) => !known.has(id));
    if (missing.length > 0) {
      const rows = yield* writesOn(this.lineage.threadId, this.lineage.ns, missing, [channel]);
      const values = yield* this.#parse(rows);
      const found = new Map<string, CheckpointPendingWrite[]>();
      for (const [index, { id, task }] of rows.entries()) {
        if (!found.has(id)) found.set(id, []);
        found.get(id)?.push([task, channel, values[index]]);
      }
      for (const id of missing) known.set(id, found.get(id) ?? NONE);
    }
    const writes: CheckpointPendingWrite[] = [];
    for (const id of ids) for (const write of known.get(id) ?? NONE) writes.push(write);
    return writes;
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
    for (const channel of channels) {
      const trail = yield* past.lineage.trace(target, channel, stored.get(channel));
      const writes = yield* past.writes(channel, trail);
      const seed = writes[0]?.[0] === SEED_TASK ? writes.shift()?.[2] : yield* past.seed(channel, trail);
      histories.set(channel, { seed, writes });
    }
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
