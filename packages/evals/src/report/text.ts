import stringWidth from "string-width";
import type { EvalReport, EvalTrial } from "../contract/results.ts";
import { comparisonText, ending, tallyText, totalsTable, trialName, verdictText } from "./wording.ts";

const MOST_FAILURES = 20;
const LONGEST_LINE = 400;

/** Text from a model or a case can neither act on a terminal nor pass for a line of the report. */
function inert(text: string): string {
  const line = text.replace(/[\t\n\r]+/g, " ").replace(/[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu, "\ufffd");
  return line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE).toWellFormed()}…` : line;
}

function table(given: readonly string[][]): string[] {
  const rows = given.map((row) => row.map(inert));
  const widths = (rows[0] ?? []).map((_, at) =>
    rows.reduce((most, row) => Math.max(most, stringWidth(row[at] ?? "")), 0),
  );
  const pad = (cell: string, at: number): string => cell + " ".repeat((widths[at] ?? 0) - stringWidth(cell));
  return rows.map((row) => row.map(pad).join("   ").trimEnd());
}

function failure(trial: EvalTrial): string[] {
  const { status, problem, verdicts, stopReason, threadId } = trial;
  const lines = [
    ...verdicts.filter(({ passed }) => !passed).map(verdictText),
    ...(problem === undefined ? [] : [problem]),
    ...(stopReason ? [`The run was stopped by ${stopReason}.`] : []),
    `Thread ${threadId}`,
  ];
  const head = `${status === "error" ? "ERROR" : "FAIL"} ${trial.case} (${trialName(trial)})`;
  return [head, ...lines.map((line) => `  ${line}`)].map(inert);
}

/** The totals come last, where a terminal leaves them in view. */
export function toText(report: EvalReport): string {
  const { name, agents, cases, comparisons, trials } = report;
  const failures = trials.filter(({ status }) => status !== "passed");
  const hidden = failures.length - MOST_FAILURES;
  const blocks = [
    ...failures.slice(0, MOST_FAILURES).map(failure),
    hidden > 0 ? [`And ${hidden} more, which report.html has.`] : [],
    table([
      [name, ...agents.map((agent) => agent.name)],
      ...cases.map(({ id, tallies }) => [id, ...tallies.map(tallyText)]),
    ]),
    table(totalsTable(report)),
    [...comparisons.map(comparisonText), ending(report)].map(inert),
  ];
  return blocks.flatMap((lines) => (lines.length > 0 ? lines.join("\n") : [])).join("\n\n");
}
