import fc from "fast-check";
import { createTool } from "keelson";
import { toolCall } from "keelson/testing";
import { expect, test } from "vitest";
import { z } from "zod";
import { z as z3 } from "zod/v3";
import { setUp } from "../../test/kit.ts";
import { coerce } from "./coerce.ts";

const point = z.object({ n: z.number() });
const tree = z.object({ n: z.number(), kids: z.lazy(() => z.array(tree)).optional() });
const tagged = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("text"), v: z.string() }),
  z.object({ kind: z.literal("count"), v: z.number() }),
]);
const shared = z3.object({ n: z3.number() });
const inZod = (x) => z.object({ x });
const inJson = (x, more = {}) => ({ type: "object", properties: { x }, ...more });
const number = { type: "integer" };

test.each([
  ["a record", inZod(z.record(z.string(), z.number())), { a: "1" }, { a: 1 }],
  ["a tuple", inZod(z.tuple([z.string(), z.number()], z.boolean())), '["1","2","true"]', ["1", 2, true]],
  [
    "a recursive schema",
    inZod(tree),
    '{"n":"1","kids":"[{\\"n\\":\\"2\\",\\"kids\\":null}]"}',
    { n: 1, kids: [{ n: 2 }] },
  ],
  [
    "a tagged union",
    inZod(z.array(tagged)),
    '[{"kind":"count","v":"1"},{"kind":"text","v":"1"}]',
    [
      { kind: "count", v: 1 },
      { kind: "text", v: "1" },
    ],
  ],
  ["a union of objects", inZod(z.union([point, z.object({ on: z.boolean() })])), '{"on":"true"}', { on: true }],
  ["a nullable union", inZod(z.union([z.literal("auto"), z.number()]).nullable()), "5", 5],
  ["an intersection", inZod(z.intersection(point, z.object({ m: z.number() }))), '{"n":"1","m":"2"}', { n: 1, m: 2 }],
  ["text that looks like JSON", inZod(z.union([z.string(), z.array(z.number())])), "[1]", "[1]"],
  ["any value", inZod(z.unknown()), "[1]", "[1]"],
  ["twice encoded", inZod(point), JSON.stringify('{"n":1}'), { n: 1 }],
  ["a part that zod 3 refers to", z3.object({ first: shared.optional(), x: shared }), '{"n":"1"}', { n: 1 }],
  [
    "$defs",
    inJson({ allOf: [{ $ref: "#/$defs/P" }] }, { $defs: { P: { properties: { n: number } } } }),
    '{"n":"1"}',
    { n: 1 },
  ],
  ["oneOf", inJson({ oneOf: [{ type: "null" }, { type: "array", items: number }] }), '["1"]', [1]],
  ["an enum of numbers", inJson({ enum: [1, 2] }), "2", 2],
  [
    "patterned keys",
    inJson({ type: "object", patternProperties: { "^n": number } }),
    { n1: "1", s: "1" },
    { n1: 1, s: "1" },
  ],
])("JSON text is read against %s", async (_, schema, x, expected) => {
  const tool = createTool({ name: "t", description: "t", schema, run: (args) => JSON.stringify(args) });
  const { run, requests } = setUp([[toolCall("t", { x })], "done"], { tools: [tool] });
  await run();
  expect(requests[1].results).toEqual([JSON.stringify({ x: expected })]);
});

test("a schema that refers to itself or is malformed changes nothing", () => {
  for (const x of [{ $ref: "#/properties/x" }, { $ref: "#/none" }, { anyOf: 5 }, { type: 5 }]) {
    expect(coerce(inJson(x), { x: "1" })).toEqual({ x: "1" });
  }
});

test("a valid value is never changed, and is found again in its JSON text", () => {
  const schemaOf = (value) => {
    if (Array.isArray(value)) return { type: "array", prefixItems: value.map(schemaOf) };
    if (value === null || typeof value !== "object") return { type: value === null ? "null" : typeof value };
    return {
      type: "object",
      properties: Object.fromEntries(Object.entries(value).map(([key, each]) => [key, schemaOf(each)])),
    };
  };
  const property = fc.property(fc.json(), (text) => {
    const value = JSON.parse(text);
    expect(coerce(schemaOf(value), value)).toEqual(value);
    if (typeof value !== "string") expect(coerce(schemaOf(value), text)).toEqual(value);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
