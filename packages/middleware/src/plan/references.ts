import { isRecord } from "@keelson/common";
import { asText, toResult } from "./results.ts";
import type { PlanStep } from "./state.ts";

const NAME = String.raw`[\p{L}\p{N}_-]+`;
const FIELD = String.raw`\.([\p{L}\p{N}_$@-]+)|\[(\d+)\]|\["([^"]*)"\]|\['([^']*)'\]`;
export const STEP_ID = new RegExp(`^${NAME}$`, "u");
const FIELDS = new RegExp(FIELD, "gu");
const REFERENCE = new RegExp(String.raw`(\\?)\{\{ *(${NAME})((?:${FIELD})*) *\}\}`, "gu");
/** Anything in double braces that starts with a name, whether or not the rest is a valid reference. */
const LOOKALIKE = new RegExp(String.raw`(?<!\\)\{\{\s*(${NAME})[^{}]{0,200}\}\}`, "gu");
/** Models write `{{id.result}}` for the result itself, as the observation names it. */
const WHOLE = ["result", "output"];

export type Results = ReadonlyMap<string, unknown>;

/** Applies `change` to every string at any depth. */
function mapStrings(value: unknown, change: (text: string) => unknown): unknown {
  if (typeof value === "string") return change(value);
  if (Array.isArray(value)) return value.map((each) => mapStrings(each, change));
  return isRecord(value)
    ? Object.fromEntries(Object.entries(value).map(([key, each]) => [key, mapStrings(each, change)]))
    : value;
}

function matchesIn(value: unknown, pattern: RegExp): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  mapStrings(value, (text) => {
    for (const match of text.matchAll(pattern)) matches.push(match);
  });
  return matches;
}

/** The part of a step that may hold references. */
export function templateOf({ tool, args = {}, description }: PlanStep): unknown {
  return tool ? args : description;
}

/** The ids of the steps that a value refers to. */
export function referencesIn(value: unknown): string[] {
  return [...new Set(matchesIn(value, REFERENCE).flatMap(([, escaped, id = ""]) => (escaped ? [] : id)))];
}

/** Texts such as `{{a | upper}}`, which name a step and would be passed on as they are. */
export function malformedIn(value: unknown, isStep: (id: string) => boolean): string[] {
  return matchesIn(value, LOOKALIKE).flatMap(([text, id = ""]) => (isStep(id) && !isWholeReference(text) ? text : []));
}

/** True for a text that is one reference and nothing else. */
export function isWholeReference(text: string): boolean {
  const [match] = text.matchAll(REFERENCE);
  return match?.[0] === text && !match[1];
}

/** A value with other names in its references. */
export function renamed(value: unknown, nameFor: (id: string) => string | undefined): unknown {
  return mapStrings(value, (text) =>
    text.replace(REFERENCE, (_, escaped, id, path) => `${escaped}{{${nameFor(id) ?? id}${path}}}`),
  );
}

function lookUp(results: Results, id: string, path: string): unknown {
  const fields = [...path.matchAll(FIELDS)].map((match) => match.slice(1).join(""));
  return fields.reduce((given: unknown, field, depth) => {
    const value = typeof given === "string" ? toResult(given) : given;
    const isObject = typeof value === "object" && value !== null;
    if (isObject && Object.hasOwn(value, field)) return (value as Record<string, unknown>)[field];
    if (depth === 0 && WHOLE.includes(field)) return given;
    const has = isObject ? `It has: ${Object.keys(value).slice(0, 20).join(", ") || "nothing"}.` : "It is not JSON.";
    throw new Error(`{{${id}${path}}} cannot be resolved: there is no "${field}". ${has}`);
  }, results.get(id));
}

/** Fills in references as text, in one pass: a result is data, and is never expanded again. */
export function interpolate<T>(value: T, results: Results, write: (result: unknown) => string = asText): T {
  return mapStrings(value, (text) =>
    text.replace(REFERENCE, (match, escaped, id, path) =>
      escaped ? match.slice(1) : write(lookUp(results, id, path)),
    ),
  ) as T;
}

/** The same, except that a reference that is a whole value keeps its type. */
export function resolve<T>(value: T, results: Results): T {
  return mapStrings(value, (text) => {
    const [[, , id, path = ""] = []] = isWholeReference(text) ? text.matchAll(REFERENCE) : [];
    return id === undefined ? interpolate(text, results) : lookUp(results, id, path);
  }) as T;
}
