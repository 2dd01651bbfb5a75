import { AIMessage, HumanMessage, ToolMessage } from "@langchain/core/messages";
import fc from "fast-check";
import { patchToolCallsMiddleware } from "keelson";
import { toolCall } from "keelson/testing";
import { expect, test } from "vitest";
import { flaw, setUp, spyTool, texts } from "../../../engine/test/kit.ts";

const asks = (...ids) => new AIMessage({ content: "", tool_calls: ids.map((id) => toolCall("s", {}, id)) });
const result = (id) => new ToolMessage({ tool_call_id: id, content: `result ${id}` });

test("an unanswered call is answered as unknown and not run, and an orphan result is dropped", async () => {
  const s = spyTool("s");
  const { messages } = await setUp(["done"], { tools: [s] }).run([
    "first",
    asks("a", "b"),
    result("b"),
    result("x"),
    "second",
  ]);
  expect(texts(messages)).toEqual([
    "first",
    "",
    expect.stringContaining("outcome is unknown"),
    "result b",
    "second",
    "done",
  ]);
  expect([messages[2].status, s.calls]).toEqual(["error", []]);
});

test("any history becomes valid, keeps what people said, and needs no second patch", async () => {
  const id = fc.constantFrom("a", "b", "c");
  const message = fc.oneof(
    fc.constant(() => new HumanMessage("said")),
    fc.array(id, { maxLength: 3 }).map((ids) => () => asks(...ids)),
    id.map((each) => () => result(each)),
  );
  const property = fc.asyncProperty(fc.array(message, { maxLength: 8 }), async (makers) => {
    const history = makers.map((make) => make());
    const { messages } = await setUp(["done"]).run([...history, "go"]);
    expect(flaw(messages)).toBeUndefined();
    expect(texts(messages).filter((text) => text === "said")).toEqual(texts(history).filter((text) => text === "said"));
    expect(patchToolCallsMiddleware().beforeAgent({ messages })).toBeUndefined();
  });
  await fc.assert(property, { seed: 7, numRuns: 80 });
});
