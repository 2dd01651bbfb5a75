import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createPlanAgent, FilesystemBackend, todoListMiddleware } from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";
import { expect, test } from "vitest";
import { gate, say, serve, tempFolder, texts } from "../../test/kit.ts";

test("files are listed and downloaded through the agent's backend and permissions", async () => {
  const rootDir = join(tempFolder(), "root");
  const bytes = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff]);
  mkdirSync(join(rootDir, "secret"), { recursive: true });
  writeFileSync(join(rootDir, "..", "outside.txt"), "outside");
  writeFileSync(join(rootDir, "secret/key.txt"), "hidden");
  writeFileSync(join(rootDir, "图 (1).png"), bytes);
  writeFileSync(join(rootDir, "page.html"), "<script>1</script>");
  symlinkSync(join(rootDir, "secret/key.txt"), join(rootDir, "link.txt"));
  const permissions = [{ operations: ["read"], paths: ["/secret/**"], mode: "deny" }];
  const { json, send, thread } = await serve({ backend: new FilesystemBackend({ rootDir }), permissions });
  const files = `/threads/${await thread()}/files`;
  const download = (path: string) => send("GET", `${files}/content?path=${encodeURIComponent(path)}`);

  expect(await json("GET", files)).toEqual([
    { path: "/page.html", size: 18 },
    { path: "/图 (1).png", size: 6 },
  ]);
  const picture = await download("/图 (1).png");
  expect(Buffer.from(await picture.arrayBuffer())).toEqual(bytes);
  expect(picture.headers.get("content-disposition")).toBe("attachment; filename*=UTF-8''%E5%9B%BE%20%281%29.png");
  expect((await download("/page.html")).headers.get("content-type")).toBe("application/octet-stream");
  for (const path of [
    "/secret/key.txt",
    "secret//key.txt",
    "/x/../secret/key.txt",
    "/link.txt",
    "../outside.txt",
    "/none",
    "/",
    "/a\0b",
  ]) {
    expect([path, (await download(path)).status]).toEqual([path, 404]);
  }
});

test("a subagent can be read while it works, and after", async () => {
  const held = gate();
  const todos = [{ content: "Dig", status: "in_progress" }];
  const digger = scriptedModel([[toolCall("write_todos", { todos })], [toolCall("hold")], "Found it."]);
  const subagents = [
    {
      name: "digger",
      description: "Digs.",
      systemPrompt: "Dig.",
      model: digger,
      tools: [held.tool],
      middleware: [todoListMiddleware()],
    },
  ];
  const model = scriptedModel([
    [toolCall("task", { description: "Dig here", subagent_type: "digger" }, "call_1")],
    "Done.",
  ]);
  const { client, json, send, thread } = await serve({ model, subagents });
  const id = await thread();
  const { run_id } = await client.runs.create(id, "agent", { input: say("go") });
  await held.reached();
  const live = await json("GET", `/threads/${id}/subagents/call_1`);
  expect([live.todos, texts(live)[0], live.messages.length]).toEqual([todos, "Dig here", 4]);
  held.open();
  await client.runs.join(id, run_id);
  expect(texts(await json("GET", `/threads/${id}/subagents/call_1`)).at(-1)).toBe("Found it.");
  expect((await send("GET", `/threads/${id}/subagents/call_2`)).status).toBe(404);
});

test("so can the subagent of a plan's step", async () => {
  const steps = ["north", "south"].map((id) => ({ id, description: `Look ${id}` }));
  const model = scriptedModel(({ task, turn }) =>
    task === "go" && turn === 0 ? [toolCall("submit_plan", { steps }, "plan")] : "Seen.",
  );
  const { client, json, thread } = await serve({}, { agents: { agent: createPlanAgent({ model }) } });
  const id = await thread();
  await client.runs.wait(id, "agent", { input: say("go") });
  expect(texts(await json("GET", `/threads/${id}/subagents/plan-south-1`))).toEqual([
    expect.stringContaining("Look south"),
    "Seen.",
  ]);
});

test("a fork starts from a checkpoint, and shares nothing afterwards", async () => {
  const { client, json, send, thread } = await serve();
  const id = await thread();
  await client.runs.wait(id, "agent", { input: say("one") });
  const { checkpoint_id } = (await client.threads.getState(id)).checkpoint;
  await client.runs.wait(id, "agent", { input: say("two") });

  const fork = await json("POST", `/threads/${id}/fork`, { checkpoint_id });
  expect(fork).toMatchObject({ status: "idle", metadata: { assistant_id: "agent" }, summary: { title: "one" } });
  expect(texts(await client.runs.wait(fork.thread_id, "agent", { input: say("three") }))).toEqual([
    "one",
    "Heard: one",
    "three",
    "Heard: three",
  ]);
  expect(texts((await client.threads.get(id)).values).at(-1)).toBe("Heard: two");
  expect((await send("POST", `/threads/${id}/fork`, { checkpoint_id: "nowhere" })).status).toBe(404);
});
