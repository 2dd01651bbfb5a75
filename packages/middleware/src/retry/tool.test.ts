import { createServer } from "node:http";
import { interrupt } from "@langchain/langgraph";
import { planMiddleware, toolError, toolRetryMiddleware, withTraits } from "keelson";
import { toolCall } from "keelson/testing";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { byTask, latch, resume, setUp, spyTool, thread } from "../../../engine/test/kit.ts";

/** A tool that throws its first `failures` calls. */
function flaky(failures, error = new Error("busy")) {
  const tool = spyTool("s", () => (tool.calls.length > failures ? "fine" : Promise.reject(error)));
  return tool;
}
const idempotent = (tool) => withTraits(tool, { idempotent: true });
const once = ({ messages }) => (messages.at(-1).type === "tool" ? "done" : [toolCall("s")]);
const guarded = (tool, options = {}, script = once, more = {}) =>
  setUp(script, {
    tools: [tool],
    ...more,
    middleware: [...(more.middleware ?? []), toolRetryMiddleware({ initialDelayMs: 0, ...options })],
  });
const resultOf = async ({ run }, config) => (await run("go", config)).messages.at(-2);
const planOf = (...steps) => [toolCall("submit_plan", { steps })];
const step = { id: "a", description: "a", tool: "s", args: {}, depends_on: [] };

afterEach(() => vi.restoreAllMocks());

describe("retries", () => {
  test("a tool that throws is run again, under one idempotency key", async () => {
    const keys = [];
    const s = spyTool("s", (_, { idempotencyKey }) =>
      keys.push(idempotencyKey) < 3 ? Promise.reject("busy") : "fine",
    );
    expect((await resultOf(guarded(s))).text).toBe("fine");
    expect([keys.length, new Set(keys).size]).toEqual([3, 1]);
  });

  test("when they are used up, the model is told, or the run fails", async () => {
    expect((await resultOf(guarded(flaky(3)))).text).toBe("Error: busy\nRetries did not help.");
    expect((await resultOf(guarded(flaky(3), { onFailure: () => "Closed." }))).text).toBe("Error: Closed.");
    await expect(guarded(flaky(3), { onFailure: "error" }).run()).rejects.toThrow("busy");
  });

  test.each([
    ["a 404", () => flaky(1, Object.assign(new Error("gone"), { status: 404 })), {}],
    ["an error that retryOn refuses", () => flaky(1), { retryOn: [RangeError] }],
    ["a tool that is not listed", () => flaky(1), { tools: ["ls"] }],
    ["an error result", () => spyTool("s", (_, { toolCall }) => toolError(toolCall, "No such city.")), {}],
  ])("%s gets none", async (_, make, options) => {
    const s = make();
    expect((await resultOf(guarded(s, options))).status).toBe("error");
    expect(s.calls).toHaveLength(1);
  });

  test("a file that is missing gets none", async () => {
    const script = [[toolCall("read_file", { file_path: "/none" })], "done"];
    expect((await guarded(flaky(0), {}, script).run()).usage.toolCalls).toEqual({ read_file: 1 });
  });

  test("a pause is not a failure", async () => {
    const s = spyTool("s", () => interrupt("Sure?"));
    const { run, agent } = guarded(s, { circuitBreaker: { failures: 1 } });
    await run();
    expect((await agent.invoke(resume("yes"), thread())).messages.at(-2).text).toBe("yes");
    expect(s.calls).toHaveLength(2);
  });

  test("reach a subagent's calls and a plan's steps, and time neither as a whole", async () => {
    const s = spyTool("s", () => (s.calls.length % 2 ? Promise.reject(new Error("busy")) : "fine"));
    const go = [[toolCall("task", { description: "dig", subagent_type: "worker" })], planOf(step)];
    const reply = byTask({ go, dig: [[toolCall("s")], "dug"] });
    const script = async (request) => {
      if (request.task === "dig") await new Promise((resolve) => setTimeout(resolve, 200));
      return reply(request);
    };
    const subagents = [{ name: "worker", description: "Works", systemPrompt: "Work." }];
    const more = { subagents, middleware: [planMiddleware()] };
    const { messages, plan } = await guarded(idempotent(s), { timeoutMs: 300 }, script, more).run();
    expect([messages[2].text, s.calls.length]).toEqual(["dug", 4]);
    expect(plan.steps).toMatchObject([{ status: "completed", attempts: 1 }]);
  });
});

