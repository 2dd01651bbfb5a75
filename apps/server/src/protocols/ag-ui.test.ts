import { randomUUID } from "node:crypto";
import { HttpAgent } from "@ag-ui/client";
import { createMiddleware, createTool, piiMiddleware, todoListMiddleware } from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";
import { describe, expect, test } from "vitest";
import { z } from "zod/v4";
import { gate, serve, texts, until } from "../../test/kit.ts";
import { ANSWER, breakingModel, byHeader, DELEGATE, PLAN, THOUGHT, team, WRITE } from "../../test/team.ts";

function open(url: string, options: object = {}) {
  const agent = new HttpAgent({ url: `${url}/assistants/agent/ag-ui`, threadId: "t", ...options });
  const run = async (content?: any, parameters: object = {}): Promise<any[]> => {
    const events: any[] = [];
    if (content) agent.addMessage({ id: randomUUID(), role: "user", content });
    await agent.runAgent(parameters, { onEvent: ({ event }) => void events.push(event) });
    return events;
  };
  const answer = (...payloads: unknown[]) =>
    run(undefined, {
      resume: agent.pendingInterrupts.map(({ id }, place) => ({
        interruptId: id,
        status: "resolved",
        payload: payloads[place],
      })),
    });
  return { agent, run, answer, contents: () => agent.messages.map(({ content }) => content) };
}

test("an AG-UI client gets text, calls and state, and the thread holds each message once", async () => {
  const middleware = [
    todoListMiddleware(),
    createMiddleware({ name: "Mood", stateSchema: z.object({ mood: z.string().optional() }) }),
  ];
  const { url, client } = await serve({ ...team(), middleware });
  const { agent, run, contents } = open(url, { initialState: { mood: "calm" } });
  await run(PLAN);
  expect(agent.state).toMatchObject({ mood: "calm", todos: [{ content: "Look" }] });

  agent.setState({ ...agent.state, mood: "busy" });
  const events = await run(DELEGATE);
  const types = events.map(({ type }) => type).filter((type) => /^(RUN|TOOL|TEXT)/.test(type));
  expect([...new Set(types)].join(" ")).toBe(
    "RUN_STARTED TOOL_CALL_START TOOL_CALL_ARGS TOOL_CALL_END TOOL_CALL_RESULT TEXT_MESSAGE_START TEXT_MESSAGE_CONTENT TEXT_MESSAGE_END RUN_FINISHED",
  );
  expect(events.flatMap(({ type, delta }) => (type === "TEXT_MESSAGE_CONTENT" ? delta : [])).join("")).toBe(
    "Heard: All clear.",
  );
  const { values }: any = await client.threads.getState("t");
  expect([values.mood, texts(values).length, contents()]).toEqual(["busy", 8, texts(values)]);

  const picture = [
    { type: "text", text: "See" },
    { type: "image", source: { type: "data", value: "AAAA", mimeType: "image/png" } },
  ];
  await run(picture);
  expect(contents().slice(8)).toEqual([picture, expect.stringContaining("See")]);
});

test("it approves, edits and rejects the calls of one turn, and a bad answer changes nothing", async () => {
  const calls = ["/a", "/b", "/c"].map((file_path) => toolCall("write_file", { file_path, content: "A" }));
  const { url, client } = await serve({ ...team(), model: scriptedModel([calls, "Done."]) });
  const { agent, run, answer, contents } = open(url);
  await run("Write");
  expect(agent.pendingInterrupts).toMatchObject(calls.map(({ id }) => ({ reason: "tool_call", toolCallId: id })));
  expect(await answer("yes", "yes", "yes")).toMatchObject([{ type: "RUN_ERROR", code: "INVALID_REQUEST" }]);
  expect(await client.runs.list("t")).toHaveLength(1);

  await answer(
    { type: "approve" },
    { approved: true, editedArgs: { file_path: "/b", content: "B" } },
    { approved: false },
  );
  expect(Object.entries(agent.state.files).map(([path, { content }]: any) => path + content)).toEqual(["/aA", "/bB"]);
  expect([agent.pendingInterrupts, contents().at(-1)]).toEqual([[], "Done."]);
});

