import {
  Command,
  getCurrentTaskInput,
  InMemoryStore,
  MemorySaver,
  ReducedValue,
  StateSchema,
} from "@langchain/langgraph";
import * as deepagents from "deepagents";
import fc from "fast-check";
import * as keelson from "keelson";
import { scriptedModel, toolCall } from "keelson/testing";
import { createMiddleware, todoListMiddleware, toolCallLimitMiddleware } from "langchain";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { byTask, collect, decide, spyTool, thread } from "../../engine/test/kit.ts";

/** Each library words these results itself, so only their success is compared. */
const OWN_WORDS = ["ls", "write_file", "edit_file", "delete", "glob", "grep"];

function publicMessage({ type, text, tool_calls = [], tool_call_id, name, status }) {
  if (type !== "tool") return { type, text, calls: tool_calls.map(({ id, name, args }) => ({ id, name, args })) };
  const failed = status === "error" || /^Error/.test(text);
  return { tool_call_id, name, failed, text: failed || OWN_WORDS.includes(name) ? undefined : text };
}

/** `deepagents` stores the results that a hook gave ahead of those of tools. */
function inCallOrder(messages) {
  const resultOf = ({ id }) => messages.filter(({ tool_call_id }) => tool_call_id === id);
  const ordered = messages.flatMap((each) =>
    each.type === "tool" ? [] : [each, ...(each.tool_calls ?? []).flatMap(resultOf)],
  );
  expect(ordered).toHaveLength(messages.length);
  return ordered;
}

/** Without times, ids and `usage`, which only Keelson has. */
function publicState({ messages, files = {}, __interrupt__, usage: _, ...rest }) {
  return {
    ...rest,
    messages: inCallOrder(messages).map(publicMessage),
    files: Object.fromEntries(
      Object.entries(files).map(([path, { content, mimeType }]) => [path, { content, mimeType }]),
    ),
    pauses: __interrupt__?.map(({ value: { actionRequests, reviewConfigs } }) => ({
      requests: actionRequests.map(({ name, args }) => ({ name, args })),
      reviewConfigs,
    })),
  };
}

/** Runs one program on each library, and returns what they agree on. */
async function onBoth(program) {
  const outcomes = [];
  for (const library of [deepagents, keelson]) {
    let calls = 0;
    const states = [];
    const call = (name, args = {}) => toolCall(name, args, `call${calls++}`);
    const start = (script, options = {}) => {
      const model = scriptedModel(script);
      const agent = library.createDeepAgent({ model, checkpointer: new MemorySaver(), ...options });
      const send = async (input, config = thread()) => {
        const given = typeof input === "string" ? { messages: [{ role: "user", content: input }] } : input;
        states.push(publicState(await agent.invoke(given, config)));
      };
      return { agent, model, send };
    };
    const extra = await program({ library, call, start });
    outcomes.push({ states, extra });
  }
  expect(outcomes[1]).toEqual(outcomes[0]);
  return { ...outcomes[1], last: outcomes[1].states.at(-1) };
}

const file = (content) => ({ content, mimeType: "text/markdown", created_at: "2026-01-01", modified_at: "2026-01-01" });
const todos = [{ content: "Look", status: "in_progress" }];

test("a conversation with parallel and unknown tools", async () => {
  const { last } = await onBoth(async ({ call, start }) => {
    const tools = [spyTool("echo"), spyTool("json", () => ({ a: 1 }))];
    const script = [[call("echo", { q: "a" }), call("json"), call("nope")], "one", "two"];
    const { send, model } = start(script, { tools, systemPrompt: "Be brief." });
    await send("first");
    await send("second");
    return model.requests.map(({ tools, messages }) => [tools, messages[0].text.replace(/\n\nToday is .*/, "")]);
  });
  expect(last.messages).toHaveLength(8);
});

test("any sequence of file calls leaves the same files, and reads the same text", async () => {
  const file_path = fc.constantFrom("/a.md", "/b.txt", "/dir/c.json");
  const word = fc.constantFrom("one", "two", "中文", "$&");
  const content = fc.array(word, { minLength: 1, maxLength: 4 }).map((words) => words.join("\n"));
  const step = fc.oneof(
    { weight: 2, arbitrary: fc.tuple(fc.constant("write_file"), fc.record({ file_path, content })) },
    fc.tuple(
      fc.constant("edit_file"),
      fc.record({ file_path, old_string: word, new_string: fc.constant("new"), replace_all: fc.boolean() }),
    ),
    fc.tuple(fc.constant("read_file"), fc.record({ file_path, limit: fc.integer({ min: 1, max: 5 }) })),
    fc.tuple(fc.constant("delete"), fc.record({ file_path: fc.oneof(file_path, fc.constant("/dir")) })),
  );
  const agree = async (steps) => {
    await onBoth(({ call, start }) =>
      start([...steps.map(([name, args]) => [call(name, { ...args })]), "done"]).send("go"),
    );
  };
  await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 12 }), agree), { seed: 11, numRuns: 12 });
});

