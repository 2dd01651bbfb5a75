import { addAbortListener } from "node:events";
import type { RunnableConfig } from "@langchain/core/runnables";
import { AsyncLocalStorageProviderSingleton } from "@langchain/core/singletons";
import { type BaseCheckpointSaver, type CheckpointTuple, getConfig } from "@langchain/langgraph";
import { KeelsonError } from "../contract/errors.ts";
import { INVOCATION, type Invocation, Run } from "../graph/run.ts";
import { type LeaseOptions, takeTurn } from "../thread/lock.ts";

/** One run's hold on a thread. */
export interface HeldThread {
  run: Run;
  /** The config to give LangGraph. */
  config: RunnableConfig;
  /** The checkpoint that the run starts from. */
  saved: CheckpointTuple | undefined;
  /** False when the config names an earlier checkpoint. */
  latest: boolean;
}

export type HoldConfig = RunnableConfig & Pick<LeaseOptions, "ifBusy">;

export function threadIdOf(config: RunnableConfig | undefined): string {
  const id: unknown = config?.configurable?.thread_id;
  if ((typeof id === "string" && id !== "") || typeof id === "number") return String(id);
  throw new KeelsonError(
    "MISSING_THREAD_ID",
    'Name the thread: pass { configurable: { thread_id: "…" } } as the config.',
  );
}

/** True inside a node or tool of a graph that still runs, unless the call names a thread of its own. */
export function isNested(config: RunnableConfig): boolean {
  const outer = getConfig()?.configurable;
  const thread = config.configurable?.thread_id;
  if (!outer?.__pregel_read || (outer[INVOCATION] as Invocation | undefined)?.run.ended) return false;
  return thread === undefined || String(thread) === String(outer.thread_id);
}

/** An edit waits for the run that has the thread. Awaited from inside that run, it would wait for ever. */
export function refuseOwnRun(holder: Run | undefined): void {
  if (!holder || holder !== (getConfig()?.configurable?.[INVOCATION] as Invocation | undefined)?.run) return;
  throw new KeelsonError("THREAD_BUSY", "A run cannot edit its own thread. Return an update from the tool or hook.");
}

/** A config passed on from a node or a tool holds that task's place in its graph, which means nothing on this thread. */
function withoutTask(configurable: Record<string, unknown> = {}): Record<string, unknown> {
  if (!configurable.__pregel_read) return configurable;
  return Object.fromEntries(Object.entries(configurable).filter(([key]) => !/^(__pregel_|checkpoint_)/.test(key)));
}

/** Aborts the run with any of the signals, until the function that it returns is called. */
export function follow(run: Run, signals: readonly (AbortSignal | undefined)[]): () => void {
  const links = signals.map((signal) => signal && addAbortListener(signal, () => run.controller.abort(signal.reason)));
  return () => {
    for (const link of links) link?.[Symbol.dispose]();
  };
}

async function findCheckpoint(run: Run, config: RunnableConfig): Promise<Pick<HeldThread, "saved" | "latest">> {
  const { thread_id, checkpoint_id } = config.configurable ?? {};
  const configurable = { thread_id, checkpoint_ns: "" };
  const saved = await run.saver?.getTuple({ configurable });
  if (!run.saver || !checkpoint_id || checkpoint_id === saved?.checkpoint.id) return { saved, latest: true };
  const earlier = await run.saver.getTuple({ configurable: { ...configurable, checkpoint_id } });
  if (earlier) return { saved: earlier, latest: false };
  throw new KeelsonError("CHECKPOINT_NOT_FOUND", `Thread "${thread_id}" has no checkpoint "${checkpoint_id}".`);
}

/** Does `work` with the thread to itself, and gives the thread up only when every write has landed. */
export async function holdThread<T>(
  owner: object,
  checkpointer: BaseCheckpointSaver | undefined,
  { ifBusy, ...given }: HoldConfig,
  signals: readonly (AbortSignal | undefined)[],
  work: (thread: HeldThread) => Promise<T>,
): Promise<T> {
  const run = new Run(checkpointer);
  const thread_id = checkpointer ? threadIdOf(given) : given.configurable?.thread_id;
  const own = { ...withoutTask(given.configurable), thread_id };
  const unfollow = follow(run, signals);

  const hold = async (): Promise<T> => {
    try {
      for (const signal of signals) signal?.throwIfAborted();
      const { saved, latest } = await findCheckpoint(run, { configurable: own });
      const invocation: Invocation = { run, path: [] };
      const configurable = { ...own, [INVOCATION]: invocation, __pregel_checkpointer: run.saver };
      if (latest) Object.assign(configurable, { checkpoint_id: undefined, checkpoint_map: undefined });
      if (run.saver) run.saver.saved = saved?.config;
      return await work({ run, saved, latest, config: { ...given, configurable, signal: run.signal } });
    } catch (error) {
      // Tasks that are still running must stop, and LangGraph's own abort error hides the reason.
      run.controller.abort(error);
      throw run.signal.reason;
    } finally {
      await run.saver?.close();
    }
  };

  try {
    // A run on a thread of its own must not inherit the graph that it was started from.
    const storage = AsyncLocalStorageProviderSingleton.getInstance();
    const start = (): Promise<T> =>
      thread_id ? takeTurn(checkpointer ?? owner, thread_id, run, ifBusy, hold) : hold();
    return await (getConfig()?.configurable?.__pregel_read ? storage.run(undefined, start) : start());
  } finally {
    run.ended = true;
    unfollow();
  }
}
