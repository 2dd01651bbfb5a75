import { modelCallLimitMiddleware } from "keelson";
import { describe, expect, test } from "vitest";
import { byTask, spyTool } from "../../../engine/test/kit.ts";
import { errand, failing, plan, planner, statuses, step } from "./test/kit.ts";

test("a revision may leave out what is done and still use it; a changed step runs again", async () => {
  const s = spyTool("s");
  const script = [
    plan(step("a", "s"), step("b", "s"), step("f", "bad")),
    plan(step("b", "s", "B"), step("c", "s", "{{a}}", ["a"])),
    "done",
  ];
  const state = await planner(script, [s, failing()], { maxRetries: 0 }).run();
  expect([statuses(state), state.plan.replans, s.calls.toSorted()]).toEqual([
    "a:completed b:completed c:completed",
    1,
    ["B", "a", "b", "s a"],
  ]);
});

test("a repeat is refused, the cap closes planning, and a new message opens it again", async () => {
  const bad = failing();
  const script = [
    plan(step("a", "bad", "1")),
    plan(step("renamed", "bad", "1")),
    plan(step("a", "bad", "2")),
    plan(step("a", "bad", "3")),
    "gave up",
    plan(step("a", "bad", "1")),
    "again",
  ];
  const { run, requests } = planner(script, [bad], { maxRetries: 0, policy: { maxReplans: 1 } });
  expect((await run()).plan).toMatchObject({
    status: "failed",
    replans: 1,
    reason: expect.stringContaining("limit of 1 replans"),
  });
  expect(requests[4].results.slice(1)).toEqual(
    [/repeats one that failed/, /"status":"failed"/, /No more plans/].map((each) => expect.stringMatching(each)),
  );
  expect([(await run()).plan.replans, bad.calls]).toEqual([0, ["1", "2", "1"]]);
});

test("every-step runs one step for each submission, which are no replans, and the answer ends the plan", async () => {
  const s = spyTool("s");
  const all = [step("a", "s"), step("b", "s"), step("c", "s")];
  const state = await planner([plan(...all), plan(...all), "enough"], [s], {
    replan: "every-step",
    policy: { maxReplans: 0 },
  }).run();
  expect([statuses(state), state.plan.status, state.plan.replans, s.calls]).toEqual([
    "a:completed b:completed c:skipped",
    "completed",
    0,
    ["a", "b"],
  ]);
});

test.each([
  ["replan", "a:failed b:skipped c:completed"],
  ["fail", "a:failed b:skipped c:skipped"],
])("a trigger that says %s", async (verdict, expected) => {
  const trigger = ({ id }) => (id === "a" ? verdict : "continue");
  const { run, requests } = planner(
    [plan(step("a", "s"), step("b", "s", "b", ["a"]), step("c", "s")), "done"],
    [spyTool("s")],
    { trigger, concurrency: 1 },
  );
  expect(statuses(await run())).toBe(expected);
  expect(JSON.parse(requests[1].results[0])).toMatchObject({
    status: verdict === "fail" ? "failed" : "revising",
    steps: [{ result: "s a" }, {}, {}],
  });
});

test("a result outlives a revision that failed before it could be reused", async () => {
  const book = spyTool("book");
  const script = [
    plan(step("hotel", "book"), step("flight", "bad", "1")),
    plan(step("flight", "bad", "2"), step("hotel", "book", "hotel", ["flight"])),
    plan(step("flight", "book"), step("hotel", "book", "hotel", ["flight"])),
    "done",
  ];
  const state = await planner(script, [book, failing()], { maxRetries: 0 }).run();
  expect([statuses(state), book.calls]).toEqual(["flight:completed hotel:completed", ["hotel", "flight"]]);
});

test("a subagent's step runs again when a result that it refers to has changed", async () => {
  const steps = (q) => [step("a", "s", q), step("b", "s", "b", ["a"]), errand("c", ["b"], "Use {{a}}")];
  const script = byTask({ "Your step": [], go: [plan(...steps("1"), step("f", "bad")), plan(...steps("2"))] });
  const { run, requests } = planner(script, [spyTool("s"), failing()], { maxRetries: 0 });
  await run();
  expect(requests.flatMap(({ task }) => task.match(/Use s \d/) ?? [])).toEqual(["Use s 1", "Use s 2"]);
});

describe("after a failure", () => {
  const first = [step("x", "s"), step("y", "s"), step("use", "bad", "{{x}}", ["x"])];

  test.each([
    ["renamed and reordered", [step("u", "bad", "{{p}}", ["p"]), step("q", "s", "y"), step("p", "s", "x")], 1],
    ["cut down to the step that failed", [step("again", "bad", "{{x}}", ["x"])], 1],
    ["fed by another step", [step("use", "bad", "{{y}}", ["y"])], 2],
  ])("the plan %s", async (_, second, calls) => {
    const bad = failing();
    const { run, requests } = planner([plan(...first), plan(...second), "done"], [spyTool("s"), bad], {
      maxRetries: 0,
    });
    await run();
    expect([bad.calls.length, requests[2].results[1].includes("repeats one that failed")]).toEqual([
      calls,
      calls === 1,
    ]);
  });

  test("a step may be tried again once a revision has mended the cause", async () => {
    const mend = spyTool("mend");
    const build = spyTool("build", () => (mend.calls.length > 0 ? "built" : Promise.reject(new Error("broken"))));
    const again = step("b", "build");
    const script = [plan(again), plan(step("m", "mend"), step("later", "mend")), plan(again), "done"];
    const state = await planner(script, [mend, build], { maxRetries: 0, replan: "every-step" }).run();
    expect(statuses(state)).toBe("m:completed b:completed");
  });

  test("the observation names it first, and gives no result in full twice", async () => {
    const script = [plan(step("a", "long"), step("f", "bad", "1")), plan(step("f", "bad", "2")), "done"];
    const { run, requests } = planner(script, [spyTool("long", () => "x".repeat(2_000)), failing()], { maxRetries: 0 });
    await run();
    const { results } = requests[2];
    expect(results[0].split("\n")[0]).toContain('"failed":["f"]');
    expect(results.map((each) => JSON.parse(each).steps[0].result.length)).toEqual([2_000, 201]);
  });
});

test("with every-step, a plan that is submitted again after its last step repeats nothing", async () => {
  const s = spyTool("s");
  await planner([plan(step("a", "s")), plan(step("a", "s"), step("b", "s")), "done"], [s], {
    replan: "every-step",
  }).run();
  expect(s.calls).toEqual(["a", "b"]);
});

test("a run that stops with steps left does not call its plan completed", async () => {
  const more = { middleware: [modelCallLimitMiddleware({ runLimit: 1 })] };
  const state = await planner(
    [plan(step("a", "s"), step("b", "s"))],
    [spyTool("s")],
    { replan: "every-step" },
    more,
  ).run();
  expect(state.plan).toMatchObject({ status: "failed", reason: `The run stopped: ${state.stopReason}.` });
});

test("a new message ends a plan that was left half revised", async () => {
  const script = [plan(step("a", "s"), step("b", "s")), new Error("down"), "Hello."];
  const { run } = planner(script, [spyTool("s")], { replan: "every-step" });
  await expect(run()).rejects.toThrow("down");
  expect((await run("Never mind")).plan).toMatchObject({
    status: "failed",
    reason: expect.stringContaining("new message"),
  });
});
