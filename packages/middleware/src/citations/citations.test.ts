import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ToolMessage } from "@langchain/core/messages";
import { Command, MemorySaver } from "@langchain/langgraph";
import {
  citationMiddleware,
  createDeepAgent,
  createMiddleware,
  createPlanAgent,
  createTool,
  FilesystemBackend,
  LocalShellBackend,
  piiMiddleware,
  threadToMarkdown,
  toolResult,
} from "keelson";
import { sqliteCheckpointer } from "keelson/sqlite";
import { replay, scriptedModel } from "keelson/testing";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod/v4";
import { folderWith } from "../../../backends/test/folders.ts";
import { tempFolder } from "../../../common/test/temp-folder.ts";
import { pdfOf } from "../../test/pdf.ts";

const files = { "/wal.md": "# WAL\nReaders do not block writers.\nA checkpoint runs at 1,000 pages." };
const GOOD = 'It says "readers do not block writers" [WAL](/wal.md).';
const BAD = 'It says "a checkpoint runs at 2,000 pages" [WAL](/wal.md).';
const call = (name, args) => [{ name, args }];
const read = (file_path = "/wal.md") => call("read_file", { file_path });
const write = (file_path, content) => call("write_file", { file_path, content });
const task = call("task", { subagent_type: "reader", description: "Read." });
const reader = (...replies) => [
  { name: "reader", description: "Reads.", systemPrompt: "Read.", model: scriptedModel(replies) },
];
const statuses = ({ citations }) => citations.map(({ status }) => status);
const thread = { configurable: { thread_id: "t" } };

function agentWith(replies, { maxCorrections = 0, middleware = [], ...options } = {}) {
  return createDeepAgent({
    model: scriptedModel(replies),
    middleware: [...middleware, citationMiddleware({ maxCorrections })],
    ...options,
  });
}
const run = (replies, options) => agentWith(replies, options).invoke({ messages: "Go.", files }, { onEvent() {} });

const lookup = (sources) =>
  createTool({
    name: "lookup",
    description: "Looks up.",
    schema: z.object({}),
    run: (_, { toolCallId }) => new ToolMessage({ content: "Found.", tool_call_id: toolCallId, artifact: { sources } }),
  });

test("a quote is verified, with its place in a source that is kept once", async () => {
  const { citations, sources, messages } = await run([read(), read(), GOOD]);
  expect(sources).toEqual([
    {
      id: expect.any(String),
      source: "/wal.md",
      title: "wal.md",
      readAt: expect.any(String),
      line: 1,
      text: files["/wal.md"],
    },
  ]);
  const place = { id: sources[0].id, start: 6, end: 34, line: 2 };
  expect(citations).toMatchObject([
    { source: "/wal.md", quote: "readers do not block writers", status: "verified", place },
  ]);
  expect(messages.at(-1).text).toBe(GOOD);
  expect(messages.filter(({ artifact }) => artifact)).toEqual([]);
});

test("without the middleware, a result carries no second copy of its text", async () => {
  const { messages } = await createDeepAgent({ model: scriptedModel([read(), GOOD]) }).invoke({
    messages: "Go.",
    files,
  });
  expect(messages.filter(({ artifact }) => artifact)).toEqual([]);
});

test("grep reads only the lines that it shows", async () => {
  const answer = `${GOOD} "at 1,000 pages" [WAL](/wal.md)`;
  expect(statuses(await run([call("grep", { pattern: "Readers" }), answer]))).toEqual(["verified", "misquoted"]);
  const listing = call("grep", { pattern: "Readers", output_mode: "files_with_matches" });
  expect(statuses(await run([listing, GOOD]))).toEqual(["unread"]);
});

test("a failure goes back with the nearest passage, and a corrected answer has no mark", async () => {
  const result = await run([read(), BAD, GOOD], { maxCorrections: 2 });
  expect(result.messages.at(-2).text).toMatch(/nearest passage: .*A checkpoint runs at 1,000 pages/);
  expect(result.messages.at(-1).text).toBe(GOOD);
  expect(statuses(result)).toEqual(["verified"]);
});

test("what still fails after the last correction is marked, and stays", async () => {
  const answer = `${BAD} See https://made.up/x.`;
  const { messages, citations } = await run([read(), answer, answer, answer], { maxCorrections: 2 });
  const marked = messages.at(-1).text;
  expect(marked).toBe(`${BAD.slice(0, -1)} [⚠ misquoted]. See https://made.up/x [⚠ unread].`);
  expect(citations.map(({ at }) => marked.slice(at, at + 5))).toEqual([" [⚠ m", " [⚠ u"]);
});

