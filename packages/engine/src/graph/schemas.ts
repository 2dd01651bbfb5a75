import { getJsonSchemaFromSchema } from "@langchain/langgraph";
import type { AgentInfo } from "../contract/middleware.ts";
import type { JsonSchema } from "../contract/schema.ts";
import type { AssembledAgent } from "./assemble.ts";

const ENGINE_KEYS: Record<string, JsonSchema> = {
  messages: { type: "array", items: { type: "object" } },
  usage: { type: "object" },
  stopReason: { type: "string" },
};

const toJson = (schema: unknown): JsonSchema => (getJsonSchemaFromSchema(schema) as JsonSchema | undefined) ?? {};

/** JSON Schemas of an agent's public state keys, and of the keys of its context. One that JSON cannot express is `{}`. */
export function schemasOf(agent: AgentInfo): Record<"state" | "context", Record<string, JsonSchema>> {
  const fields = [...(agent as AssembledAgent).fields].filter(([key]) => !key.startsWith("_"));
  const contexts = [...agent.middleware, agent.spec].map(({ contextSchema }) => toJson(contextSchema).properties);
  return {
    state: Object.fromEntries(fields.map(([key, { schema }]) => [key, ENGINE_KEYS[key] ?? toJson(schema)])),
    context: Object.assign({}, ...contexts),
  };
}

/** True if a write to this state key is merged into its value, and does not replace it. */
export function hasReducer(agent: AgentInfo, key: string): boolean {
  return (agent as AssembledAgent).fields.get(key)?.reducer !== undefined;
}
