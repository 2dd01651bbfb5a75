import { ContextOverflowError, stampRetryable } from "@langchain/core/errors";
import { modelFallbackMiddleware, modelRetryMiddleware, planMiddleware, promptCacheMiddleware } from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { byTask, collect, latch, setUp, spyTool, thread } from "../../../engine/test/kit.ts";

const http = (status, more = {}) => Object.assign(new Error(`status ${status}`), { status, ...more });
const retrying = (script, options = {}, more = {}) =>
  setUp(script, { ...more, middleware: [modelRetryMiddleware({ initialDelayMs: 0, ...options })] });
const named = (name, script) => Object.assign(scriptedModel(script), { model: name });
const answer = async (run) => (await run()).messages.at(-1).text;
const eventsOf = (agent) => collect(agent.events({ messages: "go" }, thread()));

/** Makes a model's first stream break after its first word. */
function breakFirstStream(model) {
  const stream = model._streamResponseChunks.bind(model);
  vi.spyOn(model, "_streamResponseChunks").mockImplementationOnce(async function* (...args) {
    const chunks = stream(...args);
    yield (await chunks.next()).value;
    await chunks.next();
    throw new Error("connection lost");
  });
}
const shown = (events) =>
  events.reduce((text, event) => (event.type === "retry" ? "" : event.type === "text" ? text + event.text : text), "");

let warn;
beforeEach(() => {
  warn = vi.spyOn(console, "warn").mockImplementation(() => {});
});
afterEach(() => {
  vi.restoreAllMocks();
});

describe("modelRetryMiddleware", () => {
  test.each([
    [http(503), 3],
    [http(429), 3],
    [new TypeError("terminated"), 3],
    [http(401), 1],
    [stampRetryable(http(429), false), 1],
  ])("%s is tried %i times, and then fails the run", async (error, attempts) => {
    const { run, requests } = retrying(() => error);
    await expect(run()).rejects.toBe(error);
    expect(requests).toHaveLength(attempts);
  });

  test("retryOn takes classes or a test, and an error that it refuses ends the retries", async () => {
    for (const retryOn of [[RangeError], ({ message }) => message === "again"]) {
      const { run, requests } = retrying([new RangeError("again"), new TypeError("no more"), "done"], { retryOn });
      await expect(run()).rejects.toThrow("no more");
      expect(requests).toHaveLength(2);
    }
  });

  test("a broken stream is voided by a retry event, and only the whole reply is stored", async () => {
    const { agent, model } = retrying(["lost words", "the answer"]);
    breakFirstStream(model);
    const events = await eventsOf(agent);
    expect(events[0]).toMatchObject({ type: "text", text: "lost " });
    expect(events.filter(({ type }) => type === "retry")).toMatchObject([{ attempt: 2, reason: "connection lost" }]);
    expect(shown(events)).toBe("the answer");
    expect((await agent.getState(thread())).values.messages.map(({ text }) => text)).toEqual(["go", "the answer"]);
  });

  test("waits grow by the factor, up to the cap", async () => {
    const waits = [];
    const real = setTimeout;
    vi.spyOn(globalThis, "setTimeout").mockImplementation((run, ms) => {
      if (ms >= 7_000) waits.push(ms);
      return real(run, ms >= 7_000 ? 0 : ms);
    });
    const options = { maxRetries: 3, initialDelayMs: 7_000, backoffFactor: 3, maxDelayMs: 50_000, jitter: false };
    await retrying([http(500), http(500), http(500), "done"], options).run();
    expect(waits).toEqual([7_000, 21_000, 50_000]);
  });

  test("gives up at once when the server asks for a longer wait than the cap", async () => {
    const { run, requests } = retrying([http(429, { retryAfter: 5 }), http(429, { retryAfter: 3_600_000 }), "done"]);
    await expect(run()).rejects.toMatchObject({ retryAfter: 3_600_000 });
    expect(requests).toHaveLength(2);
  });

  test.each([{}, { retryAfter: 50_000 }])("an abort ends the wait (%j)", async (more) => {
    const controller = new AbortController();
    const script = () => {
      setTimeout(() => controller.abort(new Error("stop")), 20);
      return http(503, more);
    };
    const { run, requests } = retrying(script, { initialDelayMs: 50_000 });
    await expect(run("go", { signal: controller.signal })).rejects.toThrow("stop");
    expect(requests).toHaveLength(1);
  });

  test.each(["invoke", "events"])("a reply that stalls under %s is cancelled and asked for again", async (method) => {
    const { agent, requests } = retrying((_, index) => (index === 0 ? latch().opened : "done"), { timeoutMs: 300 });
    await (method === "invoke" ? agent.invoke({ messages: "go" }, thread()) : eventsOf(agent));
    expect(requests.map(({ signal }) => signal.aborted)[0]).toBe(true);
    expect((await agent.getState(thread())).values.messages.at(-1).text).toBe("done");
  });

  test("onFailure can end the run with a message", async () => {
    const down = () => http(503);
    expect(await answer(retrying(down, { onFailure: "continue" }).run)).toBe("The model call failed: status 503");
    expect(await answer(retrying(down, { onFailure: () => "Later." }).run)).toBe("Later.");
  });
});

