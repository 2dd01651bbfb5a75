import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { AIMessage, ToolMessage } from "@langchain/core/messages";
import { Command, interrupt, MemorySaver } from "@langchain/langgraph";
import {
  createDeepAgent,
  createPlanAgent,
  FilesystemBackend,
  modelRetryMiddleware,
  summarizationMiddleware,
  todoListMiddleware,
  toolCallLimitMiddleware,
} from "keelson";
import { sqliteCheckpointer } from "keelson/sqlite";
import { recordingOf, replay, scriptedModel, toolCall } from "keelson/testing";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { folderWith } from "../../../backends/test/folders.ts";
import { byTask, decide, resume, setUp, spyTool, texts, thread } from "../../../engine/test/kit.ts";

const wrapper = (name, change) => ({
  name,
  wrapModelCall: (request, handler) => handler({ ...request, ...change(request) }),
});
const look = (q) => toolCall("look", { q });
const stateOf = async (agent) => (await agent.getState(thread())).values;
const differenceOf = (replaying) =>
  replaying.then(
    () => undefined,
    (error) => error.difference ?? Promise.reject(error),
  );

/** Replays the thread through JSON, with an agent that has no model to call. It must end as the original did. */
async function expectSame(agent, options = {}) {
  const recording = JSON.parse(JSON.stringify(await recordingOf(agent, "t")));
  const replayed = await replay(agent.withSpec({ model: "none:none", checkpointer: undefined }), recording, options);
  const original = await stateOf(agent);
  expect(texts(replayed.state.messages)).toEqual(texts(original.messages));
  return { ...replayed, original };
}

