import { AIMessage, HumanMessage, SystemMessage } from "@langchain/core/messages";
import { planMiddleware, promptCacheMiddleware } from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";
import { expect, test, vi } from "vitest";
import { byTask, setUp, spyTool } from "../../../engine/test/kit.ts";

const cached = (script, cacheBreakpoints, more = {}, options = {}) =>
  setUp(
    script,
    {
      tools: [spyTool("s")],
      systemPrompt: "Be brief.",
      ...more,
      middleware: [...(more.middleware ?? []), promptCacheMiddleware(options)],
    },
    { profile: { cacheBreakpoints } },
  );
const isMarked = ({ content }) => Array.isArray(content) && content.some((block) => block.cache_control);
const marks = ({ messages }) => messages.flatMap((message, index) => (isMarked(message) ? index : []));
const turns = [[toolCall("s", { q: "1" }), toolCall("s", { q: "2" })], [toolCall("s", { q: "3" })], "done"];

test("marks the prompt, the request's end and the previous request's end, and stores no mark", async () => {
  const { run, requests } = cached(turns, "blocks", {}, { ttl: "1h" });
  const { messages } = await run();
  expect(requests.map(marks)).toEqual([
    [0, 1],
    [0, 1, 4],
    [0, 4, 6],
  ]);
  expect(requests[0].messages[1].content).toEqual([
    { type: "text", text: "go", cache_control: { type: "ephemeral", ttl: "1h" } },
  ]);
  expect(messages.filter(isMarked)).toEqual([]);
});

test("leaves a model alone unless its profile asks", async () => {
  const { run, requests } = cached(turns, undefined);
  await run();
  expect(requests.flatMap(marks)).toEqual([]);
});

test('"request" marks the prompt, and leaves the conversation to a call option', async () => {
  const { run, requests, model } = cached(["done"], undefined, {}, { breakpointsFor: () => "request" });
  const bindTools = vi.spyOn(model, "bindTools");
  await run();
  expect(marks(requests[0])).toEqual([0]);
  expect(bindTools.mock.calls[0][1]).toEqual({ cache_control: { type: "ephemeral" } });
});

test("setting the ttl does not cost ChatAnthropic its marks", async () => {
  const { run, requests, model } = cached(["done"], undefined, {}, { ttl: "1h" });
  model._llmType = () => "anthropic";
  await run();
  expect(marks(requests[0])).toEqual([0]);
});

test("a message reads the same with its mark and after it", async () => {
  const { run, requests } = cached(turns, "blocks");
  await run([new HumanMessage({ content: ["a", "b"].map((text) => ({ type: "text", text })) })]);
  expect(requests.map(({ messages }) => messages[1].text)).toEqual(["a\nb", "a\nb", "a\nb"]);
});

test("never marks empty text, and stays within four marks beside the user's own", async () => {
  const own = { type: "text", text: "Rule.", cache_control: { type: "ephemeral" } };
  const systemPrompt = new SystemMessage({ content: [own, own, own] });
  const { run, requests } = cached(turns, "blocks", { systemPrompt });
  await run(" ");
  expect(requests.map(marks)).toEqual([[0], [0, 4], [0, 6]]);
});

test("reaches subagents and plan steps, each by its own model", async () => {
  const plain = scriptedModel(["done"]);
  const subagents = [{ name: "plain", description: "Plain", systemPrompt: "Work.", model: plain }];
  const go = [
    [toolCall("task", { description: "dig", subagent_type: "plain" })],
    [toolCall("submit_plan", { steps: [{ id: "a", description: "sift", depends_on: [] }] })],
  ];
  const { run, requests } = cached(byTask({ sift: [], go }), "blocks", { subagents, middleware: [planMiddleware()] });
  await run();
  expect(plain.requests.map(marks)).toEqual([[]]);
  expect(requests.filter(({ task }) => task.includes("sift")).map(marks)).toEqual([[0, 1]]);
});

test.each([
  [undefined, 0],
  ["request", 0],
  ["blocks", 3],
])("with %s, a turn looks into the same few messages however long the thread", (cacheBreakpoints, expected) => {
  const seen = new Set();
  const watch = (message) => new Proxy(message, { get: (target, key) => seen.add(target) && target[key] });
  const messages = Array.from({ length: 2_001 }, (_, n) => watch(new (n % 2 ? AIMessage : HumanMessage)("text")));
  const model = scriptedModel([], { profile: { cacheBreakpoints } });
  promptCacheMiddleware().wrapModelCall({ model, messages, systemMessage: new SystemMessage("Hi") }, () => {});
  expect(seen.size).toBe(expected);
});

test("refuses an unknown ttl or kind of breakpoint", async () => {
  expect(() => promptCacheMiddleware({ ttl: "2h" })).toThrow('"5m" or "1h"');
  await expect(cached(["done"], true).run()).rejects.toThrow('"blocks" or "request"');
});
