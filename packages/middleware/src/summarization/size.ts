import { KeelsonError } from "@keelson/engine";

/** An amount of context: a count of messages or tokens, or a fraction of the window. */
export interface ContextSize {
  type: "messages" | "tokens" | "fraction";
  /** The count, or for a fraction a number up to 1. */
  value: number;
}

export interface Amount {
  messages: number;
  tokens: number;
}

export function checkSize(size: ContextSize): ContextSize {
  const most = size?.type === "fraction" ? 1 : Infinity;
  if (["messages", "tokens", "fraction"].includes(size?.type) && size.value >= 0 && size.value <= most) return size;
  const text = `${JSON.stringify(size)} is not a size. Write { type: "messages" | "tokens" | "fraction", value }, with a fraction from 0 to 1.`;
  throw new KeelsonError("INVALID_OPTION", text);
}

/** A size in tokens. A count of messages sets no limit on them. */
export function tokensOf({ type, value }: ContextSize, window: number): number {
  return type === "messages" ? Infinity : type === "tokens" ? value : value * window;
}

export function reaches(size: ContextSize, amount: Amount, window: number): boolean {
  return size.type === "messages" ? amount.messages >= size.value : amount.tokens >= tokensOf(size, window);
}
