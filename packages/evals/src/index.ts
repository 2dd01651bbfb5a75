export { defineEval } from "./contract/define.ts";
export type { Eval, EvalCase, EvalChecks, EvalOutcome } from "./contract/definition.ts";
export type { EvalReport, EvalTrial } from "./contract/results.ts";
export { formatReport } from "./report/format.ts";
export { type RunEvalOptions, runEval } from "./run-eval.ts";
