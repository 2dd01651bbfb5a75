import { join } from "node:path";
import { Command, MemorySaver } from "@langchain/langgraph";
import { createDeepAgent } from "keelson";
import { mcpTools } from "keelson/mcp";
import { scriptedModel, toolCall } from "keelson/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { resultOf } from "../../test/kit.ts";
import { readAnswer } from "./form.ts";

async function connect(protocol, elicitation = true) {
  const shop = {
    command: process.execPath,
    args: [join(import.meta.dirname, "../../test/asking-server.mjs"), protocol],
  };
  const mcp = await mcpTools({ mcpServers: { shop }, elicitation });
  onTestFinished(mcp.close);
  return mcp.tools;
}

describe.each(["current", "older"])("a server of the %s protocol", (protocol) => {
  test("pauses the run with its form, asks again after a wrong answer, and can be declined", async () => {
    const tools = await connect(protocol);
    const model = scriptedModel(({ results, task }) => results[0] ?? [toolCall(`shop__${task}`)]);
    const agent = createDeepAgent({ model, tools, checkpointer: new MemorySaver() });
    const start = async (tool, thread_id) => {
      const config = { configurable: { thread_id } };
      await agent.invoke({ messages: tool }, config);
      return {
        asked: async () => (await agent.pendingApprovals(config)).map(({ name, args }) => ({ name, ...args })),
        async answer(...lines) {
          const decisions = lines.map((message) => (message ? { type: "respond", message } : { type: "reject" }));
          return (await agent.invoke(new Command({ resume: { decisions } }), config)).messages.at(-1)?.text;
        },
      };
    };

    const order = await start("order", "a");
    expect(await order.asked()).toEqual([
      {
        name: "ask_user",
        question: 'The MCP server "shop" asks: What would you like?\nSize',
        choices: ["Small", "Large"],
      },
      { name: "ask_user", question: expect.stringMatching(/\ncount$/) },
      { name: "ask_user", question: expect.stringContaining("gift (optional)"), choices: ["Yes", "No"] },
    ]);
    await order.answer("large", "0", "");
    expect(await order.asked()).toEqual([{ name: "ask_user", question: expect.stringContaining("Try again: count") }]);
    expect(JSON.parse(await order.answer("２"))).toEqual({
      action: "accept",
      content: { size: "l", count: 2 },
      orders: 1,
    });

    expect(JSON.parse(await (await start("order", "b")).answer("Small", "", "y"))).toEqual({
      action: "decline",
      orders: 1,
    });
    const pay = await start("pay", "c");
    expect(await pay.asked()).toMatchObject([{ question: expect.stringContaining("https://shop.example/pay") }]);
    expect(JSON.parse(await pay.answer("Yes")).action).toBe("accept");
    // With no checkpointer there can be no pause.
    expect(JSON.parse((await resultOf(tools, "shop__order")).text).action).toBe("cancel");
  });
});

test("without the option, a server is not told that it may ask", async () => {
  expect(await resultOf(await connect("older", false), "shop__order")).toMatchObject({ status: "error" });
});

test.each([
  [{ type: "array", items: { type: "string", enum: ["a", "b", "c"] } }, "A，3", ["a", "c"]],
  [{ type: "array", items: { type: "string", enum: ["a"] } }, "a, z", undefined],
  [{ type: "string", enum: ["2", "1"] }, "1", "1"],
  [{ type: "boolean" }, "N", false],
  [{ type: "integer" }, "1.5", undefined],
  [{ type: "number" }, "many", undefined],
  [{ type: "string", format: "email" }, "ann", undefined],
])("the field %j reads %j as %j", async (field, typed, value) => {
  const answer = await readAnswer("field", field, typed);
  expect([answer.value, Boolean(answer.problem)]).toEqual([value, value === undefined]);
});
