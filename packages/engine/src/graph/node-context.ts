import { setMaxListeners } from "node:events";
import type { BaseMessage } from "@langchain/core/messages";
import type { LangGraphRunnableConfig } from "@langchain/langgraph";
import type { EngineEvent } from "../contract/events.ts";
import type { Runtime } from "../contract/middleware.ts";
import type { State, StopReason, Usage, Write } from "../contract/state.ts";
import { graphNamespaceOf, stepOf } from "../langgraph/task-config.ts";
import { addUsage } from "../state/usage.ts";
import { applyWrites } from "../state/writes.ts";
import type { InboxReader } from "../thread/inbox.ts";
import type { AssembledAgent } from "./assemble.ts";
import { allListeners, type Invocation, invocationOf, type Listener, Run } from "./run.ts";

/** By the list of changes that each was made from, so that a step that adds none reuses the last view. */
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
  /** Set by `enterNode`, since a runtime calls the code that takes a node. */
  runtime!: Runtime;
  /** The checkpoint namespace of this agent; empty at the root. */
  readonly namespace: string;
  /** In the tools node, the call that it runs. */
  readonly callId: string | undefined;
  #spent: Partial<Usage> | undefined;

  constructor(agent: AssembledAgent, stored: State, config: LangGraphRunnableConfig, callId?: string) {
    this.callId = callId;
    this.agent = agent;
    this.config = config;
    // Through `agent.graph` there is no run, and each node stands alone.
    this.invocation = invocationOf(config) ?? { run: new Run(), path: [] };
    this.state = withInherited(agent, stored, this.invocation.inherited);
    this.namespace = graphNamespaceOf(config);
    const { run, path } = this.invocation;
    if (path.length === 0) run.usage.enterRoot(stored, stepOf(config));
    else run.usage.enterSubagent(stored, this.namespace);
    // Every parallel task listens to this one signal, and Node would warn of a leak.
    if (config.signal) setMaxListeners(0, config.signal);
  }

  get listener(): Listener | undefined {
    return allListeners(this.invocation.run.listener, this.invocation.listener);
  }

  emit(event: EngineEvent, parentCallId: string | undefined = this.invocation.parentCallId): void {
    if (event.type === "notice" && !this.listener) console.warn(`keelson: ${event.message}`);
    this.listener?.({
      ...event,
      agent: this.invocation.path,
      ...(parentCallId && { parentCallId }),
      at: Date.now(),
    });
  }

  /** Counts usage at once. An attempt that a wrapper discards was paid for too. */
  spend(usage: Partial<Usage>): void {
    this.invocation.run.usage.add(usage);
    this.#spent = addUsage(this.#spent ?? {}, usage);
  }

  /** Makes sure that a crash cannot lose what this node has spent. */
  async noteSpent(): Promise<void> {
    const { run } = this.invocation;
    if (this.#spent) await run.usage.note(run.saver);
  }

  /** Only the root agent is steered. */
  get inbox(): InboxReader | undefined {
    return this.invocation.path.length === 0 ? this.invocation.run.inbox : undefined;
  }

  /** The steering that waits. The caller must write it to `messages`. */
  async takeSteering(): Promise<BaseMessage[]> {
    const checkpointId = this.config.executionInfo?.checkpointId ?? "";
    return (await this.inbox?.take({ held: this.state.messages, checkpointId })) ?? [];
  }

  /** The writes to store for this node: its usage as one sum, and a subagent's writes to shared keys as `_changes`. */
  commit(writes: readonly Write[]): Write[] {
    const { inherited = {}, path, run } = this.invocation;
    const stop = writes.findLast(([key]) => key === "stopReason");
    if (path.length === 0) run.stopReason = stop ? (stop[1] as StopReason) : this.state.stopReason;
    const own = writes.filter(([key]) => !(key in inherited) && key !== "usage");
    const shared = writes.filter(([key]) => key in inherited);
    // A node of the root that is alone in its step also commits what stopped or failed work had spent.
    const lost = path.length === 0 && !this.callId ? run.usage.lost() : undefined;
    let spent = lost ? addUsage(this.#spent ?? {}, lost) : this.#spent;
    for (const [key, value] of writes) if (key === "usage") spent = addUsage(spent ?? {}, value as Usage);
    if (shared.length > 0) own.push(["_changes", shared]);
    return spent ? [...own, ["usage", spent]] : own;
  }
}
