// The private keys that LangGraph puts in the `configurable` of a task, which is one execution of a node.
import { AsyncLocalStorageProviderSingleton } from "@langchain/core/singletons";
import { AsyncBatchedStore, type BaseCheckpointSaver, type BaseStore, getConfig } from "@langchain/langgraph";

type Config = { configurable?: Record<string, unknown> | undefined; metadata?: Record<string, unknown> } | undefined;
type Writes = [key: string, value: unknown][];

/** True for the config of a node or a tool. */
export function isTask(config: Config): boolean {
  return config?.configurable?.__pregel_read !== undefined;
}

export function taskIdOf(config: Config): string {
  return config?.configurable?.__pregel_task_id as string;
}

/** The number of the graph step that the task belongs to. */
export function stepOf(config: Config): unknown {
  return config?.metadata?.langgraph_step;
}

/** The checkpoint namespace of the task's graph. The task's own namespace has one more part. */
export function graphNamespaceOf(config: Config): string {
  const parts = String(config?.configurable?.checkpoint_ns ?? "").split("|");
  return parts.slice(0, -1).join("|");
}

/** True if the task's graph stores checkpoints, without which it cannot pause. */
export function hasCheckpointer(config: Config): boolean {
  return Boolean(config?.configurable?.__pregel_checkpointer);
}

/** The graph's state, for a task that was sent something else as its input. */
export function readState<State>(config: Config, keys: string[]): State {
  const read = config?.configurable?.__pregel_read as (keys: string[]) => State;
  return read(keys);
}

/** Sets what `getCurrentTaskInput()` returns in a task, which programs written for `langchain` take for the state. */
export function setTaskInput(config: Config, state: object): void {
  const scratchpad = config?.configurable?.__pregel_scratchpad as { currentTaskInput: unknown } | undefined;
  if (scratchpad) scratchpad.currentTaskInput = state;
}

/** The answer that the next `interrupt()` of the current task will return, if it is resuming with one. */
export function nextAnswer(): unknown {
  const scratchpad = getConfig()?.configurable?.__pregel_scratchpad;
  return scratchpad?.resume[scratchpad.interruptCounter + 1] ?? scratchpad?.nullResume;
}

/** Keys for `configurable` that make one call use this saver in place of the graph's. */
export function savingTo(saver: BaseCheckpointSaver | undefined): object {
  return { __pregel_checkpointer: saver };
}

/** Keys for `configurable` that make a graph inside a task heed its own signal, and not only the outermost graph's. */
export const OWN_SIGNAL: object = { __pregel_abort_signals: undefined };

/** A config passed on from a node or a tool, without that task's place in its graph. */
export function withoutTask(config: Config): Record<string, unknown> {
  const { configurable = {} } = config ?? {};
  if (!isTask(config)) return configurable;
  return Object.fromEntries(Object.entries(configurable).filter(([key]) => !/^(__pregel_|checkpoint_)/.test(key)));
}

/** Runs `work` so that a graph that it starts is no subgraph of the task that we are in. */
export function outsideTask<T>(work: () => T): T {
  return isTask(getConfig()) ? AsyncLocalStorageProviderSingleton.getInstance().run(undefined, work) : work();
}

/** The store that a task is given refuses `batch`. This is the one that it wraps. */
function unbatched(store: BaseStore | undefined): BaseStore | undefined {
  return store instanceof AsyncBatchedStore ? unbatched((store as unknown as { store: BaseStore }).store) : store;
}

/** Runs code that reads and writes through the current task, so that it reads `state` and its writes go to `write`. */
export function withTaskState<T>(state: Record<string, unknown>, write: (writes: Writes) => void, work: () => T): T {
  const config = getConfig();
  const configurable = { ...config?.configurable, __pregel_read: (key: string) => state[key], __pregel_send: write };
  const store = unbatched(config?.store);
  return AsyncLocalStorageProviderSingleton.runWithConfig({ ...config, configurable, store }, work);
}

/** The root graph's checkpoint that a task stems from, however deep in subagents it runs. */
export function rootCheckpointId(config: Config): string | undefined {
  return (config?.configurable?.checkpoint_map as Record<string, string> | undefined)?.[""];
}
