import {
  type AgentEvent,
  createDeepAgent,
  createMiddleware,
  createPlanAgent,
  createTool,
  type DeepAgent,
  type Middleware,
  type Plan,
  type PlanStep,
  type RunConfig,
  type Runtime,
  type Todo,
} from "keelson";
import type { ServedState } from "keelson/server";
import { expectTypeOf, test } from "vitest";
import { z } from "zod";

const model = "openai:any";
const helper = (runtime: Runtime) => runtime.path;

const progress = createMiddleware({
  name: "progress",
  events: { progress: z.object({ percent: z.number() }), stalled: z.object({}) },
  beforeModel(_, runtime) {
    helper(runtime);
    runtime.emit({ type: "progress", percent: 5 });
    runtime.emit({ type: "stalled" });
    runtime.emit({ type: "notice", code: "SLOW", message: "Slow." });
    // @ts-expect-error: a field has its declared type
    runtime.emit({ type: "progress", percent: "five" });
    // @ts-expect-error: a type that is not declared
    runtime.emit({ type: "progres", percent: 5 });
  },
  wrapToolCall(request, handler) {
    // @ts-expect-error: a field is missing
    request.runtime.emit({ type: "progress" });
    return handler(request);
  },
});
const audit = createMiddleware({ name: "audit", events: { audited: z.object({ tool: z.string() }) } });

test("declared events reach events and onEvent, beside the built-in ones", async () => {
  const agent = createDeepAgent({ model, middleware: [progress, { name: "plain" }, audit] });
  for await (const event of agent.events({ messages: "go" })) {
    expectTypeOf(event.type).toEqualTypeOf<AgentEvent["type"] | "progress" | "stalled" | "audited">();
    if (event.type === "progress") expectTypeOf([event.percent, event.at]).toEqualTypeOf<number[]>();
    if (event.type === "todos") expectTypeOf(event.todos).toEqualTypeOf<Todo[]>();
  }
  await createPlanAgent({ model, middleware: [audit] }).invoke(null, {
    onEvent: (event) => event.type === "audited" && expectTypeOf(event.tool).toEqualTypeOf<string>(),
  });
});

test("an agent that declares none has exactly AgentEvent", async () => {
  type Engine = "text" | "reasoning" | "retry" | "usage" | "tool_start" | "tool_end" | "steer" | "notice";
  type Rest = "approval" | "done" | "todos" | "plan" | "plan_step" | "compaction";
  expectTypeOf<AgentEvent["type"]>().toEqualTypeOf<Engine | Rest>();
  expectTypeOf<Extract<AgentEvent, { type: "plan" }>["plan"]>().toEqualTypeOf<Plan>();
  expectTypeOf<Extract<AgentEvent, { type: "plan_step" }>["step"]>().toEqualTypeOf<PlanStep>();
  for await (const event of createDeepAgent({ model }).events(null)) expectTypeOf(event).toEqualTypeOf<AgentEvent>();
});

test("what has events of its own still fits the plain types", async () => {
  const agent = createDeepAgent({ model, middleware: [progress] });
  const plain: [DeepAgent, Middleware] = [agent, progress];
  const config: RunConfig = { onEvent: (event) => event.type === "compaction" && event.tokensAfter };
  await plain[0].invoke(null, config);
  await agent.invoke(null, { onEvent: (event: AgentEvent) => event.type });
  createTool({
    name: "t",
    description: "",
    schema: z.object({}),
    run: (_, { runtime }) => runtime.emit({ type: "todos", todos: [] }),
  });
});

test("a tool's events are checked, and reach its agent", () => {
  const ring = createTool({
    name: "ring",
    description: "",
    schema: z.object({}),
    events: { rang: z.object({ times: z.number() }) },
    run(_, { runtime }) {
      runtime.emit({ type: "rang", times: 2 });
      // @ts-expect-error: a field has its declared type
      runtime.emit({ type: "rang", times: "two" });
      // @ts-expect-error: a type that is not declared
      runtime.emit({ type: "rung", times: 2 });
    },
  });
  const agent = createDeepAgent({ model, tools: [ring], middleware: [audit] });
  expectTypeOf<AgentEvent<typeof agent>["type"]>().toEqualTypeOf<AgentEvent["type"] | "rang" | "audited">();
  expectTypeOf<Extract<AgentEvent<typeof agent>, { type: "rang" }>["times"]>().toEqualTypeOf<number>();
});

test("a page gets the state as JSON, where a new thread has no key", () => {
  const stateSchema = z.object({ count: z.number().default(0), _secret: z.string().default("") });
  const agent = createDeepAgent({ model, middleware: [createMiddleware({ name: "count", stateSchema })] });
  type State = ServedState<typeof agent>;
  expectTypeOf<State["count"]>().toEqualTypeOf<number | undefined>();
  expectTypeOf<State>().not.toHaveProperty("_secret");
  expectTypeOf<NonNullable<State["messages"]>[number]>().not.toHaveProperty("text");
});
