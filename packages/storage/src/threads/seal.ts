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

function note(value: Fields, log: Log): Log {
  log.push(value);
  if (Array.isArray(value)) for (const item of value) log.push(item);
  else for (const name in value) log.push(name, value[name]);
  log.push(END);
  return log;
}

/** Notes a value and all within it. False if it holds an object, such as a Map, that could change unseen. */
function noteDeeply(value: unknown, log: Log, depth = 0): boolean {
  if (!isObject(value)) return true;
  const isMessage = !isContainer(value) && value instanceof BaseMessage;
  if (!(isMessage || isContainer(value)) || depth > DEEPEST) return false;
  note(value, log);
  // A message's `lc_kwargs` holds the same objects as its fields.
  const inner = Object.entries(value).filter(([name]) => !(isMessage && name === "lc_kwargs"));
  return inner.every(([, each]) => noteDeeply(each, log, depth + 1));
}

function holds(log: Log): boolean {
  for (let at = 0; at < log.length; ) {
    const value = log[at++] as Fields;
    if (Array.isArray(value)) {
      for (let index = 0; index < value.length; index++) if (log[at++] !== value[index]) return false;
    } else {
      for (const name in value) if (log[at++] !== name || log[at++] !== value[name]) return false;
    }
    if (log[at++] !== END) return false;
  }
  return true;
}

interface Seal {
  item: unknown;
  /** Undefined for an item that cannot be watched. */
  log: Log | undefined;
  size: number;
}

function sealOf(item: unknown): Seal {
  const log: Log = [];
  const isWatched = noteDeeply(item, log);
  const size = [item, ...log].reduce<number>((sum, part) => sum + (typeof part === "string" ? part.length : 1), 0);
  // An array that has grown by `push` keeps spare memory, and its copy does not.
  return { item, log: isWatched ? log.slice() : undefined, size };
}

/**
 * A value that one run after another uses without a copy, with the record that shows whether any of them changed it.
 */
export class Sealed {
  readonly value: unknown;
  /** About the length of its JSON. */
  readonly size: number;
  /** Of the list or object itself, and of each of its items, such as a message or a file. */
  readonly #outer: Log;
  readonly #seals: Seal[];

  /** `earlier` is the value that this one was made from. An item that has kept its place keeps its seal. */
  constructor(value: unknown, earlier?: Sealed) {
    const hasItems = isObject(value) && isContainer(value);
    const before = earlier ? earlier.#seals : [];
    this.value = value;
    this.#outer = hasItems ? note(value, []) : [];
    this.#seals = (hasItems ? Object.values(value) : [value]).map((item, at) => {
      const seal = before[at];
      return seal && seal.item === item ? seal : sealOf(item);
    });
    this.size = this.#seals.reduce((sum, { size }) => sum + size, 0);
  }

  /**
   * False if the value has changed. A result that a state library has frozen counts as changed, since hooks and
   * reducers expect to be able to write.
   */
  get isIntact(): boolean {
    const first = this.#seals[0]?.item;
    return (
      !(isObject(first) && Object.isFrozen(first)) &&
      holds(this.#outer) &&
      this.#seals.every(({ log }) => log && holds(log))
    );
  }
}
