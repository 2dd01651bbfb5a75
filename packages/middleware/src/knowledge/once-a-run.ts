import { isDeepStrictEqual } from "node:util";
import type { AgentInfo, ModelRequest, Runtime, State } from "@keelson/engine";
import type { AIMessage } from "@langchain/core/messages";
import { Command } from "@langchain/langgraph";
import { noticeOnce, withPrompt } from "../shared/index.ts";

/**
 * Loads at an agent's first model turn in a run: after every `beforeAgent` hook, which may put the files in place,
 * and only then, so that the system prompt stays the same and the provider's cache holds.
 */
export function onceARun<T>(
  load: (state: State, runtime: Runtime) => Promise<T>,
): (state: State, runtime: Runtime, again?: boolean) => Promise<T> {
  return async (state, runtime, again = false) => {
    const loaded = runtime.shared(load, () => new Map<AgentInfo, T>());
    if (again || !loaded.has(runtime.agent)) loaded.set(runtime.agent, await load(state, runtime));
    return loaded.get(runtime.agent) as T;
  };
}

/** Sends a notice for each problem, unless this thread was `told` of it before or another agent of the run has sent it. */
export function announce(runtime: Runtime, code: string, problems: readonly string[], told: readonly string[]): void {
  for (const message of problems) if (!told.includes(message)) noticeOnce(runtime, code, message);
}

/** Takes a model turn with more in the system prompt, and stores those of `values` that state does not yet hold. */
export async function takeTurn<Request extends ModelRequest>(
  request: Request,
  handler: (request: Request) => Promise<AIMessage>,
  prompt: string,
  values: Record<string, unknown>,
): Promise<AIMessage | Command> {
  const reply = await handler(prompt ? withPrompt(request, prompt) : request);
  const changed = Object.entries(values).filter(([key, value]) => !isDeepStrictEqual(request.state[key], value));
  return changed.length > 0 ? new Command({ update: Object.fromEntries(changed) }) : reply;
}
