import { tool } from "@langchain/core/tools";
import type { Tool, ToolContext } from "../contract/middleware.ts";
import type { State, ValueOf } from "../contract/state.ts";
import { type ToolTraits, withTraits } from "./traits.ts";

export interface ToolDefinition<Schema, S = State, Context = unknown> extends ToolTraits<ValueOf<Schema>> {
  name: string;
  description: string;
  /** A zod object or a JSON Schema. */
  schema: Schema;
  /** The result ends the run, with no further model turn. */
  returnDirect?: boolean;
  /** Returns text, any JSON value, a `ToolMessage` (for content blocks) or a `Command`. */
  run(args: ValueOf<Schema>, context: ToolContext<S, Context>): unknown;
}

/** LangChain's `tool()` with Keelson's traits and a typed second argument. */
export function createTool<Schema extends object, S = State, Context = unknown>(
  definition: ToolDefinition<Schema, S, Context>,
): Tool {
  const { name, description, schema, returnDirect, run, ...traits } = definition;
  // LangChain would take a list whose items have a `type`, or an empty one, for content blocks.
  const body: typeof run = async (args, context) => {
    const output = await run(args, context);
    return context.toolCall && Array.isArray(output) ? JSON.stringify(output) : output;
  };
  return withTraits(tool(body as never, { name, description, schema: schema as never, returnDirect }) as Tool, traits);
}
