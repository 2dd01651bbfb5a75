import { FilesystemBackend } from "keelson";
import { toolCall } from "keelson/testing";
import { expect, test } from "vitest";
import { folderWith } from "../../../backends/test/folders.ts";
import { byTask, latch, setUp } from "../../../engine/test/kit.ts";

const file_path = "/notes/a.md";
const task = (description) => toolCall("task", { description });
const write = (content) => [toolCall("write_file", { file_path, content })];
const edit = (old_string, new_string) => [toolCall("edit_file", { file_path, old_string, new_string })];
const read = () => [toolCall("read_file", { file_path })];

async function onDisk(script, options = {}) {
  const backend = new FilesystemBackend({ rootDir: folderWith({ "notes/a.md": "one two" }) });
  const { run, requests } = setUp(script, { backend, ...options });
  await run("PARENT");
  const resultsOf = (word) => requests.findLast((request) => request.task === word).results;
  return { content: (await backend.read(file_path)).content, resultsOf };
}

/** Both subagents start together, and the second makes its calls once the first has made its own. */
function inTurn(FIRST, SECOND) {
  const first = latch();
  const script = byTask({ PARENT: [[task("FIRST"), task("SECOND")]], FIRST, SECOND });
  return onDisk(async (request) => {
    if (request.task === "FIRST" && request.turn === FIRST.length) first.open();
    if (request.task === "SECOND") await first.opened;
    return script(request);
  });
}

test.each([
  ["write", write("second")],
  ["delete", [toolCall("delete", { file_path: "/notes" })]],
])("on disk, a subagent cannot %s over a sibling's change that it has not seen", async (_, calls) => {
  const { content, resultsOf } = await inTurn([edit("one", "1")], [calls]);
  expect([content, resultsOf("SECOND")]).toEqual(["1 two", [expect.stringMatching(/Conflict.*\/notes\/a\.md/)]]);
});

test("it may once it has read the file, and may always edit", async () => {
  expect((await inTurn([write("first")], [read(), write("merged")])).content).toBe("merged");
  expect((await inTurn([edit("one", "1")], [edit("two", "2")])).content).toBe("1 2");
});

test("of two writes at the same moment one lands, and the other is told", async () => {
  const { content, resultsOf } = await onDisk(
    byTask({ PARENT: [[task("X"), task("Y")]], X: [write("X")], Y: [write("Y")] }),
  );
  const loser = content === "X" ? "Y" : "X";
  expect([resultsOf(content), resultsOf(loser)]).toEqual([
    [`Wrote ${file_path}.`],
    [expect.stringContaining("Conflict")],
  ]);
});

test("a subagent may replace its own work, and that of one that ended before it began", async () => {
  const script = byTask({ PARENT: [[task("X")], [task("Y")]], X: [write("X")], Y: [write("draft"), write("Y")] });
  expect((await onDisk(script)).content).toBe("Y");
});

test("a subagent may replace what its own subagent wrote", async () => {
  const subagents = [{ name: "lead", description: "", subagents: [{ name: "writer", description: "" }] }];
  const to = (subagent_type, description) => [toolCall("task", { description, subagent_type })];
  const script = byTask({ PARENT: [to("lead", "X")], X: [to("writer", "Y"), write("final")], Y: [write("draft")] });
  const { content, resultsOf } = await onDisk(script, { subagents });
  expect([resultsOf("Y"), content]).toEqual([[`Wrote ${file_path}.`], "final"]);
});
