import { checkMiddleware } from "./contract/create-middleware.ts";
import { KeelsonError } from "./contract/errors.ts";
import type { AnyMiddleware, Middleware } from "./contract/middleware.ts";

/** A place in a stack: a middleware, nothing, or the place where middleware with new names go. */
export type Slot = AnyMiddleware | "added" | false | undefined;

/** Fills a stack. A given middleware with the name of one in `slots`, in any letter case, takes its place whole. */
export function replaceByName(slots: readonly Slot[], given: readonly AnyMiddleware[]): Middleware[] {
  const unplaced = new Map<string, Middleware>();
  for (const middleware of given.map(checkMiddleware)) {
    const key = middleware.name.toLowerCase();
    if (unplaced.has(key)) {
      throw new KeelsonError("INVALID_MIDDLEWARE", `Two middleware are named "${middleware.name}". Rename one.`);
    }
    unplaced.set(key, middleware);
  }
  const placed = slots.map((slot) => {
    if (typeof slot !== "object") return slot;
    const replacement = unplaced.get(slot.name.toLowerCase());
    unplaced.delete(slot.name.toLowerCase());
    return replacement ?? (slot as Middleware);
  });
  return placed.flatMap((slot) => (slot === "added" ? [...unplaced.values()] : slot || []));
}
