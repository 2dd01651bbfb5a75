// What a checkpointer can store and read back. LangGraph's serializer reports no failure: it writes a note in the
// value's place, or something that it later refuses to load, and the thread then never opens again.
import { KeelsonError, messageOf } from "@keelson/common";
import type { Serializable } from "@langchain/core/load/serializable";
import type { Write } from "../contract/state.ts";
import { isBytes, kindOf, MARK, markOf } from "./marks.ts";
import { hasOnlyJson } from "./stored-form.ts";

const DEEPEST = 200;
/** LangGraph's own savers load messages through LangChain, which refuses more levels than this. */
export const DEEPEST_IN_STOCK_MESSAGE = 48;
/** An object that is reached twice is written twice, so a small value can have an endless encoding. */
const MOST_PARTS = 10_000_000;
/** The encoding must fit in one string, even once its quotes and line breaks are escaped. */
const MOST_CHARACTERS = 250_000_000;
const SHOWN_KEYS = 8;

const TAGS: unknown[] = ["constructor", "secret", "not_implemented", "undefined", "delta_snapshot"];
const MESSAGE_CLASS = /^((AI|Human|System|Tool|Function|Chat)Message(Chunk)?|RemoveMessage)$/;

/** The serializer stores these as `{}`. */
const EMPTIED = ["Blob", "File", "FormData", "Headers", "SharedArrayBuffer", "URLSearchParams"];
/** It keeps an error's text in the state, but not in a message. */
const EMPTIED_IN_MESSAGE = [...EMPTIED, "Error"];

type Fields = Record<string, unknown>;

function imitatesTag(value: Fields): boolean {
  const isTagged = (value.lc === 1 || value.lc === 2) && TAGS.includes(value.type);
  return (
    isTagged ||
    MARK in value ||
    "__lc_escaped__" in value ||
    value.lg_name === "Send" ||
    value.lg_name === "DeltaSnapshot"
  );
}

/** A class is stored by its name, and only those of LangChain's core can be found by it again. */
function isLoadable({ lc_serializable, lc_id: [library, module, name = ""] }: Serializable): boolean {
  return lc_serializable && library === "langchain_core" && (module !== "messages" || MESSAGE_CLASS.test(name));
}

/** By its marks, since a message can come from another copy of LangChain. */
function isLangChainObject(value: object): value is Serializable {
  return "lc_serializable" in value && "lc_id" in value;
}

/** One pass over a value. After a problem, `path` leads to it. */
class Inspection {
  readonly path: string[] = [];
  readonly #ancestors = new Set<object>();
  readonly #deepestInMessage: number;
  #parts = 0;
  #characters = 0;

  constructor(deepestInMessage: number) {
    this.#deepestInMessage = deepestInMessage;
  }

  problemIn(value: unknown, deepest = DEEPEST, inMessage = false): string | undefined {
    if (typeof value === "string") this.#characters += value.length;
    if (++this.#parts > MOST_PARTS || this.#characters > MOST_CHARACTERS) return "makes it too large";
    // Some programs give BigInt a `toJSON`.
    if (typeof value === "bigint" || value instanceof BigInt)
      return "toJSON" in Object(value) ? undefined : "is a BigInt";
    if (typeof value !== "object" || value === null) {
      // The mark that stands for NaN or undefined takes a level too.
      const isTooDeep = this.#ancestors.size >= deepest && (value === undefined || markOf(value));
      return isTooDeep ? "is nested too deeply" : undefined;
    }
    if (this.#ancestors.has(value)) return "refers to an object that contains it";
    if (this.#ancestors.size >= deepest) return "is nested too deeply";
    this.#ancestors.add(value);
    const problem = this.#problemInObject(value as Fields, deepest, inMessage);
    this.#ancestors.delete(value);
    return problem;
  }

  #problemInObject(value: Fields, deepest: number, inMessage: boolean): string | undefined {
    if (Array.isArray(value)) return this.#problemAmong(value.entries(), deepest, inMessage);
    if (isBytes(value)) {
      // At the most, each byte is written as a number and a comma.
      this.#characters += 4 * value.byteLength;
      return this.problemIn(Reflect.get(value, 0));
    }
    const marked = markOf(value);
    if (marked) return this.problemIn(marked.value, deepest, inMessage);
    if (isLangChainObject(value)) {
      if (!isLoadable(value)) return `is of the class ${value.constructor.name}, which cannot be loaded again`;
      const fields = Object.keys(value.lc_kwargs).map((key) => [key, key in value ? value[key] : value.lc_kwargs[key]]);
      return this.#problemAmong(fields, Math.min(deepest, this.#ancestors.size + this.#deepestInMessage), true);
    }
    if (imitatesTag(value)) return "has keys that the serializer takes for its own marks";
    // Inside a message, LangChain copies an object's own fields and asks nothing of its class.
    if (typeof value.toJSON === "function" && (!inMessage || Object.hasOwn(value, "toJSON") || hasOnlyJson(value))) {
      const json: unknown = value.toJSON();
      if (json !== value) return this.problemIn(json, deepest, inMessage);
    }
    const kind = kindOf(value);
    // The rest of a message is a provider's, and no reason to end a run.
    const emptied = !inMessage ? EMPTIED : this.path.includes("artifact") ? EMPTIED_IN_MESSAGE : [];
    if (emptied.includes(kind)) return `is of the class ${kind}, whose content would be lost`;
    if (!inMessage && value instanceof Error) return undefined;
    return this.#problemAmong(Object.entries(value), deepest, inMessage);
  }

  #problemAmong(entries: Iterable<unknown[]>, deepest: number, inMessage: boolean): string | undefined {
    for (const [key, value] of entries) {
      this.path.push(String(key));
      const problem = this.problemIn(value, deepest, inMessage);
      if (problem) return problem;
      this.path.pop();
    }
    return undefined;
  }
}

/** Why these named values cannot be stored, as in "rows.0.id is a BigInt", or undefined if they can. */
export function storageProblem(values: readonly Write[], deepestInMessage: number = DEEPEST): string | undefined {
  for (const [name, value] of values) {
    const inspection = new Inspection(deepestInMessage);
    let problem: string | undefined;
    try {
      problem = inspection.problemIn(value);
    } catch (error) {
      problem = `throws when it is read (${messageOf(error)})`;
    }
    if (!problem) continue;
    const keys = [name, ...inspection.path].map((key) => key.slice(0, 40));
    return `${keys.slice(0, SHOWN_KEYS).join(".")}${keys.length > SHOWN_KEYS ? "…" : ""} ${problem}`;
  }
  return undefined;
}

export function refuseUnstorable(problem: string | undefined): void {
  if (problem) throw new KeelsonError("UNSTORABLE_VALUE", `A value cannot be stored: ${problem}. Make it plain JSON.`);
}
