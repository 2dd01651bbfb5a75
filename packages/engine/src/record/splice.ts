type Sequence = string | string[];

/** One change of a text or a list: how much of its start and its end stay, and what now stands between them. */
export type Splice<T> = [start: number, end: number, middle: T];

export function spliceBetween<T extends Sequence>(before: T, after: T): Splice<T> | undefined {
  if (before === after) return undefined;
  const shorter = Math.min(before.length, after.length);
  let start = typeof after === "string" && after.startsWith(before as string) ? shorter : 0;
  while (start < shorter && before[start] === after[start]) start++;
  if (start === before.length && start === after.length) return undefined;
  let end = 0;
  while (end < shorter - start && before[before.length - 1 - end] === after[after.length - 1 - end]) end++;
  return [start, end, after.slice(start, after.length - end) as T];
}

export function applySplice<T extends string | unknown[]>(before: T, splice: Splice<T> | undefined): T {
  if (!splice) return before;
  const [start, end, middle] = splice;
  return (before.slice(0, start) as string).concat(middle as string, before.slice(before.length - end) as string) as T;
}
