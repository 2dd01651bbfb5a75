import { sleep } from "./deadline.ts";

export interface Backoff {
  initialDelayMs: number;
  maxDelayMs: number;
  /** Each wait is this many times the last. Default 2. With 0, as with 1, the waits do not grow. */
  backoffFactor?: number;
  /** Stretches each wait by a random factor of up to 2, so that parallel callers spread out. */
  jitter?: boolean;
}

/** The milliseconds to wait after an attempt has failed. The first attempt is number 1. */
export function backoffDelay(
  { initialDelayMs, maxDelayMs, backoffFactor = 2, jitter }: Backoff,
  attempt: number,
): number {
  const grown = Math.max(initialDelayMs, 1) * (backoffFactor || 1) ** (attempt - 1);
  return Math.min(Math.round(jitter ? grown * (1 + Math.random()) : grown), maxDelayMs);
}

/**
 * Waits after a failed attempt, and on top of that for the `retryAfter` milliseconds that a server asked for.
 * Resolves to false, at once, if the server asked for more than `maxDelayMs`: the caller should then give up.
 */
export async function backOff(
  backoff: Backoff,
  attempt: number,
  signal?: AbortSignal,
  retryAfter = 0,
): Promise<boolean> {
  if (retryAfter > backoff.maxDelayMs) return false;
  await sleep(Math.max(retryAfter || 0, 0) + backoffDelay(backoff, attempt), signal);
  return true;
}
