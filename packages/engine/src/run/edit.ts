import type { RunnableConfig } from "@langchain/core/runnables";
import type { StateSnapshot } from "@langchain/langgraph";
import type { RunConfig } from "../agent-types.ts";
import type { Blueprint } from "../blueprint.ts";
import { KeelsonError, suggest } from "../errors.ts";
import { type AgentGraph, toCommands } from "../graph/compile.ts";
import { modelRequest } from "../graph/model-node.ts";
import { type Destination, type Layout, MODEL_NODE, route, TOOLS_NODE } from "../graph/route.ts";
import { Scope } from "../graph/scope.ts";
import type { State, Write } from "../state/types.ts";
import { applyWrites, toWrites } from "../state/writes.ts";
import { CHANNEL, pausesOf, writtenTo } from "./head.ts";
import { prepareContext } from "./input.ts";
import type { Session } from "./session.ts";
import { isAtTools } from "./settle.ts";

export interface Compiled {
  agent: Blueprint;
  graph: AgentGraph;
  layout: Layout;
}

/** Where the thread goes on from after an edit: after `asNode`, or else from where it stood. */
function nextAfterEdit(
  { agent, layout }: Compiled,
  scope: Scope,
  snapshot: StateSnapshot,
  edited: State,
  asNode?: string,
): Destination {
  const [task] = snapshot.tasks;
  const at = scope.position(edited.messages);
  if (asNode) return route(layout, agent.tools, asNode, at);
  if (!task) return [];
  const stillToRun = task.name !== TOOLS_NODE && snapshot.next.includes(task.name);
  return stillToRun ? task.name : route(layout, agent.tools, task.name, at);
}

/** Changes a stored thread outside a run. */
export async function editThread(
  compiled: Compiled,
  { config: given, head, latest, run }: Session,
  change: (scope: Scope) => Promise<Write[]>,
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
    head &&
    latest &&
    !asNode &&
    isAtTools(head) &&
    head.pendingWrites?.some(([, channel]) => channel !== CHANNEL.inbox)
  ) {
    const text =
      "The thread is in the middle of a tool call. Answer or continue it, or send a new message, and then try again.";
    throw new KeelsonError("THREAD_MID_CALL", text);
  }
  for (const message of writtenTo<State["messages"][number]>(head, CHANNEL.inbox)) run.inbox.set(message.id, message);

  // A pause belongs to its checkpoint. The node that paused runs once more, and asks about the state as it is now.
  const asksAgain = latest && !asNode && pausesOf(head).waiting.length > 0;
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
  const scope = new Scope(agent, { ...empty, ...snapshot.values }, { ...config, store: graph.store });
  const writes = scope.commit(await change(scope));
  if (writes.length === 0 && !asNode) return undefined;
  const accepted = Object.entries(
    snapshot.next[0] === "__start__" ? (head?.checkpoint.channel_values.__start__ ?? {}) : {},
  );
  const all = [...accepted, ...writes];
  const goto =
    accepted.length > 0
      ? (compiled.layout.beforeAgent[0]?.name ?? [])
      : nextAfterEdit(compiled, scope, snapshot, applyWrites(agent.fields, scope.state, all), asNode);
  const edited = await graph.updateState(config, toCommands(all, goto), asNode ?? MODEL_NODE);
  if (asksAgain) await graph.invoke(null, { ...config, interruptAfter: "*" });
  return edited;
}

/** The writes of every `compact` hook. */
export async function compactWrites(scope: Scope): Promise<Write[]> {
  const writes: Write[] = [];
  for (const middleware of scope.agent.middleware) {
    const update = await middleware.compact?.(await modelRequest(scope));
    writes.push(...(await toWrites(scope.agent.fields, update, `${middleware.name}.compact`)));
  }
  return writes;
}
