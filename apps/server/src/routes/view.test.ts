import { mkdirSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { AIMessage } from "@langchain/core/messages";
import {
  CompositeBackend,
  createDeepAgent,
  createPlanAgent,
  createTool,
  FilesystemBackend,
  LocalShellBackend,
} from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";
import { describe, expect, test } from "vitest";
import { z } from "zod/v4";
import { gate, obedient, openDatabase, say, serve, tempFolder, texts, until } from "../../test/kit.ts";
import { toChange } from "../view/diff.ts";

async function onThread(...options: Parameters<typeof serve>) {
  const served = await serve(...options);
  const id = await served.thread();
  const at = (thread: string) => {
    const get = (rest: string) => served.json("GET", `/threads/${thread}/${rest}`);
    const post = (rest: string, body?: unknown, headers = {}) =>
      served.json("POST", `/threads/${thread}/${rest}`, body, headers);
    const settled = () => until(() => get("view").then((view) => view.status !== "busy" && view));
    const tell = (text: string) => post("messages", { id: text, text }).then(settled);
    return { get, post, settled, tell };
  };
  return { ...served, id, at, ...at(id) };
}

describe("sending again is safe", () => {
  test("for a run with an Idempotency-Key, also at the same moment", async () => {
    const { post, settled, json } = await onThread();
    const key = { "Idempotency-Key": "k" };
    const runs = await Promise.all([1, 2, 3].map(() => post("runs", { input: say("one") }, key)));
    expect(new Set(runs.map(({ run_id }) => run_id)).size).toBe(1);
    expect(texts((await settled()).values)).toEqual(["one", "Heard: one"]);
    expect(await post("runs", { input: say("two") }, key)).toMatchObject({ code: "KEY_REUSED" });
    const alone = () => json("POST", "/runs", { input: say("one") }, key);
    expect((await alone()).run_id).toBe((await alone()).run_id);
  });

  test("for a message, whether it started a run or steered one", async () => {
    const held = gate();
    const { post, get, settled } = await onThread({ tools: [held.tool] });
    const sendBoth = async () => {
      await post("messages", { id: "a", text: "call hold" });
      await held.reached();
      await post("messages", { id: "b", text: "Be brief" });
    };
    await sendBoth();
    await sendBoth();
    expect((await get("view")).waiting).toEqual([{ id: "b", text: "Be brief" }]);
    held.open();
    await settled();
    await sendBoth();
    expect(texts((await settled()).values)).toEqual(["call hold", "", "held", "Be brief", "Heard: Be brief"]);
  });
});

test("the view names another holder, and a message for it waits and outlasts it", async () => {
  const [held, stop, checkpointer] = [gate(), new AbortController(), openDatabase()];
  const { id, post, get } = await onThread({ checkpointer });
  const other = createDeepAgent({ model: scriptedModel(obedient), tools: [held.tool], checkpointer });
  const running = other.invoke(say("call hold"), { configurable: { thread_id: id }, signal: stop.signal });
  await held.reached();
  await post("messages", { id: "m", text: "Mine" });
  expect(await get("view")).toMatchObject({ status: "held", holder: { pid: process.pid, same_machine: true } });
  stop.abort();
  await running.catch(() => {});
  expect(await get("view")).toMatchObject({ status: "unfinished", waiting: [{ text: "Mine" }] });
});

test("a message outlasts a run that is stopped in the queue, or fails before storing it", async () => {
  const held = gate();
  const { at, thread, post, settled, send, id } = await onThread({ tools: [held.tool] }, { concurrency: 1 });
  await at(await thread()).post("messages", { id: "x", text: "call hold" });
  await held.reached();
  const { run_id } = await post("messages", { id: "m", text: "Mine" });
  await send("POST", `/threads/${id}/runs/${run_id}/cancel?wait=1`);
  expect((await settled()).waiting).toEqual([{ id: "m", text: "Mine" }]);

  const strict = await onThread({ contextSchema: z.object({ user: z.string() }) });
  expect(await strict.tell("Mine")).toMatchObject({ status: "error", waiting: [{ text: "Mine" }] });
});

test("an unchanged view is not sent again", async () => {
  const { id, tell, send } = await onThread();
  const { version } = await tell("one");
  const status = async () => (await send("GET", `/threads/${id}/view?known=${version}`)).status;
  expect(await status()).toBe(204);
  await tell("two");
  expect(await status()).toBe(200);
});

describe("answers", () => {
  const ask = createTool({
    name: "ask",
    description: "Asks twice",
    schema: z.object({}),
    run: (_, { interrupt }) => [interrupt("Sure?"), interrupt("Sure?")].join(),
  });

  test("one of two at once counts, and a late one does not reach the next question", async () => {
    const { tell, post, settled } = await onThread({ tools: [ask] });
    const [first] = (await tell("call ask")).pauses;
    const answer = (key, text) => post("answers", { answers: { [key]: text }, sent_by: text });
    const replies = await Promise.all(["yes", "no"].map((text) => answer(first.key, text)));
    expect(replies.filter(({ code }) => code === "ALREADY_ANSWERED")).toHaveLength(1);
    const { pauses, answered } = await settled();
    expect(await answer(first.key, "late")).toMatchObject({ code: "ALREADY_ANSWERED" });
    await answer(pauses[0].key, "second");
    expect(texts((await settled()).values).at(-1)).toBe(`Heard: ${answered[0].sent_by},second`);
  });

  test("each pause names its task or its step", async () => {
    const steps = [
      { id: "n", description: "Ask north" },
      { id: "s", description: "Ask south", tool: "ask" },
      { id: "w", description: "Write", tool: "write_file", args: { file_path: "/a", content: "" } },
    ];
    const tasks = ["east", "west"].map((description) => toolCall("task", { description }, description));
    const model = scriptedModel(
      ({ task }) => ({ plan: [toolCall("submit_plan", { steps }, "p")], tasks })[task] ?? [toolCall("ask")],
    );
    const askers = async (served, text) =>
      (await served.tell(text)).pauses.map(({ asker }) => `${asker.call_id} ${asker.task}`).sort();
    expect(await askers(await onThread({ model, tools: [ask] }), "tasks")).toEqual(["east east", "west west"]);
    const agent = createPlanAgent({ model, tools: [ask], interruptOn: { write_file: true } });
    expect(await askers(await onThread({}, { agents: { agent } }), "plan")).toEqual([
      "p-n-1 Ask north",
      "p-s-1 Ask south",
      "p-w-1 Write",
    ]);
  });
});

test("a search finds words in any order, anywhere in the conversation, and follows changes", async () => {
  const { id, tell, json, send } = await onThread();
  const found = async (search) => (await json("POST", "/threads/search", { search, select: ["thread_id"] })).length;
  await tell("How do SQLite and Redis recover from a crash?");
  expect([await found("redis  SQLITE"), await found("sqlite 日志"), await found("%")]).toEqual([1, 0, 0]);
  await tell("什么是预写日志？");
  expect([await found("sqlite 日志"), await json("POST", "/threads/count", { search: "heard crash" })]).toEqual([1, 1]);
  await send("DELETE", `/threads/${id}`);
  expect(await found("sqlite")).toBe(0);
});

describe("a branch", () => {
  test("has one row for each step, and never brings the next message", async () => {
    const { id, tell, get, post, at } = await onThread();
    await tell("one");
    const { values } = await tell("two");
    const first = await get("steps?limit=3");
    const steps = [...first.steps, ...(await get(`steps?from=${first.next}`)).steps];
    expect(steps.map(({ text }) => text)).toEqual(["Heard: two", "two", "Heard: one", "one"]);
    for (const point of [
      { before: "two" },
      { after: values.messages[1].id },
      { checkpoint_id: steps[2].checkpoint_id },
    ]) {
      const view = await at((await post("branch", point)).thread_id).tell("three");
      expect([texts(view.values), view.metadata.forked_from]).toEqual([
        ["one", "Heard: one", "three", "Heard: three"],
        id,
      ]);
    }
    expect(texts((await at((await post("branch", { before: "one" })).thread_id).tell("new")).values)).toEqual([
      "new",
      "Heard: new",
    ]);
    expect(await post("branch", { before: "none" })).toMatchObject({ code: "CHECKPOINT_NOT_FOUND" });
  });

  test("leaves steering behind, and keeps the results before a message that cut a turn short", async () => {
    const held = gate();
    const model = scriptedModel((request) => (request.turn ? "Fine." : [toolCall("ls"), toolCall("hold")]));
    const { id, post, get, tell, at, send } = await onThread({ model, tools: [held.tool] });
    const { run_id } = await post("messages", { id: "go", text: "go" });
    await held.reached();
    await until(async () => (await get("view")).values.messages.length === 3);
    await post("messages", { id: "steer", text: "steer" });
    await send("POST", `/threads/${id}/runs/${run_id}/cancel?wait=1`);
    await tell("next");
    const said = async (before) => {
      const { messages } = (await at((await post("branch", { before })).thread_id).tell("other")).values;
      return messages.flatMap(({ type, content, status }) => (type === "ai" ? [] : (status ?? content)));
    };
    expect(await said("steer")).toEqual(["go", "success", "error", "other"]);
    expect(await said("next")).toEqual(["go", "success", "error", "steer", "other"]);
  });
});

test("cost goes by model, and is unknown while a model has no price", async () => {
  const usage_metadata = { input_tokens: 1_000_000, output_tokens: 0, total_tokens: 1_000_000 };
  const paid = (...tool_calls) => new AIMessage({ content: "Ok", tool_calls, usage_metadata });
  const model = scriptedModel(({ turn }) =>
    turn ? paid() : paid(toolCall("task", { description: "x", subagent_type: "aide" })),
  );
  const subagents = [
    {
      name: "aide",
      description: "Helps",
      model: Object.assign(
        scriptedModel(() => paid()),
        { model: "small" },
      ),
    },
  ];
  const costWith = async (prices) => (await (await onThread({ model, subagents }, { prices })).tell("go")).cost;
  const [big, small] = [10, 1].map((input) => ({ input, output: 0 }));
  expect(await costWith({ agent: big })).toMatchObject({
    total: null,
    rows: [{ cost: 20 }, { model: "small", cost: null }],
  });
  expect((await costWith({ agent: big, small })).total).toBe(21);
  expect((await costWith({ agent: { scripted: big, small } })).total).toBe(21);
});

describe("files", () => {
  test("a download has the file's own bytes, whatever its encoding or size", async () => {
    const rootDir = tempFolder();
    const { id, send } = await onThread({ backend: new CompositeBackend(new FilesystemBackend({ rootDir })) });
    const download = async () =>
      Buffer.from(await (await send("GET", `/threads/${id}/files/content?path=/a.txt`)).arrayBuffer());
    for (const hex of ["efbbbf610d0a", "fffe6100", "d6d0cec4", "636166e9", ""]) {
      writeFileSync(join(rootDir, "a.txt"), hex, "hex");
      expect((await download()).toString("hex")).toBe(hex);
    }
    expect((await send("HEAD", `/threads/${id}/files/content?path=/a.txt`)).status).toBe(200);
    truncateSync(join(rootDir, "a.txt"), 65 * 2 ** 20);
    expect((await download()).length).toBe(65 * 2 ** 20);
  });

  test("what a subagent or a command wrote is listed, although git ignores it", async () => {
    const rootDir = tempFolder();
    for (const folder of [".git", "out"]) mkdirSync(join(rootDir, folder));
    writeFileSync(join(rootDir, ".gitignore"), "out/\n");
    const { tell, get } = await onThread({ backend: new LocalShellBackend({ rootDir }) });
    const changed = async () => (await get("files/changed")).map(({ path }) => path);
    const description = 'call write_file {"file_path":"out/a.md","content":"A"}';
    expect((await tell(`call task ${JSON.stringify({ description })}`)).shares_files).toBe(true);
    expect(await changed()).toEqual(["/out/a.md"]);
    await tell('call execute {"command":"echo b > out/b.md"}');
    expect(await changed()).toEqual(expect.arrayContaining(["/out/a.md", "/out/b.md"]));
  });

  test("a subagent's edit is compared with its own version of the file", async () => {
    const calls = [
      toolCall("write_file", { file_path: "/a", content: "one\n" }),
      toolCall("edit_file", { file_path: "/a", old_string: "one", new_string: "two" }),
    ];
    const model = scriptedModel(({ task, turn }) =>
      task === "go" ? [toolCall("task", { description: "x" })] : [calls[turn]],
    );
    const { tell, post } = await onThread({ model, interruptOn: { edit_file: true } });
    const { pauses, shares_files } = await tell("go");
    const { lines } = await post("files/preview", { ...pauses[0].approvals[0], within: pauses[0].asker.call_id });
    expect([lines, shares_files]).toEqual([["-one", "+two"], false]);
  });

  test.each([
    ["a\nb\nc", "a\nx\nc", { lines: [" a", "-b", "+x", " c"] }],
    ["a\r\nb\r\n", "a\r\nx\r\n", { lines: [" a", "-b", "+x"] }],
    ["a\r\nb\r\n", "a\nb\n", { added: 2, removed: 2, line_ends: "CRLF to LF" }],
    ["a\n", "a", { lines: ["-a", "+a", "@no line break at the end"] }],
    ["old\n".repeat(1500), "new\n".repeat(1500), { added: 1500, removed: 1500, more: 2990 }],
    ["", "x".repeat(1e6), { added: 1, more: 1990 }],
  ])("a diff says what changes, a page at a time (%#)", (before, after, expected) => {
    expect(toChange({ path: "/a", found: "text", before, after }, 0, 10)).toMatchObject(expected);
  });
});
