import { join, relative } from "node:path";
import { defineEval, type Eval, type EvalReport, formatReport, type RunEvalOptions, runEval } from "keelson/evals";
import { EXIT, messageOf, type Outcome, UsageError } from "../exit.ts";
import { trustedSettings } from "../settings/ask-trust.ts";
import { resolvePath } from "../settings/home.ts";
import { OFFLINE } from "../settings/model-choice.ts";
import { nearest } from "../settings/nearest.ts";
import { Screen } from "../terminal/screen.ts";
import { isTerminal, oneLine, safe, safeJson, writeLines } from "../terminal/text.ts";
import { shellWord } from "../workspace/database.ts";
import { hideKeys } from "../workspace/hide-keys.ts";
import { loadModule } from "../workspace/own-agent.ts";

interface Flags extends Pick<Eval, "repeats" | "concurrency" | "maxCost"> {
  case?: string[];
  only?: string[];
  out?: string;
  resume?: boolean;
  json?: boolean;
}

const OUTCOMES: Record<EvalReport["status"], Outcome> = {
  passed: "done",
  failed: "error",
  capped: "limit",
  incomplete: "incomplete",
  stopped: "interrupted",
};
const MISTAKES = ["INVALID_EVAL", "INVALID_OPTION", "UNKNOWN_OPTION"];
const BAR_WIDTH = 24;

/** Whether a name is among those that a flag chose. With no flag, every one is. */
function chooser(kind: string, names: string[], chosen = names): (name: string) => boolean {
  const unknown = chosen.find((name) => !names.includes(name));
  if (unknown === undefined) return (name) => chosen.includes(name);
  const meant = nearest(unknown, names);
  throw new UsageError(`The eval has no ${kind} "${unknown}".${meant ? ` Did you mean "${meant}"?` : ""}`);
}

function withFlags(given: Eval, flags: Flags): Eval {
  const ids = given.cases.map(({ id }) => id);
  const [hasCase, hasAgent] = [
    chooser("case", ids, flags.case),
    chooser("agent", Object.keys(given.agents), flags.only),
  ];
  const ofChosen = <T>(byAgent: Record<string, T>): Record<string, T> =>
    Object.fromEntries(Object.entries(byAgent).filter(([name]) => hasAgent(name)));
  const { repeats = given.repeats, concurrency = given.concurrency, maxCost = given.maxCost } = flags;
  return {
    ...{ ...given, repeats, concurrency, maxCost },
    agents: ofChosen(given.agents),
    cases: given.cases.filter(({ id }) => hasCase(id)),
    minPassRate: typeof given.minPassRate === "object" ? ofChosen(given.minPassRate) : given.minPassRate,
  };
}

/** A bar in a terminal, and a line for each trial in a log. */
function showProgress(screen: Screen | undefined): RunEvalOptions["onProgress"] {
  const counts = { passed: 0, failed: 0, error: 0 };
  return ({ done, total, spent, trial }) => {
    if (trial) counts[trial.status]++;
    if (!screen) {
      if (trial)
        writeLines(process.stderr, [oneLine(`${done}/${total} ${trial.status} ${trial.case} (${trial.agent})`)]);
      return;
    }
    const bar = "█".repeat(Math.floor((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, "░");
    const tallies = Object.entries(counts).flatMap(([status, count]) => (count > 0 ? `${count} ${status}` : []));
    screen.live = () => [
      [`${bar} ${done}/${total}`, ...tallies, ...(spent > 0 ? [`cost ${spent.toFixed(4)}`] : [])].join(" · "),
    ];
    screen.refresh();
  };
}

/** The first signal stops the run, which then reports. A second leaves at once, and loses no finished trial. */
async function runUntilStopped(definition: Eval, { out, resume }: Flags): Promise<EvalReport> {
  const stop = new AbortController();
  const onSignal = (): void => (stop.signal.aborted ? process.exit(EXIT.interrupted) : stop.abort());
  const screen = isTerminal(process.stderr) ? new Screen(process.stderr) : undefined;
  process.on("SIGINT", onSignal).on("SIGTERM", onSignal);
  try {
    const folder = out && resolvePath(".", out);
    return await runEval(definition, { folder, resume, signal: stop.signal, onProgress: showProgress(screen) });
  } finally {
    process.off("SIGINT", onSignal).off("SIGTERM", onSignal);
    screen?.close();
  }
}

function whereToLook({ folder, status }: EvalReport): string {
  const near = relative(".", folder);
  const path = (name: string): string => shellWord(join(near.startsWith("..") ? folder : near, name));
  const lines = [`Report:  ${path("report.html")}`, `Threads: keelson studio --db ${path("threads.db")}`];
  if (status !== "passed" && status !== "failed") lines.push("Resume:  run this command again with --resume");
  return safe(lines.join("\n"));
}

export async function evaluate(file: string, flags: Flags): Promise<Outcome> {
  // The file is the user's own code, as that of --agent is, and gets the same variables from .env.
  const { exported, keys } = await trustedSettings(process.cwd(), { agent: file, model: OFFLINE, json: flags.json });
  Object.assign(process.env, exported);
  const module = await loadModule(resolvePath(".", file), "keelson eval");
  if (!module.default) throw new UsageError(`${file} exports no eval. End it with: export default defineEval({ … })`);
  try {
    const report = await runUntilStopped(withFlags(defineEval(module.default as Eval), flags), flags);
    const text = flags.json ? safeJson(report) : `${formatReport(report)}\n\n${whereToLook(report)}`;
    writeLines(process.stdout, [hideKeys(text, keys)]);
    return OUTCOMES[report.status];
  } catch (cause) {
    const isMistake = MISTAKES.includes(String((cause as { code?: unknown })?.code));
    throw isMistake ? new UsageError(messageOf(cause), { cause }) : cause;
  }
}
