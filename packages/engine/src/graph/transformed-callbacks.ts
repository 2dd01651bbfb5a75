import type { BaseCallbackHandler } from "@langchain/core/callbacks/base";
import { CallbackManager, type Callbacks } from "@langchain/core/callbacks/manager";
import type { Middleware } from "../contract/middleware.ts";

/** The methods whose first argument is something that a tool gave. */
const FROM_TOOL: readonly unknown[] = ["handleToolEnd", "handleToolError", "handleToolEvent"];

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
  const wrapped = new Map(manager.handlers.map((handler) => [handler, wrap(handler)]));
  manager.handlers = [...wrapped.values()];
  manager.inheritableHandlers = manager.inheritableHandlers.map((handler) => wrapped.get(handler) ?? handler);
  return manager;
}
