import { humanInTheLoopMiddleware } from "keelson";
import { toolCall } from "keelson/testing";
import { describe, expect, test } from "vitest";
import { byTask, collect, decide, resume, setUp, spyTool, stockSaver, thread } from "../../../engine/test/kit.ts";

const approve = { type: "approve" };
const edit = (name, q) => ({ type: "edit", editedAction: { name, args: { q } } });
const sends = (...list) => list.map((q) => toolCall("send", { q }));
const task = (description, subagent_type) => toolCall("task", { description, subagent_type });

function gated(script, options = {}) {
  const [send, look, wire] = ["send", "look", "wire"].map((name) => spyTool(name));
  return {
    send,
    look,
    wire,
    ...setUp(script, {
      tools: [send, look, wire],
      interruptOn: { send: true },
      checkpointer: stockSaver(),
      ...options,
    }),
  };
}

test("each of the four decisions holds after a restart, and the model is told of it", async () => {
  const { run, reopen, send, look, requests } = gated([
    [...sends("a", "b", "c", "d"), toolCall("look", { q: "e" })],
    "done",
  ]);
  await run();
  expect(look.calls).toEqual([]);
  await reopen().invoke(
    decide(approve, edit("send", "B"), { type: "reject", message: "not c" }, { type: "respond", message: "by hand" }),
    thread(),
  );
  expect(send.calls).toEqual(["a", "B"]);
  const told = expect.stringMatching(/You called send with \{"q":"b"\}.*changed it.*\n\nsend B$/);
  expect(requests[1].results).toEqual(["send a", told, expect.stringMatching(/rejected.*not c/), "by hand", "look e"]);
});

test("a pause is announced once it is stored, and pendingApprovals lists it", async () => {
  const interruptOn = {
    send: {
      when: ({ toolCall: { args } }) => args.q !== "self",
      description: ({ args }) => `To ${args.q}?`,
      allowedDecisions: ["approve"],
    },
  };
  const { agent } = gated([[toolCall("send", { q: "self" }), toolCall("send", { q: "boss" }, "c2")], "done"], {
    interruptOn,
  });
  const [approval, done] = (await collect(agent.events({ messages: "go" }, thread()))).slice(-2);
  expect(done).toMatchObject({ type: "done", status: "waiting" });
  const pending = {
    interruptId: approval.interrupt.id,
    id: "c2",
    agent: "agent",
    name: "send",
    args: { q: "boss" },
    description: "To boss?",
    allowedDecisions: ["approve"],
  };
  expect(await agent.pendingApprovals(thread())).toEqual([pending]);
  await agent.invoke(decide(approve), thread());
  expect(await agent.pendingApprovals(thread())).toEqual([]);
  await expect(agent.invoke(decide(approve), thread())).rejects.toMatchObject({ code: "NOTHING_TO_RESUME" });
});

describe.each(["PARENT", "CHILD"])("in a run of %s", (start) => {
  test.each([
    ["yes", "INVALID_DECISION"],
    [{ decisions: [{ ...edit("send", "b"), type: "approve" }] }, "INVALID_DECISION"],
    [{ decisions: [{ ...approve, id: "an earlier call" }] }, "INVALID_DECISION"],
    [{ decisions: [] }, "INVALID_DECISION"],
    [{ decisions: [approve, approve] }, "INVALID_DECISION"],
    [{ decisions: [{ type: "aprove" }] }, "INVALID_DECISION"],
    [{ decisions: [{ type: "respond", message: "not allowed" }] }, "INVALID_DECISION"],
    [{ decisions: [{ type: "edit" }] }, "INVALID_DECISION"],
    [{ decisions: [edit("send", 5)] }, "INVALID_DECISION"],
    [{ decisions: [edit("sned", "a")] }, "INVALID_DECISION"],
    [{ ["0".repeat(32)]: { decisions: [approve] } }, "STALE_RESUME"],
  ])("the answer %j is refused, and the thread stays answerable", async (answer, code) => {
    const { agent, run, send } = gated(byTask({ PARENT: [[task("CHILD", "mailer")]], CHILD: [sends("a")] }), {
      interruptOn: { send: { allowedDecisions: ["approve", "edit"] } },
      subagents: [{ name: "mailer", description: "" }],
    });
    await run(start);
    await expect(agent.invoke(resume(answer), thread())).rejects.toMatchObject({ code });
    const [{ id }] = await agent.pendingApprovals(thread());
    await agent.invoke(decide({ ...approve, id, message: null }), thread());
    expect(send.calls).toEqual(["a"]);
  });
});

test("an edit into another gated tool is asked about again", async () => {
  const { agent, run, wire } = gated([sends("a"), "done"], { interruptOn: { send: true, wire: true } });
  await run();
  await agent.invoke(decide(edit("wire", "w")), thread());
  expect([await agent.pendingApprovals(thread()), wire.calls]).toMatchObject([[{ name: "wire" }], []]);
  await agent.invoke(decide(approve), thread());
  expect(wire.calls).toEqual(["w"]);
});

