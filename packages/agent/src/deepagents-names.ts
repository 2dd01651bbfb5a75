// The names that `deepagents` exports, for programs that change only their imports. See docs/migration.md.
import type { Backend, BackendLike, BackendScope, Change, Execution, Page, Result } from "@keelson/backends";
import {
  type AnyMiddleware,
  KeelsonError,
  type Middleware,
  type ModelSource,
  replaceByName,
  type Tool,
} from "@keelson/engine";
import { type FilesystemOptions, filesystemMiddleware } from "@keelson/middleware/filesystem";
import type { InterruptOn } from "@keelson/middleware/human-in-the-loop";
import { type MemoryOptions, memoryMiddleware } from "@keelson/middleware/memory";
import { GENERAL_PURPOSE, type SubAgent, type SubAgentOptions, subAgentMiddleware } from "@keelson/middleware/subagent";
import { type SummarizationOptions, summarizationMiddleware } from "@keelson/middleware/summarization";
import { workspaceMiddleware } from "@keelson/middleware/workspace";

export {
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
export type { DeepAgentOptions as CreateDeepAgentParams } from "./options.ts";
export type {
  BackendLike as BackendProtocol,
  BackendLike as BackendProtocolV2,
  BackendScope as BackendRuntime,
  Execution as ExecuteResponse,
};
export { GENERAL_PURPOSE as GENERAL_PURPOSE_SUBAGENT };

type FilesSchema = NonNullable<ReturnType<typeof workspaceMiddleware>["stateSchema"]>;

/** The `files` key, for a `StateSchema` of your own. */
export const filesValue: FilesSchema["fields"]["files"] = (workspaceMiddleware().stateSchema as FilesSchema).fields
  .files;

export type BackendFactory = (runtime: BackendScope) => BackendLike | Promise<BackendLike>;
type ResultOf<Method extends "ls" | "readRaw" | "edit" | "glob" | "grep"> = Awaited<ReturnType<Backend[Method]>>;
export type LsResult = ResultOf<"ls">;
export type ReadResult = Result<Page>;
export type ReadRawResult = ResultOf<"readRaw">;
export type WriteResult = Result<Change>;
export type EditResult = ResultOf<"edit">;
export type DeleteResult = Result<Change>;
export type GlobResult = ResultOf<"glob">;
export type GrepResult = ResultOf<"grep">;

/** `deepagents` writes `null` for an option that is not set. */
type Nullable<Options> = { [Key in keyof Options]?: Options[Key] | null };

function withoutNulls<Options extends object>(options: Nullable<Options>): Options {
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== null)) as Options;
}

/** Matches every `KeelsonError` that a mistake in the options causes. */
export class ConfigurationError extends KeelsonError {
  static isInstance(error: unknown): error is ConfigurationError {
    const codes = /^(TOOL_NAME_COLLISION|STATE_CONFLICT|UNKNOWN_(OPTION|TOOL)|INVALID_(OPTION|MIDDLEWARE|TOOL))$/;
    return error instanceof KeelsonError && codes.test(error.code);
  }

  static override [Symbol.hasInstance](error: unknown): boolean {
    return ConfigurationError.isInstance(error);
  }
}

/** `filesystemMiddleware`. `offloadBinaryContent` has no effect. */
export function createFilesystemMiddleware(
  options: FilesystemOptions & { offloadBinaryContent?: boolean } = {},
): ReturnType<typeof filesystemMiddleware> {
  const { offloadBinaryContent: _, ...rest } = options;
  return filesystemMiddleware(rest);
}

/** `summarizationMiddleware`. History goes to the agent's backend, and `truncateArgsSettings` has no effect. */
export function createSummarizationMiddleware(
  options: SummarizationOptions & { backend?: unknown; truncateArgsSettings?: unknown } = {},
): ReturnType<typeof summarizationMiddleware> {
  const { backend: _, truncateArgsSettings: __, ...rest } = options;
  return summarizationMiddleware(rest);
}

/** `memoryMiddleware`. `addCacheControl` has no effect: `promptCacheMiddleware` marks the whole system prompt. */
export function createMemoryMiddleware(
  options: MemoryOptions & { addCacheControl?: boolean },
): ReturnType<typeof memoryMiddleware> {
  const { addCacheControl: _, ...rest } = options;
  return memoryMiddleware(rest);
}

interface SubAgentDefaults extends SubAgentOptions {
  defaultModel?: ModelSource;
  defaultTools?: readonly Tool[];
  defaultMiddleware?: readonly AnyMiddleware[];
  generalPurposeMiddleware?: readonly AnyMiddleware[];
  defaultInterruptOn?: InterruptOn;
  parentSystemPrompt?: SubAgent["systemPrompt"];
}

/** `subAgentMiddleware`, with the defaults written into each declared subagent. */
export function createSubAgentMiddleware(options: Nullable<SubAgentDefaults> = {}): Middleware {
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
