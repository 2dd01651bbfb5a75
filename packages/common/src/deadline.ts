/** About 25 days. Node fires a longer timer at once, so a library that sets its own may be given no more. */
export const LONGEST_TIMER = 2 ** 31 - 1;

/** `setTimeout` for a wait of any length, `Infinity` included. Returns the function that cancels it. */
export function startTimer(ms: number, fire: () => void): () => void {
  let timer: NodeJS.Timeout;
  const wait = (left: number): void => {
    timer = left > LONGEST_TIMER ? setTimeout(wait, LONGEST_TIMER, left - LONGEST_TIMER) : setTimeout(fire, left);
  };
  wait(ms);
  return () => clearTimeout(timer);
}

/** Waits for any length of time. If the signal aborts first, it rejects with the signal's reason. */
export function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const end = (): void => {
      cancel();
      signal?.removeEventListener("abort", end);
      if (signal?.aborted) reject(signal.reason);
      else resolve();
    };
    const cancel = startTimer(ms, end);
    signal?.addEventListener("abort", end);
  });
}

/**
 * Gives `work` a signal that aborts when `outer` does or after `ms`, and another for the deadline alone.
 * If the work fails once the time is up, the result is that of `onLate`.
 */
export async function withDeadline<Result, Late>(
  ms: number,
  outer: AbortSignal,
  work: (signal: AbortSignal, expired: AbortSignal) => Promise<Result>,
  onLate: () => Late,
): Promise<Result | Late> {
  const clock = new AbortController();
  if (ms === Infinity) return work(outer, clock.signal);
  const cancel = startTimer(ms, () => clock.abort());
  try {
    return await work(AbortSignal.any([outer, clock.signal]), clock.signal);
  } catch (error) {
    if (!clock.signal.aborted || outer.aborted) throw error;
    return onLate();
  } finally {
    cancel();
  }
}
