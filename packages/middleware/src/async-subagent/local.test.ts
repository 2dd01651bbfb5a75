import { join } from "node:path";
import { AIMessage } from "@langchain/core/messages";
import { MemorySaver } from "@langchain/langgraph";
import { asyncSubAgentMiddleware, createDeepAgent, modelCallLimitMiddleware, toolCallLimitMiddleware } from "keelson";
import { sqliteCheckpointer } from "keelson/sqlite";
import { scriptedModel, toolCall } from "keelson/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { tempFolder } from "../../../common/test/temp-folder.ts";
import { collect, decide, flaw, latch, resume, setUp, spyTool, thread } from "../../../engine/test/kit.ts";
import { asked, hang, parentOf } from "./test/parent.ts";

const write = (file_path, content) => toolCall("write_file", { file_path, content });

/** A parent with one background subagent. `settled()` waits for the next task to come to rest. */
function setUpWorker(script, spec = {}, options = {}) {
  const model = scriptedModel(script);
  const heard = [];
  const worker = { name: "worker", description: "Works.", background: true, model, ...spec };
  const parent = parentOf({ subagents: [{ ...worker, onSettled: (task) => heard.push(task) }], ...options });
  const settled = () => vi.waitUntil(() => heard.shift(), { timeout: 20_000, interval: 5 });
  return { ...parent, worker: model, settled };
}

function databasePath() {
  const folder = tempFolder();
  return join(folder, "threads.db");
}

test("a parent goes on while a task works, is told once when it ends, and collects its result", async () => {
  const gate = latch();
  const { start, use, say, settled, worker, requests, task } = setUpWorker(() => gate.opened);
  const taskId = await start("Count the stars.");
  expect(await use("check_async_task", { taskId })).toBe(`Task ${taskId} (worker): running.`);
  gate.open("Forty-two.");
  expect(await settled()).toEqual({ taskId, status: "success", parentThreadId: "t" });

  await say("Any news?");
  expect(requests.at(-1).messages.at(-1).text).toContain(`- ${taskId} (worker): success. Count the stars.`);
  expect(await use("check_async_task", { taskId })).toBe(`Task ${taskId} (worker): success.\nResult:\nForty-two.`);
  expect(requests.at(-1).text.match(/have ended/g)).toHaveLength(1);
  expect(await task(taskId)).toMatchObject({ agentName: "worker", status: "success", threadId: `t:task:${taskId}` });
  expect(worker.requests.map(asked)).toEqual([["Count the stars."]]);
  expect(worker.requests[0].tools.filter((name) => name.includes("task"))).toEqual([]);
});

test("a task that ends in the middle of the parent's run is announced there, and its tokens stay out of the stream", async () => {
  const [gate, ended] = [latch(), latch()];
  const worker = { name: "w", description: "", background: true, onSettled: ended.open };
  const subagents = [{ ...worker, model: scriptedModel(() => gate.opened) }];
  const nap = spyTool("nap", async () => {
    gate.open("private words");
    return (await ended.opened).status;
  });
  const script = [[toolCall("start_async_task", { agentName: "w", description: "x" })], [toolCall("nap")], "done"];
  const { agent, requests } = setUp(script, { subagents, tools: [nap] });
  const chunks = await collect(agent.stream({ messages: "go" }, thread("t", { streamMode: "messages" })));
  expect(chunks.map(([{ text }]) => text).join("")).not.toContain("private");
  expect(requests[2].messages.at(-1).text).toContain("have ended");
  expect(flaw(requests[2].messages)).toBeUndefined();
});