describe("a call whose outcome is unknown", () => {
  async function hangingUp() {
    const server = createServer((request) => request.socket.destroy());
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    onTestFinished(() => server.close());
    return () => fetch(`http://127.0.0.1:${server.address().port}`, { method: "POST" });
  }

  describe.each([
    ["a timeout", async () => () => latch().opened, { timeoutMs: 50 }],
    ["a dropped connection", hangingUp, {}],
    ["a timeout of its own", async () => () => Promise.reject(new DOMException("Too slow", "TimeoutError")), {}],
    ["a gateway timeout", async () => () => Promise.reject(Object.assign(new Error("504"), { status: 504 })), {}],
    ["a result that says so", async () => (_, context) => toolError(context.toolCall, "Lost.", "unknown"), {}],
  ])("after %s", (_, body, options) => {
    test("is not repeated, whatever retryOn says, nor by a plan", async () => {
      const s = spyTool("s", await body());
      const more = { middleware: [planMiddleware({ retryDelayMs: 0 })] };
      const script = [[toolCall("s")], planOf(step), "done"];
      const { messages } = await guarded(s, { ...options, retryOn: () => true }, script, more).run();
      expect([messages[2].response_metadata.failure, s.calls.length]).toEqual(["unknown", 2]);
    });

    test("is repeated if the tool is idempotent", async () => {
      const s = idempotent(spyTool("s", await body()));
      expect((await resultOf(guarded(s, options))).response_metadata.failure).toBe("error");
      expect(s.calls).toHaveLength(3);
    });
  });

  test("a timeout aborts the tool's signal", async () => {
    let signal;
    const s = spyTool("s", (_, context) => {
      ({ signal } = context);
      return latch().opened;
    });
    expect((await resultOf(guarded(s, { timeoutMs: 100 }))).text).toMatch(/timed out after 100 ms.\nIt may have/);
    expect(signal.aborted).toBe(true);
  });
});

describe("the circuit breaker", () => {
  test("opens for every thread, lets a trial through later, and closes on a success", async () => {
    const s = flaky(3);
    const agent = guarded(s, { maxRetries: 5, circuitBreaker: { failures: 2, resetMs: 60_000 } });
    const now = vi.spyOn(Date, "now").mockReturnValue(Date.now());
    const call = async (id, waitMs) => {
      now.mockReturnValue(Date.now() + waitMs);
      const { response_metadata } = await resultOf(agent, thread(id));
      return [response_metadata.failure, s.calls.length];
    };
    expect(await call("a", 0)).toEqual(["error", 2]);
    expect(await call("b", 59_000)).toEqual(["refused", 2]);
    expect(await call("c", 2_000)).toEqual(["error", 3]);
    expect(await call("d", 0)).toEqual(["refused", 3]);
    expect(await call("e", 61_000)).toEqual([undefined, 4]);
    expect(await call("f", 0)).toEqual([undefined, 5]);
  });

  test("is for one tool, and ignores the caller's own mistakes", async () => {
    const picky = spyTool("picky", () => Promise.reject(Object.assign(new Error("bad"), { status: 400 })));
    const script = [[toolCall("s")], [toolCall("picky")], [toolCall("picky")], "done"];
    await guarded(picky, { circuitBreaker: { failures: 1 } }, script, { tools: [flaky(9), picky] }).run();
    expect(picky.calls).toHaveLength(2);
  });
});

test("refuses a misspelt tool or option", () => {
  expect(() => guarded(flaky(0), { tools: ["read_fil"] })).toThrow('Did you mean "read_file"');
  expect(() => toolRetryMiddleware({ tool: ["s"] })).toThrow('Did you mean "tools"');
  expect(() => toolRetryMiddleware({ tools: "s" })).toThrow("must list");
  expect(() => toolRetryMiddleware({ circuitBreaker: { failures: 0 } })).toThrow("at least 1");
});

test.each(["task", "submit_plan"])("a tool of the user's that is named %s is retried like any other", async (name) => {
  const own = spyTool(name, () => (own.calls.length > 1 ? "worked" : Promise.reject(new Error("Busy."))));
  const middleware = [{ name: "SubAgentMiddleware" }, toolRetryMiddleware({ initialDelayMs: 0 })];
  const { messages } = await setUp([[toolCall(name)], "done"], { tools: [own], middleware }).run();
  expect(messages[2].text).toBe("worked");
});
