// The names that `deepagents` exports, for programs that change only their imports. See docs/migration.md.
import { readFileSync } from "node:fs";
import {
  type Awaitable,
  type BackendLike,
  type BackendScope,
  type Change,
  type Execution,
  type FileData,
  FileError,
  type FileInfo,
  type ForeignBackend,
  type GivenBackend,
  type GivenScope,
  type NamespaceScope,
  type Page,
  type Result,
} from "@keelson/backends";
import { type AnyMiddleware, KeelsonError, type Middleware, type ModelSource, type Tool } from "@keelson/engine";
import type { AsyncSubAgent } from "@keelson/middleware/async-subagent";
import { type FilesystemOptions, filesystemMiddleware } from "@keelson/middleware/filesystem";
import type { InterruptOn } from "@keelson/middleware/human-in-the-loop";
import { type MemoryOptions, memoryMiddleware } from "@keelson/middleware/memory";
import { parseSkill, type SkillsOptions } from "@keelson/middleware/skills";
import { replaceByName } from "@keelson/middleware/stack";
import {
  type CompiledSubAgent,
  GENERAL_PURPOSE,
  type SubAgent,
  type SubAgentOptions,
  subAgentMiddleware,
} from "@keelson/middleware/subagent";
import { type SummarizationOptions, summarizationMiddleware } from "@keelson/middleware/summarization";
import { type FilesField, type FilesystemPermission, filesField } from "@keelson/middleware/workspace";

export type {
  Download as FileDownloadResponse,
  GrepResult,
  TransferError as FileOperationError,
  Upload as FileUploadResponse,
} from "@keelson/backends";
export {
  type AsyncSubAgentOptions as AsyncSubAgentMiddlewareOptions,
  asyncSubAgentMiddleware as createAsyncSubAgentMiddleware,
  isAsyncSubAgent,
} from "@keelson/middleware/async-subagent";
export { patchToolCallsMiddleware as createPatchToolCallsMiddleware } from "@keelson/middleware/patch-tool-calls";
export {
  pinnedSkillsValue,
  type SkillMetadata as SkillMetadataEntry,
  skillsMetadataValue,
  skillsMiddleware as createSkillsMiddleware,
} from "@keelson/middleware/skills";
export type { FileToolName as FsToolName } from "@keelson/middleware/workspace";
export type { DeepAgentOptions as CreateDeepAgentParams, SystemPromptConfig } from "./options.ts";
export type {
  Awaitable as MaybePromise,
  BackendLike as BackendProtocol,
  BackendLike as BackendProtocolV2,
  Execution as ExecuteResponse,
  GivenBackend as AnyBackendProtocol,
  GivenScope as StateAndStore,
  NamespaceScope as StoreBackendContext,
};
export { GENERAL_PURPOSE as GENERAL_PURPOSE_SUBAGENT };

/** The `files` key, for a `StateSchema` of your own. */
export const filesValue: FilesField = filesField;

/** What a backend factory is given: a `BackendScope`, with your own type for the state. */
export type BackendRuntime<State = BackendScope["state"]> = Omit<BackendScope, "state"> & { state: State };
/** Picks a backend for each call. */
export type BackendFactory = (runtime: BackendScope) => BackendLike | Promise<BackendLike>;
/** What a backend's `ls` returns. */
export type LsResult = Result<{ files: FileInfo[] }>;
/** What a backend's `read` returns. */
export type ReadResult = Result<Page>;
/** What a backend's `readRaw` returns. */
export type ReadRawResult = Result<{ data: FileData }>;
/** What a backend's `write` returns. */
export type WriteResult = Result<Change>;
/** What a backend's `edit` returns. */
export type EditResult = Result<Change & { occurrences: number }>;
/** What a backend's `delete` returns. */
export type DeleteResult = Result<Change>;
/** What a backend's `glob` returns. */
export type GlobResult = Result<{ files: FileInfo[]; truncated: boolean }>;

/** Gives a `StoreBackend` its namespace for a run. */
export type StoreBackendNamespaceFactory<State = unknown> = (context: NamespaceScope<State>) => string[];

