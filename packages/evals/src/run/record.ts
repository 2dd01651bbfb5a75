import { createHash } from "node:crypto";
import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { isRecord, parseJson } from "@keelson/common";
import { refuse } from "../contract/define.ts";
import type { EvalTrial } from "../contract/results.ts";
import type { Job } from "./trial.ts";

const FILE = "results.jsonl";

type Line = { paid?: number; key?: string; trial?: EvalTrial };

/** With no folder given, each run has a new one, named by its time, and `resume` takes the latest. */
function usualFolder(name: string, resume: boolean): string {
  const runs = resolve(".keelson", "evals", name.replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 60));
  if (!resume) return join(runs, new Date().toISOString().replace(/[:.]/g, "-"));
  const latest = (existsSync(runs) ? readdirSync(runs) : []).filter((run) => existsSync(join(runs, run, FILE))).sort();
  return join(runs, latest.at(-1) ?? refuse(`There is no run of "${name}" to resume in ${runs}.`));
}

/** A case that has changed gets another key, so that its old result is not taken for the new one's. */
function keyOf({ agent, given, repeat }: Job): string {
  const asText = (_: string, value: unknown): unknown =>
    typeof value === "function" || typeof value === "bigint" || value instanceof RegExp ? String(value) : value;
  // A context may hold a client or a secret, and so is left out.
  const json = JSON.stringify([agent, repeat, { ...given, context: undefined }], asText);
  return createHash("sha256").update(json).digest("hex");
}

/** A run's results on disk: a line for each trial that ended and for each payment, written as they happen. */
export class RunRecord {
  readonly folder: string;
  spent = 0;
  readonly #path: string;
  readonly #trials = new Map<string, EvalTrial>();
  readonly #keys = new WeakMap<Job, string>();

  constructor(name: string, { folder, resume = false }: { folder?: string; resume?: boolean }) {
    this.folder = folder === undefined ? usualFolder(name, resume) : resolve(folder);
    this.#path = join(this.folder, FILE);
    if (existsSync(this.#path) && !resume)
      refuse(`${this.folder} holds an earlier run. Resume it, or name another folder.`);
    mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    // A crash may have cut the last line short. That line is skipped, and the next must not join it.
    appendFileSync(this.#path, "\n");
    for (const line of readFileSync(this.#path, "utf8").split("\n").map(parseJson).filter(isRecord)) this.#apply(line);
  }

  trialOf(job: Job): EvalTrial | undefined {
    return this.#trials.get(this.#keyOf(job));
  }

  add(job: Job, trial: EvalTrial): void {
    this.#write({ key: this.#keyOf(job), trial });
  }

  pay(paid: number): void {
    this.#write({ paid });
  }

  #keyOf(job: Job): string {
    const key = this.#keys.get(job) ?? keyOf(job);
    this.#keys.set(job, key);
    return key;
  }

  #write(line: Line): void {
    appendFileSync(this.#path, `${JSON.stringify(line)}\n`);
    this.#apply(line);
  }

  #apply({ paid = 0, key, trial }: Line): void {
    this.spent += paid;
    if (key && trial) this.#trials.set(key, trial);
  }
}