test("it answers a tool's own question", async () => {
  const ask = createTool({
    name: "ask",
    description: "Asks.",
    schema: z.object({}),
    run: (_, { interrupt }) => interrupt("Which?"),
  });
  const { agent, run, answer, contents } = open((await serve({ tools: [ask] })).url);
  await run("call ask");
  expect(agent.pendingInterrupts).toMatchObject([{ reason: "input_required", message: "Which?" }]);
  await answer("Blue");
  expect(contents().at(-1)).toBe("Heard: Blue");
});

test("a retried reply and its reasoning are never on the page twice", async () => {
  const { agent, run } = open((await serve({ model: await breakingModel() })).url);
  let most = 0;
  agent.subscribe({
    onMessagesChanged({ messages }) {
      most = Math.max(most, messages.length);
    },
  });
  const events = await run("hi");
  expect(events.filter(({ type }) => type === "TEXT_MESSAGE_START")).toHaveLength(2);
  expect(agent.messages).toMatchObject([
    { content: "hi" },
    { role: "reasoning", content: THOUGHT },
    { role: "assistant", content: ANSWER },
  ]);
  expect(most).toBe(3);
});

test("the page's context reaches the model for that run only, after the guards", async () => {
  const model = scriptedModel(() => "Seen.");
  const { url, client } = await serve({ model, middleware: [piiMiddleware("email", { strategy: "redact" })] });
  const { run } = open(url);
  await run("one", { context: [{ description: "The open order", value: "No. 17, for ann@example.com" }] });
  await run("two");
  const [first, second] = model.requests.map(({ messages }) => messages.map(({ text }) => text).join("\n"));
  expect(first).toContain("The open order:\nNo. 17, for [REDACTED_EMAIL]");
  expect(second).not.toContain("No. 17");
  expect(texts((await client.threads.getState("t")).values)).toEqual(["one", "Seen.", "two", "Seen."]);
});

test("an earlier message that the page edits or removes is put back", async () => {
  const { agent, run, contents } = open((await serve()).url);
  await run("one");
  agent.setMessages([{ id: agent.messages[0].id, role: "user", content: "uno" }]);
  await run();
  expect(contents()).toEqual(["one", "Heard: one"]);
});

test("a history with a call whose arguments are no object is refused, and makes no thread", async () => {
  const { url, client } = await serve();
  const withArguments = (text: string) => {
    const toolCalls = [{ id: "c", type: "function", function: { name: "ls", arguments: text } }];
    return open(url, { initialMessages: [{ id: "a", role: "assistant", toolCalls }] }).run("hi");
  };
  for (const text of ["{", "3"])
    expect(await withArguments(text)).toMatchObject([{ type: "RUN_ERROR", code: "INVALID_REQUEST" }]);
  expect(await client.threads.count()).toBe(0);
  expect((await withArguments("")).at(-1)).toMatchObject({ type: "RUN_FINISHED" });
});

