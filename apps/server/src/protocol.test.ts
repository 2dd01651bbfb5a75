import { AIMessage } from "@langchain/core/messages";
import { Command } from "@langchain/langgraph";
import { RemoteGraph } from "@langchain/langgraph/remote";
import { createDeepAgent, createMiddleware, todoListMiddleware } from "keelson";
import { scriptedModel } from "keelson/testing";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { collect, say, serve, texts } from "../test/kit.ts";

const WRITE = 'call write_file {"file_path":"/a.txt","content":"A"}';
const APPROVE = { decisions: [{ type: "approve" }] };

describe("threads", () => {
  test("are created, changed, searched and deleted", async () => {
    const { client, json } = await serve({ middleware: [todoListMiddleware()] });
    const made = await client.threads.create({ threadId: "报告 1", metadata: { team: "a" } });
    expect(made).toMatchObject({ thread_id: "报告 1", status: "idle", values: {}, metadata: { team: "a" } });
    await expect(client.threads.create({ threadId: "报告 1" })).rejects.toMatchObject({ status: 409 });
    expect(await client.threads.create({ threadId: "报告 1", ifExists: "do_nothing" })).toEqual(made);
    await client.threads.create({ threadId: "other", metadata: { team: "b" } });
    const todos = [{ content: "Read", status: "completed" }];
    await client.runs.wait("报告 1", "agent", { input: say(`call write_todos ${JSON.stringify({ todos })}`) });

    await client.threads.update("报告 1", { metadata: { seen: true } });
    const [found, ...others] = await client.threads.search({ metadata: { team: "a" } });
    expect(others).toEqual([]);
    expect(found).toMatchObject({
      metadata: { team: "a", seen: true, assistant_id: "agent" },
      values: { todos },
      summary: { status: "idle", todos: { completed: 1, total: 1 } },
    });
    expect(await json("POST", "/threads/search", { search: "WRITE_TODOS", select: ["thread_id"] })).toEqual([
      { thread_id: "报告 1" },
    ]);
    expect(await client.threads.count()).toBe(2);

    await client.threads.delete("报告 1");
    await expect(client.threads.get("报告 1")).rejects.toMatchObject({ status: 404 });
    await client.threads.create({ threadId: "报告 1" });
    expect(await client.runs.list("报告 1")).toEqual([]);
  });

  test("have a state and a history, from which a run can branch", async () => {
    const { client, thread } = await serve();
    const id = await thread();
    expect(await client.threads.getState(id)).toMatchObject({ values: {}, next: [], tasks: [] });
    await client.runs.wait(id, "agent", { input: say("one") });
    const first = await client.threads.getState(id);
    await client.runs.wait(id, "agent", { input: say("two") });

    const history = await client.threads.getHistory(id, { limit: 100 });
    expect(texts(history[0]?.values)).toEqual(["one", "Heard: one", "two", "Heard: two"]);
    expect(history[0]?.parent_checkpoint).toEqual(history[1]?.checkpoint);
    const before = { configurable: { checkpoint_id: history[1]?.checkpoint.checkpoint_id } };
    expect(await client.threads.getHistory(id, { limit: 1, before })).toEqual([history[2]]);
    expect(await client.threads.getState(id, first.checkpoint.checkpoint_id as string)).toEqual(first);
    await expect(client.threads.getState(id, "nowhere")).rejects.toMatchObject({ status: 404 });

    const branch = await client.runs.wait(id, "agent", { input: say("three"), checkpoint: first.checkpoint });
    expect(texts(branch)).toEqual(["one", "Heard: one", "three", "Heard: three"]);
    await client.threads.updateState(id, { values: say("note") });
    expect(texts((await client.threads.getState(id)).values).at(-1)).toBe("note");
  });
});

