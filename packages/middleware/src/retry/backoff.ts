import { backOff, checkCount, checkOptions } from "@keelson/common";
import { KeelsonError, type Runtime } from "@keelson/engine";
import { statusOf } from "@keelson/providers";
import { getRetryable } from "@langchain/core/errors";
import { isGraphBubbleUp } from "@langchain/langgraph";

type ErrorClass = abstract new (...args: never[]) => Error;

/** The options of `modelRetryMiddleware`, which `toolRetryMiddleware` takes too. */
export interface RetryOptions {
  /** Attempts after the first. Default 2. */
  maxRetries?: number;
  /**
   * Which errors are retried: a test, or a list of error classes. Default: all but those that are known to come again,
   * such as a wrong key.
   */
  retryOn?: ((error: Error) => boolean | Promise<boolean>) | readonly ErrorClass[];
  /** The wait before the first retry. Default 1,000. */
  initialDelayMs?: number;
  /** Each wait is this many times the last. Default 2. */
  backoffFactor?: number;
  /** The longest wait. Default 60,000. */
  maxDelayMs?: number;
  /** Stretches each wait by a random factor of up to 2, so that parallel calls spread out. Default true. */
  jitter?: boolean;
  /** The time allowed for one attempt, whose signal then aborts. Default: no limit. */
  timeoutMs?: number;
  /**
   * When the retries are used up, `"error"` fails the run. `"continue"` reports the error as the model's reply or the
   * tool's result, and a function words that report. Default: `"error"` for models, and `"continue"` for tools.
   */
  onFailure?: "error" | "continue" | ((error: Error) => string | Promise<string>);
}

export type RetrySettings = Required<Omit<RetryOptions, "retryOn">> & {
  retryOn(error: Error): boolean | Promise<boolean>;
};

const DEFAULTS = {
  maxRetries: 2,
  initialDelayMs: 1_000,
  backoffFactor: 2,
  maxDelayMs: 60_000,
  jitter: true,
  timeoutMs: Infinity,
};
/** Timeout, conflict, too early, rate limit. Any other 4xx is the request's own fault. */
const PASSING_STATUSES = [408, 409, 425, 429];

function mayPass(error: Error): boolean {
  const status = statusOf(error);
  if (status >= 400 && status < 500) return getRetryable(error) ?? PASSING_STATUSES.includes(status);
  return getRetryable(error) ?? !(error instanceof KeelsonError);
}

export function toSettings(
  owner: string,
  options: RetryOptions,
  usualOnFailure: "error" | "continue",
  more: string[] = [],
): RetrySettings {
  checkOptions(owner, options, [...Object.keys(DEFAULTS), "retryOn", "onFailure", ...more]);
  const given: RetryOptions = Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
  const { retryOn = mayPass, onFailure = usualOnFailure, ...rest } = given;
  const settings = { ...DEFAULTS, ...rest };
  const refuse = (text: string): never => {
    throw new KeelsonError("INVALID_OPTION", `In ${owner}, ${text}.`);
  };
  for (const name of ["maxRetries", "initialDelayMs", "maxDelayMs"] as const) checkCount(name, settings[name]);
  checkCount("timeoutMs", settings.timeoutMs, 1);
  if (!(settings.backoffFactor >= 0)) refuse("backoffFactor must be a number of at least 0");
  if (typeof onFailure !== "function" && onFailure !== "error" && onFailure !== "continue")
    refuse('onFailure must be "error", "continue" or a function');
  const isClass = (each: unknown): boolean => each === Error || (each as ErrorClass)?.prototype instanceof Error;
  if (Array.isArray(retryOn) ? !retryOn.every(isClass) : typeof retryOn !== "function" || isClass(retryOn))
    refuse("retryOn must be a function or a list of error classes");
  if (typeof retryOn === "function") return { ...settings, onFailure, retryOn };
  return { ...settings, onFailure, retryOn: (error) => retryOn.some((kind) => error instanceof kind) };
}

/** Turns what was thrown into an error to judge. A pause or an abort is no failure, so it is thrown again. */
export function asFailure(thrown: unknown, { signal }: Runtime): Error {
  if (isGraphBubbleUp(thrown) || signal.aborted) throw thrown;
  return thrown instanceof Error ? thrown : new Error(String(thrown), { cause: thrown });
}

/** How an attempt ended: with a result, or with an error that is worth a retry unless it is `final`. */
export type Attempt<Result> = { result: Result } | { error: Error; final?: boolean };

/** Repeats `attempt` while it gives an error, and returns the last one made. What it throws ends the retries. */
export async function withBackoff<Result>(
  settings: RetrySettings,
  signal: AbortSignal,
  attempt: () => Promise<Attempt<Result>>,
): Promise<Attempt<Result> & { attempts: number }> {
  for (let attempts = 1; ; attempts++) {
    const last = { ...(await attempt()), attempts };
    if ("result" in last || last.final || attempts > settings.maxRetries) return last;
    if (!(await backOff(settings, attempts, signal, (last.error as { retryAfter?: number }).retryAfter))) return last;
  }
}
