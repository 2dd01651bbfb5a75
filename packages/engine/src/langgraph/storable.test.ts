import { AIMessage, HumanMessage, ToolMessage } from "@langchain/core/messages";
import { Command, DeltaValue, interrupt, ReducedValue, StateSchema, UntrackedValue } from "@langchain/langgraph";
import { JsonPlusSerializer } from "@langchain/langgraph-checkpoint";
import fc from "fast-check";
import { createMiddleware } from "keelson";
import { sqliteCheckpointer } from "keelson/sqlite";
import { recordingOf, replay, toolCall } from "keelson/testing";
import { describe, expect, it } from "vitest";
import { z } from "zod/v4";
import { resume, setUp, spyTool, stockSaver, texts, thread } from "../../test/kit.ts";
import { withoutMarks } from "./marks.ts";
import { DEEPEST_IN_STOCK_MESSAGE, storageProblem } from "./storable.ts";
import { storedForm } from "./stored-form.ts";

const nested = (levels, inner = 1) => Array.from({ length: levels }).reduce((value) => ({ value }), inner);
const cycle = { list: [] };
cycle.list.push(cycle);
class OwnMessage extends AIMessage {}

const BAD = [
  ["rows.0.id is a BigInt", { rows: [{ id: 1n }] }],
  ["is a BigInt", new BigInt64Array(1)],
  ["is a BigInt", new Map([[1, 1n]])],
  ["list.0 refers to an object that contains it", cycle],
  ["is nested too deeply", nested(20_000)],
  ["makes it too large", Array(300).fill("x".repeat(1_000_000))],
  ["for its own marks", { lc: 1, type: "constructor", id: ["nowhere"], kwargs: {} }],
  ["for its own marks", { key: { lc: 1, type: "secret", id: ["HOME"] } }],
  ["for its own marks", [{ lc: 2, type: "undefined" }]],
  ["for its own marks", { __lc_escaped__: { a: 1 } }],
  ["of the class OwnMessage", new OwnMessage("x")],
  ["file is of the class Blob", { file: new Blob(["x"]) }],
  ["for its own marks", { "keelson:value": "Date", value: "2020" }],
  ["throws when it is read (no)", { toJSON: fail }],
];

const WHOLE = [
  ...[NaN, Infinity, -Infinity, -0, new Date(0), new Date(NaN), new URL("https://example.com/"), /a/gi, [undefined, 1]],
  ...[Uint8Array.of(0, 200, 255), Buffer.from("é"), Buffer.alloc(2_000, 7), Buffer.alloc(0), Float32Array.of(0.5, NaN)],
  ...[Uint8Array.of(1, 2, 3).subarray(1), Uint8Array.of(9).buffer],
  ...[new Map([[new Date(1), { low: -Infinity }]]), new Set([Buffer.of(1), "a"]), new Map([["a", 1]])],
];

function fail() {
  throw new Error("no");
}

const stateSchema = z.object({ data: z.any().optional() });
const giving = (artifact) =>
  spyTool("give", (_, { toolCallId }) => new ToolMessage({ content: "ok", tool_call_id: toolCallId, artifact }));
const once = ({ messages }) => (messages.at(-1).text === "go" ? [toolCall("give")] : "done");
const refusal = (text) => ({ code: "UNSTORABLE_VALUE", message: expect.stringContaining(text) });

