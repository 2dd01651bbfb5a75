import { AIMessage, HumanMessage, ToolMessage } from "@langchain/core/messages";
import { createPlanAgent, piiMiddleware } from "keelson";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { decide, thread } from "../../../engine/test/kit.ts";
import { agentOn, call, only, providers, thinkAndCall, ways } from "../../test/kit.ts";
import { unconfigured } from "../../test/openai.ts";
import { withFields } from "../index.ts";

const sent = ({ requests }) => requests.at(-1).calls.map(({ name, args }) => [name, args]);

describe.each(only())("%s", (_, start) => {
  describe.each(["invoke", "v3"])("through %s", (way) => {
    test("is sent a mended name and a mended id", async () => {
      const twice = { think: "Again.", calls: [call("a", { id: "same" })] };
      const server = await start([twice, twice, { calls: [{ name: "multi.use", args: {} }] }]);
      await agentOn(server.model).run(way);
      expect([server.refusals, sent(server).map(([name]) => name)]).toEqual([[], ["lookup", "lookup", "multi_use"]]);
    });

    test("is sent a call as the reviewer edited it", async () => {
      const server = await start([thinkAndCall("first")]);
      const { run } = agentOn(server.model, { interruptOn: { lookup: true } });
      await run(way);
      await run(way, decide({ type: "edit", editedAction: call("edited") }));
      expect([server.refusals, sent(server)]).toEqual([[], [["lookup", { q: "edited" }]]]);
    });

    test("is sent only the calls and the text that a hook left", async () => {
      const server = await start([{ think: "Both.", text: "Secret.", calls: [call("a"), call("b")] }]);
      const afterModel = ({ messages }) => {
        const reply = messages.at(-1);
        return { messages: [withFields(reply, { content: "Hidden.", tool_calls: reply.tool_calls.slice(1) })] };
      };
      await agentOn(server.model, { middleware: [{ name: "Edit", afterModel }] }).run(way);
      expect([server.refusals, sent(server)]).toEqual([[], [["lookup", { q: "b" }]]]);
      expect(server.requests[1].text).not.toContain("Secret.");
    });

    test("is sent the call that stands for an answer written as text", async () => {
      const server = await start([{ think: "Add.", text: '{"sum":1}' }, '{"sum":2}']);
      const { run } = agentOn(server.model, { responseFormat: z.object({ sum: z.number() }) });
      await run(way);
      expect((await run(way)).structuredResponse).toEqual({ sum: 2 });
      expect([server.refusals, sent(server)]).toEqual([[], [["extract-1", { sum: 1 }]]]);
    });

    test("is sent arguments without personal data", async () => {
      const server = await start([{ text: "Asking.", calls: [call("ann@example.com")] }]);
      const state = await agentOn(server.model, { middleware: [piiMiddleware("email")] }).run(way);
      expect(sent(server)).toEqual([["lookup", { q: "[REDACTED_EMAIL]" }]]);
      expect(JSON.stringify(state)).not.toContain("ann@");
    });
  });

  test("takes a history whose ids repeat, or are of another provider's form", async () => {
    const id = "functions.lookup:0";
    const turn = () => [
      new AIMessage({ content: "", tool_calls: [call("x", { id })] }),
      new ToolMessage({ tool_call_id: id, content: "found" }),
    ];
    const server = await start([]);
    await agentOn(server.model).run("invoke", { messages: [new HumanMessage("go"), ...turn(), ...turn()] });
    expect([server.refusals, sent(server).length]).toEqual([[], 2]);
  });

  test.each([[[]], [[piiMiddleware("email")]]])(
    "tells a reply's blocks to streamEvents v3 (%#)",
    async (middleware) => {
      const { model } = await start([{ text: "Looking it up.", calls: [call("a"), call("b")] }]);
      const run = await agentOn(model, { middleware }).agent.streamEvents(
        { messages: "go" },
        thread("t", { version: "v3" }),
      );
      const told = [];
      for await (const message of run.messages) {
        const { type, text, tool_calls } = await message.output;
        if (type === "ai") told.push([text, ...tool_calls.map(({ args }) => args.q)]);
      }
      expect(told).toEqual([["Looking it up.", "a", "b"], ["done"]]);
    },
  );
});