describe("modelFallbackMiddleware", () => {
  test("tries each model in order, starts each turn with the first, and says so once", async () => {
    const [second, third] = [named("second", () => http(401)), named("third", [[toolCall("s")], "done"])];
    const middleware = [modelFallbackMiddleware(second, third)];
    const { run, requests } = setUp(() => http(500), { tools: [spyTool("s")], middleware });
    expect(await answer(run)).toBe("done");
    expect([requests.length, second.requests.length]).toEqual([2, 2]);
    expect(warn.mock.calls.flat()).toEqual([
      "keelson: scripted failed, so second is asked instead. status 500",
      "keelson: second failed, so third is asked instead. status 401",
    ]);
  });

  test("ahead of a retry, each model gets its retries, and the last error stands", async () => {
    const second = named("second", () => http(502));
    const middleware = [modelFallbackMiddleware(second), modelRetryMiddleware({ initialDelayMs: 0, maxRetries: 1 })];
    const { run, requests } = setUp(() => http(500), { middleware });
    await expect(run()).rejects.toThrow("status 502");
    expect([requests.length, second.requests.length]).toEqual([2, 2]);
  });

  test("voids the first model's text, and sends the second none of its cache marks", async () => {
    const second = named("second", ["the answer"]);
    const middleware = [modelFallbackMiddleware(second), promptCacheMiddleware()];
    const { agent, model } = setUp(["lost words"], { middleware }, { profile: { cacheBreakpoints: "blocks" } });
    breakFirstStream(model);
    expect(shown(await eventsOf(agent))).toBe("the answer");
    expect(JSON.stringify(second.requests[0].messages)).not.toContain("cache_control");
  });
});

describe.each([
  ["retry", () => modelRetryMiddleware({ initialDelayMs: 0, retryOn: () => true })],
  ["fallback", (script) => modelFallbackMiddleware(scriptedModel(script))],
])("%s", (_, guard) => {
  test("leaves an overflow to summarization", async () => {
    const script = ({ text }) => (text.includes("NOTES") ? "done" : new ContextOverflowError("too long"));
    const { run, requests } = setUp(script, { middleware: [guard(() => "fell back")] }, { summary: "NOTES" });
    const history = ["a", "b", "c"].flatMap((word) => [word.repeat(9_000), { role: "assistant", content: "ok" }]);
    expect((await run([...history, "go"])).messages.at(-1).text).toBe("done");
    expect(requests).toHaveLength(2);
  });

  test("works in a subagent and in a plan step", async () => {
    const go = [
      [toolCall("task", { description: "dig", subagent_type: "worker" })],
      [toolCall("submit_plan", { steps: [{ id: "a", description: "sift", depends_on: [], max_retries: 0 }] })],
    ];
    const reply = byTask({ sift: ["sifted"], dig: ["dug"], go });
    const failed = new Set(["go"]);
    const script = (request) => (failed.has(request.task) ? reply(request) : failed.add(request.task) && http(503));
    const subagents = [{ name: "worker", description: "Works", systemPrompt: "Work." }];
    const { messages, plan } = await setUp(script, { subagents, middleware: [planMiddleware(), guard(script)] }).run();
    expect([messages[2].text, plan.steps[0].result, failed.size]).toEqual(["dug", "sifted", 3]);
  });
});

test.each([
  [() => modelRetryMiddleware({ maxRetry: 1 }), 'Did you mean "maxRetries"'],
  [() => modelRetryMiddleware({ timeoutMs: 0 }), "at least 1"],
  [() => modelRetryMiddleware({ retryOn: RangeError }), "a list of error classes"],
  [() => modelRetryMiddleware({ onFailure: "ignore" }), "onFailure must be"],
  [() => modelFallbackMiddleware(), "one or more"],
  [() => modelFallbackMiddleware(["openai:gpt-5"]), "one or more"],
])("refuses bad options: %#", (make, text) => {
  expect(make).toThrow(text);
});
