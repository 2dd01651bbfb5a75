export { type BudgetOptions, budgetMiddleware, costOf, type Prices } from "../packages/middleware/src/budget/index.ts";
