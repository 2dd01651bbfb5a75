import type { Awaitable } from "@keelson/common";
import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import type { AIMessage, AIMessageChunk, BaseMessage, SystemMessage, ToolMessage } from "@langchain/core/messages";
import type { RunnableConfig } from "@langchain/core/runnables";
import type { StructuredToolInterface } from "@langchain/core/tools";
import type { BaseCheckpointSaver, BaseStore, Command, Interrupt } from "@langchain/langgraph";
import type { AnyEvent, Emitted, EngineEvent } from "./events.ts";
import type { Draft, State, Update, UpdateOf, Usage, ValueOf, Write } from "./state.ts";

// Hooks get a runtime, the runtime names the agent, and the agent lists its middleware, so these types share a file.

/** A LangGraph `Command`. */
export type AnyCommand = Pick<Command, "lg_name"> & {
  /** Changes to the state. */
  update?: unknown;
  /** The answer to a pause. */
  resume?: unknown;
  /** Where the run goes next. */
  goto?: unknown;
};

/** A LangChain tool, as `createTool` and LangChain's `tool` make. */
export type Tool = StructuredToolInterface;
/**
 * Where a hook may jump.
 *
 * - `"model"`: the first `beforeModel` hook, so a `beforeModel` hook that always jumps there never ends.
 * - `"tools"`: the first `beforeTools` hook, with the calls that have no result.
 * - `"end"`: the first `afterAgent` hook.
 */
export type JumpTarget = "model" | "tools" | "end";

/** A model's request to run a tool. */
export interface ToolCall {
  /** Unique in its thread. The result names it. */
  id: string;
  /** The name of the tool. */
  name: string;
  /** The arguments, parsed. */
  args: Record<string, unknown>;
  /** As in LangChain's tool calls. */
  type?: "tool_call";
  /** Shown to the model ahead of the result, such as what a reviewer changed. */
  note?: string;
  /** Set when the call is a step of a plan. */
  step?: { id: string; attempt: number; maxTurns?: number };
}

/** What `wrapModelCall` is given. To change it, pass a changed copy to the handler. */
export interface ModelRequest<S = State, C = unknown, E = AnyEvent> {
  /** The model that will be asked. */
  model: BaseChatModel;
  /** The conversation as the model will see it. It is a copy, so a change affects this request alone. */
  messages: BaseMessage[];
  /** The system prompt as text. Change this or `systemMessage`, and the other follows. */
  systemPrompt: string;
  /** The system prompt as a message. */
  systemMessage: SystemMessage;
  /** The tools that the model is offered. */
  tools: Tool[];
  /** Forces a tool, as in LangChain's `bindTools`. */
  toolChoice?: string | Record<string, unknown>;
  /** Call options bound to the model beside the tools. */
  modelSettings?: Record<string, unknown>;
  /** Keeps this turn's tokens out of every stream. */
  silent?: boolean;
  /**
   * True for a request that Keelson or a middleware makes for itself, such as a summary. Its tokens are counted, but it
   * is no turn and is not stored.
   */
  internal?: boolean;
  /** Called with the request as it goes to the model, after every wrapper has changed it. */
  onSend?(sent: ModelRequest): void;
  /** The thread's state. */
  state: S;
  runtime: Runtime<C, E>;
}

/** What `wrapToolCall` is given. To change it, pass a changed copy to the handler. */
export interface ToolRequest<S = State, C = unknown, E = AnyEvent> {
  toolCall: ToolCall;
  /** Undefined for a tool that a model wrapper added; a tool wrapper must then supply it. */
  tool: Tool | undefined;
  /** The thread's state. */
  state: S;
  runtime: Runtime<C, E>;
}

/** The function of a hook. It returns an update to the state, or nothing. */
type HookFunction<S = State, R = Runtime, U = Update> = (
  state: S,
  runtime: R,
  // biome-ignore lint/suspicious/noConfusingVoidType: a hook may return nothing
) => Awaitable<(U & { jumpTo?: JumpTarget }) | undefined | void>;
/**
 * A hook that runs as a step of its own, such as `beforeModel`. To skip ahead or back, its update has `jumpTo`, and it
 * must then be given as `{ hook, canJumpTo }`.
 */
export type Hook<S = State, R = Runtime, U = Update> =
  HookFunction<S, R, U> | { hook: HookFunction<S, R, U>; canJumpTo?: readonly JumpTarget[] };

/** One agent's whole run: the root's, or a subagent's. */
export interface RunRequest {
  agent: AgentInfo;
  /** Subagent names from the root down; empty for the root agent. */
  path: readonly string[];
  /** Undefined if the run names no thread. */
  threadId: string | undefined;
}

