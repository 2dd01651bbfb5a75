import { inspect } from "node:util";
import { AIMessage, HumanMessage, ToolMessage } from "@langchain/core/messages";
import { MemorySaver } from "@langchain/langgraph";
import { createDeepAgent, promptCacheMiddleware } from "keelson";
import { chatModel, providers } from "keelson/models";
import { toolCall } from "keelson/testing";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { z } from "zod/v4";
import { clearSettings, connected } from "../../test/kit.ts";

beforeEach(clearSettings);

const DEEPSEEK = "deepseek:deepseek-flash";
const addressOf = (model) => model.clientConfig.baseURL;

describe("settings", () => {
  test.each(Object.entries(providers))("%s reads its key and address from its variables", async (name, provider) => {
    const { baseURL, requests } = await connected(["hello"]);
    vi.stubEnv(provider.baseURLVariable, baseURL);
    if (provider.keyVariable) vi.stubEnv(provider.keyVariable, " its-own-key\r\n");
    const model = chatModel(`${name}:org/model:8b`);
    expect(addressOf(model)).toBe(baseURL);
    expect((await model.invoke("hi")).text).toBe("hello");
    expect(requests[0]?.body.model).toBe("org/model:8b");
    expect(requests[0]?.headers.authorization).toBe(provider.keyVariable && "Bearer its-own-key");
    expect(inspect(model, { depth: 9 }) + JSON.stringify(model)).not.toContain("its-own-key");
  });

  test("an option wins over a variable, and OpenAI's settings go to no other provider", async () => {
    for (const name of ["OPENAI_API_KEY", "OPENAI_ORGANIZATION"]) vi.stubEnv(name, "for-openai-alone");
    for (const name of ["DEEPSEEK_BASE_URL", "OPENAI_BASE_URL"]) vi.stubEnv(name, "not an address");
    const { model, requests } = await connected(["hello"], { spec: DEEPSEEK, headers: { "x-team": "a" } });
    await model.invoke("hi");
    expect(requests[0]?.headers["x-team"]).toBe("a");
    expect(JSON.stringify(requests)).not.toContain("for-openai-alone");
    expect(() => chatModel(DEEPSEEK)).toThrow(/^DEEPSEEK_BASE_URL must start with http/);
  });

  test.each([
    ["compatible", "/v1/"],
    ["compatible", "/v1/chat/completions"],
    ["compatible", "/v1?api-version=1"],
    [" Ollama ", ""],
  ])("%s takes an address that ends in %j", async (provider, path) => {
    const { baseURL } = await connected(["hello"]);
    const model = chatModel(`${provider}:any`, { baseURL: baseURL.replace("/v1", path) });
    expect((await model.invoke("hi")).text).toBe("hello");
  });

  test.each([
    ["gpt-5", {}, /"provider:model"/],
    ["deepsek:x", {}, /Did you mean "deepseek"/],
    [DEEPSEEK, {}, /Set DEEPSEEK_API_KEY/],
    [DEEPSEEK, { apiKey: "sk-密钥" }, /Copy it again/],
    ["compatible:x", {}, /Pass baseURL/],
    ["compatible:x", { baseURL: "localhost:8000" }, /must start with http/],
    ["compatible:x", { baseUrl: "" }, /Did you mean "baseURL"/],
    ["ollama:x", { contextWindow: 0 }, /contextWindow/],
    ["ollama:x", { thinking: true }, /no switch for thinking/],
  ])("%s with %j is refused at once", (spec, options, message) => {
    expect(() => chatModel(spec, options)).toThrow(message);
  });

  test("the window leaves room for the reply, unless it is given", () => {
    const windowOf = (spec, options = {}) => chatModel(spec, { apiKey: "none", ...options }).profile.maxInputTokens;
    expect([windowOf(DEEPSEEK), windowOf("openai:gpt-5"), windowOf("openrouter:x")]).toEqual([
      936_000,
      272_000,
      undefined,
    ]);
    expect(windowOf(DEEPSEEK, { contextWindow: 8_000 })).toBe(8_000);
  });

  test.each([
    [DEEPSEEK, { thinking: { type: "disabled" } }],
    ["siliconflow:x", { enable_thinking: false }],
    ["openrouter:x", { reasoning: { enabled: false } }],
    ["compatible:x", { chat_template_kwargs: { enable_thinking: false } }],
  ])("%s turns thinking off in its own way", async (spec, fields) => {
    const { model, requests } = await connected(["hello"], { spec, thinking: false, modelKwargs: { seed: 1 } });
    await model.invoke("hi");
    expect(requests[0]?.body).toMatchObject({ ...fields, seed: 1 });
  });

  test("counting tokens sends nothing", async () => {
    const fetch = vi.spyOn(globalThis, "fetch");
    expect(await (await connected([])).model.getNumTokens("twelve chars")).toBe(3);
    expect(fetch).not.toHaveBeenCalled();
    fetch.mockRestore();
  });
});

