import * as deepagents from "deepagents";
import {
  type AsyncSubAgent,
  type BackendFactory,
  type BackendProtocolV2,
  CompositeBackend,
  type CreateDeepAgentParams,
  createDeepAgent,
  createSubAgentMiddleware,
  createSummarizationMiddleware,
  GENERAL_PURPOSE_SUBAGENT,
  StateBackend,
  StoreBackend,
} from "keelson";
import {
  createAgent,
  createMiddleware,
  todoListMiddleware,
  tool,
  toolCallLimitMiddleware,
  toolStrategy,
} from "langchain";
import { expectTypeOf, test } from "vitest";
import { z } from "zod";

const model = "openai:any";
const search = tool(({ q }) => q, { name: "search", description: "", schema: z.object({ q: z.string() }) });

test("state flows from the middleware of langchain", async () => {
  const counter = createMiddleware({
    name: "Counter",
    stateSchema: z.object({ count: z.number().default(0) }),
    contextSchema: z.object({ user: z.string() }),
  });
  const agent = createDeepAgent({
    model,
    tools: [search],
    middleware: [todoListMiddleware(), counter, toolCallLimitMiddleware({ runLimit: 1 })],
    responseFormat: toolStrategy(z.object({ city: z.string() })),
  });
  const result = await agent.invoke({ messages: [{ role: "user", content: "go" }] }, { context: { user: "ann" } });
  expectTypeOf(result.count).toEqualTypeOf<number>();
  expectTypeOf(result.todos[0]?.content).toEqualTypeOf<string | undefined>();
  expectTypeOf(result.structuredResponse).toEqualTypeOf<{ city: string }>();
});

test("the backends of deepagents, and its ways to write options, are accepted", () => {
  const theirs: BackendProtocolV2[] = [
    new deepagents.StateBackend(),
    new deepagents.FilesystemBackend(),
    new deepagents.StoreBackend(),
    new deepagents.LocalShellBackend(),
    new deepagents.CompositeBackend(new deepagents.StateBackend(), {}),
  ];
  const backend: BackendFactory = (runtime) =>
    new CompositeBackend(new StateBackend(runtime), { "/memories/": new StoreBackend(runtime) });
  const far: AsyncSubAgent = { name: "far", description: "", graphId: "g", url: "http://127.0.0.1", headers: {} };
  const options: CreateDeepAgentParams = {
    model,
    backend: theirs[0],
    subagents: [
      far,
      { name: "near", description: "", background: true, tools: [search], onSettled: ({ taskId }) => taskId },
      { name: "built", description: "", runnable: createAgent({ model, tools: [] }) },
      { ...GENERAL_PURPOSE_SUBAGENT, tools: [search] },
    ],
    middleware: [
      createSummarizationMiddleware({ backend, trigger: { type: "tokens", value: 1 } }),
      createSubAgentMiddleware({ defaultModel: model, defaultMiddleware: null }),
    ],
  };
  expectTypeOf(createDeepAgent(options).invoke).toBeFunction();
});
