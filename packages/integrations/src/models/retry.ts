import { backOff } from "@keelson/common";
import { ModelError } from "./errors.ts";

export interface Retries {
  maxRetries: number;
  retryDelay: number;
}

const LONGEST_WAIT = 60_000;
// Nothing listening is far more often a wrong address than an outage.
const UNREACHABLE_RETRIES = 2;

/** Runs `attempt` until it succeeds or fails for good. */
export async function withRetries<T>(
  { maxRetries, retryDelay }: Retries,
  signal: AbortSignal | undefined,
  attempt: (isFirst: boolean) => Promise<T>,
): Promise<T> {
  const backoff = { initialDelayMs: retryDelay, maxDelayMs: LONGEST_WAIT, jitter: true };
  for (let count = 1; ; count++) {
    signal?.throwIfAborted();
    try {
      return await attempt(count === 1);
    } catch (error) {
      if (!(error instanceof ModelError) || !error.retryable || count > maxRetries) throw error;
      if (error.code === "MODEL_UNREACHABLE" && count > UNREACHABLE_RETRIES) throw error;
      if (!(await backOff(backoff, count, signal, error.retryAfter))) throw error;
    }
  }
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
