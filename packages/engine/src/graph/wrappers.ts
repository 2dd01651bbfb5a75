import { isRecord, KeelsonError } from "@keelson/common";
import { isCommand, isGraphBubbleUp } from "@langchain/langgraph";
import { naming, notFromHook } from "../contract/hook-errors.ts";
import type { AnyCommand, Middleware, Runtime } from "../contract/middleware.ts";
import type { Write } from "../contract/state.ts";

/** One attempt at a call: its message, and the writes that are kept only if the wrapper returns this attempt. */
export interface Attempt<Message> {
  message: Message;
  update: Write[];
}

type Wrapper<Request, Message> = (request: Request, handler: (request: Request) => Promise<Message>) => unknown;

export interface WrappedCall<Request, Message> {
  hook: "wrapModelCall" | "wrapToolCall";
  middleware: readonly Middleware[];
  /** The call itself, inside all the wrappers. */
  core(request: Request): Promise<Attempt<Message>>;
  /** Reads a `Command` that a wrapper returned, on top of the wrapper's last successful attempt. */
  fromCommand(command: AnyCommand, last: Attempt<Message> | undefined, author: string): Promise<Attempt<Message>>;
  isMessage(value: unknown): boolean;
  /** Reconciles the request that a wrapper passes on with the one that it was given. */
  pass?(changed: Request, given: Request): Request;
  /** Told as each wrapper starts. What it returns is told of each request that the wrapper passes on. */
  watch?: ((given: Request, middleware: string) => (passed: Request) => void) | undefined;
}

/** Runs the wrappers around a call, first outermost. */
export async function runWrappers<Request extends { runtime: Runtime }, Message>(
  spec: WrappedCall<Request, Message>,
  request: Request,
  from = 0,
): Promise<Attempt<Message>> {
  const depth = spec.middleware.findIndex((each, index) => index >= from && each[spec.hook]);
  const middleware = spec.middleware[depth];
  if (!middleware) return spec.core(request);
  const name = `${middleware.name}.${spec.hook}`;

  // The wrapper may change the request in place, so `pass` compares with a copy.
  const given = { ...request };
  const onPass = spec.watch?.(request, middleware.name);
  const attempts: Attempt<Message>[] = [];
  let pause: unknown;
  // A pause or an abort is not the wrapper's to catch, retry or replace.
  const throwIfPausedOrAborted = (): void => {
    if (pause) throw pause;
    given.runtime.signal.throwIfAborted();
  };
  const handler = async (changed: Request): Promise<Message> => {
    throwIfPausedOrAborted();
    if (!changed?.runtime) {
      const text = "The handler takes the whole request: call handler(request), or handler({ ...request, … }).";
      throw new KeelsonError("INVALID_MIDDLEWARE", text);
    }
    try {
      const passed = spec.pass?.(changed, given) ?? changed;
      onPass?.(passed);
      const attempt = await runWrappers(spec, passed, depth + 1);
      attempts.push(attempt);
      return attempt.message;
    } catch (error) {
      if (isGraphBubbleUp(error)) pause = error;
      throw notFromHook(error);
    }
  };

  let result: unknown;
  try {
    result = await (middleware[spec.hook] as Wrapper<never, Message>)(request as never, handler);
  } catch (error) {
    throwIfPausedOrAborted();
    throw naming(name, error);
  }
  // If an attempt had finished before the abort came, its result is kept, since its work is done.
  if (pause || attempts.length === 0) throwIfPausedOrAborted();

  const last = attempts.at(-1);
  const winner = attempts.findLast(({ message }) => message === result);
  if (winner) return winner;
  if (isCommand(result)) return spec.fromCommand(result, last, name);
  if (spec.isMessage(result)) return { message: result as Message, update: last?.update ?? [] };
  throw new KeelsonError("INVALID_MIDDLEWARE", `${name} must return a message or a Command. ${hintFor(result)}`);
}

function hintFor(returned: unknown): string {
  if (returned === undefined) return 'Is a "return" missing?';
  if (isRecord(returned) && !("runtime" in returned)) return "To write state, return new Command({ update }).";
  return "To go on with a request, return handler(request).";
}