describe("with the same code", () => {
  test("a thread replays with no model call, no tool run and no change to it", async () => {
    const checkpointer = sqliteCheckpointer(":memory:");
    onTestFinished(() => checkpointer.close());
    const tool = spyTool("look");
    const write = toolCall("write_file", { file_path: "/a.md", content: "alpha" });
    const todos = toolCall("write_todos", { todos: [{ content: "Look", status: "completed" }] });
    const script = [[look("a"), write, todos], "first", [look("b")], "second"];
    const { agent, run, requests } = setUp(script, { tools: [tool], checkpointer, middleware: [todoListMiddleware()] });
    await agent.invoke({ messages: "go", files: { "/b.bin": new Uint8Array([0, 255]) } }, thread());
    await run("more");
    const exported = await checkpointer.threads.export("t");

    const { state, original } = await expectSame(agent);
    expect([state.files, state.todos, state.usage]).toEqual([original.files, original.todos, original.usage]);
    for (const source of ["t", exported]) expect((await replay(agent, source)).requests).toHaveLength(4);
    expect([requests.length, tool.calls, await checkpointer.threads.export("t")]).toEqual([4, ["a", "b"], exported]);
    expect((await checkpointer.threads.list()).total).toBe(1);
  });

  test("parallel subagents replay in the order of their calls, though their calls share ids and they raced", async () => {
    const tasks = ["slow", "quick"].map((description) => toolCall("task", { description }));
    const own = (q) => [
      [toolCall("look", { q }, "call_0"), toolCall("write_file", { file_path: `/${q}`, content: q }, "call_1")],
      q,
    ];
    const tool = spyTool("look", (q) => sleep(q === "slow" ? 30 : 0, `saw ${q}`));
    const { agent, run } = setUp(byTask({ slow: own("slow"), quick: own("quick"), go: [tasks] }), { tools: [tool] });
    await run();
    const { requests, state, original } = await expectSame(agent);
    expect(requests.map(({ messages }) => messages[1].content)).toEqual(["go", "slow", "slow", "quick", "quick", "go"]);
    expect([state.files, tool.calls.length]).toEqual([original.files, 2]);
  });

  test("a plan replays, with its retries, its subagent and an approval inside it", async () => {
    const steps = [
      { id: "a", description: "A", tool: "look", args: { q: "a" } },
      { id: "b", description: "B", tool: "flaky", args: {} },
      { id: "c", description: "Think it over", depends_on: ["a", "b"] },
    ];
    const flaky = spyTool("flaky", () => (flaky.calls.length === 1 ? Promise.reject(new Error("no")) : "yes"));
    const tools = [spyTool("look"), flaky];
    const model = scriptedModel(
      byTask({ Think: [[toolCall("flaky")], "thought"], go: [[toolCall("submit_plan", { goal: "G", steps })]] }),
    );
    const agent = createPlanAgent({
      model,
      tools,
      interruptOn: { look: true },
      retryDelayMs: 0,
      checkpointer: new MemorySaver(),
    });
    await agent.invoke({ messages: "go" }, thread());
    await agent.invoke(decide({ type: "approve" }), thread());
    const { state } = await expectSame(agent);
    expect(state.plan.steps.map(({ status, attempts }) => `${status} ${attempts}`)).toEqual([
      "completed 1",
      "completed 2",
      "completed 1",
    ]);
    expect(tools.map(({ calls }) => calls.length)).toEqual([1, 3]);
  });

  test("approvals are given again: an edit, a rejection, one that a message cancelled and one that still waits", async () => {
    const script = [[look("a"), look("b")], [look("c")], [look("d")]];
    const { agent, run } = setUp(script, { tools: [spyTool("look")], interruptOn: { look: true } });
    await run();
    await agent.invoke(
      decide({ type: "edit", editedAction: { name: "look", args: { q: "z" } } }, { type: "reject" }),
      thread(),
    );
    await run("never mind");
    expect((await expectSame(agent)).state.__interrupt__).toHaveLength(1);
  });

  test("a tool that asked a question, threw, or had its result changed gives its stored result", async () => {
    const tools = [
      spyTool("ask", () => interrupt("Who?")),
      spyTool("fail", () => Promise.reject(new Error("no"))),
      spyTool("look"),
    ];
    const stamp = {
      name: "Stamp",
      wrapToolCall: async (request, handler) =>
        new ToolMessage({ tool_call_id: request.toolCall.id, content: `${(await handler(request)).text}!` }),
    };
    const { agent, run } = setUp([[toolCall("ask"), toolCall("fail"), look("a")], "done"], {
      tools,
      middleware: [stamp],
    });
    await run();
    await agent.invoke(resume("me"), thread());
    await expectSame(agent);
  });

  test("summaries, steering, edits and compaction replay, on another day", async () => {
    const tool = spyTool("look", async (q) => (q === "1" && (await agent.steer("hurry", thread()))) || q);
    const middleware = [
      summarizationMiddleware({ trigger: { type: "messages", value: 7 }, keep: { type: "messages", value: 2 } }),
    ];
    const script = (_, index) => (index < 5 ? [look(`${index}`)] : `answer ${index}`);
    const { agent, run, model } = setUp(script, { tools: [tool], middleware }, { summary: "Notes." });
    await run();
    await agent.updateState(thread(), { messages: "by the way" });
    await agent.compact(thread());
    await run("more");
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 40 * 86_400_000 });
    onTestFinished(() => vi.useRealTimers());
    const { requests } = await expectSame(agent);
    expect(requests.filter(({ internal }) => internal)).toHaveLength(model.summaries.length);
  });

  test("a summary and a huge message leave no file on disk, even in a fork", async () => {
    const rootDir = folderWith({});
    const history = join(rootDir, "conversation_history");
    const middleware = [summarizationMiddleware({ keep: { type: "messages", value: 1 } })];
    const options = { backend: new FilesystemBackend({ rootDir }), middleware };
    const { agent, run } = setUp(() => "ok", options, { summary: "Notes." });
    await run("word ".repeat(60_000));
    await run("more");
    await agent.compact(thread());
    await run("again");
    expect(readdirSync(history).join()).toMatch(/message_.*session_/);
    rmSync(history, { recursive: true });
    await expectSame(agent);
    await replay(agent, "t", { fork: "kept" });
    expect(readdirSync(rootDir)).toEqual([]);
  });

  test("replies that were cut off, broken or retried replay as they came", async () => {
    const cut = new AIMessage({ content: "The first half", response_metadata: { finish_reason: "length" } });
    const broken = new AIMessage({
      content: "",
      invalid_tool_calls: [{ name: "look", args: "{oops" }],
      tool_calls: [{ name: "look", args: {} }],
    });
    const script = [Object.assign(new Error("busy"), { status: 503 }), broken, cut, " and the rest."];
    const { agent, run } = setUp(script, {
      tools: [spyTool("look")],
      middleware: [modelRetryMiddleware({ initialDelayMs: 0 })],
    });
    await run();
    expect((await expectSame(agent)).requests).toHaveLength(4);
  });

  test("runs that failed or were stopped replay up to there, and on with what followed", async () => {
    const stop = new AbortController();
    const tool = spyTool("look", (q) => (q === "stop" ? new Promise(() => stop.abort()) : q));
    const script = [new Error("down"), [look("stop")], new Error("down again"), "done", new Error("down for good")];
    const { agent, run } = setUp(script, { tools: [tool] });
    await expect(run()).rejects.toThrow("down");
    await expect(agent.invoke(null, thread("t", { signal: stop.signal }))).rejects.toThrow();
    await expect(run("second")).rejects.toThrow("down again");
    await run("third");
    await expect(run("fourth")).rejects.toThrow("for good");
    await expectSame(agent);
  });
});

