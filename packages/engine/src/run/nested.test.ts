import { MemorySaver, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { createDeepAgent } from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";
import { expect, test } from "vitest";
import { z } from "zod";
import { collect, latch, setUp, spyTool, texts, thread } from "../../test/kit.ts";

const around = (node) =>
  new StateGraph(MessagesAnnotation)
    .addNode("agent", async (_, config) => ({ messages: await node(config) }))
    .addEdge(START, "agent")
    .compile({ checkpointer: new MemorySaver() });
const answerOf = async (running) => (await running).messages.at(-1).text;

/** An agent that makes this many calls, and then answers. */
function worker(calls, run, options = {}) {
  const work = spyTool("work", run);
  const model = scriptedModel(({ turn }) => (turn < calls ? [toolCall("work", { q: `${turn}` })] : "worked"));
  return { work, inner: createDeepAgent({ model, tools: [work], ...options }) };
}

test.each([false, true])("the outer graph's step limit is not the agent's (config passed on: %s)", async (passed) => {
  const { inner } = worker(14);
  const outer = around((config) => answerOf(inner.invoke({ messages: "x" }, passed ? config : undefined)));
  expect(await answerOf(outer.invoke({ messages: "go" }, thread()))).toBe("worked");
});

test("a nested run has the outer context, one shared value, its wrapRun hooks and its events", async () => {
  const seen = [];
  const watch = {
    name: "watch",
    contextSchema: z.object({ user: z.string() }),
    wrapRun: ({ threadId }, handler) => seen.push(threadId) && handler(),
    beforeModel: (_, { context, shared }) => void seen.push(`${context.user} ${shared(seen, () => ({ n: 0 })).n++}`),
  };
  const { inner } = worker(1, undefined, { middleware: [watch] });
  const outer = around(async () => (await collect(inner.events({ messages: "x" }))).map(({ type }) => type).join(" "));
  const types = await answerOf(outer.invoke({ messages: "go" }, thread("t", { context: { user: "ann" } })));
  expect([types, seen]).toEqual(["usage tool_start tool_end text usage done", ["t", "ann 0", "ann 1"]]);
});

test("leaving a nested stream stops that run alone, and aborting the outer run stops the nested one", async () => {
  const left = worker(10);
  const leaving = around(async () => {
    for await (const _ of await left.inner.stream({ messages: "x" })) break;
    return "left";
  });
  expect(await answerOf(leaving.invoke({ messages: "go" }, thread()))).toBe("left");
  expect(left.work.calls.length).toBeLessThan(10);

  const [controller, told] = [new AbortController(), latch()];
  const { inner } = worker(1, (_, { signal }) => {
    signal.addEventListener("abort", told.open);
    controller.abort();
    return new Promise(() => {});
  });
  const outer = around(() => inner.invoke({ messages: "x" }));
  await expect(outer.invoke({ messages: "go" }, thread("t", { signal: controller.signal }))).rejects.toThrow();
  await told.opened;
});

test("a tool's config with another thread id runs on that thread", async () => {
  const other = setUp(["inner"]);
  const ask = spyTool("ask", (_, config) =>
    answerOf(
      other.agent.invoke({ messages: "x" }, { ...config, configurable: { ...config.configurable, thread_id: "own" } }),
    ),
  );
  await setUp([[toolCall("ask")], "done"], { tools: [ask] }).run();
  expect(texts((await other.agent.getState(thread("own"))).values.messages)).toEqual(["x", "inner"]);
});

test("work that a tool left behind can start a run once the tool's own has ended", async () => {
  const due = latch();
  let later;
  const remind = spyTool("remind", () => {
    later = due.opened.then(() => run("reminder"));
    return "set";
  });
  const { run } = setUp([[toolCall("remind")], "done", "reminded"], { tools: [remind] });
  await run();
  due.open();
  expect(texts((await later).messages)).toEqual(["go", "", "set", "done", "reminder", "reminded"]);
});

test("a tool that edits its own thread gets an error, and one that edits another does not", async () => {
  const edit = spyTool("edit", (id) => agent.updateState(thread(id), { files: { "/a": "1" } }).then(() => "edited"));
  const compact = spyTool("compact", () => agent.compact(thread()));
  const calls = [toolCall("edit", { q: "t" }), toolCall("compact", {}), toolCall("edit", { q: "other" })];
  const { agent, run, requests } = setUp([calls, "done"], { tools: [edit, compact] });
  await run();
  const refused = expect.stringContaining("cannot edit its own thread");
  expect(requests.at(-1).results).toEqual([refused, refused, "edited"]);
});
