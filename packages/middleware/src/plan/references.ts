import { isRecord, parseJson } from "@keelson/engine";

const NAME = String.raw`[\p{L}\p{N}_-]+`;
export const STEP_ID = new RegExp(`^${NAME}$`, "u");
const REFERENCE = new RegExp(String.raw`(\\?)\{\{ ?(${NAME})((?:\.${NAME}|\[\d+\])*) ?\}\}`, "gu");

/** Applies `change` to every string at any depth. */
function mapStrings(value: unknown, change: (text: string) => unknown): unknown {
  if (typeof value === "string") return change(value);
  if (Array.isArray(value)) return value.map((each) => mapStrings(each, change));
  return isRecord(value)
    ? Object.fromEntries(Object.entries(value).map(([key, each]) => [key, mapStrings(each, change)]))
    : value;
}

/** The ids of the steps that a value refers to. */
export function referencesIn(value: unknown): string[] {
  const ids = new Set<string>();
  mapStrings(value, (text) => {
    for (const [, escaped, id = ""] of text.matchAll(REFERENCE)) if (!escaped) ids.add(id);
  });
  return [...ids];
}

/** True for a text that is one reference and nothing else. */
export function isWholeReference(text: string): boolean {
  const [match] = text.matchAll(REFERENCE);
  return match?.[0] === text && !match[1];
}

/** A value with the step names taken out of its references, for comparing plans that only rename steps. */
export function withoutIds(value: unknown): unknown {
  return mapStrings(value, (text) => text.replace(REFERENCE, "$1{{$3}}"));
}

/** A tool's output as a value. Text is taken for a number only if nothing is lost, as it would be from a long id. */
export function toResult(text: string): unknown {
  const value = parseJson(text);
  return (typeof value === "object" && value !== null) || (typeof value !== "string" && JSON.stringify(value) === text)
    ? value
    : text;
}

export function asText(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

function lookUp(results: ReadonlyMap<string, unknown>, id: string, path: string): unknown {
  let value = results.get(id);
  for (const field of path.split(/[.[\]]/).filter(Boolean)) {
    if (typeof value !== "object" || value === null || !Object.hasOwn(value, field)) {
      const has =
        typeof value === "object" && value !== null
          ? `It has: ${Object.keys(value).slice(0, 20).join(", ")}.`
          : "It is not an object.";
      throw new Error(`{{${id}${path}}} cannot be resolved: there is no "${field}". ${has}`);
    }
    value = (value as Record<string, unknown>)[field];
  }
  return value;
}

/** Fills in references, in one pass: a result is data, and is never expanded again. */
export function resolve<T>(value: T, results: ReadonlyMap<string, unknown>, keepTypes = true): T {
  return mapStrings(value, (text) => {
    const [whole] = keepTypes && isWholeReference(text) ? text.matchAll(REFERENCE) : [];
    if (whole) return lookUp(results, whole[2] ?? "", whole[3] ?? "");
    return text.replace(REFERENCE, (match, escaped, id, path) =>
      escaped ? match.slice(1) : asText(lookUp(results, id, path)),
    );
  }) as T;
}