/** A backend that runs commands. */
export type SandboxBackendProtocolV2 = ForeignBackend & {
  /** Tells one sandbox from another. It must not be empty. */
  readonly id: string;
  /** Runs a command. */
  execute(command: string): Awaitable<Execution>;
};
export type { SandboxBackendProtocolV2 as SandboxBackendProtocol };

/** A subagent of any kind. */
export type AnySubAgent = SubAgent | CompiledSubAgent | AsyncSubAgent;
/** A subagent that starts with its parent's conversation. */
export type ForkedSubAgent = SubAgent & { mode: "fork" };
/** What a permission covers: `"read"` or `"write"`. */
export type FilesystemOperation = FilesystemPermission["operations"][number];
/** What a permission decides: `"allow"` or `"deny"`. */
export type PermissionMode = NonNullable<FilesystemPermission["mode"]>;
/** The options of `createFilesystemMiddleware`. */
export type FilesystemMiddlewareOptions = FilesystemOptions & {
  /** Accepted from `deepagents`, with no effect. */
  offloadBinaryContent?: boolean;
};
/** The options of `createSummarizationMiddleware`. */
type SummarizationMiddlewareOptions = SummarizationOptions & {
  /** Accepted from `deepagents`, with no effect: history goes to the agent's backend. */
  backend?: unknown;
  /** Accepted from `deepagents`, with no effect. */
  truncateArgsSettings?: unknown;
};
/** The options of `createSkillsMiddleware`. */
export type SkillsMiddlewareOptions<_Context = unknown> = SkillsOptions;
/** The options of `createMemoryMiddleware`. */
export type MemoryMiddlewareOptions = MemoryOptions & {
  /** Accepted from `deepagents`, with no effect: `promptCacheMiddleware` marks the whole system prompt. */
  addCacheControl?: boolean;
};
/** The options of `createSubAgentMiddleware`. Any of them may be `null`. */
export type SubAgentMiddlewareOptions = Nullable<SubAgentDefaults>;

/** Whether a backend runs commands. One that has `execute` and an empty `id` says that it cannot. */
export function isSandboxBackend(backend: unknown): backend is SandboxBackendProtocolV2 {
  const { id, execute } = (backend ?? {}) as Partial<SandboxBackendProtocolV2>;
  return typeof execute === "function" && typeof id === "string" && id !== "";
}
export { isSandboxBackend as isSandboxProtocol };

/** The backend itself, or the one that a factory gives for this runtime. */
export async function resolveBackend<Resolved extends GivenBackend>(
  backend: Resolved | ((runtime: BackendScope) => Awaitable<Resolved>),
  runtime: Partial<Record<keyof BackendScope, unknown>>,
): Promise<Resolved> {
  return typeof backend === "function" ? backend(runtime as BackendScope) : backend;
}

/** The front matter of a SKILL.md on the host's disk. */
export interface LoaderSkillMetadata {
  name: string;
  description: string;
  path: string;
  /** The `source` that `parseSkillMetadata` was given. */
  source: "user" | "project";
  /** The name of the skill's licence, or of the file that holds it. */
  license?: string;
  /** What the skill needs of its environment, in words. */
  compatibility?: string;
  /** Any other values that its author gave. */
  metadata?: Record<string, string>;
  /** The names under `allowed-tools`, with spaces between them. */
  allowedTools?: string;
}

/** Reads a SKILL.md from the host's disk. For one that is missing or not a skill, it warns and gives `null`. */
export function parseSkillMetadata(path: string, source: "user" | "project"): LoaderSkillMetadata | null {
  try {
    const text = new TextDecoder().decode(readFileSync(path)).replaceAll("\r\n", "\n");
    const { license, compatibility, metadata, allowedTools, ...about } = parseSkill(path, text, console.warn).about;
    return {
      ...about,
      source,
      license: license ?? undefined,
      compatibility: compatibility ?? undefined,
      metadata: Object.keys(metadata).length > 0 ? metadata : undefined,
      allowedTools: allowedTools.join(" ") || undefined,
    };
  } catch (error) {
    if (!(error instanceof FileError) && !(error as NodeJS.ErrnoException).syscall) throw error;
    console.warn(`${path} is not a usable skill. ${(error as Error).message}`);
    return null;
  }
}

