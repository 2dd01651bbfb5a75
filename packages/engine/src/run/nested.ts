import type { RunnableConfig } from "@langchain/core/runnables";
import { getConfig } from "@langchain/langgraph";
import type { RunConfig } from "../contract/agent-types.ts";
import type { Compiled } from "../graph/compile.ts";
import { INVOCATION, type Invocation, Run } from "../graph/run.ts";
import { follow } from "./hold-thread.ts";
import { prepareContext, prepareInput } from "./input.ts";
import { announceEnd, type Launch } from "./start.ts";
import { withRunHooks } from "./wrap-run.ts";

/** One run inside another graph's node or tool. That graph holds the thread and does the resuming. */
export async function runNested<T>(
  { agent, graph }: Compiled,
  { onEvent, ...given }: RunConfig,
  input: unknown,
  launch: Launch<T>,
  left?: AbortSignal,
): Promise<T> {
  const outer = getConfig();
  const { update = null } = await prepareInput(agent, input, undefined);
  const context = await prepareContext(agent, given.context ?? outer?.context);
  const run = new Run();
  run.listener = onEvent;
  const invocation: Invocation = { run, path: [] };
  // The outer graph's step limit, 25 by default, is not the agent's. Only one that this call chose counts.
  const chosen = given.recursionLimit === outer?.recursionLimit ? undefined : given.recursionLimit;
  const config = {
    ...given,
    context,
    recursionLimit: chosen ?? graph.config?.recursionLimit,
    signal: run.signal,
    // LangGraph would otherwise heed only the outermost signal.
    configurable: {
      ...outer?.configurable,
      ...given.configurable,
      [INVOCATION]: invocation,
      __pregel_abort_signals: undefined,
    },
  } as RunnableConfig;
  const unfollow = follow(run, [outer?.signal, given.signal, left]);
  try {
    const request = { agent, path: [], threadId: outer?.configurable?.thread_id };
    const result = await withRunHooks(request, () => launch(update as never, config));
    await announceEnd(run);
    return result;
  } catch (error) {
    throw run.signal.aborted ? run.signal.reason : error;
  } finally {
    run.ended = true;
    unfollow();
  }
}
