import { AIMessage, ToolMessage } from "@langchain/core/messages";
import { Command, getCurrentTaskInput, MemorySaver, ReducedValue, StateSchema } from "@langchain/langgraph";
import { createPlanAgent, planMiddleware } from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";
import * as langchain from "langchain";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { byTask, collect, decide, flaw, resume, setUp, spyTool, texts, thread } from "../../engine/test/kit.ts";

const { createMiddleware } = langchain;
const call = (name, q = "x") => toolCall(name, { q });
const results = ({ messages }) => messages.filter(({ type }) => type === "tool");

describe("middleware from createMiddleware", () => {
  test("has its state, reducers, private keys, context and tools", async () => {
    const ping = spyTool("ping");
    const audit = createMiddleware({
      name: "Audit",
      tools: [ping],
      contextSchema: z.object({ user: z.string(), role: z.string().default("guest") }),
      stateSchema: new StateSchema({
        log: new ReducedValue(z.array(z.string()).default([]), { reducer: (all, more) => [...all, ...more] }),
        _turn: z.number().default(0),
      }),
      beforeModel: ({ _turn }, { context }) => ({ _turn: _turn + 1, log: [`${context.user}/${context.role}`] }),
      wrapToolCall: async (request, handler) =>
        new Command({ update: { messages: [await handler(request)], log: [request.toolCall.name] } }),
    });
    const { run, agent } = setUp([[call("ping")], "done"], { middleware: [audit] });
    const result = await run("go", { context: { user: "ann" } });
    expect(result.log).toEqual(["ann/guest", "ping", "ann/guest"]);
    expect(result).not.toHaveProperty("_turn");
    expect((await agent.getState(thread())).values._turn).toBe(2);
  });

  test("can add a tool to a request, and run it", async () => {
    const late = spyTool("late");
    const dynamic = createMiddleware({
      name: "Dynamic",
      wrapModelCall: (request, handler) => handler({ ...request, tools: [...request.tools, late] }),
      wrapToolCall: (request, handler) => handler({ ...request, tool: request.tool ?? late }),
    });
    expect(texts(results(await setUp([[call("late")], "done"], { middleware: [dynamic] }).run()))).toEqual(["late x"]);
  });

  test("can answer for the model and for a tool", async () => {
    const ping = spyTool("ping");
    const canned = createMiddleware({
      name: "Canned",
      wrapModelCall: (request, handler) => (request.messages.length > 1 ? new AIMessage("canned") : handler(request)),
      wrapToolCall: ({ toolCall }) => new ToolMessage({ content: "cached", tool_call_id: toolCall.id }),
    });
    const { messages } = await setUp([[call("ping")]], { tools: [ping], middleware: [canned] }).run();
    expect(texts(messages)).toEqual(["go", "", "cached", "canned"]);
    expect(ping.calls).toEqual([]);
  });
});

