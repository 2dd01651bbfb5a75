import { inspect } from "node:util";
import { createDeepAgent } from "keelson";
import { chatModel, providers } from "keelson/models";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod/v4";
import { clearSettings, RUNS, rejection, serveJson } from "../../test/kit.ts";

beforeEach(clearSettings);

const thought = { type: "reasoning", id: "rs_1", summary: [] };
const call = { type: "function_call", id: "fc_1", call_id: "call_1", name: "ls", arguments: "{}" };
const said = (text) => ({
  type: "message",
  id: "msg_1",
  role: "assistant",
  content: [{ type: "output_text", text, annotations: [] }],
});

function eventsOf(response) {
  const items = response.output.flatMap((item, output_index) => {
    const at = { output_index, content_index: 0, item_id: item.id };
    const text = item.content && { type: "response.output_text.delta", delta: item.content[0].text };
    const args = item.arguments && { type: "response.function_call_arguments.delta", delta: item.arguments };
    return [
      { type: "response.output_item.added", item: { ...item, ...(args && { arguments: "" }) } },
      ...[text || args || []].flat(),
      { type: "response.output_item.done", item },
    ].map((event) => ({ ...event, ...at }));
  });
  return [{ type: "response.created", response }, ...items, { type: "response.completed", response }];
}

/** A reply is a list of output items, or whatever `serveJson` takes. */
async function connected(replies, options = {}) {
  const { url, requests } = await serveJson(({ body }) => {
    const output = replies.shift();
    if (!Array.isArray(output)) return output;
    const usage = { input_tokens: 100, output_tokens: 10, total_tokens: 110 };
    const response = { id: `resp_${replies.length}`, object: "response", status: "completed", output, usage };
    return body.stream ? { events: eventsOf(response) } : response;
  });
  const settings = { baseURL: `${url}/v1/responses`, apiKey: "sk-its-own-key", retryDelay: 0, ...options };
  return { requests, model: chatModel("openai:gpt-6.1-terra", settings) };
}

test.each([
  ["gpt-6.1-terra", undefined, "responses"],
  ["gpt-5.6", "https://eu.api.openai.com/v1", "responses"],
  ["gpt-5.10-mini", undefined, "responses"],
  ["gpt-5.3-codex", undefined, "responses"],
  ["gpt-5.5", undefined, "chat/completions"],
  ["gpt-6.1-terra", "http://127.0.0.1/v1", "chat/completions"],
])("openai:%s at %s is asked through %s", async (name, baseURL, api) => {
  const fetch = vi.spyOn(globalThis, "fetch").mockResolvedValue(new Response("", { status: 400 }));
  onTestFinished(() => fetch.mockRestore());
  await rejection(chatModel(`openai:${name}`, { apiKey: "none", baseURL }).invoke("hi"));
  expect(String(fetch.mock.calls[0]?.[0])).toBe(`${baseURL ?? "https://api.openai.com/v1"}/${api}`);
});

test("the default model has a window at any address, and a gateway that refuses it gets advice", async () => {
  const { url } = await serveJson(() => ({ status: 400, json: { error: { message: "No tools here." } } }));
  const model = chatModel(`openai:${providers.openai.defaultModel}`, { baseURL: url });
  expect(model.profile.maxInputTokens).toBe(272_000);
  await expect(model.invoke("hi")).rejects.toThrow(`set the base URL to ${url}/responses`);
});

test.each(RUNS)("a call goes back with its reasoning and its result, under %s", async (_, run) => {
  const { model, requests } = await connected([[thought, call], [said("Empty.")]]);
  await run(createDeepAgent({ model }), { messages: "Any files?" });
  expect(requests[0].body.tools).toContainEqual(expect.objectContaining({ type: "function", name: "ls" }));
  expect(requests[1].body.input.slice(-3)).toMatchObject([
    { type: "reasoning", id: "rs_1" },
    { type: "function_call", call_id: "call_1" },
    { type: "function_call_output", call_id: "call_1" },
  ]);
});

test("options reach the request, and the key shows nowhere else", async () => {
  const options = { maxTokens: 50, reasoningEffort: "low", modelKwargs: { store: true }, headers: { "x-team": "a" } };
  const { model, requests } = await connected([[said("Hello.")]], options);
  expect(await model.invoke("hi")).toMatchObject({ text: "Hello.", usage_metadata: { total_tokens: 110 } });
  expect(requests[0]).toMatchObject({
    body: { max_output_tokens: 50, reasoning: { effort: "low" }, store: true },
    headers: { "x-team": "a", authorization: "Bearer sk-its-own-key" },
  });
  expect(inspect(model, { depth: 9 }) + JSON.stringify(model)).not.toContain("its-own-key");
});

test("a structured answer is parsed", async () => {
  const { model, requests } = await connected([[said('{"n":1}')]]);
  expect(await model.withStructuredOutput(z.object({ n: z.number() })).invoke("hi")).toEqual({ n: 1 });
  expect(requests[0].body.text.format.type).toBe("json_schema");
});

test.each([
  ["a 500", { status: 500, json: {} }],
  ["a stream that stops", { events: [{ type: "response.output_text.delta", delta: "Hal" }] }],
  ["a failed response", { events: [{ type: "response.failed", response: { error: { message: "Oops." } } }] }],
])("%s is retried", async (_, first) => {
  const { model } = await connected([first, [said("Whole.")]]);
  const { messages } = await createDeepAgent({ model }).invoke({ messages: "hi" }, { onEvent() {} });
  expect(messages.at(-1)?.text).toBe("Whole.");
});

test("a model that does not exist says how to name another", async () => {
  const { model } = await connected([{ status: 400, json: { error: { code: "model_not_found", message: "No." } } }]);
  expect(await rejection(model.invoke("hi"))).toMatchObject({
    code: "MODEL_NOT_FOUND",
    message: expect.stringContaining("KEELSON_MODEL"),
  });
});
