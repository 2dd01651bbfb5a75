import type { Work } from "./database.ts";
import type { Ancestor, Lineage, Trail } from "./lineage.ts";
import { parse } from "./packing.ts";
import { type ReplayRow, storedValue, writesOn } from "./rows.ts";

/** The task of a write that `prune` has moved, and of one that stands for a pruned snapshot. */
export const PRUNED_TASK = "pruned";
export const SEED_TASK = "pruned:seed";

export interface PastWrite {
  task: string;
  /** The same for the writes of one step. */
  step: string;
  value: unknown;
}

/** A channel's history up to some checkpoint: the last writes to it, and what came before them. */
export interface Layer {
  seed: unknown;
  writes: PastWrite[];
  below?: Layer | undefined;
}

/** A moved write has the number of its step in place of a path. In format 1 it has none. */
export function stepOf({ id, task, path }: ReplayRow): string {
  return task === PRUNED_TASK ? id + path : id;
}

/** The writes that lead up to `top`, oldest first: those after `known` if that is on the way, and otherwise all. */
export function writesUpTo(top: Layer, known?: Layer): { writes: PastWrite[]; followsKnown: boolean } {
  const layers: Layer[] = [];
  let layer: Layer | undefined = top;
  for (; layer && layer !== known; layer = layer.below) layers.push(layer);
  return { writes: layers.reverse().flatMap(({ writes }) => writes), followsKnown: layer !== undefined };
}

/** What has been read of a thread, as JSON without its long strings. It is never handed out. */
export class Past {
  readonly lineage: Lineage;
  /** By channel, then by checkpoint: the history that a child of that checkpoint has. */
  readonly #layers = new Map<string, Map<string, Layer>>();
  #size = 1;

  constructor(lineage: Lineage) {
    this.lineage = lineage;
  }

  get size(): number {
    return this.#size + this.lineage.size;
  }

  #parse({ type, data }: Pick<ReplayRow, "type" | "data">): unknown {
    this.#size += data.length;
    return parse(type, data);
  }

  *#seed(channel: string, seed: Trail["seed"]): Work<unknown> {
    if (!seed || "json" in seed) return seed?.json;
    const { threadId, ns } = this.lineage;
    const [row] = yield* storedValue(threadId, ns, channel, seed.version);
    return row && this.#parse(row);
  }

  /** The channel's history at `target`. It reads only the rows that no earlier call has read. */
  *layerAt(target: Ancestor, channel: string, stored: ReadonlySet<string> | undefined): Work<Layer> {
    const layers = this.#layers.get(channel) ?? new Map<string, Layer>();
    this.#layers.set(channel, layers);
    const { ids, seed, joins = "" } = yield* this.lineage.trace(target, channel, stored, layers);
    const rows = ids.length > 0 ? yield* writesOn(this.lineage.threadId, this.lineage.ns, ids, channel) : [];

    let top: Layer = layers.get(joins) ?? { seed: yield* this.#seed(channel, seed), writes: [] };
    let next = 0;
    for (const id of ids) {
      const layer: Layer = { seed: top.seed, writes: [], below: top };
      for (let row = rows[next]; row?.id === id; row = rows[++next]) {
        if (row.task === SEED_TASK) Object.assign(layer, { seed: this.#parse(row), below: undefined });
        else layer.writes.push({ task: row.task, step: stepOf(row), value: this.#parse(row) });
        top = layer;
      }
      layers.set(id, top);
    }
    return top;
  }
}