describe("runs", () => {
  test("stream each mode, with flat messages and rising ids", async () => {
    const { client, thread } = await serve();
    const streamMode = [
      "values",
      "updates",
      "messages-tuple",
      "messages",
      "custom",
      "tasks",
      "checkpoints",
      "debug",
    ] as any;
    const events = await collect(client.runs.stream(await thread(), "agent", { input: say("a b"), streamMode }));
    const of = (name: string) => events.filter(({ event }) => event === name).map(({ data }) => data);

    expect(events[0]).toMatchObject({ event: "metadata", data: { attempt: 1 } });
    expect(events.at(-1)).toMatchObject({ event: "end", data: { status: "success" } });
    expect(events.map(({ id }) => Number(id))).toEqual(events.map((_, place) => Number(events[0].id) + place));
    expect(of("values").at(-1).messages).toMatchObject([
      { type: "human", content: "a b", id: expect.any(String) },
      { type: "ai", content: "Heard: a b", id: of("messages")[0][0].id },
    ]);
    expect(
      of("messages")
        .map(([chunk]) => chunk.content)
        .join(""),
    ).toBe("Heard: a b");
    expect(of("messages/partial").at(-1)[0].content).toBe("Heard: a b");
    expect(of("custom").map(({ type }) => type)).toEqual(["text", "text", "text", "usage", "done"]);
    expect(of("updates").at(-1).model_request.messages).toHaveLength(1);
    expect(of("tasks").filter(({ name }) => name === "model_request")).toMatchObject([{ input: {} }, { result: {} }]);
    expect(of("checkpoints").at(-1).values.messages).toHaveLength(2);
    expect(JSON.stringify(events)).not.toMatch(/"_turns"|__keelson|"lc":1/);
  });

  test("carry the events that a middleware declares", async () => {
    const progress = createMiddleware({
      name: "progress",
      events: { progress: z.object({ percent: z.number() }) },
      afterAgent: (_, runtime) => runtime.emit({ type: "progress", percent: 100 }),
    });
    const { client, thread } = await serve({ middleware: [progress] });
    const stream = client.runs.stream(await thread(), "agent", { input: say("a"), streamMode: ["custom"] });
    const sent = (await collect(stream)).map(({ data }) => data);
    expect(sent).toContainEqual({ type: "progress", percent: 100, agent: [], at: expect.any(Number) });
  });

  test("name a subagent's events by its namespace", async () => {
    const { client, thread } = await serve();
    const input = say('call task {"description":"dig","subagent_type":"general-purpose"}');
    const streamMode = ["updates", "messages-tuple"] as any;
    const events = await collect(
      client.runs.stream(await thread(), "agent", { input, streamMode, streamSubgraphs: true }),
    );
    const names = new Set(events.map(({ event }) => event.replace(/:[\w-]+/, ":id")));
    expect([...names].sort()).toEqual([
      "end",
      "messages",
      "messages|tools:id",
      "metadata",
      "updates",
      "updates|tools:id",
    ]);
  });

  test("go on in the background, and can be joined, listed and deleted", async () => {
    const { client, thread } = await serve();
    const id = await thread();
    const run = await client.runs.create(id, "agent", { input: say("one"), metadata: { why: "test" } });
    expect(run).toMatchObject({ thread_id: id, status: "pending", metadata: { why: "test" } });
    await client.runs.wait(id, "agent", { input: say("two") });

    expect(texts(await client.runs.join(id, run.run_id))).toEqual(["one", "Heard: one"]);
    const replay = await collect(client.runs.joinStream(id, run.run_id, { streamMode: "values", lastEventId: "-1" }));
    expect(replay.map(({ event }) => event)).toEqual(["metadata", "values", "end"]);
    expect((await client.runs.list(id)).map(({ run_id }) => run_id)).toEqual([expect.any(String), run.run_id]);
    await client.runs.delete(id, run.run_id);
    await expect(client.runs.get(id, run.run_id)).rejects.toMatchObject({ status: 404 });
  });

  test("without a thread leave none behind", async () => {
    const { client } = await serve();
    expect(texts(await client.runs.wait(null, "agent", { input: say("one") }))).toEqual(["one", "Heard: one"]);
    await collect(client.runs.stream(null, "agent", { input: say("two") }));
    await expect(client.runs.wait(null, "agent", {})).rejects.toMatchObject({ status: 409 });
    expect(await client.threads.count()).toBe(0);
  });

  test("that fail say why, on every route", async () => {
    const { client, thread } = await serve({ model: scriptedModel(() => new Error("No luck")) });
    const id = await thread();
    await expect(client.runs.wait(id, "agent", { input: say("one") })).rejects.toThrow("No luck");
    const events = await collect(client.runs.stream(id, "agent", { input: say("two") }));
    expect(events.slice(-2)).toMatchObject([
      { event: "error", data: { message: "No luck" } },
      { data: { status: "error" } },
    ]);
    expect(await client.runs.list(id, { status: "error" })).toMatchObject([{ error: { message: "No luck" } }, {}]);
    expect(await client.threads.search({ status: "error" })).toHaveLength(1);
  });

  test("that end on a reply that is not whole say so", async () => {
    const refusal = new AIMessage({ content: "No.", response_metadata: { stop_reason: "refusal" } });
    const { client, thread } = await serve({ model: scriptedModel([refusal]) });
    const id = await thread();
    const events = await collect(client.runs.stream(id, "agent", { input: say("one") }));
    expect([events.at(-1).data, ...(await client.runs.list(id))]).toMatchObject([
      { stop_reason: "refused" },
      { stop_reason: "refused" },
    ]);
  });

  test("stop at a named node, and go on without an input", async () => {
    const { client, thread } = await serve();
    const id = await thread();
    await client.runs.wait(id, "agent", { input: say(WRITE), interruptBefore: ["tools"] });
    expect((await client.threads.getState(id)).next).toEqual(["tools"]);
    expect(await client.runs.wait(id, "agent")).toMatchObject({ files: { "/a.txt": { content: "A" } } });
  });
});