test("tasks started in one turn each get the files, and hand back only their changes", async () => {
  const script = ({ task, turn, results }) =>
    [
      [toolCall("read_file", { file_path: "/in.md" })],
      [write(`/${task}.md`, results[0]), write("/both.md", task), toolCall("delete", { file_path: `/old-${task}.md` })],
    ][turn] ?? "done";
  const { useAll, use, say, settled, state } = setUpWorker(script);
  await say("Files.", { files: { "/in.md": "input", "/old-a.md": "x", "/old-b.md": "x" } });
  const started = await useAll(
    ["a", "b"].map((description) => ["start_async_task", { agentName: "worker", description }]),
  );
  const [a, b] = started.map((text) => text.split(" ").at(-1));
  await Promise.all([settled(), settled()]);
  await say("Meanwhile.", { files: { "/in.md": "changed", "/old-b.md": "needed" } });

  const reports = await useAll([a, b].map((taskId) => ["check_async_task", { taskId }]));
  expect(reports[0]).toContain("now in yours: /a.md, /both.md, /old-a.md");
  expect(reports[1]).toMatch(/version of \/both.md.*is at \/conflicts[\s\S]*old-b.md.*deleted it/);
  const contents = async () =>
    Object.fromEntries(Object.entries((await state()).files).map(([k, v]) => [k, v.content]));
  const read = "@@ lines 1-1 of 1 @@\ninput";
  expect(await contents()).toEqual({
    "/in.md": "changed",
    "/old-b.md": "needed",
    "/a.md": read,
    "/b.md": read,
    "/both.md": "a",
    [`/conflicts/${b}/both.md`]: "b",
  });
  await say("Mine now.", { files: { "/a.md": "mine" } });
  expect(await use("check_async_task", { taskId: a })).not.toMatch(/now in yours|Conflict/);
  expect((await contents())["/a.md"]).toBe("mine");
});

test("a task's tokens are counted in its parent's usage, once", async () => {
  const usage_metadata = { input_tokens: 70, output_tokens: 30, total_tokens: 100 };
  const { start, use, settled, state } = setUpWorker(() => new AIMessage({ content: "ok", usage_metadata }));
  const taskId = await start();
  await settled();
  await use("check_async_task", { taskId });
  await use("update_async_task", { taskId, message: "Again." });
  await settled();
  for (const _ of [1, 2]) await use("check_async_task", { taskId });
  expect((await state()).usage).toMatchObject({
    totalTokens: 200,
    byAgent: { worker: { scripted: { inputTokens: 140 } } },
  });
});

test("a follow-up stops the turn under way, and the task keeps its conversation", async () => {
  const { start, use, settled, worker } = setUpWorker((request, n) =>
    n === 0 ? hang(request) : asked(request).join("+"),
  );
  const taskId = await start("first");
  await vi.waitUntil(() => worker.requests.length > 0);
  await use("update_async_task", { taskId, message: "second" });
  await settled();
  expect(await use("check_async_task", { taskId })).toContain("Result:\nfirst+second");
  expect(worker.requests[0].signal.aborted).toBe(true);
});

test("with enqueue, follow-ups wait their turn", async () => {
  const gate = latch();
  const { start, use, settled, worker } = setUpWorker((_, n) => (n === 0 ? gate.opened : `answer ${n}`), {
    updateStrategy: "enqueue",
  });
  const taskId = await start("first");
  for (const message of ["second", "third"]) await use("update_async_task", { taskId, message });
  gate.open("answer 0");
  await settled();
  expect(await use("check_async_task", { taskId })).toContain("Result:\nanswer 2");
  expect(worker.requests.map((each) => asked(each).at(-1))).toEqual(["first", "second", "third"]);
});

test("cancelling reaches a running tool, keeps the work done, and lasts until a follow-up", async () => {
  const slow = spyTool("slow", (_, config) => hang(config));
  const { start, use, settled, state, worker } = setUpWorker([[write("/a.md", "A")], [toolCall("slow")], "back"], {
    tools: [slow],
  });
  const taskId = await start();
  await vi.waitUntil(() => slow.calls.length > 0, { timeout: 20_000 });
  expect(await use("cancel_async_task", { taskId })).toContain("cancelled.");
  expect(Object.keys((await state()).files)).toEqual(["/a.md"]);
  expect(await use("check_async_task", { taskId })).toContain("cancelled.");
  expect(worker.requests).toHaveLength(2);

  await use("update_async_task", { taskId, message: "Go on." });
  await settled();
  expect(await use("cancel_async_task", { taskId })).toContain("success.\nResult:\nback");
  expect(slow.calls).toHaveLength(1);
});

