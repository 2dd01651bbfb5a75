import { createDeepAgent, createTool } from "keelson";
import { chatModel } from "keelson/models";
import { beforeEach, describe, expect, test } from "vitest";
import { z } from "zod";
import { clearSettings, completion, serveJson } from "../../test/kit.ts";

beforeEach(clearSettings);

const props = (n_ctx) => ({ default_generation_settings: { n_ctx } });

/** A server with these routes beside Chat Completions, and an agent on it. */
async function setUp(spec, routes, options = {}) {
  const { url, requests } = await serveJson(({ path }) => {
    if (path === "/v1/chat/completions") return completion({ content: "done" });
    return typeof routes[path] === "function" ? routes[path]() : routes[path];
  });
  const model = chatModel(spec, { baseURL: `${url}/v1`, ...options });
  const ask = () => createDeepAgent({ model }).invoke({ messages: "go" });
  return { model, ask, requests, paths: () => requests.map(({ path }) => path) };
}

const listing = { data: [{ id: "a/b", context_length: 90_000, top_provider: { context_length: 70_000 } }] };
const cloud = { remote_host: "https://ollama.com", model_info: { "qwen3.context_length": 70_000 } };

test.each([
  ["llamacpp:any", { "/props": props(70_000) }],
  ["llamacpp:a/b", { "/props": props(0), "/props?model=a%2Fb": props(70_000) }],
  ["ollama:qwen3", { "/api/ps": { models: [{ name: "qwen3:latest", context_length: 70_000 }] } }],
  ["ollama:qwen3", { "/api/ps": { models: [] }, "/api/show": { parameters: "top_k 20\nnum_ctx      70000" } }],
  ["ollama:qwen3:cloud", { "/api/ps": { models: [] }, "/api/show": cloud }],
  ["openrouter:a/b", { "/v1/models": listing }],
  ["openrouter:a/b:nitro", { "/v1/models": listing }],
])("%s learns its window before the first request, and only once (%#)", async (spec, routes) => {
  const { model, ask, paths } = await setUp(spec, routes);
  await Promise.all([ask(), ask()]);
  await ask();
  expect(model.profile.maxInputTokens).toBe(70_000);
  expect(paths()).toEqual([...Object.keys(routes), ...Array(3).fill("/v1/chat/completions")]);
});

test("Ollama's window is the one that it loads the model with, not the most that the model could take", async () => {
  const models: object[] = [];
  const { model, ask } = await setUp("ollama:qwen3", {
    "/api/ps": { models },
    "/api/show": { model_info: cloud.model_info },
    "/api/generate": () => ({ done: models.push({ name: "qwen3:latest", context_length: 32_768 }) > 0 }),
  });
  await ask();
  expect(model.profile.maxInputTokens).toBe(32_768);
});

test("a learnt window leaves room for the reply, and a given one is not looked up", async () => {
  const learnt = await setUp("llamacpp:any", { "/props": props(9_000) }, { maxTokens: 1_000 });
  const given = await setUp("llamacpp:any", { "/props": props(9_000) }, { contextWindow: 20_000 });
  await Promise.all([learnt.ask(), given.ask()]);
  expect([learnt.model.profile.maxInputTokens, given.model.profile.maxInputTokens]).toEqual([8_000, 20_000]);
  expect(given.paths()).not.toContain("/props");
});

describe("a look-up that fails", () => {
  test.each([undefined, { status: 500, json: {} }, props("many"), props(-1), "text"])(
    "with %j does not fail the run, and is soon given up",
    async (reply) => {
      const { model, ask, paths } = await setUp("llamacpp:any", { "/props": reply });
      for (let turn = 0; turn < 5; turn++) expect((await ask()).messages.at(-1)?.text).toBe("done");
      expect(model.profile.maxInputTokens).toBeUndefined();
      expect(paths().filter((path) => path === "/props")).toHaveLength(3);
    },
  );

  test("while the server starts is made again once it answers", async () => {
    const replies = [{ status: 503, json: {} }, props(9_000)];
    const { model, ask } = await setUp("llamacpp:any", { "/props": () => replies.shift() });
    for (const _ of [1, 2]) await ask();
    expect(model.profile.maxInputTokens).toBe(9_000);
  });
});

test("llama.cpp is made to call a named tool by being offered that one alone", async () => {
  const { model, requests } = await setUp("llamacpp:any", {});
  const tools = ["a", "b"].map((name) => ({ type: "function", function: { name, parameters: {} } }));
  await model.bindTools?.(tools, { tool_choice: "b" }).invoke("go");
  expect(requests[0].body).toMatchObject({ tools: [tools[1]], tool_choice: "required" });
  await expect(model.bindTools?.(tools, { tool_choice: "c" }).invoke("go")).rejects.toThrow("not among the tools");
});

test("llama.cpp is told in words of the patterns and counts that its grammars cannot hold", async () => {
  const schema = z.object({
    pattern: z.string().startsWith("A-").describe("An order."),
    days: z.array(z.iso.date()).max(5_000),
    note: z.string().max(2_000).nullable(),
    title: z.string().max(80),
  });
  const { model, requests } = await setUp("llamacpp:any", {});
  await model.bindTools?.([createTool({ name: "book", description: "Books.", schema, run: () => "" })]).invoke("go");
  expect(requests[0].body.tools[0].function.parameters.properties).toEqual({
    pattern: { type: "string", format: "starts_with", description: "An order. (pattern: ^A-.*)" },
    days: { type: "array", items: { type: "string", format: "date" }, description: "(maxItems: 5000)" },
    note: { anyOf: [{ type: "string", description: "(maxLength: 2000)" }, { type: "null" }] },
    title: { type: "string", maxLength: 80 },
  });
});
