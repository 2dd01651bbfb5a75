import type { BaseMessage, BaseMessageLike } from "@langchain/core/messages";

/** A count of tokens, as the provider reported them. */
export interface Tokens {
  /** Cache reads and writes included. */
  inputTokens: number;
  /** Reasoning tokens included. */
  outputTokens: number;
  /** The input that was read from the provider's cache. */
  cachedTokens: number;
  /** The input that was written to the cache. This and the next two are there once a provider has reported some. */
  cacheWriteTokens?: number;
  /** The part of `cacheWriteTokens` that is kept for an hour. */
  hourCacheWriteTokens?: number;
  /** The part of the output that was reasoning. */
  reasoningTokens?: number;
}

/** What a thread or a run has used, subagents and summaries included. */
export interface Usage extends Tokens {
  /** Input and output together. */
  totalTokens: number;
  /** Model turns. A summary adds tokens but no turn. */
  modelCalls: number;
  /** Calls that ran, by tool name. */
  toolCalls: Record<string, number>;
  /** Tokens by agent name, then by model name. */
  byAgent: Record<string, Record<string, Tokens>>;
}

/**
 * How a model's reply ended. See `endingOf`.
 *
 * - `cut_off`: at the output limit or the window. The agent asks for the rest, and joins it.
 * - `paused`: by Anthropic's `pause_turn`. The agent goes on.
 * - `malformed`: with a call that is unreadable, or written as text. The call never runs, and the agent asks for a
 *   proper one. An answer that only discusses a call is `finished`.
 * - `thought_only`, `empty`: with no answer and no call. The agent asks again.
 * - `filtered`, `refused`: by a filter, or because the model declined. The run stops, and none of its calls run.
 *
 * Two of LangChain's classes lose the reason: a refusal through `ChatOpenAI` counts as `empty`, and Gemini's last chunk
 * without content as `filtered`.
 */
export type Ending =
  "finished" | "cut_off" | "filtered" | "refused" | "paused" | "malformed" | "thought_only" | "empty";

/**
 * Why a run ended before the model gave its answer. Beside these, the built-in middleware give
 * `no_structured_response`, `no_plan`, `token_budget`, `cost_budget` and `time_budget`, and `tool` means that a tool
 * returned `goto: END`. Your own middleware may add more.
 */
export type StopReason =
  Exclude<Ending, "finished"> | "turn_limit" | "loop" | "model_call_limit" | "tool_call_limit" | (string & {});

/** The state that every agent has. */
export interface BaseState {
  /**
   * Every message of the thread. A note that a middleware added is a human message with `additional_kwargs.lc_source`.
   */
  messages: BaseMessage[];
  /** The thread's totals, subagents and summaries included. */
  usage: Usage;
  /** Set if the last run ended early. */
  stopReason?: StopReason;
}

/** The changes that every agent's state accepts. */
export interface BaseUpdate {
  /** Messages to add. One with the id of a stored message takes its place. */
  messages?: BaseMessageLike | readonly BaseMessageLike[];
  /** Says why the run ends early. */
  stopReason?: StopReason;
}

/** A thread's state: the keys of `BaseState`, and those that the middleware and `stateSchema` add. */
export type State = BaseState & Record<string, unknown>;
/** Changes to the state, by key: those of `BaseUpdate`, and any that the middleware and `stateSchema` add. */
export type Update = BaseUpdate & Record<string, unknown>;

/** One checked change to one key of the state. */
export type Write = [key: string, value: unknown];

/** A state with uncommitted writes on top, for work that runs several calls inside one graph step. */
export interface Draft {
  /** The state with the writes so far. */
  readonly state: State;
  /** Every write so far, in order. */
  readonly update: readonly Write[];
  /** Adds more writes. */
  apply(update: readonly Write[]): void;
}

type Standard<Input, Output> = { "~standard": { types?: { input: Input; output: Output } | undefined } };

/** The values that a zod object or a `StateSchema` describes. */
export type ValueOf<Schema> = Schema extends { State: infer Value; Update: unknown }
  ? Value
  : Schema extends Standard<unknown, infer Value>
    ? Value
    : unknown;

/** What a schema accepts, before defaults are filled in. */
export type InputOf<Schema> = Schema extends { State: unknown; Update: infer Input }
  ? Input
  : Schema extends Standard<infer Input, unknown>
    ? Input
    : unknown;

export type UpdateOf<Schema> = Partial<InputOf<Schema>>;

/** Leaves out the keys that start with `_`. */
export type Public<T> = { [K in keyof T as K extends `_${string}` ? never : K]: T[K] };

type SchemaOf<M, Key extends string> = M extends { [K in Key]?: infer Schema } ? Known<Schema> : never;
type Merged<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;
type Known<T> = [T] extends [never] ? never : unknown extends T ? never : T;

// Each schema is read on its own, since one `unknown` in a union would swallow the rest.
type Values<Schema> = Schema extends unknown ? Known<ValueOf<Schema>> : never;
type Inputs<Schema> = Schema extends unknown ? Known<InputOf<Schema>> : never;

export type StackState<Stack extends readonly unknown[]> = Merged<Values<SchemaOf<Stack[number], "stateSchema">>>;
export type StackUpdate<Stack extends readonly unknown[]> = Partial<
  Merged<Inputs<SchemaOf<Stack[number], "stateSchema">>>
>;
export type StackContext<Stack extends readonly unknown[]> = Merged<Inputs<SchemaOf<Stack[number], "contextSchema">>>;
export type StackEvents<Stack extends readonly unknown[]> = SchemaOf<Stack[number], "events">;
