// What the harness must do whatever a real model says. Where a test needs a call or a short text, the server's
// grammar holds the model to that form, so that these pass on the smallest model too.
import { AIMessage } from "@langchain/core/messages";
import { MemorySaver } from "@langchain/langgraph";
import { createDeepAgent, createPlanAgent, createTool } from "keelson";
import { chatModel } from "keelson/models";
import { describe, expect, inject, test } from "vitest";
import { z } from "zod";
import { collect, decide, flaw, thread } from "../../../packages/engine/test/kit.ts";
import { serve } from "../../server/test/kit.ts";

const server = inject("server");

const model = (options = {}) =>
  chatModel("llamacpp:any", { baseURL: server.baseURL, temperature: 0, maxTokens: 200, ...options });
const brief = (options = {}) => model({ modelKwargs: { grammar: 'root ::= [A-Z] [a-z ]{20,60} "."' }, ...options });

/** An agent with no built-in tools, since two cores take long to read their schemas. */
function agentWith({ middleware = [], ...options }, create = createDeepAgent) {
  const bare = [{ name: "FilesystemMiddleware" }, { name: "subAgentMiddleware" }];
  return create({ model: model(), checkpointer: new MemorySaver(), ...options, middleware: [...bare, ...middleware] });
}

/**
 * Makes the first turn a call, and later turns a sentence. The server lets a model write any amount of text before a
 * required call, so a model that was not trained on tools is given the call's first word.
 */
const callFirst = (toolChoice) => ({
  name: "CallFirst",
  wrapModelCall: (request, handler) =>
    request.messages.some(({ type }) => type === "tool")
      ? handler({ ...request, model: brief(), tools: [], toolChoice: undefined })
      : handler({
          ...request,
          toolChoice: toolChoice ?? request.toolChoice,
          messages: server.tiny ? [...request.messages, new AIMessage("<tool_call>")] : request.messages,
        }),
});

function cityTool(name) {
  const calls = [];
  const schema = z.object({ city: z.enum(["Oslo", "Lima"]) });
  const run = ({ city }) => `${city}: ${calls.push(city)} degrees`;
  return Object.assign(createTool({ name, description: `Gives the ${name} of a city.`, schema, run }), { calls });
}
const ask = { messages: "What is the weather in Oslo and in Lima?" };

async function serverCounts() {
  const text = await (await fetch(new URL("/metrics", server.baseURL))).text();
  const count = (name) => Number(text.match(new RegExp(`^llamacpp:${name} (.+)`, "m"))[1]);
  return { read: count("prompt_tokens_total"), written: count("tokens_predicted_total") };
}

describe("short", () => {
  test("a tool is called, and the server takes its result", async () => {
    const weather = cityTool("weather");
    const state = await agentWith({ tools: [weather], middleware: [callFirst("required")] }).invoke(ask, thread());
    expect(state.messages[2].text).toBe(`${weather.calls[0]}: 1 degrees`);
    expect(state.messages.at(-1)).toMatchObject({ type: "ai", text: expect.stringMatching(/\.$/) });
    expect([state.stopReason, flaw(state.messages)]).toEqual([undefined, undefined]);
  });

  test("the streamed pieces are the stored answer", async () => {
    const agent = agentWith({ model: brief() });
    const pieces = (await collect(agent.events(ask, thread()))).filter(({ type }) => type === "text");
    expect(pieces.length).toBeGreaterThan(2);
    expect(pieces.map(({ text }) => text).join("")).toBe((await agent.getState(thread())).values.messages[1].text);
  });

  test("usage is the server's own count, and a second turn hits its cache", async () => {
    const agent = agentWith({ model: brief() });
    const before = await serverCounts();
    const first = await agent.invoke(ask, thread());
    const { usage } = await agent.invoke({ messages: "And tomorrow?" }, thread("t", { onEvent() {} }));
    const after = await serverCounts();
    expect([usage.inputTokens - usage.cachedTokens, usage.outputTokens]).toEqual([
      after.read - before.read,
      after.written - before.written,
    ]);
    expect(usage.cachedTokens - first.usage.cachedTokens).toBeGreaterThanOrEqual(first.usage.inputTokens - 8);
  });

  test("the window is learnt from the server", async () => {
    const learner = brief();
    await agentWith({ model: learner }).invoke(ask, thread());
    expect(learner.profile.maxInputTokens).toBeGreaterThan(server.window / 2);
    expect(learner.profile.maxInputTokens).toBeLessThanOrEqual(server.window);
  });
});

