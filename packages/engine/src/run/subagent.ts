import { mergeConfigs } from "@langchain/core/runnables";
import { GraphInterrupt, getConfig, isGraphBubbleUp, isGraphInterrupt } from "@langchain/langgraph";
import type { RunConfig } from "../contract/agent-types.ts";
import { callingHook } from "../contract/hook-errors.ts";
import type { ToolContext } from "../contract/middleware.ts";
import type { State, Write } from "../contract/state.ts";
import type { AssembledAgent } from "../graph/assemble.ts";
import type { Compiled } from "../graph/compile.ts";
import { withInherited } from "../graph/node-context.ts";
import { allListeners, INVOCATION, type Invocation } from "../graph/run.ts";
import { OWN_SIGNAL } from "../langgraph/task-config.ts";
import { entriesOf, toWrites } from "../state/writes.ts";
import { prepareContext, prepareInput } from "./input.ts";
import { withRunHooks } from "./run-hooks.ts";

/** How a subagent's run ended. */
export interface SubagentOutcome {
  /** The subagent's state at its end, or at its last step if it failed. */
  state: State | undefined;
  /** Its writes to the shared keys, in order. */
  changes: Write[];
  /** What it threw, if it failed. */
  error?: unknown;
}

/**
 * Runs an agent inside a tool call, in the caller's run and thread. It resumes with that call.
 * The `shared` keys of the caller's state are not copied: the subagent reads them, and stores only its changes.
 * `defaults` is what `withConfig` gave the subagent. The run's own context and `configurable` come before it.
 */
export async function runInside(
  { agent, graph }: Compiled,
  input: unknown,
  caller: ToolContext,
  shared: readonly string[],
  defaults: RunConfig,
): Promise<SubagentOutcome> {
  const parent: Invocation = caller.configurable?.[INVOCATION];
  const inherited = Object.fromEntries(
    shared.filter((key) => agent.fields.has(key)).map((key) => [key, caller.state[key]]),
  );
  const invocation: Invocation = {
    ...parent,
    path: [...parent.path, agent.name],
    callIds: [...(parent.callIds ?? []), caller.toolCall.id],
    inherited,
    maxTurns: caller.toolCall.step?.maxTurns ?? parent.maxTurns,
    listener: allListeners(parent.listener, defaults.onEvent),
  };
  const { callbacks, tags, metadata } = mergeConfigs(getConfig(), defaults);
  const context = defaults.context ? { ...defaults.context, ...(caller.context as object) } : caller.context;
  let stored: State | undefined;
  let error: unknown;
  const run = async (): Promise<void> => {
    const steps = await graph.stream((await prepareInput(agent, input, undefined)).update as never, {
      // LangGraph would otherwise heed only the root's signal, and not a timeout on this call.
      configurable: { ...defaults.configurable, ...caller.configurable, ...OWN_SIGNAL, [INVOCATION]: invocation },
      context: (await prepareContext(agent, context)) as never,
      signal: caller.signal,
      ...((defaults.callbacks ?? defaults.tags ?? defaults.metadata) && { callbacks, tags, metadata }),
      streamMode: "values",
      recursionLimit: graph.config?.recursionLimit,
    });
    for await (const values of steps) if ("messages" in values) stored = values as State;
  };
  try {
    await withRunHooks({ agent, path: invocation.path, threadId: caller.configurable?.thread_id }, run);
  } catch (thrown) {
    // A pause inside a plan is reported twice, by its step and by its call, so duplicates are dropped.
    if (isGraphInterrupt(thrown))
      throw new GraphInterrupt([...new Map(thrown.interrupts.map((each) => [each.id, each])).values()]);
    if (isGraphBubbleUp(thrown) || caller.signal?.aborted || invocation.run.signal.aborted) throw thrown;
    error = thrown;
  }
  return {
    state: stored && withInherited(agent, stored, inherited),
    changes: (stored?._changes ?? []) as Write[],
    error,
  };
}

/** What the `join` hooks give a parent of its subagent's state. It is checked here, so that a fault names its hook. */
export async function joinWrites(
  agent: AssembledAgent,
  state: State,
  ofParent: State,
  joined?: State,
): Promise<Write[]> {
  const parent = agent.spec.parent as AssembledAgent | undefined;
  const writes: Write[] = [];
  for (const middleware of agent.middleware) {
    if (!middleware.join || !parent?.middleware.includes(middleware)) continue;
    await callingHook(`${middleware.name}.join`, async () => {
      const update = entriesOf(await middleware.join?.(state, ofParent, joined));
      await toWrites(parent.fields, update, "A join");
      writes.push(...update);
    });
  }
  return writes;
}
