import { withDeadline } from "@keelson/common";
import type { Runtime } from "@keelson/engine";
import { raceWithSignal } from "@langchain/core/runnables";

/** Calls a wrapper's handler, and after `ms` gives what `onLate` does, even if the handler ignores its signal. */
export function handleWithin<Request extends { runtime: Runtime }, Result, Late>(
  ms: number,
  request: Request,
  handler: (request: Request) => Promise<Result>,
  onLate: () => Late,
): Promise<Result | Late> {
  const { runtime } = request;
  const work = (signal: AbortSignal, expired: AbortSignal): Promise<Result> =>
    raceWithSignal(handler({ ...request, runtime: { ...runtime, signal } }), expired);
  return withDeadline(ms, runtime.signal, work, onLate);
}
