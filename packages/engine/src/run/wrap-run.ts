import { KeelsonError } from "../contract/errors.ts";
import type { RunRequest } from "../contract/middleware.ts";

/** Runs `work` once inside the `wrapRun` hooks, first outermost. Its outcome stands whatever they do. */
export async function withRunHooks<T>(request: RunRequest, work: () => Promise<T>): Promise<T> {
  let outcome: Promise<T> | undefined;
  let next = async (): Promise<void> => {
    outcome ??= work();
    await outcome;
  };
  for (const middleware of request.agent.middleware.toReversed()) {
    if (middleware.wrapRun) next = middleware.wrapRun.bind(middleware, request, next);
  }
  await next();
  if (!outcome) throw new KeelsonError("INVALID_MIDDLEWARE", "A wrapRun hook returned without calling its handler.");
  return outcome;
}
