import { KeelsonError } from "@keelson/common";

interface Issue {
  message: string;
  path?: readonly (PropertyKey | { key: PropertyKey })[] | undefined;
}

/** A schema of zod 3, zod 4 or any other Standard Schema library. */
export interface StandardSchema {
  "~standard": { validate(value: unknown): unknown };
}

export interface JsonSchema {
  type?: string | string[];
  properties?: Record<string, JsonSchema>;
  required?: string[];
  items?: JsonSchema;
  anyOf?: JsonSchema[];
  title?: string;
  description?: string;
}

export async function validate(schema: StandardSchema, value: unknown): Promise<{ value?: unknown; problem?: string }> {
  const result = (await schema["~standard"].validate(value)) as { value?: unknown; issues?: readonly Issue[] };
  if (!result.issues) return { value: result.value };
  const lines = result.issues.slice(0, 5).map(({ message, path = [] }) => {
    const where = path.map((part) => String(typeof part === "object" ? part.key : part)).join(".");
    return where ? `${where}: ${message}` : message;
  });
  return { problem: lines.join("; ") };
}

export async function parseWith(schema: StandardSchema, value: unknown, code: string, what: string): Promise<unknown> {
  const result = await validate(schema, value);
  if (result.problem) throw new KeelsonError(code, `${what} is not valid. ${result.problem}`);
  return result.value;
}
