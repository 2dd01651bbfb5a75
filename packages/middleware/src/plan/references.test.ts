import { tool } from "@langchain/core/tools";
import { createMiddleware, createTool, LocalShellBackend } from "keelson";
import { withFields } from "keelson/middleware";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { tempFolder } from "../../../common/test/temp-folder.ts";
import { spyTool, thread } from "../../../engine/test/kit.ts";
import { call, plan, planner, step } from "./test/kit.ts";

test("work at any depth, keep the type of a whole value, and are never expanded twice", async () => {
  const source = spyTool("source", () => ({ n: 2, list: [{ name: "{{a}}" }], id: "007" }));
  const schema = z.object({ count: z.number(), deep: z.array(z.object({ text: z.string() })), whole: z.unknown() });
  const sink = createTool({ name: "sink", description: "", schema, run: (args) => args });
  const args = { count: "{{a.n}}", deep: [{ text: "{{ a.list[0].name }}/{{a.id}}/\\{{a}}" }], whole: "{{a.list}}" };
  const text = spyTool("text");
  const state = await planner(
    [
      plan(
        step("a", "source"),
        { ...step("b", "sink", "", ["a"]), args },
        step("c", "text", "{{a}}", ["b"]),
        step("d", "text", "{{a.constructor}}", ["a"]),
      ),
      "done",
    ],
    [source, sink, text],
  ).run();
  expect(state.plan.steps[1].result).toEqual({
    count: 2,
    deep: [{ text: "{{a}}/007/{{a}}" }],
    whole: [{ name: "{{a}}" }],
  });
  expect([JSON.parse(text.calls[0]).n, state.plan.steps[3].error]).toEqual([
    2,
    expect.stringContaining("It has: n, list, id"),
  ]);
});

test("reach the whole of a result that was offloaded", async () => {
  const [big, use] = [spyTool("big", () => ({ filler: "x".repeat(200_000), last: "needle" })), spyTool("use")];
  const { run, requests } = planner(
    [plan(step("a", "big"), step("b", "use", "{{a.last}}", ["a"])), "done"],
    [big, use],
  );
  await run();
  expect([use.calls, requests[1].results[0].length < 20_000]).toEqual([["needle"], true]);
});

/** Runs a step, then one that is given `q`. */
async function pass(first, q, { tools = [], files, ...more } = {}) {
  const use = spyTool("use");
  const { agent } = planner([plan(first, step("b", "use", q, ["a"])), "done"], [use, ...tools], {}, more);
  const state = await agent.invoke({ messages: "go", ...(files && { files }) }, thread());
  return { given: use.calls[0], error: state.plan.steps[1].error };
}

test.each([
  ['{"id":12345678901234567891,"n":1}', "{{a.id}}", "12345678901234567891"],
  ["12345678901234567891", "{{a}}", "12345678901234567891"],
  ['{"first name":"Ada"}', '{{a["first name"]}}', "Ada"],
  ['{"name":"Ada"}', "{{a.result.name}}", "Ada"],
  ['{"result":"own"}', "{{a.result}}", "own"],
])("of the result %s, %s is %s", async (result, q, expected) => {
  expect((await pass(step("a", "s"), q, { tools: [spyTool("s", () => result)] })).given).toBe(expected);
});

test.each([
  [{ stepData: { value: { rows: ["Ada"] } } }, { given: "Ada" }],
  [{ rows: ["Ada"] }, { error: expect.stringContaining('there is no "rows"') }],
])("reach the data that a tool offers beside its prose, and no other artifact (%#)", async (artifact, expected) => {
  const fields = { name: "s", description: "", schema: z.object({}), responseFormat: "content_and_artifact" };
  const tools = [tool(() => ["One row was found.", artifact], fields)];
  expect(await pass(step("a", "s"), "{{a.rows[0]}}", { tools })).toMatchObject(expected);
});

test.each([
  ["read_file", "@@ lines 1-2 of 2 @@\na\nb", { given: "a\r\nb\r\n" }],
  ["read_file", "/f is empty.", { given: "" }],
  ["read_file", "@@ lines 1-1 of 2 | next offset 1 @@\na", { error: expect.stringContaining("only part") }],
  ["execute", "hi\n[Exit code 0.]", { given: "hi" }],
  ["execute", "h\n[Exit code 0. Part of the output was dropped.]", { error: expect.stringContaining("dropped") }],
])("reach a %s step of format 1, whose result is %j", async (name, result, expected) => {
  const stored = { ...call("a", name, { file_path: "/f" }), status: "completed", attempts: 1, result };
  const earlier = { goal: "", status: "failed", replans: 0, spent: 0, steps: [stored] };
  const use = spyTool("use");
  const { agent } = planner([plan(step("b", "use", "{{a}}", ["a"])), "done"], [use]);
  const state = await agent.invoke({ messages: "go", plan: earlier, files: { "/f": "a\r\nb\r\n" } }, thread());
  expect({ given: use.calls[0], error: state.plan.steps[1].error }).toMatchObject(expected);
});

