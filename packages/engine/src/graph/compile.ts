import {
  Command,
  type CompiledStateGraph,
  END,
  type LangGraphRunnableConfig,
  START,
  StateGraph,
} from "@langchain/langgraph";
import type { AgentSpec, JumpTarget, ToolCall } from "../contract/middleware.ts";
import type { State, Update, Write } from "../contract/state.ts";
import { lastTurn } from "../transcript/messages.ts";
import type { AssembledAgent } from "./assemble.ts";
import { executeCall } from "./call-tool.ts";
import { jumpsOf, runHook } from "./hook-node.ts";
import { runModel } from "./model-node.ts";
import type { NodeContext } from "./node-context.ts";
import type { NodeResult } from "./route.ts";
import {
  type Destination,
  type Layout,
  layOut,
  MODEL_NODE,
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

/** Steps are not the limit that counts: `limits.maxTurns` is. This only ends hooks that jump in a circle. */
const STEPS_PER_TURN = 4;

/** Writes as `Command`s with plain objects, which is the form in which LangGraph finds messages to stream. */
export function toCommands(writes: readonly Write[], goto: Destination): Command[] {
  const updates: Record<string, unknown>[] = [{}];
  for (const [key, value] of writes) {
    const last = updates.at(-1) as Record<string, unknown>;
    if (!(key in last)) last[key] = value;
    else if (key === "messages" && Array.isArray(last[key]) && Array.isArray(value))
      last[key] = last[key].concat(value);
    else updates.push({ [key]: value });
  }
  return updates.map((update, index) => new Command({ update, goto: index === 0 ? goto : [] }));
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

export function compile(agent: AssembledAgent, spec: AgentSpec): { graph: AgentGraph; layout: Layout } {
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
      return toCommands(node.commit(writes), route(layout, agent.tools, name, at));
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
    const node = enterNode(agent, config.configurable?.__pregel_read(keys), config, id);
    const call = lastTurn(node.state.messages).open.find((each) => each.id === id);
    const { message, update = [] } = call ? await executeCall(node, call, node.state) : {};
    const writes: Write[] = message ? [["messages", [message]], ...update] : [];
    return toCommands(node.commit(writes), later?.length === 0 ? afterTools : sendBatches(later ?? []));
  };
  builder.addNode(TOOLS_NODE, runTool as never, { ends: [afterTools], metadata });
  builder.addEdge(START, entry);

  const { checkpointer, store, streamTransformers = [] } = spec;
  const transformers = [...streamTransformers, ...agent.middleware.flatMap((each) => each.streamTransformers ?? [])];
  const recursionLimit = Math.min(
    agent.limits.maxTurns * (hooks.length + STEPS_PER_TURN) + 1_000,
    Number.MAX_SAFE_INTEGER,
  );
  const compiled = builder.compile({ name: agent.name, checkpointer, store, transformers: transformers as never });
  return { graph: compiled.withConfig({ recursionLimit, durability: "sync" }) as unknown as AgentGraph, layout };
}
