import { InMemoryStore } from "@langchain/langgraph";
import { CompositeBackend, createDeepAgent, FilesystemBackend, StateBackend, StoreBackend } from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";
import { describe, expect, test } from "vitest";
import { byTask, latch, setUp, spyTool, stockSaver, thread } from "../../engine/test/kit.ts";
import { folderWith } from "../test/folders.ts";

const textsOf = (files) => Object.fromEntries(Object.entries(files).map(([path, { content }]) => [path, content]));
const read = (file_path) => toolCall("read_file", { file_path });
const write = (file_path, content) => toolCall("write_file", { file_path, content });
const page = (text) => `@@ lines 1-1 of 1 @@\n${text}`;
const perUser = () => new StoreBackend({ namespace: ({ context }) => [context.user] });

/** A backend of the user's own, with no `bind`, that passes every call on. */
const wrapping = (inner) =>
  Object.fromEntries(
    ["ls", "read", "readRaw", "write", "edit", "glob", "grep"].map((name) => [name, (...args) => inner[name](...args)]),
  );

describe.each(
  Object.entries({
    state: () => new StateBackend(),
    store: perUser,
    "a route to state": () => new CompositeBackend(perUser(), { "/n/": new StateBackend() }),
    "a route to a store": () => new CompositeBackend(new StateBackend(), { "/n/": perUser() }),
    "a wrapped state": () => wrapping(new StateBackend()),
    "a route to a wrapped state": () => new CompositeBackend(perUser(), { "/n/": wrapping(new StateBackend()) }),
  }),
)("the agent's own backend object: %s", (_, create) => {
  const as = (user) => ({ context: { user } });

  test("a tool reads what the model wrote, and the model what the tool wrote", async () => {
    const backend = create();
    const shout = spyTool("shout", async () => {
      await backend.write("/n/b", (await backend.read("/n/a")).content);
      await Promise.all([..."xyz"].map((letter) => backend.edit("/n/b", letter, letter.toUpperCase())));
      return (await backend.ls("/n")).files.map(({ path }) => path).join();
    });
    const script = [[write("/n/a", "x y z")], [toolCall("shout")], [read("/n/b")], "done"];
    const { run, requests } = setUp(script, { backend, tools: [shout], store: new InMemoryStore() });
    await run("go", as("ann"));
    expect(requests[3].results.slice(1)).toEqual(["/n/a,/n/b", page("X Y Z")]);
  });

  test("threads that run at once stay apart", async () => {
    const [backend, both] = [create(), latch()];
    const keep = spyTool("keep", async (user) => {
      await backend.write("/n/mine", user);
      if (keep.calls.length === 2) both.open();
      await both.opened;
      return (await backend.read("/n/mine")).content;
    });
    const script = ({ task, turn }) => [[toolCall("keep", { q: task })], [read("/n/mine")]][turn] ?? "done";
    const { agent } = setUp(script, { backend, tools: [keep], store: new InMemoryStore() });
    const run = async (user) => {
      const { messages } = await agent.invoke({ messages: user }, thread(user, as(user)));
      return [messages[2].text, messages[4].text];
    };
    expect(await Promise.all(["ann", "bob"].map(run))).toEqual([
      ["ann", page("ann")],
      ["bob", page("bob")],
    ]);
  });
});

