import { distance } from "fastest-levenshtein";

/** The valid name that a wrong one was probably meant to be. */
export function nearest(name: string, valid: readonly string[]): string | undefined {
  const gap = (other: string): number => distance(name.toLowerCase(), other.toLowerCase());
  const [best] = valid.toSorted((a, b) => gap(a) - gap(b));
  return best !== undefined && gap(best) <= 3 ? best : undefined;
}
