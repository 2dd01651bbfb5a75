import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { createMiddleware, FilesystemBackend, filesystemMiddleware, openWorkspace } from "keelson";
import { toolCall } from "keelson/testing";
import { expect, test } from "vitest";
import { folderWith } from "../../../backends/test/folders.ts";
import { byTask, setUp, spyTool, thread } from "../../../engine/test/kit.ts";

const deny = (operations, ...paths) => ({ operations, paths, mode: "deny" });
const SECRET = [deny(["read", "write"], "/secret/**")];
const FILES = { "/secret/key.txt": "word hunter2", "/open.txt": "word" };
const DENIED = expect.stringContaining("Permission denied");

const read = (file_path) => toolCall("read_file", { file_path });
const write = (file_path) => toolCall("write_file", { file_path, content: "new" });
const remove = (file_path) => toolCall("delete", { file_path });

async function attempt(calls, options, files = FILES) {
  const { agent, requests } = setUp([calls, "done"], options);
  const state = await agent.invoke({ messages: "go", files }, thread());
  return { results: requests[1].results, paths: Object.keys(state.files) };
}

test("a denied file is out of reach of every tool, however it is spelt, and is not known to exist", async () => {
  const calls = [
    ...["/secret/key.txt", "secret//key.txt", "/x/../secret/./key.txt", "/secret/none"].map(read),
    ...[write("/secret/.new"), remove("/secret"), toolCall("ls", { path: "/secret/" })],
    toolCall("edit_file", { file_path: "/secret/key.txt", old_string: "hunter", new_string: "" }),
    toolCall("grep", { pattern: "hunter", path: "/secret/key.txt" }),
    toolCall("glob", { pattern: "*", path: "/secret/none" }),
  ];
  expect(await attempt(calls, { permissions: SECRET })).toEqual({
    results: calls.map(() => DENIED),
    paths: Object.keys(FILES),
  });
});

test("searches from above leave a denied file out, and give no sign of it", async () => {
  const calls = [
    toolCall("ls"),
    toolCall("glob", { pattern: "**" }),
    toolCall("grep", { pattern: "word", max_count: 1 }),
  ];
  const { results } = await attempt(calls, { permissions: SECRET });
  expect(results).toEqual(["/open.txt (4 bytes)", "/open.txt", "/open.txt:1: word"]);
});

test("the first rule that matches decides, for each operation apart", async () => {
  const permissions = [{ operations: ["write"], paths: ["/out/"] }, deny(["write"], "/**")];
  const { results } = await attempt([write("/out/a"), write("/outer"), read("/open.txt")], { permissions });
  expect(results).toEqual(["Wrote /out/a.", DENIED, expect.stringContaining("word")]);
});

test("a folder is deleted only if all in it may be", async () => {
  const files = { "/app/deep/.env": "k", "/app/a": "", "/tmp/a": "" };
  const outcome = await attempt(
    [remove("/app"), remove("/tmp")],
    { permissions: [deny(["write"], "/**/.env")] },
    files,
  );
  expect(outcome).toEqual({ results: [DENIED, "Deleted /tmp."], paths: ["/app/deep/.env", "/app/a"] });
});

test("on disk, neither a link nor the host's name for a file gets around a rule", async () => {
  const rootDir = folderWith(FILES);
  symlinkSync("secret", join(rootDir, "link"));
  symlinkSync("secret/new", join(rootDir, "dangling"));
  const calls = [
    ...[read("/link/key.txt"), read(`${rootDir}/secret/key.txt`), write("/link/key.txt"), write("/dangling")],
    ...[toolCall("grep", { pattern: "word", path: "/link" }), toolCall("glob", { pattern: "link/*" })],
  ];
  const { results } = await attempt(calls, { backend: new FilesystemBackend({ rootDir }), permissions: SECRET }, {});
  expect(results).toEqual([...Array(5).fill(DENIED), "No files match."]);
  expect(readFileSync(join(rootDir, "secret/key.txt"), "utf8")).toBe("word hunter2");
  expect(existsSync(join(rootDir, "secret/new"))).toBe(false);
});

test("the rules hold in a subagent, and when the file tools are replaced", async () => {
  const script = byTask({
    PARENT: [[read("/secret/key.txt"), toolCall("task", { description: "CHILD", subagent_type: "scout" })]],
    CHILD: [[read("/secret/key.txt")]],
  });
  const { agent, requests } = setUp(script, {
    permissions: SECRET,
    subagents: [{ name: "scout", description: "Looks", systemPrompt: "Look." }],
    middleware: [filesystemMiddleware({ grepMaxCount: 5 })],
  });
  await agent.invoke({ messages: "PARENT", files: FILES }, thread());
  expect(requests.slice(2).map(({ results }) => results[0])).toEqual([DENIED, DENIED]);
});

test("your own code is held to the rules only when it asks to be", async () => {
  const seen = [];
  const look = createMiddleware({
    name: "Look",
    async beforeAgent(state, runtime) {
      for (const permissions of [false, true]) {
        const workspace = openWorkspace(state, { agent: runtime.agent }, { permissions });
        const [{ files }, { error }] = [await workspace.glob("**"), await workspace.readRaw("a/../secret/key.txt")];
        seen.push([files.length, error]);
      }
    },
  });
  await attempt([toolCall("ls")], { permissions: SECRET, middleware: [look] });
  expect(seen).toEqual([
    [2, undefined],
    [1, DENIED],
  ]);
});

test.each([
  [[deny(["read"], "secret/**")], "absolute"],
  [[deny(["read"], "/a/../b")], '".."'],
  [[deny(["Read"], "/a")], 'Did you mean "read"'],
  [[{ operations: ["read"], paths: ["/a"], mode: "Deny" }], 'Did you mean "deny"'],
  [[{ operations: ["read"], path: "/a" }], 'Did you mean "paths"'],
  [deny(["read"], "/a"), "a list of rules"],
])("the rules %j are refused at build", (permissions, words) => {
  expect(() => setUp([], { permissions })).toThrow(words);
});

test("file tools that would not obey the rules are refused at build", () => {
  const middleware = [createMiddleware({ name: "FilesystemMiddleware", tools: [spyTool("read_file")] })];
  expect(() => setUp([], { permissions: SECRET, middleware })).toThrow("would not obey permissions");
});
