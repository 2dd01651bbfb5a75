import { Command, ReducedValue, StateSchema } from "@langchain/langgraph";
import {
  createDeepAgent,
  createMiddleware,
  createTool,
  modelCallLimitMiddleware,
  planMiddleware,
  toolCallLimitMiddleware,
} from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { byTask, collect, decide, latch, setUp, spyTool, stockSaver, thread } from "../../../engine/test/kit.ts";

const task = (description, subagent_type, id = undefined) => toolCall("task", { description, subagent_type }, id);
const call = (name, q = "x") => toolCall(name, { q });
const team = (reader = {}, lead = {}) => [
  { name: "lead", description: "Leads", subagents: [{ name: "reader", description: "Reads", ...reader }], ...lead },
];
/** The root asks the lead, which asks the reader, which takes these turns. */
const down = (...turns) =>
  byTask({ go: [[task("LEAD", "lead", "c1")]], LEAD: [[task("READ", "reader", "c2")]], READ: turns });
const appended = () =>
  new ReducedValue(
    z.array(z.string()).default(() => []),
    { reducer: (all, more) => all.concat(more) },
  );

describe("subagents of a subagent", () => {
  test("hand their files and usage up to the root, and their events say who is speaking", async () => {
    const script = down([toolCall("write_file", { file_path: "/notes", content: "n" })], "read");
    const { agent } = setUp(script, { subagents: team() });
    const events = await collect(agent.events({ messages: "go" }, thread()));
    const said = events.filter(({ type }) => type === "text").map((each) => [each.agent, each.parentCallId]);
    expect(said).toEqual([
      [["lead", "reader"], "c2"],
      [["lead"], "c1"],
      [[], undefined],
    ]);
    const { files, usage } = (await agent.getState(thread())).values;
    expect([files["/notes"].content, usage.modelCalls]).toEqual(["n", 6]);
  });

  test("draw on the root's limit", async () => {
    const script = down(...["a", "b", "c", "d"].map((q) => [call("look", q)]));
    const middleware = [modelCallLimitMiddleware({ runLimit: 4 })];
    const { run, requests } = setUp(script, { subagents: team(), tools: [spyTool("look")], middleware });
    expect([(await run()).stopReason, requests.length]).toEqual(["model_call_limit", 4]);
  });

  test("draw on the limit of the subagent above them, across a pause, and the root's calls do not", async () => {
    const [look, send] = [spyTool("look"), spyTool("send")];
    const script = byTask({
      go: [[call("look", "root")], [task("LEAD", "lead")]],
      LEAD: [[call("look", "lead")], [task("READ", "reader")]],
      READ: [[call("look", "a")], [call("send")], [call("look", "b")], [call("look", "c")]],
    });
    const subagents = team({}, { middleware: [toolCallLimitMiddleware({ toolName: "look", runLimit: 3 })] });
    const { run, reopen } = setUp(script, { subagents, tools: [look, send], interruptOn: { send: true } });
    await run();
    await reopen().invoke(decide({ type: "approve" }), thread());
    expect(look.calls).toEqual(["root", "lead", "a", "b"]);
  });

  test("wait for approval under the rules of every level, and an edit is checked against their own tools", async () => {
    const [look, send, pay] = ["look", "send", "pay"].map((name) => spyTool(name));
    const subagents = team({ tools: [look, send, pay] }, { interruptOn: { pay: true } });
    const script = down([call("look")], [call("send"), call("pay")]);
    const { run, reopen } = setUp(script, { subagents, interruptOn: { send: true }, checkpointer: stockSaver() });
    await run();
    const agent = reopen();
    expect((await agent.pendingApprovals(thread())).map((each) => `${each.agent} ${each.name}`)).toEqual([
      "reader send",
      "reader pay",
    ]);
    const edit = (q) => decide({ type: "edit", editedAction: { name: "send", args: { q } } }, { type: "reject" });
    await expect(agent.invoke(edit(5), thread())).rejects.toMatchObject({ code: "INVALID_DECISION" });
    await agent.invoke(edit("mended"), thread());
    expect([look.calls, send.calls, pay.calls]).toEqual([["x"], ["mended"], []]);
  });

  test("go on from where they stood after a stop, and repeat no call", async () => {
    const stop = new AbortController();
    const [look, send] = [spyTool("look"), spyTool("send", () => new Promise(() => stop.abort()))];
    const options = { subagents: team(), tools: [look, send], checkpointer: stockSaver() };
    const { run, reopen, requests } = setUp(down([call("look")], [call("send")]), options);
    await expect(run("go", { signal: stop.signal })).rejects.toThrow();
    await reopen().invoke(null, thread());
    expect([look.calls, send.calls, requests.length]).toEqual([["x"], ["x"], 7]);
    expect(requests[4].results[1]).toContain("outcome is unknown");
  });

  test("keep to a plan's cap on the turns of a step", async () => {
    const steps = [
      { id: "a", description: "Lead", tool: "task", args: { description: "LEAD", subagent_type: "lead" } },
    ];
    const script = byTask({
      LEAD: [[task("READ", "reader")]],
      READ: ["a", "b", "c", "d"].map((q) => [call("look", q)]),
      go: [[toolCall("submit_plan", { steps })]],
    });
    const look = spyTool("look");
    await setUp(script, { subagents: team(), tools: [look], middleware: [planMiddleware({ maxStepTurns: 2 })] }).run();
    expect(look.calls).toEqual(["a", "b"]);
  });

  test("may stand five deep, and no deeper or in a circle", () => {
    const chain = (depth) => (depth === 0 ? [] : [{ name: `s${depth}`, description: "", subagents: chain(depth - 1) }]);
    const circle = { name: "again", description: "", subagents: [] };
    circle.subagents.push(circle);
    expect(() => setUp([], { subagents: chain(5) })).not.toThrow();
    expect(() => setUp([], { subagents: chain(6) })).toThrow("5 deep, and s6 > s5 > s4 > s3 > s2 > s1 is deeper");
    expect(() => setUp([], { subagents: [circle] })).toThrow("again > again");
    expect(() => setUp([], { subagents: team({ background: true }) })).toThrow("Give it to the root agent");
  });
});