test("a rejection stands even if the rule has stopped asking", async () => {
  let asking = true;
  const { agent, run, send } = gated([sends("a", "b"), "done"], { interruptOn: { send: { when: () => asking } } });
  await run();
  asking = false;
  await agent.invoke(decide({ type: "reject" }, approve), thread());
  expect(send.calls).toEqual(["b"]);
});

test("a new message cancels what waits, and says that it did not run", async () => {
  const { agent, run, send, requests } = gated([sends("a"), "done"]);
  await run();
  await run("never mind");
  expect([send.calls, requests[1].results, await agent.pendingApprovals(thread())]).toEqual([
    [],
    [expect.stringContaining("did not run")],
    [],
  ]);
});

test("two waiting subagents are answered by id in any order, and a finished sibling runs once", async () => {
  const script = byTask({
    PARENT: [[task("LEFT"), task("RIGHT"), toolCall("look", { q: "once" })]],
    LEFT: [sends("l")],
    RIGHT: [sends("r")],
  });
  const { agent, run, reopen, send, look } = gated(script);
  await run("PARENT");
  await expect(agent.invoke(decide(approve), thread())).rejects.toMatchObject({ code: "AMBIGUOUS_RESUME" });
  const answer = async (q, decision) => {
    const { interruptId } = (await agent.pendingApprovals(thread())).find(({ args }) => args.q === q);
    return reopen().invoke(resume({ [interruptId]: { decisions: [decision] } }), thread());
  };
  await answer("r", edit("send", "R"));
  expect((await agent.getState(thread())).tasks.flatMap(({ interrupts }) => interrupts)).toHaveLength(1);
  const { messages } = await answer("l", { type: "reject" });
  expect([send.calls, look.calls, messages.at(-1).text]).toEqual([["R"], ["once"], "done"]);
});

test("a subagent's rules add to its parent's and cannot lift them", async () => {
  const subagents = [{ name: "own", description: "", interruptOn: { send: false, wire: true } }];
  const script = byTask({
    PARENT: [[task("CHILD", "own")]],
    CHILD: [["send", "wire", "look"].map((name) => toolCall(name))],
  });
  const { agent, run } = gated(script, { subagents });
  await run("PARENT");
  expect(await agent.pendingApprovals(thread())).toMatchObject([{ name: "send", agent: "own" }, { name: "wire" }]);
});

test("an approval that was given just before an abort is not asked for again", async () => {
  const controller = new AbortController();
  const script = byTask({ PARENT: [[task("CHILD")]], CHILD: [sends("a")] });
  const { agent, run, send } = gated(script);
  await run("PARENT");
  const onEvent = ({ type, name }) => type === "tool_end" && name === "send" && controller.abort();
  await expect(agent.invoke(decide(approve), thread("t", { signal: controller.signal, onEvent }))).rejects.toThrow();
  expect(await agent.pendingApprovals(thread())).toEqual([]);
  expect([(await agent.invoke(null, thread())).messages.at(-1).text, send.calls]).toEqual(["done", ["a"]]);
});

test("per_call mode asks about each call apart", async () => {
  const middleware = [humanInTheLoopMiddleware({ interruptOn: { send: true }, interruptMode: "per_call" })];
  const { agent, run, send } = gated([sends("a", "b"), "done"], { middleware });
  const [a, b] = (await run()).__interrupt__.toSorted((x, y) => x.value.args.q.localeCompare(y.value.args.q));
  await agent.invoke(
    resume({ [a.id]: { type: "reject" }, [b.id]: { type: "edit", edited_action: { name: "send", args: { q: "B" } } } }),
    thread(),
  );
  expect([a.value.type, send.calls]).toEqual(["tool_approval", ["B"]]);
});

test("the run's context may replace the rules, and approval with no checkpointer is a clear error", async () => {
  const { run, send } = gated(({ turn }) => (turn % 2 ? "done" : sends("a")), { checkpointer: undefined });
  await run("go", { context: { interruptOn: {} } });
  await expect(run()).rejects.toMatchObject({ code: "MISSING_CHECKPOINTER" });
  expect(send.calls).toEqual(["a"]);
});

test.each([
  [{ interruptOn: ["send"] }, /by tool name/],
  [{ interruptOn: { send: { allowedDecisions: "approve" } } }, /must list/],
  [{ interruptOn: {}, interruptMode: "per-call" }, /per_call/],
])("the options %j are refused", (options, message) => {
  expect(() => humanInTheLoopMiddleware(options)).toThrow(message);
});

test("a subagent's own per_call mode holds, and an edit leaves the result its image", async () => {
  const image = { type: "image", mimeType: "image/png", data: "AAAA" };
  const middleware = [humanInTheLoopMiddleware({ interruptOn: { draw: true }, interruptMode: "per_call" })];
  const { agent, run, requests } = setUp(byTask({ PARENT: [[task("CHILD", "artist")]], CHILD: [[toolCall("draw")]] }), {
    subagents: [{ name: "artist", description: "", tools: [spyTool("draw", () => [image])], middleware }],
  });
  await run("PARENT");
  await agent.invoke(resume(edit("draw", "a")), thread());
  expect(requests[2].results[0]).toMatch(/The user changed it[\s\S]*Image left out/);
});