test("todos and a call limit from langchain", async () => {
  const { last } = await onBoth(({ call, start }) => {
    const middleware = [todoListMiddleware(), toolCallLimitMiddleware({ toolName: "echo", threadLimit: 1 })];
    const script = [[call("write_todos", { todos }), call("echo")], [call("echo"), call("ls")], "done"];
    return start(script, { middleware, tools: [spyTool("echo")] }).send("go");
  });
  expect(last.todos).toEqual(todos);
});

test("subagents return their answers and their files", async () => {
  const { last } = await onBoth(({ call, start }) => {
    const task = (description, subagent_type) => call("task", { description, subagent_type });
    const script = byTask({
      go: [[task("write", "writer"), task("look", "general-purpose")], [call("read_file", { file_path: "/b.md" })]],
      write: [[call("write_file", { file_path: "/b.md", content: "B" })], "written"],
      look: [[call("read_file", { file_path: "/a.md" })], "seen"],
    });
    const subagents = [{ name: "writer", description: "Writes.", systemPrompt: "Write." }];
    return start(script, { subagents }).send({ messages: "go", files: { "/a.md": file("A") } });
  });
  expect(Object.keys(last.files)).toEqual(["/a.md", "/b.md"]);
});

test("approve, reject and respond, and then a message in place of a decision", async () => {
  const { extra } = await onBoth(async ({ call, start }) => {
    const mail = spyTool("mail");
    const script = [["a", "b", "c"].map((q) => call("mail", { q })), [call("mail", { q: "d" })], "done"];
    const { send, agent } = start(script, { tools: [mail], interruptOn: { mail: true } });
    await send("go");
    const waiting = (await agent.getState(thread())).tasks.flatMap(({ interrupts }) => interrupts).length;
    await send(decide({ type: "approve" }, { type: "reject", message: "No." }, { type: "respond", message: "Sent." }));
    await send("never mind");
    return { waiting, sent: mail.calls };
  });
  expect(extra).toEqual({ waiting: 1, sent: ["a"] });
});

test("an edited call is run and stored", async () => {
  const { extra } = await onBoth(async ({ call, start }) => {
    const mail = spyTool("mail");
    const interruptOn = { mail: { allowedDecisions: ["edit"] } };
    const { send, agent } = start([[call("mail", { q: "a" })], "done"], { tools: [mail], interruptOn });
    await send("go");
    const edit = decide({ type: "edit", editedAction: { name: "mail", args: { q: "b" } } });
    return [(await agent.invoke(edit, thread())).messages[1].tool_calls[0].args, mail.calls];
  });
  expect(extra).toEqual([{ q: "b" }, ["b"]]);
});

test("hooks run in the same order, and reduce the same state", async () => {
  const { last } = await onBoth(({ call, start }) => {
    const log = new ReducedValue(z.array(z.string()).default([]), { reducer: (all, more) => [...all, ...more] });
    const logger = (name, hooks) =>
      createMiddleware({
        name,
        stateSchema: new StateSchema({ log }),
        ...Object.fromEntries(hooks.map((hook) => [hook, () => ({ log: [`${name}.${hook}`] })])),
      });
    const hooks = ["beforeAgent", "beforeModel", "afterModel", "afterAgent"];
    const tools = [
      spyTool("note", (_, { toolCall: { id } }) => {
        const messages = [{ role: "tool", name: "note", content: "noted", tool_call_id: id }];
        return new Command({ update: { topic: "tea", messages } });
      }),
    ];
    const options = {
      middleware: [logger("A", hooks), logger("B", hooks)],
      stateSchema: z.object({ topic: z.string().optional() }),
    };
    return start([[call("note")], "done"], { tools, ...options }).send("go");
  });
  expect(last).toMatchObject({ topic: "tea", log: expect.arrayContaining(["B.afterAgent"]) });
});

test("a composite backend keeps one folder across threads, under permissions", async () => {
  const { last } = await onBoth(async ({ library, call, start }) => {
    const routes = { "/kept/": new library.StoreBackend({ namespace: ["user"] }) };
    const paths = ["/kept/a.md", "/b.md", "/kept/locked.md"];
    const script = [
      paths.map((file_path) => call("write_file", { file_path, content: "text" })),
      "done",
      paths.map((file_path) => call("read_file", { file_path })),
      "done",
    ];
    const { send } = start(script, {
      backend: new library.CompositeBackend(new library.StateBackend(), routes),
      store: new InMemoryStore(),
      permissions: [{ operations: ["write"], paths: ["/kept/locked.md"], mode: "deny" }],
    });
    await send("write", thread("one"));
    await send("read", thread("two"));
  });
  expect(last.messages.slice(2, 5).map(({ failed }) => failed)).toEqual([false, true, true]);
});

