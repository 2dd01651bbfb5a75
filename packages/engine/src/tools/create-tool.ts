import { checkOptions, KeelsonError } from "@keelson/common";
import { tool } from "@langchain/core/tools";
import { checkEvents, type Emitted } from "../contract/events.ts";
import type { Tool, ToolContext } from "../contract/middleware.ts";
import type { State, ValueOf } from "../contract/state.ts";
import { type ToolTraits, TRAIT_NAMES, withTraits } from "./traits.ts";

/** What `createTool` takes. */
export interface ToolDefinition<
  Schema,
  S = State,
  Context = unknown,
  TState = undefined,
  TContext = undefined,
  TEvents = unknown,
> extends ToolTraits<ValueOf<Schema>> {
  /** The name by which the model calls it. */
  name: string;
  /** Tells the model what it does, and when to use it. */
  description: string;
  /** A zod object or a JSON Schema. */
  schema: Schema;
  /** The state that it reads and writes, declared as a middleware's is. It types `state`. */
  stateSchema?: TState;
  /** What it needs of a run's context, which is checked before the run starts. It types `context`. */
  contextSchema?: TContext;
  /** The events that it sends, declared as a middleware's are. It types `runtime.emit`. */
  events?: TEvents;
  /** The result ends the run, with no further model turn. */
  returnDirect?: boolean;
  /** Returns text, any JSON value, a `ToolMessage` (for content blocks) or a `Command`. */
  run(
    args: ValueOf<Schema>,
    context: ToolContext<S & ValueOf<TState>, Context & ValueOf<TContext>, Emitted<TEvents>>,
  ): unknown;
}

/** A LangChain tool. If it declares state, context or events, it carries their types to the agent that lists it. */
type Declaring<TState, TContext, TEvents> = [TState, TContext, unknown] extends [undefined, undefined, TEvents]
  ? Tool
  : Tool & { stateSchema: TState; contextSchema: TContext; events: TEvents };

const FIELDS = ["name", "description", "schema", "stateSchema", "contextSchema", "events", "returnDirect", "run"];

/** Makes a LangChain tool that can declare its traits and its state, and whose `run` gets a typed `ToolContext`. */
export function createTool<
  Schema extends object,
  S = State,
  Context = unknown,
  TState = undefined,
  TContext = undefined,
  TEvents = unknown,
>(definition: ToolDefinition<Schema, S, Context, TState, TContext, TEvents>): Declaring<TState, TContext, TEvents> {
  checkOptions("createTool", definition, [...FIELDS, ...TRAIT_NAMES]);
  const { name, description, schema, stateSchema, contextSchema, events, returnDirect, run, ...traits } = definition;
  if (typeof run !== "function") throw new KeelsonError("INVALID_TOOL", `The tool "${name}" needs a run function.`);
  checkEvents(`the tool "${name}"`, events, "INVALID_TOOL");
  // LangChain would take a list whose items have a `type`, or an empty one, for content blocks.
  const body: typeof run = async (args, context) => {
    const output = await run(args, context);
    return context.toolCall && Array.isArray(output) ? JSON.stringify(output) : output;
  };
  const made = tool(body as never, { name, description, schema: schema as never, returnDirect }) as Tool;
  const declaring = Object.assign(made, { stateSchema, contextSchema, events });
  return withTraits(declaring, traits) as Declaring<TState, TContext, TEvents>;
}
