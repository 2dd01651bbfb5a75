import type { BaseMessage, BaseMessageLike } from "@langchain/core/messages";
import type { Usage } from "./usage.ts";

/** Why a run ended before the model gave its answer. Middleware may add reasons of their own. */
export type StopReason = "turn_limit" | "loop" | "model_call_limit" | "tool_call_limit" | (string & {});

/** The state that every agent has. */
export interface BaseState {
  messages: BaseMessage[];
  /** The thread's totals, subagents and summaries included. */
  usage: Usage;
  stopReason?: StopReason;
}

export interface BaseUpdate {
  messages?: BaseMessageLike | readonly BaseMessageLike[];
  stopReason?: StopReason;
}

export type State = BaseState & Record<string, unknown>;
export type Update = BaseUpdate & Record<string, unknown>;

/** One checked change to one key of the state. */
export type Write = [key: string, value: unknown];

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

type SchemaOf<M, Key extends string> = Key extends keyof M ? NonNullable<M[Key]> : unknown;
type Merged<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;
type Known<T> = [T] extends [never] ? never : unknown extends T ? never : T;

export type StackState<Stack extends readonly unknown[]> = Merged<
  { [I in keyof Stack]: Known<ValueOf<SchemaOf<Stack[I], "stateSchema">>> }[number]
>;
export type StackUpdate<Stack extends readonly unknown[]> = Partial<
  Merged<{ [I in keyof Stack]: Known<InputOf<SchemaOf<Stack[I], "stateSchema">>> }[number]>
>;
export type StackContext<Stack extends readonly unknown[]> = Merged<
  { [I in keyof Stack]: Known<InputOf<SchemaOf<Stack[I], "contextSchema">>> }[number]
>;
