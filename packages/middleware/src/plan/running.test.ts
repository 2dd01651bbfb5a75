import fc from "fast-check";
import { toolCallLimitMiddleware, withTraits } from "keelson";
import { toolCall } from "keelson/testing";
import { describe, expect, test } from "vitest";
import { byTask, decide, resume, spyTool, thread } from "../../../engine/test/kit.ts";
import { approve, call, errand, failing, never, plan, planner, statuses, step } from "./test/kit.ts";

test("steps keep resource order and see each other's files", async () => {
  const file = (id, tool, args, depends_on = []) => ({
    id,
    description: id,
    tool,
    args: { file_path: "/f", ...args },
    depends_on,
  });
  const edit = (id) => file(id, "edit_file", { old_string: id, new_string: id.toUpperCase() }, ["w"]);
  const { agent, run } = planner(
    [plan(file("w", "write_file", { content: "abc" }), edit("a"), edit("b"), edit("c")), "done"],
    [],
  );
  await run();
  expect((await agent.getState(thread())).values.files["/f"].content).toBe("ABC");
});

test("a step without a tool is a subagent that sees the goal and its inputs, under a turn cap", async () => {
  const reply = ({ task }, n) =>
    task.includes("Your step: sum")
      ? "summed"
      : task.includes("Your step")
        ? [toolCall("s", { q: `${n}` })]
        : n === 0
          ? plan(
              step("a", "s"),
              { id: "sum", description: "sum", depends_on: ["a"] },
              { id: "spin", description: "spin" },
            )
          : "done";
  const { run, requests } = planner(reply, [spyTool("s")], { maxStepTurns: 3 });
  const state = await run("The goal");
  expect([statuses(state), state.plan.steps[1].result]).toEqual(["a:completed sum:completed spin:failed", "summed"]);
  expect(requests.find(({ task }) => task.includes("step: sum")).task).toMatch(/The goal[\s\S]*s a/);
  expect(requests.filter(({ task }) => task.includes("step: spin"))).toHaveLength(3);
});

test("errors and idempotent timeouts are retried; other timeouts, denials and limits are not", async () => {
  const flaky = spyTool("flaky", () => (flaky.calls.length < 3 ? Promise.reject(new Error("busy")) : "ok"));
  const tools = [
    flaky,
    failing(),
    withTraits(spyTool("look", never), { idempotent: true }),
    spyTool("pay", never),
    spyTool("capped"),
  ];
  const steps = [
    ...tools.map(({ name }) => step(name, name)),
    step("once", "bad", "x", [], { max_retries: 0 }),
    { ...step("denied", "write_file"), args: { file_path: "/no", content: "" } },
  ];
  const more = {
    permissions: [{ operations: ["write"], paths: ["/no"], mode: "deny" }],
    middleware: [toolCallLimitMiddleware({ toolName: "capped", runLimit: 0 })],
  };
  const state = await planner([plan(...steps), "done"], tools, { timeoutMs: 400 }, more).run();
  expect(state.plan.steps.map(({ id, attempts }) => `${id}:${attempts}`).join(" ")).toBe(
    "flaky:3 bad:3 look:3 pay:1 capped:1 once:1 denied:1",
  );
  expect([state.plan.status, state.plan.steps[0].error, state.plan.steps[3].error]).toEqual([
    "failed",
    undefined,
    expect.stringContaining("may have taken effect"),
  ]);
});

test("approval shows resolved arguments, is asked once for all attempts, and repeats no finished step", async () => {
  const s = spyTool("s");
  const send = spyTool("send", (q) => (send.calls.length === 1 ? Promise.reject(new Error("busy")) : q));
  const steps = [
    { ...step("w", "write_file"), args: { file_path: "/f", content: "x" } },
    step("a", "s"),
    step("b", "send", "{{a}}", ["a"]),
    step("c", "send", "{{b}}!", ["b"]),
    step("d", "s", "d", ["c"]),
  ];
  const { agent, run, reopen } = planner([plan(...steps), "done"], [s, send], {}, { interruptOn: { send: true } });
  await run();
  const paused = (await agent.getState(thread())).values;
  expect([statuses(paused), Object.keys(paused.files)]).toEqual([
    "w:completed a:completed b:pending c:pending d:pending",
    ["/f"],
  ]);
  expect(await agent.pendingApprovals(thread())).toMatchObject([{ args: { q: "s a" } }]);
  await reopen().invoke(decide({ type: "edit", editedAction: { name: "send", args: { q: "E" } } }), thread());
  expect(await agent.pendingApprovals(thread())).toMatchObject([{ args: { q: "E!" } }]);
  const state = await reopen().invoke(decide({ type: "reject" }), thread());
  expect([statuses(state), s.calls, send.calls]).toEqual([
    "w:completed a:completed b:completed c:failed d:skipped",
    ["a"],
    ["E", "E"],
  ]);
  expect(state.usage.toolCalls).toMatchObject({ s: 1, send: 2 });
});

