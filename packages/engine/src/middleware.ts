import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import type { AIMessage, AIMessageChunk, BaseMessage, SystemMessage, ToolMessage } from "@langchain/core/messages";
import type { StructuredToolInterface } from "@langchain/core/tools";
import type { Command, Interrupt } from "@langchain/langgraph";
import { checkOptions, KeelsonError, suggest } from "./errors.ts";
import type { AgentInfo, Runtime } from "./runtime.ts";
import type { State, Update, UpdateOf, ValueOf, Write } from "./state/types.ts";

type Awaitable<T> = T | Promise<T>;
/** A `Command` of any type arguments. */
export type AnyCommand = Pick<Command, "lg_name"> & { update?: unknown; resume?: unknown; goto?: unknown };

export type Tool = StructuredToolInterface;
export type JumpTarget = "model" | "tools" | "end";

export interface ToolCall {
  id: string;
  name: string;
  args: Record<string, unknown>;
  type?: "tool_call";
  /** Shown to the model ahead of the result, such as what a reviewer changed. */
  note?: string;
  /** Set when the call is a step of a plan. */
  step?: { id: string; attempt: number; maxTurns?: number };
}

export interface ModelRequest<S = State, C = unknown> {
  model: BaseChatModel;
  /** A copy: changing it changes this request alone. */
  messages: BaseMessage[];
  /** Change this or `systemMessage`; the other follows. */
  systemPrompt: string;
  systemMessage: SystemMessage;
  tools: Tool[];
  toolChoice?: string | Record<string, unknown>;
  /** Call options bound to the model beside the tools. */
  modelSettings?: Record<string, unknown>;
  /** Keeps this turn's tokens out of every stream. */
  silent?: boolean;
  state: S;
  runtime: Runtime<C>;
}

export interface ToolRequest<S = State, C = unknown> {
  toolCall: ToolCall;
  /** Undefined for a tool that a model wrapper added; a tool wrapper must then supply it. */
  tool: Tool | undefined;
  state: S;
  runtime: Runtime<C>;
}

// biome-ignore lint/suspicious/noConfusingVoidType: a hook may return nothing
type HookFunction<S, R, U> = (state: S, runtime: R) => Awaitable<(U & { jumpTo?: JumpTarget }) | undefined | void>;
export type Hook<S = State, R = Runtime, U = Update> =
  HookFunction<S, R, U> | { hook: HookFunction<S, R, U>; canJumpTo?: readonly JumpTarget[] };

/** One agent's whole run: the root's, or a subagent's. */
export interface RunRequest {
  agent: AgentInfo;
  /** Subagent names from the root down; empty for the root agent. */
  path: readonly string[];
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
  update?: Update & { messages?: BaseMessage[] };
  resume?: Record<string, unknown>;
}

/** The hooks of a middleware, over state `S`, update `U` and context `C`. */
export interface Hooks<S = State, U = Update, C = unknown> {
  beforeAgent?: Hook<S, Runtime<C>, U>;
  beforeModel?: Hook<S, Runtime<C>, U>;
  afterModel?: Hook<S, Runtime<C>, U>;
  /** Sees the valid calls that are about to run. It may answer them in `messages` or change them in `toolCalls`. */
  beforeTools?: Hook<S, Runtime<C> & { toolCalls: ToolCall[] }, U & { toolCalls?: ToolCall[] }>;
  afterAgent?: Hook<S, Runtime<C>, U>;
  wrapModelCall?(
    request: ModelRequest<S, C>,
    handler: (request: ModelRequest<S, C>) => Promise<AIMessage>,
  ): Awaitable<AIMessage | AnyCommand>;
  wrapToolCall?(
    request: ToolRequest<S, C>,
    handler: (request: ToolRequest<S, C>) => Promise<ToolMessage>,
  ): Awaitable<ToolMessage | AnyCommand>;
  /** Wraps a whole run, outside the graph. It must call `handler`, and cannot change the outcome. */
  wrapRun?(request: RunRequest, handler: () => Promise<void>): Promise<void>;
  /** Checks or rewrites an input under the thread's lock, before anything is stored. */
  prepareInput?(input: PreparedInput, pending: Pending): Awaitable<PreparedInput | undefined>;
  /** Rewrites the model's output at its source, before any stream, callback or checkpoint has it. */
  transformOutput?(chunks: AsyncIterable<AIMessageChunk>): AsyncIterable<AIMessageChunk>;
  /** Text that must stay in the model's view when history is summarized. */
  anchor?(state: S, runtime: Runtime<C>): Awaitable<string | undefined>;
  /** Shrinks the model's view when `agent.compact()` asks. */
  compact?(request: ModelRequest<S, C>): Awaitable<U | undefined>;
  /** Turns what the LangGraph tasks of an unfinished tool call have returned into writes, so that no work is hidden or lost. */
  recover?(state: S, taskResults: unknown[]): Write[];
  /** Runs once at build, to refuse options that do not fit the assembled agent. */
  validate?(agent: AgentInfo): void;
}

