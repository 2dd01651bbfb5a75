export * from "../packages/evals/src/index.ts";
