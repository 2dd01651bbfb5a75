import { AIMessage } from "@langchain/core/messages";
import { Command, MemorySaver } from "@langchain/langgraph";
import { context, SpanKind, SpanStatusCode, trace } from "@opentelemetry/api";
import { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-node";
import {
  createDeepAgent,
  createPlanAgent,
  createTool,
  modelFallbackMiddleware,
  piiMiddleware,
  summarizationMiddleware,
} from "keelson";
import { tracingMiddleware } from "keelson/otel";
import { scriptedModel, toolCall } from "keelson/testing";
import { afterAll, beforeEach, expect, test } from "vitest";
import { z } from "zod/v4";
import { connected } from "../../test/kit.ts";

const exporter = new InMemorySpanExporter();
new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }).register();
beforeEach(() => exporter.reset());
afterAll(() => {
  trace.disable();
  context.disable();
});

const spans = () => exporter.getFinishedSpans();
const named = (name): any => spans().find((span) => span.name === name);
const pathOf = (span) => {
  const parent = spans().find((each) => each.spanContext().spanId === span.parentSpanContext?.spanId);
  return parent ? `${pathOf(parent)} > ${span.name}` : span.name;
};
const paths = () => [...new Set(spans().map(pathOf))].sort();

const lookup = createTool({
  name: "lookup",
  description: "Looks a word up.",
  schema: z.object({ word: z.string() }),
  run({ word }, { interrupt }) {
    if (word === "pause") return interrupt("Go on?");
    if (word.startsWith("bad")) throw new RangeError(`No entry for ${word}.`);
    trace.getTracer("user").startSpan("query").end();
    return `${word} found`;
  },
});
const look = (word) => [toolCall("lookup", { word }, `call-${word}`)];
const agentFor = (model, options?, more = {}) =>
  createDeepAgent({ name: "lead", model, tools: [lookup], middleware: [tracingMiddleware(options)], ...more });
const go = { messages: "go" };

test.each(["invoke", "stream"])("%s nests spans through parallel subagents, and under the caller's", async (how) => {
  const subagents = ["one", "two"].map((name) => ({ name, description: name, systemPrompt: name, tools: [lookup] }));
  const delegate = subagents.map(({ name }) => toolCall("task", { description: name, subagent_type: name }));
  const model = scriptedModel(({ task, turn }) => (turn > 0 ? "done" : task === "go" ? delegate : look(task)));
  const agent = agentFor(model, {}, { subagents });
  await trace.getTracer("user").startActiveSpan("request", async (span) => {
    if (how === "invoke") await agent.invoke(go);
    else for await (const _ of await agent.stream(go));
    span.end();
  });
  const lead = "request > invoke_agent lead";
  const inside = (name) =>
    ["", " > chat scripted", " > execute_tool lookup", " > execute_tool lookup > query"].map(
      (rest) => `${lead} > execute_tool task > invoke_agent ${name}${rest}`,
    );
  const top = ["request", lead, `${lead} > chat scripted`, `${lead} > execute_tool task`];
  expect(paths()).toEqual([...top, ...inside("one"), ...inside("two")]);
  const second = spans().find(({ attributes }) => attributes["gen_ai.tool.call.id"] === "call-two");
  expect(pathOf(second)).toContain("invoke_agent two");
});

test("each step of a plan is a span under the plan, and steps are siblings", async () => {
  const steps = [
    { id: "a", description: "First", tool: "lookup", args: { word: "keel" } },
    { id: "b", description: "Second", depends_on: ["a"] },
  ];
  const model = scriptedModel(({ task, turn }) =>
    task === "go" && !turn ? [toolCall("submit_plan", { steps })] : "ok",
  );
  await createPlanAgent({ name: "lead", model, tools: [lookup], middleware: [tracingMiddleware()] }).invoke(go);
  const plan = "invoke_agent lead > execute_tool submit_plan";
  expect(paths()).toContain(`${plan} > plan_step a > execute_tool lookup > query`);
  expect(paths()).toContainEqual(
    expect.stringMatching(`^${plan} > plan_step b > execute_tool task > invoke_agent .* > chat`),
  );
  expect(named("plan_step a").attributes).toMatchObject({
    "keelson.plan.step.id": "a",
    "keelson.plan.step.attempt": 1,
  });
});

