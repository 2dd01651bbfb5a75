/** The exit codes. Scripts depend on them, so a number never changes its meaning. */
export const EXIT = { done: 0, error: 1, usage: 2, waiting: 3, limit: 4, incomplete: 5, interrupted: 130 } as const;

export type Outcome = keyof typeof EXIT;

/** A mistake in the arguments or the settings. It is no `KeelsonError`, so that `--help` need not load the engine. */
export class UsageError extends Error {
  readonly code: string = "USAGE";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
