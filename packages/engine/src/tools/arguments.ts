import { toJsonSchema, Validator } from "@langchain/core/utils/json_schema";
import type { Tool } from "../contract/middleware.ts";
import { type JsonSchema, type StandardSchema, validate } from "../contract/schema.ts";
import { coerce } from "./coerce.ts";
import { describeError } from "./failure.ts";

export function jsonSchemaOf(tool: Tool | undefined): JsonSchema {
  return tool?.schema ? (toJsonSchema(tool.schema) as JsonSchema) : {};
}

/**
 * Mends the mistakes in a call's arguments that have only one meaning: a value sent as JSON text, or `null` for "not
 * given".
 */
export function coerceArguments(tool: Tool | undefined, args: Record<string, unknown>): Record<string, unknown> {
  return coerce(jsonSchemaOf(tool), args) as Record<string, unknown>;
}

/** Why the arguments do not fit the tool, or undefined if they do. */
export async function argumentProblem(tool: Tool | undefined, args: unknown): Promise<string | undefined> {
  if (!tool?.schema) return undefined;
  try {
    if ("~standard" in tool.schema) return (await validate(tool.schema as StandardSchema, args)).problem;
    const last = new Validator(tool.schema as object, "7").validate(args).errors.at(-1);
    return last && `${last.instanceLocation.replace(/^#\/?/, "") || "arguments"}: ${last.error}`;
  } catch (error) {
    // A refinement that throws, or a JSON Schema with a broken reference or pattern.
    return `The tool's schema could not check them: ${describeError(error)}`;
  }
}