test("attributes follow the GenAI conventions", async () => {
  const usage = { prompt_tokens: 100, completion_tokens: 7, prompt_cache_hit_tokens: 60 };
  const script = [
    { toolCalls: look("keel"), usage },
    { text: "done", usage },
  ];
  const { model } = await connected(script, { spec: "deepseek:deepseek-flash", temperature: 0, maxTokens: 99 });
  await agentFor(model).invoke(go, { configurable: { thread_id: "t1" } });
  const common = {
    "gen_ai.provider.name": "deepseek",
    "gen_ai.request.model": "deepseek-flash",
    "gen_ai.conversation.id": "t1",
  };
  expect(named("chat deepseek-flash")).toMatchObject({
    kind: SpanKind.CLIENT,
    attributes: {
      ...common,
      "gen_ai.operation.name": "chat",
      "gen_ai.request.temperature": 0,
      "gen_ai.request.max_tokens": 99,
      "gen_ai.response.model": "deepseek-flash",
      "gen_ai.response.finish_reasons": ["tool_calls"],
      "gen_ai.usage.input_tokens": 100,
      "gen_ai.usage.cache_read.input_tokens": 60,
    },
  });
  const totals = { "gen_ai.usage.input_tokens": 200, "gen_ai.usage.output_tokens": 14 };
  expect(named("invoke_agent lead").attributes).toMatchObject({ ...common, ...totals, "gen_ai.agent.name": "lead" });
  expect(named("execute_tool lookup").attributes).toMatchObject({
    "gen_ai.tool.name": "lookup",
    "gen_ai.tool.call.id": "call-keel",
  });
});

test("threads that run at once keep their own traces and totals", async () => {
  const agent = agentFor(
    scriptedModel(({ task }) => {
      const usage_metadata = { input_tokens: Number(task), output_tokens: 0, total_tokens: Number(task) };
      return new AIMessage({ content: "done", usage_metadata });
    }),
  );
  await Promise.all(["1", "2", "3"].map((id) => agent.invoke({ messages: id }, { configurable: { thread_id: id } })));
  expect([spans().length, new Set(spans().map((span) => span.spanContext().traceId)).size]).toEqual([6, 3]);
  for (const { attributes } of spans())
    expect(attributes["gen_ai.usage.input_tokens"]).toBe(Number(attributes["gen_ai.conversation.id"]));
});

const confidential = () => [
  [toolCall("lookup", { word: "private" }), toolCall("lookup", { word: "bad private" })],
  "A private answer",
];

test("no content is recorded by default, not even in an error", async () => {
  await agentFor(scriptedModel(confidential()), {}, { systemPrompt: "private" }).invoke({ messages: "private" });
  const recorded = spans().map(({ name, attributes, status, events }) => ({ name, attributes, status, events }));
  expect(recorded.filter(({ status }) => status.code === SpanStatusCode.ERROR)).toHaveLength(1);
  expect(JSON.stringify(recorded)).not.toContain("private");
});

test("captureContent records messages, arguments and results", async () => {
  await agentFor(scriptedModel(confidential()), { captureContent: true }).invoke(go);
  const { attributes }: any = spans().findLast(({ name }) => name === "chat scripted");
  expect(JSON.parse(attributes["gen_ai.input.messages"])).toMatchObject([
    { role: "user", parts: [{ type: "text", content: "go" }] },
    { role: "assistant", parts: [{ type: "tool_call", name: "lookup", arguments: { word: "private" } }, {}] },
    { role: "tool", parts: [{ type: "tool_call_response", response: "private found" }] },
    { role: "tool" },
  ]);
  expect(JSON.parse(attributes["gen_ai.output.messages"])).toEqual([
    { role: "assistant", parts: [{ type: "text", content: "A private answer" }], finish_reason: "stop" },
  ]);
  expect(spans().map((span) => span.attributes["gen_ai.tool.call.result"])).toContain("private found");
  expect(spans().map(({ status }) => status.message)).toContain("No entry for bad private.");
});