/** The same options, each of which may be `null`. `deepagents` writes that for an option that is not set. */
type Nullable<Options> = { [Key in keyof Options]?: Options[Key] | null };

function withoutNulls<Options extends object>(options: Nullable<Options>): Options {
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== null)) as Options;
}

/** Matches every `KeelsonError` that a mistake in the options causes. */
export class ConfigurationError extends KeelsonError {
  /** The same test as `instanceof ConfigurationError`. */
  static isInstance(error: unknown): error is ConfigurationError {
    const codes = /^(TOOL_NAME_COLLISION|STATE_CONFLICT|UNKNOWN_(OPTION|TOOL)|INVALID_(OPTION|MIDDLEWARE|TOOL))$/;
    return error instanceof KeelsonError && codes.test(error.code);
  }

  static override [Symbol.hasInstance](error: unknown): boolean {
    return ConfigurationError.isInstance(error);
  }
}

/** `filesystemMiddleware`, with the options of `deepagents`. */
export function createFilesystemMiddleware(
  options: FilesystemMiddlewareOptions = {},
): ReturnType<typeof filesystemMiddleware> {
  const { offloadBinaryContent: _, ...rest } = options;
  return filesystemMiddleware(rest);
}

/** `summarizationMiddleware`, with the options of `deepagents`. */
export function createSummarizationMiddleware(
  options: SummarizationMiddlewareOptions = {},
): ReturnType<typeof summarizationMiddleware> {
  const { backend: _, truncateArgsSettings: __, ...rest } = options;
  return summarizationMiddleware(rest);
}

/** `memoryMiddleware`, with the options of `deepagents`. */
export function createMemoryMiddleware(options: MemoryMiddlewareOptions): ReturnType<typeof memoryMiddleware> {
  const { addCacheControl: _, ...rest } = options;
  return memoryMiddleware(rest);
}

/** The options of `subAgentMiddleware`, with defaults for the subagents that are not compiled. */
interface SubAgentDefaults extends SubAgentOptions {
  /** The model of a subagent that names none. Default: the parent's. */
  defaultModel?: ModelSource;
  /** The tools of a subagent that lists none. Default: the parent's. */
  defaultTools?: readonly Tool[];
  /** Added to each subagent. Its own middleware of the same name takes the place of one. */
  defaultMiddleware?: readonly AnyMiddleware[];
  /** Added to `general-purpose`. Default: `defaultMiddleware`. */
  generalPurposeMiddleware?: readonly AnyMiddleware[];
  /** The approval rules of a subagent that gives none. */
  defaultInterruptOn?: InterruptOn;
  /** The system prompt of a subagent with `mode: "fork"` that has none. */
  parentSystemPrompt?: SubAgent["systemPrompt"];
}

/** `subAgentMiddleware`, with the defaults written into each declared subagent. */
export function createSubAgentMiddleware(options: SubAgentMiddlewareOptions = {}): Middleware {
  const {
    defaultModel,
    defaultTools,
    defaultMiddleware = [],
    generalPurposeMiddleware = defaultMiddleware,
    defaultInterruptOn,
    parentSystemPrompt,
    subagents = [],
    ...rest
  } = withoutNulls<SubAgentDefaults>(options);
  const withDefaults = (spec: SubAgent, stack: readonly AnyMiddleware[]): SubAgent => ({
    ...spec,
    model: spec.model ?? defaultModel,
    tools: spec.tools ?? defaultTools,
    interruptOn: spec.interruptOn ?? defaultInterruptOn,
    systemPrompt: spec.systemPrompt ?? (spec.mode === "fork" ? parentSystemPrompt : undefined),
    middleware: replaceByName([...stack, "added"], spec.middleware ?? []),
  });
  const general = rest.generalPurposeAgent !== false && !subagents.some(({ name }) => name === GENERAL_PURPOSE.name);
  return subAgentMiddleware({
    ...rest,
    subagents: [
      ...(general ? [withDefaults(GENERAL_PURPOSE, generalPurposeMiddleware)] : []),
      ...subagents.map((spec) => ("runnable" in spec ? spec : withDefaults(spec, defaultMiddleware))),
    ],
  });
}
