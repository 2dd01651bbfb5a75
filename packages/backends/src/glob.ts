import { expand } from "brace-expansion";
import { FileError } from "./failure.ts";
import { asFolder } from "./paths.ts";

// Glob libraries compile to backtracking regular expressions, which a pattern such as `*a*a*a*a*a*b` stalls for
// minutes. Patterns come from a model, so they are matched here, in time bounded by pattern length × path length.

const MAX_PATTERN_LENGTH = 1_024;
const MAX_ALTERNATIVES = 64;
/** A search may take this many comparisons, and `STEPS_PER_PATH` more for each path that it looks at. */
const MAX_SEARCH_STEPS = 10_000_000;
const STEPS_PER_PATH = 2_000;
const ANY = Symbol("any run");
const TOKEN = /\\.|\[[!^]?.[^\]]*\]|./gsu;

type Step<T> = typeof ANY | ((item: T) => boolean);

/** The comparisons that matching may still make. */
interface Budget {
  steps: number;
}

/** Only the latest wildcard is ever widened, which is enough when every other step takes one item. */
function matchesAll<T>(steps: readonly Step<T>[], items: ArrayLike<T>, budget: Budget): boolean {
  let [step, item, wildcard, resume] = [0, 0, -1, 0];
  while (item < items.length) {
    if (--budget.steps < 0) throw new FileError("The pattern takes too long to match. Use a simpler one.");
    const fits = steps[step];
    if (fits === ANY) {
      wildcard = step++;
      resume = item;
    } else if (fits?.(items[item] as T)) {
      step++;
      item++;
    } else if (wildcard >= 0) {
      step = wildcard + 1;
      item = ++resume;
    } else return false;
  }
  while (steps[step] === ANY) step++;
  return step === steps.length;
}

function characterStep(token: string, budget: Budget): Step<string> {
  if (token === "*") return ANY;
  if (token === "?") return () => true;
  const [, negated, members] = /^\[([!^]?)(.+)\]$/su.exec(token) ?? [];
  if (members === undefined) {
    const literal = token.replace(/^\\(?=.)/su, "");
    return (character) => character === literal;
  }
  const ranges = [...members.matchAll(/(.)(?:-(.))?/gsu)];
  return (character) => {
    budget.steps -= ranges.length;
    return ranges.some(([, low = "", high = low]) => low <= character && character <= high) !== Boolean(negated);
  };
}

function isLiteral(segment: string): boolean {
  return !/[*?[\\]/.test(segment);
}

function segmentStep(segment: string, budget: Budget): Step<string> {
  if (segment === "**") return ANY;
  if (isLiteral(segment)) return (name) => name === segment;
  const suffix = segment.slice(1);
  if (segment.startsWith("*") && isLiteral(suffix)) return (name) => name.endsWith(suffix);
  const steps = (segment.match(TOKEN) ?? []).map((token) => characterStep(token, budget));
  // A folder that is really named `[id]` is as likely as a character class.
  return (name) => {
    budget.steps -= name.length;
    return name === segment || matchesAll(steps, [...name], budget);
  };
}

export interface Glob {
  /** Whether a file is found. */
  matches(path: string): boolean;
  /** As `matches`, except that `/a/**` also takes in `/a` itself. */
  covers(path: string): boolean;
  /** The deepest folder that holds every match. */
  folder: string;
  /** How far below `folder` a match can lie. */
  depth: number;
  /** The patterns that a match's own name fits one of. */
  names: string[];
  /** The patterns that find the same files when they start at a deeper folder. */
  below(folder: string): string[];
}

/** What is left of a pattern after these folder names. `**` may or may not be used up by one. */
function restAfter(pattern: readonly string[], names: readonly string[], budget: Budget): string[] {
  let positions = [0];
  for (const name of names) {
    const next = new Set<number>();
    for (let position of positions) {
      for (; pattern[position] === "**"; position++) next.add(position);
      const segment = pattern[position];
      if (segment !== undefined && matchesAll([segmentStep(segment, budget)], [name], budget)) next.add(position + 1);
    }
    positions = [...next];
  }
  return positions.map((position) => pattern.slice(position).join("/")).filter(Boolean);
}

/** Compiles `*`, `**`, `?`, `[a-z]` and `{a,b}`. A relative pattern starts at `from`. Wildcards match dotfiles. */
export function compileGlob(pattern: string, from = "/", budget: Budget = { steps: Infinity }): Glob {
  if (pattern.length > MAX_PATTERN_LENGTH) {
    throw new FileError(`A pattern may have at most ${MAX_PATTERN_LENGTH} characters.`);
  }
  const alternatives = expand(pattern, { max: MAX_ALTERNATIVES + 1 });
  if (alternatives.length > MAX_ALTERNATIVES) {
    throw new FileError(`A pattern may have at most ${MAX_ALTERNATIVES} alternatives.`);
  }
  const split = (path: string): string[] => path.split("/").filter((segment) => segment !== "" && segment !== ".");
  const base = split(from);
  const stepsOf = (segments: string[]): Step<string>[] => segments.map((segment) => segmentStep(segment, budget));
  const compiled = (alternatives.length > 0 ? alternatives : [""]).map((each) => {
    const own = split(each);
    if (own.includes("..")) throw new FileError('A pattern may not hold "..".');
    const anchored = each.startsWith("/") && base.every((name, index) => own[index] === name);
    const given = anchored ? own.slice(base.length) : own;
    const rest = given.at(-1) === "**" ? [...given, "*"] : given;
    return { rest, forFiles: stepsOf(rest), asGiven: stepsOf(given) };
  });

  const first = compiled[0]?.rest ?? [];
  const shared = (name: string, index: number): boolean =>
    isLiteral(name) && compiled.every(({ rest }) => rest[index] === name && index < rest.length - 1);
  const firstOpen = first.findIndex((name, index) => !shared(name, index));
  const fixed = first.slice(0, Math.max(firstOpen, 0));
  const prefix = asFolder(from);
  // Most files fail on their own name, which is quicker to try than the whole path.
  const lastSteps = compiled.map(({ forFiles }) => forFiles.at(-1) ?? ANY);
  const fitsName = (name: string): boolean => lastSteps.some((step) => step === ANY || step(name));
  const matcher =
    (steps: "forFiles" | "asGiven") =>
    (path: string): boolean => {
      if (!path.startsWith(prefix)) return false;
      budget.steps += STEPS_PER_PATH;
      if (steps === "forFiles" && !fitsName(path.slice(path.lastIndexOf("/") + 1))) return false;
      const names = path.length > prefix.length ? path.slice(prefix.length).split("/") : [];
      return compiled.some((each) => matchesAll(each[steps], names, budget));
    };
  return {
    folder: `/${[...base, ...fixed].join("/")}`,
    depth: Math.max(...compiled.map(({ rest }) => (rest.includes("**") ? Infinity : rest.length - fixed.length))),
    names: compiled.map(({ rest }) => rest.at(-1) ?? "*"),
    below: (folder) => compiled.flatMap(({ rest }) => restAfter(rest, split(folder).slice(base.length), budget)),
    matches: matcher("forFiles"),
    covers: matcher("asGiven"),
  };
}

/** A pattern for one search. Matching fails once it has cost far more than any useful pattern does. */
export function compileSearch(pattern: string, from: string): Glob {
  return compileGlob(pattern, from, { steps: MAX_SEARCH_STEPS });
}

/** The file filter of a grep. One with no slash applies at any depth. */
export function compileFilter(filter: string | null | undefined, from: string): Glob {
  return compileSearch(filter?.includes("/") ? filter : `**/${filter || "*"}`, from);
}
