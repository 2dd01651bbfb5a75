import { convertToOpenAITool } from "@langchain/core/utils/function_calling";
import fc from "fast-check";
import { getEncoding } from "js-tiktoken";
import { createTool, FilesystemBackend, filesystemMiddleware, LocalShellBackend, openWorkspace } from "keelson";
import { toolCall } from "keelson/testing";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { folderWith } from "../../../backends/test/folders.ts";
import { setUp, thread } from "../../../engine/test/kit.ts";

const read = (file_path, more = {}) => toolCall("read_file", { file_path, ...more });
const write = (file_path, content) => toolCall("write_file", { file_path, content });
const edit = (file_path, old_string, new_string) => toolCall("edit_file", { file_path, old_string, new_string });

describe.each(["state", "disk"])("in %s", (place) => {
  /** The results of one turn of calls. */
  async function results(files, calls, options = {}) {
    const backend = place === "disk" ? new FilesystemBackend({ rootDir: folderWith(files) }) : undefined;
    const { agent, requests } = setUp([calls, "done"], { backend, ...options });
    await agent.invoke({ messages: "go", ...(!backend && { files }) }, thread());
    return requests[1].results;
  }

  test("a missing path is answered with what is there, and never with what is denied", async () => {
    const many = Object.fromEntries(Array.from({ length: 20 }, (_, n) => [`/logs/day-${n}.txt`, "x"]));
    const files = { "/notes.md": "x", "/secret.md": "x", ...many };
    const permissions = [{ operations: ["read"], paths: ["/secret.md"], mode: "deny" }];
    expect(await results(files, [read("/docs/old/Notes.md"), read("/logs/day17.txt")], { permissions })).toEqual([
      "Error: /docs/old/Notes.md was not found. These exist: /logs/, /notes.md",
      'Error: /logs/day17.txt was not found. Did you mean "/logs/day-17.txt"?',
    ]);
  });

  test("the seven tools work, and the calls of a turn see those before them", async () => {
    const calls = [
      write("/notes/a.md", "one\ntwo\n"),
      edit("notes/a.md", "two", "three"),
      toolCall("delete", { file_path: "/old" }),
      toolCall("ls"),
      toolCall("glob", { pattern: "**/*.md" }),
      toolCall("grep", { pattern: "three" }),
      toolCall("read_file", { path: "/notes/a.md" }),
    ];
    expect(await results({ "/old/b.md": "three", "/c": "文" }, calls)).toEqual([
      "Wrote /notes/a.md.",
      "Replaced 1 occurrence in /notes/a.md.",
      "Deleted /old.",
      "/c (3 bytes)\n/notes/",
      "/notes/a.md",
      "/notes/a.md:2: three",
      "@@ lines 1-2 of 2 @@\none\nthree",
    ]);
  });

  test("any edits of one turn land as if made one after another", async () => {
    const letter = fc.constantFrom(..."abcd");
    const steps = fc.array(fc.tuple(fc.constantFrom("/a", "a", "/./a"), letter, letter), {
      minLength: 2,
      maxLength: 6,
    });
    const property = fc.asyncProperty(steps, async (edits) => {
      const once = (text, [, from, to]) => (text.split(from).length === 2 ? text.replace(from, to) : text);
      const all = await results({ "/a": "abcd" }, [...edits.map((each) => edit(...each)), read("/a")]);
      expect(all.at(-1)).toBe(`@@ lines 1-1 of 1 @@\n${edits.reduce(once, "abcd")}`);
    });
    await fc.assert(property, { seed: 1, numRuns: 15 });
  });

  test("a read says where it is and how to go on, and hides a BOM and CRLF", async () => {
    const files = { "/a": "\uFEFF1\r\n\r\n3\r\n", "/empty": "", "/blank": "\n" };
    const calls = [read("/a", { limit: 2 }), read("/a", { offset: "2" }), read("/empty"), read("/blank")];
    expect(await results(files, calls)).toEqual([
      "@@ lines 1-2 of 3 | next offset 2 @@\n1\n",
      "@@ lines 3-3 of 3 @@\n3",
      "/empty is empty.",
      "@@ lines 1-1 of 1 @@\n",
    ]);
  });

  test("each mistake gets an error that says what is wrong, and the run goes on", async () => {
    const mistakes = [
      [read("/none"), "/none was not found"],
      [read("/dir"), "is a folder"],
      [read("../a"), "outside the workspace"],
      [read("/a\0"), "control characters"],
      [read("/dir/a", { offset: 5 }), "has 1 lines"],
      [read("/dir/a", { column: 5 }), "has 3 characters"],
      [read("/dir/a", { limit: 0 }), "limit"],
      [toolCall("read_file"), "file_path"],
      [edit("/dir/a", "x", "y"), "occurs 2 times"],
      [toolCall("delete", { file_path: "/" }), "root cannot be deleted"],
      [toolCall("grep", { pattern: "" }), "one line of 1 to"],
      [toolCall("grep", { pattern: "x|y" }), "not a regex"],
      [toolCall("glob", { pattern: "a" }), "**/"],
      [toolCall("execute", { command: "ls" }), "execute"],
    ];
    const calls = mistakes.map(([call]) => call);
    expect(await results({ "/dir/a": "x x" }, calls)).toEqual(
      mistakes.map(([, words]) => expect.stringContaining(words)),
    );
  });

  test("grep gives lines, files or counts, and says when it stops short", async () => {
    const grep = (more) => toolCall("grep", { pattern: "x", ...more });
    const calls = [grep({ output_mode: "count" }), grep({ output_mode: "files_with_matches" }), grep({ max_count: 1 })];
    expect(await results({ "/a": "x\nx", "/b": "x" }, calls)).toEqual([
      "/a: 2\n/b: 1",
      "/a\n/b",
      expect.stringMatching(/^\/a:1: x\n\[Showing 1; there are more/),
    ]);
  });

  test("a listing is cut to fit a small window", async () => {
    const files = Object.fromEntries(Array.from({ length: 400 }, (_, index) => [`/a-rather-long-name-${index}`, ""]));
    const [listed] = await results(files, [toolCall("ls")], { contextWindow: 8_000 });
    expect(listed).toMatch(/there are more/);
    expect(listed.length).toBeLessThan(8_200);
  });

  test("a tool of the user's reads and changes the same files", async () => {
    const shout = createTool({
      name: "shout",
      description: "Reads aloud.",
      schema: z.object({}),
      run: async (_, { state, runtime }) =>
        (await openWorkspace(state, runtime).readRaw("/a")).data.content.toUpperCase(),
    });
    expect(await results({ "/a": "hello" }, [toolCall("shout")], { tools: [shout] })).toEqual(["HELLO"]);
  });
});

test("files are given as text, lines or bytes, and null deletes one", async () => {
  const { agent } = setUp(() => "done");
  const files = { "a.md": "text", "/b": { content: ["x", "y"] }, "/c.png": { content: Uint8Array.of(0, 1) }, "/d": "" };
  await agent.invoke({ messages: "go", files }, thread());
  const state = await agent.invoke({ messages: "go", files: { "/d": null } }, thread());
  expect(Object.entries(state.files)).toMatchObject([
    ["/a.md", { content: "text", mimeType: "text/markdown" }],
    ["/b", { content: "x\ny" }],
    ["/c.png", { content: "AAE=", encoding: "base64", mimeType: "image/png" }],
  ]);
  await expect(agent.invoke({ messages: "go", files: { "/a": 5 } }, thread())).rejects.toThrow("must be a string");
});

test("the tools can be chosen, and wrong options are refused", async () => {
  const { run, requests } = setUp(["done"], { middleware: [filesystemMiddleware({ tools: ["read_file"] })] });
  await run();
  expect(requests[0].tools).toEqual(["read_file", "task"]);
  expect(() => filesystemMiddleware({ tools: ["readFile"] })).toThrow('Did you mean "read_file"');
  expect(() => filesystemMiddleware({ backend: FilesystemBackend })).toThrow("create one with new");
});

test("all eight tools take at most 950 tokens to describe", () => {
  const { tools } = filesystemMiddleware({ backend: new LocalShellBackend() });
  const tokens = getEncoding("o200k_base").encode(JSON.stringify(tools.map((each) => convertToOpenAITool(each))));
  expect(tools).toHaveLength(8);
  expect(tokens.length).toBeLessThanOrEqual(950);
});
