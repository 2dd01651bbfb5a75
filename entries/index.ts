/**
 * Agents, the built-in middleware, backends, and what you need to write tools and middleware of your own.
 * @module
 */
export * from "../packages/agent/src/deepagents-names.ts";
export {
  type AgentEvent,
  createDeepAgent,
  createPlanAgent,
  type DeepAgent,
  type DeepAgentOptions,
  type PlanAgentOptions,
  type RunConfig,
} from "../packages/agent/src/index.ts";
export {
  type Backend,
  type BackendScope,
  CompositeBackend,
  type FileData,
  type FileInfo,
  type FileInput,
  FilesystemBackend,
  type FilesystemBackendOptions,
  type GrepMatch,
  LocalShellBackend,
  type LocalShellBackendOptions,
  StateBackend,
  StoreBackend,
  type StoreBackendOptions,
} from "../packages/backends/src/index.ts";
export {
  type AnyMiddleware,
  createMiddleware,
  createTool,
  KeelsonError,
  type Middleware,
  type ModelRequest,
  type PendingSteering,
  type RecordedRequest,
  type Runtime,
  type ToolCall,
  type ToolContext,
  type ToolRequest,
  toolError,
  toolResult,
  type Usage,
  withTraits,
} from "../packages/engine/src/index.ts";
export { askUserTool } from "../packages/middleware/src/ask-user/index.ts";
export {
  type AsyncSubAgent,
  type AsyncSubAgentOptions,
  type AsyncTask,
  type AsyncTaskStatus,
  asyncSubAgentMiddleware,
} from "../packages/middleware/src/async-subagent/index.ts";
export { type BudgetOptions, budgetMiddleware, costOf, type Prices } from "../packages/middleware/src/budget/index.ts";
export {
  type Citation,
  type CitationOptions,
  citationMiddleware,
  type Source,
  threadToMarkdown,
} from "../packages/middleware/src/citations/index.ts";
export {
  type FilesystemOptions,
  filesystemMiddleware,
  searchFilesTool,
} from "../packages/middleware/src/filesystem/index.ts";
export {
  type ApprovalRequest,
  type Decision,
  humanInTheLoopMiddleware,
  type InterruptOn,
  type PendingApproval,
} from "../packages/middleware/src/human-in-the-loop/index.ts";
export { modelCallLimitMiddleware, toolCallLimitMiddleware } from "../packages/middleware/src/limits/index.ts";
export { type MemoryOptions, memoryMiddleware } from "../packages/middleware/src/memory/index.ts";
export { patchToolCallsMiddleware } from "../packages/middleware/src/patch-tool-calls/index.ts";
export { type PiiOptions, piiMiddleware } from "../packages/middleware/src/pii/index.ts";
export {
  type Plan,
  type PlanOptions,
  type PlanStep,
  planMiddleware,
  planToMermaid,
  planTrace,
} from "../packages/middleware/src/plan/index.ts";
export { type PromptCacheOptions, promptCacheMiddleware } from "../packages/middleware/src/prompt-cache/index.ts";
export {
  modelFallbackMiddleware,
  modelRetryMiddleware,
  type RetryOptions,
  type ToolRetryOptions,
  toolRetryMiddleware,
} from "../packages/middleware/src/retry/index.ts";
export { type SkillMetadata, type SkillsOptions, skillsMiddleware } from "../packages/middleware/src/skills/index.ts";
export { type CompiledSubAgent, type SubAgent, subAgentMiddleware } from "../packages/middleware/src/subagent/index.ts";
export { summarizationMiddleware } from "../packages/middleware/src/summarization/index.ts";
export { type Todo, todoListMiddleware } from "../packages/middleware/src/todo-list/index.ts";
export { type ToolSearchOptions, toolSearchMiddleware } from "../packages/middleware/src/tool-search/index.ts";
export {
  type FilePreview,
  type FilesystemPermission,
  openWorkspace,
} from "../packages/middleware/src/workspace/index.ts";
