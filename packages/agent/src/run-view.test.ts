import { todoListMiddleware } from "keelson";
import { foldEvent } from "keelson/events";
import { toolCall } from "keelson/testing";
import { expect, test } from "vitest";
import { byTask, collect, setUp, spyTool, thread } from "../../engine/test/kit.ts";
import { plan, planner, statuses, step } from "../../middleware/src/plan/test/kit.ts";

const todos = (content) => toolCall("write_todos", { todos: [{ content, status: "pending" }] });
const at = (body) => ({ agent: [], at: 0, ...body });

test("a run's events fold to what its state says, with each subagent's apart", async () => {
  const script = byTask({
    lead: [[todos("Lead")], [toolCall("task", { description: "dig" }, "t")]],
    dig: [[todos("Dig")]],
  });
  const { agent } = setUp(script, { middleware: [todoListMiddleware()] });
  const view = (await collect(agent.events({ messages: "lead" }, thread()))).reduce(foldEvent, {});
  const { values } = await agent.getState(thread());
  expect(view).toMatchObject({
    todos: values.todos,
    usage: values.usage,
    calls: new Map(),
    done: { status: "finished" },
  });
  expect(view.subagents.get("t").todos).toEqual([{ content: "Dig", status: "pending" }]);
});

test("a paused plan shows its finished steps, its open call and its approval", async () => {
  const script = [plan(step("a", "free"), step("b", "gated", "b", ["a"]))];
  const { agent } = planner(script, [spyTool("free"), spyTool("gated")], {}, { interruptOn: { gated: true } });
  const view = (await collect(agent.events({ messages: "go" }, thread()))).reduce(foldEvent, {});
  expect(statuses(view)).toBe("a:completed b:running");
  expect([...view.calls.values()].map(({ name }) => name)).toEqual(["submit_plan"]);
  expect([view.approvals.length, view.done.status]).toEqual([1, "waiting"]);
});

test("a subagent's step does not replace the root's step of the same id", () => {
  const root = foldEvent({}, at({ type: "plan", plan: { steps: [{ id: "a", status: "running" }] } }));
  const inner = at({ type: "plan_step", step: { id: "a", status: "failed" }, agent: ["helper"], parentCallId: "t" });
  expect(foldEvent(root, inner).plan).toBe(root.plan);
});

test("a retry shows until the model answers, and an event that tells nothing gives the same view", () => {
  const notice = at({ type: "notice", code: "X", message: "Once" });
  const retrying = [notice, at({ type: "retry", attempt: 2, reason: "429" })].reduce(foldEvent, {});
  const text = at({ type: "text", text: "Hi" });
  const answering = foldEvent(retrying, text);
  expect([retrying.retry, answering.retry]).toEqual(["429", undefined]);
  for (const event of [text, notice, at({ type: "progress" })]) expect(foldEvent(answering, event)).toBe(answering);
});
