import { budgetMiddleware, costOf, piiMiddleware } from "keelson";
import { describe, expect, test } from "vitest";
import { agentOn, call, providers } from "../../test/kit.ts";

const CACHED = { inputTokens: 1100, cachedTokens: 300, cacheWriteTokens: 700, hourCacheWriteTokens: 200 };
const CLAUDE_CACHED = {
  cache_read_input_tokens: 300,
  cache_creation_input_tokens: 700,
  cache_creation: { ephemeral_5m_input_tokens: 500, ephemeral_1h_input_tokens: 200 },
};

describe.each([
  [
    "anthropic",
    { ...CLAUDE_CACHED, output_tokens_details: { thinking_tokens: 4 } },
    { ...CACHED, outputTokens: 10, reasoningTokens: 4 },
  ],
  [
    "bedrock",
    {
      totalTokens: 1110,
      cacheReadInputTokens: 300,
      cacheWriteInputTokens: 700,
      cacheDetails: [{ ttl: "1h", inputTokens: 200 }],
    },
    { ...CACHED, outputTokens: 10 },
  ],
  [
    "google",
    { thoughtsTokenCount: 300, totalTokenCount: 410, cachedContentTokenCount: 80 },
    { inputTokens: 100, cachedTokens: 80, outputTokens: 310, reasoningTokens: 300 },
  ],
  [
    "responses",
    { input_tokens_details: { cached_tokens: 80 }, output_tokens_details: { reasoning_tokens: 4 } },
    { inputTokens: 100, cachedTokens: 80, outputTokens: 10, reasoningTokens: 4 },
  ],
  [
    "completions",
    { total_tokens: 410, completion_tokens_details: { reasoning_tokens: 300 } },
    { inputTokens: 100, cachedTokens: 0, outputTokens: 310, reasoningTokens: 300 },
  ],
  ["responses", {}, { inputTokens: 100, cachedTokens: 0, outputTokens: 10 }],
])("%s (%#)", (provider, reported, expected) => {
  test.each([
    ["invoke", []],
    ["events", []],
    ["v3", []],
    ["v3", [piiMiddleware("email")]],
  ])("is counted in full through %s", async (way, middleware) => {
    const { model } = await providers[provider]([{ text: "done", usage: reported }]);
    const { usage, messages } = await agentOn(model, { middleware }).run(way);
    expect(Object.values(usage.byAgent).flatMap(Object.values)).toEqual([expected]);
    expect(usage).toMatchObject(expected);
    expect(messages[1].usage_metadata.output_tokens).toBe(expected.outputTokens);
  });
});

test("Moonshot's cache hits are counted when ChatOpenAI streams", async () => {
  const { model } = await providers.completions([{ text: "done", usage: { cached_tokens: 80 } }]);
  expect((await agentOn(model).run("events")).usage.cachedTokens).toBe(80);
});

test("a cache write costs more than input, unless its price is given", () => {
  const usage = { byAgent: { main: { claude: { ...CACHED, outputTokens: 0 } } } };
  const price = { input: 1e6, output: 0, cachedInput: 1e5 };
  expect(costOf(usage, price)).toBeCloseTo(100 + 30 + 500 * 1.25 + 200 * 2);
  expect(costOf(usage, { ...price, cacheWrite: 1e6, hourCacheWrite: 0 })).toBeCloseTo(100 + 30 + 500);
});

test("cache writes spend a budget", async () => {
  const { model, requests } = await providers.anthropic(() => ({ calls: [call("a")], usage: CLAUDE_CACHED }));
  const budget = budgetMiddleware({ runLimit: { cost: 1200 }, prices: { input: 1e6, output: 0 } });
  await agentOn(model, { middleware: [budget] }).run("events");
  expect(requests).toHaveLength(1);
});
