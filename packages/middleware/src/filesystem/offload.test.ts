import { FilesystemBackend, filesystemMiddleware, LocalShellBackend } from "keelson";
import { toolCall } from "keelson/testing";
import { describe, expect, test } from "vitest";
import { folderWith } from "../../../backends/test/folders.ts";
import { flaw, setUp, spyTool, thread } from "../../../engine/test/kit.ts";

const returning = (text) => [spyTool("search", () => text)];
const savedPath = (note) => /saved to (\S+)\./.exec(note)[1];
const ROWS = Array.from({ length: 20_000 }, (_, index) => `row ${index}`).join("\n");

test("a large result becomes a preview that names its file, and a small one is left alone", async () => {
  const tools = [spyTool("search", (q) => (q ? ROWS : "small"))];
  const { run } = setUp([[toolCall("search", { q: "all" }, "c1"), toolCall("search")], "done"], { tools });
  const { messages, files } = await run();
  const [large, small] = messages.slice(2);
  expect(large.response_metadata.savedAt).toBe("/large_tool_results/c1.txt");
  expect(large.text).toMatch(/c1\.txt.*row 0\n.*in 20000 lines.*row 19999$/s);
  expect(large.text.length).toBeLessThan(500);
  expect(files["/large_tool_results/c1.txt"].content).toBe(ROWS);
  expect([small.text, small.response_metadata.savedAt]).toEqual(["small", undefined]);
});

describe.each(["state", "disk"])("in %s", (place) => {
  const backend = () => (place === "disk" ? new FilesystemBackend({ rootDir: folderWith() }) : undefined);

  test.each([
    ["one long line", `{${'"k😀":"文",'.repeat(2_000)}}`],
    ["long lines among short ones", ["a", "b".repeat(9_000), "", "c", "😀".repeat(3_000), "d"].join("\n")],
  ])("following the headers gives back every character of %s", async (_, text) => {
    let [rebuilt, path] = ["", ""];
    const reader = ({ results, messages }, index) => {
      expect(flaw(messages)).toBeUndefined();
      if (index === 0) return [toolCall("search")];
      path ||= savedPath(results[0]);
      if (index === 1) return [toolCall("read_file", { file_path: path })];
      const [, header, page] = /^@@ (.*?) @@\n(.*)$/s.exec(results.at(-1));
      const [, offset, column] = /next offset (\d+)(?:, column (\d+))?/.exec(header) ?? [];
      expect(page.length).toBeLessThanOrEqual(8_000);
      rebuilt += offset && !column ? `${page}\n` : page;
      return offset ? [toolCall("read_file", { file_path: path, offset: +offset, column: +(column ?? 0) })] : "done";
    };
    const options = { backend: backend(), tools: returning(text), contextWindow: 8_000 };
    await setUp(reader, options, { summary: "Reading." }).run();
    expect(rebuilt).toBe(text);
  });

  test("grep shows a match deep in one line, with the column to read from", async () => {
    const script = [[toolCall("search")], [toolCall("grep", { pattern: "key", path: "/large_tool_results" })], "done"];
    const { run, requests } = setUp(script, { backend: backend(), tools: returning(`${"\0文".repeat(50_000)}key=42`) });
    await run();
    expect(requests[2].results[1]).toMatch(/:1: \(column 99880\) ….{120}key=42$/);
  });

  test("a call id cannot choose the folder, nor overwrite an earlier result", async () => {
    const tools = [spyTool("search", (q) => q + ROWS)];
    const search = (q) => [toolCall("search", { q }, "../../id")];
    const { run } = setUp([search("1"), "done", search("2"), "done"], { backend: backend(), tools });
    await run();
    const paths = (await run()).messages.flatMap(({ response_metadata }) => response_metadata.savedAt ?? []);
    expect(new Set(paths).size).toBe(2);
    for (const path of paths) expect(path).toMatch(/^\/large_tool_results\/[\w-]+\.txt$/);
  });
});

test("the limit follows the window, and can be set or turned off", async () => {
  const offloads = async (options) => {
    const { run } = setUp([[toolCall("search")], "done"], { tools: returning("word ".repeat(4_000)), ...options });
    return Object.keys((await run()).files).length > 0;
  };
  const limit = (toolTokenLimitBeforeEvict) => ({ middleware: [filesystemMiddleware({ toolTokenLimitBeforeEvict })] });
  const cases = [{}, { contextWindow: 16_000 }, limit(100), { contextWindow: 16_000, ...limit(null) }];
  expect(await Promise.all(cases.map(offloads))).toEqual([false, true, true, false]);
});

test("a failed command's long output is offloaded, and stays an error with its exit code", async () => {
  const backend = new LocalShellBackend({ rootDir: folderWith() });
  const { run } = setUp([[toolCall("execute", { command: "seq 1 17000; exit 3" })], "done"], { backend });
  const { status, text, response_metadata } = (await run()).messages[2];
  expect([status, text]).toEqual(["error", expect.stringMatching(/17000\n\[Exit code 3\.\]$/)]);
  expect((await backend.grep("8765", response_metadata.savedAt)).matches).toHaveLength(1);
});

test("a result that cannot be saved is still cut to a preview, which says so", async () => {
  const backend = new FilesystemBackend({ rootDir: folderWith({ large_tool_results: "a file in the way" }) });
  const { run } = setUp([[toolCall("search")], "done"], { backend, tools: returning(ROWS) });
  const { text, response_metadata } = (await run()).messages[2];
  expect([text, response_metadata.savedAt]).toEqual([
    expect.stringMatching(/saving it failed.*row 19999$/s),
    undefined,
  ]);
});

test("an oversized user message is a preview to the model, and whole in the thread", async () => {
  const { agent, run, requests } = setUp([[toolCall("ls")], "done", "again"], { contextWindow: 32_000 });
  await run(ROWS);
  await run("more");
  const { messages, files } = (await agent.getState(thread())).values;
  expect(new Set(requests.map(({ task }) => task)).size).toBe(1);
  expect([messages[0].text, files[savedPath(requests[0].task)].content]).toEqual([ROWS, ROWS]);
});

test("an oversized message is caught late in a thread too", async () => {
  const { run, requests } = setUp([[toolCall("ls")], "done", [toolCall("ls")], "again"], { contextWindow: 32_000 });
  await run("small");
  await run(ROWS);
  expect(requests.map(({ text }) => [text.includes("too large to show"), text.includes("row 10000")])).toEqual([
    [false, false],
    [false, false],
    [true, false],
    [true, false],
  ]);
});