describe("the built-ins of langchain", () => {
  test("todo list", async () => {
    const todos = [{ content: "a", status: "in_progress" }];
    const write = () => toolCall("write_todos", { todos });
    const middleware = [langchain.todoListMiddleware()];
    const { run, requests } = setUp([[write(), write()], [write()], "done"], { middleware });
    const result = await run();
    expect(result.todos).toEqual(todos);
    expect(results(result).map(({ status }) => status)).toEqual(["error", "error", "success"]);
    expect(requests[0].messages[0].text).toContain("write_todos");
  });

  test("model call limit, for a run and for a thread", async () => {
    const limit = langchain.modelCallLimitMiddleware({ runLimit: 2, threadLimit: 3, exitBehavior: "end" });
    const { run, requests } = setUp((_, n) => [call("ping", `${n}`)], {
      tools: [spyTool("ping")],
      middleware: [limit],
    });
    expect((await run()).messages.at(-1).text).toMatch(/limit/i);
    expect(requests).toHaveLength(2);
    await run();
    expect(requests).toHaveLength(3);
  });

  test.each(["continue", "end"])("tool call limit that says %s", async (exitBehavior) => {
    const ping = spyTool("ping");
    const middleware = [langchain.toolCallLimitMiddleware({ toolName: "ping", runLimit: 1, exitBehavior })];
    const { run, requests } = setUp([[call("ping", "a")], [call("ping", "b")], "done"], { tools: [ping], middleware });
    const { messages } = await run();
    expect(ping.calls).toEqual(["a"]);
    expect(requests).toHaveLength(exitBehavior === "end" ? 2 : 3);
    expect(flaw(messages)).toBeUndefined();
  });

  test("tool call limit that throws its own error", async () => {
    const middleware = [langchain.toolCallLimitMiddleware({ runLimit: 1, exitBehavior: "error" })];
    const { run } = setUp([[call("ping"), call("ping")]], { tools: [spyTool("ping")], middleware });
    await expect(run()).rejects.toBeInstanceOf(langchain.ToolCallLimitExceededError);
  });

  test("PII in input, results and output", async () => {
    const pii = langchain.piiMiddleware("email", { strategy: "redact", applyToOutput: true, applyToToolResults: true });
    const tools = [spyTool("find", () => "found bob@example.com")];
    const { run, requests } = setUp([[call("find")], "mail cy@example.com"], { tools, middleware: [pii] });
    const { messages } = await run("I am ann@example.com");
    expect(requests.map(({ text }) => text).join()).not.toContain("@example.com");
    expect(texts(messages)).toEqual(["I am [REDACTED_EMAIL]", "", "found [REDACTED_EMAIL]", "mail [REDACTED_EMAIL]"]);
  });

  test("PII that blocks", async () => {
    const { run, requests } = setUp(["no"], { middleware: [langchain.piiMiddleware("email", { strategy: "block" })] });
    await expect(run("ann@example.com")).rejects.toBeInstanceOf(langchain.PIIDetectionError);
    expect(requests).toEqual([]);
  });

  test("model retry", async () => {
    const middleware = [langchain.modelRetryMiddleware({ maxRetries: 2, initialDelayMs: 1 })];
    const { agent } = setUp([new Error("one"), new Error("two"), "done"], { middleware });
    const events = await collect(agent.events({ messages: "go" }, thread()));
    expect(events.filter(({ type }) => type === "retry").map(({ reason }) => reason)).toEqual(["one", "two"]);
    expect(texts((await agent.getState(thread())).values.messages)).toEqual(["go", "done"]);
  });

  test("tool retry", async () => {
    const flaky = spyTool("flaky", () => (flaky.calls.length < 3 ? Promise.reject(new Error("busy")) : "ok"));
    const middleware = [langchain.toolRetryMiddleware({ maxRetries: 2, initialDelayMs: 1 })];
    expect(texts(results(await setUp([[call("flaky")], "done"], { tools: [flaky], middleware }).run()))).toEqual([
      "ok",
    ]);
  });

  test("a retry does not swallow a pause", async () => {
    const ask = spyTool("ask", (_, config) => config.interrupt("Sure?"));
    const middleware = [langchain.toolRetryMiddleware({ initialDelayMs: 1 })];
    const { run, agent } = setUp([[call("ask")], "done"], { tools: [ask], middleware });
    expect((await run()).__interrupt__).toMatchObject([{ value: "Sure?" }]);
    expect(texts(results(await agent.invoke(resume("yes"), thread())))).toEqual(["yes"]);
  });

  test("model fallback", async () => {
    const spare = scriptedModel([[call("ping")], "from the spare"]);
    const middleware = [langchain.modelFallbackMiddleware(spare)];
    const { messages } = await setUp(() => new Error("down"), { tools: [spyTool("ping")], middleware }).run();
    expect(texts(messages)).toEqual(["go", "", "ping x", "from the spare"]);
  });

  test("context editing changes the request and not the thread", async () => {
    const edits = [new langchain.ClearToolUsesEdit({ trigger: { tokens: 100 }, keep: { messages: 1 } })];
    const tools = [spyTool("big", (q) => q.repeat(400))];
    const script = [[call("big", "a")], [call("big", "b")], "done"];
    const { run, requests } = setUp(script, { tools, middleware: [langchain.contextEditingMiddleware({ edits })] });
    expect(texts(results(await run()))).toEqual(["a".repeat(400), "b".repeat(400)]);
    expect(requests[2].results).toEqual(["[cleared]", "b".repeat(400)]);
  });

  test("context editing that keeps a request small brings no summary, and no warning", async () => {
    const edits = [new langchain.ClearToolUsesEdit({ trigger: { tokens: 3_000 }, keep: { messages: 2 } })];
    const reply = ({ text }, n) => {
      const input_tokens = 1_500 + Math.ceil(text.length / 4);
      const usage_metadata = { input_tokens, output_tokens: 0, total_tokens: input_tokens };
      return new AIMessage({ content: "ok", tool_calls: n < 20 ? [call("ping", `${n}`)] : [], usage_metadata });
    };
    const options = {
      tools: [spyTool("ping", () => "x ".repeat(2_000))],
      middleware: [langchain.contextEditingMiddleware({ edits })],
    };
    const { agent, model, run, requests } = setUp(reply, options, { contextWindow: 12_000, summary: "NOTES" });
    const events = await collect(agent.events({ messages: "go" }, thread()));
    expect([events.filter(({ type }) => type === "notice"), model.summaries]).toEqual([[], []]);
    await agent.compact(thread());
    await run("more");
    expect([requests.at(-1).text.includes("NOTES"), model.summaries[0].text.includes("[cleared]")]).toEqual([
      true,
      false,
    ]);
  });

  test("summarization takes the place of Keelson's", async () => {
    const summarizer = langchain.summarizationMiddleware({
      model: scriptedModel(() => "the gist"),
      trigger: { messages: 5 },
      keep: { messages: 2 },
    });
    const script = (_, n) => (n < 4 ? [call("ping", `${n}`)] : "done");
    const { run, requests, reopen } = setUp(script, { tools: [spyTool("ping")], middleware: [summarizer] });
    const { messages } = await run();
    expect(messages[0].text).toContain("the gist");
    expect(requests.map((each) => flaw(each.messages)).filter(Boolean)).toEqual([]);
    expect(texts((await reopen().getState(thread())).values.messages)).toEqual(texts(messages));
  });

  test("a dynamic system prompt keeps memory", async () => {
    const middleware = [langchain.dynamicSystemPromptMiddleware((_, { context }) => `For ${context.user}.`)];
    const { agent, requests } = setUp(["done"], { middleware, memory: ["/AGENTS.md"] });
    await agent.invoke({ messages: "go", files: { "/AGENTS.md": "Rule." } }, thread("t", { context: { user: "ann" } }));
    expect(requests[0].messages[0].text).toMatch(/Rule\.[\s\S]*For ann\./);
  });

  test("approval: approve, edit and reject, across a restart", async () => {
    const send = spyTool("send");
    const middleware = [langchain.humanInTheLoopMiddleware({ interruptOn: { send: true } })];
    const script = [["a", "b", "c"].map((q) => call("send", q)), "done"];
    const { run, reopen } = setUp(script, { tools: [send], middleware });
    expect((await run()).__interrupt__[0].value.actionRequests).toHaveLength(3);
    expect(await reopen().pendingApprovals(thread())).toHaveLength(3);
    expect(send.calls).toEqual([]);
    const edit = { type: "edit", editedAction: { name: "send", args: { q: "B" } } };
    const answer = decide({ type: "approve" }, edit, { type: "reject", message: "Not c." });
    const result = await reopen().invoke(answer, thread());
    expect(send.calls).toEqual(["a", "B"]);
    expect(texts(results(result))).toEqual(["send a", "send B", expect.stringContaining("Not c.")]);
  });

  test("approval for each call", async () => {
    const send = spyTool("send");
    const middleware = [langchain.humanInTheLoopMiddleware({ interruptOn: { send: true }, interruptMode: "per_call" })];
    const { run, agent } = setUp([[call("send")], "done"], { tools: [send], middleware });
    expect((await run()).__interrupt__[0].value).toMatchObject({ type: "tool_approval", name: "send" });
    await agent.invoke(resume({ type: "approve" }), thread());
    expect(send.calls).toEqual(["x"]);
  });

  test.each([undefined, { ls: true }])("approval reaches a declared subagent whose own rules are %j", async (own) => {
    const send = spyTool("send");
    const task = toolCall("task", { description: "inner", subagent_type: "worker" });
    const { run } = setUp(byTask({ go: [[task]], inner: [[call("send")]] }), {
      tools: [send],
      interruptOn: { send: true },
      subagents: [{ name: "worker", description: "", interruptOn: own }],
      middleware: [langchain.humanInTheLoopMiddleware({ interruptOn: { send: true } })],
    });
    expect((await run()).__interrupt__).toHaveLength(1);
    expect(send.calls).toEqual([]);
  });

  test("approval is refused beside plans, whose steps would pass it by", () => {
    const middleware = [langchain.humanInTheLoopMiddleware({ interruptOn: { ls: true } })];
    expect(() => createPlanAgent({ model: "a:b", checkpointer: new MemorySaver(), middleware })).toThrow(/interruptOn/);
  });

  test.each([langchain.toolStrategy, langchain.providerStrategy])("$name as the response format", async (strategy) => {
    const responseFormat = strategy(z.object({ city: z.string() }));
    const { run } = setUp(({ tools }) => [toolCall(tools.at(-1), { city: "Oslo" })], { responseFormat });
    expect((await run()).structuredResponse).toEqual({ city: "Oslo" });
  });

  test("the stream transformer for tool calls", async () => {
    const streamTransformers = [langchain.createToolCallTransformer([])];
    const { agent } = setUp([[call("ping")], "done"], { tools: [spyTool("ping")], streamTransformers });
    const run = await agent.streamEvents({ messages: "go" }, thread("t", { version: "v3" }));
    const calls = await collect(run.toolCalls);
    expect(await Promise.all(calls.map(async ({ name, output }) => [name, await output]))).toEqual([
      ["ping", "ping x"],
    ]);
  });

  test("createAgent as a compiled subagent", async () => {
    const runnable = langchain.createAgent({ model: scriptedModel(["from langchain"]), tools: [] });
    const script = [[toolCall("task", { description: "x", subagent_type: "other" })], "done"];
    const { run } = setUp(script, { subagents: [{ name: "other", description: "", runnable }] });
    expect(texts(results(await run()))).toEqual(["from langchain"]);
  });
});

test("a toolStrategy's toolMessageContent is the result of the answer's call", async () => {
  const responseFormat = langchain.toolStrategy(z.object({ city: z.string() }), { toolMessageContent: "Noted." });
  const script = ({ tools }) => [toolCall(tools.at(-1), { city: "Oslo" })];
  const { messages, structuredResponse } = await setUp(script, { responseFormat }).run();
  expect([messages.at(-1).text, structuredResponse]).toEqual(["Noted.", { city: "Oslo" }]);
});

test("getCurrentTaskInput gives the state in a plan's step", async () => {
  const tools = [spyTool("peek", () => getCurrentTaskInput().messages[0].text)];
  const plan = { goal: "Look.", steps: [{ id: "a", description: "Peek.", tool: "peek", args: {} }] };
  const state = await setUp([[toolCall("submit_plan", plan)], "done"], { tools, middleware: [planMiddleware()] }).run();
  expect(state.plan.steps[0].result).toBe("go");
});