test("each of several calls in a turn gets its result, and one that was cut off does not run", async () => {
  const weather = cityTool("weather");
  const endless = model({ maxTokens: 100, modelKwargs: { ignore_eos: true, parallel_tool_calls: true } });
  const agent = agentWith({ model: endless, tools: [weather], middleware: [callFirst("required")] });
  const { messages } = await agent.invoke(ask, thread("t", { onEvent() {} }));
  const whole = messages[1].tool_calls.filter(({ args }) => args.city);
  expect(whole.length).toBeGreaterThan(1);
  expect(weather.calls).toEqual(whole.map(({ args }) => args.city));
  expect(flaw(messages)).toBeUndefined();
});

test("a forced tool is the one that runs", async () => {
  const [weather, altitude] = [cityTool("weather"), cityTool("altitude")];
  await agentWith({ tools: [weather, altitude], middleware: [callFirst("altitude")] }).invoke(ask, thread());
  expect([weather.calls.length, altitude.calls.length > 0]).toEqual([0, true]);
});

test("a structured answer fits its schema", async () => {
  const responseFormat = z.object({ colder: z.enum(["Oslo", "Lima"]), sure: z.boolean() });
  const { structuredResponse } = await agentWith({ responseFormat, middleware: [callFirst("required")] }).invoke(
    ask,
    thread(),
  );
  expect(responseFormat.safeParse(structuredResponse).success).toBe(true);
});

test("a plan is asked for, and either runs or is refused with its reason", async () => {
  const weather = cityTool("weather");
  const agent = agentWith({ tools: [weather], middleware: [callFirst()], limits: { maxTurns: 4 } }, createPlanAgent);
  const { messages, plan } = await agent.invoke(ask, thread());
  expect(messages[1].tool_calls[0].name).toBe("submit_plan");
  const ran = plan?.steps.filter(({ tool, status }) => tool === "weather" && status === "completed") ?? [];
  expect(weather.calls).toHaveLength(ran.length);
  expect(messages[2].status).toBe(plan ? "success" : "error");
  expect(flaw(messages)).toBeUndefined();
});

test("a gated call waits, and runs once after its approval", async () => {
  const weather = cityTool("weather");
  const agent = agentWith({ tools: [weather], interruptOn: { weather: true }, middleware: [callFirst("required")] });
  await agent.invoke(ask, thread());
  const waiting = await agent.pendingApprovals(thread());
  expect([waiting.length > 0, weather.calls]).toEqual([true, []]);
  const { messages } = await agent.invoke(decide(...waiting.map(() => ({ type: "approve" }))), thread());
  expect(weather.calls).toEqual(messages[1].tool_calls.map(({ args }) => args.city));
  expect(messages.at(-1).type).toBe("ai");
});

test("an answer that the output limit keeps cutting is continued, then reported", async () => {
  const agent = agentWith({ model: model({ maxTokens: 8, modelKwargs: { ignore_eos: true } }) });
  const events = await collect(agent.events(ask, thread()));
  expect(events.at(-1)).toMatchObject({ type: "done", status: "stopped", stopReason: "cut_off" });
  expect((await agent.getState(thread())).values.usage.outputTokens).toBeGreaterThan(8);
});

test("a front end is told that an answer was cut off, and what all its parts cost", async () => {
  const agent = agentWith({ model: model({ maxTokens: 4, modelKwargs: { ignore_eos: true } }) });
  const { client, json, thread: newThread } = await serve({}, { agents: { agent } });
  const [id, before] = [await newThread(), await serverCounts()];
  await client.runs.wait(id, "agent", { input: ask });
  const { status, endings, values } = await json("GET", `/threads/${id}/view`);
  expect([status, endings[values.messages.at(-1).id]]).toEqual(["incomplete", "cut_off"]);
  expect(values.usage.outputTokens).toBe((await serverCounts()).written - before.written);
});

test("an overflow leads to a summary, and the run ends", async () => {
  const turn = (n) => ({
    role: n % 2 ? "assistant" : "user",
    content: `Part ${n}. ${"The tide rose. ".repeat(n % 2 ? 110 : 2)}`,
  });
  const agent = agentWith({ model: brief(), contextWindow: 100_000 });
  const events = await collect(agent.events({ messages: Array.from({ length: 11 }, (_, n) => turn(n)) }, thread()));
  expect(events.map(({ type }) => type)).toContain("compaction");
  expect(events.at(-1)).toMatchObject({ type: "done", status: "finished" });
});
