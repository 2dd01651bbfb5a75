import { AIMessage, RemoveMessage, ToolMessage } from "@langchain/core/messages";
import { Command, Overwrite, ReducedValue, StateSchema } from "@langchain/langgraph";
import { toolResult, withTraits } from "keelson";
import { toolCall } from "keelson/testing";
import { expect, test } from "vitest";
import { z } from "zod";
import { collect, setUp, spyTool, texts, thread } from "../../test/kit.ts";

test.each([
  { messages: { role: "user", content: 5 } },
  { messages: { role: "user", content: { text: "hi" } } },
  { messages: { role: "user", content: [null] } },
  { messages: new Overwrite(5) },
  { usage: null },
  { usage: { inputTokens: "many" } },
])("the input %j is refused, and the thread goes on", async (input) => {
  const { agent, run } = setUp(["one", "two"]);
  await run("1");
  await expect(agent.invoke(input, thread())).rejects.toMatchObject({ code: "INVALID_STATE" });
  expect(texts((await run("2")).messages)).toEqual(["1", "one", "2", "two"]);
});

test("content that is not text or blocks is refused from steering, and fails only its call in a result", async () => {
  const odd = spyTool("odd", (_, { toolCallId }) => new ToolMessage({ tool_call_id: toolCallId, content: { n: 1 } }));
  const { agent, run, requests } = setUp([[toolCall("odd")], "done"], { tools: [odd] });
  await run();
  expect(requests[1].results).toEqual([expect.stringContaining("content must be text")]);
  await expect(agent.steer({ text: "hi" }, thread())).rejects.toMatchObject({ code: "INVALID_STATE" });
});

test("an Overwrite replaces the messages, and gives them ids", async () => {
  const { agent, run } = setUp(["one", "two"]);
  await run();
  await agent.invoke({ messages: new Overwrite(["fresh"]) }, thread());
  const { messages } = (await agent.getState(thread())).values;
  expect([texts(messages), typeof messages[0].id]).toEqual([["fresh", "two"], "string"]);
});

test("a thread whose reducer has thrown goes on from an earlier checkpoint", async () => {
  const reducer = (_, value) => {
    if (value < 0) throw new Error("negative");
    return value;
  };
  const stateSchema = new StateSchema({ n: new ReducedValue(z.number().default(0), { reducer }) });
  const { agent, run } = setUp(["one", "two"], { stateSchema });
  await run("1");
  await expect(agent.invoke({ n: -1 }, thread())).rejects.toThrow("negative");
  const { config } = (await collect(agent.getStateHistory(thread()))).find(({ next }) => next.length === 0);
  expect(texts((await agent.invoke({ messages: "2" }, config)).messages)).toEqual(["1", "one", "2", "two"]);
});

test("calls that a hook writes without ids all run", async () => {
  const s = spyTool("s");
  const tool_calls = ["a", "b"].map((q) => ({ name: "s", args: { q } }));
  const hook = () => ({ messages: new AIMessage({ content: "", tool_calls }), jumpTo: "tools" });
  const middleware = [{ name: "first", beforeAgent: { canJumpTo: ["tools"], hook } }];
  const { run, requests } = setUp(["done"], { tools: [s], middleware });
  await run();
  expect(requests[0].results).toEqual(["s a", "s b"]);
});

test("a tool that writes an assistant message does not cancel the calls that wait for it", async () => {
  const body = (q, { toolCall: call }) =>
    new Command({ update: { messages: [toolResult(call, q), new AIMessage(`note ${q}`)] } });
  const tools = [withTraits(spyTool("s", body), { resource: "one" })];
  const { run } = setUp([[toolCall("s", { q: "a" }), toolCall("s", { q: "b" })], "done"], { tools });
  expect(texts((await run()).messages)).toEqual(["go", "", "a", "b", "note a", "note b", "done"]);
});

test("a steering message that is removed is not delivered again", async () => {
  const { agent, run } = setUp(["one", "two", "three"]);
  await run("1");
  await agent.steer("shorter", thread());
  const { id } = (await run("2")).messages.find(({ text }) => text === "shorter");
  await agent.updateState(thread(), { messages: new RemoveMessage({ id }) });
  expect(texts((await run("3")).messages)).toEqual(["1", "one", "2", "two", "3", "three"]);
});
