import { modelFallbackMiddleware, promptCacheMiddleware } from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";
import { expect, test } from "vitest";
import { setUp } from "../../engine/test/kit.ts";

const marks = ({ messages }) =>
  messages.flatMap(({ content }) => content).flatMap((block) => block.cache_control ?? []);
const caching = { profile: { cacheBreakpoints: "blocks" } };
const delegate = [[toolCall("task", { description: "x", subagent_type: "worker" })], "done"];

test("an Anthropic model gets cache breakpoints, and a model that has not asked gets none", async () => {
  const [anthropic, other] = [0, 1].map(() => setUp(["done"], { systemPrompt: "Be brief." }));
  anthropic.model._llmType = () => "anthropic";
  await Promise.all([anthropic.run(), other.run()]);
  expect([marks(anthropic.requests[0]), marks(other.requests[0])]).toEqual([[{ type: "ephemeral" }], []]);
});

test("a subagent's fallback model is sent no marks that were meant for the first", async () => {
  const [first, spare] = [scriptedModel(() => new Error("down"), caching), scriptedModel(["ok"])];
  const worker = { name: "worker", description: "", model: first, middleware: [modelFallbackMiddleware(spare)] };
  await setUp(delegate, { subagents: [worker] }).run();
  expect([marks(first.requests[0]).length, marks(spare.requests[0]).length]).toEqual([2, 0]);
});

test("a subagent's own prompt cache takes the place of its parent's", async () => {
  const model = scriptedModel(["ok"], caching);
  const worker = { name: "worker", description: "", model, middleware: [promptCacheMiddleware({ ttl: "1h" })] };
  await setUp(delegate, { subagents: [worker] }).run();
  expect(marks(model.requests[0]).map(({ ttl }) => ttl)).toEqual(["1h", "1h"]);
});
