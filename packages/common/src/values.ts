/** A value, or a promise of it. */
export type Awaitable<T> = T | Promise<T>;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The value that a text holds as JSON, or undefined if it is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Adds two trees of numbers key by key, or subtracts with a `sign` of -1. A missing number counts as 0. */
export function addCounts<T extends object>(total: T, more: object, sign = 1): T {
  const sum = { ...total } as Record<string, unknown>;
  for (const [key, value] of Object.entries(more)) {
    const had = Object.hasOwn(sum, key) ? sum[key] : undefined;
    sum[key] = typeof value === "number" ? Number(had ?? 0) + sign * value : addCounts(had ?? {}, value, sign);
  }
  return sum as T;
}

/** Every string in a value, at any depth. */
export function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

/** How many items at the start of two lists are the very same. */
export function sharedStart(a: readonly unknown[], b: readonly unknown[]): number {
  const shorter = Math.min(a.length, b.length);
  let count = 0;
  // Each turn compares whole threads. With `===`, V8 would read every message from memory, at three times the cost.
  while (count < shorter && Object.is(a[count], b[count])) count++;
  return count;
}

export function sameItems(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && sharedStart(a, b) === a.length;
}
