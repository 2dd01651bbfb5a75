// Reading a stored thread. None of this takes the thread's lock.
import type { RunnableConfig } from "@langchain/core/runnables";
import type { CheckpointTuple, StateSnapshot } from "@langchain/langgraph";
import { type AgentGraph, type Compiled, lenientGraph } from "../graph/compile.ts";
import { pausesOf } from "../langgraph/pending-writes.ts";
import { savingTo } from "../langgraph/task-config.ts";
import { missingUsage } from "../state/usage.ts";
import { applyWrites } from "../state/writes.ts";
import { type Replay, replayOf } from "../thread/replay.ts";
import { RunSaver } from "../thread/run-saver.ts";
import { notedUsage } from "../thread/spending.ts";
import { requireCheckpointer, threadIdOf } from "./hold-thread.ts";
import { recoveredWrites } from "./recover.ts";

/** The checkpointer, giving values back as a run gets them. */
function readerOf(graph: AgentGraph, replay?: Replay): RunSaver {
  return new RunSaver(requireCheckpointer(graph), new AbortController(), undefined, replay);
}

/** Once given a saver, LangGraph reads a subagent's namespace with this graph's keys, and looks for no subgraph. */
function configurableOf(graph: AgentGraph, config: RunnableConfig): Record<string, unknown> {
  const saver = readerOf(graph);
  const { configurable } = config;
  return { ...configurable, ...(configurable?.checkpoint_ns && savingTo(saver)), thread_id: threadIdOf(config) };
}

/** A copy of the graph that tells the checkpointer its reducers, as a run does. */
function graphForReading(compiled: Compiled): AgentGraph {
  const { graph } = compiled;
  return Object.assign(lenientGraph(compiled), { checkpointer: readerOf(graph, replayOf(graph, false)) });
}

export function readCheckpoint(graph: AgentGraph, config: RunnableConfig): Promise<CheckpointTuple | undefined> {
  const { thread_id, checkpoint_id, checkpoint_ns = "" } = configurableOf(graph, config);
  return readerOf(graph).getTuple({ configurable: { thread_id, checkpoint_ns, checkpoint_id } });
}

export async function readSnapshot(
  compiled: Compiled,
  config: RunnableConfig,
  options?: { subgraphs?: boolean },
): Promise<StateSnapshot> {
  const { agent, graph } = compiled;
  const snapshot = await graphForReading(compiled).getState({ configurable: configurableOf(graph, config) }, options);
  const saved = snapshot.tasks.length > 0 ? await readCheckpoint(graph, snapshot.config) : undefined;
  const waiting = new Set(pausesOf(saved).waiting.map(({ id }) => id));
  const tasks = snapshot.tasks.map((task) => ({
    ...task,
    interrupts: task.interrupts.filter(({ id }) => waiting.has(id)),
  }));
  const values = applyWrites(agent.fields, snapshot.values, await recoveredWrites(agent, snapshot.values, saved));
  const lost = saved && !config.configurable?.checkpoint_id && missingUsage(notedUsage(saved), values.usage ?? {});
  return { ...snapshot, tasks, values: lost ? applyWrites(agent.fields, values, [["usage", lost]]) : values };
}

export function readHistory(
  compiled: Compiled,
  config: RunnableConfig,
  options?: Parameters<AgentGraph["getStateHistory"]>[1],
): AsyncIterableIterator<StateSnapshot> {
  return graphForReading(compiled).getStateHistory(
    { ...config, configurable: configurableOf(compiled.graph, config) },
    options,
  );
}
