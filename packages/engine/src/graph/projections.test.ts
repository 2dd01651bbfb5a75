import { MemorySaver } from "@langchain/langgraph";
import { createDeepAgent, createTool } from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";
import { expect, test } from "vitest";
import { z } from "zod/v4";
import { collect, thread } from "../../test/kit.ts";

const tool = (name, run) =>
  createTool({ name, description: name, schema: z.object({ n: z.number().optional() }), run });
const tools = [
  tool("double", ({ n }) => String(n * 2)),
  tool("fail", () => Promise.reject(new Error("Broken."))),
  tool("ask", (_, { interrupt }) => interrupt("Which?")),
];

function start(script, subagents = []) {
  const agent = createDeepAgent({ model: scriptedModel(script), tools, subagents, checkpointer: new MemorySaver() });
  return agent.streamEvents({ messages: "go" }, thread("t", { version: "v3" }));
}

test("a v3 run lists its calls, each with how it ended", async () => {
  const run = await start([[toolCall("double", { n: 2 }), toolCall("fail"), toolCall("ask")]]);
  const calls = Object.fromEntries((await collect(run.toolCalls)).map((call) => [call.name, call]));
  expect([calls.double.input, await calls.double.output, await calls.double.status]).toEqual([
    { n: 2 },
    "4",
    "finished",
  ]);
  await expect(calls.fail.output).rejects.toThrow("Broken.");
  expect([await calls.fail.status, await calls.ask.status]).toEqual(["error", "running"]);
});

test("parallel subagents each have their own cause, calls, messages and output", async () => {
  const subagents = [1, 2].map((n) => {
    return {
      name: `s${n}`,
      description: "Works.",
      tools,
      model: scriptedModel([[toolCall("double", { n })], `Did ${n}.`]),
    };
  });
  const tasks = subagents.map(({ name }) => toolCall("task", { description: "Work", subagent_type: name }));
  const run = await start([tasks, "Done."], subagents);
  const outputs = async ({ toolCalls }) => Promise.all((await collect(toolCalls)).map(({ output }) => output));
  expect((await outputs(run)).sort()).toEqual(["Did 1.", "Did 2."]);

  const found = (await collect(run.subagents)).sort((a, b) => a.name.localeCompare(b.name));
  expect(found).toMatchObject(tasks.map(({ id, args }) => ({ name: args.subagent_type, cause: { tool_call_id: id } })));
  expect(await Promise.all(found.map(outputs))).toEqual([["2"], ["4"]]);
  expect(await (await collect(found[1].messages)).at(-1).text).toBe("Did 2.");
  expect((await found[0].output).messages.at(-1).text).toBe("Did 1.");
});
