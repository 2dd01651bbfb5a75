import { type AnyMiddleware, createMiddleware, KeelsonError, type Middleware, type Role } from "@keelson/engine";
import { keepBoth } from "./combine.ts";
import { withRole } from "./roles.ts";

/** A place that stays empty unless a middleware of this name is given. */
interface Vacancy {
  vacant: string;
  role: Role;
}

/** A place in a stack. `"added"` is where middleware with new names go. */
export type Slot = AnyMiddleware | Vacancy | "added" | false | undefined;

type Replace = (standing: Middleware, given: Middleware, all: readonly Middleware[]) => Middleware[];

/** Checks a user's list, and gives `langchain`'s guards their roles. */
export function checkList(given: readonly AnyMiddleware[]): Middleware[] {
  if (!Array.isArray(given)) throw new KeelsonError("INVALID_OPTION", "middleware must be a list. Put it in [ ].");
  return given.map((each) => withRole(createMiddleware(each as Middleware)));
}

function byName(given: readonly Middleware[]): Map<string, Middleware> {
  const named = new Map<string, Middleware>();
  for (const middleware of given) {
    const key = middleware.name.toLowerCase();
    if (named.has(key)) {
      throw new KeelsonError(
        "INVALID_MIDDLEWARE",
        `Two middleware are named "${middleware.name}". Rename one, or remove it.`,
      );
    }
    named.set(key, middleware);
  }
  return named;
}

/** Moves what adds to a request ahead of the summary, which must count it. */
function promptsFirst(stack: Middleware[]): Middleware[] {
  const summary = stack.findIndex(({ role }) => role === "summary");
  if (summary < 0) return stack;
  const isEarly = ({ role }: Middleware, place: number): boolean => place < summary || role === "prompt";
  return [...stack.filter(isEarly), ...stack.filter((each, place) => !isEarly(each, place))];
}

function fill(slots: readonly Slot[], list: readonly AnyMiddleware[], replace: Replace): Middleware[] {
  const given = checkList(list);
  const unplaced = byName(given);
  const placed = slots.map((slot) => {
    if (typeof slot !== "object") return slot;
    const key = ("vacant" in slot ? slot.vacant : slot.name).toLowerCase();
    const twin = unplaced.get(key);
    unplaced.delete(key);
    if ("vacant" in slot) return twin && withRole(twin, slot.role);
    return twin ? replace(slot as Middleware, twin, given) : (slot as Middleware);
  });
  const added = [...unplaced.values()].sort((a, b) => Number(a.role === "model") - Number(b.role === "model"));
  return promptsFirst(placed.flatMap((slot) => (slot === "added" ? added : slot || [])));
}

/** Fills a stack. A given middleware with the name of one in `slots`, in any letter case, takes its place and role. */
export function replaceByName(slots: readonly Slot[], given: readonly AnyMiddleware[]): Middleware[] {
  return fill(slots, given, (standing, twin) => [withRole(twin, standing.role)]);
}

/** The same for slots that an agent's options made: a name replaces no guard, and drops no option. */
export function buildStack(slots: readonly Slot[], given: readonly AnyMiddleware[]): Middleware[] {
  return fill(slots, given, keepBoth);
}
