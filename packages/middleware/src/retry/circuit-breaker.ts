import { checkCount, checkOptions } from "@keelson/common";
import type { Attempt } from "./backoff.ts";

/** When to stop calling a tool that keeps failing, and for how long. */
export interface CircuitBreakerOptions {
  /** Failed attempts in a row that stop calls to a tool. Default 5. */
  failures?: number;
  /** The wait before one call is let through as a trial. Default 30,000. */
  resetMs?: number;
}

/** Runs an attempt, or resolves to undefined while the tool is switched off. */
export type Breaker = <Result>(
  tool: string,
  run: () => Promise<Attempt<Result>>,
) => Promise<Attempt<Result> | undefined>;

/** Counts each tool's failures. All threads share the count, since it describes the service and not a conversation. */
export function createBreaker(options: CircuitBreakerOptions): Breaker {
  checkOptions("circuitBreaker", options, ["failures", "resetMs"]);
  const { failures = 5, resetMs = 30_000 } = options;
  checkCount("failures", failures, 1);
  checkCount("resetMs", resetMs);
  const failedInARow = new Map<string, number>();
  const offUntil = new Map<string, number>();

  return async (tool, run) => {
    if (Date.now() < (offUntil.get(tool) ?? 0)) return undefined;
    // The first call after the wait is a trial, and the tool stays off for all others until it ends.
    const isTrial = offUntil.has(tool);
    if (isTrial) offUntil.set(tool, Infinity);
    const ended = await run().finally(() => isTrial && offUntil.delete(tool) && failedInARow.delete(tool));
    const failed = "error" in ended ? (failedInARow.get(tool) ?? 0) + 1 : 0;
    failedInARow.set(tool, failed);
    if (failed >= (isTrial ? 1 : failures) && !offUntil.has(tool)) offUntil.set(tool, Date.now() + resetMs);
    return failed > 0 && offUntil.has(tool) ? { ...ended, final: true } : ended;
  };
}
