import { AIMessage, AIMessageChunk } from "@langchain/core/messages";
import { ChatGenerationChunk } from "@langchain/core/outputs";
import { MemorySaver } from "@langchain/langgraph";
import fc from "fast-check";
import { budgetMiddleware, createDeepAgent, createPlanAgent } from "keelson";
import { chatModel } from "keelson/models";
import { sqliteCheckpointer } from "keelson/sqlite";
import { scriptedModel, toolCall } from "keelson/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { collect, decide, spyTool, thread } from "../../engine/test/kit.ts";

const paid = (input_tokens, content, ...tool_calls) =>
  new AIMessage({
    content,
    tool_calls,
    usage_metadata: { input_tokens, output_tokens: 0, total_tokens: input_tokens },
  });
const tokensOf = async (agent) => (await agent.getState(thread())).values.usage.inputTokens;
const never = () => new Promise(() => {});

/** The root spends 200 and its subagent 500. The subagent's tool then hangs, once. */
function delegating(options = {}, whileHanging = (stop) => stop.abort()) {
  const stop = new AbortController();
  const slow = spyTool("slow", () => (slow.calls.length > 1 ? "ok" : Promise.resolve(whileHanging(stop)).then(never)));
  const model = scriptedModel(({ task, turn }) => {
    if (task === "CHILD") return turn ? paid(7, "Found.") : paid(500, "", toolCall("slow"));
    return turn ? paid(11, "Done.") : paid(200, "", toolCall("task", { description: "CHILD" }));
  });
  const agent = createDeepAgent({ model, tools: [slow], checkpointer: new MemorySaver(), ...options });
  return {
    agent,
    model,
    stopped: agent.invoke({ messages: "go" }, thread("t", { signal: stop.signal })).catch(() => {}),
  };
}

test.each([
  ["a message", { messages: "Never mind" }, 711],
  ["going on", null, 718],
])("a stopped subagent's tokens count at once, and only once after %s", async (_, input, total) => {
  const { agent, stopped } = delegating();
  await stopped;
  expect(await tokensOf(agent)).toBe(700);
  const { usage } = await agent.invoke(input, thread());
  expect(usage.inputTokens).toBe(total);
  expect(usage.byAgent["general-purpose"].scripted).toEqual({
    inputTokens: total - 211,
    outputTokens: 0,
    cachedTokens: 0,
  });
});

test("they outlast a crash, which a copy of the running thread stands for", async () => {
  const checkpointer = sqliteCheckpointer(":memory:");
  onTestFinished(() => checkpointer.close());
  const crash = (stop) => checkpointer.threads.fork("t", { id: "copy" }).then(() => stop.abort());
  const { agent, stopped } = delegating({ checkpointer }, crash);
  await stopped;
  expect((await agent.invoke({ messages: "Again" }, thread("copy"))).usage.inputTokens).toBe(711);
});

test("they count toward the thread's budget, and not toward the next message's", async () => {
  for (const [limit, stopReason] of [
    ["threadLimit", "token_budget"],
    ["runLimit", undefined],
  ]) {
    const { agent, stopped } = delegating({ middleware: [budgetMiddleware({ [limit]: { tokens: 600 } })] });
    await stopped;
    expect((await agent.invoke({ messages: "Again" }, thread())).stopReason).toBe(stopReason);
  }
});

test("a step's subagent that times out is counted", async () => {
  const plan = toolCall("submit_plan", { steps: [{ id: "a", description: "CHILD", max_retries: 0 }] });
  const model = scriptedModel(({ task, turn }) =>
    task === "go" ? (turn ? paid(1, "Failed.") : paid(20, "", plan)) : paid(300, "", toolCall("slow")),
  );
  const agent = createPlanAgent({ model, tools: [spyTool("slow", never)], timeoutMs: 1_500 });
  expect((await agent.invoke({ messages: "go" })).usage.inputTokens).toBe(321);
});

test("an empty reply is counted, although it fails the run", async () => {
  const contents = ["", "Hello."];
  vi.stubGlobal("fetch", async () =>
    Response.json({
      choices: [{ message: { role: "assistant", content: contents.shift() }, finish_reason: "stop" }],
      usage: { prompt_tokens: 100, completion_tokens: 0 },
    }),
  );
  onTestFinished(() => vi.unstubAllGlobals());
  const model = chatModel("compatible:m", { baseURL: "http://127.0.0.1:1/v1", maxRetries: 1, retryDelay: 1 });
  const agent = createDeepAgent({ model, contextWindow: 100_000, checkpointer: new MemorySaver() });
  await expect(agent.invoke({ messages: "Hi" }, thread())).rejects.toThrow("empty");
  expect(await tokensOf(agent)).toBe(100);
  expect((await agent.invoke({ messages: "Again" }, thread())).usage.inputTokens).toBe(200);
});

test("tokens that a stream reported before it was stopped are counted", async () => {
  const stop = new AbortController();
  const model = scriptedModel([]);
  model._streamResponseChunks = async function* (_messages, _options, run) {
    const message = new AIMessageChunk({ content: "Half", usage_metadata: paid(90, "").usage_metadata });
    const chunk = new ChatGenerationChunk({ message, text: "Half" });
    yield chunk;
    await run.handleLLMNewToken("Half", undefined, undefined, undefined, undefined, { chunk });
    stop.abort();
    await never();
  };
  const agent = createDeepAgent({ model, checkpointer: new MemorySaver() });
  await expect(collect(agent.events({ messages: "Hi" }, thread("t", { signal: stop.signal })))).rejects.toThrow();
  expect(await tokensOf(agent)).toBe(90);
});

test("through any stops, failures, pauses and new messages, the thread has what the model reported", async () => {
  const moves = fc.array(fc.record({ at: fc.nat(5), how: fc.constantFrom("stop", "fail"), fresh: fc.boolean() }), {
    maxLength: 4,
  });
  const holds = fc.asyncProperty(moves, async (list) => {
    let [reported, asked, trap] = [0, 0, undefined];
    const model = scriptedModel(({ task, messages }) => {
      if (trap && asked++ === trap.at) return trap.how === "fail" ? new Error("Down") : (trap.stop.abort() ?? never());
      if (trap?.stop.signal.aborted) return never();
      const tokens = 10 + reported;
      reported += tokens;
      if (messages.at(-1).type === "tool") return paid(tokens, "Done.");
      if (task === "CHILD") return paid(tokens, "", toolCall("send"));
      return paid(tokens, "", toolCall("task", { description: "CHILD" }));
    });
    const agent = createDeepAgent({
      model,
      tools: [spyTool("send")],
      interruptOn: { send: true },
      checkpointer: new MemorySaver(),
    });
    for (const [index, move] of [{ fresh: true }, ...list].entries()) {
      [asked, trap] = [0, { ...move, stop: new AbortController() }];
      const waits = index > 0 && (await agent.pendingApprovals(thread())).length > 0;
      const input = move.fresh ? { messages: "go" } : waits ? decide({ type: "approve" }) : null;
      await agent.invoke(input, thread("t", { signal: trap.stop.signal })).catch(() => {});
      expect(await tokensOf(agent)).toBe(reported);
    }
  });
  await fc.assert(holds, { seed: 3, numRuns: 10 });
});
