import { isDeepStrictEqual } from "node:util";
import { isRecord } from "@keelson/common";
import type { Fields } from "./rules.ts";

/** The keywords that hold a schema or a list of them, and those that hold schemas by name. */
const SUBSCHEMAS = ["items", "prefixItems", "additionalProperties", "anyOf", "oneOf", "allOf", "not"];
const NAMED_SUBSCHEMAS = ["properties", "patternProperties", "$defs", "definitions"];

/** Changes a schema and every schema inside it. A property that is named like a keyword is not taken for one. */
export function mapSchemas(schema: Fields, change: (schema: Fields) => Fields): Fields {
  const visit = (value: unknown): unknown =>
    Array.isArray(value) ? value.map(visit) : isRecord(value) ? mapSchemas(value, change) : value;
  const entries = Object.entries(schema).map(([keyword, value]) => {
    if (SUBSCHEMAS.includes(keyword)) return [keyword, visit(value)];
    if (!NAMED_SUBSCHEMAS.includes(keyword) || !isRecord(value)) return [keyword, value];
    return [keyword, Object.fromEntries(Object.entries(value).map(([name, each]) => [name, visit(each)]))];
  });
  return change(Object.fromEntries(entries));
}

function resolve(reference: string, root: Fields): unknown {
  const path = reference.split("/").slice(1);
  return path.reduce<unknown>((at, key) => (isRecord(at) ? at[key] : undefined), root);
}

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** The properties that a schema allows in any of its branches, and those that it requires in all. */
function propertiesOf(
  schema: unknown,
  root: Fields,
  within: unknown[],
): { all: [string, unknown][]; required: unknown[] } {
  if (!isRecord(schema) || within.includes(schema)) return { all: [], required: [] };
  const read = (each: unknown) => propertiesOf(each, root, [...within, schema]);
  const { $ref, allOf, anyOf, oneOf, properties, required } = schema;
  const parts = [...listOf(allOf), ...(typeof $ref === "string" ? [resolve($ref, root)] : [])].map(read);
  const choices = [...listOf(anyOf), ...listOf(oneOf)].map(read);
  const inEveryChoice = choices[0]?.required.filter((name) => choices.every((each) => each.required.includes(name)));
  return {
    all: [...Object.entries(properties ?? {}), ...[...parts, ...choices].flatMap(({ all }) => all)],
    required: [...listOf(required), ...parts.flatMap((each) => each.required), ...(inEveryChoice ?? [])],
  };
}

/**
 * Every provider wants one plain object at the root, and `ChatAnthropic` leaves out a tool with a union there.
 * So the branches are merged. That allows more than the tool does, and its own schema still checks each call.
 */
export function objectAtRoot(schema: Fields): Fields {
  const { $ref, allOf, anyOf, oneOf, not, enum: values, ...plain } = schema;
  if (!($ref || allOf || anyOf || oneOf || not || values)) {
    return schema.type === "object" && schema.properties ? schema : { properties: {}, ...schema, type: "object" };
  }
  const { all, required } = propertiesOf(schema, schema, []);
  const forms = new Map<string, unknown[]>();
  for (const [name, form] of all) {
    const known = forms.get(name) ?? [];
    if (!known.some((each) => isDeepStrictEqual(each, form))) forms.set(name, [...known, form]);
  }
  const properties = [...forms].map(([name, each]) => [name, each.length === 1 ? each[0] : { anyOf: each }]);
  return { ...plain, type: "object", properties: Object.fromEntries(properties), required: [...new Set(required)] };
}