/** What is known of a thread before an input is stored. */
export interface Pending {
  /** The pauses that still wait for an answer. */
  interrupts: Interrupt<unknown>[];
  agent: AgentInfo;
}

/** A checked input: state to merge, answers by interrupt id, both, or neither to continue. */
export interface PreparedInput {
  /** The messages and other state to merge. */
  update?: Update & { messages?: BaseMessage[] };
  /** The answers to pauses, by the id of each interrupt. */
  resume?: Record<string, unknown>;
}

/** The hooks of a middleware, over state `S`, update `U`, context `C` and events `E`. */
export interface Hooks<S = State, U = Update, C = unknown, E = AnyEvent> {
  /** Runs once for each input, before the first model turn. */
  beforeAgent?: Hook<S, Runtime<C, E>, U>;
  /** Runs before each model turn. */
  beforeModel?: Hook<S, Runtime<C, E>, U>;
  /** Runs after each reply of the model. */
  afterModel?: Hook<S, Runtime<C, E>, U>;
  /** Sees the valid calls that are about to run. It may answer them in `messages` or change them in `toolCalls`. */
  beforeTools?: Hook<S, Runtime<C, E> & { toolCalls: ToolCall[] }, U & { toolCalls?: ToolCall[] }>;
  /** Runs once the agent is done with an input. */
  afterAgent?: Hook<S, Runtime<C, E>, U>;
  /** Surrounds each model turn. It may change the request, call `handler` again, or answer without it. */
  wrapModelCall?(
    request: ModelRequest<S, C, E>,
    handler: (request: ModelRequest<S, C, E>) => Promise<AIMessage>,
  ): Awaitable<AIMessage | AnyCommand>;
  /** Surrounds each tool call. It may change the call, run `handler` again, or answer without it. */
  wrapToolCall?(
    request: ToolRequest<S, C, E>,
    handler: (request: ToolRequest<S, C, E>) => Promise<ToolMessage>,
  ): Awaitable<ToolMessage | AnyCommand>;
  /**
   * Surrounds each `before…` and `after…` hook of every middleware. `handler` runs that hook and gives its changes to
   * the state, which this may add to.
   */
  wrapHook?(state: S, runtime: Runtime<C>, handler: () => Promise<Write[]>): Promise<Write[]>;
  /** Wraps a whole run, outside the graph. It must call `handler`, and cannot change the outcome. */
  wrapRun?(request: RunRequest, handler: () => Promise<void>): Promise<void>;
  /** Checks or rewrites an input under the thread's lock, before anything is stored. */
  prepareInput?(input: PreparedInput, pending: Pending): Awaitable<PreparedInput | undefined>;
  /**
   * Rewrites the model's output at its source, before any stream, callback or checkpoint has it. The rest of a cut-off
   * reply comes with the earlier text in front, and what the hook let through before is not shown again.
   */
  transformOutput?(chunks: AsyncIterable<AIMessageChunk>): AsyncIterable<AIMessageChunk>;
  /** Checks or rewrites what a tool itself writes to state, which no wrapper sees. */
  guardWrites?(outcome: ToolOutcome, request: ToolRequest<S, C, E>): Awaitable<ToolOutcome | undefined>;
  /** Rewrites a tool's output or error for LangChain's callbacks, which hear of it before any wrapper does, and each text in the record of requests. */
  transformTrace?(value: unknown): unknown;
  /**
   * Gives the parent an update from this middleware's state in a subagent that has ended. It passes the reducers.
   * The subagent must have the middleware, by `inherit` or by its role.
   * A background subagent can end again after a follow-up. `joined` is then its state at the last join.
   */
  join?(subagent: S, parent: S, joined: S | undefined): Awaitable<U | undefined>;
  /** Text that must stay in the model's view after a summary, and after old results are cleared. */
  anchor?(state: S, runtime: Runtime<C, E>): Awaitable<string | undefined>;
  /** Shrinks the model's view when `agent.compact()` asks. */
  compact?(request: ModelRequest<S, C, E>): Awaitable<U | undefined>;
  /** Turns what the LangGraph tasks of an unfinished tool call have returned into writes, so that no work is hidden or lost. */
  recover?(state: S, taskResults: unknown[]): Write[];
  /** Runs once at build, to refuse options that do not fit the assembled agent. */
  validate?(agent: AgentInfo): void;
}

/**
 * A key under which one middleware offers a value to the others, through `provides`. They read it with
 * `runtime.agent.provided(service)`.
 */
export interface Service<T> {
  /** Describes it. The object itself is the key. */
  readonly name: string;
  /** A subagent also has its parent's values, even without the middleware that provide them. */
  readonly inherit?: boolean;
  /** Never set. It only carries the type of the value. */
  readonly value?: T;
}

