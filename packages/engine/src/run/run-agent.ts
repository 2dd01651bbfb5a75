import type { RunnableConfig } from "@langchain/core/runnables";
import { getConfig } from "@langchain/langgraph";
import type { RunConfig } from "../contract/agent-types.ts";
import type { Compiled } from "../graph/compile.ts";
import { INVOCATION, type Invocation, invocationOf, Run } from "../graph/run.ts";
import { pausesOf, schedulesWork } from "../langgraph/pending-writes.ts";
import { isTask, OWN_SIGNAL, outsideTask } from "../langgraph/task-config.ts";
import { checkConfig } from "./config.ts";
import { holdThread } from "./hold-thread.ts";
import { checkInput, prepareContext, prepareInput } from "./input.ts";
import { noteAnswers } from "./record.ts";
import { recover } from "./recover.ts";
import { withRunHooks } from "./run-hooks.ts";

/** What `invoke`, `stream` or one of their kin was asked to do. */
export interface RunJob<T> {
  input: unknown;
  config: RunConfig;
  /** Gives LangGraph an input and a config, and resolves when it has finished with them. */
  runGraph(input: never, config: RunnableConfig): Promise<T>;
  /** Aborts when the reader of a stream leaves its loop. */
  readerLeft?: AbortSignal | undefined;
}

/** One run, from start to end. */
function runOnThread<T>(compiled: Compiled, { input, config, runGraph, readerLeft }: RunJob<T>): Promise<T> {
  const { agent, graph } = compiled;
  // Lock: wait until no other run has the thread. It is released when this function ends, well or not.
  return holdThread(graph, config, readerLeft, async (thread) => {
    // Check the input. Nothing is stored yet, so a bad one leaves the thread as it was.
    const context = await prepareContext(agent, config.context);
    const checked = await checkInput(compiled, thread, input);
    const request = { agent, path: [], threadId: thread.config.configurable?.thread_id };
    const result = await withRunHooks(request, async () => {
      // Recover what a crash, an abort or a pause left unfinished.
      const graphInput = await recover(compiled, thread, checked);
      await noteAnswers(agent, thread, checked);
      // Stream: LangGraph runs the nodes, and stores each step before the next.
      return runGraph(graphInput as never, { ...thread.config, context } as RunnableConfig);
    });
    await announceEnd(thread.run, config);
    return result;
  });
}

/** One run inside another graph's node or tool. That graph holds the thread, and does the storing and the resuming. */
async function runInOuterGraph<T>({ agent, graph }: Compiled, job: RunJob<T>): Promise<T> {
  const outer = getConfig();
  const { onEvent, ...given } = job.config;
  const { update = null } = await prepareInput(agent, job.input, undefined);
  const context = await prepareContext(agent, given.context ?? outer?.context);
  const run = new Run({ listener: onEvent, signals: [outer?.signal, given.signal, job.readerLeft] });
  const invocation: Invocation = { run, path: [] };
  // The outer graph's step limit, 25 by default, is not the agent's. Only one that this call chose counts.
  const chosen = given.recursionLimit === outer?.recursionLimit ? undefined : given.recursionLimit;
  const config = {
    ...given,
    context,
    recursionLimit: chosen ?? graph.config?.recursionLimit,
    signal: run.signal,
    configurable: { ...outer?.configurable, ...given.configurable, ...OWN_SIGNAL, [INVOCATION]: invocation },
  } as RunnableConfig;
  try {
    const request = { agent, path: [], threadId: outer?.configurable?.thread_id };
    const result = await withRunHooks(request, () => job.runGraph(update as never, config));
    await announceEnd(run, job.config);
    return result;
  } catch (error) {
    throw run.signal.aborted ? run.signal.reason : error;
  } finally {
    await run.end();
  }
}

/** A call from a node or a tool of a running graph is part of that graph, unless it names a thread of its own. */
export function runAgent<T>(compiled: Compiled, job: RunJob<T>): Promise<T> {
  checkConfig(compiled.graph, job.config);
  const outer = getConfig();
  const threadId = job.config.configurable?.thread_id;
  const sameThread = threadId === undefined || String(threadId) === String(outer?.configurable?.thread_id);
  if (isTask(outer) && sameThread && !invocationOf(outer)?.run.ended) return runInOuterGraph(compiled, job);
  return outsideTask(() => runOnThread(compiled, job));
}

/** Pauses are read back from the checkpointer, so that none is announced before it is stored. */
async function announceEnd(run: Run, { interruptBefore, interruptAfter }: RunConfig): Promise<void> {
  const { listener, saver } = run;
  if (!listener) return;
  const saved = saver?.latest && (await saver.getTuple(saver.latest));
  const { waiting } = pausesOf(saved);
  const workIsLeft = saved ? schedulesWork(saved.checkpoint) : !run.reachedEnd;
  const atBreakpoint = Boolean(interruptBefore ?? interruptAfter) && workIsLeft;
  // Without a checkpointer, a run cannot go on from its breakpoint.
  const stopReason = atBreakpoint ? "breakpoint" : run.stopReason;
  for (const interrupt of waiting) run.emit({ type: "approval", interrupt });
  if (waiting.length > 0 || (atBreakpoint && saved)) run.emit({ type: "done", status: "waiting" });
  else run.emit(stopReason ? { type: "done", status: "stopped", stopReason } : { type: "done", status: "finished" });
}
