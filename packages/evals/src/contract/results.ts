import type { Spending } from "./definition.ts";

export interface Verdict {
  check: string;
  passed: boolean;
  /** What was found instead, or the judge's reason. */
  detail?: string;
  modelJudged?: true;
}

/** One try of one case by one agent. */
export interface EvalTrial extends Spending {
  agent: string;
  case: string;
  /** From 1. */
  repeat: number;
  /** `"error"` means that a provider or the judge failed, so nothing is known of the agent. */
  status: "passed" | "failed" | "error";
  /** Why the run or the judge did not finish. */
  problem?: string;
  verdicts: Verdict[];
  answer: string;
  stopReason?: string;
  threadId: string;
  measures: Record<string, number>;
}

export interface Tally {
  passed: number;
  failed: number;
  errors: number;
  notRun: number;
}

/** An agent's totals. Trials that ended in an error add to the spending, and to nothing else but `errors`. */
export interface AgentTotals extends Tally, Spending {
  name: string;
  /** The 95% Wilson interval of the pass rate. Undefined if no trial was decided. */
  interval?: [low: number, high: number];
  /** The trials whose status rests on the judge. */
  modelJudged: number;
  measures: Record<string, number>;
}

/** An agent beside the first, on the cases that both have decided. */
export interface Comparison {
  agent: string;
  baseline: string;
  better: string[];
  worse: string[];
  same: string[];
  /** How often chance alone gives a split so uneven: the two-sided sign test. */
  pValue: number;
}

/** The results of a run of an eval. */
export interface EvalReport {
  name: string;
  /** `"incomplete"` means that errors leave the result open. `"capped"` and `"stopped"` mean that trials are left. */
  status: "passed" | "failed" | "incomplete" | "capped" | "stopped";
  /** It holds threads.db, report.json and report.html. */
  folder: string;
  agents: AgentTotals[];
  /** For each case, a tally for each agent, in the order of `agents`. */
  cases: { id: string; input: string[]; tallies: Tally[] }[];
  comparisons: Comparison[];
  trials: EvalTrial[];
  /** All the money that was counted, with the judge's and that of trials that were cut short. */
  spent?: number;
}
