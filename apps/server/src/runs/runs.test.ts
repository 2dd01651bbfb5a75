import { join } from "node:path";
import { createMiddleware } from "keelson";
import { scriptedModel } from "keelson/testing";
import { describe, expect, test } from "vitest";
import { collect, gate, obedient, openDatabase, say, serve, tempFolder, texts, until } from "../../test/kit.ts";

/** A server whose thread has one finished turn, and a run that is held in a tool. */
async function busyThread(options = {}) {
  const held = gate();
  const served = await serve({ tools: [held.tool] }, options);
  const id = await served.thread();
  await served.client.runs.wait(id, "agent", { input: say("before") });
  const first = await served.client.runs.create(id, "agent", { input: say("call hold") });
  await held.reached();
  const transcript = async () => texts((await served.client.threads.getState(id)).values).slice(2);
  return { ...served, held, id, first, transcript };
}

describe("a second run on a busy thread", () => {
  test("reject: is refused, and of many at once exactly one is accepted", async () => {
    const { client, id, thread } = await busyThread();
    const rejecting = { input: say("call hold"), multitaskStrategy: "reject" as const };
    await expect(client.runs.create(id, "agent", rejecting)).rejects.toMatchObject({ status: 409 });
    expect(await client.threads.get(id)).toMatchObject({ status: "busy" });
    await expect(client.threads.updateState(id, { values: say("note") })).rejects.toMatchObject({ status: 409 });
    const other = await thread();
    const tries = await Promise.allSettled([1, 2, 3, 4].map(() => client.runs.create(other, "agent", rejecting)));
    expect(tries.filter(({ status }) => status === "fulfilled")).toHaveLength(1);
  });

  test("enqueue: takes its turn, in the order of acceptance", async () => {
    const { client, id, held, transcript } = await busyThread();
    await client.runs.create(id, "agent", { input: say("a") });
    const dropped = await client.runs.create(id, "agent", { input: say("never") });
    const last = await client.runs.create(id, "agent", { input: say("b"), multitaskStrategy: "enqueue" });
    const following = collect(client.runs.joinStream(id, dropped.run_id));
    await client.runs.cancel(id, dropped.run_id, true);
    expect(await following).toMatchObject([{ event: "end", data: { status: "interrupted" } }]);
    held.open();
    await client.runs.join(id, last.run_id);
    expect(await transcript()).toEqual(["call hold", "", "held", "Heard: held", "a", "Heard: a", "b", "Heard: b"]);
  });

  test("interrupt: stops the others, and keeps their work", async () => {
    const { client, id, transcript } = await busyThread();
    await client.runs.create(id, "agent", { input: say("never") });
    await client.runs.wait(id, "agent", { input: say("new"), multitaskStrategy: "interrupt" });
    expect(await transcript()).toEqual(["call hold", "", expect.any(String), "new", "Heard: new"]);
    expect((await client.runs.list(id)).map(({ status }) => status)).toEqual([
      "success",
      "interrupted",
      "interrupted",
      "success",
    ]);
  });

  test("rollback: stops the other, and leaves no trace of it", async () => {
    const { client, id, first, transcript } = await busyThread();
    const following = collect(client.runs.joinStream(id, first.run_id));
    await client.runs.wait(id, "agent", { input: say("new"), multitaskStrategy: "rollback" });
    expect(await transcript()).toEqual(["new", "Heard: new"]);
    expect((await following).at(-1)).toMatchObject({ event: "end", data: { status: "interrupted" } });
    await expect(client.runs.get(id, first.run_id)).rejects.toMatchObject({ status: 404 });
    expect(await client.runs.list(id)).toHaveLength(2);
  });

  test("is refused past the depth of the queue", async () => {
    const { client, id, send, thread } = await busyThread({ limits: { queuedRunsPerThread: 2, queuedRuns: 3 } });
    await client.runs.create(id, "agent", { input: say("a") });
    const refused = await send("POST", `/threads/${id}/runs`, { input: say("b") });
    expect([refused.status, refused.headers.get("retry-after")]).toEqual([429, "1"]);
    await client.runs.create(await thread(), "agent", { input: say("call hold") });
    await expect(client.runs.create(await thread(), "agent", { input: say("c") })).rejects.toThrow("The server has 3");
  });
});

test("a run is cancelled, rolled back, or deleted with its thread", async () => {
  const { client, id, first, held, transcript } = await busyThread();
  await client.runs.cancel(id, first.run_id, true, "rollback");
  expect(await transcript()).toEqual([]);

  const second = await client.runs.create(id, "agent", { input: say("call hold") });
  await held.reached(2);
  await expect(client.runs.delete(id, second.run_id)).rejects.toMatchObject({ status: 409 });
  await client.runs.cancel(id, second.run_id, true);
  expect(await client.runs.get(id, second.run_id)).toMatchObject({ status: "interrupted" });
  expect(await client.threads.get(id)).toMatchObject({ status: "idle", summary: { status: "unfinished" } });
  await expect(client.runs.cancel(id, second.run_id, true, "rollback")).rejects.toMatchObject({ status: 409 });

  await client.runs.create(id, "agent", { input: say("call hold") });
  await held.reached(3);
  await client.threads.delete(id);
  expect(await client.threads.count()).toBe(0);
});