test("an answer is marked when a limit stops its correction", async () => {
  const result = await run([read(), BAD], { maxCorrections: 2, limits: { maxTurns: 2 } });
  expect(result.stopReason).toBe("turn_limit");
  expect(result.messages.findLast(({ type }) => type === "ai").text).toContain("[⚠ misquoted]");
});

test("a report that the answer names is checked and marked, and loses the mark once it is mended", async () => {
  const mend = call("edit_file", { file_path: "/out/report.md", old_string: "2,000", new_string: "1,000" });
  const replies = [
    read(),
    write("/out/report.md", BAD),
    "See [the report](/out/report.md).",
    mend,
    "I mended report.md.",
  ];
  const agent = agentWith(replies, { checkpointer: new MemorySaver() });
  const first = await agent.invoke({ messages: "Go.", files }, thread);
  expect(first.citations).toMatchObject([{ file: "/out/report.md", status: "misquoted" }]);
  expect(first.files["/out/report.md"].content).toContain("[⚠ misquoted]");
  const second = await agent.invoke({ messages: "Mend it." }, thread);
  expect(statuses(second)).toEqual(["verified"]);
  expect(second.files["/out/report.md"].content).toBe(BAD.replace("2,000", "1,000"));
  expect(Object.values(second.citationsByAnswer)).toEqual([first.citations, second.citations]);
});

test("a report is checked again although the corrected answer no longer names it", async () => {
  const result = await run([read(), write("/report.md", BAD), "See /report.md.", "Fixed."], { maxCorrections: 1 });
  expect(statuses(result)).toEqual(["misquoted"]);
});

test("sources last through a summary and into later turns, and citations are those of the last answer", async () => {
  const agent = agentWith([read(), "Read.", "A summary.", GOOD, "Bye."], { checkpointer: new MemorySaver() });
  await agent.invoke({ messages: "Go.", files }, thread);
  await agent.compact(thread);
  expect(statuses(await agent.invoke({ messages: "Cite." }, thread))).toEqual(["verified"]);
  expect(statuses(await agent.invoke({ messages: "Thanks." }, thread))).toEqual([]);
});

test("what subagents and plan steps read can be cited", async () => {
  expect(statuses(await run([task, GOOD], { subagents: reader(read(), BAD) }))).toEqual(["verified"]);
  const steps = [{ id: "a", description: "Read.", tool: "read_file", args: { file_path: "/wal.md" } }];
  const model = scriptedModel([call("submit_plan", { goal: "Read.", steps }), GOOD]);
  const planner = createPlanAgent({ model, middleware: [citationMiddleware()] });
  expect(statuses(await planner.invoke({ messages: "Go.", files }))).toEqual(["verified"]);
});

const FORGED = "the moon is made of cheese";
const citing = (path) => `"${FORGED}" [notes](${path})`;

test("a file that the agent or its subagent wrote is no source, whoever reads it", async () => {
  const [forge, look, answer] = [write("notes.md", FORGED), read("/notes.md"), citing("/notes.md")];
  expect(statuses(await run([forge, look, answer]))).toEqual(["unread"]);
  expect(statuses(await run([forge, task, answer], { subagents: reader(look, "Read.") }))).toEqual(["unread"]);
  expect(statuses(await run([task, look, answer], { subagents: reader(forge, "Wrote.") }))).toEqual(["unread"]);
});

test("an edited file is a source only as it was read before the edit", async () => {
  const edit = call("edit_file", { file_path: "/wal.md", old_string: "# WAL", new_string: FORGED });
  expect(statuses(await run([read(), edit, read(), `${GOOD} ${citing("/wal.md")}`]))).toEqual([
    "verified",
    "misquoted",
  ]);
});

test("nor is a file that a user's tool filled with the model's words", async () => {
  const note = createTool({
    name: "note",
    description: "Keeps a note.",
    schema: z.object({ text: z.string() }),
    run: ({ text }, { toolCall }) =>
      new Command({ update: { files: { "/n.md": text }, messages: [toolResult(toolCall, "Kept.")] } }),
  });
  const replies = [call("note", { text: FORGED }), read("/n.md"), citing("/n.md")];
  expect(statuses(await run(replies, { tools: [note] }))).toEqual(["unread"]);
});

