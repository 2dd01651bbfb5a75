import { addCounts } from "@keelson/common";
import { type Eval, turnsOf } from "../contract/definition.ts";
import type { AgentTotals, Comparison, EvalReport, EvalTrial, Tally } from "../contract/results.ts";
import { signTest, wilson } from "./statistics.ts";

type Cases = EvalReport["cases"];

const sum = (values: readonly number[]): number => values.reduce((total, each) => total + each, 0);

function tally(trials: readonly EvalTrial[], planned: number): Tally {
  const count = (status: string): number => trials.filter((trial) => trial.status === status).length;
  return { passed: count("passed"), failed: count("failed"), errors: count("error"), notRun: planned - trials.length };
}

/** NaN for a case with no decided trial. */
function rateOf(tally: Tally | undefined): number {
  return tally ? tally.passed / (tally.passed + tally.failed) : Number.NaN;
}

function totalsOf(name: string, trials: readonly EvalTrial[], planned: number, rates: number[]): AgentTotals {
  const total = (key: "modelCalls" | "inputTokens" | "cachedTokens" | "outputTokens" | "cost" | "timeMs"): number =>
    sum(trials.map((trial) => trial[key] ?? Number.NaN));
  const decided = trials.filter(({ status }) => status !== "error");
  return {
    name,
    ...tally(trials, planned),
    // Repeats of one case are not independent, so the sample is the cases.
    interval: rates.length > 0 ? wilson(sum(rates) / rates.length, rates.length) : undefined,
    modelJudged: decided.filter(({ verdicts }) => verdicts.some(({ modelJudged }) => modelJudged)).length,
    modelCalls: total("modelCalls"),
    inputTokens: total("inputTokens"),
    cachedTokens: total("cachedTokens"),
    outputTokens: total("outputTokens"),
    cost: trials.length === 0 || Number.isNaN(total("cost")) ? undefined : total("cost"),
    timeMs: total("timeMs"),
    measures: decided.reduce((all, { measures }) => addCounts(all, measures), {}),
  };
}

function compare(cases: Cases, names: readonly string[], index: number): Comparison {
  const where = (sign: number): string[] =>
    cases.filter(({ tallies }) => Math.sign(rateOf(tallies[index]) - rateOf(tallies[0])) === sign).map(({ id }) => id);
  const [better, worse, same] = [where(1), where(-1), where(0)];
  const [agent = "", baseline = ""] = [names[index], names[0]];
  return { agent, baseline, better, worse, same, pValue: signTest(better.length, worse.length) };
}

/** An agent has failed only if it would miss its rate even had every open trial passed. */
function statusOf(agents: readonly AgentTotals[], { minPassRate = 1 }: Eval): EvalReport["status"] {
  const misses = (open: 0 | 1): boolean =>
    agents.some(({ name, passed, failed, errors, notRun }) => {
      const needed = typeof minPassRate === "number" ? minPassRate : (minPassRate[name] ?? 1);
      return (passed + open * (errors + notRun)) / (passed + failed + errors + notRun) < needed;
    });
  if (misses(1)) return "failed";
  return misses(0) || agents.some(({ interval }) => !interval) ? "incomplete" : "passed";
}

export function summarize(definition: Eval, folder: string, trials: EvalTrial[]): EvalReport {
  const { name, repeats = 1 } = definition;
  const names = Object.keys(definition.agents);
  const byCase = new Map(definition.cases.map(({ id }) => [id, [] as EvalTrial[]]));
  for (const trial of trials) byCase.get(trial.case)?.push(trial);
  const of = (agent: string, among: readonly EvalTrial[] = []): EvalTrial[] =>
    among.filter((each) => each.agent === agent);

  const cases = definition.cases.map((given) => ({
    id: given.id,
    input: turnsOf(given).map(({ text }) => text),
    tallies: names.map((agent) => tally(of(agent, byCase.get(given.id)), repeats)),
  }));
  const agents = names.map((agent, index) => {
    const rates = cases.map(({ tallies }) => rateOf(tallies[index])).filter((rate) => !Number.isNaN(rate));
    return totalsOf(agent, of(agent, trials), cases.length * repeats, rates);
  });
  const comparisons = names.slice(1).map((_, index) => compare(cases, names, index + 1));
  return { name, status: statusOf(agents, definition), folder, agents, cases, comparisons, trials };
}
