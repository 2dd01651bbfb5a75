import type { Runtime, State } from "@keelson/engine";
import { z } from "zod/v4";

/** The milliseconds that a thread has worked, and how many of them came before its last input. */
const reading = z.object({ thread: z.number(), beforeRun: z.number() });
type Reading = z.infer<typeof reading>;

export const clockSchema = z.object({ _worked: reading.optional() });

/**
 * Working time, which stands still between runs and while a run waits for a person.
 * Each agent stores a reading with each turn. After a resume the clock goes on from the latest that it meets,
 * which may be that of a subagent.
 */
export function readClock(state: State, runtime: Runtime): Reading {
  const stored = (state._worked as Reading | undefined) ?? { thread: 0, beforeRun: 0 };
  const now = performance.now();
  const clock = runtime.shared(clockSchema, () => ({ origin: now, beforeRun: 0 }));
  clock.origin = Math.min(clock.origin, now - stored.thread);
  clock.beforeRun = Math.max(clock.beforeRun, stored.beforeRun);
  return { thread: Math.round(now - clock.origin), beforeRun: clock.beforeRun };
}

/** The `beforeAgent` hook: a new input starts the run's time from nothing. */
export function startClock(state: State, runtime: Runtime): { _worked: Reading } | undefined {
  if (runtime.path.length > 0) return undefined;
  const { thread } = readClock(state, runtime);
  return { _worked: { thread, beforeRun: thread } };
}
