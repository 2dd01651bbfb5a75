// In LangGraph's protocol a stream belongs to a thread, and a client takes whatever it gets for its own run's output.
// So a run that a command queued behind another is kept apart in time: it begins after a pause, and a stream that opens
// from then on begins with it. No event can replace the pause: a request for a stream names neither its client nor its
// run, and the SDK may open another at any time.
import { isDeepStrictEqual } from "node:util";
import { isLive, type Run } from "../records/run.ts";
import type { Service } from "../service.ts";
import { follow } from "./follow.ts";

/** What a command's run logs. A logged checkpoint holds the state too, so `values` would log it twice. */
export const COMMAND_MODES = ["checkpoints", "updates", "messages-tuple", "tools", "tasks"];

/** The time that the client of the run before has to open its stream, and to see that run end. */
export const PAUSE_MS = 500;

/**
 * The SDK opens a second stream when it is asked for more channels, and stops reading once any stream says that the run
 * has ended. So a stream that is younger than this holds that news back, or a quick run's messages would be lost.
 */
export const YOUNG_MS = 200;

export function isQueuedByCommand({ strategy, modes }: Run): boolean {
  return strategy === "enqueue" && isDeepStrictEqual(modes, COMMAND_MODES);
}

/** True if the later run was accepted before the earlier one's client could have seen that one end. */
export function overlap(earlier: Run, later: Run): boolean {
  const isTooSoon = [earlier, later].every(isQueuedByCommand) && later.created_at < earlier.created_at + YOUNG_MS;
  return isLive(earlier) || earlier.updated_at > later.created_at || isTooSoon;
}

/** True for a command's run that has not begun, and that found another run on its thread. */
export async function awaitsTurn({ runs, limits }: Service, run: Run): Promise<boolean> {
  if (run.attempt > 0 || !isQueuedByCommand(run)) return false;
  const latest = await runs.list(run.thread_id, undefined, limits.queuedRunsPerThread + 1, 0);
  return latest.some((other) => other.seq < run.seq && overlap(other, run));
}

/** Yields at each heartbeat, until the run has begun or ended, or the signal aborts. */
export async function* untilBegun(service: Service, run: Run, signal: AbortSignal): AsyncGenerator<void> {
  for await (const events of follow(service, run, -1, signal)) {
    if (events.length > 0) return;
    yield;
  }
}
