import { isRecord } from "@keelson/common";
import { argumentProblem, coerceArguments, type JsonSchema, type StandardSchema, type Tool } from "@keelson/engine";
import { isWholeReference, referencesIn } from "./references.ts";

interface Issue {
  code?: string;
  path?: readonly PropertyKey[];
}

/** True if the issue will stand whatever the references turn out to be. */
function isCertain({ code, path = [] }: Issue, args: unknown): boolean {
  const at = (value: unknown, key: PropertyKey): unknown =>
    typeof value === "string" ? value : (value as Record<PropertyKey, unknown> | undefined)?.[key];
  const value = path.reduce(at, args);
  if (referencesIn(value).length === 0) return code !== "custom";
  return code === "invalid_type" && typeof value !== "string";
}

function relaxStandard(schema: StandardSchema): StandardSchema {
  const validate = async (args: unknown): Promise<{ issues?: Issue[] }> => {
    try {
      const { issues = [] } = (await schema["~standard"].validate(args)) as { issues?: Issue[] };
      const certain = issues.filter((issue) => isCertain(issue, args));
      return certain.length > 0 ? { issues: certain } : {};
    } catch {
      // A transform that chokes on a reference. The step's own call checks the real value.
      return {};
    }
  };
  return { "~standard": { validate } };
}

function relaxJson(schema: JsonSchema, value: unknown): object {
  if (referencesIn(value).length === 0) return schema;
  const { type, items, properties } = schema;
  if (typeof value === "string") return type === "string" && !isWholeReference(value) ? { type } : {};
  if (Array.isArray(value) && isRecord(items)) return { type, items: value.map((each) => relaxJson(items, each)) };
  if (!isRecord(value) || !properties) return type ? { type } : {};
  const relaxed = Object.entries(properties).map(([key, each]) => [key, relaxJson(each, value[key])]);
  return { ...schema, properties: Object.fromEntries(relaxed) };
}

/** Why the arguments cannot fit the tool. Nothing is demanded of what references will fill in. */
export function misfit(tool: Tool, given: Record<string, unknown>): Promise<string | undefined> {
  const args = coerceArguments(tool, given);
  if (!tool.schema || referencesIn(args).length === 0) return argumentProblem(tool, args);
  const schema =
    "~standard" in tool.schema
      ? relaxStandard(tool.schema as StandardSchema)
      : relaxJson(tool.schema as JsonSchema, args);
  return argumentProblem({ schema } as Tool, args);
}
