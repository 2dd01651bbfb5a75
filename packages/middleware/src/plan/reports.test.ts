import { planToMermaid, planTrace } from "keelson";
import { expect, test } from "vitest";
import { collect, spyTool, thread } from "../../../engine/test/kit.ts";
import { plan, planner, step } from "./test/kit.ts";

test("a plan is told as events, traced from the stored thread, drawn, and kept in view after a summary", async () => {
  const script = [
    plan({ ...step("a", "s"), description: 'Say "hi" <b>' }, step("b", "s", "b", ["a"])),
    "done",
    "again",
  ];
  const { agent, run, requests } = planner(script, [spyTool("s")], {}, {}, { summary: "NOTES" });
  const events = (await collect(agent.events({ messages: "go" }, thread()))).filter(({ type }) =>
    type.startsWith("plan"),
  );
  const changes = ["running", "a running", "a completed", "b running", "b completed", "completed"];
  expect(events.map((event) => event.plan?.status ?? `${event.step.id} ${event.step.status}`)).toEqual(changes);
  const { values } = await agent.getState(thread());
  const lines = planTrace(values)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect([lines.map((line) => `${line.step ?? ""} ${line.status}`.trim()), lines[2].durationMs >= 0]).toEqual([
    changes,
    true,
  ]);
  expect(planToMermaid(values.plan)).toMatch(/s0\["a: Say #34;hi#34; #60;b#62;"\]:::completed[\s\S]*s0 --> s1/);
  await agent.compact(thread());
  await run("more");
  expect(requests[2].text).toContain("- b [completed] b: s b");
});
