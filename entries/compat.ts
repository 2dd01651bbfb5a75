export * from "../packages/agent/src/deepagents-names.ts";
export {
  type AsyncSubAgent,
  type AsyncSubAgentOptions,
  type AsyncTask,
  type AsyncTaskStatus,
  asyncSubAgentMiddleware,
} from "../packages/middleware/src/async-subagent/index.ts";
export { type MemoryOptions, memoryMiddleware } from "../packages/middleware/src/memory/index.ts";
export { type SkillMetadata, type SkillsOptions, skillsMiddleware } from "../packages/middleware/src/skills/index.ts";
