import { createTool, toolResult, withTraits } from "keelson";
import { toolCall } from "keelson/testing";
import { expect, test } from "vitest";
import { z } from "zod";
import { setUp } from "../../test/kit.ts";
import { isIdempotent } from "./traits.ts";

async function contentOf(run) {
  const tools = [createTool({ name: "find", description: "Finds.", schema: z.object({}), run })];
  const { messages } = await setUp([[toolCall("find", {})], "done"], { tools }).run();
  return messages[2].content;
}

test.each([[[]], [[{ type: "hotel", price: 90 }]], [[{ type: "text", text: "a row" }]], [{ type: "hotel" }], [0]])(
  "the value %j reaches the model as JSON",
  async (value) => expect(await contentOf(() => value)).toBe(JSON.stringify(value)),
);

test("content blocks are returned in a result", async () => {
  const blocks = [{ type: "text", text: "a block" }];
  expect(await contentOf((_, { toolCall: call }) => toolResult(call, blocks))).toEqual(blocks);
});

const book = { name: "book", description: "Books", schema: z.object({}), run: () => "ok" };

test.each([
  [{ ...book, descripton: "x" }, 'createTool has no option "descripton". Did you mean "description"?'],
  [{ ...book, readonly: true }, 'Did you mean "readOnly"?'],
  [{ ...book, run: undefined }, "needs a run function"],
])("a mistake in a tool's fields is named", (definition, message) => {
  expect(() => createTool(definition)).toThrow(message);
});

test("marking a tool again keeps the traits that it does not give", () => {
  const tool = withTraits(createTool({ ...book, idempotent: true }), { resource: "calendar", idempotent: undefined });
  expect(isIdempotent(tool)).toBe(true);
  expect(isIdempotent(withTraits(tool, { idempotent: false }))).toBe(false);
});

test("a tool's context is checked before the run starts, and gets its defaults", async () => {
  const contextSchema = z.object({ user: z.string(), desk: z.string().default("front") });
  const tools = [createTool({ ...book, contextSchema, run: (_, { context }) => `${context.user} ${context.desk}` })];
  const { run, requests } = setUp([[toolCall("book")], "done"], { tools });
  await expect(run()).rejects.toMatchObject({ code: "INVALID_CONTEXT" });
  await run("go", { context: { user: "ann" } });
  expect(requests[1].results).toEqual(["ann front"]);
});