/** `Middleware.role` says what each means. */
export const ROLES = ["root", "base", "prompt", "summary", "guard", "model", "approval"] as const;
export type Role = (typeof ROLES)[number];

/** One part of an agent: its hooks, with the state, tools and prompt that they need. */
export interface Middleware<TState = unknown, TContext = unknown, TEvents = unknown>
  extends Hooks<State & ValueOf<TState>, Update & UpdateOf<TState>, ValueOf<TContext>, Emitted<TEvents>> {
  /** Unique among an agent's middleware. It is stored in threads as part of node names, so keep it stable. */
  name: string;
  /** The state that it adds, as a zod object or a `StateSchema`. Keys that start with `_` are left out of results. */
  stateSchema?: TState;
  /** A zod object for what it needs of a run's `context`. */
  contextSchema?: TContext;
  /** The events that it sends with `runtime.emit`: for each type, a zod object of its fields. */
  events?: TEvents;
  /** Tools to offer the model. */
  tools?: readonly Tool[];
  /** Fixed text to add to the system prompt. */
  systemPrompt?: string;
  /**
   * What it is for. That decides its place among the middleware, and which subagents get it. With none, it stands where it is
   * listed, and reaches `general-purpose` and forks.
   *
   * - `"root"` serves this agent alone, and reaches no subagent.
   * - `"base"` is what every declared subagent starts with, and may replace.
   * - `"prompt"` adds to the request, so it stands ahead of the summary, which must count that.
   * - `"summary"` keeps the request inside the window. It reaches subagents as `"base"` does.
   * - `"guard"` holds in every subagent, and nothing replaces it.
   * - `"model"` fits the request to its model, so it follows all that may change the model. Every subagent gets it.
   * - `"approval"` is a guard that asks a person.
   */
  role?: Role;
  /** Also applies inside every subagent. Default false. */
  inherit?: boolean;
  /** Its `wrapModelCall` also wraps `runtime.invokeModel`, and so summaries. It cannot write state from there. */
  wrapsInternalCalls?: boolean;
  /** `[service, value]` pairs, which others read with `runtime.agent.provided(service)`. */
  provides?: readonly (readonly [Service<unknown>, unknown])[];
  /** LangGraph stream transformers, which `streamEvents` uses with `version: "v3"`. Only the root agent's count. */
  streamTransformers?: readonly unknown[];
  /** Accepted from `langchain`, with no effect. */
  tracePolicy?: unknown;
}

/** Any middleware, ours or `langchain`'s, whatever its state and context. */
export interface AnyMiddleware {
  name: string;
  /** The state that it adds. */
  stateSchema?: unknown;
  /** What it needs of a run's `context`. */
  contextSchema?: unknown;
}

export const NODE_HOOKS = ["beforeAgent", "beforeModel", "afterModel", "beforeTools", "afterAgent"] as const;
export type Phase = (typeof NODE_HOOKS)[number];

/** The assembled agent, as its middleware see it. */
export interface AgentInfo {
  name: string;
  /** What it was built from. */
  spec: AgentSpec;
  /** The agent's model, or the one that a `"provider:name"` string names. */
  model(source?: ModelSource): Promise<BaseChatModel>;
  /** Its tools by name, those of its middleware included. */
  tools: ReadonlyMap<string, Tool>;
  /** Its middleware, outermost first. */
  middleware: readonly Middleware[];
  /** What the middleware `provides` for a service, in list order. */
  provided<T>(service: Service<T>): T[];
}

/** What one tool call gave. */
export interface ToolOutcome {
  /** The result for the model. */
  message: ToolMessage;
  /** What the call wrote besides its result. */
  update: Write[];
}

/** The options of `runtime.callTool`. */
export interface CallToolOptions {
  /** Past this the call fails. Its outcome is then unknown, unless the tool is idempotent. */
  timeoutMs?: number;
  /** Skips the `beforeTools` hooks, for a retry of a call that they have passed. */
  reviewed?: boolean;
}

