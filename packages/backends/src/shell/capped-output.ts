import { wordBoundary } from "@keelson/common";

/** Holds the start and the end of a stream in bounded memory. A failure is usually explained at the end. */
export class CappedOutput {
  readonly #most: number;
  readonly #head: Buffer[] = [];
  readonly #tail: Buffer[] = [];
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
    this.#tail.push(chunk.subarray(room));
    this.#tailSize += chunk.length - room;
    while (this.#tailSize - (this.#tail[0]?.length ?? 0) > this.#most) {
      this.#tailSize -= this.#tail.shift()?.length ?? 0;
    }
  }

  toString(): string {
    if (!this.truncated) return Buffer.concat([...this.#head, ...this.#tail]).toString();
    const head = Buffer.concat(this.#head).toString();
    const tail = Buffer.concat(this.#tail).toString("utf8", this.#tailSize - Math.floor(this.#most / 2));
    // Either cut may fall inside a character.
    const [start, end] = [head.replace(/\uFFFD$/, ""), tail.replace(/^\uFFFD{1,3}/, "")];
    // What lies beyond each cut is gone, so it is taken to go on with the word.
    const last = wordBoundary(`${start}0`, start.length, -1) || start.length;
    const first = wordBoundary(`0${end}`, 1, 1) - 1;
    const parts = [start.slice(0, last), end.slice(first) || end];
    return parts.join(`\n[… ${this.#total - Buffer.byteLength(parts.join(""))} bytes left out …]\n`);
  }
}
