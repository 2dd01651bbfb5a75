import { isGraphBubbleUp } from "@langchain/langgraph";

/** Errors that no hook further out is to be named in: they name one already, or came from no hook at all. */
const accountedFor = new WeakSet<object>();

/** Keeps the hooks that an error passes through from being named in it, as with a model's error or an abort. */
export function notFromHook<T>(error: T): T {
  if (error instanceof Error) accountedFor.add(error);
  return error;
}

/** Adds where an error came from to its message. It stays the same object, so its class and `code` still match. */
export function naming(source: string, error: unknown): unknown {
  if (!(error instanceof Error) || isGraphBubbleUp(error) || accountedFor.has(error)) return error;
  const message = `${error.message} (thrown in ${source})`;
  const stack = error.stack?.replace(`: ${error.message}`, () => `: ${message}`);
  // Assignment would throw on a DOMException, whose message has only a getter.
  for (const [key, value] of Object.entries({ message, stack })) {
    Reflect.defineProperty(error, key, { value, configurable: true, writable: true });
  }
  return notFromHook(error);
}

/** Calls a hook, and names it in the error if it throws. The reason of an aborted `signal` is left as it is. */
export async function callingHook<T>(hook: string, call: () => T | Promise<T>, signal?: AbortSignal): Promise<T> {
  try {
    return await call();
  } catch (error) {
    throw error === signal?.reason ? error : naming(hook, error);
  }
}
