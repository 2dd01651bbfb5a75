// One text written in terms of another, so that a small change to a long file is small to store.

/** A range of the earlier text, or new text. */
export type Piece = [from: number, to: number] | string;

/** The shortest stretch that is looked for in the earlier text. */
const BLOCK = 32;

function commonLength(most: number, isSame: (offset: number) => boolean): number {
  let length = 0;
  while (length < most && isSame(length)) length++;
  return length;
}

/** The pieces that make `text` out of `base`. It takes time in step with their lengths, whatever they hold. */
export function piecesOf(text: string, base: string): Piece[] {
  const same = (at: number, from: number): boolean => text.charCodeAt(at) === base.charCodeAt(from);
  const shorter = Math.min(text.length, base.length);
  const head = commonLength(shorter, (n) => same(n, n));
  const tail = commonLength(shorter - head, (n) => same(text.length - 1 - n, base.length - 1 - n));
  const [end, baseEnd] = [text.length - tail, base.length - tail];

  // From the back, so that a block that repeats is known by its first place, from which a match can run furthest.
  const blocks = new Map<string, number>();
  for (let from = baseEnd - BLOCK; from >= head; from -= BLOCK) blocks.set(base.slice(from, from + BLOCK), from);

  const pieces: Piece[] = [[0, head]];
  let done = head;
  for (let at = head; blocks.size > 0 && at + BLOCK <= end; at = Math.max(at + 1, done)) {
    const from = blocks.get(text.slice(at, at + BLOCK));
    if (from === undefined) continue;
    const before = commonLength(Math.min(at - done, from), (n) => same(at - 1 - n, from - 1 - n));
    const after = commonLength(Math.min(end - at, base.length - from), (n) => same(at + n, from + n));
    pieces.push(text.slice(done, at - before), [from - before, from + after]);
    done = at + after;
  }
  return [...pieces, text.slice(done, end), [baseEnd, base.length]];
}

export function joinPieces(pieces: readonly Piece[], base: string): string {
  return pieces.map((piece) => (typeof piece === "string" ? piece : base.slice(...piece))).join("");
}

/** From 0 to 1, a quick guess at how much of `text` is in `other`, by a few samples. */
export function likeness(text: string, other: string): number {
  if (Math.max(text.length, other.length) > 4 * Math.min(text.length, other.length)) return 0;
  const places = [0.1, 0.3, 0.5, 0.7, 0.9].map((share) => Math.floor(share * text.length));
  return places.filter((at) => other.includes(text.slice(at, at + BLOCK))).length / places.length;
}
