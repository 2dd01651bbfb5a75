// A thread's state is kept between runs, and hooks, streams and callers all get hold of its objects. Copying it for each
// run would cost more than the run, so a seal records what the objects hold, and shows whether anyone has changed them.
import { BaseMessage } from "@langchain/core/messages";

type Fields = Record<string, unknown>;

/** Each object in turn: the object, its items or its names and values, and `END`. */
type Log = unknown[];

const END = Symbol("end");
/** Only a cycle, which a reducer could make, goes deeper than anything that is stored. */
const DEEPEST = 250;

function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null;
}

function isContainer(value: object): boolean {
  return Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
}

/** False if the value holds an object, such as a Map, that could change unseen. */
function record(value: unknown, log: Log, depth = 0): boolean {
  if (!isObject(value)) return true;
  const isMessage = !isContainer(value) && value instanceof BaseMessage;
  if (!(isMessage || isContainer(value)) || depth > DEEPEST) return false;
  log.push(value);
  if (Array.isArray(value)) for (const item of value) log.push(item);
  else for (const name in value) log.push(name, value[name]);
  log.push(END);
  // A message's `lc_kwargs` holds the same objects as its fields.
  return Object.entries(value).every(
    ([name, each]) => (isMessage && name === "lc_kwargs") || record(each, log, depth + 1),
  );
}

function holds(log: Log): boolean {
  for (let at = 0; at < log.length; ) {
    const value = log[at++] as Fields;
    if (Array.isArray(value)) {
      for (const item of value) if (!Object.is(log[at++], item)) return false;
    } else {
      for (const name in value) if (log[at++] !== name || !Object.is(log[at++], value[name])) return false;
    }
    if (log[at++] !== END || !Object.isExtensible(value)) return false;
  }
  return true;
}

interface Seal {
  /** Undefined for an item that cannot be watched. */
  log: Log | undefined;
  size: number;
}

function sizeOf(parts: readonly unknown[]): number {
  return parts.reduce<number>((sum, part) => sum + (typeof part === "string" ? part.length : 1), 0);
}

/** A value that is lent to one run after another. */
export class Sealed {
  /** About the length of its JSON. */
  readonly size: number = 0;
  readonly #value: unknown;
  /** A seal for each item of the value, such as a message or a file. */
  readonly #seals: Seal[] = [];
  readonly #byItem: WeakMap<object, Seal>;

  /** `earlier` is the value that this one was made from. The items that they share are not recorded again. */
  constructor(value: unknown, earlier?: Sealed) {
    this.#value = value;
    this.#byItem = earlier ? earlier.#byItem : new WeakMap();
    for (const item of isObject(value) && isContainer(value) ? Object.values(value) : [value]) {
      const seal = isObject(item) ? this.#sealOf(item) : { log: [], size: sizeOf([item]) };
      this.#seals.push(seal);
      this.size += seal.size;
    }
  }

  #sealOf(item: object): Seal {
    let seal = this.#byItem.get(item);
    if (seal) return seal;
    const log: Log = [];
    // The copy has no spare room.
    seal = { log: record(item, log) ? log.slice() : undefined, size: sizeOf(log) };
    this.#byItem.set(item, seal);
    return seal;
  }

  get isIntact(): boolean {
    return this.#seals.every(({ log }) => log && holds(log));
  }

  /** The value, in a list or an object of its own. */
  lend(): unknown {
    const value = this.#value;
    if (Array.isArray(value)) return value.slice();
    return isObject(value) && isContainer(value) ? { ...value } : value;
  }
}
