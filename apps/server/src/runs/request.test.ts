import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createDeepAgent, createMiddleware, createTool, humanInTheLoopMiddleware } from "keelson";
import { scriptedModel } from "keelson/testing";
import { describe, expect, test } from "vitest";
import { z } from "zod/v4";
import {
  clientOf,
  collect,
  gate,
  obedient,
  openDatabase,
  say,
  serve,
  tempFolder,
  texts,
  until,
} from "../../test/kit.ts";

const WRITE = 'call write_file {"file_path":"/a.txt","content":"A"}';
const APPROVE = { resume: { decisions: [{ type: "approve" }] } };

test.for(["state", "command"])("a rejected call stays unrun when a %s update replaces its result", async (way) => {
  const middleware = [
    humanInTheLoopMiddleware({ interruptOn: { write_file: true } }),
    createMiddleware({ name: "Later", beforeTools: () => {} }),
  ];
  const calls = [
    { name: "write_file", args: { file_path: "/a.txt", content: "A" } },
    { name: "ls", args: { path: "/" } },
  ];
  const { client, thread } = await serve({ middleware, model: scriptedModel([calls, "Done."]) });
  const id = await thread();
  await client.runs.wait(id, "agent", { input: say("go") });
  const { messages }: any = await client.runs.wait(id, "agent", {
    command: { resume: { decisions: [{ type: "reject" }] } },
    interruptBefore: ["Later.before_tools"],
  });
  expect(messages.at(-1)).toMatchObject({ type: "tool", name: "write_file" });

  const update = { messages: [{ type: "human", id: messages.at(-1).id, content: "Never mind." }] };
  if (way === "state") await client.threads.updateState(id, { values: update });
  const values: any = await client.runs.wait(id, "agent", way === "command" ? { command: { update } } : {});
  expect(values.files).toEqual({});
  expect(texts(values)).toContain("Never mind.");
});

describe("with two assistants", () => {
  async function twoAssistants() {
    const [model, held] = [scriptedModel(obedient), gate()];
    const agents = {
      agent: createDeepAgent({ model, interruptOn: { write_file: true } }),
      lax: createDeepAgent({ model, tools: [held.tool] }),
    };
    const served = await serve({}, { agents });
    return { ...served, held, id: await served.thread() };
  }

  test("one does not run the calls that the other has let through", async () => {
    const { client, id, send } = await twoAssistants();
    await client.runs.wait(id, "lax", { input: say(WRITE), interruptBefore: ["tools"] });
    const { checkpoint } = await client.threads.getState(id);
    const status = async (path: string, body: object) => (await send("POST", `/threads/${id}/${path}`, body)).status;
    expect(await status("runs", { assistant_id: "agent" })).toBe(409);

    await client.threads.update(id, { metadata: { assistant_id: "agent", graph_id: "agent", topic: "files" } });
    expect((await client.threads.get(id)).metadata).toMatchObject({ assistant_id: "lax", topic: "files" });
    expect(await status("runs", { assistant_id: "agent" })).toBe(409);

    // A new message hands the thread over, but not its earlier checkpoints.
    expect(texts(await client.runs.wait(id, "agent", { input: say("hi") })).at(-1)).toBe("Heard: hi");
    await client.threads.update(id, { metadata: { assistant_since: "" } });
    expect(await status("runs", { assistant_id: "agent", checkpoint })).toBe(409);
    expect(await status("state", { values: {}, checkpoint })).toBe(409);
    expect((await client.threads.getState(id)).values).toHaveProperty("files", {});

    await client.runs.wait(id, "agent", { input: say(WRITE) });
    expect(await client.runs.wait(id, "agent", { command: APPROVE })).toHaveProperty(["files", "/a.txt"]);
  });

  test("nor when both runs were queued at once", async () => {
    const { client, id, held } = await twoAssistants();
    await client.runs.create(id, "lax", { input: say("call hold") });
    await client.runs.create(id, "lax", { input: say(WRITE), interruptBefore: ["tools"] });
    const { run_id } = await client.runs.create(id, "agent");
    held.open();
    expect(await client.runs.join(id, run_id)).toMatchObject({ __error__: { error: "OTHER_ASSISTANT" } });
    expect((await client.threads.getState(id)).values).toHaveProperty("files", {});
  });
});