describe.each([
  ["Keelson's checkpointer", () => sqliteCheckpointer(":memory:")],
  ["a stock saver", stockSaver],
])("with %s", (_, newSaver) => {
  const start = (script, options) => setUp(script, { checkpointer: newSaver(), stateSchema, ...options });

  it.each(BAD)("a tool's artifact or write is an error result: %s", async (problem, value) => {
    for (const tool of [giving(value), spyTool("give", () => new Command({ update: { data: value } }))]) {
      const { run } = start(once, { tools: [tool] });
      await run();
      const { messages, data } = await run("more");
      expect(messages[2]).toMatchObject({ status: "error", content: expect.stringContaining(problem) });
      expect([messages.length, data, tool.calls.length]).toEqual([6, undefined, 1]);
    }
  });

  it("an artifact that would come back empty is an error result", async () => {
    const { messages } = await start(once, { tools: [giving({ rows: [new TypeError("x")] })] }).run();
    expect(messages[2].text).toContain("artifact.rows.0 is of the class Error, whose content would be lost");
  });

  it.each([...WHOLE.map((value) => [value]), [{ all: WHOLE }]])("gives back whole: %o", async (value) => {
    const { agent, run } = start(once, { tools: [giving(value)] });
    const input = new HumanMessage({ content: "go", additional_kwargs: { value } });
    await agent.invoke({ messages: [input], data: value }, thread());
    const { value: newest } = await agent.getStateHistory(thread()).next();
    for (const { messages, data } of [newest.values, await run("more"), (await agent.getState(thread())).values]) {
      expect([messages[0].additional_kwargs.value, messages[2].artifact, data]).toStrictEqual([value, value, value]);
    }
  });

  it("a question, its answer and the result of a call beside it are whole after a pause", async () => {
    const asking = spyTool("ask", () => new Command({ update: { data: interrupt({ all: WHOLE }) } }));
    const { agent, run } = start([[toolCall("give"), toolCall("ask")], "done"], { tools: [giving(WHOLE), asking] });
    await run();
    expect((await agent.pendingInterrupts(thread()))[0].value.all).toStrictEqual(WHOLE);
    const { messages, data } = await agent.invoke(resume(WHOLE), thread());
    expect([messages[2].artifact, data]).toStrictEqual([WHOLE, WHOLE]);
  });

  it("a run from an earlier checkpoint leaves the objects in its config alone", async () => {
    const { agent, run } = start(() => "done");
    await run();
    const { checkpoint_id } = (await agent.getState(thread())).config.configurable;
    const filter = { at: { "keelson:value": "number", value: "1" } };
    const config = { configurable: { thread_id: "t", checkpoint_id, client: cycle, filter } };
    expect(texts((await agent.invoke({ messages: "more" }, config)).messages)).toHaveLength(4);
    expect((await agent.getState(config)).values.messages).toHaveLength(2);
    expect(filter.at).toHaveProperty("value");
  });

  it("a recording keeps them whole too", async () => {
    const seen = [];
    const watching = createMiddleware({
      name: "Watch",
      afterAgent: ({ messages }) => void seen.push(messages[2].artifact),
    });
    const { agent, run } = start(once, { tools: [giving(WHOLE)], middleware: [watching] });
    await run();
    await replay(agent, JSON.parse(JSON.stringify(await recordingOf(agent, "t"))));
    expect(seen).toStrictEqual([WHOLE, WHOLE]);
  });

  it("an instance of another class comes back as its JSON", async () => {
    const { agent } = start(() => "done");
    const point = new (class {
      x = Infinity;
    })();
    await agent.invoke({ messages: "go", data: [point, { toJSON: () => "text" }] }, thread());
    expect((await agent.getState(thread())).values.data).toStrictEqual([{ x: Infinity }, "text"]);
  });

  it("a date in a message outlasts a snapshot of its channel", async () => {
    const log = new DeltaValue(z.any().default([]), {
      reducer: (all, writes) => all.concat(...writes),
      snapshotFrequency: 1,
    });
    const { agent } = start(() => "done", { stateSchema: new StateSchema({ log }) });
    const noted = new HumanMessage({ content: "x", additional_kwargs: { at: new Date(0) } });
    await agent.invoke({ messages: "go", log: [noted] }, thread());
    expect((await agent.getState(thread())).values.log[0].additional_kwargs.at).toEqual(new Date(0));
  });

  it("an input, an edit or an answer is refused, and the thread goes on", async () => {
    const { agent, run } = start(once, { tools: [spyTool("give", () => interrupt("Sure?"))] });
    await run("hello");
    for (const [problem, data] of BAD) {
      await expect(agent.invoke({ messages: "lost", data }, thread())).rejects.toMatchObject(refusal(problem));
      await expect(agent.updateState(thread(), { data })).rejects.toMatchObject(refusal(problem));
    }
    await run();
    await expect(agent.invoke(resume(1n), thread())).rejects.toMatchObject(refusal("resume is a BigInt"));
    expect(texts((await agent.invoke(resume("yes"), thread())).messages).join()).toBe("hello,done,go,,yes,done");
  });

  it("a tool's question is an error result", async () => {
    const { messages } = await start(once, {
      tools: [spyTool("give", () => interrupt({ lc: 2, type: "undefined" }))],
    }).run();
    expect(messages[2].text).toContain("question has keys that the serializer takes");
  });

  it("a model's arguments do not run", async () => {
    const tool = spyTool("give");
    const calls = [{ q: "a", x: nested(500) }, { x: { lc: 2, type: "undefined" } }].map((args) =>
      toolCall("give", args),
    );
    const { run } = start([calls, "done", "again"], { tools: [tool] });
    await run();
    expect(texts((await run()).messages).slice(2, 4)).toEqual(Array(2).fill(expect.stringContaining("did not run")));
    expect(tool.calls).toEqual([]);
  });

  it.each(["data", "total"])("what a hook or a reducer makes of %s ends the run, and not the thread", async (key) => {
    const total = new ReducedValue(z.any().default(0), { inputSchema: z.any(), reducer: (_, next) => BigInt(next) });
    const hook = createMiddleware({
      name: "Hook",
      stateSchema: new StateSchema({ total }),
      afterAgent: ({ messages }) => (messages.length === 2 ? { [key]: key === "data" ? 1n : "1" } : undefined),
    });
    const { run } = start(() => "done", { middleware: [hook] });
    await expect(run()).rejects.toMatchObject(refusal(`${key} is a BigInt`));
    expect(texts((await run("more")).messages)).toEqual(["go", "done", "more", "done"]);
  });

  it("keeps dates, shared objects, deep data, and anything under an untracked key", async () => {
    const shared = { lc: "en", type: "secret" };
    const artifact = { at: new Date(0), twice: [shared, shared], tree: nested(47) };
    const { agent } = start(once, {
      tools: [giving(artifact)],
      stateSchema: new StateSchema({ client: new UntrackedValue(z.any()), data: z.any() }),
    });
    const data = { tree: nested(150), set: new Set([new HumanMessage("x")]) };
    await agent.invoke({ messages: "go", client: cycle, data }, thread());
    const { values } = await agent.getState(thread());
    expect(values.messages[2].artifact).toMatchObject({ twice: artifact.twice, tree: artifact.tree });
    expect(values.data.tree).toEqual(data.tree);
  });
});

