import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { messageOf, startTimer } from "@keelson/common";
import type { Checkpointer } from "@keelson/storage/threads";
import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { AIMessage } from "@langchain/core/messages";
import { type Eval, type EvalCase, type EvalOutcome, type Turn, turnsOf } from "../contract/definition.ts";
import type { EvalTrial, Verdict } from "../contract/results.ts";
import { check } from "./checks.ts";
import { askJudge } from "./judge.ts";
import { Meter, type Purse } from "./meter.ts";
import { Pauses } from "./pauses.ts";
import { openSubject, type Runner, type State } from "./subject.ts";
import { Workspace } from "./workspace.ts";

const TEN_MINUTES = 600_000;

/** What all the trials of a run share. */
export interface Setting {
  definition: Eval;
  folder: string;
  checkpointer: Checkpointer;
  judge: BaseChatModel | undefined;
  purse: Purse;
  /** Aborts when the run is stopped or out of money. */
  signal: AbortSignal;
}

export interface Job {
  agent: string;
  given: EvalCase;
  repeat: number;
}

/** One agent on one case, in a thread and a workspace of its own. */
export class Trial {
  readonly #setting: Setting;
  readonly #job: Job;
  readonly #threadId = randomUUID();
  readonly #workspace: Workspace;
  readonly #pauses: Pauses;
  readonly #meter: Meter;
  readonly #limit = new AbortController();
  #requestsBeforeTurn = 0;
  #timeMs = 0;

  constructor(setting: Setting, job: Job) {
    this.#setting = setting;
    this.#job = job;
    this.#workspace = new Workspace(join(setting.folder, "workspaces", this.#threadId), job.given.files);
    this.#pauses = new Pauses(job.given);
    this.#meter = new Meter(setting.purse, () => this.#mayAsk());
  }

  /** Rejects if the run is stopped first, since half a trial says nothing. */
  async run(): Promise<EvalTrial> {
    const { definition, signal } = this.#setting;
    const { agent, given, repeat } = this.#job;
    const runner = await this.#open();
    const turns = turnsOf(given);
    const verdicts: Verdict[] = [];
    const toJudge: Parameters<typeof askJudge>[1][] = [];
    let outcome!: EvalOutcome;
    let problem: string | undefined;

    for (const [index, turn] of turns.entries()) {
      const ended = await this.#take(runner, turn, index === 0 ? this.#workspace.input : {});
      outcome = await this.#outcomeOf(ended.state);
      problem = ended.problem;
      if (problem !== undefined) break;
      const prefix = index < turns.length - 1 ? `turn ${index + 1}: ` : "";
      for (const expect of turn.checks) {
        verdicts.push(...(await check(expect, outcome)).map((each) => ({ ...each, check: prefix + each.check })));
        const messages = turns.slice(0, index + 1).map(({ text }) => text);
        if (expect.judge) toJudge.push({ messages, answer: outcome.answer, criterion: expect.judge });
      }
    }

    const passes = (): boolean => problem === undefined && verdicts.every(({ passed }) => passed);
    let error = passes() ? undefined : this.#meter.providerFailure;
    // The judge costs money, so it is asked only where it can still change the result.
    for (const material of toJudge) {
      if (!passes() || error) break;
      try {
        verdicts.push(await this.#judge(material));
      } catch (thrown) {
        signal.throwIfAborted();
        error = `The judge failed. ${messageOf(thrown)}`;
      }
    }
    return {
      ...{ agent, case: given.id, repeat, threadId: this.#threadId },
      status: error !== undefined ? "error" : passes() ? "passed" : "failed",
      problem: error ?? problem,
      verdicts,
      answer: outcome.answer,
      stopReason: outcome.state.stopReason as string | undefined,
      ...{ ...this.#meter.spending, timeMs: outcome.timeMs },
      measures: (await definition.measure?.(outcome, given)) ?? {},
    };
  }

  async #open(): Promise<Runner> {
    const { definition, checkpointer } = this.#setting;
    const { agent, given, repeat } = this.#job;
    const source = definition.agents[agent] as Eval["agents"][string];
    const runner = await openSubject([agent, source], given, this.#workspace, checkpointer);
    await checkpointer.threads.create({
      id: this.#threadId,
      title: `${given.id} · ${agent}${repeat > 1 ? ` · ${repeat}` : ""}`,
      metadata: { eval: definition.name, case: given.id, agent, repeat },
    });
    return runner;
  }

  #mayAsk(): boolean {
    const { maxModelCalls = 100 } = this.#setting.definition;
    if (this.#meter.requests - this.#requestsBeforeTurn < maxModelCalls) return true;
    this.#stopAfter(`${maxModelCalls} model calls`);
    return false;
  }

  #stopAfter(limit: string): void {
    this.#meter.stop();
    this.#limit.abort(new Error(`The agent was stopped after ${limit}.`));
  }

  /** Runs one turn through all its pauses. A turn that throws still has a state, for the measures. */
  async #take(runner: Runner, { text, state: more }: Turn, files: object): Promise<{ state: State; problem?: string }> {
    const { timeoutMs = TEN_MINUTES } = this.#setting.definition;
    const signal = AbortSignal.any([this.#setting.signal, this.#limit.signal]);
    const thread = { configurable: { thread_id: this.#threadId } };
    const config = { ...thread, signal, callbacks: [this.#meter], context: this.#job.given.context };
    const started = performance.now();
    this.#requestsBeforeTurn = this.#meter.requests;
    const cancelTimer = startTimer(timeoutMs, () => {
      this.#meter.noteTimeout(this.#requestsBeforeTurn);
      this.#stopAfter(`${timeoutMs} ms`);
    });
    try {
      let state = await runner.invoke({ ...files, ...more, messages: [{ role: "user", content: text }] }, config);
      while (state.__interrupt__?.length) state = await runner.invoke(this.#pauses.resume(state.__interrupt__), config);
      return { state };
    } catch (error) {
      this.#setting.signal.throwIfAborted();
      const problem = messageOf(this.#limit.signal.reason ?? error);
      return { state: (await runner.getState(thread)).values, problem };
    } finally {
      cancelTimer();
      this.#timeMs += performance.now() - started;
    }
  }

  async #outcomeOf(state: State): Promise<EvalOutcome> {
    const last: unknown = Array.isArray(state.messages) ? state.messages.at(-1) : undefined;
    return {
      answer: AIMessage.isInstance(last) ? last.text : "",
      files: await this.#workspace.read(state),
      state,
      calls: [...this.#meter.calls],
      asked: [...this.#pauses.asked],
      citations: state.citations as EvalOutcome["citations"],
      ...this.#meter.spending,
      timeMs: Math.round(this.#timeMs),
    };
  }

  /** The judge has a meter of its own, so that its tokens are not taken for the agent's. */
  #judge(material: Parameters<typeof askJudge>[1]): Promise<Verdict> {
    const { judge, purse, signal } = this.#setting;
    const config = { callbacks: [new Meter(purse)], signal, timeout: TEN_MINUTES };
    return askJudge(judge as BaseChatModel, material, config);
  }
}
