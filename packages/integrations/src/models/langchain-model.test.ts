import { once } from "node:events";
import { createServer } from "node:http2";
import { json } from "node:stream/consumers";
import { ChatAnthropic } from "@langchain/anthropic";
import { createDeepAgent, createPlanAgent } from "keelson";
import { chatModel } from "keelson/models";
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { clearSettings, rejection, serveJson } from "../../test/kit.ts";

beforeEach(clearSettings);

const KEY = "sk-0123456789abcdef";
const shared = { apiKey: KEY, headers: { "x-team": "a" }, temperature: 1, maxTokens: 4_000, maxRetries: 0 };
const fromClaude = {
  id: "msg_1",
  role: "assistant",
  content: [{ type: "text", text: "Hello." }],
  stop_reason: "end_turn",
  usage: { input_tokens: 1, output_tokens: 1 },
};

describe("options reach", () => {
  test.each([
    ["claude-sonnet-5-5", { type: "adaptive" }],
    ["claude-haiku-4-5", { type: "enabled", budget_tokens: 2_000 }],
  ])("Anthropic, for %s", async (name, thinking) => {
    vi.stubEnv("ANTHROPIC_AUTH_TOKEN", "for-another-address");
    const { url, requests } = await serveJson(() => fromClaude);
    const own = { thinking: true, reasoningEffort: "low", modelKwargs: { service_tier: "auto" }, timeout: 9_000 };
    const model = chatModel(`anthropic:${name}`, { ...shared, ...own, baseURL: `${url}/v1/` });
    expect(model).toBeInstanceOf(ChatAnthropic);
    expect((await model.invoke("hi")).text).toBe("Hello.");
    expect(requests[0]).toMatchObject({
      path: "/v1/messages",
      headers: { "x-team": "a", "x-stainless-timeout": "9" },
      body: { model: name, max_tokens: 4_000, thinking, output_config: { effort: "low" }, service_tier: "auto" },
    });
    expect(JSON.stringify(requests[0].headers)).toContain(KEY);
    expect(JSON.stringify(requests[0].headers)).not.toContain("for-another-address");
  });

  test.each(["google", "google-genai", "Google_GenAI"])("Gemini, as %s", async (provider) => {
    const { url, requests } = await serveJson(() => ({ candidates: [{ content: { parts: [{ text: "Hello." }] } }] }));
    const model = chatModel(`${provider}:gemini-3.8-flash`, { ...shared, reasoningEffort: "low", baseURL: url });
    expect((await model.invoke("hi")).text).toBe("Hello.");
    expect(requests[0]).toMatchObject({
      path: "/v1beta/models/gemini-3.8-flash:generateContent",
      headers: { "x-goog-api-key": KEY, "x-team": "a" },
      body: { generationConfig: { temperature: 1, maxOutputTokens: 4_000, thinkingConfig: { thinkingLevel: "LOW" } } },
    });
  });

  test("Bedrock", async () => {
    vi.stubEnv("AWS_REGION", "us-east-1");
    const requests: object[] = [];
    const server = createServer(async (request, response) => {
      requests.push({ headers: request.headers, body: await json(request) });
      const message = { role: "assistant", content: [{ text: "Hello." }] };
      response.end(JSON.stringify({ output: { message }, stopReason: "end_turn" }));
    });
    server.on("session", (session) => onTestFinished(() => session.destroy()));
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void server.close());
    const baseURL = `http://127.0.0.1:${(server.address() as any).port}`;
    const model = chatModel("bedrock:us.amazon.nova-pro-v1:0", { ...shared, modelKwargs: { top_k: 5 }, baseURL });
    expect((await model.invoke("hi")).text).toBe("Hello.");
    expect(requests[0]).toMatchObject({
      headers: { authorization: `Bearer ${KEY}`, "x-team": "a", "amz-sdk-request": "attempt=1; max=1" },
      body: { inferenceConfig: { maxTokens: 4_000, temperature: 1 }, additionalModelRequestFields: { top_k: 5 } },
    });
  });
});

test.each([
  ["anthropic:x", {}, "Set ANTHROPIC_API_KEY"],
  ["google:x", {}, "Set GOOGLE_API_KEY"],
  ["anthropic:x", { apiKey: KEY, retryDelay: 1 }, "cannot pass retryDelay to anthropic"],
  ["google:x", { apiKey: KEY, timeout: 1, modelKwargs: {} }, "cannot pass timeout, modelKwargs to google"],
  ["groq:x", { baseURL: "http://127.0.0.1" }, "build a ChatGroq from @langchain/groq"],
  ["together:x", {}, "Run: npm install @langchain/together-ai"],
  ["antropic:x", {}, 'Did you mean "anthropic"'],
])("%s with %j is refused at once", (spec, options, message) => {
  expect(() => chatModel(spec, options)).toThrow(message);
});

test("the window is the one given, else the package's, else the least of the model's family", () => {
  const windowOf = (spec, options = {}) => chatModel(spec, { apiKey: KEY, ...options }).profile.maxInputTokens;
  expect(windowOf("anthropic:claude-sonnet-5-5", { contextWindow: 9_000 })).toBe(9_000);
  expect(windowOf("anthropic:claude-sonnet-5-5")).toBe(1_000_000);
  expect(windowOf("anthropic:claude-of-next-year")).toBe(168_000);
});

test.each(["anthropic", "google"])("an unknown %s model says how to name another, and hides the key", async (name) => {
  const { url } = await serveJson(() => ({ status: 404, json: { error: { message: `No such model for ${KEY}` } } }));
  const model = chatModel(`${name}:gone`, { apiKey: KEY, baseURL: url, maxRetries: 0 });
  for (const config of [{}, { onEvent() {} }]) {
    const error = await rejection(createDeepAgent({ model }).invoke({ messages: "hi" }, config));
    expect(error.message).toContain("KEELSON_MODEL");
    expect(error.message + error.stack).not.toContain(KEY);
  }
});

describe("an agent with no model", () => {
  test("takes Claude where there is a key for it", async () => {
    const { url, requests } = await serveJson(() => fromClaude);
    vi.stubEnv("ANTHROPIC_API_KEY", KEY);
    vi.stubEnv("ANTHROPIC_BASE_URL", url);
    expect((await createDeepAgent().invoke({ messages: "hi" })).messages.at(-1)?.text).toBe("Hello.");
    expect(requests[0].body.model).toMatch(/^claude-/);
  });

  test.each([createDeepAgent, createPlanAgent])(
    "takes KEELSON_MODEL first, and says so if it has neither",
    (create) => {
      vi.stubEnv("KEELSON_MODEL", " ");
      expect(() => create({})).toThrow(/KEELSON_MODEL.*ANTHROPIC_API_KEY/);
      vi.stubEnv("ANTHROPIC_API_KEY", KEY);
      vi.stubEnv("KEELSON_MODEL", "llamacpp:any\r");
      expect(create({}).options.model).toBe("llamacpp:any");
      expect(create({ model: "ollama:given" }).options.model).toBe("ollama:given");
    },
  );
});
