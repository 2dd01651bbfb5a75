import * as deepagents from "deepagents";
import type * as keelson from "keelson";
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
  isSandboxBackend,
  LocalShellBackend,
  resolveBackend,
  StateBackend,
  StoreBackend,
} from "keelson";
import {
  createAgent,
  createMiddleware,
  type ToolRuntime,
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

test("a sandbox of your own may have private members, and uses our names for its results", () => {
  class Box extends deepagents.BaseSandbox {
    readonly id = "box";
    private readonly workingDirectory = "/box";
    execute = (): keelson.ExecuteResponse => ({ output: this.workingDirectory, exitCode: 0, truncated: false });
    uploadFiles = (): keelson.FileUploadResponse[] => [{ path: "/a", error: "permission_denied" }];
    downloadFiles = (): keelson.MaybePromise<keelson.FileDownloadResponse[]> => [];
  }
  expectTypeOf<Box | LocalShellBackend>().toExtend<keelson.SandboxBackendProtocolV2>();
  createDeepAgent({ model, backend: new Box() });
  createDeepAgent({ model, backend: () => new CompositeBackend(new Box(), { "/more/": new Box() }) });
});

test("a backend needs no uploadFiles or downloadFiles", () => {
  expectTypeOf<Omit<keelson.Backend, "uploadFiles" | "downloadFiles">>().toExtend<keelson.Backend>();
});

test("every constructor form of a backend is accepted", async () => {
  const byAssistant: keelson.StoreBackendNamespaceFactory = ({ assistantId = "none" }) => [assistantId];
  const routes = (given: keelson.StateAndStore) => ({
    "/a/": new StateBackend(given, { fileFormat: "v1" }),
    "/b/": new StoreBackend(given, { namespace: byAssistant, fileFormat: "v2" }),
    "/c/": new StoreBackend(given, { namespace: ({ config }) => [String(config.metadata?.user)] }),
    "/d/": new StoreBackend({ namespace: ({ state }: keelson.StoreBackendContext<{ user: string }>) => [state.user] }),
  });
  createDeepAgent({ model, backend: (runtime) => new CompositeBackend(new LocalShellBackend(), routes(runtime)) });
  // @ts-expect-error A misspelt option is caught after a runtime too.
  new StoreBackend({ state: {} }, { namspace: ["ann"] });

  const backend = await resolveBackend((runtime) => new StateBackend(runtime), {} as ToolRuntime);
  expectTypeOf(backend).toEqualTypeOf<StateBackend>();
  if (isSandboxBackend(backend)) expectTypeOf(backend.id).toBeString();
});

test("a file in the input may be text, lines, bytes or base64", async () => {
  const times = { created_at: "", modified_at: "" };
  const theirs: Record<string, deepagents.FileData> = { "/a": { content: ["line"], ...times } };
  const files = { ...theirs, "/b": "text", "/c": new Uint8Array(), "/d": { content: "AA==", encoding: "base64" } };
  const result = await createDeepAgent({ model }).invoke({ messages: "go", files });
  expectTypeOf(result.files["/a"]?.content).toEqualTypeOf<string | undefined>();
});

test("options and subagents can be written ahead, under their deepagents names", () => {
  const fork: keelson.ForkedSubAgent = { name: "fork", description: "", mode: "fork" };
  const subagents: keelson.AnySubAgent[] = [fork, { name: "far", description: "", graphId: "g" }];
  const systemPrompt: keelson.SystemPromptConfig = { prefix: "Be brief.", base: null };
  const delegation: keelson.SubAgentMiddlewareOptions = { defaultModel: model, taskDescription: null };
  createDeepAgent({ model, subagents, systemPrompt, middleware: [createSubAgentMiddleware(delegation)] });
  expectTypeOf<{ tools: ["ls"]; offloadBinaryContent: true }>().toExtend<keelson.FilesystemMiddlewareOptions>();
  expectTypeOf<{ sources: string[]; addCacheControl: true }>().toExtend<keelson.MemoryMiddlewareOptions>();
  expectTypeOf<{ sources: string[] }>().toExtend<keelson.SkillsMiddlewareOptions<{ user: string }>>();
  expectTypeOf<{ asyncSubAgents: AsyncSubAgent[] }>().toExtend<keelson.AsyncSubAgentMiddlewareOptions>();
});
