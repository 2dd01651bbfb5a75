import { wordBoundary } from "@keelson/common";

/** Holds the start and the end of a stream in bounded memory. A failure is usually explained at the end. */
export class CappedOutput {
  readonly #most: number;
  readonly #head: Buffer[] = [];
  readonly #tail: Buffer[] = [];
  /** The first bytes after the head, which tell whether it ends inside a word. */
  #afterHead = "";
  #total = 0;
  #tailSize = 0;

  constructor(mostBytes: number) {
    this.#most = mostBytes;
  }

  get truncated(): boolean {
    return this.#total > this.#most;
  }

  add(chunk: Buffer): void {
    const room = Math.max(Math.ceil(this.#most / 2) - this.#total, 0);
    this.#total += chunk.length;
    if (room > 0) this.#head.push(chunk.subarray(0, room));
    if (room >= chunk.length) return;
    if (this.#afterHead.length < 2) this.#afterHead += chunk.toString("latin1", room, room + 2);
    this.#tail.push(chunk.subarray(room));
    this.#tailSize += chunk.length - room;
    while (this.#tailSize - (this.#tail[0]?.length ?? 0) > this.#most) {
      this.#tailSize -= this.#tail.shift()?.length ?? 0;
    }
  }

  toString(): string {
    if (!this.truncated) return Buffer.concat([...this.#head, ...this.#tail]).toString();
    const tail = Buffer.concat(this.#tail);
    const from = this.#tailSize - Math.floor(this.#most / 2);
    const before = tail.toString("latin1", Math.max(from - 2, 0), from);
    // Either cut may fall inside a character, or inside a word.
    const start = Buffer.concat(this.#head)
      .toString()
      .replace(/\uFFFD$/, "");
    const end = tail.toString("utf8", from).replace(/^\uFFFD{1,3}/, "");
    const parts = [
      start.slice(0, wordBoundary(start + this.#afterHead, start.length, -1)) || start,
      end.slice(wordBoundary(before + end, before.length, 1) - before.length) || end,
    ];
    return parts.join(`\n[… ${this.#total - Buffer.byteLength(parts.join(""))} bytes left out …]\n`);
  }
}
