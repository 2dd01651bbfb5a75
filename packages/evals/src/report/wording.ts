// What the text and the page both say.
import type { AgentTotals, Comparison, EvalReport, EvalTrial, Tally, Verdict } from "../contract/results.ts";

const number = (value: number): string => value.toLocaleString("en-US", { maximumFractionDigits: 2 });
const percent = (share: number): string => `${Math.round(share * 100)}%`;
const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;
const money = (cost: number | undefined): string => (cost === undefined ? "unknown" : cost.toFixed(cost < 1 ? 4 : 2));

/** If a model was called and reported no tokens, its usage is unknown, and must not count as zero. */
const isSilent = ({ modelCalls, inputTokens }: AgentTotals): boolean => modelCalls > 0 && inputTokens === 0;

const ENDINGS: Record<EvalReport["status"], string> = {
  passed: "Passed.",
  failed: "Failed.",
  incomplete: "Incomplete: a provider or the judge failed. Resume the run to try those trials again.",
  capped: "Stopped at the cap on cost. Raise it, and resume the run.",
  stopped: "Stopped. Resume the run to finish it.",
};

export function ending({ status, spent }: EvalReport): string {
  return ENDINGS[status] + (spent === undefined ? "" : ` The run has cost ${money(spent)}.`);
}

/** A row for each figure, and a column for each agent. A count that is zero for all of them is left out. */
export function totalsTable({ agents, spent }: EvalReport): string[][] {
  const row = (label: string, cell: (agent: AgentTotals) => string): string[][] => [[label, ...agents.map(cell)]];
  const ifAny = (label: string, key: "errors" | "notRun" | "modelJudged" | "cachedTokens"): string[][] =>
    agents.some((agent) => agent[key] > 0) ? row(label, (agent) => number(agent[key])) : [];
  const measures = new Set(agents.flatMap((agent) => Object.keys(agent.measures)));
  return [
    ...row("", ({ name }) => name),
    ...row("Passed", ({ passed, failed }) => `${passed} of ${passed + failed}`),
    ...row("95% interval", ({ interval }) => interval?.map(percent).join(" to ") ?? "none"),
    ...ifAny("Model-judged", "modelJudged"),
    ...ifAny("Provider errors", "errors"),
    ...ifAny("Not run", "notRun"),
    ...row("Model calls", ({ modelCalls }) => number(modelCalls)),
    ...row("Input tokens", (agent) => (isSilent(agent) ? "unknown" : number(agent.inputTokens))),
    ...ifAny("Of those, cached", "cachedTokens"),
    ...row("Output tokens", (agent) => (isSilent(agent) ? "unknown" : number(agent.outputTokens))),
    ...(spent === undefined ? [] : row("Cost", ({ cost }) => money(cost))),
    ...row("Time", ({ timeMs }) => seconds(timeMs)),
    ...[...measures].flatMap((name) => row(name, (agent) => number(agent.measures[name] ?? 0))),
  ];
}

export function tallyText({ passed, failed, errors, notRun }: Tally): string {
  if (passed + failed + errors + notRun === 1) return passed ? "pass" : failed ? "FAIL" : errors ? "error" : "not run";
  const parts = [`${passed} of ${passed + failed}`, errors && `${errors} in error`, notRun && `${notRun} not run`];
  return parts.filter(Boolean).join(", ");
}

export function comparisonText({ agent, baseline, better, worse, same, pValue }: Comparison): string {
  const counts = `better on ${better.length}, worse on ${worse.length}, the same on ${same.length}`;
  const p = pValue < 0.001 ? "p < 0.001" : `p = ${pValue.toFixed(3)}`;
  const chance = pValue < 0.05 ? `Chance is unlikely to explain that (${p}).` : `That may be chance (${p}).`;
  return `${agent} beside ${baseline}, by case: ${counts}.${better.length + worse.length > 0 ? ` ${chance}` : ""}`;
}

export function verdictText({ check, detail, modelJudged }: Verdict): string {
  return `${check}${modelJudged ? " (model-judged)" : ""}${detail ? `: ${detail}` : ""}`;
}

export function trialName({ agent, repeat }: EvalTrial): string {
  return repeat > 1 ? `${agent}, repeat ${repeat}` : agent;
}

export function trialFigures({ modelCalls, inputTokens, outputTokens, cost, timeMs, stopReason }: EvalTrial): string {
  const parts = [
    `${modelCalls} model ${modelCalls === 1 ? "call" : "calls"}`,
    inputTokens > 0 && `${number(inputTokens + outputTokens)} tokens`,
    cost !== undefined && `cost ${money(cost)}`,
    seconds(timeMs),
    stopReason && `stopped by ${stopReason}`,
  ];
  return parts.filter(Boolean).join(" · ");
}
