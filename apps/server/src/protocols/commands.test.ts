import { Command } from "@langchain/langgraph";
import { RemoteGraph } from "@langchain/langgraph/remote";
import { StreamController } from "@langchain/langgraph-sdk/stream";
import { scriptedModel } from "keelson/testing";
import { expect, onTestFinished, test } from "vitest";
import { collect, gate, say, serve, texts, until } from "../../test/kit.ts";
import { ANSWER, APPROVE, breakingModel, byHeader, DELEGATE, THOUGHT, team, WRITE } from "../../test/team.ts";

function open(client: any, threadId = "t", options = {}) {
  const thread = client.threads.stream(threadId, { assistantId: "agent", ...options });
  onTestFinished(() => thread.close());
  const events: any[] = [];
  thread.onEvent((event: any) => events.push(event));
  const statuses = () =>
    events
      .filter(({ method, params }) => method === "lifecycle" && !params.namespace.length)
      .map(({ params }) => params.data.event);
  return { thread, events, statuses };
}

test("threads.stream() gets tokens, calls and a subagent, whose own call and words are apart", async () => {
  const { client } = await serve(team());
  const { thread } = open(client);
  const all = Promise.all([thread.messages, thread.toolCalls, thread.subagents, thread.values].map(collect));
  await thread.run.start({ input: say(DELEGATE) });
  const [messages, calls, [scout]] = await all;
  expect(await Promise.all(messages.map(({ text }) => text))).toEqual(["", "", "All clear.", "Heard: All clear."]);
  // The SDK lists a call when it starts, and again when it ends.
  expect(calls.map(({ name }) => name)).toEqual(["task", "ls", "ls", "task"]);
  expect([scout.name, await scout.output, await calls[0].output]).toEqual(["scout", "All clear.", "All clear."]);
  expect(calls[1].namespace.slice(0, -1)).toEqual(scout.namespace);
  expect(texts(await thread.output)).toEqual([DELEGATE, "", "All clear.", "Heard: All clear."]);
});

test("threads.stream() answers an approval, steers and cancels", async () => {
  const held = gate();
  const { client } = await serve({ ...team(), tools: [held.tool] });
  const { thread, statuses } = open(client);
  await thread.run.start({ input: say(WRITE) });
  await until(() => thread.interrupted);
  const [{ interruptId: interrupt_id, payload }] = thread.interrupts;
  expect(payload.actionRequests).toMatchObject([{ name: "write_file" }]);
  const respond = (more: object) => thread.input.respond({ namespace: [], interrupt_id, response: APPROVE, ...more });
  await expect(respond({ interrupt_id: "other" })).rejects.toMatchObject({ code: "no_such_interrupt" });
  await expect(respond({ response: { decisions: [] } })).rejects.toMatchObject({ code: "invalid_argument" });
  await expect(respond({ goto: "tools" })).rejects.toMatchObject({ code: "permission_denied" });
  await respond({});
  await until(() => statuses().includes("completed"));
  expect((await thread.state.get({ namespace: [], keys: ["files"] })).values).toEqual({
    files: { "/a.txt": expect.anything() },
  });

  const { run_id } = await thread.run.start({ input: say("call hold") });
  await held.reached();
  await thread.input.inject({ namespace: [], message: { role: "user", content: "Hurry." } });
  await client.runs.cancel("t", run_id);
  await until(() => statuses().length === 6);
  expect(statuses()).toEqual(["running", "interrupted", "running", "completed", "running", "interrupted"]);
  expect(await (client as any).runs.fetch("/threads/t/steer")).toMatchObject([{ text: "Hurry." }]);
});

test("RemoteGraph's v3 stream pauses, resumes, fails and aborts", async () => {
  const held = gate();
  const { client } = await serve({ ...team(), tools: [held.tool] });
  const start = async (input: unknown, remote = client): Promise<any> => {
    const graph = new RemoteGraph({ graphId: "agent", client: remote as never });
    const run: any = await graph.streamEvents(input as never, { version: "v3", configurable: { thread_id: "t" } });
    onTestFinished(() => run.thread.close());
    return run;
  };
  const paused = await start(say(WRITE));
  await paused.output;
  expect([paused.interrupted, paused.interrupts.length]).toEqual([true, 1]);
  const resumed = await start(new Command({ resume: APPROVE }));
  expect([(await resumed.output).files["/a.txt"].content, resumed.interrupted]).toEqual(["A", false]);

  const holding = await start(say("call hold"));
  await held.reached();
  holding.abort();
  await until(async () => (await client.runs.list("t"))[0]?.status === "interrupted");

  const broken = await serve({ model: scriptedModel([new Error("No model today.")]) });
  const failed = await collect((await start(say("hi"), broken.client)).lifecycle);
  expect(failed.at(-1)).toMatchObject({ event: "failed", error: expect.stringContaining("No model today.") });
});

