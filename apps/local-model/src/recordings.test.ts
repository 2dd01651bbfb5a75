// Real output of the local model, replayed through today's code. `npm run record` makes the recordings again.
import { replay, scriptedModel } from "keelson/testing";
import { expect, test } from "vitest";
import { RUNS } from "./recorded-runs.ts";

function replayed(name, ignore = []) {
  const agent = RUNS[name].agent({ caller: scriptedModel([]), talker: scriptedModel([]) });
  return replay(agent, new URL(`../fixtures/${name}.json`, import.meta.url), { ignore });
}

const lastSeen = ({ messages }) => messages.findLast(({ role }) => role === "tool").content;

test("research: each result reaches the model, and the usage is the server's", async () => {
  const { requests, state } = await replayed("research");
  expect(requests.slice(1).map(lastSeen)).toEqual([
    expect.stringContaining("degrees"),
    expect.stringContaining("degrees"),
  ]);
  expect(state.usage.outputTokens).toBe(requests.reduce((sum, { reply }) => sum + reply.usage.output_tokens, 0));
  expect(state.usage.outputTokens).toBeGreaterThan(0);
});

test("editing: the approved edit is in the file", async () => {
  const { requests, state } = await replayed("editing");
  expect(state.files["/notes.md"].content).toBe(`Dear Ada,\n${requests[1].reply.toolCalls[0].args.new_string}\n`);
});

test("delegation: the subagent gets the task, and its parent the answer", async () => {
  const { requests } = await replayed("delegation");
  expect(requests.map(({ agent }) => agent.join())).toEqual(["", "scout", "scout", ""]);
  expect(requests[1].messages[1].content).toBe(requests[0].reply.toolCalls[0].args.description);
  expect(lastSeen(requests[3])).toBe(requests[2].reply.content);
});

// In these two, a built-in words a message. Its wording is ignored, and what it must carry is asserted.
test("a plan: both steps run, and the model is told their results", async () => {
  const { requests, state } = await replayed("plan", [/^tool: .*/s]);
  expect(state.plan.steps.map(({ status }) => status)).toEqual(["completed", "completed"]);
  for (const { result } of state.plan.steps) expect(lastSeen(requests[1])).toContain(result);
});

test("a summary: the model's notes stand in for the first messages", async () => {
  const { requests } = await replayed("summary", [/^user: .*\n.*/s]);
  const [summary, after] = requests.slice(-2);
  expect([summary.internal, summary.messages[0].content]).toEqual([true, expect.stringContaining("degrees")]);
  expect(after.messages.map(({ role }) => role)).toEqual(["system", "user", "user"]);
  expect(after.messages[1].content).toContain(summary.reply.content);
});
