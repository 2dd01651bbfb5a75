import { AIMessage } from "@langchain/core/messages";
import {
  modelCallLimitMiddleware,
  modelFallbackMiddleware,
  modelRetryMiddleware,
  summarizationMiddleware,
} from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";
import { expect, test } from "vitest";
import { z } from "zod";
import { collect, setUp, spyTool, thread } from "../../../engine/test/kit.ts";

const tools = () => [spyTool("fetch", (q) => `${q} ${"x ".repeat(1_500)}`)];
const work = (n) => (n < 9 ? [toolCall("fetch", { q: `q${n}` })] : "done");
const ended = (finish_reason, content) => new AIMessage({ content, response_metadata: { finish_reason } });
const retry = (more) => modelRetryMiddleware({ initialDelayMs: 0, maxRetries: 1, retryOn: () => true, ...more });

async function summarized(summary, middleware = []) {
  const made = setUp((_, n) => work(n), { tools: tools(), middleware }, { contextWindow: 8_000, summary });
  const events = await collect(made.agent.events({ messages: "go" }, thread()));
  const failures = events.filter(({ code }) => code === "SUMMARY_FAILED").length;
  return { ...made, failures, seen: made.requests.map(({ text }) => text).join() };
}

test.each([
  ended("content_filter", "PART"),
  ended("refusal", "PART"),
  ended("length", "PART"),
  ended("stop", "<think>PART</think>"),
])("a summary that is not whole replaces nothing (%#)", async (reply) => {
  const { seen, failures, requests } = await summarized(() => reply);
  expect([seen.includes("PART"), failures > 0, requests.at(-1).results.length]).toEqual([false, true, 9]);
});

test("a summary that was cut off is asked for again, shorter", async () => {
  const { seen, failures } = await summarized(({ text }) =>
    /at most \d+ char/.test(text) ? "NOTES" : ended("length", "PART"),
  );
  expect([seen.includes("NOTES"), seen.includes("PART"), failures]).toEqual([true, false, 0]);
});

test.each([
  ["retry", () => retry()],
  ["fallback", () => modelFallbackMiddleware(scriptedModel(["NOTES"]))],
])("a summary gets the agent's %s, and is no turn", async (_, guard) => {
  const { agent, seen, failures } = await summarized((_, n) => (n === 0 ? new Error("down") : "NOTES"), [guard()]);
  expect([seen.includes("NOTES"), failures, (await agent.getState(thread())).values.usage.modelCalls]).toEqual([
    true,
    0,
    10,
  ]);
});

test("the words that a retry puts in place of a failure are no summary", async () => {
  const { seen, failures } = await summarized(() => new Error("down"), [retry({ onFailure: "continue" })]);
  expect([seen.includes("down"), failures > 0]).toEqual([false, true]);
});

/** A provider that reports cache hits, and gives `inPlace` when asked for notes after the conversation. */
async function cached(inPlace, options = {}, cache_read = 1) {
  let turns = 0;
  const asked = [];
  const reply = (request) => {
    const isSummary = request.messages.at(-1).text.startsWith("Pause the task");
    if (isSummary) asked.push([requests.at(-2), request]);
    const next = isSummary ? inPlace : work(turns++);
    if (next instanceof Error) return next;
    const usage_metadata = { input_tokens: 0, output_tokens: 1, total_tokens: 1, input_token_details: { cache_read } };
    return new AIMessage({
      ...(Array.isArray(next) ? { content: "", tool_calls: next } : { content: next }),
      usage_metadata,
    });
  };
  const all = { tools: tools(), ...options };
  const { agent, requests, model } = setUp(reply, all, { contextWindow: 9_000, summary: "PLAIN NOTES" });
  const events = await collect(agent.events({ messages: "go" }, thread()));
  const streamed = events.flatMap(({ type, text }) => (type === "text" || type === "retry" ? (text ?? type) : []));
  const { values } = await agent.getState(thread());
  return { asked, model, streamed, values, last: requests.at(-1).text, fetched: all.tools[0].calls };
}

test("where the cache hits, the summary request extends the last one, with the same tools and prompt", async () => {
  const wrapModelCall = (request, handler) => handler({ ...request, systemPrompt: `${request.systemPrompt} Be kind.` });
  const { asked, model, streamed, values, last } = await cached("CACHED NOTES", {
    middleware: [{ name: "kind", wrapModelCall }],
  });
  const [[before, request]] = asked;
  expect([request.text.startsWith(before.text), request.tools, model.summaries]).toEqual([true, before.tools, []]);
  expect([last.includes("CACHED NOTES"), streamed, values.usage.modelCalls, values.usage.outputTokens]).toEqual([
    true,
    ["done"],
    10,
    11,
  ]);
});

test("a summary in place is no turn to a limit on model calls", async () => {
  const { asked, values } = await cached("CACHED NOTES", { middleware: [modelCallLimitMiddleware({ runLimit: 10 })] });
  expect([asked.length, values.stopReason, values.messages.at(-1).text]).toEqual([1, undefined, "done"]);
});

test("a summary in place is not taken for a structured answer", async () => {
  expect((await cached("CACHED NOTES", { responseFormat: z.object({ a: z.string() }) })).last).toContain(
    "CACHED NOTES",
  );
});

test.each([[[toolCall("fetch", { q: "extra" })]], ['{"name": "fetch", "arguments": {}}'], [""], [new Error("down")]])(
  "a model that answers it with %j is asked without tools",
  async (inPlace) => {
    const { last, fetched, asked } = await cached(inPlace);
    expect([asked.length, last.includes("PLAIN NOTES"), fetched.length]).toEqual([1, true, 9]);
  },
);

test.each([
  [{}, 0],
  [{ summaryPrompt: "Sum up {conversation}" }, 1],
])("with %j and %i cached tokens, the summary request has no tools", async (options, hits) => {
  const { asked, last } = await cached("CACHED NOTES", { middleware: [summarizationMiddleware(options)] }, hits);
  expect([asked, last.includes("PLAIN NOTES")]).toEqual([[], true]);
});

test("a continuation that brings on a summary still sees its text, and the summary holds afterwards", async () => {
  const script = [work(0), work(1), ended("length", "long ".repeat(3_500)), "end", "again"];
  const { run, requests, model } = setUp(script, { tools: tools() }, { contextWindow: 8_000, summary: "NOTES" });
  expect((await run()).messages.at(-1).text).toBe(`${"long ".repeat(3_500)}end`);
  await run("more");
  expect([requests[3].text.includes("long long"), requests[4].text.includes("q0"), model.summaries.length > 0]).toEqual(
    [true, false, true],
  );
});
