export {
  createDeepAgent,
  createPlanAgent,
  type DeepAgent,
  type DeepAgentOptions,
  type PlanAgentOptions,
} from "../packages/agent/src/index.ts";
export {
  type AgentEvent,
  type AnyMiddleware,
  createMiddleware,
  createTool,
  KeelsonError,
  type Middleware,
  type ModelRequest,
  type Plan,
  type PlanStep,
  type RunConfig,
  type Runtime,
  type Todo,
  type ToolCall,
  type ToolContext,
  type ToolRequest,
  toolError,
  toolResult,
  type Usage,
  withTraits,
} from "../packages/engine/src/index.ts";
export {
  type ApprovalRequest,
  type Decision,
  humanInTheLoopMiddleware,
  type InterruptOn,
  type PendingApproval,
} from "../packages/middleware/src/human-in-the-loop/index.ts";
export { modelCallLimitMiddleware, toolCallLimitMiddleware } from "../packages/middleware/src/limits/index.ts";
export { patchToolCallsMiddleware } from "../packages/middleware/src/patch-tool-calls/index.ts";
export { type PlanOptions, planMiddleware, planToMermaid, planTrace } from "../packages/middleware/src/plan/index.ts";
export { type CompiledSubAgent, type SubAgent, subAgentMiddleware } from "../packages/middleware/src/subagent/index.ts";
export { summarizationMiddleware } from "../packages/middleware/src/summarization/index.ts";
export { todoListMiddleware } from "../packages/middleware/src/todo-list/index.ts";
export * from "./files.ts";
export * from "./guards.ts";
export * from "./compat.ts";
