import { HumanMessage } from "@langchain/core/messages";
import fc from "fast-check";
import { summarizationMiddleware } from "keelson";
import { toolCall } from "keelson/testing";
import { expect, test } from "vitest";
import { setUp, spyTool, thread } from "../../../engine/test/kit.ts";
import { estimateTokens } from "../window/index.ts";
import { userWordsBefore } from "./user-words.ts";

const small = { contextWindow: 8_000, summary: "NOTES" };

test("all that the user said stays in view through summaries, steering too, and nothing that a hook added", async () => {
  const fetch = spyTool("fetch", async (q) => {
    if (q === "3") await agent.steer("Leave out the night boats", thread());
    return "x ".repeat(1_500);
  });
  const middleware = [{ name: "adds", beforeAgent: () => ({ messages: [new HumanMessage("The user is in Oslo")] }) }];
  const script = (_, n) => (n < 2 || n > 25 ? "ok" : [toolCall("fetch", { q: `${n}` })]);
  const { agent, run, requests, model } = setUp(script, { tools: [fetch], middleware }, small);
  for (const text of ["Hello", "比较渡轮，不要用美元报价", "Go ahead"]) await run(text);
  const { text } = requests.at(-1);
  expect(model.summaries.length).toBeGreaterThan(2);
  expect(text).toMatch(/Hello[\s\S]*不要用美元报价[\s\S]*current request:\n<request>\nGo ahead[\s\S]*night boats/);
  expect(text).not.toContain("Oslo");
});

const chat = (count) => Array.from({ length: count }, (_, n) => `Note ${n}. ${"word ".repeat(40)}`);

test("past their share, the first and the newest stay, and the gap is named", async () => {
  const { agent, run, requests } = setUp(() => "ok", {}, small);
  await run(["Hello", "The task", ...chat(60)]);
  await agent.compact(thread());
  await run();
  const { text } = requests.at(-1).messages[1];
  expect(text).toMatch(/Hello[\s\S]*The task[\s\S]*left out here, from message \d+[\s\S]*Note 58[\s\S]*Note 59/);
  expect([text.includes("Note 30."), estimateTokens(text) < 1_750]).toEqual([false, true]);
});

test("the user's words stay far enough below a trigger that it does not fire at every turn", async () => {
  const middleware = [
    summarizationMiddleware({ trigger: { type: "tokens", value: 3_000 }, keep: { type: "messages", value: 2 } }),
  ];
  const { run, model } = setUp(() => "ok", { middleware }, { summary: "NOTES" });
  await run(chat(100));
  for (const text of chat(8)) await run(text);
  expect(model.summaries).toHaveLength(1);
});

test("the words are within their budget, are all whole where they fit, and begin with the current request's", () => {
  const said = fc.array(fc.tuple(fc.integer({ min: 1, max: 3_000 }), fc.boolean()), { minLength: 1, maxLength: 20 });
  const property = fc.property(said, fc.integer({ min: 400, max: 6_000 }), (sizes, budget) => {
    const messages = sizes.map(
      ([size, steers], n) =>
        new HumanMessage({
          content: "w".repeat(size),
          additional_kwargs: steers && n > 0 ? { lc_source: "steer" } : {},
        }),
    );
    const cost = (list) => list.reduce((sum, { text }) => sum + (text ? estimateTokens(text) + 10 : 0), 0);
    const words = userWordsBefore(messages, messages.length, budget);
    expect(cost(words)).toBeLessThanOrEqual(budget);
    expect(words.every(({ whole }) => whole)).toBe(cost(messages) <= budget);
    expect([words[0].text, words.find(({ current }) => current).text, words.at(-1).text]).not.toContain("");
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
