import { KeelsonError } from "@keelson/common";
import { type CompiledStateGraph, END, type LangGraphRunnableConfig, START, StateGraph } from "@langchain/langgraph";
import type { JumpTarget, ToolCall } from "../contract/middleware.ts";
import type { State, Update, Write } from "../contract/state.ts";
import { storageProblem } from "../langgraph/storable.ts";
import { readState } from "../langgraph/task-config.ts";
import { skippingRefusedWrites, toCommands } from "../langgraph/updates.ts";
import { ENGINE } from "../state/fields.ts";
import { lastTurn } from "../transcript/messages.ts";
import type { AssembledAgent } from "./assemble.ts";
import { executeCall } from "./call-tool.ts";
import { jumpsOf, runHook } from "./hook-node.ts";
import { runModel } from "./model-node.ts";
import type { NodeContext } from "./node-context.ts";
import { projections } from "./projections.ts";
import {
  type Destination,
  type Layout,
  layOut,
  MODEL_NODE,
  type NodeResult,
  type Position,
  route,
  sendBatches,
  TOOLS_NODE,
  type ToolTask,
} from "./route.ts";
import { enterNode } from "./runtime.ts";

export type AgentGraph = CompiledStateGraph<State, Update, string>;

export interface Compiled {
  agent: AssembledAgent;
  graph: AgentGraph;
  layout: Layout;
}

/** LangGraph's limit on steps is set far above `limits.maxTurns`, and only ends hooks that jump in a circle. */
const STEPS_PER_TURN = 4;

/** The graph to read or edit a step with, in case a reducer has refused one of the step's writes. */
export function lenientGraph({ agent, graph }: Compiled): AgentGraph {
  const declared = [...agent.fields].filter(([, { reducer, owner }]) => reducer && owner !== ENGINE);
  return skippingRefusedWrites(
    graph,
    declared.map(([key]) => key),
    (value) => !storageProblem([["", value]]),
  );
}

/** `route`, once the inbox has been looked at: a reply does not end the run while steering waits. */
export function nextAfter(
  layout: Layout,
  node: NodeContext,
  from: string,
  at: Position,
): Destination | Promise<Destination> {
  const next = (unread: boolean): Destination => route(layout, node.agent.tools, from, { ...at, unread });
  const isLastOfTurn = from === (layout.afterModel.at(-1)?.name ?? MODEL_NODE);
  const wouldEnd = isLastOfTurn && !at.jumpTo && !at.unread && at.open.length === 0;
  return wouldEnd && node.inbox ? node.inbox.hasUnread().then(next) : next(at.unread);
}

/** Every node that `route` can name after this one, for the drawing and for LangGraph's check of the graph. */
function edgesFrom(layout: Layout, from: string, jumps: readonly JumpTarget[]): string[] {
  const call: ToolCall = { id: "", name: "", args: {} };
  const positions = [undefined, ...jumps].flatMap((jumpTo): Position[] => [
    { jumpTo, open: [], unread: false },
    { jumpTo, open: [], unread: true },
    { jumpTo, open: [call], unread: false },
  ]);
  const destinations = positions.map((at) => route(layout, new Map(), from, at));
  return [...new Set(destinations.map((to) => (typeof to === "string" ? to : TOOLS_NODE)))];
}

/** LangGraph keeps nodes and state keys under one set of names. */
function refuseNodeNames({ fields }: AssembledAgent): void {
  const key = [MODEL_NODE, TOOLS_NODE].find((name) => fields.has(name));
  if (!key) return;
  const text = `${fields.get(key)?.owner} declares the state key "${key}", which is a node of the graph. Rename it.`;
  throw new KeelsonError("STATE_CONFLICT", text);
}

export function compile(agent: AssembledAgent): Compiled {
  refuseNodeNames(agent);
  const layout = layOut(agent.middleware);
  const keys = [...agent.fields.keys()];
  const channels = Object.fromEntries([...agent.fields].map(([key, { channel }]) => [key, channel]));
  const builder = new StateGraph(channels as never) as unknown as StateGraph<unknown, State, Update, string>;
  // On each node, since a subagent's run inherits its parent's metadata.
  const metadata = { lc_agent_name: agent.name };

  const addNode = (
    name: string,
    jumps: readonly JumpTarget[],
    body: (node: NodeContext) => Promise<NodeResult>,
  ): void => {
    const action = async (state: State, config: LangGraphRunnableConfig): Promise<unknown> => {
      const node = enterNode(agent, state, config);
      const { writes, at } = await body(node);
      const next = await nextAfter(layout, node, name, at);
      if (next === END && node.invocation.path.length === 0) node.invocation.run.reachedEnd = true;
      return toCommands(node.commit(writes), next);
    };
    builder.addNode(name, action as never, { ends: edgesFrom(layout, name, jumps), metadata });
  };

  const hooks = Object.values(layout).flat();
  const entry = hooks[0]?.name ?? END;
  for (const hook of hooks) {
    addNode(hook.name, jumpsOf(hook.middleware[hook.phase] as never), (node) =>
      runHook(node, hook, hook.name === entry),
    );
  }
  addNode(MODEL_NODE, ["end"], runModel);

  const afterTools = route(layout, agent.tools, TOOLS_NODE, { open: [], unread: true }) as string;
  const runTool = async ({ id, later }: ToolTask, config: LangGraphRunnableConfig): Promise<unknown> => {
    // The state is read, not sent: a `Send` is stored, and would store the whole thread again.
    const node = enterNode(agent, readState(config, keys), config, id);
    const call = lastTurn(node.state.messages).open.find((each) => each.id === id);
    const { message, update = [] } = call ? await executeCall(node, call, node.state) : {};
    const writes: Write[] = message ? [["messages", [message]], ...update] : [];
    // Only the first task of a batch has `later`. It starts the next batch, or after the last goes on to the model.
    if (!later) return toCommands(node.commit(writes), []);
    return toCommands(node.commit(writes), later.length > 0 ? sendBatches(later) : afterTools);
  };
  builder.addNode(TOOLS_NODE, runTool as never, { ends: [afterTools], metadata });
  builder.addEdge(START, entry);

  const { checkpointer, store, streamTransformers = [] } = agent.spec;
  const transformers = [
    projections,
    ...streamTransformers,
    ...agent.middleware.flatMap((each) => each.streamTransformers ?? []),
  ];
  const recursionLimit = Math.min(
    agent.limits.maxTurns * (hooks.length + STEPS_PER_TURN) + 1_000,
    Number.MAX_SAFE_INTEGER,
  );
  const compiled = builder.compile({ name: agent.name, checkpointer, store, transformers: transformers as never });
  return { agent, graph: compiled.withConfig({ recursionLimit, durability: "sync" }) as unknown as AgentGraph, layout };
}
