import { checkOptions, KeelsonError, suggest } from "@keelson/common";
import { checkEvents } from "./events.ts";
import { type AnyMiddleware, type JumpTarget, type Middleware, NODE_HOOKS, ROLES } from "./middleware.ts";

const JUMP_TARGETS: readonly string[] = ["model", "tools", "end"] satisfies JumpTarget[];
const FIELDS = [
  ...["name", "role", "inherit", "stateSchema", "contextSchema", "events", "tools", "systemPrompt", "provides"],
  ...NODE_HOOKS,
  ...["wrapModelCall", "wrapsInternalCalls", "wrapToolCall", "wrapHook", "wrapRun"],
  ...["prepareInput", "transformOutput", "transformTrace", "guardWrites"],
  ...["join", "anchor", "compact", "recover", "validate", "streamTransformers", "tracePolicy"],
];

export function checkJump(hook: string, target: string): void {
  if (JUMP_TARGETS.includes(target)) return;
  throw new KeelsonError(
    "INVALID_JUMP",
    `${hook} cannot jump to "${target}". ${suggest(String(target), JUMP_TARGETS)}`,
  );
}

export function checkMiddleware(candidate: AnyMiddleware): Middleware {
  const name: unknown = typeof candidate === "object" ? candidate?.name : undefined;
  if (typeof name !== "string" || !/^[^|:]+$/.test(name)) {
    const hint = typeof candidate === "function" ? " This is a function: call it." : "";
    throw new KeelsonError("INVALID_MIDDLEWARE", `A middleware is an object with a name free of "|" and ":".${hint}`);
  }
  checkOptions(`Middleware "${name}"`, candidate, FIELDS);
  const middleware = candidate as Middleware;
  checkEvents(name, middleware.events);
  const { role } = middleware;
  if (role !== undefined && !ROLES.includes(role)) {
    throw new KeelsonError("INVALID_MIDDLEWARE", `${name} cannot have the role "${role}". ${suggest(role, ROLES)}`);
  }
  for (const phase of NODE_HOOKS) {
    const hook = middleware[phase];
    if (typeof hook !== "object") continue;
    checkOptions(`${name}.${phase}`, hook, ["hook", "canJumpTo"]);
    for (const target of hook.canJumpTo ?? []) checkJump(`${name}.${phase}`, target);
  }
  return middleware;
}

/** Checks a middleware, and infers its hooks' state, context and events from its schemas. */
export function createMiddleware<TState = undefined, TContext = undefined, TEvents = unknown>(
  middleware: Middleware<TState, TContext, TEvents>,
): Middleware<TState, TContext, TEvents> {
  checkMiddleware(middleware);
  return middleware;
}
