import type { Runtime } from "@keelson/engine";
import { raceWithSignal } from "@langchain/core/runnables";

/** Node fires a longer timer at once. */
export const LONGEST_TIMER = 2 ** 31 - 1;

/** Runs a wrapper's handler with a signal that also aborts after `ms`, and then gives what `onLate` does. */
export async function withDeadline<Request extends { runtime: Runtime }, Result, Late>(
  ms: number,
  request: Request,
  handler: (request: Request) => Promise<Result>,
  onLate: () => Late,
): Promise<Result | Late> {
  if (ms > LONGEST_TIMER) return handler(request);
  const { runtime } = request;
  const clock = new AbortController();
  const timer = setTimeout(() => clock.abort(), ms);
  const signal = AbortSignal.any([runtime.signal, clock.signal]);
  try {
    // A model that ignores its signal must not hold the run.
    return await raceWithSignal(handler({ ...request, runtime: { ...runtime, signal } }), clock.signal);
  } catch (error) {
    if (!clock.signal.aborted || runtime.signal.aborted) throw error;
    return onLate();
  } finally {
    clearTimeout(timer);
  }
}
