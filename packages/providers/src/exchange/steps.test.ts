import { AIMessage, HumanMessage, SystemMessage, ToolMessage } from "@langchain/core/messages";
import fc from "fast-check";
import { expect, test } from "vitest";
import { anthropicRules } from "../anthropic.ts";
import { exchangeWith } from "./exchange.ts";

const turn = (id) => [
  new AIMessage({ content: "", tool_calls: [{ id, name: "look", args: {} }] }),
  new ToolMessage({ content: `Seen by ${id}`, tool_call_id: id }),
];

test("a request is fitted the same whatever was sent before it", () => {
  const opening = [new SystemMessage("Be brief."), new HumanMessage("Look around.")];
  // Anthropic refuses these ids, so each call and result is rewritten. The empty reply is left out.
  const parts = [turn("look:1"), turn("look:2"), turn("look:3"), [new AIMessage("")], [new HumanMessage("Go on.")]];
  let unused = 0;
  const fit = (name, messages) => exchangeWith({ name, instance: {}, rules: anthropicRules }, messages, []).messages;
  fc.assert(
    fc.property(fc.shuffledSubarray(parts), (some) => {
      const messages = [...opening, ...some.flat()];
      expect(fit("used", messages)).toEqual(fit(`unused-${unused++}`, messages));
    }),
    { seed: 1 },
  );
});
