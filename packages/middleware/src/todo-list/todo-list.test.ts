import { toJsonSchema } from "@langchain/core/utils/json_schema";
import { getEncoding } from "js-tiktoken";
import { todoListMiddleware } from "keelson";
import { toolCall } from "keelson/testing";
import { expect, test } from "vitest";
import { collect, setUp, thread } from "../../../engine/test/kit.ts";

const item = (content, status = "pending") => ({ content, status });
const write = (...todos) => toolCall("write_todos", { todos });

test("the last list of a turn wins, each call is answered, and each is an event", async () => {
  const { agent, requests } = setUp([[write(item("a")), write(item("b"))], "done"], {
    middleware: [todoListMiddleware()],
  });
  const events = await collect(agent.events({ messages: "go" }, thread()));
  expect((await agent.getState(thread())).values.todos).toEqual([item("b")]);
  expect(requests[1].results).toEqual(["Todo list:\n[ ] a", "Todo list:\n[ ] b"]);
  expect(events.filter(({ type }) => type === "todos").at(-1).todos).toEqual([item("b")]);
});

test("an item with no status goes back to the model and changes nothing", async () => {
  const { run, requests } = setUp([[write({ content: "a" })], "done"], { middleware: [todoListMiddleware()] });
  expect((await run()).todos).toEqual([]);
  expect(requests[1].results[0]).toContain("todos.0.status");
});

test("the guidance can be replaced", async () => {
  const { run, requests } = setUp(["done"], { middleware: [todoListMiddleware({ systemPrompt: "List it." })] });
  await run();
  expect(requests[0].messages[0].text).toContain("List it.");
  expect(requests[0].messages[0].text).not.toContain("in_progress");
});

test("verify sends an item back with its reason, and is asked once for an accepted item", async () => {
  const asked = [];
  const verify = ({ content }, { files }) => {
    asked.push(content);
    return "/report.md" in files || "There is no /report.md.";
  };
  const done = () => [write(item("report", "completed"))];
  const save = [toolCall("write_file", { file_path: "/report.md", content: "x" })];
  const { run, requests } = setUp([done(), save, done(), done(), "done"], {
    middleware: [todoListMiddleware({ verify })],
  });
  expect((await run()).todos).toEqual([item("report", "completed")]);
  expect(requests[1].results[0]).toMatch(/\[~\] report[\s\S]*There is no \/report.md/);
  expect(asked).toHaveLength(2);
});

test("requireCompletion reminds a bounded number of times for each message, and completes nothing itself", async () => {
  const script = (_, n) => (n === 0 ? [write(item("a", "completed"), item("b"))] : "finished");
  const { agent, run, requests } = setUp(script, { middleware: [todoListMiddleware({ requireCompletion: true })] });
  const events = await collect(agent.events({ messages: "go" }, thread()));
  expect(requests).toHaveLength(4);
  expect(requests[2].messages.at(-1).text).toContain("[ ] b");
  expect(events.find(({ type }) => type === "notice")).toMatchObject({ code: "TODOS_OPEN" });
  expect([(await run("again", { onEvent() {} })).todos[1].status, requests.length]).toEqual(["pending", 7]);
});

test("with todos on, the system prompt and the tool schemas come to at most 1,800 tokens", async () => {
  let request;
  const watch = {
    name: "watch",
    wrapModelCall(seen, handler) {
      request = seen;
      return handler(seen);
    },
  };
  await setUp(["done"], { middleware: [todoListMiddleware(), watch] }).run();
  const tools = request.tools.map(({ name, description, schema }) => ({
    type: "function",
    function: { name, description, parameters: toJsonSchema(schema) },
  }));
  expect(tools).toHaveLength(9);
  expect(getEncoding("o200k_base").encode(request.systemPrompt + JSON.stringify(tools)).length).toBeLessThanOrEqual(
    1_800,
  );
});