test("a failure is reported, is not tried again unasked, and leaves other tasks alone", async () => {
  const { start, use, settled, worker, reopen } = setUpWorker(({ task, messages }) =>
    task === "bad" && messages.length < 3 ? new Error("out of credit") : "fine",
  );
  const [bad, good] = [await start("bad"), await start("good")];
  await Promise.all([settled(), settled()]);
  expect(await use("list_async_tasks", { statusFilter: "success" })).toBe(`- ${good} (worker): success. good`);
  expect(await reopen().use("check_async_task", { taskId: bad })).toBe(`Task ${bad} (worker): error.\nout of credit`);
  expect(worker.requests).toHaveLength(2);
  await use("update_async_task", { taskId: bad, message: "Try again." });
  await settled();
  expect(await use("check_async_task", { taskId: bad })).toContain("success.");
});

test.each([
  ["end", "stopped early (model_call_limit)"],
  ["error", "limit on model calls"],
])("the parent's limit, set to %s, holds in a task", async (exitBehavior, cause) => {
  const middleware = [modelCallLimitMiddleware({ runLimit: 3, exitBehavior })];
  const { start, say, settled, worker, task } = setUpWorker((_, n) => [write(`/${n}`, "")], {}, { middleware });
  const taskId = await start();
  expect((await settled()).status).toBe("error");
  for (const _ of [1, 2]) await say("And?");
  expect((await task(taskId)).error).toContain(cause);
  expect(worker.requests).toHaveLength(3);
});

test("each task has the whole of a limit, so a limit on starting tasks bounds their total", async () => {
  const middleware = [
    modelCallLimitMiddleware({ runLimit: 3 }),
    toolCallLimitMiddleware({ toolName: "start_async_task", threadLimit: 2 }),
  ];
  const { useAll, settled, worker } = setUpWorker((_, n) => [write(`/${n}`, "")], {}, { middleware });
  const results = await useAll(Array(3).fill(["start_async_task", { agentName: "worker", description: "work" }]));
  for (const _ of [1, 2]) await settled();
  expect(results.filter((text) => text.includes("taskId: "))).toHaveLength(2);
  expect(worker.requests).toHaveLength(6);
});

test("the parent's approvals hold in a task, and are answered on the parent's thread", async () => {
  const send = spyTool("send");
  const script = [[toolCall("send", { q: "a" }), toolCall("send", { q: "b" })], "sent"];
  const { start, use, settled, agent, reopen } = setUpWorker(
    script,
    { tools: [send] },
    { interruptOn: { send: true } },
  );
  const taskId = await start();
  expect((await settled()).status).toBe("waiting");
  await use("check_async_task", { taskId });
  expect(await agent.pendingApprovals(thread())).toMatchObject([
    { agent: "worker", args: { q: "a" } },
    { name: "send" },
  ]);
  expect(send.calls).toEqual([]);

  await expect(agent.invoke(decide({ type: "approve" }), thread())).rejects.toMatchObject({ code: "INVALID_DECISION" });
  const edit = { type: "edit", editedAction: { name: "send", args: { q: "A" } } };
  await reopen().agent.invoke(decide(edit, { type: "reject" }), thread());
  await settled();
  expect(send.calls).toEqual(["A"]);
  expect(await use("check_async_task", { taskId })).toContain("Result:\nsent");
});

