import { once } from "node:events";
import { inspect } from "node:util";
import { ContextOverflowError } from "@langchain/core/errors";
import { createDeepAgent } from "keelson";
import { chatModel, ModelError } from "keelson/models";
import { toolCall } from "keelson/testing";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { clearSettings, connected, rejection, serve } from "../../test/kit.ts";

beforeEach(clearSettings);

const body = (status, json, headers = {}) => ({ status, raw: JSON.stringify(json), headers });
const sse = (...events) => ({
  raw: events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(""),
  contentType: "text/event-stream",
});
const LONG = "one two three four five six";

test.each(
  Object.entries({
    "a bare 429": { status: 429 },
    "a 429 that mentions billing": { status: 429, error: "Too fast. See billing for higher limits." },
    "a 402 with a wait": { status: 402, headers: { "retry-after": "0" } },
    "a 500": new Error("Oops."),
    "a proxy's page": { status: 502, raw: "<html>Bad gateway</html>", contentType: "text/html" },
    "an error inside a 200": body(200, { error: { code: 503, message: "No provider is free." } }),
    "an error inside a stream": sse({ choices: [{ delta: { content: "Hal" } }] }, { error: { message: "Lost." } }),
    "a stream that stops early": sse({ choices: [{ delta: { content: "Hal" } }] }),
    "a server that gives up": { text: "Hal", finishReason: "insufficient_system_resource" },
    "a dropped connection": { text: LONG, fault: "disconnect" },
  }),
)("%s is retried", async (_, reply) => {
  const { model, requests } = await connected([reply, reply, "Whole."]);
  expect([(await model.invoke("hi")).text, requests.length]).toEqual(["Whole.", 3]);
});

test.each([
  [{ status: 401 }, "MODEL_AUTH", /Check the API key in DEEPSEEK_API_KEY/],
  [{ status: 402 }, "MODEL_BALANCE", /out of credit/],
  [{ status: 429, error: { message: "Spent.", code: "insufficient_quota" } }, "MODEL_BALANCE", /out of credit/],
  [body(403, { code: 30001, message: "Your balance is insufficient" }), "MODEL_BALANCE", /out of credit/],
  [{ status: 404 }, "MODEL_NOT_FOUND", /model name \("flash"\) and the base URL \(http:.*\/v1\)/],
  [body(400, { code: 20012, message: "Model does not exist." }), "MODEL_NOT_FOUND", /model name/],
  [{ status: 422, error: "No such field." }, "MODEL_BAD_REQUEST", /422: No such field/],
  ["", "MODEL_EMPTY_REPLY", /empty reply.*model name.*base URL/],
  [body(200, { choices: [] }), "MODEL_EMPTY_REPLY", /empty reply/],
  [sse(), "MODEL_EMPTY_REPLY", /empty reply/],
  [{ raw: "<html>Welcome</html>", contentType: "text/html" }, "MODEL_EMPTY_REPLY", /ends in \/v1/],
  [{ status: 429, headers: { "retry-after": "3600" } }, "MODEL_RATE_LIMIT", /Try again later/],
])("%j is not retried, and says what to check", async (reply, code, message) => {
  vi.stubEnv("DEEPSEEK_API_KEY", "sk-a-test-key");
  const { model, requests } = await connected(() => reply, { spec: "deepseek:flash" });
  const error = await rejection(model.invoke("hi"));
  expect(error).toBeInstanceOf(ModelError);
  expect([error.code, error.message, requests.length]).toEqual([code, expect.stringMatching(message), 1]);
});

test("retries end at maxRetries, with the last error", async () => {
  const { model, requests } = await connected(() => ({ status: 503 }), { maxRetries: 2 });
  expect(await rejection(model.invoke("hi"))).toMatchObject({
    code: "MODEL_SERVER_ERROR",
    status: 503,
    retryable: true,
  });
  expect(requests).toHaveLength(3);
});

test("a retry waits as long as the server asks, and an abort ends the wait", async () => {
  const { model, requests } = await connected([{ status: 429, headers: { "retry-after": "50" } }, "Too soon."]);
  const stop = new AbortController();
  const handleLLMError = () => void setTimeout(() => stop.abort(new Error("Enough.")), 50);
  await expect(model.invoke("hi", { signal: stop.signal, callbacks: [{ handleLLMError }] })).rejects.toThrow("Enough.");
  expect(requests).toHaveLength(1);
});

test("a stall is given up at the timeout, and retried", async () => {
  const { model, requests } = await connected(() => ({ text: LONG, fault: "stall" }), { timeout: 500, maxRetries: 1 });
  expect([(await rejection(model.invoke("hi"))).code, requests.length]).toEqual(["MODEL_TIMEOUT", 2]);
});

