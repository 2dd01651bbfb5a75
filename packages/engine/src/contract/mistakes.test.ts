import { Command, MessagesValue, StateSchema } from "@langchain/langgraph";
import { createMiddleware, createTool, toolError, toolResult } from "keelson";
import { testMiddleware, toolCall } from "keelson/testing";
import { expect, test } from "vitest";
import { z } from "zod";
import { setUp, spyTool } from "../../test/kit.ts";

const stateSchema = z.object({ count: z.number().default(0) });
const events = { rang: z.object({ times: z.number() }) };
const ping = (run = () => "pong", more = {}) =>
  createTool({ name: "ping", description: "Pings.", schema: z.object({}), run, ...more });
const run = (fields) =>
  testMiddleware(createMiddleware({ name: "Mine", stateSchema, tools: [ping()], ...fields }), {
    script: [[toolCall("ping")], "Done."],
  });
const noticesOf = ({ events }) => events.filter(({ type }) => type === "notice");

const WRAPPERS = [
  [(_, handler) => handler(), /whole request.*Mine\.wrap/],
  [(_, handler) => handler({ systemPrompt: "Be brief." }), /whole request.*Mine\.wrap/],
  [(request, handler) => handler(request.toolCall), /whole request.*Mine\.wrap/],
  [(request) => request, /Mine\.wrap.*return handler\(request\)/],
  [() => ({ count: 1 }), /Mine\.wrap.*new Command/],
  [async (request, handler) => void (await handler(request)), /Mine\.wrap.*"return" missing/],
];

test.each(WRAPPERS)("a model wrapper's mistake fails the run, and says what to do (%#)", async (wrap, message) => {
  await expect(run({ wrapModelCall: wrap })).rejects.toThrow(message);
});

test.each([
  ...WRAPPERS.map(([wrapToolCall, message]) => [{ wrapToolCall }, "INVALID_MIDDLEWARE", message]),
  [{ tools: [ping(() => new Command({ update: { cuont: 1 } }))] }, "INVALID_STATE", /Did you mean "count"/],
  [{ tools: [ping(() => new Command({ update: { count: "1" } }))] }, "INVALID_STATE", /The ping call wrote it/],
  [{ tools: [ping((_, { toolCallId }) => toolResult(toolCallId, "pong"))] }, "INVALID_TOOL", /not its id/],
  [{ tools: [ping((_, { toolCallId }) => toolError(toolCallId, "no"))] }, "INVALID_TOOL", /not its id/],
  [{ tools: [ping((_, { runtime }) => runtime.emit({ type: "rang" }), { events })] }, "INVALID_EVENT", /times/],
])(
  "a mistake in the code around a call is a notice as well as the call's error (%#)",
  async (fields, code, message) => {
    const result = await run(fields);
    expect(noticesOf(result)).toMatchObject([{ code, message: expect.stringMatching(message) }]);
    expect(result.requests[1].results).toEqual([expect.stringMatching(message)]);
  },
);

test("a tool that only fails is no notice", async () => {
  expect(noticesOf(await run({ tools: [ping(() => Promise.reject(new Error("Offline.")))] }))).toEqual([]);
});

test("a value that its schema refuses names the hook that wrote it", async () => {
  await expect(run({ afterModel: () => ({ count: "1" }) })).rejects.toThrow(/"count".*Mine\.afterModel wrote it/);
});

test.each([["rang"], [{ times: 1 }], [undefined]])("emit refuses %j, which has no type", async (event) => {
  await expect(run({ events, beforeAgent: (_, runtime) => runtime.emit(event) })).rejects.toThrow(
    /one object with a type/,
  );
});

test("a tool's events are declared as a middleware's are", () => {
  expect(() => ping(undefined, { events: { done: z.object({}) } })).toThrow(/the tool "ping", "done" is an event/);
});

test.each(["tools", "model_request", "messages"])("a count cannot have the state key %s", (key) => {
  const mine = createMiddleware({ name: "Mine", stateSchema: z.object({ [key]: z.number().default(0) }) });
  expect(() => setUp([], { middleware: [mine] })).toThrow(new RegExp(`^Mine declares .*"${key}".*Rename it`));
});

test.each([z.object({ messages: z.array(z.any()) }), new StateSchema({ messages: MessagesValue })])(
  "the list of messages may be declared again (%#)",
  async (stateSchema) => expect((await run({ stateSchema })).state.messages).toHaveLength(4),
);

test("a state key named toolCalls is written from beforeTools, where changed calls still run", async () => {
  const spy = spyTool("spy");
  const count = createMiddleware({
    name: "Count",
    stateSchema: z.object({ toolCalls: z.number().default(0) }),
    beforeTools: (state, { toolCalls }) => ({ toolCalls: state.toolCalls + toolCalls.length }),
  });
  const edit = createMiddleware({
    name: "Edit",
    beforeTools: (_, { toolCalls }) => ({ toolCalls: toolCalls.map((call) => ({ ...call, args: { q: "new" } })) }),
  });
  const script = [[toolCall("spy", { q: "a" }), toolCall("spy", { q: "b" })], "Done."];
  const { toolCalls } = await setUp(script, { tools: [spy], middleware: [count, edit] }).run();
  expect([toolCalls, spy.calls]).toEqual([2, ["new", "new"]]);
});

test.each(["todos", "plan", "plan_step", "compaction"])("the event %s cannot be given other fields", (type) => {
  const events = { [type]: z.object({ percent: z.number() }) };
  expect(() => setUp([], { middleware: [{ name: "Mine", events }] })).toThrow(`Mine, "${type}" is a built-in event`);
  expect(() => setUp([], { tools: [ping(undefined, { events })] })).toThrow(`ping, "${type}" is a built-in event`);
});

test("a replacement for a built-in may send its event", () => {
  const events = { todos: z.object({ todos: z.array(z.any()) }) };
  expect(() => setUp([], { middleware: [{ name: "MyTodos", events }] })).not.toThrow();
});
