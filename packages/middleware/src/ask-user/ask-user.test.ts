import { askUserTool, createDeepAgent, humanInTheLoopMiddleware } from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";
import { expect, test } from "vitest";
import { byTask, decide, setUp, spyTool, thread } from "../../../engine/test/kit.ts";

const args = { question: "Which port?", choices: ["80", "443"] };
const ask = toolCall("ask_user", args);
const tools = [askUserTool()];
const respond = (message) => decide({ type: "respond", message });

test.each([
  ["no approvals", {}],
  ["approvals", { interruptOn: { delete: true } }],
  [
    "approvals for each call",
    { middleware: [humanInTheLoopMiddleware({ interruptOn: { delete: true }, interruptMode: "per_call" })] },
  ],
])("with %s, a question waits as an approval does, and its answer is the result", async (_, options) => {
  const other = spyTool("other");
  const { agent, run, reopen, requests } = setUp([[ask, toolCall("other", { q: "a" })], "done"], {
    tools: [...tools, other],
    ...options,
  });
  await run();
  expect(await agent.pendingApprovals(thread())).toMatchObject([
    { name: "ask_user", args, allowedDecisions: ["respond", "reject"] },
  ]);
  await expect(agent.invoke(decide({ type: "approve" }), thread())).rejects.toMatchObject({ code: "INVALID_DECISION" });
  await reopen().invoke(respond("8080"), thread());
  expect([requests[1].results, other.calls]).toEqual([["8080", "other a"], ["a"]]);
});

test.each([{ type: "reject" }, { type: "respond", message: " " }])(
  "%j is no answer, and the model is told",
  async (decision) => {
    const { agent, run, requests } = setUp([[ask], "done"], { tools });
    await run();
    await agent.invoke(decide(decision), thread());
    expect(requests[1].results[0]).toMatch(/^Error: The user chose not to answer/);
  },
);

test("a subagent can ask", async () => {
  const script = byTask({
    go: [[toolCall("task", { description: "inner", subagent_type: "general-purpose" })]],
    inner: [[ask]],
  });
  const { agent, run, requests } = setUp(script, { tools });
  await run();
  expect(await agent.pendingApprovals(thread())).toMatchObject([{ agent: "general-purpose" }]);
  await agent.invoke(respond("443"), thread());
  expect(requests[2].results).toEqual(["443"]);
});

test("with no checkpointer the model is told that nobody can answer", async () => {
  const model = scriptedModel([[ask], "done"]);
  await createDeepAgent({ model, tools }).invoke({ messages: "go" });
  expect(model.requests[1].results[0]).toContain("no checkpointer");
});
