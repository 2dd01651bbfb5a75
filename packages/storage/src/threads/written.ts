import { isDeepStrictEqual } from "node:util";
import { BaseMessage } from "@langchain/core/messages";

const MOST_MESSAGES = 200;

function isSame(a: BaseMessage, b: BaseMessage): boolean {
  return a.constructor === b.constructor && isDeepStrictEqual({ ...a, lc_kwargs: null }, { ...b, lc_kwargs: null });
}

/**
 * The messages that a short run wrote. What middleware has worked out about a thread is tied to its message objects,
 * so the next run gets these very objects, if they still equal what was stored.
 */
export class WrittenMessages {
  readonly #byId = new Map<string | undefined, BaseMessage>();

  add(write: unknown): void {
    for (const message of Array.isArray(write) ? write : []) {
      if (message instanceof BaseMessage && this.#byId.size < MOST_MESSAGES) this.#byId.set(message.id, message);
    }
  }

  /** A write that was read back, with the original of each message that has one. */
  restore(write: unknown): unknown {
    if (!Array.isArray(write) || this.#byId.size === 0) return write;
    return write.map((read) => {
      const original = read instanceof BaseMessage && this.#byId.get(read.id);
      return original && isSame(original, read) ? original : read;
    });
  }
}
