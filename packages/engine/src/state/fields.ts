import { KeelsonError } from "@keelson/common";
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
import { schemaMetaRegistry } from "@langchain/langgraph/zod";
import { naming } from "../contract/hook-errors.ts";
import { type JsonSchema, parseWith, type StandardSchema } from "../contract/schema.ts";
import type { Usage } from "../contract/state.ts";
import { LatestValue } from "../langgraph/updates.ts";
import { reduceMessages, toMessages } from "../transcript/reducer.ts";
import { addUsage, noUsage, toUsage } from "./usage.ts";

/** A delta channel stores each write, and its whole value only once in this many, which is as good as never. */
const RARE_SNAPSHOTS = 1_000_000;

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

/** The owner of the keys that every agent has. */
export const ENGINE = "the engine";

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
  // A proxy keeps the marks that LangGraph reads from a reducer.
  const named = <Reducer extends (...args: never[]) => unknown>(reducer: Reducer): Reducer =>
    new Proxy(reducer, {
      apply(target, _, args): unknown {
        try {
          return target(...(args as never[]));
        } catch (error) {
          throw naming(`the reducer of state key "${key}"`, error);
        }
      },
    });
  if (DeltaValue.isInstance(declared)) {
    const { reducer, valueSchema, inputSchema, snapshotFrequency } = declared;
    const initialValueFactory = defaultOf(valueSchema) ?? (() => undefined);
    return field(
      new DeltaChannel(named(reducer), { snapshotFrequency, initialValueFactory }),
      valueSchema,
      reducer,
      inputSchema,
    );
  }
  if (ReducedValue.isInstance(declared)) {
    const { reducer, valueSchema, inputSchema } = declared;
    return field(
      new BinaryOperatorAggregate(named(reducer), defaultOf(valueSchema)),
      valueSchema,
      reducer,
      inputSchema,
    );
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
  return field(new BinaryOperatorAggregate(named(fn), initial), schema, fn, input as StandardSchema);
}

function declarationsOf(owner: string, schema: unknown): [string, unknown][] {
  if (schema === undefined) return [];
  if (StateSchema.isInstance(schema)) return Object.entries(schema.fields);
  if (isInteropZodObject(schema)) return Object.entries(getInteropZodObjectShape(schema));
  throw new KeelsonError("INVALID_OPTION", `The stateSchema of ${owner} must be a zod object or a StateSchema.`);
}

const jsonOf = (schema: unknown): JsonSchema | undefined => getJsonSchemaFromSchema(schema) as JsonSchema | undefined;

function typesDiffer(a: JsonSchema | undefined, b: JsonSchema | undefined): boolean {
  if (typeof a?.type !== "string" || typeof b?.type !== "string") return false;
  if (a.type.replace("integer", "number") !== b.type.replace("integer", "number")) return true;
  const shared = Object.entries(a.properties ?? {});
  return typesDiffer(a.items, b.items) || shared.some(([key, each]) => typesDiffer(each, b.properties?.[key]));
}

/**
 * No test can prove two functions equal, and running them on samples could have effects. So two function objects pass
 * for one reducer only if their source is the same, as when a factory has made both. The first declaration's then runs.
 */
function isSameReducer(a: unknown, b: unknown): boolean {
  return a === b || String(a) === String(b);
}

function share(key: string, first: Field, second: Field): Field {
  const [a, b] = [first, second].map(({ schema }) => jsonOf(schema));
  const reducersDiffer = first.reducer && second.reducer && !isSameReducer(first.reducer, second.reducer);
  if (reducersDiffer || typesDiffer(a, b)) {
    const what = reducersDiffer ? "reducers" : "types";
    const text = `${first.owner} and ${second.owner} declare the state key "${key}" with different ${what}. Rename one.`;
    throw new KeelsonError("STATE_CONFLICT", text);
  }
  return second.reducer && !first.reducer ? second : first;
}

function engineFields(): Map<string, Field> {
  const own = (channel: unknown, reducer?: unknown, parse = (value: unknown): unknown => value): Field => ({
    owner: ENGINE,
    channel: channel as BaseChannel,
    reducer,
    parse,
  });
  const delta = <T>(reducer: (current: T, writes: never[]) => T, initialValueFactory: () => T): unknown =>
    new DeltaChannel(reducer, { snapshotFrequency: RARE_SNAPSHOTS, initialValueFactory });
  const append = (log: unknown[], writes: unknown[]): unknown[] => [...log, ...writes.flat()];
  const latest = (_: unknown, writes: unknown[]): unknown => writes.at(-1);
  const fields = {
    messages: own(delta(reduceMessages, Array), reduceMessages, toMessages),
    usage: own(new BinaryOperatorAggregate<Usage, Usage>(addUsage, noUsage), addUsage, toUsage),
    stopReason: own(new LatestValue()),
    // Model turns since the last input, and the thread's usage at that input.
    _turns: own(new LatestValue(() => 0)),
    _usageAtStart: own(delta(latest, noUsage)),
    // In a subagent, its writes to the keys that it shares with its parent.
    _changes: own(delta(append, Array), append),
  };
  return new Map(Object.entries(fields));
}

/** Merges the engine's keys with every declared one. Compatible declarations share a key. */
export function collectFields(schemas: readonly (readonly [owner: string, schema: unknown])[]): Fields {
  const fields = engineFields();
  const reserved = new Set(fields.keys());
  for (const [owner, schema] of schemas) {
    for (const [key, declared] of declarationsOf(owner, schema)) {
      // LangChain's schemas often declare the list of messages again, which changes nothing.
      if (key === "messages" && !typesDiffer({ type: "array" }, jsonOf(declared))) continue;
      if (reserved.has(key)) {
        throw new KeelsonError("STATE_CONFLICT", `${owner} declares "${key}", a state key of the engine. Rename it.`);
      }
      const [first, field] = [fields.get(key), toField(owner, key, declared)];
      fields.set(key, first ? share(key, first, field) : field);
    }
  }
  return fields;
}