describe.each(only("anthropic", "bedrock", "responses", "completions", "openrouter"))(
  "streamed from %s",
  (_, start) => {
    test.each([
      ["cut-off", { args: '{"q":"half of', cutOff: true }, [], /output limit/],
      ["broken", { args: '{"q":"half of' }, [], /not a JSON object/],
      ["empty", { args: "" }, [undefined], /^lookup/],
    ])("%s arguments are read alike in every way", async (_, { args, cutOff }, ran, result) => {
      for (const [way, middleware] of [
        ["events", []],
        ["v3", []],
        ["v3", [piiMiddleware("email")]],
      ]) {
        const server = await start([{ text: "Looking.", calls: [{ name: "lookup", args }], cutOff }]);
        const { run, lookup } = agentOn(server.model, { middleware });
        const { messages } = await run(way);
        expect([server.refusals, lookup.calls, messages[2].text]).toEqual([[], ran, expect.stringMatching(result)]);
      }
    });
  },
);

test.each(Object.keys(ways))("Claude's own search is no call of ours, and goes back whole, through %s", async (way) => {
  for (const middleware of [[], [piiMiddleware("email")]]) {
    const server = await providers.anthropic([
      { calls: [call("a")], searched: "tides" },
      { text: "Noon.", searched: "moon" },
    ]);
    const tools = [{ type: "web_search_20250305", name: "web_search" }];
    const { run, lookup } = agentOn(server.model, { tools, middleware });
    const { messages } = await run(way);
    expect([server.refusals, lookup.calls, messages.length]).toEqual([[], ["a"], 4]);
    expect(server.requests[1].body.messages[1].content.slice(1)).toMatchObject([
      { type: "server_tool_use", input: { query: "tides" } },
      { type: "web_search_tool_result" },
    ]);
  }
});

test("a broken call of a model that does not stream is answered behind PII too", async () => {
  const server = await providers.responses([{ calls: [call("a"), { name: "lookup", args: "{oops" }] }]);
  const model = server.model.responses;
  model.disableStreaming = true;
  const { messages } = await agentOn(model, { middleware: [piiMiddleware("email")] }).run();
  expect(messages.slice(2, 4).map(({ status }) => status)).toEqual(["success", "error"]);
});

test.each(["invoke", "v3"])(
  "a plain ChatOpenAI gives a recent model its tools by Responses, through %s",
  async (way) => {
    const { model, requests, refusals } = await unconfigured([thinkAndCall("a")]);
    await agentOn(model).run(way);
    expect([refusals, requests[1].thoughts]).toEqual([[], 1]);
  },
);

test.each(Object.keys(ways))("ChatOpenAI's reason for stopping is known through %s", async (way) => {
  const { model } = await providers.completions([{ text: "The first ", cutOff: true }, "and the rest."]);
  expect((await agentOn(model).run(way)).messages.at(-1).text).toBe("The first and the rest.");
});

describe.each(["us.anthropic.claude-opus-5-5", "us.meta.llama4-maverick-17b-instruct-v1:0"])("Bedrock's %s", (name) => {
  const unforced = (reply) => (request) =>
    request.forced ? { error: "This model does not support that." } : request.calls.length > 0 ? "done" : reply;

  test.each(["invoke", "events"])("plans without a forced tool, through %s", async (way) => {
    const steps = [{ id: "a", description: "Look it up", tool: "lookup", args: { q: "x" } }];
    const { model } = await providers.bedrock(unforced({ calls: [{ name: "submit_plan", args: { steps } }] }), name);
    const { run, lookup } = agentOn(model, {}, createPlanAgent);
    await run(way);
    expect(lookup.calls).toEqual(["x"]);
  });

  test("gives a structured answer without one, whatever its profile says", async () => {
    const { model } = await providers.bedrock(unforced({ calls: [{ name: "extract-1", args: { sum: 3 } }] }), name);
    Object.defineProperty(model, "profile", { value: { toolChoice: true } });
    const { run } = agentOn(model, { responseFormat: z.object({ sum: z.number() }) });
    expect((await run()).structuredResponse).toEqual({ sum: 3 });
  });
});