describe("join", () => {
  const audit = createMiddleware({
    name: "Audit",
    inherit: true,
    stateSchema: new StateSchema({ trail: appended() }),
    async wrapToolCall(request, handler) {
      const result = await handler(request);
      const { name, args } = request.toolCall;
      return name === "look" ? new Command({ update: { trail: [args.q] } }) : result;
    },
    join: ({ trail }, _parent, joined) => ({ trail: trail.slice(joined?.trail.length) }),
  });
  const options = { middleware: [audit, planMiddleware()], tools: [spyTool("look")] };

  test("brings state up from every level, also from a subagent that fails", async () => {
    const script = byTask({
      go: [[call("look", "root")], [task("LEAD", "lead"), task("BROKEN", "general-purpose")]],
      LEAD: [[task("READ", "reader")]],
      READ: [[call("look", "reader")]],
      BROKEN: [[call("look", "broken")], new Error("down")],
    });
    expect((await setUp(script, { ...options, subagents: team() }).run()).trail).toEqual(["root", "reader", "broken"]);
  });

  test.each([
    ["throws", () => Promise.reject(new Error("No."))],
    ["writes a key that is not declared", () => ({ cuont: 1 })],
    ["writes a value that its key refuses", () => ({ count: "one" })],
  ])("that %s fails the task by name, and loses no file", async (_, join) => {
    const middleware = [
      { name: "Broken", inherit: true, stateSchema: z.object({ count: z.number().optional() }), join },
    ];
    const script = byTask({
      go: [[task("WRITE", "general-purpose")]],
      WRITE: [[toolCall("write_file", { file_path: "/a", content: "a" })]],
    });
    const { files, messages } = await setUp(script, { middleware }).run();
    expect([files["/a"]?.content, messages[2].text]).toEqual(["a", expect.stringContaining("thrown in Broken.join")]);
  });

  test("brings it from a plan's steps of both kinds", async () => {
    const steps = [
      { id: "a", description: "Look", tool: "look", args: { q: "tool" } },
      { id: "b", description: "Look again", depends_on: ["a"] },
    ];
    const script = byTask({ "Your step": [[call("look", "subagent")]], go: [[toolCall("submit_plan", { steps })]] });
    expect((await setUp(script, options).run()).trail).toEqual(["tool", "subagent"]);
  });

  test("brings it from a background task once, however often it is checked or followed up", async () => {
    let settled = latch();
    const heard = new Set();
    const model = scriptedModel([[call("look", "first")], "done", [call("look", "second")], "done"]);
    const listeners = { onSettled: () => settled.open(), onEvent: ({ type }) => heard.add(type) };
    const subagents = [{ name: "worker", description: "", background: true, model, ...listeners }];
    let next;
    const { run } = setUp(() => next.shift() ?? "ok", { ...options, subagents });
    const calling = (name, args) => {
      next = [[toolCall(name, args)]];
      return run();
    };
    const [taskId] = Object.keys(
      (await calling("start_async_task", { agentName: "worker", description: "x" })).asyncTasks,
    );
    await settled.opened;
    await calling("check_async_task", { taskId });
    expect((await calling("check_async_task", { taskId })).trail).toEqual(["first"]);
    settled = latch();
    await calling("update_async_task", { taskId, message: "More." });
    await settled.opened;
    expect((await calling("check_async_task", { taskId })).trail).toEqual(["first", "second"]);
    expect([...heard]).toEqual(expect.arrayContaining(["tool_end", "done"]));
  });
});