/** What every hook gets beside the state, and every tool as `runtime`. */
export interface Runtime<Context = unknown, Event = AnyEvent> {
  /** The run's `context`, checked against every `contextSchema`. */
  context: Context;
  /** The agent's memory across threads, if it has any. */
  store: BaseStore | undefined;
  /** The run's `configurable`, which has its `thread_id`. */
  configurable: { thread_id?: string } & Record<string, unknown>;
  /** Aborts when the run is stopped. */
  signal: AbortSignal;
  /** Writes to LangGraph's `custom` stream. */
  writer(chunk: unknown): void;
  /** Pauses the run, as LangGraph's `interrupt` does. After a resume it returns the answer. */
  interrupt<Answer = unknown>(value: unknown): Answer;
  /** False if there is no checkpointer, so that nothing could resume from an `interrupt()`. */
  canPause: boolean;
  /** True in a replay, where hooks run and tools do not. A hook should then change nothing outside the state. */
  isReplay: boolean;
  /** The answer that the next `interrupt()` will return, if the run is resuming with one. */
  nextAnswer(): unknown;
  /** The assembled agent. */
  agent: AgentInfo;
  /** Subagent names from the root down; empty in the root agent. */
  path: readonly string[];
  /** Sends an event to the run's listeners. */
  emit(event: EngineEvent | Event): void;
  /** Live totals for the thread and since its last input, with those of running subagents. */
  usage(): { thread: Usage; run: Usage };
  /** One value for the whole run, subagents and plan steps included. It is made afresh after a resume. */
  shared<T>(key: object, create: () => T): T;
  /** Every middleware's `anchor` text. */
  anchors(state: State): Promise<string[]>;
  /**
   * Asks a model outside the conversation, by default the agent's. Its tokens are counted, and its text reaches no
   * stream.
   */
  invokeModel(messages: BaseMessage[], model?: ModelSource): Promise<AIMessage>;
  /** Starts a `Draft` of the state, for several calls of `callTool` that must see each other's writes. */
  draft(state: State): Draft;
  /**
   * Runs a call as if the model had made it: it passes the `beforeTools` hooks and the wrappers, waits for calls that
   * touch the same resource, and is not repeated after a crash. The `id` must be the same after a resume.
   */
  callTool(call: ToolCall, state: State | Draft, options?: CallToolOptions): Promise<ToolOutcome & { call: ToolCall }>;
  /** Ends the whole run with an error, from any depth. A plain throw in a tool only fails that call. */
  abort(error: Error): never;
}

/** A tool's second argument. */
export interface ToolContext<S = State, Context = unknown, Event = AnyEvent> extends RunnableConfig {
  /** The thread's state. */
  state: S;
  /** The run's `context`. */
  context: Context;
  /** What hooks get too, such as `emit` and `usage`. */
  runtime: Runtime<Context, Event>;
  /** The call that is running. */
  toolCall: ToolCall;
  /** The id of that call. */
  toolCallId: string;
  /** The same whenever this call is run again, and different for every other call. */
  idempotencyKey: string;
  /** The agent's memory across threads, if it has any. */
  store?: BaseStore | undefined;
  /** Writes to LangGraph's `custom` stream. */
  writer(chunk: unknown): void;
  /** Pauses the run. On resume the tool runs again from its start, and this returns the answer. */
  interrupt<Answer = unknown>(value: unknown): Answer;
}

/** When a run is stopped. It then ends normally, with a `stopReason`. */
export interface Limits {
  /** Model turns for one input. Default 5,000. */
  maxTurns?: number;
  /** Repeats of one call with one result before the model is warned. Default 5. */
  warnAtRepeats?: number;
  /** Repeats before the run is stopped. Default 20. */
  stopAtRepeats?: number;
}

/** A chat model, or a `"provider:name"` string. */
export type ModelSource = BaseChatModel | string;

/** What `new Agent` takes. `createDeepAgent` makes one from its options. */
export interface AgentSpec {
  /** Shown in approvals, usage and traces. Default `"agent"`. */
  name?: string;
  model: ModelSource;
  /** Turns a `"provider:name"` string into a model. */
  loadModel?: (name: string) => Promise<BaseChatModel>;
  /** The model's window in tokens, where its profile does not say. */
  contextWindow?: number;
  /** For a subagent, the agent that delegates to it. */
  parent?: AgentInfo;
  /** The agent's instructions. The middleware add theirs after these. */
  systemPrompt?: string | SystemMessage;
  /** Its tools, beside those of the middleware. */
  tools?: readonly Tool[];
  /** All of its middleware, outermost first. No default is added. */
  middleware?: readonly AnyMiddleware[];
  /** More keys for the state, as a zod object or a `StateSchema`. */
  stateSchema?: unknown;
  /** A zod object that each run's `context` must fit. */
  contextSchema?: unknown;
  /** Keeps threads. Default: none are kept. */
  checkpointer?: BaseCheckpointSaver | boolean;
  /** A LangGraph store, for memory across threads. */
  store?: BaseStore;
  /** Stops a run that goes on too long. */
  limits?: Limits;
  /** Default true: a stored thread keeps what each model request held. */
  recordRequests?: boolean;
  /** LangGraph stream transformers, which `streamEvents` uses with `version: "v3"`. */
  streamTransformers?: readonly unknown[];
}
