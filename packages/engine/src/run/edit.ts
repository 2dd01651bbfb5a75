import type { RunnableConfig } from "@langchain/core/runnables";
import type { StateSnapshot } from "@langchain/langgraph";
import type { RunConfig } from "../contract/agent-types.ts";
import { KeelsonError, suggest } from "../contract/errors.ts";
import type { State, Write } from "../contract/state.ts";
import { modelRequest } from "../graph/ask-model.ts";
import { type Compiled, toCommands } from "../graph/compile.ts";
import type { NodeContext } from "../graph/node-context.ts";
import { type Destination, MODEL_NODE, route, TOOLS_NODE } from "../graph/route.ts";
import { enterNode } from "../graph/runtime.ts";
import { CHANNEL, pausesOf, writtenTo } from "../langgraph/pending-writes.ts";
import { applyWrites, toWrites } from "../state/writes.ts";
import type { HeldThread } from "./hold-thread.ts";
import { prepareContext } from "./input.ts";
import { isAtTools } from "./recover.ts";

/** Where the thread goes on from after an edit: after `asNode`, or else from where it stood. */
function nextAfterEdit(
  { agent, layout }: Compiled,
  node: NodeContext,
  snapshot: StateSnapshot,
  edited: State,
  asNode?: string,
): Destination {
  const [task] = snapshot.tasks;
  const at = node.position(edited.messages);
  if (asNode) return route(layout, agent.tools, asNode, at);
  if (!task) return [];
  const stillToRun = task.name !== TOOLS_NODE && snapshot.next.includes(task.name);
  return stillToRun ? task.name : route(layout, agent.tools, task.name, at);
}

/** Changes a stored thread outside a run. */
export async function editThread(
  compiled: Compiled,
  { config: given, saved, latest, run }: HeldThread,
  change: (node: NodeContext) => Promise<Write[]>,
  asNode?: string,
): Promise<RunnableConfig | undefined> {
  const { agent, graph } = compiled;
  if (asNode && !(asNode in graph.nodes)) {
    throw new KeelsonError(
      "UNKNOWN_NODE",
      `The graph has no node "${asNode}". ${suggest(asNode, Object.keys(graph.nodes))}`,
    );
  }
  // An edit reschedules the calls in flight, and what they had already done would be done again.
  if (
    saved &&
    latest &&
    !asNode &&
    isAtTools(saved) &&
    saved.pendingWrites?.some(([, channel]) => channel !== CHANNEL.inbox)
  ) {
    const text =
      "The thread is in the middle of a tool call. Answer or continue it, or send a new message, and then try again.";
    throw new KeelsonError("THREAD_MID_CALL", text);
  }
  for (const message of writtenTo<State["messages"][number]>(saved, CHANNEL.inbox)) run.inbox.set(message.id, message);

  // A pause belongs to its checkpoint. The node that paused runs once more, and asks about the state as it is now.
  const asksAgain = latest && !asNode && pausesOf(saved).waiting.length > 0;
  // Without its context that node might fail, or not ask at all. Any other edit can do without.
  const context = await prepareContext(agent, (given as RunConfig).context).catch((error: unknown) => {
    if (asksAgain) throw error;
    return (given as RunConfig).context;
  });
  const config = { ...given, context } as RunnableConfig;

  const snapshot: StateSnapshot = await graph.getState(config);
  const empty = Object.fromEntries(
    ["messages", "usage", "_usageAtStart"].map((key) => [key, agent.fields.get(key)?.channel.fromCheckpoint().get()]),
  );
  const node = enterNode(agent, { ...empty, ...snapshot.values }, { ...config, store: graph.store });
  const writes = node.commit(await change(node));
  if (writes.length === 0 && !asNode) return undefined;
  const accepted = Object.entries(
    snapshot.next[0] === "__start__" ? (saved?.checkpoint.channel_values.__start__ ?? {}) : {},
  );
  const all = [...accepted, ...writes];
  const goto =
    accepted.length > 0
      ? (compiled.layout.beforeAgent[0]?.name ?? [])
      : nextAfterEdit(compiled, node, snapshot, applyWrites(agent.fields, node.state, all), asNode);
  const edited = await graph.updateState(config, toCommands(all, goto), asNode ?? MODEL_NODE);
  if (asksAgain) await graph.invoke(null, { ...config, interruptAfter: "*" });
  return edited;
}

/** The writes of every `compact` hook. */
export async function compactWrites(node: NodeContext): Promise<Write[]> {
  const writes: Write[] = [];
  for (const middleware of node.agent.middleware) {
    const update = await middleware.compact?.(await modelRequest(node));
    writes.push(...(await toWrites(node.agent.fields, update, `${middleware.name}.compact`)));
  }
  return writes;
}
