import type { Spending } from "./definition.ts";

/** The result of one check. */
export interface Verdict {
  /** What was checked, in words. */
  check: string;
  passed: boolean;
  /** What was found instead, or the judge's reason. */
  detail?: string;
  /** Set if the `judge` model decided it. */
  modelJudged?: true;
}

/** One try of one case by one agent. */
export interface EvalTrial extends Spending {
  /** The agent's key in `agents`. */
  agent: string;
  /** The id of the case. */
  case: string;
  /** From 1. */
  repeat: number;
  /** `"error"` means that a provider or the judge failed, so nothing is known of the agent. */
  status: "passed" | "failed" | "error";
  /** Why the run or the judge did not finish. */
  problem?: string;
  /** The result of each check. */
  verdicts: Verdict[];
  /** The text of the agent's last message. */
  answer: string;
  /** Set if the run ended early. */
  stopReason?: string;
  /** Its thread in the run's threads.db. */
  threadId: string;
  /** What the eval's `measure` gave. */
  measures: Record<string, number>;
}

/** A count of trials by how they ended. */
export interface Tally {
  passed: number;
  failed: number;
  /** The trials in which a provider or the judge failed. */
  errors: number;
  /** The trials that were left when the run was capped or stopped. */
  notRun: number;
}

/** An agent's totals. Trials that ended in an error add to the spending, and to nothing else but `errors`. */
export interface AgentTotals extends Tally, Spending {
  name: string;
  /** The 95% Wilson interval of the pass rate. Undefined if no trial was decided. */
  interval?: [low: number, high: number];
  /** The trials whose status rests on the judge. */
  modelJudged: number;
  /** The sums of what the eval's `measure` gave. */
  measures: Record<string, number>;
}

/** An agent beside the first, on the cases that both have decided. */
export interface Comparison {
  agent: string;
  /** The name of the first agent. */
  baseline: string;
  /** The ids of the cases on which it passed more often than the first agent. */
  better: string[];
  /** Those on which it passed less often. */
  worse: string[];
  /** Those on which the two were level. */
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
  /** The totals of each agent. */
  agents: AgentTotals[];
  /** For each case, a tally for each agent, in the order of `agents`. */
  cases: { id: string; input: string[]; tallies: Tally[] }[];
  /** One for each agent after the first. */
  comparisons: Comparison[];
  trials: EvalTrial[];
  /** All the money that was counted, with the judge's and that of trials that were cut short. */
  spent?: number;
}
