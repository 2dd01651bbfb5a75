import type { BaseMessage } from "@langchain/core/messages";
import { ReducedValue, StateSchema } from "@langchain/langgraph";
import {
  createDeepAgent,
  createMiddleware,
  createPlanAgent,
  createTool,
  type Plan,
  summarizationMiddleware,
  type Todo,
  todoListMiddleware,
} from "keelson";
import { testMiddleware } from "keelson/testing";
import { expectTypeOf, test } from "vitest";
import { z } from "zod";

const model = "openai:any";

const counter = createMiddleware({
  name: "counter",
  stateSchema: z.object({ count: z.number().default(0), _hidden: z.string().optional() }),
  contextSchema: z.object({ user: z.string(), role: z.string().default("guest") }),
  beforeModel(state, runtime) {
    expectTypeOf(state.count).toEqualTypeOf<number>();
    expectTypeOf(runtime.context.role).toEqualTypeOf<string>();
    return { count: state.count + 1 };
  },
  // @ts-expect-error: an update has the type of its key
  afterModel: () => ({ count: "one" }),
});
const log = createMiddleware({
  name: "log",
  stateSchema: new StateSchema({
    lines: new ReducedValue(z.array(z.string()).default([]), {
      inputSchema: z.string(),
      reducer: (all, line) => [...all, line],
    }),
  }),
  afterAgent: ({ lines }) => ({ lines: `line ${lines.length}` }),
});

test("state flows from the middleware list to the result", async () => {
  const middleware = [todoListMiddleware(), counter, log, summarizationMiddleware(), { name: "plain" }];
  const agent = createDeepAgent({ model, middleware, stateSchema: z.object({ topic: z.string() }) });
  const result = await agent.invoke(
    { messages: "go", count: 1, lines: "a", files: { "/a": "text" } },
    { context: { user: "u" } },
  );
  expectTypeOf(result.messages).toEqualTypeOf<BaseMessage[]>();
  expectTypeOf(result.todos).toEqualTypeOf<Todo[]>();
  expectTypeOf(result.lines).toEqualTypeOf<string[]>();
  expectTypeOf(result.topic).toEqualTypeOf<string>();
  expectTypeOf(result).not.toHaveProperty("_hidden");
  expectTypeOf((await agent.getState({})).values._hidden).toEqualTypeOf<string | undefined>();
  // @ts-expect-error: an input has the type of its key
  await agent.invoke({ count: "one" });
  // @ts-expect-error: the context needs a user
  await agent.invoke({ messages: "go" }, { context: { role: "admin" } });
});

test("a key is there only with its middleware", async () => {
  const result = await createDeepAgent({ model }).invoke({ messages: "go" });
  expectTypeOf(result).not.toHaveProperty("todos");
  expectTypeOf(result).not.toHaveProperty("structuredResponse");
  // @ts-expect-error: an unknown option
  createDeepAgent({ model, midleware: [] });
});

test("a response format, a plan and a policy's context are typed", async () => {
  const agent = createPlanAgent({
    model,
    responseFormat: z.object({ city: z.string() }),
    contextSchema: z.object({ role: z.enum(["guest", "admin"]) }),
    policy: { allowedTools: ({ role }) => (role === "admin" ? ["ls"] : []) },
  });
  const result = await agent.invoke({ messages: "go" }, { context: { role: "guest" } });
  expectTypeOf(result.structuredResponse).toEqualTypeOf<{ city: string }>();
  expectTypeOf(result.plan).toEqualTypeOf<Plan | undefined>();
});

test("a stream's chunks follow its mode, and a tool's arguments its schema", async () => {
  const agent = createDeepAgent({ model, middleware: [counter] });
  for await (const [mode, chunk] of await agent.stream(null, { streamMode: ["values", "messages"] })) {
    if (mode === "values") expectTypeOf(chunk.count).toEqualTypeOf<number>();
    else expectTypeOf(chunk[0]).toEqualTypeOf<BaseMessage>();
  }
  createTool({
    name: "t",
    description: "",
    schema: z.object({ n: z.number() }),
    run: ({ n }) => expectTypeOf(n).toEqualTypeOf<number>(),
  });
});

test("a tool's state and context have the types of its schemas", () => {
  createTool({
    name: "greet",
    description: "Greets",
    schema: z.object({}),
    stateSchema: z.object({ visits: z.number().default(0) }),
    contextSchema: z.object({ user: z.string() }),
    run(_, { state, context, runtime }) {
      expectTypeOf(state.visits).toEqualTypeOf<number>();
      expectTypeOf(context).toEqualTypeOf<{ user: string }>();
      expectTypeOf(runtime.context.user).toEqualTypeOf<string>();
    },
  });
});

test("a middleware that is tested alone has its own state and context", async () => {
  const stateSchema = z.object({ _visits: z.number().default(0) });
  const visits = createMiddleware({ name: "Visits", stateSchema, contextSchema: z.object({ user: z.string() }) });
  expectTypeOf((await testMiddleware(visits, { context: { user: "ann" } })).state._visits).toEqualTypeOf<number>();
  // @ts-expect-error The user is text.
  await testMiddleware(visits, { context: { user: 1 } });
});

test("the state and context that a tool declares reach invoke", async () => {
  const schemas = { stateSchema: z.object({ visits: z.number() }), contextSchema: z.object({ user: z.string() }) };
  const tools = [createTool({ name: "greet", description: "", schema: z.object({}), ...schemas, run: () => "" })];
  const agent = createDeepAgent({ model: "a:b", tools });
  expectTypeOf((await agent.invoke({ visits: 1 }, { context: { user: "ann" } })).visits).toEqualTypeOf<number>();
  // @ts-expect-error The user is text.
  await agent.invoke({ visits: 1 }, { context: { user: 1 } });
});
