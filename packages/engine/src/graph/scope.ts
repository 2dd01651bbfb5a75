import { setMaxListeners } from "node:events";
import type { BaseMessage } from "@langchain/core/messages";
import { getConfig, interrupt, type LangGraphRunnableConfig } from "@langchain/langgraph";
import type { Blueprint } from "../blueprint.ts";
import type { EventBody } from "../events.ts";
import type { JumpTarget } from "../middleware.ts";
import { Run, SEAT, type Seat } from "../run/run.ts";
import type { Runtime } from "../runtime.ts";
import { idsIn } from "../state/messages.ts";
import type { State, StopReason, Write } from "../state/types.ts";
import { addUsage, type Usage, usageOf } from "../state/usage.ts";
import { applyWrites, createDraft } from "../state/writes.ts";
import { callFromHook } from "../tools/nested-call.ts";
import { lastTurn } from "../transcript/messages.ts";
import { modelName, NO_STREAM } from "./call-model.ts";
import type { Position } from "./route.ts";

const sharedViews = new WeakMap<object, Record<string, unknown>>();

/** A subagent stores only its own writes to shared keys, and sees them on top of its parent's values. */
export function withInherited(agent: Blueprint, state: State, inherited: Seat["inherited"]): State {
  if (!inherited) return state;
  const changes = (state._changes ?? []) as Write[];
  const view = sharedViews.get(changes) ?? applyWrites(agent.fields, inherited as State, changes);
  sharedViews.set(changes, view);
  return { ...state, ...view };
}

/** One execution of one node: its state, its runtime, and the usage that it will commit. */
export class Scope {
  readonly agent: Blueprint;
  readonly config: LangGraphRunnableConfig;
  readonly seat: Seat;
  readonly state: State;
  readonly runtime: Runtime;
  /** The checkpoint namespace of this agent; empty at the root. */
  readonly namespace: string;
  /** In the tools node, the call that it runs. */
  readonly callId: string | undefined;
  #spent: Partial<Usage> | undefined;

  constructor(agent: Blueprint, stored: State, config: LangGraphRunnableConfig, callId?: string) {
    this.callId = callId;
    this.agent = agent;
    this.config = config;
    // Through `agent.graph` there is no run, and each node stands alone.
    this.seat = config.configurable?.[SEAT] ?? { run: new Run(), path: [] };
    this.state = withInherited(agent, stored, this.seat.inherited);
    this.namespace = String(config.configurable?.checkpoint_ns ?? "")
      .split("|")
      .slice(0, -1)
      .join("|");
    if (this.seat.path.length === 0) this.seat.run.enterRoot(stored, config.metadata?.langgraph_step);
    else this.seat.run.enterSubagent(stored, this.namespace);
    // Every parallel task listens to one signal.
    if (config.signal) setMaxListeners(0, config.signal);
    this.runtime = this.#createRuntime();
  }

  #createRuntime(): Runtime {
    const { agent, config, seat } = this;
    const runtime: Runtime = {
      agent,
      context: config.context ?? {},
      store: config.store,
      configurable: config.configurable ?? {},
      signal: config.signal ?? seat.run.signal,
      path: seat.path,
      interrupt,
      nextAnswer: () => {
        const scratchpad = getConfig()?.configurable?.__pregel_scratchpad;
        return scratchpad?.resume[scratchpad.interruptCounter + 1] ?? scratchpad?.nullResume;
      },
      writer: (chunk) => config.writer?.(chunk),
      emit: (event) => this.emit(event),
      usage: () => seat.run.usage(),
      shared: (key, create) => seat.run.shared(key, create),
      draft: (state) => createDraft(agent.fields, state),
      callTool: (call, state, options) => callFromHook(this, call, state, options),
      anchors: async (state) => {
        const texts = await Promise.all(agent.middleware.map((each) => each.anchor?.(state, runtime)));
        return texts.filter((text): text is string => Boolean(text));
      },
      invokeModel: async (messages, given) => {
        const model = await agent.model(given);
        const reply = await model.invoke(messages, { signal: runtime.signal, tags: [NO_STREAM] });
        this.spend(usageOf(reply, agent.name, modelName(model)));
        return reply;
      },
      abort: (error) => {
        seat.run.controller.abort(error);
        throw error;
      },
    };
    return runtime;
  }

  emit(event: EventBody, parentCallId: string | undefined = this.seat.parentCallId): void {
    if (event.type === "notice" && !this.seat.run.listener) console.warn(`keelson: ${event.message}`);
    this.seat.run.listener?.({
      ...event,
      agent: this.seat.path,
      ...(parentCallId && { parentCallId }),
      at: Date.now(),
    });
  }

  /** Counts usage whichever attempt wins, since every attempt is paid for. */
  spend(usage: Partial<Usage>): void {
    this.seat.run.spend(usage);
    this.#spent = addUsage(this.#spent ?? {}, usage);
  }

  /** Steering messages that the model has not seen. Only the root agent is steered. */
  unreadSteering(messages: readonly BaseMessage[] = this.state.messages): BaseMessage[] {
    const { inbox } = this.seat.run;
    if (inbox.size === 0 || this.seat.path.length > 0) return [];
    const stored = (id: unknown): boolean => idsIn(messages).has(id) && messages.some((each) => each.id === id);
    return [...inbox.values()].filter(({ id }) => !stored(id));
  }

  position(messages: readonly BaseMessage[], jumpTo?: JumpTarget): Position {
    const { open, results } = lastTurn(messages);
    return { open, jumpTo, unread: results.length > 0 || this.unreadSteering(messages).length > 0 };
  }

  /** The writes to store for this node. */
  commit(writes: readonly Write[]): Write[] {
    const { inherited = {}, path, run } = this.seat;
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