test("a server that is not running is named", async () => {
  const { model, close, baseURL } = await connected([]);
  await close();
  expect(await rejection(model.invoke("hi"))).toMatchObject({
    code: "MODEL_UNREACHABLE",
    message: expect.stringContaining(baseURL),
  });
});

test("a key that the server repeats is hidden, with its control characters", async () => {
  const error = "\u001b[2JBad secret-one,\nsecret-two";
  const { model } = await connected([{ status: 401, error }], {
    apiKey: "secret-one",
    headers: { "x-key": "secret-two" },
  });
  const thrown = await rejection(model.invoke("hi"));
  expect(thrown.message).toContain("401: [2JBad [hidden], [hidden].");
  expect(inspect(thrown)).not.toContain("secret-");
});

describe("a broken stream", () => {
  const broken = { text: LONG, fault: "disconnect" };

  test("is retried in an agent, whose listeners are told to discard its text", async () => {
    const { model } = await connected([broken, "Whole."], { contextWindow: 50_000 });
    const shown = [""];
    const onEvent = (event) => {
      if (event.type === "retry") shown.unshift("");
      if (event.type === "text") shown[0] += event.text;
    };
    const { messages } = await createDeepAgent({ model }).invoke({ messages: "go" }, { onEvent });
    expect([messages.at(-1)?.text, shown]).toEqual(["Whole.", ["Whole.", expect.stringMatching(/^one two/)]]);
  });

  test("is retried by stream() only until the reader has seen a piece", async () => {
    const { model, requests } = await connected([{ status: 503 }, broken, "Never."]);
    const read = async () => {
      for await (const _ of await model.stream("hi"));
    };
    expect([(await rejection(read())).code, requests.length]).toEqual(["MODEL_DISCONNECTED", 2]);
  });
});

test("an abort closes the connection", async () => {
  const stop = new AbortController();
  let closed;
  const { url } = await serve((_, response) => {
    closed = once(response, "close");
    stop.abort();
  });
  await expect(chatModel("compatible:any", { baseURL: url }).invoke("hi", { signal: stop.signal })).rejects.toThrow(
    /abort/i,
  );
  await expect(closed).resolves.toEqual([]);
});

describe("an overflow", () => {
  const limit = "This model's maximum context length is 8192 tokens.";

  test.each(
    Object.entries({
      "by its code alone": body(400, { error: { code: "context_length_exceeded", message: "Too much." } }),
      "by its text": body(400, { error: { code: "invalid_request_error", message: limit } }),
      "in a flat body": body(400, { object: "error", message: limit, code: 400 }),
      "from llama.cpp": body(400, { error: { type: "exceed_context_size_error", message: "Too much.", n_ctx: 8 } }),
      "from SiliconFlow": body(400, { code: 20015, message: "length must be less than max_seq_len", data: null }),
      "from DashScope": body(400, { error: { code: "InvalidParameter", message: "Range of input length is [1, 8]" } }),
      "passed on by a router": body(400, { error: { code: 400, message: "Upstream error", metadata: { raw: limit } } }),
      "after a long echo": body(400, { error: { message: `${"echo ".repeat(200)}${limit}` } }),
      "inside a 200": body(200, { error: { code: 400, message: limit } }),
      "inside a stream": sse({ error: { message: limit } }),
    }),
  )("is recognized %s", async (_, reply) => {
    const { model, requests } = await connected(() => reply);
    expect([ContextOverflowError.isInstance(await rejection(model.invoke("hi"))), requests.length]).toEqual([true, 1]);
  });

  test("makes an agent that overrates its window summarize and go on", async () => {
    const write = (n) => [toolCall("write_file", { file_path: `/${n}.txt`, content: "word ".repeat(600) })];
    const { model, overflows, violations } = await connected(
      (_, index) => (index < 10 ? write(index) : "Written."),
      { contextWindow: 100_000 },
      { contextWindow: 6_000, summary: "Some files are written." },
    );
    const { messages, files } = await createDeepAgent({ model }).invoke({ messages: "go" });
    expect([messages.at(-1)?.text, violations, overflows.length > 0, "/9.txt" in files]).toEqual([
      "Written.",
      [],
      true,
      true,
    ]);
  });
});

test.each([
  [500, 'Failed to parse input at pos 22: <tool_call> {"name": "model not found"'],
  [500, "error parsing tool call: raw='{', err=unexpected end of JSON input"],
  [400, "Failed to call a function. Please adjust your prompt."],
])("a call that the server cannot read is a malformed reply, and no outage: %s %s", async (status, error) => {
  const once = await connected([{ status, error }, "done"], { maxRetries: 0 });
  expect((await createDeepAgent({ model: once.model }).invoke({ messages: "go" })).messages.at(-1).text).toBe("done");
  const always = await connected(() => ({ status, error }));
  expect((await createDeepAgent({ model: always.model }).invoke({ messages: "go" })).stopReason).toBe("malformed");
  expect(always.requests.length).toBeLessThan(7);
});