test("a plan inside a subagent pauses and resumes, step by step", async () => {
  const send = spyTool("send");
  const script = byTask({
    PARENT: [[toolCall("task", { description: "CHILD" })]],
    CHILD: [plan(step("a", "send"), step("b", "send"))],
  });
  const { agent, run } = planner(script, [send], {}, { interruptOn: { send: true } });
  const { __interrupt__: waiting } = await run("PARENT");
  expect(waiting).toHaveLength(2);
  for (const { id } of waiting) await agent.invoke(resume({ [id]: approve }), thread());
  expect([send.calls.toSorted(), await agent.pendingApprovals(thread())]).toEqual([["a", "b"], []]);
});

test.each([null, { messages: "and now?" }])(
  "after an abort, the input %j repeats no step that finished or was in flight",
  async (input) => {
    const controller = new AbortController();
    const [s, pay] = [spyTool("s"), spyTool("pay", () => new Promise(() => setTimeout(() => controller.abort(), 30)))];
    const script = [
      plan(step("a", "s"), step("b", "pay", "b", ["a"])),
      plan(step("a", "s"), step("c", "s", "c", ["a"])),
      "done",
    ];
    const { run, reopen, requests } = planner(script, [s, pay]);
    await expect(run("go", { signal: controller.signal })).rejects.toThrow();
    const state = await reopen().invoke(input, thread());
    expect([s.calls, pay.calls, state.plan.status]).toEqual([["a", "c"], ["b"], "completed"]);
    expect(requests[1].text).toMatch(/outcome is unknown/);
    expect(requests[1].text).toContain('"id":"a","status":"completed"');
  },
);

test("over random graphs and failures, a step runs once, after its dependencies, and only dependants are skipped", async () => {
  const node = fc.record({
    edges: fc.array(fc.nat(20), { maxLength: 3 }),
    fails: fc.nat(4).map((n) => n === 0),
    delay: fc.nat(3),
  });
  const property = fc.asyncProperty(
    fc.array(node, { minLength: 1, maxLength: 12 }),
    fc.integer({ min: 1, max: 4 }),
    async (nodes, concurrency) => {
      const depsOf = (n) => (n === 0 ? [] : [...new Set(nodes[n].edges.map((edge) => edge % n))]);
      const done = new Set();
      const early = [];
      let [running, peak] = [0, 0];
      const work = spyTool("work", async (q) => {
        early.push(...depsOf(+q).filter((each) => !done.has(each)));
        peak = Math.max(peak, ++running);
        await new Promise((resolve) => setTimeout(resolve, nodes[q].delay));
        running--;
        if (nodes[q].fails) throw new Error("failed");
        return done.add(+q).size;
      });
      const steps = nodes.map((_, n) => step(`${n}`, "work", `${n}`, depsOf(n).map(String))).reverse();
      const state = await planner([plan(...steps), "done"], [work], { concurrency, maxRetries: 0 }).run();
      const expected = [];
      for (const [n, { fails }] of nodes.entries())
        expected.push(
          depsOf(n).some((each) => expected[each] !== "completed") ? "skipped" : fails ? "failed" : "completed",
        );
      expect(state.plan.steps.map(({ status }) => status).reverse()).toEqual(expected);
      expect([early, peak <= concurrency, work.calls.length]).toEqual([
        [],
        true,
        expected.filter((status) => status !== "skipped").length,
      ]);
    },
  );
  await fc.assert(property, { seed: 11, numRuns: 40 });
});

describe("a subagent that fails", () => {
  test.each([
    ["no call", undefined, 3],
    ["a read-only call", "look", 3],
    ["a call with an effect", "pay", 1],
  ])("after %s (%s) has %i attempts", async (_, name, attempts) => {
    const tools = [withTraits(spyTool("look"), { readOnly: true }), spyTool("pay")];
    const script = byTask({
      "Your step": [...(name ? [[toolCall(name)]] : []), new Error("down")],
      go: [plan(errand("a"))],
    });
    expect((await planner(script, tools).run()).plan.steps).toMatchObject([{ status: "failed", attempts }]);
  });

  test("is not retried if it cannot say what it did", async () => {
    const pay = failing("pay");
    const subagents = [{ name: "other", description: "", runnable: { invoke: () => pay.invoke({ q: "x" }) } }];
    await planner(
      [plan(call("a", "task", { description: "Pay", subagent_type: "other" })), "done"],
      [],
      {},
      { subagents },
    ).run();
    expect(pay.calls).toEqual(["x"]);
  });
});

test.each([30 * 86_400_000, Infinity])("a step timeout of %d ms does not fire at once", async (timeoutMs) => {
  const slow = spyTool("slow", () => new Promise((done) => setTimeout(done, 20, "ok")));
  expect(statuses(await planner([plan(step("a", "slow")), "done"], [slow], { timeoutMs }).run())).toBe("a:completed");
});
