import { isRecord, parseJson } from "@keelson/common";
import { toJsonSchema, Validator } from "@langchain/core/utils/json_schema";
import type { Tool } from "../contract/middleware.ts";
import { type JsonSchema, type StandardSchema, validate } from "../contract/schema.ts";
import { describeError } from "./failure.ts";

export function jsonSchemaOf(tool: Tool | undefined): JsonSchema {
  return tool?.schema ? (toJsonSchema(tool.schema) as JsonSchema) : {};
}

function typeOf(value: unknown): string {
  if (value === null) return "null";
  return Array.isArray(value) ? "array" : typeof value;
}

/** The branch of a schema that takes this kind of value. A schema with no type takes all. */
function branchFor(schema: JsonSchema, value: unknown): JsonSchema | undefined {
  const wanted = typeOf(value);
  const takes = ({ type = wanted }: JsonSchema): boolean =>
    [type].flat().some((each) => each.replace("integer", "number") === wanted);
  return (schema.anyOf ?? [schema]).find(takes);
}

function coerce(schema: JsonSchema, given: unknown): unknown {
  const parsed = typeof given === "string" && !branchFor(schema, given) ? parseJson(given) : undefined;
  const value = parsed !== undefined && branchFor(schema, parsed) ? parsed : given;
  const { items, properties, required = [] } = branchFor(schema, value) ?? {};
  if (Array.isArray(value) && items) return value.map((each) => coerce(items, each));
  if (!isRecord(value) || !properties) return value;
  const entries = Object.entries(value).flatMap(([key, each]) => {
    const property = Object.hasOwn(properties, key) ? properties[key] : undefined;
    if (!property) return [[key, each]];
    const meansAbsent = each === null && !required.includes(key) && !branchFor(property, null);
    return meansAbsent ? [] : [[key, coerce(property, each)]];
  });
  return Object.fromEntries(entries);
}

/** Accepts what models often get wrong when it has one meaning: a value sent as JSON text, or null for "not given". */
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
