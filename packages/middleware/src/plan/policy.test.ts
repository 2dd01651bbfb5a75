import { createMiddleware } from "keelson";
import { toolCall } from "keelson/testing";
import { expect, test } from "vitest";
import { byTask, decide, resume, spyTool, thread } from "../../../engine/test/kit.ts";
import { approve, errand, failing, never, plan, planner, statuses, step } from "./test/kit.ts";

test("allowedTools follows the context, and holds inside a step's subagent", async () => {
  const [read, pay] = [spyTool("read"), spyTool("pay")];
  const script = byTask({
    "Your step": [[toolCall("pay")]],
    go: [plan(step("a", "pay")), plan({ id: 1, description: "Pay it" })],
  });
  const { run, requests } = planner(script, [read, pay], {
    policy: { allowedTools: ({ role }) => ({ guest: ["read"] })[role] },
  });
  await run("go", { context: { role: "guest" } });
  expect([pay.calls, requests[1].results[0], requests[3].results[0]]).toEqual([
    [],
    expect.stringContaining("Allowed: read"),
    expect.stringContaining(`No tool named "pay" is offered`),
  ]);
});

test("allowedTools binds the model's own calls, even to a tool that another middleware offers", async () => {
  const [read, pay] = [spyTool("read"), spyTool("pay")];
  const script = [[toolCall("pay")], "done"];
  const options = { policy: { allowedTools: ["read"] } };
  const plain = planner(script, [read, pay], options);
  await plain.run();
  expect(plain.requests[0].tools.toSorted()).toEqual(["read", "submit_plan"]);

  const offer = createMiddleware({
    name: "Offer",
    wrapModelCall: (request, handler) => handler({ ...request, tools: [...request.tools, pay] }),
  });
  const offered = planner(script, [read, pay], options, { middleware: [offer] });
  await offered.run();
  expect([pay.calls, offered.requests[1].results[0]]).toEqual([[], expect.stringContaining("does not allow pay")]);
});

test("a general-purpose subagent that allowedTools does not reach runs no step", async () => {
  const pay = spyTool("pay");
  const subagents = [{ name: "general-purpose", description: "", runnable: { invoke: () => pay.invoke({}) } }];
  const { run, requests } = planner(
    [plan(errand("a")), "done"],
    [spyTool("read")],
    { policy: { allowedTools: ["read"] } },
    { subagents },
  );
  await run();
  expect([pay.calls, requests[1].results[0]]).toEqual([[], expect.stringContaining("no subagent that may run it")]);
});

test("the budget covers all the plans of one message, and the next message has it afresh", async () => {
  const buy = spyTool("buy");
  const script = [plan(step("a", "buy")), plan(step("b", "buy")), "done", plan(step("c", "buy")), "done"];
  const { run, requests } = planner(script, [buy], { policy: { budget: { limit: 100, cost: () => 60 } } });
  await run();
  expect(requests[2].results[1]).toContain("would cost 120, with 60 already spent");
  expect([(await run()).plan.spent, buy.calls]).toEqual([60, ["a", "c"]]);
});

test("a step whose outcome is unknown is charged", async () => {
  const options = { timeoutMs: 50, policy: { budget: { limit: 100, cost: () => 60 } } };
  const state = await planner([plan(step("a", "pay")), "done"], [spyTool("pay", never)], options).run();
  expect([statuses(state), state.plan.spent]).toEqual(["a:failed", 60]);
});

test("a plan that has begun is not judged again when it resumes", async () => {
  const [s, send] = [spyTool("s"), spyTool("send")];
  const prices = { s: 1, send: 1 };
  const budget = { limit: 100, cost: ({ tool }) => prices[tool] };
  const { agent, run } = planner(
    [plan(step("a", "s"), step("b", "send", "b", ["a"])), "done"],
    [s, send],
    { policy: { budget } },
    { interruptOn: { send: true } },
  );
  await run();
  prices.s = 500;
  expect(statuses(await agent.invoke(resume(approve), thread()))).toBe("a:completed b:completed");
});

test("the budget is checked on the plan, and again on resolved arguments", async () => {
  const [quote, buy] = [spyTool("quote", () => 70), spyTool("buy")];
  const budget = { limit: 100, cost: ({ tool, args }) => (tool === "buy" ? Number(args.q) : 0) };
  const script = [
    plan(step("a", "buy", "60"), step("b", "buy", "50")),
    plan(step("a", "buy", "60"), step("q", "quote", "", ["a"]), step("b", "buy", "{{q}}", ["q"])),
    "done",
  ];
  const { run, requests } = planner(script, [quote, buy], { policy: { budget } });
  expect((await run()).plan).toMatchObject({
    status: "failed",
    spent: 60,
    reason: expect.stringContaining("costs 70"),
  });
  expect([buy.calls, requests[1].results[0]]).toEqual([["60"], expect.stringContaining("would cost 110")]);
});

test("a person may edit the whole plan, whose gated steps still ask", async () => {
  const [s, send] = [spyTool("s"), spyTool("send")];
  const { agent, run, requests } = planner(
    [plan(step("a", "s")), "done"],
    [s, send],
    { requireApproval: true },
    { interruptOn: { send: true } },
  );
  await run();
  await agent.invoke(
    decide({
      type: "edit",
      editedAction: { name: "submit_plan", args: { steps: [step("x", "s"), step("y", "send", "y", ["x"])] } },
    }),
    thread(),
  );
  await agent.invoke(resume(approve), thread());
  expect([s.calls, send.calls, requests[1].results[0]]).toEqual([
    ["x"],
    ["y"],
    expect.stringContaining("The user changed the plan"),
  ]);
});

test("a rejection does not make the next plan a revision of an earlier message's", async () => {
  const script = [
    plan(step("a", "s"), step("f", "bad")),
    "gave up",
    plan(step("b", "s")),
    plan(step("c", "s")),
    "done",
  ];
  const options = { requireApproval: true, maxRetries: 0, policy: { budget: { limit: 100, cost: () => 10 } } };
  const { agent, run } = planner(script, [spyTool("s"), failing()], options);
  await run("First");
  await agent.invoke(resume(approve), thread());
  await run("Second");
  await agent.invoke(decide({ type: "reject" }), thread());
  const state = await agent.invoke(resume(approve), thread());
  expect(state.plan).toMatchObject({ goal: "Second", replans: 0, spent: 10, steps: [{ id: "c" }] });
});