test("steering reaches a live run at its next turn, and otherwise the next run", async () => {
  const { client, id, first, held, json, transcript } = await busyThread();
  expect(await json("POST", `/threads/${id}/steer`, { text: "left" })).toEqual({ live: true });
  held.open();
  await client.runs.join(id, first.run_id);
  expect(await transcript()).toEqual(["call hold", "", "held", "left", "Heard: left"]);
  expect(await json("POST", `/threads/${id}/steer`, { text: "right" })).toEqual({ live: false });
  expect(texts(await client.runs.wait(id, "agent", { input: say("go") }))).toContain("right");
});

test("steering that waits is listed and withdrawn, and the rest outlasts a rollback", async () => {
  const { client, id, json, send, transcript } = await busyThread();
  const path = `/threads/${id}/steer`;
  for (const text of ["left", "right"]) await json("POST", path, { text });
  const waiting = await json("GET", path);
  expect(waiting).toMatchObject([{ text: "left" }, { text: "right" }]);
  for (const status of [204, 404]) expect((await send("DELETE", `${path}/${waiting[0].id}`)).status).toBe(status);
  await client.runs.wait(id, "agent", { input: say("instead"), multitaskStrategy: "rollback" });
  expect([await transcript(), await json("GET", path)]).toEqual([["right", "instead", "Heard: instead"], []]);
});

test("steering that is sent while a run is queued is read after that run's input", async () => {
  const checkpointer = openDatabase();
  const { client, json, thread } = await serve({}, { checkpointer });
  const id = await thread();
  const lease = await checkpointer.leaseThread(id);
  const { run_id } = await client.runs.create(id, "agent", { input: say("first") });
  await new Promise((resolve) => setTimeout(resolve, 2));
  expect(await json("POST", `/threads/${id}/steer`, { text: "second" })).toEqual({ live: true });
  await lease.release();
  expect(texts(await client.runs.join(id, run_id))).toEqual(["first", "second", "Heard: second"]);
});

test.for(["cancel", "continue"] as const)("on_disconnect: %s", async (onDisconnect) => {
  const held = gate();
  const { client, thread } = await serve({ tools: [held.tool] });
  const [id, connection] = [await thread(), new AbortController()];
  const stream = client.runs.stream(id, "agent", { input: say("call hold"), onDisconnect, signal: connection.signal });
  const { run_id } = (await stream.next()).value.data;
  await held.reached();
  connection.abort();
  await client.runs.get(id, run_id);
  if (onDisconnect === "continue") held.open();
  await client.runs.join(id, run_id);
  expect((await client.runs.get(id, run_id)).status).toBe(onDisconnect === "cancel" ? "interrupted" : "success");
});

test("a queued input is stored only as the agent's hooks have redacted it, and only until it has run", async () => {
  const redact = createMiddleware({
    name: "Redact",
    prepareInput: (input: any) => {
      for (const message of input.update?.messages ?? [])
        message.lc_kwargs.content = message.content = message.content.replace("4111", "****");
      return input;
    },
  });
  const [held, checkpointer] = [gate(), openDatabase()];
  const { client, thread } = await serve({ tools: [held.tool], middleware: [redact] }, { checkpointer });
  const stored = async () => JSON.stringify(await checkpointer.sql.read("SELECT * FROM keelson_runs"));
  const id = await thread();
  await client.runs.create(id, "agent", { input: say("call hold") });
  const { run_id } = await client.runs.create(id, "agent", { input: say("card 4111") });
  expect(await stored()).toContain("card ****");
  held.open();
  await client.runs.join(id, run_id);
  expect(await stored()).not.toContain("card");
});

