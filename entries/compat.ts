export { type MemoryOptions, memoryMiddleware } from "../packages/middleware/src/memory/index.ts";
export { type SkillMetadata, type SkillsOptions, skillsMiddleware } from "../packages/middleware/src/skills/index.ts";
