import {
  Command,
  type CompiledStateGraph,
  END,
  type LangGraphRunnableConfig,
  START,
  StateGraph,
} from "@langchain/langgraph";
import type { AgentSpec, Blueprint } from "../blueprint.ts";
import type { JumpTarget, ToolCall } from "../middleware.ts";
import type { State, Update, Write } from "../state/types.ts";
import { executeCall } from "../tools/execute.ts";
import { lastTurn } from "../transcript/messages.ts";
import { jumpsOf, runHook } from "./hook-node.ts";
import { runModel } from "./model-node.ts";
import {
  type Destination,
  type Dispatch,
  type Layout,
  layOut,
  MODEL_NODE,
  type Position,
  route,
  sendWaves,
  TOOLS_NODE,
} from "./route.ts";
import { Scope } from "./scope.ts";

export type AgentGraph = CompiledStateGraph<State, Update, string>;

export interface NodeResult {
  writes: Write[];
  at: Position;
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

export function compile(agent: Blueprint, spec: AgentSpec): { graph: AgentGraph; layout: Layout } {
  const layout = layOut(agent.middleware);
  const keys = [...agent.fields.keys()];
  const channels = Object.fromEntries([...agent.fields].map(([key, { channel }]) => [key, channel]));
  const builder = new StateGraph(channels as never) as unknown as StateGraph<unknown, State, Update, string>;

  const addNode = (name: string, jumps: readonly JumpTarget[], body: (scope: Scope) => Promise<NodeResult>): void => {
    const node = async (state: State, config: LangGraphRunnableConfig): Promise<unknown> => {
      const scope = new Scope(agent, state, config);
      const { writes, at } = await body(scope);
      return toCommands(scope.commit(writes), route(layout, agent.tools, name, at));
    };
    builder.addNode(name, node as never, { ends: edgesFrom(layout, name, jumps) });
  };

  const hooks = Object.values(layout).flat();
  const entry = hooks[0]?.name ?? END;
  for (const hook of hooks) {
    addNode(hook.name, jumpsOf(hook.middleware[hook.phase] as never), (scope) =>
      runHook(scope, hook, hook.name === entry),
    );
  }
  addNode(MODEL_NODE, ["end"], runModel);

  const afterTools = route(layout, agent.tools, TOOLS_NODE, { open: [], unread: true }) as string;
  const runTool = async ({ id, later }: Dispatch, config: LangGraphRunnableConfig): Promise<unknown> => {
    // The state is read, not sent: a `Send` is stored, and would store the whole thread again.
    const scope = new Scope(agent, config.configurable?.__pregel_read(keys), config, id);
    const call = lastTurn(scope.state.messages).open.find((each) => each.id === id);
    const { message, update = [] } = call ? await executeCall(scope, call, scope.state) : {};
    const writes: Write[] = message ? [["messages", [message]], ...update] : [];
    return toCommands(scope.commit(writes), later?.length === 0 ? afterTools : sendWaves(later ?? []));
  };
  builder.addNode(TOOLS_NODE, runTool as never, { ends: [afterTools] });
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