describe("an approval", () => {
  test("pauses the run, refuses a bad answer before queueing it, and is audited", async () => {
    const { client, thread, json, logs } = await serve({ interruptOn: { write_file: true } });
    const id = await thread();
    const events = await collect(
      client.runs.stream(id, "agent", { input: say(WRITE), streamMode: ["values", "updates"] }),
    );
    const pause = { __interrupt__: [{ id: expect.any(String), value: { actionRequests: [{ name: "write_file" }] } }] };
    expect(events.slice(-3)).toMatchObject([
      { event: "values", data: pause },
      { event: "updates", data: pause },
      { event: "end" },
    ]);
    const paused = await client.threads.get(id);
    expect(paused).toMatchObject({ status: "interrupted", summary: { status: "waiting" } });
    expect(Object.values(paused.interrupts)).toMatchObject([pause.__interrupt__]);
    const [call] = await json("GET", `/threads/${id}/approvals`);

    await expect(client.runs.create(id, "agent", { command: { resume: { decisions: [] } } })).rejects.toMatchObject({
      status: 422,
    });
    const resumes = await Promise.allSettled(
      [1, 2].map(() => client.runs.wait(id, "agent", { command: { resume: APPROVE } })),
    );
    expect(resumes.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
    expect((await client.threads.getState(id)).values).toMatchObject({ files: { "/a.txt": { content: "A" } } });
    expect(logs.filter(({ event }) => event === "approval")).toMatchObject([
      { thread_id: id, tool: "write_file", call_id: call.id, decision: "approve" },
    ]);
  });
});

test("RemoteGraph invokes, streams, pauses, resumes and reads state", async () => {
  const { client } = await serve({ interruptOn: { write_file: true } });
  const graph = new RemoteGraph({ graphId: "agent", client: client as any });
  const config = { configurable: { thread_id: "remote" } };
  expect(texts(await graph.invoke(say("alone")))).toEqual(["alone", "Heard: alone"]);
  const chunks = await collect(await graph.stream(say("a b"), { ...config, streamMode: "messages" }));
  expect(chunks.map(([chunk]) => chunk.content).join("")).toBe("Heard: a b");

  await expect(graph.invoke(say(WRITE), config)).rejects.toMatchObject({ name: "GraphInterrupt" });
  expect((await graph.getState(config)).tasks[0]?.interrupts).toHaveLength(1);
  expect(await graph.invoke(new Command({ resume: APPROVE }), config)).toMatchObject({ files: { "/a.txt": {} } });

  const edited = await graph.updateState(config, say("note"));
  expect(texts((await graph.getState(edited)).values).at(-1)).toBe("note");
  const [earlier] = await collect(graph.getStateHistory(config, { before: edited, limit: 1 }));
  expect(texts(earlier.values).at(-1)).toMatch(/^Heard/);
  expect((await graph.getGraphAsync()).drawMermaid()).toContain("model_request");
});

test("each assistant is described, and keeps to its own agent", async () => {
  const agents = {
    agent: createDeepAgent({ model: scriptedModel(["A"]) }),
    poet: createDeepAgent({ model: scriptedModel(["B"]), contextWindow: 9_000 }),
  };
  const { client, json } = await serve({}, { agents, prices: { poet: { input: 1, output: 2 } } });
  expect((await client.assistants.search()).map(({ assistant_id }) => assistant_id)).toEqual(["agent", "poet"]);
  expect((await json("GET", "/info")).assistants).toMatchObject([
    { model: "scripted", context_window: 1_000_000, prices: null },
    { context_window: 9_000, prices: { input: 1, output: 2 } },
  ]);
  expect(texts(await client.runs.wait(null, "poet", { input: say("go") }))).toEqual(["go", "B"]);
  await expect(client.runs.wait(null, "peot", { input: say("go") })).rejects.toThrow("This server has: agent, poet");
  expect(agents.agent.checkpointer).toBeUndefined();
});

test("the OpenAPI document has every route that the app has", async () => {
  const { server, json } = await serve();
  const { paths } = await json("GET", "/openapi.json");
  const documented = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods as object).map((method) => `${method} ${path}`),
  );
  const served = server.routes
    .filter(({ method, path }) => method !== "ALL" && !/^\/(studio.*|openapi.json)?$/.test(path))
    .map(({ method, path }) => `${method.toLowerCase()} ${path.replace(/:(\w+)/g, "{$1}")}`);
  expect(documented.sort()).toEqual(served.sort());
  const { schema } = paths["/runs/wait"].post.requestBody.content["application/json"];
  expect(JSON.stringify(schema.properties.multitask_strategy)).toContain("rollback");
});