describe("with changed code", () => {
  async function recorded(options = {}) {
    const tool = spyTool("look");
    const { agent, run } = setUp([[look("a")], [look("b")], "done"], { tools: [tool], ...options });
    await run();
    const changed = (more) =>
      createDeepAgent({ model: "none:none", tools: [tool], checkpointer: agent.checkpointer, ...more });
    return { agent, tool, changed };
  }
  const late = wrapper("Late", ({ messages }) => (messages.length > 3 ? { messages: messages.slice(2) } : {}));

  test("it stops at the first difference, and shows it", async () => {
    const { changed } = await recorded();
    await expect(replay(changed({ middleware: [late] }), "t")).rejects.toMatchObject({
      code: "REPLAY_DIFFERS",
      message:
        'The replay differs at request 3, in message 1.\n  recorded: user: go\n  replayed: assistant: look {"q":"b"}',
    });
  });

  const shout = async (request, handler) =>
    new ToolMessage({ tool_call_id: request.toolCall.id, content: (await handler(request)).text.toUpperCase() });
  const otherArgs = (_, { toolCalls }) => ({ toolCalls: toolCalls.map((call) => ({ ...call, args: { q: "x" } })) });
  test.each([
    ["the system prompt", { systemPrompt: "New." }],
    ["the list of tools", { middleware: [todoListMiddleware()] }, ["system"]],
    ["the settings", { middleware: [wrapper("Force", () => ({ toolChoice: "required" }))] }],
    ["message 3", { middleware: [{ name: "Shout", wrapToolCall: shout }] }],
    ["a call of look", { middleware: [{ name: "Args", beforeTools: otherArgs }] }],
    ["a pause", { interruptOn: { look: true } }],
    ["how the run goes on", { limits: { maxTurns: 1 } }],
    ["how the run goes on", { middleware: [{ name: "Throw", afterAgent: () => Promise.reject(new Error("bug")) }] }],
    ["the last message", { middleware: [{ name: "Sign", afterAgent: () => ({ messages: [new AIMessage("Bye")] }) }] }],
  ])("a change is found in %s", async (where, options, ignore = []) => {
    const { changed, tool } = await recorded();
    expect(await differenceOf(replay(changed(options), "t", { ignore }))).toMatchObject({ where });
    expect(tool.calls).toEqual(["a", "b"]);
  });

  test("a guard that was taken away is a difference, and the call still does not run", async () => {
    const limited = await recorded({ middleware: [toolCallLimitMiddleware({ runLimit: 1 })] });
    expect(await differenceOf(replay(limited.changed(), "t"))).toMatchObject({ recorded: "it does not run" });
    const gated = await recorded({ interruptOn: { look: true } });
    expect(await differenceOf(replay(gated.changed(), "t"))).toMatchObject({ where: "a pause" });
    expect([limited.tool.calls, gated.tool.calls]).toEqual([["a"], []]);
  });

  test("a retrying wrapper cannot get past a difference, and a subagent's is named", async () => {
    const subagent = (systemPrompt) => ({
      subagents: [{ name: "helper", description: "Helps", systemPrompt }],
      middleware: [modelRetryMiddleware()],
    });
    const { agent, run } = setUp(
      [[toolCall("task", { description: "sub", subagent_type: "helper" })], "S", "done"],
      subagent("Old."),
    );
    await run();
    const changed = createDeepAgent({ model: "none:none", checkpointer: agent.checkpointer, ...subagent("New.") });
    expect(await differenceOf(replay(changed, "t"))).toMatchObject({
      request: 2,
      agent: ["helper"],
      where: "the system prompt",
    });
  });

  test("ids, the clock and what is ignored are no difference", async () => {
    const varying = (word) => ({
      middleware: [
        wrapper("Vary", ({ runtime }) => ({
          systemPrompt: `${crypto.randomUUID()} ${new Date().toISOString()} ${runtime.configurable.thread_id}. build ${word}`,
        })),
      ],
    });
    const { changed } = await recorded(varying("a1"));
    expect(await differenceOf(replay(changed(varying("a1")), "t"))).toBeUndefined();
    expect(await differenceOf(replay(changed(varying("b2")), "t"))).toMatchObject({ where: "the system prompt" });
    for (const part of ["system", /build \w+/]) await replay(changed(varying("b2")), "t", { ignore: [part] });
    const { requests } = await replay(changed({ middleware: [late] }), "t", { ignore: ["system", "messages"] });
    expect(requests[2].messages).toHaveLength(3);
  });

  test("live goes on from the difference in a fork, and runs nothing again", async () => {
    const { agent, changed, tool } = await recorded();
    const model = scriptedModel([[look("c")], "live"]);
    const { threadId, difference, state } = await replay(changed({ model, middleware: [late] }), "t", { live: true });
    expect([difference.request, model.requests.length, tool.calls]).toEqual([3, 2, ["a", "b", "c"]]);
    expect(texts(state.messages).filter(Boolean)).toEqual(["go", "look a", "look b", "look c", "live"]);
    expect((await agent.getState(thread(threadId))).values.messages).toHaveLength(8);
    expect((await stateOf(agent)).messages.at(-1).text).toBe("done");
  });
});