async function remoteRun(client: any, text: string): Promise<any> {
  const graph = new RemoteGraph({ graphId: "agent", client });
  const run: any = await graph.streamEvents(say(text), { version: "v3", configurable: { thread_id: "t" } });
  onTestFinished(() => run.thread.close());
  return run;
}

test("RemoteGraph runs that queue on one thread each get their own output", async () => {
  // A run goes on only when its client listens and the one before has finished, so a slow machine changes nothing.
  let reading: string | undefined;
  const model = scriptedModel(async ({ messages }) => {
    const { text } = messages.at(-1);
    await until(() => reading === text);
    return `Heard: ${text}`;
  });
  const { client } = await serve({ model });
  const answerTo = async (text: string) => {
    const run = await remoteRun(client, text);
    const messages = collect(run.messages);
    await run.thread.subscribe({ channels: ["messages"] });
    await until(() => {
      reading ??= text;
      return reading === text;
    });
    const streamed = await Promise.all((await messages).map(({ text }) => text));
    const answer = (await run.output).messages.findLast(({ type }) => type === "ai").text;
    reading = undefined;
    return [streamed, answer];
  };
  const asked = ["a", "b", "c"];
  expect(await Promise.all(asked.map(answerTo))).toEqual(asked.map((text) => [[`Heard: ${text}`], `Heard: ${text}`]));
});

test("a client has 500 ms to see a run end before a queued one begins, and 200 ms to ask for more channels", async () => {
  const held = gate();
  const { client } = await serve({ tools: [held.tool] });
  await remoteRun(client, "call hold");
  const queued = remoteRun(client, "b");
  await until(async () => (await client.runs.list("t")).length === 2);
  const waitFor = async (work: Promise<unknown>) => {
    const startedAt = performance.now();
    await work;
    return performance.now() - startedAt;
  };
  held.open();
  expect(await waitFor(queued)).toBeGreaterThan(450);
  await (await queued).output;
  expect(await waitFor(open(client).thread.output)).toBeGreaterThan(150);
});

test("a RemoteGraph run that is cancelled while it waits fails, and a full queue refuses one more", async () => {
  const held = gate();
  const { client } = await serve({ tools: [held.tool] }, { limits: { queuedRunsPerThread: 2 } });
  await remoteRun(client, "call hold");
  const second = remoteRun(client, "b").catch((error) => error);
  const queued = await until(async () => (await client.runs.list("t")).at(-2));
  await expect(remoteRun(client, "c")).rejects.toMatchObject({ status: 429 });
  await client.runs.cancel("t", queued.run_id);
  expect((await second).message).toContain("cancelled before its turn");
});

test("threads.stream() lists checkpoints, forks at one, and gets the tree of agents", async () => {
  const { client } = await serve(team());
  const { thread, statuses } = open(client);
  const { run_id } = await thread.run.start({ input: say(DELEGATE) });
  await until(() => statuses().length === 2);
  const { checkpoint } = await thread.state.get({ namespace: [] });
  await thread.run.start({ input: say("second") });
  await until(() => statuses().length === 4);
  expect((await thread.agent.getTree({ run_id })).tree).toMatchObject({
    graph_name: "agent",
    status: "completed",
    children: [{ graph_name: "scout", status: "completed", namespace: [expect.stringMatching(/^tools:/)] }],
  });
  expect((await thread.agent.getTree()).tree).toEqual({ graph_name: "agent", status: "completed", namespace: [] });

  const all = (await client.threads.getHistory("t", { limit: 100 })).map((each) => each.checkpoint.checkpoint_id);
  const ids = async (params: object) => (await thread.state.listCheckpoints(params)).checkpoints.map(({ id }) => id);
  expect([await ids({ limit: 2 }), await ids({ limit: 100, before: all[1] })]).toEqual([all.slice(0, 2), all.slice(2)]);

  await expect(ids({ before: "none" })).rejects.toMatchObject({ code: "no_such_checkpoint" });
  await expect(thread.agent.getTree({ run_id: "none" })).rejects.toMatchObject({ code: "no_such_run" });
  await expect(thread.state.fork({ checkpoint_id: "none" })).rejects.toMatchObject({ code: "no_such_checkpoint" });
  await expect(thread.state.fork({})).rejects.toMatchObject({ code: "invalid_argument" });
  expect(await ids({ limit: 100 })).toEqual(all);

  const forked = await thread.state.fork({ checkpoint_id: checkpoint.id, input: say("instead") });
  expect(texts(await client.runs.join(forked.thread_id, forked.run_id)).slice(3)).toEqual([
    "Heard: All clear.",
    "instead",
    "Heard: instead",
  ]);
});