test("a task's own question goes to the parent's caller, and its context comes from the parent's run", async () => {
  const ask = spyTool(
    "ask",
    (_, { interrupt, context, configurable }) => `${interrupt("Colour?")} ${context.user} ${configurable.tenant}`,
  );
  const script = ({ results }) => results[0] ?? [toolCall("ask")];
  const config = { context: { user: "ann" }, configurable: { thread_id: "t", tenant: "acme" } };
  const { start, use, settled, agent } = setUpWorker(script, { tools: [ask] }, { config });
  const taskId = await start();
  await settled();
  await use("check_async_task", { taskId });
  expect(await agent.pendingInterrupts(config)).toMatchObject([{ value: "Colour?" }]);
  await agent.invoke(resume("red"), config);
  await settled();
  expect(await use("check_async_task", { taskId })).toContain("red ann acme");
});

test("after a restart the parent's next turn takes its tasks up, and no finished call repeats", async () => {
  const path = databasePath();
  const [pay, gate] = [spyTool("pay"), latch()];
  const spec = { tools: [pay], updateStrategy: "enqueue" };
  const first = sqliteCheckpointer(path);
  const before = setUpWorker(({ turn }) => (turn === 0 ? [toolCall("pay")] : gate.opened), spec, {
    checkpointer: first,
  });
  const taskId = await before.start("first");
  await before.use("update_async_task", { taskId, message: "second" });
  await vi.waitUntil(() => before.worker.requests.length === 2, { timeout: 20_000 });
  await first.close();
  gate.open("lost");

  const second = sqliteCheckpointer(path);
  onTestFinished(() => second.close());
  const after = setUpWorker((request) => `did ${asked(request).at(-1)}`, spec, { checkpointer: second });
  await after.say("Hello again.");
  await after.settled();
  expect(await after.use("check_async_task", { taskId })).toContain("Result:\ndid second");
  expect([pay.calls.length, after.worker.requests.length]).toEqual([1, 2]);
});

test("a task that another process is running is not run twice, and cannot be cancelled from here", async () => {
  const path = databasePath();
  const gate = latch();
  const [here, there] = [0, 1].map(() => {
    const checkpointer = sqliteCheckpointer(path);
    onTestFinished(() => checkpointer.close());
    return setUpWorker(() => gate.opened, {}, { checkpointer });
  });
  const taskId = await there.start();
  await vi.waitUntil(() => there.worker.requests.length > 0, { timeout: 20_000 });
  expect(await here.use("check_async_task", { taskId })).toContain("running.");
  expect(await here.use("cancel_async_task", { taskId })).toContain("Another process");
  gate.open("done there");
  await there.settled();
  expect(await here.use("check_async_task", { taskId })).toContain("done there");
  expect(here.worker.requests).toEqual([]);
});

test("a start that runs again, as after a crash, makes one task", async () => {
  const twice = { name: "twice", wrapToolCall: (request, handler) => handler(request).then(() => handler(request)) };
  const { start, settled, worker, state } = setUpWorker(() => "ok", {}, { middleware: [twice] });
  await start();
  await settled();
  expect([worker.requests.length, Object.keys((await state()).asyncTasks).length]).toEqual([1, 1]);
});

test("tasks stay in view after a summary", async () => {
  const gate = latch();
  const { start, say, agent, requests, settled } = setUpWorker(() => gate.opened);
  const taskId = await start("Survey the coast.");
  await agent.compact(thread());
  await say("And?");
  expect(requests.at(-1).results).toEqual([]);
  expect(requests.at(-1).text).toContain(`- ${taskId} (worker): running. Survey the coast.`);
  gate.open("ok");
  await settled();
});

test("a record copied to another thread reaches nothing", async () => {
  const checkpointer = new MemorySaver();
  const ann = setUpWorker(["ann's secret"], {}, { checkpointer });
  const bob = setUpWorker([], {}, { checkpointer, config: thread("bob") });
  const taskId = await ann.start();
  await ann.settled();
  await bob.say("Mine?", { asyncTasks: (await ann.state()).asyncTasks });
  expect(await bob.use("check_async_task", { taskId })).toMatch(/error.\nIts thread is not there/);
});

