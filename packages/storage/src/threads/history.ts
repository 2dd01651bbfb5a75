import type { Replay, Sifting } from "@keelson/engine";
import type { DeltaChannel } from "@langchain/langgraph";
import { type CheckpointPendingWrite, type DeltaChannelHistory, DeltaSnapshot } from "@langchain/langgraph-checkpoint";
import { LRUCache } from "lru-cache";
import { findHead } from "./catalog.ts";
import { revive } from "./codec.ts";
import type { Database, Work } from "./database.ts";
import { checkpointNotFound, Lineage } from "./lineage.ts";
import { type Gap, gapsIn, outlineValue } from "./packing.ts";
import { type Layer, Past, type PastWrite, writesUpTo } from "./past.ts";
import { Sealed } from "./seal.ts";
import { fillGaps, type RecentTexts } from "./texts.ts";
import { WrittenMessages } from "./written.ts";

const CACHED_CHARACTERS = 32_000_000;
/** Of a channel whose writes replace each other, about this many long strings are in memory at once. */
const TEXTS_PER_BATCH = 16;

type Channel = DeltaChannel<unknown, unknown>;

/** A channel's value where the thread's last run began. */
interface Kept {
  reducer: unknown;
  layer: Layer;
  value: Sealed;
}

/** What this process has cached of a thread. It is dropped when the epoch changes, which means a rewritten past. */
interface Known {
  epoch: string | undefined;
  past: Past;
  kept: Map<string, Kept>;
  written: WrittenMessages;
}

/** Values that are read together, and the stand-ins in them. */
interface Batch {
  values: unknown[];
  gaps: Gap[];
}

function batchOf(values: unknown[]): Batch {
  return { values, gaps: gapsIn(values) };
}

/** The writes without what the reducer says that it will not need, in batches that end where steps do. */
function siftedBatches(writes: readonly PastWrite[], { sift }: Partial<Sifting>): Batch[] {
  const outlines = writes.map(({ value }) => outlineValue(value));
  if (!sift) return [batchOf(outlines)];
  const groups: unknown[][] = [];
  let texts = Infinity;
  for (const [at, value] of sift(outlines).entries()) {
    if (texts >= TEXTS_PER_BATCH && writes[at]?.step !== writes[at - 1]?.step) {
      groups.push([]);
      texts = 0;
    }
    groups.at(-1)?.push(value);
    texts += gapsIn([value]).length;
  }
  return groups.map(batchOf);
}

/** Rebuilds delta channels. A thread that was read before costs only the rows that it has gained since. */
export class Histories {
  readonly #database: Database;
  readonly #recent: (channel: string) => RecentTexts | undefined;
  readonly #cache = new LRUCache<string, Known>({ maxSize: CACHED_CHARACTERS });

  constructor(database: Database, recent: (channel: string) => RecentTexts | undefined) {
    this.#database = database;
    this.#recent = recent;
  }

  *#load(threadId: string, ns: string, id: string, channels: string[]): Work<[Known, Map<string, Layer>]> {
    // Only the root agent's past has an epoch, which any process changes when it rewrites that past.
    const epoch = ns ? undefined : (yield* findHead(threadId))?.epoch;
    const cached = epoch === undefined ? undefined : this.#cache.get(threadId);
    const isCurrent = cached && cached.epoch === epoch;
    const known = isCurrent
      ? cached
      : { epoch, past: new Past(new Lineage(threadId, ns)), kept: new Map(), written: new WrittenMessages() };
    const { past } = known;
    const target = yield* past.lineage.find(id);
    if (!target) throw checkpointNotFound(threadId, id);

    const stored = yield* past.lineage.versionsStored(channels);
    const layers = new Map<string, Layer>();
    for (const channel of channels) layers.set(channel, yield* past.layerAt(target, channel, stored.get(channel)));
    return [known, layers];
  }

  #remember(threadId: string, known: Known): void {
    const size = [...known.kept.values()].reduce((sum, each) => sum + each.value.size, known.past.size);
    // The cache measures an entry only when it is new. A thread that is larger than the cache has it to itself.
    this.#cache.delete(threadId);
    this.#cache.set(threadId, known, { size: Math.min(size, CACHED_CHARACTERS) });
  }

  async #finish(threadId: string, name: string, { values, gaps }: Batch): Promise<unknown[]> {
    if (gaps.length > 0) await this.#database.read(() => fillGaps(threadId, gaps, this.#recent(name)));
    return revive(values);
  }

  async #unreduced(threadId: string, name: string, layer: Layer): Promise<DeltaChannelHistory> {
    const past = writesUpTo(layer).writes;
    const batch = batchOf([layer.seed, ...past.map(({ value }) => value)].map(outlineValue));
    const [seed, ...values] = await this.#finish(threadId, name, batch);
    const writes = past.map(({ task }, at): CheckpointPendingWrite => [task, name, values[at]]);
    return seed === undefined ? { writes } : { seed, writes };
  }

  /** The channel's value. With `known`, it goes on from the value that is kept there, if it can, and leaves this one. */
  async #reduce(threadId: string, name: string, spec: Channel, layer: Layer, known?: Known): Promise<unknown> {
    const last = known?.kept.get(name);
    const usable = last?.reducer === spec.reducer && last.value.isIntact ? last : undefined;
    const { writes, followsKnown } = writesUpTo(layer, usable?.layer);
    const earlier = followsKnown ? usable : undefined;
    const [start] = earlier
      ? [new DeltaSnapshot(earlier.value.value)]
      : await this.#finish(threadId, name, batchOf([outlineValue(layer.seed)]));

    const channel = spec.fromCheckpoint(start as never);
    const batches = siftedBatches(writes, spec.reducer as Partial<Sifting>);
    // Each batch is dropped once it is used, and with it the strings that later writes have replaced.
    for (let batch = batches.shift(); batch; batch = batches.shift()) {
      const values = await this.#finish(threadId, name, batch);
      channel.replayWrites(values.map((value) => ["", name, known ? known.written.restore(value) : value]));
    }
    known?.kept.set(name, { reducer: spec.reducer, layer, value: new Sealed(channel.value, earlier?.value) });
    return channel.value;
  }

  /** Notes a write of the root agent to `messages`. */
  noteMessages(threadId: string, write: unknown): void {
    this.#cache.peek(threadId)?.written.add(write);
  }

  /** The history of each channel. One that `replay` has is given as a seed alone, with its writes applied. */
  async at(
    threadId: string,
    ns: string,
    id: string,
    channels: string[],
    replay?: Replay,
  ): Promise<Record<string, DeltaChannelHistory>> {
    const [known, layers] = await this.#database.read(() => this.#load(threadId, ns, id, channels));
    const keeper = replay?.forRun ? known : undefined;
    const histories: Record<string, DeltaChannelHistory> = {};
    for (const [name, layer] of layers) {
      const spec = replay?.channels[name];
      histories[name] = spec
        ? { seed: new DeltaSnapshot(await this.#reduce(threadId, name, spec, layer, keeper)), writes: [] }
        : await this.#unreduced(threadId, name, layer);
    }
    if (keeper) keeper.written = new WrittenMessages();
    if (known.epoch !== undefined) this.#remember(threadId, known);
    return histories;
  }
}
