/**
 * Scores agents on cases of your own.
 * @module
 */
export * from "../packages/evals/src/index.ts";
