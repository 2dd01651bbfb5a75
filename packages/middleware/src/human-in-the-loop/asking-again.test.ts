import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { MemorySaver } from "@langchain/langgraph";
import { createPlanAgent, FilesystemBackend, humanInTheLoopMiddleware } from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";
import { describe, expect, test } from "vitest";
import { tempFolder } from "../../../common/test/temp-folder.ts";
import { decide, resume, setUp, spyTool, thread } from "../../../engine/test/kit.ts";
import { planRevisions } from "../plan/index.ts";

async function waitingFor(call, content, interruptMode = "batched") {
  const rootDir = tempFolder();
  const file = join(rootDir, "a.txt");
  if (content !== undefined) writeFileSync(file, content);
  const middleware = [humanInTheLoopMiddleware({ interruptOn: { [call.name]: true }, interruptMode })];
  const { agent, run } = setUp([[call], "Done."], { backend: new FilesystemBackend({ rootDir }), middleware });
  await run();
  const request = async () => (await agent.pendingApprovals(thread()))[0];
  const preview = async () => agent.previewChange(await request(), thread());
  const answer = (decision) =>
    agent.invoke(interruptMode === "batched" ? decide(decision) : resume(decision), thread());
  return { file, request, preview, answer };
}

const write = () => toolCall("write_file", { file_path: "/a.txt", content: "new\n" });
const edit = (old_string) => toolCall("edit_file", { file_path: "/a.txt", old_string, new_string: "new" });

describe("an approval applies to the content that was shown", () => {
  test.each([
    ["a write", write(), "old\n", "batched"],
    ["a write of a new file", write(), undefined, "batched"],
    ["an edit", edit("old"), "old\n", "per_call"],
    ["a deletion", toolCall("delete", { file_path: "/a.txt" }), "old\n", "batched"],
  ])("%s is asked about again if the file has changed", async (_, call, content, mode) => {
    const { file, request, preview, answer } = await waitingFor(call, content, mode);
    const { shown } = await preview();
    writeFileSync(file, "old\nmine\n");
    await answer({ type: "approve", shown });
    expect(readFileSync(file, "utf8")).toBe("old\nmine\n");
    expect((await request()).problem).toContain("/a.txt changed after it was shown");

    const again = await preview();
    expect(again.before).toBe("old\nmine\n");
    const { messages } = await answer({ type: "approve", shown: again.shown });
    expect(messages.slice(-2)).toMatchObject([{ status: "success" }, { text: "Done." }]);
  });

  test("a rejection stands although the file has changed back", async () => {
    const { file, preview, answer } = await waitingFor(write(), "old\n");
    const { shown } = await preview();
    writeFileSync(file, "mine\n");
    await answer({ type: "approve", shown });
    writeFileSync(file, "old\n");
    await answer({ type: "reject" });
    expect(readFileSync(file, "utf8")).toBe("old\n");
  });

  test.each([
    [edit("gone"), "old\n", { found: "text", problem: expect.stringContaining("is not in") }],
    [edit("a"), "a a", { problem: expect.stringContaining("occurs 2 times") }],
    [edit("old"), undefined, { found: "nothing", problem: expect.stringContaining("not found") }],
    [edit("a\nb"), "a\r\nb\r\nc", { after: "new\r\nc" }],
    [
      write(),
      Buffer.from("caf\xe9", "latin1"),
      { found: "other", problem: expect.stringContaining("not valid utf-8") },
    ],
  ])("a preview says what would happen (%#)", async (call, content, expected) => {
    expect(await (await waitingFor(call, content)).preview()).toMatchObject(expected);
  });
});

describe("an edited plan", () => {
  const step = (id, q, ...depends_on) => ({
    id,
    description: q,
    tool: "deploy",
    args: { q },
    depends_on,
    max_retries: 0,
  });
  const editTo = (...steps) =>
    decide({ type: "edit", askAgain: true, editedAction: { name: "submit_plan", args: { steps } } });
  function planning(options, ...plans) {
    const deploy = spyTool("deploy", (q) => (q === "broken" ? Promise.reject(new Error("No")) : `ran ${q}`));
    const model = scriptedModel([...plans.map((steps) => [toolCall("submit_plan", { steps })]), "Done."]);
    return { deploy, agent: createPlanAgent({ model, tools: [deploy], checkpointer: new MemorySaver(), ...options }) };
  }

  test.each([{ requireApproval: true }, { interruptOn: { submit_plan: true } }])(
    "that cannot run comes back (%o)",
    async (options) => {
      const { agent, deploy } = planning(options, [step("a", "build"), step("b", "ship", "a")]);
      await agent.invoke({ messages: "go" }, thread());
      await agent.invoke(editTo(step("b", "ship", "a")), thread());
      await agent.invoke(decide({ type: "approve", askAgain: true }), thread());
      expect(await agent.pendingApprovals(thread())).toMatchObject([
        { args: { steps: [{ id: "b" }] }, problem: expect.stringMatching(/Step "b".*"a"/) },
      ]);
      await agent.invoke(editTo(step("b", "ship")), thread());
      expect(deploy.calls).toEqual(["ship"]);
    },
  );

  test("is kept as it ran, also in format 1, and so is a revision that a message cut short", async () => {
    const options = {
      requireApproval: true,
      interruptOn: { deploy: { when: ({ toolCall }) => toolCall.args.q === "ask" } },
    };
    const { agent } = planning(
      options,
      [step("a", "production")],
      [step("c", "fixed"), step("d", "ask", "c")],
      [step("e", "last")],
    );
    await agent.invoke({ messages: "go" }, thread());
    await agent.invoke(editTo(step("a", "staging"), step("b", "broken", "a")), thread());
    await agent.invoke(decide({ type: "approve" }), thread());
    await agent.invoke({ messages: "Something else" }, thread());
    const state = await agent.invoke(decide({ type: "approve" }), thread());
    const gist = () =>
      planRevisions(state).map(({ steps }) =>
        steps.map((each) => `${each.description}: ${each.result ?? each.status}`),
      );
    const expected = [
      ["staging: ran staging", "broken: failed"],
      ["staging: ran staging", "fixed: ran fixed", "ask: skipped"],
      ["last: ran last"],
    ];
    expect(gist()).toEqual(expected);
    for (const { artifact } of state.messages) delete artifact?.plan;
    expect(gist()).toEqual(expected);
  });
});