test("a context reaches the run as plain data, with the hook's part in it", async () => {
  const run = (_: object, { context }: any) => JSON.stringify(context);
  const tools = [createTool({ name: "who", description: "Says who calls.", schema: z.object({}), run })];
  const { client } = await serve({ tools }, { authenticate: () => ({ owner: "bob", context: { role: "guest" } }) });
  // This is how LangGraph's serializer writes `undefined`.
  const context = { lc: 2, type: "undefined" };
  const values = await client.runs.wait(null, "agent", { input: say("call who"), context });
  expect(JSON.parse(texts(values)[2] as string)).toEqual({ ...context, role: "guest" });
});

test("the next owner of a thread's id cannot read the background tasks of the last", async () => {
  const settled: string[] = [];
  const scout = {
    name: "scout",
    description: "Looks around.",
    background: true,
    model: scriptedModel(["Ann's findings"]),
    onSettled: ({ taskId }: any) => void settled.push(taskId),
  };
  const { url } = await serve({ subagents: [scout] }, { authenticate: ({ headers }) => headers.get("x-user") });
  const [ann, bob] = ["ann", "bob"].map((user) => clientOf(url, { defaultHeaders: { "x-user": user } })) as any[];
  const start = say('call start_async_task {"agentName":"scout","description":"Look."}');
  const { asyncTasks } = await ann.runs.wait("t", "agent", { input: start, ifNotExists: "create" });
  const taskId = await until(() => settled[0]);
  await ann.threads.delete("t");

  const input = { ...say(`call check_async_task {"taskId":"${taskId}"}`), asyncTasks };
  const said = texts(await bob.runs.wait("t", "agent", { input, ifNotExists: "create" })).join("\n");
  expect(said).not.toContain("Ann's findings");
  expect(said).toContain("There is no task");
});

test("permissions hold whatever a request's context, config or input says", async () => {
  const { client, send } = await serve({ permissions: [{ operations: ["write"], paths: ["/**"], mode: "deny" }] });
  const lifted = { permissions: [] };
  const body = { input: say(WRITE), context: lifted, config: { configurable: lifted } };
  const values: any = await client.runs.wait(null, "agent", body);
  expect([values.files, values.messages[2].status]).toEqual([{}, "error"]);
  expect((await send("POST", "/runs", { input: { ...say(WRITE), ...lifted } })).status).toBe(422);
  const overwrite = { files: { type: "__overwrite__", value: {} } };
  expect((await send("POST", "/runs", { input: overwrite })).status).toBe(403);
});

test("no key reaches the log, and none is left in the database", async () => {
  const folder = tempFolder();
  const checkpointer = openDatabase(join(folder, "threads.db"));
  const authenticate = () => ({ owner: "ann", context: { token: "secret-of-the-hook" } });
  const options = { checkpointer, apiKey: "secret-of-the-server", authenticate };
  const { url, server, logs } = await serve({ interruptOn: { write_file: true } }, options);
  const client = clientOf(url, { apiKey: options.apiKey, defaultHeaders: { cookie: "secret-of-the-session" } });
  const body: any = {
    context: { key: "secret-in-context" },
    config: { configurable: { api_key: "secret-in-config" } },
    streamMode: ["values", "messages-tuple", "debug", "tasks", "checkpoints"],
    ifNotExists: "create",
  };
  const events = [
    await collect(client.runs.stream("t", "agent", { ...body, input: say(WRITE) })),
    await collect(client.runs.stream("t", "agent", { ...body, command: APPROVE })),
  ];
  await server.close();
  const onDisk = () => readdirSync(folder).map((name) => readFileSync(join(folder, name), "latin1"));
  expect(onDisk().join()).not.toMatch(/secret-of-the-(server|session)/);
  // A context is stored while its run is unfinished, and SQLite keeps freed pages until a vacuum.
  await checkpointer.vacuum();
  await checkpointer.close();
  expect(onDisk().join()).toContain("a.txt");
  expect(JSON.stringify([logs, events, onDisk()]).match(/secret-[a-z-]+/g)).toBeNull();
});

test("too many messages, or a value that cannot be stored, are refused before anything is queued", async () => {
  const { client, thread } = await serve();
  const id = await thread();
  const artifact = { lc: 1, type: "constructor", id: ["nowhere"], kwargs: {} };
  for (const messages of [Array(50_001).fill("x"), [{ role: "tool", content: "", tool_call_id: "c", artifact }]]) {
    const requests = [
      () => client.runs.create(id, "agent", { input: { messages } }),
      () => client.runs.create(id, "agent", { command: { update: { messages } } }),
      () => client.threads.updateState(id, { values: { messages } }),
    ];
    for (const request of requests) await expect(request()).rejects.toMatchObject({ status: 422 });
  }
  expect(await client.runs.list(id)).toEqual([]);
});