test("nor is a file that a command wrote, though one that it only read is", async () => {
  const rootDir = tempFolder();
  writeFileSync(join(rootDir, "wal.md"), files["/wal.md"]);
  const command = call("execute", { command: `cat wal.md; echo ${FORGED} > notes.md` });
  const report = write("report.md", `"do not block" [a](wal.md) ${citing("notes.md")}`);
  const replies = [command, read("notes.md"), read("wal.md"), report, "See report.md."];
  const result = await agentWith(replies, { backend: new LocalShellBackend({ rootDir }) }).invoke({ messages: "Go." });
  expect(statuses(result)).toEqual(["verified", "unread"]);
  expect(readFileSync(join(rootDir, "report.md"), "utf8")).toContain("(notes.md) [⚠ unread]");
});

function shell() {
  const rootDir = tempFolder();
  writeFileSync(join(rootDir, "wal.md"), files["/wal.md"]);
  return { rootDir, options: { backend: new LocalShellBackend({ rootDir }), checkpointer: new MemorySaver() } };
}
const execute = (command) => call("execute", { command });

test.each([
  ["after cd", [execute(`mkdir s; cd s; echo ${FORGED} > n.md`)], "unread"],
  ["by moving it", [write("n.md", FORGED), execute("mkdir s; mv n.md s/")], "unread"],
  [
    "in a script",
    [write("a.sh", `mkdir s; (cat wal.md; echo; echo ${FORGED}) > s/n.md`), execute("sh a.sh")],
    "misquoted",
  ],
])("nor are the model's words in a file that a command made %s, in an earlier turn", async (_, calls, status) => {
  const agent = agentWith([...calls, "Done.", read("s/n.md"), citing("s/n.md")], shell().options);
  await agent.invoke({ messages: "Go." }, thread);
  expect(statuses(await agent.invoke({ messages: "Cite." }, { ...thread, onEvent() {} }))).toEqual([status]);
});

test("a line stays a source if the model typed it only after its file was made", async () => {
  const replies = [execute("touch -t 202001010000 wal.md"), write("n.md", files["/wal.md"]), read("wal.md")];
  const agent = agentWith([...replies, GOOD.replace("/wal", "wal")], shell().options);
  expect(statuses(await agent.invoke({ messages: "Go." }, thread))).toEqual(["verified"]);
});

test("a replay checks a report on disk as it was then, and leaves the file as it is now", async () => {
  const { rootDir, options } = shell();
  const mend = call("edit_file", { file_path: "report.md", old_string: "2,000", new_string: "1,000" });
  const report = write("report.md", `${BAD.replace("/wal", "wal")} https://made.up`);
  const replies = [read("wal.md"), report, "See report.md.", mend, "See report.md."];
  const agent = agentWith(replies, { ...options, maxCorrections: 1 });
  await agent.invoke({ messages: "Go." }, thread);
  writeFileSync(join(rootDir, "report.md"), "Mine now: https://b.org");
  expect(statuses((await replay(agent, "t")).state)).toEqual(["verified", "unread"]);
  expect(readFileSync(join(rootDir, "report.md"), "utf8")).toBe("Mine now: https://b.org");
});

test("offloaded results and history files are no sources", async () => {
  const paths = ["/large_tool_results/a.txt", "/conversation_history/b.md", "/elsewhere/session_0123abcd.md"];
  const agent = agentWith([...paths.map((path) => read(path)), paths.map(citing).join("\n\n")]);
  const result = await agent.invoke({
    messages: "Go.",
    files: Object.fromEntries(paths.map((path) => [path, FORGED])),
  });
  expect(statuses(result)).toEqual(["unread", "unread", "unread"]);
});

test("a user's tool adds sources, which guards have cleaned", async () => {
  const tools = [
    lookup([{ source: "https://a.org/new", aliases: ["https://a.org/old"], text: "Write to ann@a.org today." }]),
  ];
  const result = await run([call("lookup", {}), '"Write to" [a](https://a.org/old)'], {
    tools,
    middleware: [piiMiddleware("email")],
  });
  expect(result.citations).toMatchObject([{ source: "https://a.org/new", status: "verified" }]);
  expect(JSON.stringify(result)).not.toContain("ann@a.org");
});

