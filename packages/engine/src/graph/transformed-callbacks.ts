import type { BaseCallbackHandler } from "@langchain/core/callbacks/base";
import { CallbackManager, type Callbacks } from "@langchain/core/callbacks/manager";
import type { Middleware } from "../contract/middleware.ts";

/** The methods whose first argument is something that a tool gave. */
const FROM_TOOL: readonly unknown[] = ["handleToolEnd", "handleToolError", "handleToolEvent"];

/** For each handler that was wrapped here, the ones inside it. */
const inside = new WeakMap<BaseCallbackHandler, BaseCallbackHandler[]>();

/** The callbacks for one tool call. They get its output only after every `transformTrace` hook has had it. */
export function transformedCallbacks(
  callbacks: Callbacks | undefined,
  middleware: readonly Middleware[],
): Callbacks | undefined {
  const hooks = middleware.filter((each) => each.transformTrace);
  if (!callbacks || hooks.length === 0) return callbacks;
  const transform = (given: unknown): unknown =>
    hooks.reduceRight((value, each) => each.transformTrace?.(value), given);
  const wrap = (handler: BaseCallbackHandler): BaseCallbackHandler =>
    new Proxy(handler, {
      get(target, key) {
        const member = Reflect.get(target, key);
        if (typeof member !== "function" || key === "constructor") return member;
        if (!FROM_TOOL.includes(key)) return member.bind(target);
        return (value: unknown, ...rest: unknown[]) => member.call(target, transform(value), ...rest);
      },
    });

  const manager = CallbackManager.configure(callbacks)?.copy();
  if (!manager) return callbacks;
  // A plan's step inherits a handler both from the node and, wrapped, from the plan's call. It must hear things once.
  const covered = new Set(manager.handlers.flatMap((handler) => inside.get(handler) ?? []));
  const isOutermost = (handler: BaseCallbackHandler): boolean => !covered.has(handler);
  const wrapped = new Map(manager.handlers.filter(isOutermost).map((handler) => [handler, wrap(handler)]));
  for (const [handler, wrapper] of wrapped) inside.set(wrapper, [handler, ...(inside.get(handler) ?? [])]);
  manager.handlers = [...wrapped.values()];
  manager.inheritableHandlers = manager.inheritableHandlers
    .filter(isOutermost)
    .map((handler) => wrapped.get(handler) ?? handler);
  return manager;
}
