export { type BudgetOptions, budgetMiddleware, costOf, type Prices } from "../packages/middleware/src/budget/index.ts";
export { type PiiOptions, piiMiddleware } from "../packages/middleware/src/pii/index.ts";
export { type PromptCacheOptions, promptCacheMiddleware } from "../packages/middleware/src/prompt-cache/index.ts";
export {
  modelFallbackMiddleware,
  modelRetryMiddleware,
  type RetryOptions,
  type ToolRetryOptions,
  toolRetryMiddleware,
} from "../packages/middleware/src/retry/index.ts";
