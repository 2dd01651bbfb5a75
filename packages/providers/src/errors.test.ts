import { modelRetryMiddleware } from "keelson";
import { expect, test } from "vitest";
import { agentOn, providers } from "../test/kit.ts";
import { isOverflow } from "./errors.ts";

const GEMINI = "The input token count (20000) exceeds the maximum number of tokens allowed (15000).";
const failure = (message, fields = { status: 400 }) => Object.assign(new Error(message), fields);

test.each([
  ["anthropic", "prompt is too long: 20000 tokens > 15000 maximum"],
  ["anthropic", "input length and `max_tokens` exceed context limit: 19000 + 1024 > 20000"],
  ["google", GEMINI],
  ["bedrock", "Input is too long for requested model."],
  ["responses", "Your input exceeds the context window of this model."],
  ["completions", "This model's maximum prompt length is 15000 but the request contains 20000 tokens."],
  ["openrouter", GEMINI],
])("an overflow from %s leads to a summary: %s", async (provider, error) => {
  for (const way of ["invoke", "v3"]) {
    const { model, requests } = await providers[provider](({ text }) => (text.length > 60_000 ? { error } : "done"));
    const part = (_, n) => ({ role: n % 2 ? "assistant" : "user", content: "word ".repeat(600) });
    const { messages } = await agentOn(model).run(way, { messages: Array.from({ length: 25 }, part) });
    expect([messages.at(-1).text, requests.at(-1).text]).toEqual(["done", expect.stringContaining("A summary.")]);
  }
});

test("a rate limit that speaks of tokens is no overflow, and a wrapped overflow is one", () => {
  const throttled = "Too many tokens, please wait before trying again.";
  const errors = [
    failure(throttled, { $metadata: { httpStatusCode: 429 } }),
    failure(throttled, {}),
    failure("The context window budget of this minute is spent.", { status: 429 }),
    new Error("The call failed.", { cause: failure(GEMINI) }),
  ];
  expect(errors.map(isOverflow)).toEqual([false, false, false, true]);
});

test("a request that Bedrock finds invalid is not retried", async () => {
  const { model, requests } = await providers.bedrock(() => ({ error: "Malformed input request." }));
  const middleware = [modelRetryMiddleware({ initialDelayMs: 0, onFailure: "error" })];
  await expect(agentOn(model, { middleware }).run()).rejects.toThrow("Malformed");
  expect(requests).toHaveLength(1);
});
