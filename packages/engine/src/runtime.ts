import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import type { AIMessage, BaseMessage, ToolMessage } from "@langchain/core/messages";
import type { RunnableConfig } from "@langchain/core/runnables";
import type { BaseStore } from "@langchain/langgraph";
import type { AgentSpec, ModelSource } from "./blueprint.ts";
import type { EventBody } from "./events.ts";
import type { Middleware, Service, Tool, ToolCall } from "./middleware.ts";
import type { State, Write } from "./state/types.ts";
import type { Usage } from "./state/usage.ts";
import type { Draft } from "./state/writes.ts";

/** The assembled agent, as its middleware see it. */
export interface AgentInfo {
  name: string;
  spec: AgentSpec;
  /** The agent's model, or the one that a `"provider:name"` string names. */
  model(source?: ModelSource): Promise<BaseChatModel>;
  tools: ReadonlyMap<string, Tool>;
  middleware: readonly Middleware[];
  /** What the middleware `provides` for a service, in list order. */
  provided<T>(service: Service<T>): T[];
}

export interface ToolOutcome {
  message: ToolMessage;
  /** What the call wrote besides its result. */
  update: Write[];
}

export interface CallToolOptions {
  /** Past this the call fails. Its outcome is then unknown, unless the tool is idempotent. */
  timeoutMs?: number;
  /** Skips the `beforeTools` hooks, for a retry of a call that they have passed. */
  reviewed?: boolean;
}

/** What every hook gets beside the state, and every tool as `runtime`. */
export interface Runtime<Context = unknown> {
  context: Context;
  store: BaseStore | undefined;
  configurable: { thread_id?: string } & Record<string, unknown>;
  signal: AbortSignal;
  /** Writes to LangGraph's `custom` stream. */
  writer(chunk: unknown): void;
  interrupt<Answer = unknown>(value: unknown): Answer;
  /** The answer that the next `interrupt()` will return, if the run is resuming with one. */
  nextAnswer(): unknown;
  agent: AgentInfo;
  /** Subagent names from the root down; empty in the root agent. */
  path: readonly string[];
  emit(event: EventBody): void;
  /** Live totals for the thread and since its last input, with those of running subagents. */
  usage(): { thread: Usage; run: Usage };
  /** One value for the whole run, subagents and plan steps included. It is made afresh after a resume. */
  shared<T>(key: object, create: () => T): T;
  /** Every middleware's `anchor` text. */
  anchors(state: State): Promise<string[]>;
  /** A model call of the harness's own: its tokens are counted, and its text reaches no stream. */
  invokeModel(messages: BaseMessage[], model?: ModelSource): Promise<AIMessage>;
  /** Starts a draft on top of a state. */
  draft(state: State): Draft;
  /**
   * Runs a call as the graph would: `beforeTools` hooks, resource order, wrappers and the journal.
   * Calls that share a draft see each other's writes. The `id` must be the same after a resume.
   */
  callTool(call: ToolCall, state: State | Draft, options?: CallToolOptions): Promise<ToolOutcome & { call: ToolCall }>;
  /** Ends the whole run with an error, from any depth. A plain throw in a tool only fails that call. */
  abort(error: Error): never;
}

/** A tool's second argument. */
export interface ToolContext<S = State, Context = unknown> extends RunnableConfig {
  state: S;
  context: Context;
  runtime: Runtime<Context>;
  toolCall: ToolCall;
  toolCallId: string;
  /** The same whenever this call is run again, and different for every other call. */
  idempotencyKey: string;
  store?: BaseStore | undefined;
  writer(chunk: unknown): void;
  interrupt<Answer = unknown>(value: unknown): Answer;
}
