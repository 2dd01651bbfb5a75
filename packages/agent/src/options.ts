import type { BackendLike, BackendSource, FileInput } from "@keelson/backends";
import type {
  AgentTypes,
  AnyMiddleware,
  DeclaredEvent,
  Limits,
  ModelSource,
  StackContext,
  StackEvents,
  StackState,
  StackUpdate,
  Tool,
  ValueOf,
} from "@keelson/engine";
import type { AsyncSubAgent, AsyncTask } from "@keelson/middleware/async-subagent";
import type { InterruptOn } from "@keelson/middleware/human-in-the-loop";
import type { SkillMetadata } from "@keelson/middleware/skills";
import type { CompiledSubAgent, SubAgent } from "@keelson/middleware/subagent";
import type { FilesState, FilesystemPermission } from "@keelson/middleware/workspace";
import type { SystemMessage } from "@langchain/core/messages";
import type { BaseCheckpointSaver, BaseStore } from "@langchain/langgraph";

type PromptPart = string | SystemMessage | null;

/** A system prompt in parts, which are joined in this order. */
export type SystemPromptConfig = {
  /** Comes first. */
  prefix?: PromptPart;
  /** The main instructions. */
  base?: PromptPart;
  /** Comes after `base`, and before what the middleware add. */
  suffix?: PromptPart;
};

/** The options of `createDeepAgent`. */
export interface DeepAgentOptions<
  Stack extends readonly AnyMiddleware[] = readonly AnyMiddleware[],
  TState = unknown,
  TContext = unknown,
  TResponse = unknown,
  TBackend = BackendLike,
> {
  /**
   * Any LangChain chat model, or a `"provider:name"` string for `chatModel`. Default: `KEELSON_MODEL`, else Claude if
   * `ANTHROPIC_API_KEY` is set.
   */
  model: ModelSource;
  /** Your own tools, beside those of the middleware. */
  tools?: readonly Tool[];
  /** The agent's instructions. The middleware add theirs after these. */
  systemPrompt?: string | SystemMessage | SystemPromptConfig;
  /** Middleware to add to the default ones. One that has the name of a default takes its place, whole. */
  middleware?: Stack;
  /** The agents that it can hand work to. One with `background`, `url` or `graphId` works while its parent goes on. */
  subagents?: readonly (SubAgent | CompiledSubAgent | AsyncSubAgent)[];
  /** Where files live. Default: in the thread's state. */
  backend?: BackendSource<TBackend> | undefined;
  /** Rules for what the file tools may read and write. Default: all is allowed. */
  permissions?: readonly FilesystemPermission[];
  /** The tools that need a person's approval. Needs a checkpointer. */
  interruptOn?: InterruptOn;
  /** Folders of skills, in the backend. */
  skills?: readonly string[];
  /** AGENTS.md files, in the backend. */
  memory?: readonly string[];
  /** Keeps threads: `sqliteCheckpointer`, `postgresCheckpointer` or any LangGraph saver. Default: none are kept. */
  checkpointer?: BaseCheckpointSaver | boolean;
  /** A LangGraph store, for memory across threads. */
  store?: BaseStore;
  /** More keys for the state, as a zod object or a `StateSchema`. */
  stateSchema?: TState;
  /** A zod object that each run's `context` must fit. */
  contextSchema?: TContext;
  /** A schema for the final answer, which fills `structuredResponse`. */
  responseFormat?: TResponse;
  /** The model's window in tokens. Default: its profile's, or else 32,000. */
  contextWindow?: number;
  /** Stops a run that goes on too long. The limits count anew for each input, and for each run of a subagent. */
  limits?: Limits;
  /** Default true: a stored thread keeps what each model request held, for `getRequests` and `replay`. */
  recordRequests?: boolean;
  /** Shown in approvals, usage and traces. Default `"agent"`. */
  name?: string;
  /** LangGraph stream transformers, which `streamEvents` uses with `version: "v3"`. */
  streamTransformers?: readonly unknown[];
}

export type WithOptionalModel<Options> = Omit<Options, "model"> & { model?: ModelSource };

export const DEEP_AGENT_OPTIONS = [
  ...["model", "tools", "systemPrompt", "middleware", "subagents", "backend", "permissions", "interruptOn"],
  ...["skills", "memory", "checkpointer", "store", "stateSchema", "contextSchema", "responseFormat"],
  ...["contextWindow", "limits", "recordRequests", "name", "streamTransformers"],
];

type Own<TState, TContext> = { stateSchema: TState; contextSchema: TContext };
/** The tools that declare state or context, which count as middleware do. */
export type DeclaringTools<Tools extends readonly Tool[]> = Extract<Tools[number], Own<unknown, unknown>>;
/** A strategy of `langchain` carries its type in `_schemaType`, and `toolStrategy` is a list as well. */
type Answer<Format> = Format extends { "~standard": unknown }
  ? ValueOf<Format>
  : "_schemaType" extends keyof Format
    ? NonNullable<Format["_schemaType"]>
    : Format extends readonly (infer Each)[]
      ? Answer<Each>
      : Record<string, unknown>;

/** Present with `skills`, as `memoryContents` is with `memory`. */
type Knowledge = { skillsMetadata?: SkillMetadata[] | null; pinnedSkills?: string[] };

/** The state, input, context and events of an agent, from its middleware and its own schemas. */
export interface TypesOf<Stack extends readonly unknown[], TState, TContext, TResponse> extends AgentTypes {
  state: FilesState &
    Knowledge & { memoryContents?: Record<string, string>; asyncTasks?: Record<string, AsyncTask> } & StackState<
      [...Stack, Own<TState, TContext>]
    > &
    ([TResponse] extends [undefined] ? unknown : { structuredResponse: Answer<TResponse> });
  update: { files?: Record<string, FileInput | null> } & Knowledge & StackUpdate<[...Stack, Own<TState, TContext>]>;
  context: StackContext<[...Stack, Own<TState, TContext>]> & { interruptOn?: InterruptOn };
  event: DeclaredEvent<StackEvents<Stack>>;
}
