import { closest, distance } from "fastest-levenshtein";

/** The class of every error that Keelson throws. Match on `code`, which is stable. The message is for people. */
export class KeelsonError extends Error {
  override readonly name: string = "KeelsonError";
  /** One of those in docs/errors.md. */
  readonly code: string;

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

const MOST_LISTED = 12;

/** A sentence that names the valid name nearest to a wrong one, or lists them where none is near. */
export function suggest(name: string, valid: Iterable<string>): string {
  const names = [...valid];
  if (names.length === 0) return "There are none.";
  const nearest = closest(name, names);
  const [given, meant] = [name.toLowerCase(), nearest.toLowerCase()];
  const half = Math.ceil(Math.max(given.length, meant.length) / 2);
  const isNear = meant.includes(given) || distance(given, meant) <= half;
  if (isNear || names.length > MOST_LISTED) return `Did you mean "${nearest}"?`;
  return `Choose from ${names.map((each) => `"${each}"`).join(", ")}.`;
}

/** Refuses a key that `owner` does not know, so that a misspelling is never silently ignored. */
export function checkOptions(owner: string, options: object, valid: readonly string[]): void {
  // These have no keys to be wrong, so what they were meant to set would be dropped in silence.
  if (options === null || ["undefined", "number", "string"].includes(typeof options) || options instanceof Map) {
    throw new KeelsonError("INVALID_OPTION", `${owner} takes an object, with some of: ${valid.join(", ")}.`);
  }
  for (const [key, value] of Object.entries(options)) {
    if (value === undefined || valid.includes(key)) continue;
    throw new KeelsonError("UNKNOWN_OPTION", `${owner} has no option "${key}". ${suggest(key, valid)}`);
  }
}

/** `checkOptions` for a function's second argument, which `names.map(chatModel)` fills with an index. */
export function checkTrailingOptions(owner: string, options: object, valid: readonly string[]): void {
  if (!Number.isInteger(options)) checkOptions(owner, options, valid);
}

/** Refuses a count that is given but is not a whole number of at least `least`. */
export function checkCount(name: string, value: number | undefined, least = 0): void {
  if (value === undefined || value === Infinity || (Number.isInteger(value) && value >= least)) return;
  const given = typeof value === "string" ? `the text "${value}"` : value;
  throw new KeelsonError("INVALID_OPTION", `${name} must be a whole number of at least ${least}, not ${given}.`);
}
