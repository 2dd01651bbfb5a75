import { describe, expect, test } from "vitest";
import { agentOn, call, only, providers } from "../test/kit.ts";

const WAYS = ["invoke", "events", "v3"];
const lastText = ({ messages }) => messages.at(-1).text;

describe.each(WAYS)("through %s", (way) => {
  test.each(only())("%s: a cut-off answer is made whole, and the thread goes on", async (_, start) => {
    const script = [{ think: "One.", text: "High ti", cutOff: true }, { think: "Two.", text: "de at noon." }, "Bye."];
    const { model, refusals, requests } = await start(script);
    const { run } = agentOn(model);
    const state = await run(way);
    expect([state.messages.length, lastText(state), state.stopReason]).toEqual([2, "High tide at noon.", undefined]);
    expect([lastText(await run(way)), refusals]).toEqual(["Bye.", []]);
    expect(requests[2].text).toContain("High tide at noon.");
  });

  test.each(only("anthropic", "google", "bedrock", "responses"))("%s: thought alone is no answer", async (_, start) => {
    const { model, refusals } = await start([{ think: "Next I should answer." }, "Noon."]);
    expect([lastText(await agentOn(model).run(way)), refusals]).toEqual(["Noon.", []]);
  });

  test.each([
    ["anthropic", { text: "Here is", stop: "refusal" }, "refused"],
    ["anthropic", { calls: [call("a")], stop: "refusal" }, "refused"],
    ["anthropic", { text: "More.", stop: "model_context_window_exceeded" }, "cut_off"],
    ["anthropic", { text: "Searching.", searched: "tides", stop: "pause_turn" }, "paused"],
    ["google", { text: "Here is", stop: "SAFETY" }, "filtered"],
    ["google", { text: "Here is", stop: "RECITATION", bare: true }, "filtered"],
    ["google", { text: " ", stop: "MALFORMED_FUNCTION_CALL" }, "malformed"],
    ["bedrock", { text: "Blocked.", stop: "guardrail_intervened" }, "filtered"],
    ["bedrock", { calls: [call("a")], stop: "malformed_tool_use" }, "malformed"],
    ["bedrock", { text: "More.", stop: "model_context_window_exceeded" }, "cut_off"],
    ["responses", { text: "Here is", stop: "content_filter" }, "filtered"],
    ["completions", { text: "Here is", stop: "content_filter" }, "filtered"],
    ["openrouter", { text: "Here is", stop: "content_filter" }, "filtered"],
  ])("%s: %j stops the run as %s", async (name, reply, stopReason) => {
    const { model, refusals } = await providers[name]((_, turn) => (turn < 12 ? reply : "done"));
    const { run, lookup } = agentOn(model);
    expect([(await run(way)).stopReason, lookup.calls, refusals]).toEqual([stopReason, [], []]);
  });
});

test("Gemini's malformed call, which has no content at all, is asked for again", async () => {
  const { model } = await providers.google([{ stop: "MALFORMED_FUNCTION_CALL", bare: true }, "Noon."]);
  expect(lastText(await agentOn(model).run())).toBe("Noon.");
});
