import { createTool, toolResult } from "keelson";
import { toolCall } from "keelson/testing";
import { expect, test } from "vitest";
import { z } from "zod";
import { setUp } from "../../test/kit.ts";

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
