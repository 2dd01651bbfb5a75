export { type BudgetOptions, budgetMiddleware, costOf, type Prices } from "../packages/middleware/src/budget/index.ts";
export { type PromptCacheOptions, promptCacheMiddleware } from "../packages/middleware/src/prompt-cache/index.ts";
