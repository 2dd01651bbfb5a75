import { AIMessage } from "@langchain/core/messages";
import fc from "fast-check";
import {
  createPlanAgent,
  createTool,
  planMiddleware,
  planToMermaid,
  planTrace,
  toolCallLimitMiddleware,
  withTraits,
} from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { byTask, collect, decide, resume, setUp, spyTool, stockSaver, thread } from "../../../engine/test/kit.ts";

const step = (id, tool, q = id, depends_on = [], more = {}) => ({
  id,
  description: id,
  tool,
  args: { q },
  depends_on,
  ...more,
});
const plan = (...steps) => [toolCall("submit_plan", { steps })];
const planner = (script, tools, options = {}, more = {}, modelOptions = {}) =>
  setUp(
    script,
    {
      tools,
      checkpointer: stockSaver(),
      ...more,
      middleware: [planMiddleware({ retryDelayMs: 0, ...options }), ...(more.middleware ?? [])],
    },
    modelOptions,
  );
const statuses = ({ plan: { steps } }) => steps.map(({ id, status }) => `${id}:${status}`).join(" ");
const failing = (name = "bad") => spyTool(name, () => Promise.reject(new Error("sold out")));
const never = () => new Promise(() => {});
const approve = { decisions: [{ type: "approve" }] };

describe("validation", () => {
  test("every problem goes back at once, and nothing runs", async () => {
    const s = spyTool("s");
    const steps = [
      step("ok", "s"),
      step("ok", "s"),
      step("a", "s", "x", ["b"]),
      step("b", "s", "x", ["a"]),
      step("c", "ss"),
      step("d", "s", "{{a}} {{ghost}}", ["nowhere"]),
      step("e", "s", { no: "{{a}}" }, ["a"]),
      step("f", "submit_plan"),
    ];
    const { run, requests } = planner([plan(...steps), "done"], [s], { policy: { maxSteps: 7 } });
    expect([(await run()).plan, s.calls]).toEqual([undefined, []]);
    const problems = [
      "limit is 7",
      'Duplicate id "ok"',
      "cycle: a -> b -> a",
      'no tool "ss"',
      '"nowhere"',
      "{{a}}, which is not upstream",
      "{{ghost}}",
      'Step "e": its arguments',
      '"submit_plan" is not allowed',
    ];
    for (const problem of problems) expect(requests[1].results[0]).toContain(problem);
  });

  test("a model that cannot write a valid plan is told to stop", async () => {
    const { run, requests } = planner((_, n) => (n < 6 ? plan(step(`a${n}`, "none")) : "done"), []);
    expect((await run()).plan).toMatchObject({ status: "failed", reason: expect.stringContaining("5 plans") });
    expect(requests[6].results.at(-1)).toMatch(/^Error: 5 plans.*No more plans/);
  });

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
});

describe("references", () => {
  test("work at any depth, keep the type of a whole value, and are never expanded twice", async () => {
    const source = spyTool("source", () => ({ n: 2, list: [{ name: "{{a}}" }], id: "007" }));
    const schema = z.object({ count: z.number(), deep: z.array(z.object({ text: z.string() })), whole: z.unknown() });
    const sink = createTool({ name: "sink", description: "", schema, run: (args) => args });
    const args = { count: "{{a.n}}", deep: [{ text: "{{ a.list[0].name }}/{{a.id}}/\\{{a}}" }], whole: "{{a.list}}" };
    const text = spyTool("text");
    const state = await planner(
      [
        plan(
          step("a", "source"),
          { ...step("b", "sink", "", ["a"]), args },
          step("c", "text", "{{a}}", ["b"]),
          step("d", "text", "{{a.constructor}}", ["a"]),
        ),
        "done",
      ],
      [source, sink, text],
    ).run();
    expect(state.plan.steps[1].result).toEqual({
      count: 2,
      deep: [{ text: "{{a}}/007/{{a}}" }],
      whole: [{ name: "{{a}}" }],
    });
    expect([JSON.parse(text.calls[0]).n, state.plan.steps[3].error]).toEqual([
      2,
      expect.stringContaining("It has: n, list, id"),
    ]);
  });

  test("reach the whole of a result that was offloaded", async () => {
    const [big, use] = [spyTool("big", () => ({ filler: "x".repeat(200_000), last: "needle" })), spyTool("use")];
    const { run, requests } = planner(
      [plan(step("a", "big"), step("b", "use", "{{a.last}}", ["a"])), "done"],
      [big, use],
    );
    await run();
    expect([use.calls, requests[1].results[0].length < 20_000]).toEqual([["needle"], true]);
  });
});

describe("running", () => {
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
      const [s, pay] = [
        spyTool("s"),
        spyTool("pay", () => new Promise(() => setTimeout(() => controller.abort(), 30))),
      ];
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
});

describe("replanning", () => {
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
});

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

describe("createPlanAgent", () => {
  const json = JSON.stringify({ steps: [step("a", "s")] });
  async function planned(script, profile = {}) {
    const [s, plannerModel, model] = [spyTool("s"), scriptedModel(script, { profile }), scriptedModel(["answer"])];
    const permissions = [{ operations: ["read"], paths: ["/secret"], mode: "deny" }];
    const agent = createPlanAgent({ model, plannerModel, tools: [s], permissions });
    let streamed = "";
    const onEvent = (event) => {
      if (event.type === "text") streamed += event.text;
    };
    const state = await agent.invoke({ messages: "go", files: { "/notes.md": "", "/secret": "" } }, { onEvent });
    return { s, state, streamed, requests: plannerModel.requests };
  }

  test("forces the plan, shows the planner the tools and files, and lets the main model answer", async () => {
    const { s, streamed, requests } = await planned([plan(step("a", "s"))], { toolChoice: true });
    expect([s.calls, streamed, requests[0].toolChoice, requests[0].tools]).toEqual([
      ["a"],
      "answer",
      "submit_plan",
      ["submit_plan"],
    ]);
    expect(requests[0].text).toMatch(/- s: s[\s\S]*\/notes\.md/);
    expect(requests[0].text).not.toContain("/secret");
  });

  test.each([
    [[`Here it is:\n\`\`\`json\n${json}\n\`\`\`\nGood luck {really}.`]],
    [["Sure! {steps: [{id: 'a', description: 'a', tool: 's', args: {q: 'a'},}]} That is all."]],
    [[Object.assign(new Error("no forced tools while thinking"), { status: 400 }), json]],
    [
      [
        "I would search first.",
        new AIMessage({ content: json.slice(0, -3), response_metadata: { finish_reason: "length" } }),
        json,
      ],
    ],
  ])("gets a plan out of %j, and streams none of it", async (script) => {
    const { s, streamed } = await planned(script);
    expect([s.calls, streamed]).toEqual([["a"], "answer"]);
  });

  test("stops after three replies with no plan", async () => {
    const { state, requests } = await planned(() => "No.", { toolChoice: false });
    expect([state.stopReason, requests.map(({ toolChoice }) => toolChoice)]).toEqual([
      "no_plan",
      [undefined, undefined, undefined],
    ]);
  });
});