test("the state that a tool declares is shared with subagents", async () => {
  const note = createTool({
    name: "note",
    description: "",
    schema: z.object({ q: z.string() }),
    stateSchema: new StateSchema({ notes: appended() }),
    run: ({ q }, { state }) => new Command({ update: { notes: [`${q} after ${state.notes}`] } }),
  });
  const { agent } = setUp(down([call("note")]), { subagents: team(), tools: [note] });
  expect((await agent.invoke({ messages: "go", notes: ["a"] }, thread())).notes).toEqual(["a", "x after a"]);
});

describe("a Keelson agent given as a subagent", () => {
  const delegate = [[task("job", "clerk")], "done"];

  test("keeps what withConfig gave it", async () => {
    const [heard, ended] = [[], []];
    const look = spyTool(
      "look",
      (_, { context, configurable }) => `${context.desk} ${context.user} ${configurable.shelf}`,
    );
    const model = scriptedModel([[call("look")], "filed"]);
    const runnable = createDeepAgent({ model, tools: [look] }).withConfig({
      context: { desk: "front", user: "nobody" },
      configurable: { shelf: "top" },
      callbacks: [{ handleToolEnd: ({ name }) => ended.push(`own ${name}`), awaitHandlers: true }],
      onEvent: (event) => event.type === "text" && heard.push(event.text),
    });
    const callbacks = [{ handleToolEnd: ({ name = "task" }) => ended.push(name), awaitHandlers: true }];
    const { run } = setUp(delegate, { subagents: [{ name: "clerk", description: "", runnable }] });
    await run("go", { context: { user: "ann" }, callbacks });
    expect([model.requests[1].results, heard, ended.sort()]).toEqual([
      ["front ann top"],
      ["filed"],
      ["look", "own look", "task"],
    ]);
  });

  test("is held to its parent's limits as well as its own", async () => {
    const model = scriptedModel((_, n) => [call("look", `${n}`)]);
    const runnable = createDeepAgent({ model, tools: [spyTool("look")], limits: { maxTurns: 9 } });
    await setUp(delegate, { subagents: [{ name: "clerk", description: "", runnable }], limits: { maxTurns: 3 } }).run();
    expect(model.requests).toHaveLength(3);
  });
});
