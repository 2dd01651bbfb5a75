import type { Middleware, Role, Service } from "@keelson/engine";

const LANGCHAIN_LIMITS = ["ModelCallLimitMiddleware", "ToolCallLimitMiddleware"];
/** `langchain`'s middleware declare no role, so its guards are listed here by their exact names. */
const LANGCHAIN_ROLES = new Map<string, Role>([
  ["HumanInTheLoopMiddleware", "approval"],
  ...LANGCHAIN_LIMITS.map((name) => [name, "guard"] as const),
  ["PIIMiddleware", "guard"],
  ["PIIRedactionMiddleware", "guard"],
]);

/** `langchain` puts a guard's subject after its name, as in "PIIMiddleware[email]". */
const kindOf = ({ name }: Middleware): string => name.split("[")[0] as string;

/** A guard that subagents get on behalf of the middleware that provides it, which they may not have. */
export const SUBAGENT_GUARD: Service<Middleware> = { name: "subagent guard" };

export function isGuard({ role }: Middleware): boolean {
  return role === "guard" || role === "approval";
}

export function isInherited({ role, inherit }: Middleware): boolean {
  return role === "approval" || (role !== "root" && (inherit ?? (role === "guard" || role === "model")));
}

/** True if a parent's middleware stays in force when its subagent has one of the same name. */
export function runsBeside(parents: Middleware, own: Middleware): boolean {
  if (parents.name.toLowerCase() !== own.name.toLowerCase() || !isInherited(parents)) return false;
  // `langchain`'s limits count in state keys that two of them would share, so each call would count twice.
  if (LANGCHAIN_LIMITS.includes(kindOf(own)) && parents.stateSchema && own.stateSchema) return false;
  return parents.role !== "model" && parents.role !== "prompt";
}

/** A copy under another name or role. Its hooks still run on the original, which may be an instance of a class. */
function copyWith(middleware: Middleware, fields: Partial<Middleware>): Middleware {
  const get = (_: Middleware, key: keyof Middleware): unknown => {
    const value = fields[key] ?? middleware[key];
    return typeof value === "function" ? value.bind(middleware) : value;
  };
  return new Proxy({ ...middleware, ...fields }, { get });
}

/** The middleware under a name that none of the `others` has. */
export function renamed(middleware: Middleware, suffix: string, others: readonly Middleware[]): Middleware {
  let name = `${middleware.name}.${suffix}`;
  while (others.some((each) => each.name.toLowerCase() === name.toLowerCase())) name += `.${suffix}`;
  return copyWith(middleware, { name });
}

// One copy for each, so that a middleware which both a parent and its subagent list is still seen to be the same.
const copies = new WeakMap<Middleware, Middleware>();

/** The middleware with a role: its own, that of the one it replaces, or that of the `langchain` guard that it is. */
export function withRole(middleware: Middleware, replaced?: Role): Middleware {
  const role = replaced ?? LANGCHAIN_ROLES.get(kindOf(middleware));
  if (role && !middleware.role && !copies.has(middleware)) copies.set(middleware, copyWith(middleware, { role }));
  return copies.get(middleware) ?? middleware;
}
