import { checkCount, checkOptions } from "@keelson/engine";
import type { CircuitBreakerPolicy } from "cockatiel";
import type { Attempt } from "./backoff.ts";

export interface CircuitBreakerOptions {
  /** Failed attempts in a row that stop calls to a tool. Default 5. */
  failures?: number;
  /** The wait before one call is let through as a trial. Default 30,000. */
  resetMs?: number;
}

/** Runs an attempt, or resolves to undefined if the tool's circuit is open. */
export type Breaker = <Result>(
  tool: string,
  attempt: () => Promise<Attempt<Result>>,
) => Promise<Attempt<Result> | undefined>;

/** A circuit for each tool. All threads share it, since it describes the service and not a conversation. */
export function createBreaker(options: CircuitBreakerOptions): Breaker {
  checkOptions("circuitBreaker", options, ["failures", "resetMs"]);
  const { failures = 5, resetMs = 30_000 } = options;
  checkCount("failures", failures, 1);
  checkCount("resetMs", resetMs);
  const circuits = new Map<string, CircuitBreakerPolicy>();

  return async (tool, attempt) => {
    const { BrokenCircuitError, CircuitState, ConsecutiveBreaker, circuitBreaker, handleWhenResult } = await import(
      "cockatiel"
    );
    const circuit =
      circuits.get(tool) ??
      circuitBreaker(
        handleWhenResult((ended) => "error" in (ended as object)),
        { halfOpenAfter: resetMs, breaker: new ConsecutiveBreaker(failures) },
      );
    circuits.set(tool, circuit);
    // The library would queue this call behind the trial, which may be another thread's, and hang.
    if (circuit.state === CircuitState.HalfOpen) return undefined;
    let started = false;
    try {
      const ended = await circuit.execute(() => {
        started = true;
        return attempt();
      });
      return "error" in ended && circuit.state === CircuitState.Open ? { ...ended, final: true } : ended;
    } catch (error) {
      if (!started && error instanceof BrokenCircuitError) return undefined;
      throw error;
    }
  };
}