describe("shutdown", () => {
  test.each([60_000, 30 * 86_400_000])("lets a run finish in %d ms, and accepts no new one", async (drainMs) => {
    const { server, client, id, first, held, send } = await busyThread({ drainMs });
    const stream = client.runs.joinStream(id, first.run_id);
    await stream.next();
    const closing = server.close();
    expect((await send("GET", "/ok")).status).toBe(503);
    expect((await send("POST", `/threads/${id}/runs`, { input: say("late") })).status).toBe(503);
    held.open();
    expect((await collect(stream)).at(-1)).toMatchObject({ event: "end", data: { status: "success" } });
    await closing;
  });

  test("refuses a new run on every route, and still lets clients read and steer", async () => {
    const { server, client, id, first, held, send, json, thread } = await busyThread({ drainMs: 60_000 });
    const idle = await thread();
    const command = (method: string, params = {}) => ({ id: 1, method, params });
    const closing = server.close();
    const input = { threadId: "new", runId: "r", messages: [{ id: "m", role: "user", content: "late" }] };
    const refused = [
      await send("POST", `/threads/${idle}/messages`, { id: "m", text: "late" }),
      await send("POST", "/threads/new/commands", command("run.start", { input: say("late") })),
      await send("POST", "/assistants/agent/ag-ui", input),
      await send("POST", "/runs/wait", { input: say("late") }),
    ];
    const left = [await client.runs.list(idle), await client.threads.count()];

    const served = [
      await json("POST", `/threads/${id}/commands`, command("state.get")),
      await json("POST", `/threads/${id}/commands`, command("input.inject", { message: input.messages[0] })),
      await json("POST", `/threads/${id}/messages`, { id: "m", text: "Hurry." }),
    ];
    const result = await send("GET", `/threads/${id}/runs/${first.run_id}/stream`);
    held.open();
    expect([refused.map(({ status }) => status), left]).toEqual([Array(4).fill(503), [[], 2]]);
    expect(served).toMatchObject([{ type: "success" }, { type: "success" }, {}]);
    expect(await result.text()).toContain("Heard: Hurry.");
    await closing;
  });

  test("leaves unfinished runs to the next start, where a reader goes on from its last event", async () => {
    const file = join(tempFolder(), "threads.db");
    const before = await busyThread({ checkpointer: openDatabase(file) });
    const { id, first } = before;
    const queued = await before.client.runs.create(id, "agent", { input: say("next") });
    const seen = (await before.client.runs.joinStream(id, first.run_id).next()).value;
    await before.server.close();

    const held = gate();
    const stranger = await serve({ tools: [held.tool] }, { checkpointer: openDatabase(file), name: "another" });
    await stranger.client.runs.wait(null, "agent", { input: say("mine") });
    expect(await stranger.client.runs.get(id, first.run_id)).toMatchObject({ status: "pending" });

    const { client } = await serve({ tools: [held.tool] }, { checkpointer: openDatabase(file) });
    const rest = await collect(client.runs.joinStream(id, first.run_id, { lastEventId: seen.id }));
    expect([seen, ...rest]).toEqual(await collect(client.runs.joinStream(id, first.run_id)));
    expect(rest.filter(({ data }) => data.type === "tool_start" || data.attempt)).toMatchObject([
      {},
      { data: { attempt: 2 } },
      {},
    ]);
    const transcript = texts(await client.runs.join(id, queued.run_id));
    expect(transcript.filter((text) => text === "call hold")).toHaveLength(1);
    expect(transcript.slice(-2)).toEqual(["next", "Heard: next"]);
    expect(held.state.entered).toBe(0);
  });

  test("never applies an approval to a later question", async () => {
    const checkpointer = openDatabase();
    const held = gate({ idempotent: true });
    const write = 'call write_file {"file_path":"/a","content":"A"}';
    const model = scriptedModel((request, index) =>
      (obedient as any)(request.turn === 1 ? { messages: [{ type: "human", text: write }] } : request, index),
    );
    const agent = { model, tools: [held.tool], interruptOn: { hold: true, write_file: true } };
    const before = await serve(agent, { checkpointer });
    const id = await before.thread();
    await before.client.runs.wait(id, "agent", { input: say("call hold") });
    const { run_id } = await before.client.runs.create(id, "agent", {
      command: { resume: { decisions: [{ type: "approve" }] } },
    });
    await held.reached();
    await before.server.close();

    held.open();
    const { client, json } = await serve(agent, { checkpointer });
    expect(await client.runs.join(id, run_id)).toMatchObject({ files: {}, __interrupt__: [{}] });
    expect(await json("GET", `/threads/${id}/approvals`)).toMatchObject([{ name: "write_file" }]);
  });
});

test("a run that keeps taking its worker down is given up", async () => {
  const checkpointer = openDatabase();
  const { server, id, first } = await busyThread({ checkpointer });
  await server.close();
  await checkpointer.sql.write(["UPDATE keelson_runs SET status = 'running', crashes = 4 WHERE status = 'pending'"]);
  const { client } = await serve({}, { checkpointer });
  expect(await client.runs.join(id, first.run_id)).toMatchObject({ __error__: { error: "RUN_CRASHED" } });
});

test("old events, and the threads of threadless runs, are discarded", async () => {
  const checkpointer = openDatabase();
  const before = await serve({}, { checkpointer });
  const { thread_id, run_id } = await before.client.runs.create(null, "agent", { input: say("one") });
  await before.client.runs.join(thread_id, run_id);
  await before.client.runs.wait("kept", "agent", { input: say("two"), ifNotExists: "create" });
  await before.client.threads.get(thread_id);
  await before.server.close();

  const { client } = await serve({}, { checkpointer, limits: { eventRetentionMs: 1 } });
  await until(
    async () =>
      (await checkpointer.sql.read("SELECT 1 FROM keelson_run_events")).length === 0 &&
      (await client.threads.count()) === 1,
  );
  const [kept] = await client.runs.list("kept");
  const events = await collect(client.runs.joinStream("kept", kept?.run_id as string));
  expect(events.map(({ event }) => event)).toEqual(["gap", "custom", "end"]);
});