test("the newest SDK's controller knows where to fork for each message", async () => {
  const { client } = await serve();
  const controller: any = new StreamController({ client, assistantId: "agent" });
  onTestFinished(() => controller.dispose());
  const shown = () => controller.rootStore.getSnapshot().messages;
  const send = async (text: string, forkFrom?: string) => {
    await controller.submit(say(text), { forkFrom });
    await until(() => shown().some((each) => each.text === `Heard: ${text}`));
  };
  await send("one");
  await send("two");
  await send("deux", controller.messageMetadataStore.getSnapshot().get(shown()[2].id).parentCheckpointId);
  expect(shown().map(({ text }) => text)).toEqual(["one", "Heard: one", "deux", "Heard: deux"]);
});

test("after a broken stream, the first reply ends in an error and the second is whole, with its reasoning", async () => {
  const { client } = await serve({ model: await breakingModel() });
  const { thread, events } = open(client);
  const all = Promise.all([thread.messages, thread.values].map(collect));
  await thread.run.start({ input: say("hi") });
  const [[_broken, whole, ...more]] = await all;
  const ends = events.map(({ params }) => params.data.event).filter((each) => /^(error|message-finish)$/.test(each));
  expect(ends).toEqual(["error", "message-finish"]);
  expect([await whole.reasoning, await whole.text, more]).toEqual([THOUGHT, ANSWER, []]);
  expect((await thread.output).messages.map(({ text }) => text)).toEqual(["hi", ANSWER]);
});

test("a connection that keeps dropping loses and doubles nothing", async () => {
  const { client } = await serve(team());
  const channels = ["values", "updates", "messages", "tools", "lifecycle", "custom", "checkpoints"];
  let connections = 0;
  const dropping: typeof fetch = async (url, init) => {
    const reply = await fetch(url, init);
    if (!String(url).endsWith("/events")) return reply;
    let room = 1_000 * 2 ** connections++;
    const cut = new TransformStream<Uint8Array>({
      transform(bytes, controller) {
        controller.enqueue(bytes.slice(0, room));
        room -= bytes.length;
        if (room <= 0) controller.error(new Error("The network is down."));
      },
    });
    return new Response(reply.body?.pipeThrough(cut), reply);
  };
  const steady = open(client);
  const shaky = open(client, "t", { fetch: dropping, reconnectDelayMs: () => 0, maxReconnectAttempts: 5 });
  await Promise.all([steady, shaky].map(({ thread }) => thread.subscribe({ channels })));
  await steady.thread.run.start({ input: say(DELEGATE) });
  await until(() => [steady, shaky].every(({ statuses }) => statuses().includes("completed")));

  const seen = ({ events }: typeof steady) => events.map(({ event_id, seq, params }) => [event_id, seq, params.data]);
  expect(connections).toBeGreaterThan(2);
  expect(seen(shaky)).toEqual(seen(steady));
  expect(steady.events.every(({ seq }, place) => place === 0 || seq > steady.events[place - 1].seq)).toBe(true);
});

test("a run of the older routes is streamed too, with its last state", async () => {
  const { client, thread: create } = await serve();
  const id = await create();
  await client.runs.wait(id, "agent", { input: say("hi") });
  expect(texts(await open(client, id).thread.output)).toEqual(["hi", "Heard: hi"]);
});

test("a bad command gets the protocol's error and makes no thread, and another's thread is not found", async () => {
  const { send, json } = await serve({}, { authenticate: byHeader });
  const [ann, bob] = [{ "x-user": "ann" }, { "x-user": "bob" }];
  const start = (params: object) => ({
    id: 7,
    method: "run.start",
    params: { assistant_id: "agent", input: say("hi"), ...params },
  });
  for (const [command, id, error] of [
    [[], null, "invalid_argument"],
    [{ id: 1, method: "dance" }, 1, "unknown_command"],
    [{ id: 2, method: "subscription.subscribe" }, 2, "not_supported"],
    [start({ input: null }), 7, "invalid_argument"],
    [start({ checkpoint_id: "none" }), 7, "no_such_checkpoint"],
    [start({ assistant_id: "nobody" }), 7, "invalid_argument"],
    [start({ input: { messages: [42] } }), 7, "invalid_argument"],
    [start({ input: { _turns: 0 } }), 7, "permission_denied"],
  ])
    expect(await json("POST", "/threads/t/commands", command, ann)).toMatchObject({ type: "error", id, error });
  expect(await json("POST", "/threads/count", {}, ann)).toBe(0);

  expect(await json("POST", "/threads/t/commands", start({}), ann)).toMatchObject({ type: "success", id: 7 });
  const statuses = [
    await send("POST", "/threads/t/commands", start({}), bob),
    await send("POST", "/threads/t/commands", { id: 1, method: "state.listCheckpoints" }, bob),
    await send("POST", "/threads/t/stream/events", { channels: ["values"] }, bob),
    await send("POST", "/threads/t/stream/events", { channels: ["gossip"] }, ann),
    await send("POST", "/threads/t/stream/events", { channels: ["values"] }),
  ].map(({ status }) => status);
  expect(statuses).toEqual([404, 404, 404, 422, 401]);
});
