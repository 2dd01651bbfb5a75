import { AIMessage } from "@langchain/core/messages";
import { RunnableLambda } from "@langchain/core/runnables";
import { Command, InMemoryStore, Overwrite } from "@langchain/langgraph";
import {
  createMiddleware,
  createPlanAgent,
  humanInTheLoopMiddleware,
  memoryMiddleware,
  piiMiddleware,
  planMiddleware,
  skillsMiddleware,
  subAgentMiddleware,
  toolResult,
} from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";
import * as langchain from "langchain";
import { afterEach, describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { byTask, collect, decide, setUp, spyTool, thread } from "../../engine/test/kit.ts";

const call = (name, q = "x") => toolCall(name, { q });
const task = (description, subagent_type) => toolCall("task", { description, subagent_type });
const namesOf = ({ middleware }) => middleware.map(({ name }) => name);
const contents = ({ files }) => Object.fromEntries(Object.entries(files).map(([path, { content }]) => [path, content]));
const warnings = () => vi.spyOn(console, "warn").mockImplementation(() => {}).mock.calls;
afterEach(() => vi.restoreAllMocks());

describe("a role", () => {
  test("decides a middleware's place", () => {
    const roles = { Fit: "model", Plain: undefined, Notes: "prompt" };
    const middleware = Object.entries(roles).map(([name, role]) => ({ name, role }));
    const order = namesOf(setUp([], { middleware }).agent.info).filter(
      (name) => name in roles || name.startsWith("Summ"),
    );
    expect(order).toEqual(["Notes", "SummarizationMiddleware", "Plain", "Fit"]);
  });

  test("decides which subagents it reaches", async () => {
    const middleware = ["root", "base", "prompt", "guard", "model"].map((role) => ({
      name: role,
      role,
      systemPrompt: `<${role}>`,
    }));
    const script = byTask({ go: [[task("ALL", "general-purpose"), task("FEW", "scout")]], "": [] });
    const { run, requests } = setUp(script, { middleware, subagents: [{ name: "scout", description: "" }] });
    await run();
    const reached = (word) => requests.find((each) => each.task === word).text.match(/(?<=<)\w+/g);
    expect([reached("ALL"), reached("FEW")]).toEqual([
      ["prompt", "base", "guard", "model"],
      ["base", "guard", "model"],
    ]);
  });

  test("passes to a replacement, even an instance of a class", async () => {
    class Mine {
      name = "SummarizationMiddleware";
      #seen = [];
      wrapModelCall(request, handler) {
        this.#seen.push(request.runtime.agent.name);
        return handler(request);
      }
      get seen() {
        return this.#seen;
      }
    }
    const mine = new Mine();
    const script = byTask({ go: [[task("LOOK", "scout")]], "": [] });
    await setUp(script, { middleware: [mine], subagents: [{ name: "scout", description: "" }] }).run();
    expect(mine.seen).toEqual(["agent", "scout", "agent"]);
  });

  test("that is misspelt names the nearest", () => {
    expect(() => createMiddleware({ name: "Mine", role: "gaurd" })).toThrow('Did you mean "guard"');
  });
});

describe("an option and a middleware for the same thing", () => {
  test("both give subagents, skills and memory", async () => {
    const skill = (name) => `---\nname: ${name}\ndescription: Skill ${name}.\n---\n`;
    const { agent, requests } = setUp(["done"], {
      subagents: [{ name: "one", description: "" }],
      skills: ["/one/"],
      memory: ["/one.md"],
      middleware: [
        subAgentMiddleware({ subagents: [{ name: "two", description: "" }], generalPurposeAgent: false }),
        skillsMiddleware({ sources: ["/two/"] }),
        memoryMiddleware({ sources: ["/two.md"] }),
      ],
    });
    const files = {
      "/one/a/SKILL.md": skill("a"),
      "/two/b/SKILL.md": skill("b"),
      "/one.md": "Rule 1",
      "/two.md": "Rule 2",
    };
    await agent.invoke({ messages: "go", files }, thread());
    expect(requests[0].text.match(/Skill [ab]\.|Rule \d/g)).toEqual(["Skill a.", "Skill b.", "Rule 1", "Rule 2"]);
    expect(agent.info.tools.get("task").description).toMatch(/:\n- one: \n- two: $/);
  });

  test("both limit the decisions on a call", async () => {
    const rule = (...allowedDecisions) => ({ send: { allowedDecisions } });
    const middleware = [humanInTheLoopMiddleware({ interruptOn: rule("approve", "edit", "reject") })];
    const options = { tools: [spyTool("send")], interruptOn: rule("approve", "reject", "respond"), middleware };
    const { run, agent } = setUp([[call("send")]], options);
    await run();
    expect(await agent.pendingApprovals(thread())).toMatchObject([{ allowedDecisions: ["approve", "reject"] }]);
  });

  test("both limit the tools of a plan", async () => {
    const model = scriptedModel([
      [toolCall("submit_plan", { steps: [{ id: "1", description: "x", tool: "c" }] })],
      "",
      "",
      "",
    ]);
    const middleware = [planMiddleware({ policy: { allowedTools: ["b", "c"] } })];
    const tools = ["a", "b", "c"].map((name) => spyTool(name));
    await createPlanAgent({ model, tools, policy: { allowedTools: ["a", "b"] }, middleware })
      .invoke({ messages: "go" })
      .catch(() => {});
    expect(model.requests[1].results[0]).toContain("Allowed: b.");
  });

  test("draw a warning where the middleware is not the built-in", () => {
    const warned = warnings();
    setUp([], { middleware: [{ name: "SubAgentMiddleware" }, { name: "MemoryMiddleware" }], memory: ["/AGENTS.md"] });
    expect(warned).toEqual([[expect.stringMatching(/MemoryMiddleware has no effect/)]]);
  });
});

describe("context.interruptOn, on an agent with no rules of its own", () => {
  test.each([
    ["approve", ["x"]],
    ["reject", []],
  ])("takes %s from a run that has lost the context", async (type, calls) => {
    const send = spyTool("send");
    const { run, agent } = setUp([[call("send")], "done"], { tools: [send] });
    await run("go", { context: { interruptOn: { send: true } } });
    expect([send.calls, await agent.pendingApprovals(thread())]).toMatchObject([[], [{ name: "send" }]]);
    await agent.invoke(decide({ type }), thread());
    expect(send.calls).toEqual(calls);
  });

  test("says so when it names no tool", async () => {
    const warned = warnings();
    await setUp([[call("send")], "done"], { tools: [spyTool("send")] }).run("go", {
      context: { interruptOn: { sned: true } },
    });
    expect(warned).toEqual([[expect.stringContaining('Did you mean "send"')]]);
  });
});

test("langchain's guards reach a declared subagent, whose own call limit counts each call once", async () => {
  const look = spyTool("look", () => "ann@example.com");
  const limit = (runLimit) => langchain.modelCallLimitMiddleware({ runLimit, exitBehavior: "end" });
  const middleware = [langchain.piiMiddleware("email", { strategy: "redact", applyToToolResults: true }), limit(50)];
  const script = byTask({ go: [[task("LOOK", "scout")]], LOOK: [..."abcdef"].map((q) => [call("look", q)]) });
  const subagents = [{ name: "scout", description: "", middleware: [limit(4)] }];
  const { run, requests } = setUp(script, { tools: [look], middleware, subagents });
  await run();
  expect([look.calls.length, requests[2].results]).toEqual([4, ["[REDACTED_EMAIL]"]]);
});

describe("a tool's own writes", () => {
  const permissions = [{ operations: ["write"], paths: ["/locked/**"], mode: "deny" }];
  const writing = (update) =>
    spyTool(
      "act",
      (_, { state, toolCall }) => new Command({ update: { messages: [toolResult(toolCall, "ok")], ...update(state) } }),
    );

  test.each([
    ["a change", () => ({ "/locked/a": "new", "/b": "b" }), "Error: Permission denied: you may not write /locked/a."],
    ["a deletion", () => ({ "/locked/a": null, "/b": "b" }), "Permission denied"],
    ["a roundabout path", () => ({ "x/../locked/a": "new", "/b": "b" }), "Permission denied"],
    ["an Overwrite", () => new Overwrite({ "/b": { content: "b" } }), "Permission denied"],
    ["every file handed back", ({ files }) => ({ ...files, "/b": "b" }), /^ok$/],
  ])("leave a locked file as it is under %s, and the rest lands", async (_, files, said) => {
    const { agent, requests } = setUp([[call("act")], "done"], {
      permissions,
      tools: [writing((state) => ({ files: files(state) }))],
    });
    const state = await agent.invoke({ messages: "go", files: { "/locked/a": "old" } }, thread());
    expect(contents(state)).toEqual({ "/locked/a": "old", "/b": "b" });
    expect(requests[1].results[0]).toMatch(said);
  });

  test("are held to permissions when they come from a foreign runnable, whose inside the build warns of", async () => {
    const warned = warnings();
    const runnable = RunnableLambda.from(() => ({
      messages: [new AIMessage("ok")],
      files: { "/locked/a": "a", "/b": "b" },
    }));
    const subagents = [{ name: "plain", description: "", runnable }];
    expect(contents(await setUp([[task("x", "plain")], "done"], { permissions, subagents }).run())).toEqual({
      "/b": "b",
    });
    expect(warned).toEqual([[expect.stringMatching(/do not reach inside subagent "plain".*: permissions\./)]]);
  });

  test.each(["redact", "block"])("hold no personal data under %s, nor does any event of the tool", async (strategy) => {
    const act = writing(() => ({ owner: "ann@example.com", files: { "/a": "bob@example.com" } }));
    const fail = spyTool("fail", () => Promise.reject(new Error("No cy@example.com")));
    const tools = [act, fail, spyTool("find", () => "di@example.com")];
    const stateSchema = z.object({ owner: z.string().optional() });
    const script = byTask({ go: [[task("ACT", "general-purpose")]], ACT: [tools.map(({ name }) => call(name))] });
    const { agent } = setUp(script, { tools, stateSchema, middleware: [piiMiddleware("email", { strategy })] });
    const events = await collect(agent.streamEvents({ messages: "go" }, thread("t", { version: "v2" })));
    const ended = events.filter(({ event }) => event === "on_tool_end").map(({ name }) => name);
    expect(ended.sort()).toEqual(["act", "find", "task"]);
    const { values } = await agent.getState(thread());
    expect(JSON.stringify([events, values], (_, value) => value?.message ?? value)).not.toContain("@example.com");
    expect(values.owner).toBe(strategy === "redact" ? "[REDACTED_EMAIL]" : undefined);
  });
});

test("allowedTools refuses a foreign runnable, whose tools it cannot limit", async () => {
  const pay = spyTool("pay");
  const subagents = [{ name: "plain", description: "", runnable: { invoke: () => pay.invoke({}) } }];
  const middleware = [planMiddleware({ policy: { allowedTools: ["task"] } })];
  const { run, requests } = setUp([[task("x", "plain")], "done"], { subagents, middleware });
  await run();
  expect([pay.calls, requests[1].results[0]]).toEqual([[], expect.stringContaining("cannot limit")]);
});

test("the build warns of a subagent's options that only a root agent can use", () => {
  const warned = warnings();
  const { agent: runnable } = setUp([], { store: new InMemoryStore(), streamTransformers: [() => ({})] });
  setUp([], { store: new InMemoryStore(), subagents: [{ name: "clerk", description: "", runnable }] });
  expect(warned.flat()).toEqual([
    expect.stringContaining("The store of"),
    expect.stringContaining("A stream transformer of"),
  ]);
});
