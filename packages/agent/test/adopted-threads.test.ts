// Threads that stopped in the middle of a step under one agent, and are opened by another.
import { MemorySaver } from "@langchain/langgraph";
import * as deepagents from "deepagents";
import * as keelson from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";
import { describe, expect, test } from "vitest";
import { byTask, decide, flaw, resume, setUp, spyTool, thread } from "../../engine/test/kit.ts";

const approve = () => decide({ type: "approve" });
const delegate = (description) => toolCall("task", { description, subagent_type: "general-purpose" });
const asks = { interruptOn: { mail: true } };

describe.each([
  { where: "at an approval", calls: [toolCall("mail")], options: asks },
  { where: "at a subagent's approval", calls: [delegate("look"), delegate("send")], options: asks },
  { where: "at a tool's own question", calls: [toolCall("ask")], options: {} },
])("a thread that deepagents left $where", ({ calls, options }) => {
  async function leave() {
    const mail = spyTool("mail");
    const ask = spyTool("ask", (_, { interrupt }) => interrupt("Sure?"));
    const model = scriptedModel(byTask({ go: [calls], look: [], send: [[toolCall("mail")]] }));
    const all = { model, tools: [mail, ask], checkpointer: new MemorySaver(), ...options };
    const before = deepagents.createDeepAgent(all);
    expect((await before.invoke({ messages: "go" }, thread())).__interrupt__).toHaveLength(1);
    return { before, after: keelson.createDeepAgent(all), mail };
  }

  test("is not passed over by an answer or by null, and deepagents can still finish it", async () => {
    const { before, after } = await leave();
    for (const input of [approve(), null]) {
      await expect(after.invoke(input, thread())).rejects.toMatchObject({ code: "UNKNOWN_NODE" });
    }
    expect((await before.invoke(approve(), thread())).messages.at(-1).text).toBe("done");
  });

  test("goes on with a new message, and the waiting call never runs", async () => {
    const { after, mail } = await leave();
    const { messages } = await after.invoke({ messages: "never mind" }, thread());
    expect([messages.at(-1).text, flaw(messages), mail.calls]).toEqual(["done", undefined, []]);
  });
});

test("an answer to a middleware that the agent no longer has is refused", async () => {
  const review = { name: "Review", afterModel: (_, { interrupt }) => void interrupt("Good?") };
  const checkpointer = new MemorySaver();
  await setUp(["draft"], { checkpointer, middleware: [review] }).run();
  await expect(setUp([], { checkpointer }).agent.invoke(resume("yes"), thread())).rejects.toThrow("Review.after_model");
});