test("listed before redaction, it records only what is redacted", async () => {
  const address = "ada@example.com";
  const owner = createTool({ name: "owner", description: "The owner.", schema: z.object({}), run: () => address });
  const pii = piiMiddleware("email", { applyToOutput: true, applyToToolResults: true });
  const more = { tools: [owner], middleware: [tracingMiddleware({ captureContent: true }), pii] };
  await agentFor(scriptedModel([[toolCall("owner")], `Write to ${address}.`]), {}, more).invoke({ messages: address });
  const recorded = JSON.stringify(spans().map(({ attributes }) => attributes));
  expect([recorded.includes("Write to"), recorded.includes(address)]).toEqual([true, false]);
});

test("a failure marks the spans that it passes through", async () => {
  const { model } = await connected([look("bad"), { status: 401 }]);
  await expect(agentFor(model).invoke(go)).rejects.toThrow(/401/);
  expect(spans().map(({ name, attributes }) => [name, attributes["error.type"]])).toEqual([
    ["chat any", undefined],
    ["execute_tool lookup", "RangeError"],
    ["chat any", "MODEL_AUTH"],
    ["invoke_agent lead", "MODEL_AUTH"],
  ]);
});

test("listed after a fallback, it records each model that was tried", async () => {
  const { model } = await connected([{ status: 503 }], { maxRetries: 0, contextWindow: 50_000 });
  const middleware = [modelFallbackMiddleware(scriptedModel(["done"])), tracingMiddleware()];
  await agentFor(model, {}, { middleware }).invoke(go);
  expect(spans().map(({ name, attributes }) => [name, attributes["error.type"]])).toEqual([
    ["chat any", "MODEL_SERVER_ERROR"],
    ["chat scripted", undefined],
    ["invoke_agent lead", undefined],
  ]);
});

test("a pause is no failure, and the resumed run has the same conversation id", async () => {
  const agent = agentFor(scriptedModel([look("pause"), "done"]), {}, { checkpointer: new MemorySaver() });
  const config = { configurable: { thread_id: "t1" } };
  await agent.invoke(go, config);
  await agent.invoke(new Command({ resume: "yes" }), config);
  expect(named("execute_tool lookup").attributes["keelson.paused"]).toBe(true);
  expect(spans().filter(({ status }) => status.code === SpanStatusCode.ERROR)).toEqual([]);
  const runs = spans().filter(({ name }) => name === "invoke_agent lead");
  expect(runs.map(({ attributes }) => attributes["gen_ai.conversation.id"])).toEqual(["t1", "t1"]);
});

test("spans go to the provider that is given", async () => {
  const own = new InMemorySpanExporter();
  const tracerProvider = new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(own)] });
  await agentFor(scriptedModel(["done"]), { tracerProvider }).invoke(go);
  expect([own.getFinishedSpans().length, spans().length]).toEqual([2, 0]);
});

test("a summary has a span of its own, inside its agent's", async () => {
  const model = scriptedModel([[toolCall("lookup", { word: "a" })], "done"], { summary: "NOTES" });
  const summaries = summarizationMiddleware({ trigger: { type: "messages", value: 3 } });
  await createDeepAgent({ model, tools: [lookup], middleware: [summaries, tracingMiddleware()] }).invoke({
    messages: "go",
  });
  const chats = spans().filter(({ name }) => name.startsWith("chat"));
  expect([model.summaries.length, chats.length, new Set(chats.map(pathOf)).size]).toEqual([1, 3, 1]);
});
