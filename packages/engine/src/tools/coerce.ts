import { isRecord, parseJson } from "@keelson/common";

/** The keywords that say what kind of value goes where. `true` allows any value, and `false` none. */
type Schema = boolean | Keywords;
interface Keywords {
  $ref?: string;
  type?: string | string[];
  const?: unknown;
  enum?: unknown[];
  allOf?: Schema[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  properties?: Record<string, Schema>;
  required?: string[];
  patternProperties?: Record<string, Schema>;
  additionalProperties?: Schema;
  prefixItems?: Schema[];
  items?: Schema | Schema[];
  additionalItems?: Schema;
}

/** One way to satisfy a schema: all of these hold, and their references and unions have been followed. */
type Shape = Keywords[];

const MAX_SHAPES = 1_000;
const MAX_DEPTH = 64;

function targetOf(reference: string, root: Schema): Schema {
  const steps = reference.split("/").map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
  if (steps.shift() !== "#") return true;
  return (steps.reduce<unknown>((at, step) => Object(at)[step], root) as Schema | undefined) ?? true;
}

function shapesOf(schema: Schema, root: Schema, above: readonly Schema[] = []): Shape[] {
  if (schema === false || above.includes(schema)) return [];
  if (typeof schema !== "object" || schema === null) return [[]];
  const { $ref, allOf = [], anyOf, oneOf } = schema;
  const choices = [$ref && [targetOf($ref, root)], ...allOf.map((each) => [each]), anyOf, oneOf];
  let shapes: Shape[] = [[schema]];
  for (const choice of choices) {
    if (!choice) continue;
    const options = choice.flatMap((each) => shapesOf(each, root, [...above, schema]));
    shapes = shapes.flatMap((shape) => options.map((option) => [...shape, ...option])).slice(0, MAX_SHAPES);
  }
  return shapes;
}

function takes(shape: Shape, value: unknown): boolean {
  const kind = value === null ? "null" : Array.isArray(value) ? "array" : typeof value;
  return shape.every((part) => {
    // People leave out the type where `properties` or `items` makes it plain.
    const { type = part.properties ? "object" : part.items ? "array" : kind } = part;
    const listed = "const" in part ? [part.const] : part.enum;
    const isListed = (each: unknown): boolean => each === value || (Object(each) === each && Object(value) === value);
    return [type].flat().some((each) => each.replace("integer", "number") === kind) && (listed?.some(isListed) ?? true);
  });
}

const declares = ({ properties = {} }: Keywords, key: string): boolean => Object.hasOwn(properties, key);

function fieldOf(part: Keywords, key: string): Schema {
  const { properties = {}, patternProperties = {}, additionalProperties = true } = part;
  if (declares(part, key)) return properties[key] ?? true;
  const patterned = Object.entries(patternProperties).find(([pattern]) => new RegExp(pattern, "u").test(key));
  return patterned?.[1] ?? additionalProperties;
}

function itemOf({ prefixItems = [], items = true, additionalItems = true }: Keywords, index: number): Schema {
  return Array.isArray(items) ? (items[index] ?? additionalItems) : (prefixItems[index] ?? items);
}

/** The value itself if a shape takes it, or else what it says as JSON text, which may have been encoded twice. */
function readAs(shapes: Shape[], given: unknown): unknown {
  for (let value = given; value !== undefined; value = typeof value === "string" ? parseJson(value) : undefined) {
    if (shapes.some((shape) => takes(shape, value))) return value;
  }
  return given;
}

/** The members of a union that an object can be meant for, by its required keys and its tags. */
function narrow(shapes: Shape[], value: Record<string, unknown>, root: Schema): Shape[] {
  if (shapes.length < 2) return shapes;
  const hasField = (part: Keywords, key: string): boolean => {
    const allowed = shapesOf(fieldOf(part, key), root);
    return Object.hasOwn(value, key) && allowed.some((shape) => takes(shape, readAs(allowed, value[key])));
  };
  const meant = shapes.filter((shape) =>
    shape.every((part) => (part.required ?? []).every((key) => hasField(part, key))),
  );
  return meant.length > 0 ? meant : shapes;
}

function coerceWithin(root: Schema, allowed: Shape[], given: unknown, depth: number): unknown {
  const value = readAs(allowed, given);
  const fitting = allowed.filter((shape) => takes(shape, value));
  const shapes = isRecord(value) ? narrow(fitting, value, root) : fitting;
  if (depth > MAX_DEPTH || shapes.flat().length === 0) return value;
  const below = (pick: (part: Keywords) => Schema): Shape[] =>
    shapes.flatMap((shape) => shapesOf({ allOf: shape.map(pick) }, root)).slice(0, MAX_SHAPES);
  const itemsAt = (index: number): Shape[] => below((part) => itemOf(part, index));
  if (Array.isArray(value)) return value.map((each, index) => coerceWithin(root, itemsAt(index), each, depth + 1));
  if (!isRecord(value)) return value;
  const entries = Object.entries(value).flatMap(([key, each]) => {
    const field = below((part) => fieldOf(part, key));
    const isOptional = (shape: Shape): boolean =>
      shape.some((part) => declares(part, key)) && !shape.some(({ required }) => required?.includes(key));
    const meansAbsent = each === null && shapes.some(isOptional) && !field.some((shape) => takes(shape, null));
    return meansAbsent ? [] : [[key, coerceWithin(root, field, each, depth + 1)]];
  });
  return Object.fromEntries(entries);
}

/** Reads JSON text where the schema wants another kind of value, and drops a null that stands for "not given". */
export function coerce(schema: object, value: unknown): unknown {
  try {
    return coerceWithin(schema, shapesOf(schema, schema), value, 0);
  } catch {
    // The schema is malformed, as with a pattern that does not compile. The check of the arguments reports that.
    return value;
  }
}
