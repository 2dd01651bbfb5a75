import { AIMessage, HumanMessage, SystemMessage, ToolMessage } from "@langchain/core/messages";
import fc from "fast-check";
import { expect, test } from "vitest";
import { incremental } from "./incremental.ts";
import { toRequestMessages } from "./repair.ts";

const id = fc.constantFrom("a", "b", "c");
const content = fc.constantFrom("", "text", "half \ud83d", [{ type: "text", text: "block" }]);
const message = fc.oneof(
  content.map((content) => () => new HumanMessage({ content })),
  content.map((content) => () => new SystemMessage({ content })),
  fc.tuple(content, id).map(
    ([content, tool_call_id]) =>
      () =>
        new ToolMessage({ content, tool_call_id }),
  ),
  fc.tuple(content, fc.array(id, { maxLength: 2 })).map(
    ([content, ids]) =>
      () =>
        new AIMessage({ content, tool_calls: ids.map((id) => ({ id, name: "t", args: {} })) }),
  ),
);
const shape = (each) => [each.type, each.content, each.tool_call_id, each.tool_calls?.map((call) => call.id)];

test("however a thread has grown or been edited, its request is the one that a fresh copy gives", () => {
  const change = fc.tuple(message, fc.option(fc.nat(), { freq: 2 }), fc.boolean());
  const system = new SystemMessage("prompt");
  const property = fc.property(fc.array(change, { maxLength: 25, size: "max" }), (changes) => {
    const [makers, messages] = [[], []];
    for (const [make, at, removes] of changes) {
      const place = at === null ? makers.length : at % (makers.length + 1);
      makers.splice(place, Number(removes), make);
      messages.splice(place, Number(removes), make());
      const fresh = makers.map((each) => each());
      expect(toRequestMessages(system, messages).map(shape)).toEqual(toRequestMessages(system, fresh).map(shape));
    }
  });
  fc.assert(property, { seed: 7, numRuns: 200 });
});

test("a list that has only grown is read from its first new message", () => {
  const starts = incremental([], (sofar, _, from) => [...sofar, from]);
  const [a, b, c] = ["a", "b", "c"].map((text) => new HumanMessage(text));
  expect([[a], [a, b], [a, b, c], [a, c]].map(starts)).toEqual([[0], [0, 1], [0, 1, 2], [0]]);
});
