import { setMaxListeners } from "node:events";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { checkOptions } from "@keelson/common";
import { KeelsonError } from "@keelson/engine";
import { loadChatModel } from "@keelson/integrations/models";
import { sqliteCheckpointer } from "@keelson/storage/sqlite";
import pLimit from "p-limit";
import { defineEval } from "./contract/define.ts";
import type { Eval } from "./contract/definition.ts";
import type { EvalReport, EvalTrial } from "./contract/results.ts";
import { formatReport } from "./report/format.ts";
import { summarize } from "./report/summarize.ts";
import type { Purse } from "./run/meter.ts";
import { RunRecord } from "./run/record.ts";
import { type Job, Trial } from "./run/trial.ts";

/** The options of `runEval`. */
export interface RunEvalOptions {
  /** Where threads, results and reports go. Default: a new folder under `.keelson/evals`. */
  folder?: string;
  /** Keeps the results that the folder has, or else the latest run has. Trials that ended in an error run again. */
  resume?: boolean;
  /** Stops the run, which then reports what it has. */
  signal?: AbortSignal;
  /** Called once at the start, and then with each trial that ends. */
  onProgress?(progress: { done: number; total: number; spent: number; trial?: EvalTrial }): void;
}

const CAPPED = new Error("The eval has reached its maxCost.");

function jobsOf({ agents, cases, repeats = 1, order }: Eval): Job[] {
  const names = Object.keys(agents);
  // Agents take turns, so that a run that ends early can still compare them.
  const jobs = Array.from({ length: repeats }, (_, index) =>
    cases.flatMap((given) => names.map((agent) => ({ agent, given, repeat: index + 1 }))),
  ).flat();
  return order === "agents" ? names.flatMap((name) => jobs.filter(({ agent }) => agent === name)) : jobs;
}

function purseOf({ prices, maxCost = Infinity }: Eval, record: RunRecord, stop: AbortController): Purse {
  return {
    prices,
    allows() {
      if (record.spent >= maxCost) stop.abort(CAPPED);
      return !stop.signal.aborted;
    },
    pay(cost, model) {
      if (cost) record.pay(cost);
      if (cost !== undefined || maxCost === Infinity) return;
      const message = `The cap on cost cannot be kept: "${model}" has no price, or reports no tokens. Add its price.`;
      stop.abort(new KeelsonError("INVALID_EVAL", message));
    },
  };
}

/** Runs every case against every agent, and writes the report. A trial that fails is in the report, and is no error. */
export async function runEval(definition: Eval, options: RunEvalOptions = {}): Promise<EvalReport> {
  checkOptions("runEval", options, ["folder", "resume", "signal", "onProgress"]);
  const { name, judge: named, concurrency = 4, prices } = defineEval(definition);
  const judge = typeof named === "string" ? await loadChatModel(named) : named;
  const record = new RunRecord(name, options);
  const { folder } = record;
  const stop = new AbortController();
  const signal = AbortSignal.any([stop.signal, ...(options.signal ? [options.signal] : [])]);
  setMaxListeners(0, signal);
  const purse = purseOf(definition, record, stop);

  const jobs = jobsOf(definition);
  const left = jobs.filter((job) => (record.trialOf(job)?.status ?? "error") === "error");
  let done = jobs.length - left.length;
  const announce = (trial?: EvalTrial): void =>
    options.onProgress?.({ done, total: jobs.length, spent: record.spent, trial });
  announce();

  const checkpointer = sqliteCheckpointer(join(folder, "threads.db"));
  await pLimit(concurrency).map(left, async (job) => {
    if (signal.aborted || !purse.allows()) return;
    try {
      const trial = await new Trial({ definition, folder, checkpointer, judge, purse, signal }, job).run();
      record.add(job, trial);
      done++;
      announce(trial);
    } catch (error) {
      // What is thrown here is a fault of the eval or of the disk, which the other trials would meet too.
      if (!signal.aborted) stop.abort(error);
    }
  });
  await checkpointer.close();
  if (stop.signal.aborted && stop.signal.reason !== CAPPED) throw stop.signal.reason;

  const report = summarize(
    definition,
    folder,
    jobs.flatMap((job) => record.trialOf(job) ?? []),
  );
  if (done < jobs.length) report.status = signal.reason === CAPPED ? "capped" : "stopped";
  if (prices) report.spent = record.spent;
  await writeFile(join(folder, "report.json"), `${JSON.stringify(report, null, 2)}\n`);
  await writeFile(join(folder, "report.html"), formatReport(report, "html"));
  return report;
}
