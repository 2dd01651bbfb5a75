// Changes to a stored thread that are made outside a run: `updateState` and `compact`.

import { KeelsonError, suggest } from "@keelson/common";
import type { RunnableConfig } from "@langchain/core/runnables";
import { getConfig, START, type StateSnapshot } from "@langchain/langgraph";
import type { RunConfig } from "../contract/agent-types.ts";
import { callingHook } from "../contract/hook-errors.ts";
import type { State, Write } from "../contract/state.ts";
import { modelRequest } from "../graph/ask-model.ts";
import { type Compiled, lenientGraph, nextAfter } from "../graph/compile.ts";
import type { NodeContext } from "../graph/node-context.ts";
import { type Destination, MODEL_NODE, positionIn, TOOLS_NODE } from "../graph/route.ts";
import { invocationOf } from "../graph/run.ts";
import { enterNode } from "../graph/runtime.ts";
import { acceptedInput, CHANNEL, pausesOf, schedulesCalls } from "../langgraph/pending-writes.ts";
import { refuseUnstorable } from "../langgraph/storable.ts";
import { outsideTask } from "../langgraph/task-config.ts";
import { toCommands } from "../langgraph/updates.ts";
import { applyWrites, storedWrites, toWrites } from "../state/writes.ts";
import { type HeldThread, holdThread, requireCheckpointer, threadIdOf, threadsOf } from "./hold-thread.ts";
import { prepareContext, prepareInput } from "./input.ts";
import { noteEdit } from "./record.ts";

/** Merges values into a thread, and resolves to the checkpoint at which it then stands. */
export function updateThread(
  compiled: Compiled,
  config: RunConfig,
  values: unknown,
  asNode?: string,
): Promise<RunnableConfig> {
  const nodes = Object.keys(compiled.graph.nodes);
  return holdForEdit(compiled, config, async (thread) => {
    if (asNode && !nodes.includes(asNode)) {
      throw new KeelsonError("UNKNOWN_NODE", `The graph has no node "${asNode}". ${suggest(asNode, nodes)}`);
    }
    const { update = {} } = await prepareInput(compiled.agent, values, thread.saved);
    const made = await edit(compiled, thread, async () => Object.entries(update), asNode);
    const stored = Object.fromEntries(storedWrites(compiled.agent.fields, Object.entries(update)));
    await noteEdit(compiled.agent, thread, made, { values: stored, asNode });
    return made ?? thread.saved?.config ?? config;
  });
}

/** Stores what the `compact` hooks write. Resolves to false if they write nothing. */
export function compactThread(compiled: Compiled, config: RunConfig): Promise<boolean> {
  const change = async (node: NodeContext): Promise<Write[]> => {
    const writes: Write[] = [];
    for (const middleware of node.agent.middleware.filter((each) => each.compact)) {
      const [hook, request] = [`${middleware.name}.compact`, await modelRequest(node)];
      const update = await callingHook(hook, () => middleware.compact?.(request), node.runtime.signal);
      writes.push(...(await toWrites(node.agent.fields, update, hook)));
    }
    return writes;
  };
  return holdForEdit(compiled, config, async (thread) => {
    const made = await edit(compiled, thread, change);
    await noteEdit(compiled.agent, thread, made, {});
    return made !== undefined;
  });
}

async function holdForEdit<T>(
  { graph }: Compiled,
  config: RunConfig,
  work: (thread: HeldThread) => Promise<T>,
): Promise<T> {
  requireCheckpointer(graph);
  // An edit waits for the run that has the thread. Awaited from inside that run, it would wait for ever.
  const holder = threadsOf(graph).locks.holder(threadIdOf(config));
  if (holder && holder === invocationOf(getConfig())?.run) {
    throw new KeelsonError("THREAD_BUSY", "A run cannot edit its own thread. Return an update from the tool or hook.");
  }
  return outsideTask(() => holdThread(graph, config, undefined, work));
}

/** Resolves to the new checkpoint, or to undefined if there was nothing to change. */
async function edit(
  compiled: Compiled,
  { run, config: given, saved, isLatest }: HeldThread,
  change: (node: NodeContext) => Promise<Write[]>,
  asNode?: string,
): Promise<RunnableConfig | undefined> {
  const { agent } = compiled;
  const keepsPlace = isLatest && !asNode;
  // An edit schedules the calls in flight afresh, so what they had already done would be done again.
  const notes: string[] = [CHANNEL.inbox, CHANNEL.record, CHANNEL.spent];
  const hasBegun = saved?.pendingWrites?.some(([, channel]) => !notes.includes(channel));
  if (keepsPlace && saved && hasBegun && schedulesCalls(saved.checkpoint)) {
    const text =
      "The thread is in the middle of a tool call. Answer or continue it, or send a new message, and then try again.";
    throw new KeelsonError("THREAD_MID_CALL", text);
  }

  // A pause belongs to its checkpoint, so after the edit the node that paused must run and ask once more.
  const asksAgain = keepsPlace && pausesOf(saved).waiting.length > 0;
  // Without its context that node might fail, or not ask at all. Any other edit can do without.
  const context = await prepareContext(agent, given.context).catch((error: unknown) => {
    if (asksAgain) throw error;
    return given.context;
  });
  const config = { ...given, context } as RunnableConfig;

  const graph = lenientGraph(compiled);
  const snapshot: StateSnapshot = await graph.getState(config);
  // A thread that has never run has no values at all.
  const defaults = Object.fromEntries(
    ["messages", "usage", "_usageAtStart"].map((key) => [key, agent.fields.get(key)?.channel.fromCheckpoint().get()]),
  );
  const node = enterNode(agent, { ...defaults, ...snapshot.values }, { ...config, store: graph.store });
  const writes = node.commit(await change(node));
  if (writes.length === 0 && !asNode) return undefined;

  refuseUnstorable(run.saver?.problemIn(storedWrites(agent.fields, writes)));
  // This throws, before anything is stored, if a reducer refuses a write.
  const edited = applyWrites(agent.fields, node.state, writes);
  const input = snapshot.next[0] === START ? Object.entries(acceptedInput(saved?.checkpoint) ?? {}) : [];
  const goto =
    input.length > 0
      ? (compiled.layout.beforeAgent[0]?.name ?? [])
      : await nextAfterEdit(compiled, node, snapshot, edited, asNode);
  const checkpoint = await graph.updateState(config, toCommands([...input, ...writes], goto), asNode ?? MODEL_NODE);
  if (asksAgain) await compiled.graph.invoke(null, { ...config, interruptAfter: "*" });
  return checkpoint;
}

/** Where the thread goes on from after an edit: after `asNode`, or else from where it stood. */
async function nextAfterEdit(
  { layout }: Compiled,
  node: NodeContext,
  { tasks: [task], next }: StateSnapshot,
  edited: State,
  asNode?: string,
): Promise<Destination> {
  const last = asNode ?? task?.name;
  if (!last) return [];
  const stillToRun = !asNode && last !== TOOLS_NODE && next.includes(last);
  return stillToRun ? last : nextAfter(layout, node, last, positionIn(edited.messages));
}
