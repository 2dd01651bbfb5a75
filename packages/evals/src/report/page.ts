import { html, raw } from "hono/html";
import type { EvalReport, EvalTrial, Tally } from "../contract/results.ts";
import { comparisonText, ending, tallyText, totalsTable, trialFigures, trialName, verdictText } from "./wording.ts";

/** The `html` tag escapes every value that is put into it. */
type Html = ReturnType<typeof html>;

const STYLE = `
:root { color-scheme: light dark; --line: #8884; --passed: light-dark(#116329, #56d364); --failed: light-dark(#b3261e, #ff8a80); --open: light-dark(#7d5700, #e3b341) }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 64rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
h1 { margin-bottom: 0 } h2 { margin-top: 2rem } h3, h4, ul, pre, .trial p { margin: .4rem 0 }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .25rem 1.5rem .25rem 0; text-align: left; border-bottom: 1px solid var(--line) }
tbody th { font-weight: 400 } a { color: inherit } small { opacity: .75 }
pre { white-space: pre-wrap; max-height: 16rem; overflow: auto; padding: .5rem; background: #8881; border-radius: 4px; font-size: 13px }
details { border-top: 1px solid var(--line); padding: .5rem 0 } summary { cursor: pointer; font-weight: 600 }
ul { padding: 0; list-style: none }
.trials { display: grid; grid-template-columns: repeat(auto-fit, minmax(18rem, 1fr)); gap: 1rem 2rem }
.passed { color: var(--passed) } .failed { color: var(--failed) } .error, .incomplete, .capped, .stopped { color: var(--open) }`;

function toneOf({ failed, errors, notRun }: Tally): string {
  return failed > 0 ? "failed" : errors + notRun > 0 ? "error" : "passed";
}

function trialView(trial: EvalTrial): Html {
  const { status, problem, verdicts, answer, threadId } = trial;
  const items = verdicts.map(
    (each) =>
      html`<li>${each.passed ? html`<b class="passed">✓</b>` : html`<b class="failed">✗</b>`} ${verdictText(each)}</li>`,
  );
  return html`<div class="trial">
<h4>${trialName(trial)}: <span class="${status}">${status}</span></h4>
${problem && html`<p class="${status}">${problem}</p>`}
<ul>${items}</ul>
${answer && html`<pre dir="auto">${answer}</pre>`}
<p><small>${trialFigures(trial)}<br>Thread ${threadId}</small></p>
</div>`;
}

function caseView({ id, input, tallies }: EvalReport["cases"][number], index: number, trials: EvalTrial[]): Html {
  const isOpen = tallies.some((tally) => toneOf(tally) !== "passed");
  return html`<details ${isOpen && "open"}><summary>${id}</summary>
<div id="case-${index}">${input.map((text) => html`<pre dir="auto">${text}</pre>`)}</div>
<div class="trials">${trials.map(trialView)}</div>
</details>`;
}

/** One page, with no script and nothing to fetch. */
export function toPage(report: EvalReport): string {
  const { name, status, cases, comparisons, trials } = report;
  const [[, ...names] = [], ...totals] = totalsTable(report);
  const head = html`<thead><tr><td></td>${names.map((each) => html`<th scope="col">${each}</th>`)}</tr></thead>`;
  const totalRows = totals.map(
    ([label, ...cells]) => html`<tr><th scope="row">${label}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`,
  );
  const caseRows = cases.map(({ id, tallies }, index) => {
    const cells = tallies.map((tally) => html`<td class="${toneOf(tally)}">${tallyText(tally)}</td>`);
    return html`<tr><th scope="row"><a href="#case-${index}">${id}</a></th>${cells}</tr>`;
  });
  const byCase = new Map(cases.map(({ id }) => [id, [] as EvalTrial[]]));
  for (const trial of trials) byCase.get(trial.case)?.push(trial);

  return String(html`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${name}</title><style>${raw(STYLE)}</style></head>
<body><main>
<h1>${name}</h1>
<p class="${status}">${ending(report)}</p>
<table>${head}<tbody>${totalRows}</tbody></table>
<h2>Case by case</h2>
${comparisons.map((each) => html`<p>${comparisonText(each)}</p>`)}
<table>${head}<tbody>${caseRows}</tbody></table>
<h2>Trials</h2>
${cases.map((each, index) => caseView(each, index, byCase.get(each.id) ?? []))}
</main></body></html>
`);
}
