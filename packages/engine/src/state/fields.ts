import { getInteropZodObjectShape, isInteropZodObject } from "@langchain/core/utils/types";
import {
  type BaseChannel,
  BinaryOperatorAggregate,
  DeltaChannel,
  DeltaValue,
  getJsonSchemaFromSchema,
  ReducedValue,
  StateSchema,
  UntrackedValue,
  UntrackedValueChannel,
} from "@langchain/langgraph";
import { LastValue } from "@langchain/langgraph/channels";
import { schemaMetaRegistry } from "@langchain/langgraph/zod";
import { KeelsonError } from "../contract/errors.ts";
import { type JsonSchema, parseWith, type StandardSchema } from "../contract/schema.ts";
import type { Usage } from "../contract/state.ts";
import { reduceMessages, toMessages } from "../transcript/reducer.ts";
import { addUsage, noUsage, toUsage } from "./usage.ts";

/** Each snapshot stores a delta channel whole, so take them only when LangGraph insists. */
export const RARE_SNAPSHOTS = 1_000_000;

/** One key of the state. */
export interface Field {
  owner: string;
  channel: BaseChannel;
  /** Undefined for a key where the last write wins. */
  reducer?: unknown;
  schema?: StandardSchema;
  /** Checks one write. */
  parse(value: unknown): unknown;
}

export type Fields = ReadonlyMap<string, Field>;

/** Takes the last of a step's writes, in call order, where `LastValue` would end the run. */
class LatestValue extends LastValue<unknown> {
  override update(values: unknown[]): boolean {
    return super.update(values.slice(-1));
  }

  override fromCheckpoint(checkpoint?: unknown): this {
    const channel = new LatestValue(this.initialValueFactory);
    if (checkpoint !== undefined) channel.value = [checkpoint];
    return channel as this;
  }
}

/** A fresh default for each thread; LangGraph's own getter hands every thread the same object. */
function defaultOf(schema: StandardSchema | undefined): (() => unknown) | undefined {
  const read = (): unknown => (schema?.["~standard"].validate(undefined) as { value?: unknown } | undefined)?.value;
  return read() === undefined ? undefined : read;
}

function toField(owner: string, key: string, declared: unknown): Field {
  const field = (channel: BaseChannel, schema?: StandardSchema, reducer?: unknown, input = schema): Field => ({
    owner,
    channel,
    schema,
    reducer,
    parse: (value) => (input ? parseWith(input, value, "INVALID_STATE", `State key "${key}"`) : value),
  });
  if (DeltaValue.isInstance(declared)) {
    const { reducer, valueSchema, inputSchema, snapshotFrequency } = declared;
    const initialValueFactory = defaultOf(valueSchema) ?? (() => undefined);
    return field(
      new DeltaChannel(reducer, { snapshotFrequency, initialValueFactory }),
      valueSchema,
      reducer,
      inputSchema,
    );
  }
  if (ReducedValue.isInstance(declared)) {
    const { reducer, valueSchema, inputSchema } = declared;
    return field(new BinaryOperatorAggregate(reducer, defaultOf(valueSchema)), valueSchema, reducer, inputSchema);
  }
  if (UntrackedValue.isInstance(declared)) {
    const initialValueFactory = defaultOf(declared.schema);
    return field(new UntrackedValueChannel({ guard: false, initialValueFactory }), declared.schema);
  }
  const schema = declared as StandardSchema;
  const meta = schemaMetaRegistry.get(schema as never);
  const initial = meta?.default ?? defaultOf(schema);
  if (!meta?.reducer) return field(new LatestValue(initial), schema);
  const { fn, schema: input = schema } = meta.reducer;
  return field(new BinaryOperatorAggregate(fn, initial), schema, fn, input as StandardSchema);
}

function declarationsOf(owner: string, schema: unknown): [string, unknown][] {
  if (schema === undefined) return [];
  if (StateSchema.isInstance(schema)) return Object.entries(schema.fields);
  if (isInteropZodObject(schema)) return Object.entries(getInteropZodObjectShape(schema));
  throw new KeelsonError("INVALID_OPTION", `The stateSchema of ${owner} must be a zod object or a StateSchema.`);
}

function typesDiffer(a: JsonSchema | undefined, b: JsonSchema | undefined): boolean {
  if (typeof a?.type !== "string" || typeof b?.type !== "string") return false;
  if (a.type.replace("integer", "number") !== b.type.replace("integer", "number")) return true;
  const shared = Object.entries(a.properties ?? {});
  return typesDiffer(a.items, b.items) || shared.some(([key, each]) => typesDiffer(each, b.properties?.[key]));
}

function share(key: string, first: Field, second: Field): Field {
  const [a, b] = [first, second].map(({ schema }) => getJsonSchemaFromSchema(schema) as JsonSchema | undefined);
  const reducersDiffer = first.reducer && second.reducer && String(first.reducer) !== String(second.reducer);
  if (reducersDiffer || typesDiffer(a, b)) {
    const what = reducersDiffer ? "reducers" : "types";
    const text = `${first.owner} and ${second.owner} declare the state key "${key}" with different ${what}. Rename one.`;
    throw new KeelsonError("STATE_CONFLICT", text);
  }
  return second.reducer && !first.reducer ? second : first;
}

function engineFields(): Map<string, Field> {
  const own = (channel: BaseChannel, reducer?: unknown, parse = (value: unknown): unknown => value): Field => ({
    owner: "the engine",
    channel,
    reducer,
    parse,
  });
  const delta = <T>(reducer: (current: T, writes: never[]) => T, initialValueFactory: () => T): BaseChannel =>
    new DeltaChannel(reducer, { snapshotFrequency: RARE_SNAPSHOTS, initialValueFactory }) as BaseChannel;
  const append = (log: unknown[], writes: unknown[]): unknown[] => [...log, ...writes.flat()];
  const latest = (_: unknown, writes: unknown[]): unknown => writes.at(-1);
  return new Map([
    [
      "messages",
      own(
        delta(reduceMessages, () => []),
        reduceMessages,
        toMessages,
      ),
    ],
    ["usage", own(new BinaryOperatorAggregate<Usage, Usage>(addUsage, noUsage) as BaseChannel, addUsage, toUsage)],
    ["stopReason", own(new LatestValue())],
    // Model turns since the last input, and the thread's usage at that input.
    ["_turns", own(new LatestValue(() => 0))],
    ["_usageAtStart", own(delta(latest, noUsage))],
    // In a subagent, its writes to the keys that it shares with its parent.
    [
      "_changes",
      own(
        delta(append, () => []),
        append,
      ),
    ],
  ]);
}

/** Merges the engine's keys with every declared one. Compatible declarations share a key. */
export function collectFields(schemas: readonly (readonly [owner: string, schema: unknown])[]): Fields {
  const fields = engineFields();
  const reserved = new Set(fields.keys());
  for (const [owner, schema] of schemas) {
    for (const [key, declared] of declarationsOf(owner, schema)) {
      if (key === "messages") continue;
      if (reserved.has(key)) {
        throw new KeelsonError("STATE_CONFLICT", `${owner} declares "${key}", a state key of the engine. Rename it.`);
      }
      const [first, field] = [fields.get(key), toField(owner, key, declared)];
      fields.set(key, first ? share(key, first, field) : field);
    }
  }
  return fields;
}