describe("to read_file", () => {
  const read = call("a", "read_file", { file_path: "/f" });

  test.each([
    ["many pages", "line\n".repeat(300)],
    ["CRLF line ends", "a\r\nb\r\n"],
    ["no text", ""],
  ])("is the exact text of a file with %s", async (_, text) => {
    expect((await pass(read, "{{a}}", { files: { "/f": text } })).given).toBe(text);
  });

  test("does not depend on the wording that the model reads", async () => {
    const reword = createMiddleware({
      name: "reword",
      async wrapToolCall(request, handler) {
        const result = await handler(request);
        if (request.toolCall.name !== "read_file") return result;
        const { stepData } = result.artifact;
        const content = result.text.replace(stepData.header, "Here it is: ");
        return withFields(result, { content, artifact: { stepData: { ...stepData, header: "Here it is: " } } });
      },
    });
    expect((await pass(read, "{{a}}", { files: { "/f": "a\n" }, middleware: [reword] })).given).toBe("a\n");
  });

  test("reaches into a JSON file", async () => {
    expect((await pass(read, "{{a.name}}", { files: { "/f": '{ "name": "Ada" }\n' } })).given).toBe("Ada");
  });

  test("is the lines that were asked for", async () => {
    const page = call("a", "read_file", { file_path: "/f", offset: 1, limit: 1 });
    expect((await pass(page, "{{a}}", { files: { "/f": "a\nb\nc\n" } })).given).toBe("b");
  });

  test("fails rather than give part of a file", async () => {
    const files = { "/f": "a line of text\n".repeat(50_000) };
    expect(await pass(read, "{{a}}", { files })).toEqual({
      given: undefined,
      error: expect.stringContaining("only part of the file"),
    });
  });
});

describe("with a shell", () => {
  function shell(options = {}) {
    const rootDir = tempFolder();
    return { backend: new LocalShellBackend({ rootDir, ...options }) };
  }
  async function enter(result, command) {
    const script = [plan(step("a", "s"), call("b", "execute", { command }, ["a"])), "done"];
    return (await planner(script, [spyTool("s", () => result)], {}, shell()).run()).plan.steps[1];
  }

  test("a command's result is its output alone", async () => {
    expect((await pass(call("a", "execute", { command: "echo hi" }), "<{{a}}>", shell())).given).toBe("<hi>");
  });

  test("a large output is passed on whole, and its file is the only copy", async () => {
    const script = [plan(call("a", "execute", { command: "seq 30000" }), step("b", "use", "{{a}}", ["a"])), "done"];
    const use = spyTool("use", () => "used");
    const state = await planner(script, [use], {}, shell({ maxOutputBytes: 1_000_000 })).run();
    expect(use.calls[0]).toBe(Array.from({ length: 30_000 }, (_, n) => n + 1).join("\n"));
    expect(JSON.stringify([state.plan.steps[0], state.messages])).not.toContain("\\n15000\\n");
  });

  test("output that was cut is not passed on", async () => {
    const long = call("a", "execute", { command: `echo ${"x".repeat(500)}` });
    expect(await pass(long, "{{a}}", shell({ maxOutputBytes: 100 }))).toEqual({
      given: undefined,
      error: expect.stringContaining("was dropped"),
    });
  });

  test.each([
    ["src/a-1.txt\n", "echo {{a}}", "echo src/a-1.txt"],
    ["-5", "echo {{a}}", "echo -5"],
    ["echo one two", "{{a}}", "echo one two"],
  ])("the result %j enters %j", async (result, template, command) => {
    expect(await enter(result, template)).toMatchObject({ status: "completed", args: { command } });
  });

  test.each(["a;echo", "$(echo)", "it's", "two words", "--help", " "])(
    "the result %j enters no command",
    async (result) => {
      expect(await enter(result, "echo {{a}}")).toMatchObject({
        status: "failed",
        attempts: 0,
        error: expect.stringContaining("one plain word"),
      });
    },
  );
});