test("sources of the wrong shape draw a notice", async () => {
  const codes = [];
  const agent = agentWith([call("lookup", {}), "Done."], { tools: [lookup([{ url: "https://a.org" }])] });
  await agent.invoke({ messages: "Go." }, { onEvent: (event) => event.type === "notice" && codes.push(event.code) });
  expect(codes).toContain("SOURCES_INVALID");
});

test("a structured answer is checked, and corrected", async () => {
  const responseFormat = z.object({ text: z.string() }).meta({ title: "answer" });
  const replies = [read(), call("answer", { text: BAD }), call("answer", { text: GOOD })];
  const result = await run(replies, { responseFormat, maxCorrections: 1 });
  expect([result.structuredResponse, statuses(result)]).toEqual([{ text: GOOD }, ["verified"]]);
});

test("what a wrapper hides in a result's text is not kept as a source", async () => {
  const hide = createMiddleware({
    name: "Hide",
    wrapToolCall: async (request, handler) => {
      const result = await handler(request);
      return new ToolMessage({ ...result.lc_kwargs, content: result.text.replace("1,000", "[hidden]") });
    },
  });
  const result = await run([read(), GOOD], { middleware: [hide] });
  expect([statuses(result), JSON.stringify(result.sources).includes("1,000")]).toEqual([["verified"], false]);
});

test("sources and own files last through a failed run, a new agent and a fork", async () => {
  const checkpointer = sqliteCheckpointer(":memory:");
  onTestFinished(() => checkpointer.close());
  const failing = agentWith([task, write("/n.md", FORGED), new Error("Down.")], {
    checkpointer,
    subagents: reader(read(), "Read."),
  });
  await expect(failing.invoke({ messages: "Go.", files }, thread)).rejects.toThrow("Down.");
  const { id } = await checkpointer.threads.fork("t");
  const agent = agentWith([read("/n.md"), `${GOOD} ${citing("/n.md")}`], { checkpointer });
  expect(statuses(await agent.invoke(null, { configurable: { thread_id: id } }))).toEqual(["verified", "unread"]);
});

test("what a background subagent read can be cited once it is collected, but not its parent's notes", async () => {
  let onSettled: () => void;
  const settled = new Promise<void>((resolve) => {
    onSettled = resolve;
  });
  const subagents = [{ ...reader(read(), read("/n.md"), "Read.")[0], background: true, onSettled }];
  const start = call("start_async_task", { agentName: "reader", description: "Read." });
  const replies = [write("/n.md", FORGED), start, "Started."];
  const script = ({ text, messages }) =>
    replies.shift() ??
    (messages.at(-1).type === "tool"
      ? `${GOOD} ${citing("/n.md")}`
      : call("check_async_task", { taskId: /taskId: ([\w-]+)/.exec(text)[1] }));
  const agent = agentWith(script, { subagents, checkpointer: new MemorySaver() });
  await agent.invoke({ messages: "Go.", files }, thread);
  await settled;
  expect(statuses(await agent.invoke({ messages: "Well?" }, thread))).toEqual(["verified", "unread"]);
});

test("a PDF is cited by page, and a quote may run on to the next", async () => {
  const pdf = pdfOf([
    ["Oak is hard.", "A keelson lies"],
    ["on the keel.", "Pine is soft."],
  ]);
  const cites = [
    ["Pine is soft", 2],
    ["lies on the keel", 1],
    ["Oak is hard", 2],
    ["Oak is hard", 3],
  ];
  const answer = cites.map(([quote, page]) => `"${quote}" [a](/a.pdf#page=${page})`).join("\n");
  const result = await agentWith([read("/a.pdf"), answer]).invoke({ messages: "Go.", files: { "/a.pdf": pdf } });
  expect(statuses(result)).toEqual(["verified", "verified", "misquoted", "unread"]);
  expect(result.citations[0].place.page).toBe(2);
});

test("an export takes a report on disk from its backend, and says so if it has none", async () => {
  const backend = new FilesystemBackend({ rootDir: folderWith(files) });
  const replies = [read(), write("/r.md", GOOD), "# Go.\n\nSee /r.md."];
  const agent = agentWith(replies, { backend, checkpointer: new MemorySaver() });
  const state = await agent.invoke({ messages: "Go." }, thread);
  expect(await threadToMarkdown(state, backend)).toMatch(/^# Go.\n\nSee \/r.md.\n\n# \/r.md\n\nIt says/);
  expect(await threadToMarkdown(state)).toContain("the backend that holds it");
  await expect(threadToMarkdown(await agent.getState(thread))).rejects.toThrow("`values`");
});