test("a fork has the conversation, and a Keelson agent may be the subagent", async () => {
  const model = scriptedModel(["ok"]);
  const runnable = createDeepAgent({ model, systemPrompt: "I am built." });
  const { say, start, settled } = setUpWorker([], { model: undefined, runnable, mode: "fork" });
  await say("Remember the tide.");
  await start("Now you.");
  await settled();
  expect(model.requests[0].text).toMatch(/I am built[\s\S]*Remember the tide[\s\S]*Now you\.$/);
});

test("a checkpointer that is set later holds the tasks' threads", async () => {
  const { agent, start, settled } = setUpWorker(["ok"], {}, { checkpointer: undefined });
  agent.checkpointer = new MemorySaver();
  const taskId = await start();
  await settled();
  expect(await agent.checkpointer.getTuple(thread(`t:task:${taskId}`))).toBeDefined();
});

test("with no checkpointer, a task is collected within the run", async () => {
  const ended = latch();
  const subagents = [{ name: "w", description: "", graphId: "w", model: scriptedModel(["42"]), onSettled: ended.open }];
  const script = async ({ turn, results }) =>
    turn === 0
      ? [toolCall("start_async_task", { agentName: "w", description: "x" })]
      : (results[1] ?? [toolCall("check_async_task", { taskId: (await ended.opened).taskId })]);
  const { messages } = await createDeepAgent({ model: scriptedModel(script), subagents }).invoke({ messages: "go" });
  expect(messages.at(-1).text).toContain("Result:\n42");
});

test("a wrong name, a wrong id and too many tasks go back to the model", async () => {
  const gate = latch();
  const asyncSubAgents = [
    { name: "worker", description: "", background: true, model: scriptedModel(() => gate.opened) },
  ];
  const { use, useAll } = parentOf({ middleware: [asyncSubAgentMiddleware({ asyncSubAgents, maxRunning: 2 })] });
  expect(await use("start_async_task", { agentName: "wroker", description: "x" })).toContain('Did you mean "worker"');
  expect(await use("check_async_task", { taskId: "constructor" })).toContain("There is no task");
  const results = await useAll(
    ["a", "b", "c"].map((description) => ["start_async_task", { agentName: "worker", description }]),
  );
  expect(results.map((text) => text.includes("the limit"))).toEqual([false, false, true]);
  gate.open("ok");
});

test.each([
  [{ url: undefined, graphId: "g" }, /needs a url/],
  [{ url: "localhost:2024" }, /needs a url/],
  [{ url: "http://me:pass@127.0.0.1" }, /credentials in headers/],
  [{ url: "http://127.0.0.1", tools: [] }, /no option "tools"/],
  [{ graphId: "g", headers: {} }, /no option "headers"/],
  [{ background: true, updateStrategy: "later" }, /updateStrategy/],
  [{ background: true, runnable: { invoke() {} } }, /Keelson agent/],
])("the spec %j is refused at build", (spec, message) => {
  expect(() => setUp([], { subagents: [{ name: "w", description: "", ...spec }] })).toThrow(message);
});

test("a graphId with no url and no agent runs here as the parent would, and says so", async () => {
  const events = [];
  const config = thread("t", { onEvent: (event) => events.push(event) });
  const { start, settled } = setUpWorker([], { background: undefined, model: undefined, graphId: "far" }, { config });
  await start();
  expect((await settled()).status).toBe("success");
  expect(events.find(({ type }) => type === "notice")).toMatchObject({ code: "SUBAGENT_HAS_NO_URL" });
});

test.each([
  ["length", "success", "High tide."],
  ["content_filter", "error", "stopped early (filtered)"],
])("a task whose reply ends in %s is a %s", async (finish_reason, status, told) => {
  const { start, use, settled } = setUpWorker([
    new AIMessage({ content: "High ti", response_metadata: { finish_reason } }),
    "de.",
  ]);
  const taskId = await start();
  expect([(await settled()).status, await use("check_async_task", { taskId })]).toEqual([
    status,
    expect.stringContaining(told),
  ]);
});
