import { expand } from "brace-expansion";
import { FileError } from "./failure.ts";
import { asFolder } from "./paths.ts";

// Glob libraries compile to backtracking regular expressions, which a pattern such as `*a*a*a*a*a*b` stalls for
// minutes. Patterns come from a model, so they are matched here, in time bounded by pattern length × path length.

const MAX_PATTERN_LENGTH = 1_024;
const MAX_ALTERNATIVES = 64;
const ANY = Symbol("any run");
const TOKEN = /\\.|\[[!^]?.[^\]]*\]|./gsu;

type Step<T> = typeof ANY | ((item: T) => boolean);

/** Only the latest wildcard is ever widened, which is enough when every other step takes one item. */
function matchesAll<T>(steps: readonly Step<T>[], items: ArrayLike<T>): boolean {
  let [step, item, wildcard, resume] = [0, 0, -1, 0];
  while (item < items.length) {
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

function characterStep(token: string): Step<string> {
  if (token === "*") return ANY;
  if (token === "?") return () => true;
  const [, negated, members] = /^\[([!^]?)(.+)\]$/su.exec(token) ?? [];
  if (members === undefined) {
    const literal = token.replace(/^\\(?=.)/su, "");
    return (character) => character === literal;
  }
  const ranges = [...members.matchAll(/(.)(?:-(.))?/gsu)];
  return (character) =>
    ranges.some(([, low = "", high = low]) => low <= character && character <= high) !== Boolean(negated);
}

function isLiteral(segment: string): boolean {
  return !/[*?[\\]/.test(segment);
}

function segmentStep(segment: string): Step<string> {
  if (segment === "**") return ANY;
  if (isLiteral(segment)) return (name) => name === segment;
  const suffix = segment.slice(1);
  if (segment.startsWith("*") && isLiteral(suffix)) return (name) => name.endsWith(suffix);
  const steps = (segment.match(TOKEN) ?? []).map(characterStep);
  // A folder that is really named `[id]` is as likely as a character class.
  return (name) => name === segment || matchesAll(steps, [...name]);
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
function restAfter(pattern: readonly string[], names: readonly string[]): string[] {
  let positions = [0];
  for (const name of names) {
    const next = new Set<number>();
    for (let position of positions) {
      for (; pattern[position] === "**"; position++) next.add(position);
      const segment = pattern[position];
      if (segment !== undefined && matchesAll([segmentStep(segment)], [name])) next.add(position + 1);
    }
    positions = [...next];
  }
  return positions.map((position) => pattern.slice(position).join("/")).filter(Boolean);
}

/** Compiles `*`, `**`, `?`, `[a-z]` and `{a,b}`. A relative pattern starts at `from`. Wildcards match dotfiles. */
export function compileGlob(pattern: string, from = "/"): Glob {
  if (pattern.length > MAX_PATTERN_LENGTH) {
    throw new FileError(`A pattern may have at most ${MAX_PATTERN_LENGTH} characters.`);
  }
  const alternatives = expand(pattern, { max: MAX_ALTERNATIVES + 1 });
  if (alternatives.length > MAX_ALTERNATIVES) {
    throw new FileError(`A pattern may have at most ${MAX_ALTERNATIVES} alternatives.`);
  }
  const split = (path: string): string[] => path.split("/").filter((segment) => segment !== "" && segment !== ".");
  const base = split(from);
  const compiled = (alternatives.length > 0 ? alternatives : [""]).map((each) => {
    const own = split(each);
    if (own.includes("..")) throw new FileError('A pattern may not hold "..".');
    const anchored = each.startsWith("/") && base.every((name, index) => own[index] === name);
    const given = anchored ? own.slice(base.length) : own;
    const rest = given.at(-1) === "**" ? [...given, "*"] : given;
    return { rest, forFiles: rest.map(segmentStep), asGiven: given.map(segmentStep) };
  });

  const first = compiled[0]?.rest ?? [];
  const shared = (name: string, index: number): boolean =>
    isLiteral(name) && compiled.every(({ rest }) => rest[index] === name && index < rest.length - 1);
  const firstOpen = first.findIndex((name, index) => !shared(name, index));
  const fixed = first.slice(0, Math.max(firstOpen, 0));
  const prefix = asFolder(from);
  const matcher =
    (steps: "forFiles" | "asGiven") =>
    (path: string): boolean => {
      if (!path.startsWith(prefix)) return false;
      const names = path.length > prefix.length ? path.slice(prefix.length).split("/") : [];
      return compiled.some((each) => matchesAll(each[steps], names));
    };
  return {
    folder: `/${[...base, ...fixed].join("/")}`,
    depth: Math.max(...compiled.map(({ rest }) => (rest.includes("**") ? Infinity : rest.length - fixed.length))),
    names: compiled.map(({ rest }) => rest.at(-1) ?? "*"),
    below: (folder) => compiled.flatMap(({ rest }) => restAfter(rest, split(folder).slice(base.length))),
    matches: matcher("forFiles"),
    covers: matcher("asGiven"),
  };
}

/** The file filter of a grep. One with no slash applies at any depth. */
export function compileFilter(filter: string | null | undefined, from: string): Glob {
  return compileGlob(filter?.includes("/") ? filter : `**/${filter || "*"}`, from);
}