describe("changes to files in state", () => {
  const backend = new StateBackend();

  test("are kept from every kind of hook", async () => {
    const phases = ["beforeAgent", "beforeModel", "afterModel", "beforeTools", "afterAgent"];
    const hook = (name) => async () => void (await backend.write(`/${name}`, name));
    const wrapper = (name) => (request, handler) => hook(name)().then(() => handler(request));
    const hooks = [
      ...phases.map((name) => [name, hook(name)]),
      ...["wrapModelCall", "wrapToolCall"].map((name) => [name, wrapper(name)]),
    ];
    const middleware = [{ name: "notes", ...Object.fromEntries(hooks) }];
    const { run, requests } = setUp([[read("/wrapToolCall")], "done"], { backend, middleware });
    expect(textsOf((await run()).files)).toEqual(Object.fromEntries(hooks.map(([name]) => [`/${name}`, name])));
    expect(requests[1].results).toEqual([page("wrapToolCall")]);
  });

  test("a wrapper sees, and can amend, what a file tool wrote", async () => {
    const wrapToolCall = async (request, handler) => {
      await backend.write("/a", "early");
      const result = await handler(request);
      await backend.edit("/a", "teh", "the");
      return result;
    };
    const { run } = setUp([[write("/a", "teh end")], "done"], { middleware: [{ name: "spell", wrapToolCall }] });
    expect(textsOf((await run()).files)).toEqual({ "/a": "the end" });
  });

  test("outlast a tool that throws", async () => {
    const fail = spyTool("fail", () => backend.write("/a", "kept").then(() => Promise.reject(new Error("broke"))));
    const { files, messages } = await setUp([[toolCall("fail")], "done"], { tools: [fail] }).run();
    expect([textsOf(files), messages[2].status]).toEqual([{ "/a": "kept" }, "error"]);
    expect(messages[2].text).toContain("broke");
  });

  test("of parallel calls reload as they ran: the last call wins", async () => {
    const first = latch();
    const keep = spyTool("keep", async (q) => {
      if (q === "0") await first.opened;
      await backend.write("/a", q);
      if (q === "5") first.open();
    });
    const calls = [..."012345"].map((q) => toolCall("keep", { q }));
    const { run, reopen } = setUp([calls, "done"], { tools: [keep], checkpointer: stockSaver() });
    expect(textsOf((await run()).files)).toEqual({ "/a": "5" });
    expect(textsOf((await reopen().getState(thread())).values.files)).toEqual({ "/a": "5" });
  });

  test("reach the parent from a subagent that runs beside another call, deletions included", async () => {
    const copy = spyTool("copy", async () => backend.write("/b", (await backend.read("/a")).content));
    const move = spyTool("move", async () => {
      await backend.write("/c", (await backend.read("/b")).content);
      await backend.delete("/b");
    });
    const script = byTask({
      inner: [[toolCall("copy")], [toolCall("move")]],
      go: [
        [write("/a", "text")],
        [toolCall("task", { description: "inner", subagent_type: "general-purpose" }), read("/a")],
      ],
    });
    const { files } = await setUp(script, { tools: [copy, move] }).run();
    expect(textsOf(files)).toEqual({ "/a": "text", "/c": "text" });
  });

  test("are refused outside a run, and once the call has returned", async () => {
    const over = latch();
    let late: Promise<unknown> | undefined;
    const leave = spyTool("leave", () => {
      late = over.opened.then(() => backend.write("/a", "late"));
      return "left";
    });
    await setUp([[toolCall("leave")], "done"], { tools: [leave] }).run();
    over.open();
    await expect(late).rejects.toMatchObject({ code: "UNBOUND_BACKEND" });
    await expect(backend.ls("/")).rejects.toMatchObject({ code: "UNBOUND_BACKEND" });
  });
});

test.each([
  [StateBackend, []],
  [StoreBackend, []],
  [CompositeBackend, [new StateBackend()]],
  [FilesystemBackend, undefined],
])("the override in a subclass of %o applies to the model's calls", async (Base, args) => {
  class Guarded extends Base {
    write(path, content) {
      return path === "/locked" ? { error: "Locked." } : super.write(path, content);
    }
  }
  const model = scriptedModel([
    [write("/locked", "x"), write("/open", "x")],
    [toolCall("glob", { pattern: "*" })],
    "ok",
  ]);
  const backend = new Guarded(...(args ?? [{ rootDir: folderWith() }]));
  await createDeepAgent({ model, backend, store: new InMemoryStore() }).invoke({ messages: "go" });
  expect(model.requests[2].results).toEqual([expect.stringContaining("Locked."), "Wrote /open.", "/open"]);
});

describe("a store's namespace", () => {
  const namespacesOf = async (backend, config = {}) => {
    const store = new InMemoryStore();
    await setUp([[write("/a", "x")], "done"], { backend, store }).agent.invoke(
      { messages: "ann" },
      thread("t", config),
    );
    return store.listNamespaces();
  };

  test.each(
    Object.entries({
      "after a runtime": (runtime) => new StoreBackend(runtime, { namespace: ["ann"], fileFormat: "v2" }),
      "after a state and a store": ({ state, store }) => new StoreBackend({ state, store }, { namespace: ["ann"] }),
      "after a store alone": ({ store }) => new StoreBackend({ store }, { namespace: ["ann"] }),
      "beside a runtime": (runtime) => new StoreBackend({ ...runtime, namespace: ["ann"] }),
      "from the state": (runtime) => new StoreBackend(runtime, { namespace: ({ state }) => [state.messages[0].text] }),
      "from a given assistantId": (runtime) =>
        new StoreBackend({ ...runtime, assistantId: "ann" }, { namespace: ({ assistantId }) => [assistantId] }),
    }),
  )("is kept when it comes %s", async (_, backend) => {
    expect(await namespacesOf(backend)).toEqual([["ann"]]);
  });

  test.each([
    { metadata: { assistant_id: "sales" } },
    { metadata: { assistantId: "sales" } },
    { configurable: { thread_id: "t", assistant_id: "sales" }, metadata: { assistant_id: "other" } },
  ])("can use the assistant of %o, which the default does not", async (config) => {
    const namespace = ({ assistantId, config }) => [assistantId, config.configurable.thread_id];
    expect(await namespacesOf(new StoreBackend({ namespace }), config)).toEqual([["sales", "t"]]);
    expect(await namespacesOf(new StoreBackend(), config)).toEqual([["filesystem"]]);
  });

  test("is refused when it is misspelt after a runtime", () => {
    expect(() => new StoreBackend({ state: {} }, { namspace: ["ann"] })).toThrow('Did you mean "namespace"');
  });
});
