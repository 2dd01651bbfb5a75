import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import fc from "fast-check";
import { CompositeBackend, createDeepAgent, createPlanAgent, createTool, FilesystemBackend } from "keelson";
import { rewind, rewindMiddleware } from "keelson/rewind";
import { sqliteCheckpointer } from "keelson/sqlite";
import { scriptedModel, toolCall } from "keelson/testing";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod/v4";

const config = { configurable: { thread_id: "t" } };
const write = (file_path, content) => ["write_file", { file_path, content }];
const edit = (file_path, old_string, new_string) => ["edit_file", { file_path, old_string, new_string }];
const remove = (file_path) => ["delete", { file_path }];
const task = (...calls) => ["task", { subagent_type: "general-purpose", description: JSON.stringify(calls) }];

/** A message is a list of calls, which the model makes one a turn. */
const model = () =>
  scriptedModel(({ messages }) => {
    const at = messages.findLastIndex(({ type, text }) => type === "human" && text.startsWith("["));
    const next = JSON.parse(messages[at].text)[messages.slice(at).filter(({ type }) => type === "ai").length];
    return next ? [toolCall(next[0], next[1])] : "Done.";
  });

function setUp(files = {}, options = {}) {
  const root = fs.mkdtempSync(join(tmpdir(), "keelson-rewind-"));
  const [dir, folder] = [join(root, "work"), join(root, "copies")];
  const put = (name, content) => {
    fs.mkdirSync(dirname(join(dir, name)), { recursive: true });
    fs.writeFileSync(join(dir, name), content);
  };
  fs.mkdirSync(dir);
  for (const [name, content] of Object.entries(files)) put(name, content);
  onTestFinished(() => fs.rmSync(root, { recursive: true, force: true }));
  const open = (more = {}, create: any = createDeepAgent) => {
    const checkpointer = sqliteCheckpointer(join(root, "threads.db"));
    onTestFinished(() => checkpointer.close());
    const [backend, middleware] = [new FilesystemBackend({ rootDir: dir }), [rewindMiddleware({ folder })]];
    return create({ model: model(), checkpointer, backend, middleware, ...options, ...more });
  };
  const agent = open();
  const disk = () =>
    Object.fromEntries(
      (fs.readdirSync(dir, { recursive: true }) as string[]).map((name) => [
        name,
        fs.statSync(join(dir, name)).isFile() ? fs.readFileSync(join(dir, name), "latin1") : "(folder)",
      ]),
    );
  const send = (...calls) => agent.invoke({ messages: JSON.stringify(calls) }, config);
  const texts = async () => (await agent.getState(config)).values.messages.map(({ text }) => text);
  return { agent, open, dir, folder, put, disk, send, texts };
}

test("after a restart, files and conversation go back to before a message, and the thread goes on", async () => {
  const files = { "a.txt": "\ufeffone\r\n", "old/deep/b.bin": Buffer.from([0, 255, 1]) };
  const { open, disk, send, texts, agent } = setUp(files);
  await send(write("/first.txt", "1"));
  const [before, said] = [disk(), await texts()];
  await send(
    edit("/a.txt", "one", "two"),
    remove("/old"),
    task(write("/new/sub/c.txt", "c"), edit("/a.txt", "two", "3")),
  );
  const after = disk();

  const preview = await rewind(open(), config, { dryRun: true });
  expect(preview.files).toEqual([
    { path: "/a.txt", action: "restore" },
    { path: "/new/sub/c.txt", action: "remove" },
    { path: "/old/deep/b.bin", action: "restore" },
  ]);
  expect([disk(), preview.messages]).toEqual([after, 8]);
  expect(await rewind(open(), config, { messageId: preview.message.id })).toEqual(preview);
  expect([disk(), await texts(), (await agent.checkpointer.threads.get("t")).status]).toEqual([before, said, "idle"]);

  await send(write("/next.txt", "n"));
  expect((await texts()).length).toBe(said.length + 4);
  await rewind(agent, config, { back: 2 });
  expect([Object.keys(disk()).sort(), await texts()]).toEqual([["a.txt", "old", "old/deep", "old/deep/b.bin"], []]);
  await expect(rewind(agent, config)).rejects.toMatchObject({ code: "MESSAGE_NOT_FOUND" });
});

test("what was deleted comes back with its permission bits, and with its empty folders", async () => {
  const { open, dir, disk } = setUp({ "run.sh": "echo", "keys/id": "secret" });
  for (const name of ["empty", "keys/old"]) fs.mkdirSync(join(dir, name));
  const modes = { "run.sh": 0o755, keys: 0o700, "keys/id": 0o400 };
  for (const [name, mode] of Object.entries(modes)) fs.chmodSync(join(dir, name), mode);
  const before = disk();
  const agent = open({ backend: new CompositeBackend(new FilesystemBackend({ rootDir: dir })) });
  const calls = [remove("/run.sh"), write("/run.sh", "new"), remove("/keys"), remove("/empty")];
  await agent.invoke({ messages: JSON.stringify(calls) }, config);
  await rewind(agent, config);
  expect(disk()).toEqual(before);
  expect(Object.keys(modes).map((name) => fs.statSync(join(dir, name)).mode & 0o777)).toEqual(Object.values(modes));
});

