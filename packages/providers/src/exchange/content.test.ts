import { HumanMessage } from "@langchain/core/messages";
import { tool } from "@langchain/core/tools";
import { planMiddleware, todoListMiddleware } from "keelson";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { agentOn, only } from "../../test/kit.ts";
import { objectAtRoot } from "../rules/schemas.ts";

const data = btoa("pixels");
const FORMS = (mimeType) => [
  { type: "image", mimeType, data },
  { type: "image", source_type: "base64", mime_type: mimeType, data },
  { type: "image", source: { type: "base64", media_type: mimeType, data } },
  { type: "image_url", image_url: { url: `data:${mimeType};base64,${data}` } },
];

describe.each(only())("%s", (_, start) => {
  test("is offered every tool, with a schema that it accepts", async () => {
    const tree = z.object({ name: z.string(), children: z.array(z.lazy(() => tree)) });
    const schemas = {
      zod: z.object({ step: z.number().multipleOf(5).positive(), at: z.tuple([z.number(), z.number()]), tree }),
      union: z.union([z.object({ kind: z.literal("a"), strict: z.boolean() }), z.object({ kind: z.literal("b") })]),
      bare: { type: "object" },
      referred: { $ref: "#/$defs/Args", $defs: { Args: { type: "object", properties: { tags: { type: "array" } } } } },
    };
    const tools = Object.entries(schemas).map(([name, schema]) =>
      Object.assign(
        tool(() => "ok", { name, schema }),
        { description: "" },
      ),
    );
    const { model, requests, refusals } = await start([]);
    await agentOn(model, { tools, middleware: [todoListMiddleware(), planMiddleware()] }).run();
    const fields = Object.fromEntries(
      requests[0].tools.map(({ name, schema }) => [name, Object.keys(schema.properties)]),
    );
    expect(refusals).toEqual([]);
    expect(fields).toMatchObject({
      zod: ["step", "at", "tree"],
      union: ["kind", "strict"],
      bare: [],
      referred: ["tags"],
    });
  });

  test("is sent the images that it can view, in any form, and a note for the others", async () => {
    const pictures = ["image/svg+xml", "image/png", "image/bmp", "IMAGE/JPG"].flatMap(FORMS);
    const { model, requests, refusals } = await start([]);
    const linked = { type: "image_url", image_url: { url: "https://example.com/chart.svg?v=2" } };
    const { run } = agentOn(model);
    const { messages } = await run("invoke", { messages: [new HumanMessage({ content: [...pictures, linked] })] });
    expect([refusals, requests[0].images]).toEqual([
      [],
      [...Array(4).fill("image/png"), ...Array(4).fill("image/jpeg")],
    ]);
    expect(requests[0].text.match(/Image left out/g)).toHaveLength(9);
    expect(messages[0].content).toHaveLength(17);
  });

  test("goes on after a tool has returned an SVG", async () => {
    const content = [{ type: "text", text: "Sales rose." }, FORMS("image/svg+xml")[0], FORMS("image/png")[0]];
    const chart = tool(() => content, { name: "chart", schema: z.object({}) });
    const { model, requests, refusals } = await start([{ think: "Draw.", calls: [{ name: "chart", args: {} }] }]);
    Object.defineProperty(model, "profile", { value: { imageInputs: true } });
    const { run } = agentOn(model, { tools: [chart] });
    await run();
    await run();
    expect([refusals, requests[2].images]).toEqual([[], ["image/png"]]);
    expect(requests[2].text).toContain("Sales rose.");
  });
});

test("a union at the root requires only what every branch does, and keeps each form of a property", () => {
  const branch = (kind, more) => ({
    properties: { kind: { const: kind }, ...more },
    required: ["kind", ...Object.keys(more)],
  });
  expect(objectAtRoot({ description: "Either.", oneOf: [branch("a", { n: {} }), branch("b", {})] })).toEqual({
    description: "Either.",
    type: "object",
    properties: { kind: { anyOf: [{ const: "a" }, { const: "b" }] }, n: {} },
    required: ["kind"],
  });
});

test("a schema that refers to itself at the root is read once", () => {
  expect(objectAtRoot({ allOf: [{ $ref: "#" }], properties: { a: {} } }).properties).toEqual({ a: {} });
});
