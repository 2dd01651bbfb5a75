import { ContextOverflowError } from "@langchain/core/errors";
import { AIMessage, RemoveMessage, SystemMessage } from "@langchain/core/messages";
import { createDeepAgent, FilesystemBackend, summarizationMiddleware, todoListMiddleware } from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";
import { expect, test, vi } from "vitest";
import { folderWith } from "../../../backends/test/folders.ts";
import { collect, flaw, setUp, spyTool, stockSaver, texts, thread } from "../../../engine/test/kit.ts";

const search = (size = 3_000) => spyTool("search", (q) => `${q} ${"x ".repeat(size / 2)}`);
const searches = (count, width = 1) =>
  Array.from({ length: count }, (_, n) =>
    Array.from({ length: width }, (_, m) => toolCall("search", { q: `q${n}.${m}` })),
  );
const small = { contextWindow: 8_000, summary: "NOTES" };
const history = ({ files }) => Object.entries(files).filter(([path]) => path.startsWith("/conversation_history/"));
const quiet = { onEvent() {} };

test("a summary changes the view alone: the request, the todos and the instructions stay in it", async () => {
  const todos = [{ content: "Write it up", status: "pending" }];
  const script = [[toolCall("write_todos", { todos })], ...searches(20), "done"];
  const { run, requests, model } = setUp(script, { tools: [search()], middleware: [todoListMiddleware()] }, small);
  const state = await run([new SystemMessage("Be brief."), "Compare the harnesses"]);
  expect(model.summaries.length).toBeGreaterThan(1);
  expect(state.messages).toHaveLength(45);
  for (const part of ["Be brief.", "NOTES", "Compare the harnesses", "[ ] Write it up"])
    expect(requests.at(-1).text).toContain(part);
  expect(requests.at(-1).text).not.toContain("q0.0");
  const [[path, file], ...others] = history(state);
  expect([others, requests.at(-1).text.includes(path), file.content.match(/^q0\.0 /gm)]).toEqual([[], true, ["q0.0 "]]);
});

test("between cuts each request only appends to the last, across a reload too", async () => {
  const { run, reopen, requests, model } = setUp(
    [...searches(9), "done", "again"],
    { tools: [search()], checkpointer: stockSaver() },
    small,
  );
  await run();
  await reopen().invoke({ messages: "more" }, thread());
  const rewrites = requests.filter(({ text }, n) => n > 0 && !text.startsWith(requests[n - 1].text));
  expect([rewrites.length, model.summaries.length > 0]).toEqual([1, true]);
});

test.each([0, 1, 2, 3, 4, 5, 6])("keeping %i messages never parts a result from its call", async (value) => {
  const middleware = [
    summarizationMiddleware({ trigger: { type: "messages", value: 9 }, keep: { type: "messages", value } }),
  ];
  const { run, requests, model } = setUp(
    [...searches(5, 3), "done"],
    { tools: [search(10)], middleware },
    { summary: "NOTES" },
  );
  await run();
  expect(model.summaries.length).toBeGreaterThan(0);
  for (const { messages, text } of requests)
    expect([flaw(messages), text.includes("outcome is unknown")]).toEqual([undefined, false]);
});

test.each([new Error("down"), "  "])("a summary that gives %o changes nothing and is tried again", async (failure) => {
  const summary = (_, n) => (n === 0 ? failure : "NOTES");
  const { agent, requests } = setUp([...searches(12), "done"], { tools: [search()] }, { ...small, summary });
  const events = await collect(agent.events({ messages: "go" }, thread()));
  expect(events.filter(({ type }) => type === "notice" || type === "compaction").slice(0, 2)).toMatchObject([
    { code: "SUMMARY_FAILED" },
    { type: "compaction" },
  ]);
  expect(requests.at(-1).text).toContain("NOTES");
  expect(requests.some(({ text }) => text.includes("down"))).toBe(false);
});

test("a small summary model gets the text in parts, with nothing dropped and no tools", async () => {
  const writer = scriptedModel(() => "NOTES", { contextWindow: 1_500 });
  const { run } = setUp(
    [...searches(9), "done"],
    { tools: [search()], middleware: [summarizationMiddleware({ model: writer })] },
    small,
  );
  const [[, file]] = history(await run());
  expect(writer.requests.length).toBeGreaterThan(3);
  for (const { text, tools } of writer.requests) expect([text.length < 6_000, tools]).toEqual([true, []]);
  const count = (text) => text.match(/\bx\b/g).length;
  expect(count(writer.requests.map(({ text }) => text).join("\n"))).toBe(count(file.content));
});

test("an overflow compacts, retries, and is not met again", async () => {
  let overflows = 0;
  const script = searches(25);
  const reply = ({ text }) =>
    text.length > 20_000 ? new ContextOverflowError(`${++overflows}`) : (script.shift() ?? "done");
  const { messages } = await setUp(reply, { tools: [search()] }, { summary: "NOTES" }).run();
  expect([messages.length, overflows]).toEqual([52, 1]);
});

test("an overflow that no summary can mend is a clear error", async () => {
  const { run } = setUp(() => new Error("This model's maximum context length is 10 tokens."), {}, small);
  await expect(run()).rejects.toMatchObject({ code: "CONTEXT_OVERFLOW" });
});

