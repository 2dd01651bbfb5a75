import { setTimeout as sleep } from "node:timers/promises";
import pRetry from "p-retry";
import { ModelError } from "./errors.ts";

export interface Retries {
  maxRetries: number;
  retryDelay: number;
}

const LONGEST_WAIT = 60_000;
// Nothing listening is far more often a wrong address than an outage.
const UNREACHABLE_RETRIES = 2;

/** Runs `attempt` until it succeeds or fails for good. */
export function withRetries<T>(
  { maxRetries, retryDelay }: Retries,
  signal: AbortSignal | undefined,
  attempt: (isFirst: boolean) => Promise<T>,
): Promise<T> {
  return pRetry((count) => attempt(count === 1), {
    retries: maxRetries,
    minTimeout: retryDelay,
    maxTimeout: LONGEST_WAIT,
    randomize: true,
    signal,
    async shouldRetry({ error, attemptNumber, retriesLeft }): Promise<boolean> {
      if (!(error instanceof ModelError) || !error.retryable || retriesLeft === 0) return false;
      if (error.code === "MODEL_UNREACHABLE") return attemptNumber <= UNREACHABLE_RETRIES;
      const { retryAfter = 0 } = error;
      if (retryAfter > LONGEST_WAIT) return false;
      await sleep(retryAfter, undefined, { signal }).catch(() => signal?.throwIfAborted());
      return true;
    },
  });
}

/** A stream is retried only until its first item: what a reader has seen cannot be taken back. */
export async function* streamWithRetries<T>(
  retries: Retries,
  signal: AbortSignal | undefined,
  open: (isFirst: boolean) => AsyncGenerator<T>,
): AsyncGenerator<T> {
  const { stream, first } = await withRetries(retries, signal, async (isFirst) => {
    const stream = open(isFirst);
    return { stream, first: await stream.next() };
  });
  try {
    if (!first.done) yield first.value;
    yield* stream;
  } finally {
    await stream.return(undefined);
  }
}