it("an agent that stores nothing takes any value", async () => {
  const { messages } = await setUp(once, { checkpointer: undefined, tools: [giving({ id: 1n })] }).run();
  expect(messages[2].artifact).toEqual({ id: 1n });
});

it("data with a mark's key and another shape, which format 1 could store, stays data", () => {
  const data = [{ "keelson:value": "Map" }, { "keelson:value": "number", value: "1", unit: "kg" }];
  expect(withoutMarks(structuredClone(data))).toEqual(data);
});

it("whatever passes the check comes back whole from LangGraph's serializer", async () => {
  const serializer = new JsonPlusSerializer();
  const key = fc.constantFrom("lc", "type", "id", "kwargs", "value", "__lc_escaped__");
  const values = [fc.constantFrom(1, 2, "constructor", "secret", "not_implemented", 1n, NaN, -0, undefined)];
  const anything = fc.anything({
    key,
    values,
    maxDepth: 3,
    withMap: true,
    withSet: true,
    withTypedArray: true,
    withDate: true,
  });
  const property = fc.asyncProperty(anything, fc.constantFrom(0, 44, 46, 47, 48, 49), async (value, levels) => {
    const message = new ToolMessage({ content: "", tool_call_id: "c", artifact: nested(levels, value) });
    fc.pre(!storageProblem([["", [message, value]]], DEEPEST_IN_STOCK_MESSAGE));
    const stored = await serializer.dumpsTyped(storedForm([message, value]));
    const [loaded, bare] = withoutMarks(await serializer.loadsTyped(...stored));
    expect(loaded).toBeInstanceOf(ToolMessage);
    expect([loaded.artifact, bare]).toEqual([message.artifact, value]);
  });
  await fc.assert(property, { seed: 3, numRuns: 200 });
});

it("refuses an input of more than 50,000 messages, in any form", async () => {
  const { agent, requests } = setUp(["done"]);
  const messages = Array(50_001).fill("x");
  const inputs = [
    { messages },
    { messages: { __overwrite__: messages } },
    new Command({ update: [["messages", messages]] }),
  ];
  for (const input of inputs) await expect(agent.invoke(input, thread())).rejects.toThrow("may have 50000 messages");
  expect(requests).toEqual([]);
});