describe("a front end's own tools", () => {
  const parameters = { type: "object", properties: { colour: { type: "string" } } };
  const tools = [{ name: "paint", description: "Paints the page.", parameters }];
  const paint = (id: string) => toolCall("paint", { colour: "red" }, id);

  async function called(...calls: ReturnType<typeof toolCall>[]) {
    const model = scriptedModel([calls, "Done."]);
    const { url, client } = await serve({ ...team(), model });
    const opened = open(url);
    const { outcome } = (await opened.run("Go", { tools })).at(-1);
    const give = (toolCallId: string, content: string, error?: string) =>
      opened.agent.addMessage({ id: randomUUID(), role: "tool", toolCallId, content, error });
    const stored = async () => texts((await client.threads.getState("t")).values);
    return { ...opened, model, outcome, give, stored };
  }

  test("are offered to the model, and their results come with later runs", async () => {
    const { model, outcome, give, run, contents, stored } = await called(paint("a"), paint("b"), toolCall("ls"));
    expect(model.requests[0].tools).toContain("paint");
    expect([outcome.type, outcome.pendingToolCallIds.toSorted()]).toEqual(["success", ["a", "b"]]);
    give("a", "Painted.");
    expect((await run(undefined, { tools })).at(-1).outcome.pendingToolCallIds).toEqual(["b"]);
    give("b", "", "No paint is left.");
    // A page may stop offering a tool before it sends that tool's result.
    expect((await run()).at(-1).outcome).toEqual({ type: "success" });
    expect(await stored()).toEqual(["Go", "", "Painted.", "No paint is left.", expect.any(String), "Done."]);
    expect(contents().toSorted()).toEqual((await stored()).toSorted());
    expect(model.requests[1].messages.at(-2)).toMatchObject({ status: "error" });
  });

  test("may have their result come with the user's next message, or never", async () => {
    const { model, give, run } = await called(paint("a"), paint("b"));
    give("a", "Painted.");
    expect((await run("Next", { tools })).at(-1).outcome).toEqual({ type: "success" });
    expect(model.requests[1].messages.slice(-3)).toMatchObject([
      { tool_call_id: "a", content: "Painted." },
      { tool_call_id: "b", status: "error" },
      { content: "Next" },
    ]);
  });

  test("cannot answer for a call that needs approval", async () => {
    const write = toolCall("write_file", { file_path: "/a", content: "A" }, "w");
    const { agent, outcome, give, run, stored } = await called(paint("a"), write);
    expect(outcome).toMatchObject({ type: "interrupt", interrupts: [{ toolCallId: "w" }] });
    give("a", "Painted.");
    give("w", "Written.");
    const resume = [{ interruptId: outcome.interrupts[0].id, status: "resolved", payload: { approved: false } }];
    await run(undefined, { tools, resume });
    expect(await stored()).toEqual(["Go", "", "Painted.", expect.stringMatching(/reject/i), "Done."]);
    expect(agent.state.files ?? {}).toEqual({});
  });
});

test("abortRun cancels the run, and a run cancelled elsewhere ends as cancelled", async () => {
  const held = gate();
  const { url, client } = await serve({ tools: [held.tool] });
  const { agent, run } = open(url);
  const aborted = run("call hold");
  await held.reached();
  agent.abortRun();
  await aborted;
  await until(async () => (await client.runs.list("t"))[0]?.status === "interrupted");

  const running = run("call hold");
  await held.reached(2);
  await client.runs.cancel("t", (await client.runs.list("t"))[0].run_id);
  expect((await running).at(-1)).toMatchObject({ type: "RUN_FINISHED", outcome: { type: "cancelled" } });
});

test("a failure and a bad input are a RUN_ERROR, and another's thread is not found", async () => {
  const { url, send, json } = await serve(
    { model: scriptedModel([new Error("No model today.")]) },
    { authenticate: byHeader },
  );
  const headers = { "x-user": "ann" };
  const tools = [{ name: "ls", description: "Has a name that is taken." }];
  expect(await open(url, { headers }).run(WRITE, { tools })).toMatchObject([
    { type: "RUN_ERROR", message: expect.stringContaining("tools") },
  ]);
  expect(await open(url, { headers }).run()).toMatchObject([{ type: "RUN_ERROR", code: "INVALID_REQUEST" }]);
  expect(await open(url, { headers, initialState: { _turns: 0 } }).run("hi")).toMatchObject([{ code: "FORBIDDEN" }]);
  expect(await json("POST", "/threads/count", {}, headers)).toBe(0);

  expect((await open(url, { headers }).run("hi")).at(-1)).toMatchObject({
    type: "RUN_ERROR",
    message: expect.stringContaining("No model"),
  });
  const input = { threadId: "t", runId: "r", messages: [] };
  expect((await send("POST", "/assistants/agent/ag-ui", input, { "x-user": "bob" })).status).toBe(404);
  expect((await send("POST", "/assistants/agent/ag-ui", input)).status).toBe(401);
});
