import { createMiddleware, humanInTheLoopMiddleware } from "keelson";
import { testMiddleware, toolCall } from "keelson/testing";
import { expect, test } from "vitest";
import { z } from "zod";
import { spyTool } from "../../engine/test/kit.ts";

const counter = createMiddleware({
  name: "Counter",
  stateSchema: z.object({ _turn: z.number().default(0), step: z.number().default(1) }),
  contextSchema: z.object({ user: z.string() }),
  beforeModel: ({ _turn, step }) => ({ _turn: _turn + step }),
  wrapModelCall: (request, handler) => handler({ ...request, systemPrompt: `For ${request.runtime.context.user}` }),
});

test("a middleware runs with nothing else, and its private state can be read", async () => {
  const first = await testMiddleware(counter, { input: { step: 2 }, context: { user: "Ann" } });
  expect([first.state._turn, first.requests[0].tools, first.requests[0].text]).toEqual([2, [], "For Ann\nBegin."]);
  expect(first.events.at(-1).type).toBe("done");
  expect((await first.send({ messages: "Again." })).state._turn).toBe(4);
});

test("a pause can be answered", async () => {
  const send = spyTool("send");
  const gate = humanInTheLoopMiddleware({ interruptOn: { send: true } });
  const paused = await testMiddleware(gate, { tools: [send], script: [[toolCall("send", { q: "a" })], "Sent."] });
  expect([paused.state.__interrupt__.length, send.calls]).toEqual([1, []]);
  await paused.resume({ decisions: [{ type: "approve" }] });
  expect(send.calls).toEqual(["a"]);
});

test("a mistake in the test rejects", async () => {
  await expect(testMiddleware(counter)).rejects.toMatchObject({ code: "INVALID_CONTEXT" });
  await expect(testMiddleware(counter, { scripts: [] })).rejects.toThrow('Did you mean "script"');
  await expect(testMiddleware({ name: "Plain" }, { input: "Hello" })).rejects.toThrow('{ messages: "Hello" }');
});
