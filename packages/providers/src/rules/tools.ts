import { isDeepStrictEqual } from "node:util";
import { isOpenAITool } from "@langchain/core/language_models/base";
import { isLangChainTool } from "@langchain/core/utils/function_calling";
import { toJsonSchema } from "@langchain/core/utils/json_schema";
import type { Declaration, Fields, Target } from "./rules.ts";
import { objectAtRoot } from "./schemas.ts";

/** Undefined for a tool in a provider's own format, such as one that the provider runs itself. */
export function declarationOf(tool: object): Declaration | undefined {
  if (isOpenAITool(tool)) {
    const { name, description, parameters } = tool.function;
    return { name, description, schema: (parameters ?? {}) as Fields };
  }
  const { name, description, schema, extras, metadata } = tool as Declaration & { extras?: Fields; metadata?: Fields };
  if (!isLangChainTool(tool) || extras?.providerToolDefinition || metadata?.customTool) return undefined;
  return { name, description, schema: toJsonSchema(schema) as Fields };
}

/** The tools as a model's provider accepts them. One that needs no change is returned as it is. */
export function fitTools({ rules }: Target, tools: readonly object[]): object[] {
  return tools.map((tool) => {
    const given = rules && declarationOf(tool);
    if (!rules || !given) return tool;
    const plain = { ...given, schema: objectAtRoot(given.schema) };
    const fitted = rules.declare?.(plain) ?? plain;
    if (rules.toNative) return rules.toNative(fitted);
    if (isDeepStrictEqual(fitted, given)) return tool;
    const { schema: parameters, ...named } = fitted;
    if (isOpenAITool(tool)) return { ...tool, function: { ...tool.function, ...named, parameters } };
    return { ...fitted, extras: (tool as { extras?: Fields }).extras };
  });
}
