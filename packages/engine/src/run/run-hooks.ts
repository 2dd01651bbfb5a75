import { KeelsonError } from "@keelson/common";
import { callingHook, notFromHook } from "../contract/hook-errors.ts";
import type { RunRequest } from "../contract/middleware.ts";

/** Runs `work` once inside the `wrapRun` hooks, first outermost. They cannot replace its result or hide its error. */
export async function withRunHooks<T>(request: RunRequest, work: () => Promise<T>): Promise<T> {
  let outcome: Promise<T> | undefined;
  let next = async (): Promise<void> => {
    outcome ??= work().catch((error) => Promise.reject(notFromHook(error)));
    await outcome;
  };
  for (const middleware of request.agent.middleware.toReversed()) {
    const wrap = middleware.wrapRun?.bind(middleware, request, next);
    if (wrap) next = () => callingHook(`${middleware.name}.wrapRun`, wrap);
  }
  await next();
  if (!outcome)
    throw new KeelsonError(
      "INVALID_MIDDLEWARE",
      "A wrapRun hook returned without calling its handler. Call it, or throw to refuse the run.",
    );
  return outcome;
}