test("skills and memory", async () => {
  const { last } = await onBoth(({ start }) => {
    const skill = "---\nname: pdf\ndescription: Forms.\nlicense: MIT\nallowed-tools: ls grep\n---\nBody";
    const files = { "/AGENTS.md": file("Rule."), "/skills/pdf/SKILL.md": file(skill) };
    return start(["done"], { skills: ["/skills/"], memory: ["/AGENTS.md", "/none.md"] }).send({
      messages: "go",
      files,
    });
  });
  expect(last).toMatchObject({ skillsMetadata: [{ name: "pdf" }], memoryContents: { "/AGENTS.md": "Rule." } });
});

test("a structured response", async () => {
  const { extra } = await onBoth(async ({ call, start }) => {
    const script = ({ tools }) => [
      call(
        tools.find((name) => name.startsWith("extract")),
        { city: "Oslo" },
      ),
    ];
    const { agent } = start(script, { responseFormat: z.object({ city: z.string() }) });
    return (await agent.invoke({ messages: "go" }, thread())).structuredResponse;
  });
  expect(extra).toEqual({ city: "Oslo" });
});

test("getCurrentTaskInput gives the state in a tool and its wrapper, also in a subagent", async () => {
  const { extra } = await onBoth(async ({ call, start }) => {
    const seen = [];
    const look = (where) => void seen.push([where, Object.keys(getCurrentTaskInput().files)]);
    const middleware = [
      createMiddleware({
        name: "Look",
        wrapToolCall: (request, handler) => look("wrapper") ?? handler(request),
      }),
    ];
    const script = byTask({
      go: [[call("peek")], [call("task", { description: "help", subagent_type: "helper" })]],
      help: [[call("peek")]],
    });
    const tools = [spyTool("peek", () => look("tool") ?? getCurrentTaskInput().messages[0].text)];
    const subagents = [{ name: "helper", description: "Helps.", systemPrompt: "Help.", middleware }];
    await start(script, { tools, middleware, subagents }).send({ messages: "go", files: { "/a.md": file("A") } });
    return seen;
  });
  expect(extra.map(([, files]) => files)).toEqual(Array(5).fill(["/a.md"]));
});

test("streams carry the same tokens and messages, from nodes of the same names", async () => {
  const { extra } = await onBoth(async ({ call, start }) => {
    const { agent } = start([[call("echo", { q: "a" })], "all done now"], { tools: [spyTool("echo")] });
    const chunks = await collect(
      agent.stream({ messages: "go" }, thread("t", { streamMode: ["updates", "messages"] })),
    );
    const of = (wanted) => chunks.flatMap(([mode, chunk]) => (mode === wanted ? [chunk] : []));
    return {
      tokens: of("messages").map(([{ text }, { langgraph_node }]) => [langgraph_node, text]),
      updates: of("updates").flatMap((update) =>
        ["model_request", "tools"].flatMap((node) => update[node]?.messages.map(publicMessage) ?? []),
      ),
    };
  });
  expect(extra.updates).toHaveLength(3);
  expect(extra.tokens).toContainEqual(["model_request", "done "]);
});

test("updateState, and a branch from an earlier checkpoint", async () => {
  const { last } = await onBoth(async ({ start }) => {
    const { agent, send } = start(["one", "two", "three"]);
    await send("first");
    await agent.updateState(thread(), { files: { "/a.md": file("A") } });
    const { config } = await agent.getState(thread());
    await send("second");
    await send("instead", config);
  });
  expect(last.messages.map(({ text }) => text)).toEqual(["first", "one", "instead", "three"]);
});

describe("listed differences", () => {
  const lastWords = (script, options) =>
    Promise.all(
      [deepagents, keelson].map((library) =>
        library
          .createDeepAgent({ model: scriptedModel(script()), tools: [spyTool("echo")], ...options })
          .invoke({ messages: "go" })
          .then(
            ({ messages }) => messages.at(-1).type,
            () => "throws",
          ),
      ),
    );

  test("a tool that throws, or invalid arguments, go back to the model", async () => {
    const tools = [spyTool("broken", () => Promise.reject(new Error("down")))];
    expect(await lastWords(() => [[toolCall("broken")], "done"], { tools })).toEqual(["throws", "ai"]);
    expect(await lastWords(() => [[toolCall("echo", { q: {} })], "done"])).toEqual(["throws", "ai"]);
  });

  test("the model gets a turn after a hook has answered all its calls", async () => {
    const middleware = [toolCallLimitMiddleware({ runLimit: 1 })];
    const script = () => [[toolCall("echo")], [toolCall("echo")], "done"];
    expect(await lastWords(script, { middleware })).toEqual(["tool", "ai"]);
  });
});
