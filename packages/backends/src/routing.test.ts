import { existsSync } from "node:fs";
import { join } from "node:path";
import { InMemoryStore } from "@langchain/langgraph";
import { CompositeBackend, createDeepAgent, FilesystemBackend, StateBackend, StoreBackend } from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";
import { expect, test } from "vitest";
import { setUp } from "../../engine/test/kit.ts";
import { folderWith } from "../test/folders.ts";

const write = (file_path, content) => toolCall("write_file", { file_path, content });
const pathsOf = ({ files }) => files.map(({ path }) => path);

test("a store keeps each user's files across threads, and apart from users with like names", async () => {
  const store = new InMemoryStore();
  const backend = new StoreBackend({ namespace: ({ context }) => ["users", context.user] });
  const as = async (user, call) => {
    const agent = createDeepAgent({ model: scriptedModel([[call], "done"]), backend, store });
    return (await agent.invoke({ messages: "go" }, { context: { user } })).messages[2].text;
  };
  const users = ["ann", "anna", "ann.a", "ann:a", "ann%2ea", "ann@example.com"];
  for (const [index, user] of users.entries()) await as(user, write(`/${index}.md`, `of ${user}`));
  for (const [index, user] of users.entries()) {
    expect(await as(user, toolCall("grep", { pattern: "of" }))).toBe(`/${index}.md:1: of ${user}`);
  }
  expect(await as(undefined, toolCall("ls")).catch(String)).toMatch(/non-empty strings/);
});

test("a store backend lists past one page, takes parallel edits, and says when it has no store", async () => {
  const backend = new StoreBackend({ store: new InMemoryStore() });
  await Promise.all(Array.from({ length: 600 }, (_, index) => backend.write(`/${index}`, "a b c")));
  await Promise.all([..."abc"].map((letter) => backend.edit("/0", letter, letter.toUpperCase())));
  expect([pathsOf(await backend.ls("/")).length, (await backend.read("/0")).content]).toEqual([600, "A B C"]);
  await expect(new StoreBackend().ls("/")).rejects.toMatchObject({ code: "MISSING_STORE" });
});

test("a composite sends each path to its longest route, and searches all of them as one tree", async () => {
  const [rootDir, store] = [folderWith({ "keep/hidden.md": "word" }), new InMemoryStore()];
  const backend = new CompositeBackend(new FilesystemBackend({ rootDir }), {
    "/keep": new StoreBackend(),
    "/keep/for/now/": new StateBackend(),
  });
  const paths = ["/keep/a.md", "/keep/for/now/b.md", "/keeper.md"];
  const looks = [toolCall("ls", { path: "/keep" }), toolCall("glob", { pattern: "**/*.md" })];
  const script = [
    paths.map((path) => write(path, "word")),
    [...looks, toolCall("read_file", { file_path: "/keep/b" })],
  ];
  const { run, requests } = setUp([...script, "done"], { backend, store });
  const { files } = await run();
  expect(requests[2].results.slice(3)).toEqual([
    "/keep/a.md (4 bytes)\n/keep/for/",
    paths.join("\n"),
    expect.stringContaining("/keep/b was not found"),
  ]);
  expect(await store.get(["filesystem"], "/a.md")).toMatchObject({ value: { content: "word" } });
  expect([Object.keys(files), existsSync(join(rootDir, "keeper.md"))]).toEqual([["/keep/for/now/b.md"], true]);
});

test("two routes to state are two folders", async () => {
  const backend = new CompositeBackend(new StateBackend(), { "/a/": new StateBackend(), "/b/": new StateBackend() });
  const script = [
    [write("/a/x", "of a"), write("/b/x", "of b"), write("/x", "of root")],
    [toolCall("grep", { pattern: "of" })],
  ];
  const { run, requests } = setUp([...script, "done"], { backend });
  await run();
  expect(requests[2].results[3]).toBe("/a/x:1: of a\n/b/x:1: of b\n/x:1: of root");
});

test("a composite deletes no route, and refuses two routes to one folder", async () => {
  const routed = new FilesystemBackend({ rootDir: folderWith({ a: "kept" }) });
  const backend = new CompositeBackend(new StateBackend({ state: {} }), { "/x/y/": routed });
  for (const path of ["/x", "/x/y"]) expect((await backend.delete(path)).error).toMatch(/cannot be deleted/);
  expect(pathsOf(await backend.ls("/x/y"))).toEqual(["/x/y/a"]);
  expect(() => new CompositeBackend(routed, { "/x": routed, "/x/": routed })).toThrow("a folder of its own");
});
