import type { RunnableConfig } from "@langchain/core/runnables";
import type { BaseStore, Interrupt, StateSnapshot, StreamMode } from "@langchain/langgraph";
import type { RunEvent } from "./events.ts";
import type { AnyCommand } from "./middleware.ts";
import type { BaseState, BaseUpdate, Public } from "./state.ts";

/** The types that flow from an agent's middleware to its callers. */
export interface AgentTypes {
  state: unknown;
  update: unknown;
  context: unknown;
  /** The events that the middleware declare. */
  event?: unknown;
}

export type EventOf<T extends AgentTypes> = RunEvent<Extract<T["event"], { type: string }>>;

/**
 * What a run starts from: messages and other state to merge, a `Command` to resume with, or `null` to go on where the
 * thread stands.
 */
export type AgentInput<T extends AgentTypes> = (BaseUpdate & Public<T["update"]>) | AnyCommand | null;

/** What a run gives: the state, without the keys that start with `_`. */
export type AgentResult<T extends AgentTypes> = BaseState &
  Public<T["state"]> & {
    /** Present when the run has paused. */
    __interrupt__?: Interrupt<unknown>[];
  };

/** A thread at one checkpoint: LangGraph's `StateSnapshot`, with the agent's state in `values`. */
export type AgentSnapshot<T extends AgentTypes> = Omit<StateSnapshot, "values"> & { values: BaseState & T["state"] };

/** A steering message that the model has yet to read. */
export interface PendingSteering {
  /** The id that the message will have in the thread. */
  id: string;
  text: string;
  /** Milliseconds since the epoch. */
  sentAt: number;
}

/** The config of one run. */
export interface RunConfig<T extends AgentTypes = AgentTypes> extends RunnableConfig {
  /** Values for this run's hooks and tools, which must fit every `contextSchema`. */
  context?: T["context"];
  /** When another run has the thread: take the next turn (the default), or throw `THREAD_BUSY`. */
  ifBusy?: "wait" | "fail";
  /** Gets every event of the run, subagents' included. */
  onEvent?(event: EventOf<T>): void;
  /** When an input that waited in a queue was sent, as `Date.now()`. Steering sent since is read after it. */
  sentAt?: number;
  /** Default `"sync"`: each step is stored before the next begins. The others weaken every promise about crashes. */
  durability?: "sync" | "async" | "exit";
  /** A store for this run, in place of the agent's. */
  store?: BaseStore;
  /** Nodes to pause before, as in LangGraph. */
  interruptBefore?: "*" | string[];
  /** Nodes to pause after. */
  interruptAfter?: "*" | string[];
}

/** The config of `stream`. */
export interface StreamConfig<T extends AgentTypes, Mode, Subgraphs> extends RunConfig<T> {
  /** One of LangGraph's stream modes, such as `"messages"`, or a list of them. Default `"updates"`. */
  streamMode?: Mode;
  /** Also streams what subagents do, with a namespace in front of each chunk. Default false. */
  subgraphs?: Subgraphs;
}

type Payloads<T extends AgentTypes> = Record<Exclude<StreamMode, "values" | "updates" | "messages">, unknown> & {
  values: AgentResult<T>;
  updates: Record<string, Partial<AgentResult<T>>>;
  messages: [message: BaseState["messages"][number], metadata: Record<string, unknown>];
};

type Tagged<T extends AgentTypes, Mode, Prefix extends unknown[]> = Mode extends StreamMode
  ? [...Prefix, Mode, Payloads<T>[Mode]]
  : never;

/**
 * One item of `stream`, as LangGraph gives it. With a list of modes it is `[mode, payload]`, and with `subgraphs` a
 * namespace comes first.
 */
export type StreamChunk<T extends AgentTypes, Mode, Subgraphs> = Mode extends StreamMode
  ? Subgraphs extends true
    ? [namespace: string[], Payloads<T>[Mode]]
    : Payloads<T>[Mode]
  : Mode extends readonly (infer Each)[]
    ? Tagged<T, Each, Subgraphs extends true ? [namespace: string[]] : []>
    : never;