test("a tool's own writes and messages are given again", async () => {
  const tool = spyTool("look", (q, { toolCallId }) => {
    const messages = [new ToolMessage({ tool_call_id: toolCallId, content: q }), { role: "user", content: "PS" }];
    return new Command({ update: { messages, files: { "/made": "it" } } });
  });
  const { agent, run } = setUp([[look("a")], "done"], { tools: [tool] });
  await run();
  expect(Object.keys((await expectSame(agent)).state.files)).toEqual(["/made"]);
});

test("what cannot be replayed is refused with its reason", async () => {
  const { agent, run } = setUp(() => "done", { recordRequests: false });
  await run();
  await agent.withSpec({ recordRequests: true }).invoke({ messages: "go" }, thread("new"));
  const recording = await recordingOf(agent, "new");
  const refusals = [
    ["t", {}, "NO_RECORD"],
    ["missing", {}, "THREAD_NOT_FOUND"],
    [{ kind: "other" }, {}, "INVALID_RECORDING"],
    [{ ...recording, episodes: [{}] }, {}, "INVALID_RECORDING"],
    [{ ...recording, format: 2 }, {}, "NEWER_FORMAT"],
    ["new", { ignore: ["sytem"] }, "INVALID_OPTION"],
    ["new", { fork: "t" }, "THREAD_EXISTS"],
    ["new", { lve: true }, "UNKNOWN_OPTION"],
  ];
  for (const [source, options, code] of refusals)
    await expect(replay(agent, source, options)).rejects.toMatchObject({ code });
});