test("reported usage corrects the estimate, and a summary's tokens are counted but never streamed", async () => {
  const used = (input_tokens, fields) =>
    new AIMessage({
      content: "",
      ...fields,
      usage_metadata: { input_tokens, output_tokens: 0, total_tokens: input_tokens },
    });
  const script = [used(1_500, { tool_calls: searches(1)[0] }), used(7_900, { tool_calls: searches(1)[0] }), "done"];
  const middleware = [summarizationMiddleware({ keep: { type: "messages", value: 2 } })];
  const { agent, model } = setUp(
    script,
    { tools: [search(10)], middleware },
    { ...small, summary: () => used(100, { content: "NOTES" }) },
  );
  const events = [];
  const chunks = await collect(
    agent.stream({ messages: "go" }, thread("t", { streamMode: "messages", onEvent: (event) => events.push(event) })),
  );
  expect([model.summaries.length, (await agent.getState(thread())).values.usage.inputTokens]).toEqual([1, 9_500]);
  expect(texts(chunks.map(([message]) => message)).join() + JSON.stringify(events)).not.toContain("NOTES");
});

test("a model with no known window gets 32,000 tokens and one notice", async () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  const { run, model } = setUp(
    [...searches(12), "done"],
    { tools: [search(10_000)] },
    { contextWindow: null, summary: "NOTES" },
  );
  await run();
  expect([warn.mock.calls, model.summaries.length]).toEqual([[[expect.stringContaining("32,000")]], 1]);
  warn.mockRestore();
});

test("removing a summarized message voids the cut", async () => {
  const { agent, run, requests } = setUp(["one", "two", "three"], {}, small);
  const { messages } = await run("first");
  expect([await agent.compact(thread()), await agent.compact(thread())]).toEqual([true, false]);
  await run("second");
  expect(requests[1].text).toContain("NOTES");
  await agent.updateState(thread(), { messages: [new RemoveMessage({ id: messages[0].id })] });
  await run("third");
  expect(requests[2].text).not.toContain("NOTES");
});

test("each subagent has its own summary and its own history file", async () => {
  const tasks = ["LEFT", "RIGHT"].map((description) => toolCall("task", { description }));
  const left = { PARENT: [...searches(10), tasks], LEFT: searches(10), RIGHT: searches(10) };
  const reply = ({ text }) => left[Object.keys(left).find((word) => text.includes(word))].shift() ?? "done";
  const { run, requests } = setUp(reply, { tools: [search()] }, small);
  expect(history(await run("PARENT", quiet))).toHaveLength(3);
  expect(requests.find(({ task }) => task === "LEFT").text).not.toContain("NOTES");
});

test("a long history goes on in numbered files", async () => {
  const script = searches(36);
  const state = await setUp(
    () => script.shift() ?? "done",
    { tools: [search(20_000)] },
    { contextWindow: 64_000, summary: "NOTES" },
  ).run();
  expect(history(state).map(([path]) => path.replace(/_\w{8}\./, "."))).toEqual([
    "/conversation_history/session.md",
    "/conversation_history/session.2.md",
  ]);
});

test.each([
  { type: "messages", value: 16 },
  { type: "tokens", value: 4_000 },
])("a trigger of %j with no keep does not summarize at every turn", async (trigger) => {
  const middleware = [summarizationMiddleware({ trigger })];
  const { run, model } = setUp([...searches(30), "done"], { tools: [search(1_000)], middleware }, { summary: "NOTES" });
  await run();
  expect(model.summaries.length).toBeGreaterThan(2);
  expect(model.summaries.length).toBeLessThan(10);
});

test("when the window fills because summaries fail, the error says why, and the thread can go on", async () => {
  let down = true;
  const script = searches(12);
  const reply = ({ text }) => (text.length > 28_000 ? new ContextOverflowError("long") : (script.shift() ?? "done"));
  const summary = () => (down ? new Error("Wrong API key.") : "NOTES");
  const { agent, run } = setUp(reply, { tools: [search()] }, { ...small, summary });
  await expect(run("go", quiet)).rejects.toThrow(/no summary could be written: Wrong API key/);
  down = false;
  expect((await agent.invoke(null, thread())).messages).toHaveLength(26);
});

test("a window learned from an overflow limits results too, until another is declared", async () => {
  const script = [...searches(8), [toolCall("big")], "done", [toolCall("big")]];
  let most = 20_000;
  const reply = ({ text }) => (text.length > most ? new ContextOverflowError("long") : (script.shift() ?? "done"));
  const tools = [search(), spyTool("big", () => "y".repeat(24_000))];
  const { agent, run, requests } = setUp(reply, { tools }, { summary: "NOTES" });
  await run();
  expect(requests.at(-1).results.at(-1)).toContain("/large_tool_results/");
  most = Infinity;
  await createDeepAgent({ ...agent.options, contextWindow: 200_000 }).invoke({ messages: "again" }, thread());
  expect(requests.at(-1).results.at(-1)).toHaveLength(24_000);
});

test("a fork starts from its parent's summary, and keeps a history file of its own", async () => {
  const tasks = ["LEFT", "RIGHT"].map((description) => toolCall("task", { description, subagent_type: "twin" }));
  const left = { LEFT: searches(10), RIGHT: searches(10), PARENT: [...searches(10), tasks] };
  const reply = ({ text }) => left[Object.keys(left).find((word) => text.includes(word))].shift() ?? "done";
  const subagents = [{ name: "twin", description: "", mode: "fork" }];
  const { run, model } = setUp(reply, { tools: [search()], subagents }, small);
  expect(history(await run("PARENT", quiet))).toHaveLength(3);
  expect(model.summaries.filter(({ text }) => text.includes("## User\nPARENT"))).toHaveLength(1);
});

test.each([{}, { encoding: "windows-1252" }])("history on a disk with %j holds any text", async (options) => {
  const backend = new FilesystemBackend({ rootDir: folderWith(), ...options });
  const tools = [spyTool("search", (q) => `${q} \0 任务 ${"x ".repeat(1_500)}`)];
  await setUp([...searches(20), "done"], { tools, backend }, small).run();
  const { matches } = await backend.grep("任务", "/conversation_history");
  expect(matches.length).toBeGreaterThan(10);
});
