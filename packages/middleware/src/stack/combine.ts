// An agent's option and its `middleware` list can ask for the same built-in. Neither may switch the other off.
import type { AnyMiddleware, Middleware } from "@keelson/engine";
import { isGuard, renamed, withRole } from "./roles.ts";

interface Recipe {
  options: object;
  combine(other: object): AnyMiddleware;
}

const recipes = new WeakMap<AnyMiddleware, Recipe>();

/** Records what a built-in was made from. `combine` makes it again, to do what another's options ask as well. */
export function combinable<Made extends AnyMiddleware, Options extends object>(
  middleware: Made,
  options: Options,
  combine: (other: Options) => AnyMiddleware,
): Made {
  recipes.set(middleware, { options, combine });
  return middleware;
}

export function optionsOf(middleware: AnyMiddleware): object | undefined {
  return recipes.get(middleware)?.options;
}

/** Two lists as one. Of two entries with one name, the later stays. */
export function union<Entry extends string | { name: string }>(...lists: (readonly Entry[] | undefined)[]): Entry[] {
  const entries = lists.flatMap((list) => list ?? []);
  return [...new Map(entries.map((each) => [typeof each === "string" ? each : each.name, each])).values()];
}

/**
 * Warns of an option that cannot take effect. It is no error, because released programs that give it must keep working.
 */
export function warnOfNoEffect(what: string, why: string): void {
  console.warn(`keelson: ${what} has no effect, because ${why}.`);
}

/** What stands in the place of a middleware that options made, when the list gives one of the same name. */
export function keepBoth(made: Middleware, given: Middleware, all: readonly Middleware[]): Middleware[] {
  const [options, recipe] = [optionsOf(made), recipes.get(given)];
  if (options && recipe) return [recipe.combine(options) as Middleware];
  if (isGuard(made)) {
    // The given one keeps the name, since threads have stored its nodes under it.
    const guard = renamed(made, "default", all);
    if (options) recipes.set(guard, recipes.get(made) as Recipe);
    return [given, guard];
  }
  const asksForSomething = Object.values(options ?? {}).some((value) => [value ?? []].flat().length > 0);
  if (asksForSomething) warnOfNoEffect(`The option that sets up ${made.name}`, "another of that name replaces it");
  return [withRole(given, made.role)];
}