/** A value that one middleware offers to the others. See `runtime.provided`. */
export interface Service<T> {
  readonly name: string;
  /** Carries the type only. */
  readonly value?: T;
}

export interface Middleware<TState = unknown, TContext = unknown>
  extends Hooks<State & ValueOf<TState>, Update & UpdateOf<TState>, ValueOf<TContext>> {
  /** Unique in a stack, and stored in threads as part of node names: keep it stable. */
  name: string;
  /** A zod object or a `StateSchema`. Keys that start with `_` are left out of results. */
  stateSchema?: TState;
  contextSchema?: TContext;
  tools?: readonly Tool[];
  /** Fixed text to add to the system prompt. */
  systemPrompt?: string;
  /** Also applies inside every subagent. */
  inherit?: boolean;
  provides?: readonly (readonly [Service<unknown>, unknown])[];
  streamTransformers?: readonly unknown[];
  tracePolicy?: unknown;
}

/** Any middleware, ours or `langchain`'s, whatever its state and context. */
export interface AnyMiddleware {
  name: string;
  stateSchema?: unknown;
  contextSchema?: unknown;
}

export const NODE_HOOKS = ["beforeAgent", "beforeModel", "afterModel", "beforeTools", "afterAgent"] as const;
export type Phase = (typeof NODE_HOOKS)[number];

const JUMP_TARGETS: readonly string[] = ["model", "tools", "end"] satisfies JumpTarget[];
const FIELDS = [
  ...NODE_HOOKS,
  ...["wrapModelCall", "wrapToolCall", "prepareInput", "transformOutput", "anchor", "compact", "recover", "validate"],
  ...["name", "stateSchema", "contextSchema", "tools", "systemPrompt", "inherit", "provides"],
  ...["wrapRun", "streamTransformers", "tracePolicy"],
];

export function checkMiddleware(candidate: AnyMiddleware): Middleware {
  const name: unknown = typeof candidate === "object" ? candidate?.name : undefined;
  if (typeof name !== "string" || !/^[^|:]+$/.test(name)) {
    const hint = typeof candidate === "function" ? " This is a function: call it." : "";
    throw new KeelsonError("INVALID_MIDDLEWARE", `A middleware is an object with a name free of "|" and ":".${hint}`);
  }
  checkOptions(`Middleware "${name}"`, candidate, FIELDS);
  const middleware = candidate as Middleware;
  for (const phase of NODE_HOOKS) {
    const hook = middleware[phase];
    if (typeof hook !== "object") continue;
    checkOptions(`${name}.${phase}`, hook, ["hook", "canJumpTo"]);
    const wrong = hook.canJumpTo?.find((target) => !JUMP_TARGETS.includes(target));
    if (wrong === undefined) continue;
    throw new KeelsonError(
      "INVALID_JUMP",
      `${name}.${phase} cannot jump to "${wrong}". ${suggest(wrong, JUMP_TARGETS)}`,
    );
  }
  return middleware;
}

/** Checks a middleware, and infers its hooks' state and context from its schemas. */
export function createMiddleware<TState = undefined, TContext = undefined>(
  middleware: Middleware<TState, TContext>,
): Middleware<TState, TContext> {
  checkMiddleware(middleware);
  return middleware;
}