describe("reasoning", () => {
  const script = [{ reasoning: "Look first.", toolCalls: [toolCall("ls")] }, "Empty.", "Still empty."];
  const drain = async (stream) => {
    for await (const _ of await stream);
  };
  const ways = {
    invoke: (agent, input, config) => agent.invoke(input, config),
    stream: (agent, input, config) => drain(agent.stream(input, { ...config, streamMode: "messages" })),
    "streamEvents v3": (agent, input, config) => drain(agent.streamEvents(input, { ...config, version: "v3" })),
  };

  test.each(Object.entries(ways))("goes back to DeepSeek in every later turn, under %s", async (_, run) => {
    const { model, requests } = await connected(script, { spec: DEEPSEEK });
    const agent = createDeepAgent({ model, checkpointer: new MemorySaver() });
    for (const messages of ["Any files?", "And now?"])
      await run(agent, { messages }, { configurable: { thread_id: "t" } });
    expect(requests[2]?.messages.filter(({ role }) => role === "assistant")).toMatchObject([
      { content: "", reasoning_content: "Look first." },
      { content: "Empty.", reasoning_content: "" },
    ]);
  });

  test.each([{ spec: "siliconflow:x" }, { spec: DEEPSEEK, thinking: false }])("is not sent for %j", async (options) => {
    const { model, requests } = await connected(script, { ...options, contextWindow: 50_000 });
    await createDeepAgent({ model }).invoke({ messages: "Any files?" });
    expect(JSON.stringify(requests[1]?.body)).not.toContain("Look first.");
  });
});

test.each([
  [undefined, undefined],
  [false, { type: "function", function: { name: "extract" } }],
])(
  "structured output on DeepSeek with thinking %s forces a tool only where that is allowed",
  async (thinking, choice) => {
    const { model, requests } = await connected([[toolCall("extract", { n: 1 })]], { spec: DEEPSEEK, thinking });
    expect(await model.withStructuredOutput(z.object({ n: z.number() })).invoke("hi")).toEqual({ n: 1 });
    expect([requests[0]?.toolChoice, requests[0]?.body.response_format]).toEqual([choice, undefined]);
  },
);

test("empty turns, empty results and images in results are sent as a strict server takes them", async () => {
  const { model, requests, violations } = await connected(["A cat."]);
  await model.invoke([
    new HumanMessage("Look."),
    new AIMessage(""),
    new AIMessage({ content: "", tool_calls: [toolCall("see", {}, "a"), toolCall("see", {}, "b")] }),
    new ToolMessage({ tool_call_id: "a", content: [{ type: "image", data: "aGk=", mimeType: "image/png" }] }),
    new ToolMessage({ tool_call_id: "b", content: "" }),
  ]);
  expect([violations, requests[0]?.messages.map(({ role }) => role)]).toEqual([
    [],
    ["user", "assistant", "tool", "tool", "user"],
  ]);
  expect(requests[0]?.messages[4]?.content).toContainEqual({
    type: "image_url",
    image_url: { url: "data:image/png;base64,aGk=" },
  });
});

test.each([
  ["openrouter:anthropic/claude", ["system", "user", "tool"]],
  ["openrouter:qwen/qwen3", []],
])("%s gets prompt-cache marks on %j", async (spec, roles) => {
  const { model, requests } = await connected([[toolCall("ls")], "Empty."], { spec, contextWindow: 50_000 });
  await createDeepAgent({ model, systemPrompt: "Be brief.", middleware: [promptCacheMiddleware()] }).invoke({
    messages: "go",
  });
  const marked = requests.flatMap(({ messages }) =>
    messages.filter((each) => JSON.stringify(each).includes("cache_control")),
  );
  expect([...new Set(marked.map(({ role }) => role))]).toEqual(roles);
});

test("a server that cuts prompts short draws one warning", async () => {
  const warn = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  const { model } = await connected(() => ({ text: "ok", usage: { prompt_tokens: 2_048 } }), { spec: "ollama:x" });
  await model.invoke("word ".repeat(1_600));
  expect(warn).not.toHaveBeenCalled();
  for (const _ of [1, 2]) await model.invoke("word ".repeat(8_000));
  expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining("num_ctx"), {
    code: "KEELSON_PROMPT_TRUNCATED",
  });
  warn.mockRestore();
});