test("any calls, undone, leave the files as they were", async () => {
  const path = fc.constantFrom("/a", "/b", "/d", "/d/e", "/d/f/g");
  const call = fc.oneof(
    fc.tuple(path, fc.constantFrom("x", "xy", "")).map(([at, text]) => write(at, text)),
    path.map((at) => edit(at, "x", "z")),
    path.map(remove),
  );
  const property = fc.asyncProperty(fc.array(call, { minLength: 2, maxLength: 6 }), async (calls) => {
    const { agent, disk, send } = setUp({ a: "x", "d/e": "x!" });
    const before = disk();
    await send(...calls);
    await rewind(agent, config);
    expect(disk()).toEqual(before);
  });
  await fc.assert(property, {
    seed: 17,
    numRuns: 25,
    examples: [
      [[remove("/d"), write("/d", "x")]],
      [[remove("/a"), write("/a/b", "x"), remove("/a")]],
      [[remove("/a"), write("/a/b", "x")]],
      [[write("/d/f/g", "x"), remove("/d")]],
    ],
  });
});

test.each([
  ["after the agent's last change", false],
  ["between two of its changes", true],
])("a file that someone changed %s is refused, and stays if it is left", async (_, again) => {
  const { agent, disk, put, send, texts } = setUp({ a: "one", b: "one" });
  await send(edit("/a", "one", "two"), edit("/b", "one", "two"));
  put("a", "two, mine");
  if (again) await send(edit("/a", "two", "three"));
  const [files, said, back] = [disk(), await texts(), again ? 2 : 1];
  await expect(rewind(agent, config, { back })).rejects.toThrow("/a was changed by someone else");
  expect([disk(), await texts()]).toEqual([files, said]);
  await rewind(agent, config, { back, leave: ["/a"] });
  expect([disk(), await texts()]).toEqual([{ a: files.a, b: "one" }, []]);
});

test("the work of a subagent that was stopped is undone, with the steering that it got", async () => {
  const stop = new AbortController();
  const tool = (name, run) => createTool({ name, description: name, schema: z.object({}), run });
  const tools = [tool("steer", () => agent.steer("faster", config)), tool("stop", () => stop.abort())];
  const { agent, disk } = setUp({}, { tools });
  const messages = JSON.stringify([["steer", {}], task(write("/a", "x"), ["stop", {}])]);
  await expect(agent.invoke({ messages }, { ...config, signal: stop.signal })).rejects.toThrow();
  expect(disk()).toEqual({ a: "x" });
  await rewind(agent, config);
  expect([disk(), await agent.pendingSteering(config)]).toEqual([{}, []]);
});

test("undoing a message that cancelled a waiting call does not bring the call back", async () => {
  const { agent, disk, send, texts } = setUp({ a: "x" }, { interruptOn: { delete: true } });
  await send(remove("/a"));
  await send(write("/b", "y"));
  await rewind(agent, config);
  await agent.invoke(null, config);
  expect([disk(), await agent.pendingApprovals(config)]).toEqual([{ a: "x" }, []]);
  expect(await texts()).toEqual([expect.stringContaining("delete"), "", expect.stringContaining("cancelled")]);
});

test("a plan's steps are undone, and a fork can undo what its source did", async () => {
  const { open, disk } = setUp();
  const steps = [{ id: "s", description: "Write", tool: "write_file", args: { file_path: "/a", content: "x" } }];
  const agent = open(
    { model: scriptedModel([[toolCall("submit_plan", { goal: "Write", steps })], "Done."]) },
    createPlanAgent,
  );
  await agent.invoke({ messages: "go" }, config);
  expect(disk()).toEqual({ a: "x" });
  await agent.checkpointer.threads.fork("t", { id: "copy" });
  await rewind(agent, { configurable: { thread_id: "copy" } });
  expect(disk()).toEqual({});
});

test("files in state go back with no middleware", async () => {
  const { agent, send } = setUp({}, { backend: undefined, middleware: [] });
  await send(write("/a", "1"));
  await send(write("/a", "2"), write("/b", "2"));
  expect((await rewind(agent, config)).files.map(({ action }) => action)).toEqual(["restore", "remove"]);
  expect((await agent.getState(config)).values.files).toEqual({ "/a": expect.objectContaining({ content: "1" }) });
});

test("what has no copy is named: a deleted link, and a change whose record has expired", async () => {
  const { agent, open, dir, folder, send } = setUp({ a: "x", b: "x" });
  await send(edit("/b", "x", "y"));
  for (const name of fs.readdirSync(folder)) fs.utimesSync(join(folder, name), 0, 0);
  fs.symlinkSync("a", join(dir, "link"));
  await open().invoke({ messages: JSON.stringify([remove("/link")]) }, config);
  await expect(rewind(agent, config, { back: 2 })).rejects.toThrow("no copy of /b. There is no copy of /link.");
});

test("a busy thread and wrong options are refused", async () => {
  const { agent, send } = setUp();
  await send();
  for (const options of [{ back: 0 }, { back: 1, messageId: "m" }, { dryrun: true }])
    await expect(rewind(agent, config, options as never)).rejects.toMatchObject({
      code: expect.stringMatching(/_OPTION$/),
    });
  await agent.checkpointer.leaseThread("t");
  await expect(rewind(agent, config)).rejects.toMatchObject({ code: "THREAD_BUSY" });
});
