import { setMaxListeners } from "node:events";
import type { BaseMessage } from "@langchain/core/messages";
import type { LangGraphRunnableConfig } from "@langchain/langgraph";
import type { EngineEvent } from "../contract/events.ts";
import type { JumpTarget, Runtime } from "../contract/middleware.ts";
import type { State, StopReason, Usage, Write } from "../contract/state.ts";
import { addUsage } from "../state/usage.ts";
import { applyWrites } from "../state/writes.ts";
import { lastTurn } from "../transcript/messages.ts";
import { idsIn } from "../transcript/reducer.ts";
import type { AssembledAgent } from "./assemble.ts";
import type { Position } from "./route.ts";
import { INVOCATION, type Invocation, Run } from "./run.ts";

const sharedViews = new WeakMap<object, Record<string, unknown>>();

/** A subagent stores only its own writes to shared keys, and sees them on top of its parent's values. */
export function withInherited(agent: AssembledAgent, state: State, inherited: Invocation["inherited"]): State {
  if (!inherited) return state;
  const changes = (state._changes ?? []) as Write[];
  const view = sharedViews.get(changes) ?? applyWrites(agent.fields, inherited as State, changes);
  sharedViews.set(changes, view);
  return { ...state, ...view };
}

/** One execution of one node: its state, its runtime, and the usage that it will commit. */
export class NodeContext {
  readonly agent: AssembledAgent;
  readonly config: LangGraphRunnableConfig;
  readonly invocation: Invocation;
  readonly state: State;
  readonly runtime: Runtime;
  /** The checkpoint namespace of this agent; empty at the root. */
  readonly namespace: string;
  /** In the tools node, the call that it runs. */
  readonly callId: string | undefined;
  #spent: Partial<Usage> | undefined;

  constructor(
    agent: AssembledAgent,
    stored: State,
    config: LangGraphRunnableConfig,
    createRuntime: (node: NodeContext) => Runtime,
    callId?: string,
  ) {
    this.callId = callId;
    this.agent = agent;
    this.config = config;
    // Through `agent.graph` there is no run, and each node stands alone.
    this.invocation = config.configurable?.[INVOCATION] ?? { run: new Run(), path: [] };
    this.state = withInherited(agent, stored, this.invocation.inherited);
    this.namespace = String(config.configurable?.checkpoint_ns ?? "")
      .split("|")
      .slice(0, -1)
      .join("|");
    if (this.invocation.path.length === 0) this.invocation.run.enterRoot(stored, config.metadata?.langgraph_step);
    else this.invocation.run.enterSubagent(stored, this.namespace);
    // Every parallel task listens to one signal.
    if (config.signal) setMaxListeners(0, config.signal);
    this.runtime = createRuntime(this);
  }

  emit(event: EngineEvent, parentCallId: string | undefined = this.invocation.parentCallId): void {
    if (event.type === "notice" && !this.invocation.run.listener) console.warn(`keelson: ${event.message}`);
    this.invocation.run.listener?.({
      ...event,
      agent: this.invocation.path,
      ...(parentCallId && { parentCallId }),
      at: Date.now(),
    });
  }

  /** Counts usage whichever attempt wins, since every attempt is paid for. */
  spend(usage: Partial<Usage>): void {
    this.invocation.run.spend(usage);
    this.#spent = addUsage(this.#spent ?? {}, usage);
  }

  /** Steering messages that the model has not seen. Only the root agent is steered. */
  unreadSteering(messages: readonly BaseMessage[] = this.state.messages): BaseMessage[] {
    const { inbox } = this.invocation.run;
    if (inbox.size === 0 || this.invocation.path.length > 0) return [];
    const stored = (id: unknown): boolean => idsIn(messages).has(id) && messages.some((each) => each.id === id);
    return [...inbox.values()].filter(({ id }) => !stored(id));
  }

  position(messages: readonly BaseMessage[], jumpTo?: JumpTarget): Position {
    const { open, results } = lastTurn(messages);
    return { open, jumpTo, unread: results.length > 0 || this.unreadSteering(messages).length > 0 };
  }

  /** The writes to store for this node. */
  commit(writes: readonly Write[]): Write[] {
    const { inherited = {}, path, run } = this.invocation;
    const stop = writes.findLast(([key]) => key === "stopReason");
    if (path.length === 0) run.stopReason = stop ? (stop[1] as StopReason) : this.state.stopReason;
    const own = writes.filter(([key]) => !(key in inherited) && key !== "usage");
    const shared = writes.filter(([key]) => key in inherited);
    let spent = this.#spent;
    for (const [key, value] of writes) if (key === "usage") spent = addUsage(spent ?? {}, value as Usage);
    if (shared.length > 0) own.push(["_changes", shared]);
    return spent ? [...own, ["usage", spent]] : own;
  }
}
