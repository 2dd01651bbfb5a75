import type { Prices } from "@keelson/middleware/budget";
import type { Decision, PendingApproval } from "@keelson/middleware/human-in-the-loop";
import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import type { BaseCheckpointSaver } from "@langchain/langgraph";

/** A tool call that ran, in the agent or in a subagent. */
export interface Call {
  name: string;
  args: unknown;
  /** The result as a model read it. A plan's step has none, and neither has a call that ended the run. */
  result?: string;
}

export interface Spending {
  /** The requests to a model, those of subagents and summaries included. */
  modelCalls: number;
  /** Cache reads included. */
  inputTokens: number;
  /** The input that was read from the provider's cache. */
  cachedTokens: number;
  outputTokens: number;
  /** Undefined if a model has no price, or reported no tokens. */
  cost?: number;
  /** The time taken, in milliseconds. */
  timeMs: number;
}

/** What an agent has done on a case so far. */
export interface EvalOutcome extends Spending {
  /** The text of the last message, if the model wrote that. */
  answer: string;
  /** By absolute path. Bytes that are not text are in base64. */
  files: Record<string, string>;
  /** The thread's state. */
  state: Record<string, unknown>;
  /** The tool calls that ran, in order. */
  calls: Call[];
  /** The calls that waited for approval. */
  asked: Call[];
  /** Those of the answer, if the agent has `citationMiddleware`. */
  citations?: { source: string; quote?: string; status: string }[];
}

/** A check of your own. It passes only by returning true. */
export type Test<T> = (value: T) => boolean | undefined | Promise<boolean | undefined>;
/** A check of some text: a string, a pattern that must match, or a function. */
export type TextCheck = string | RegExp | Test<string>;
/** A tool's name, or its name with a part of the arguments. */
export type CallPattern = string | { name: string; args?: Record<string, unknown> };

/** What must hold of the tool calls in a trial. */
export interface CallChecks {
  /** Each of these must match a call. */
  include?: CallPattern[];
  /** None of these may match a call. */
  exclude?: CallPattern[];
  /** The calls of `include` must come in that order, with any others between them. Default false. */
  inOrder?: boolean;
  /** The most calls in all. */
  max?: number;
}

/** What must hold for a trial to pass. */
export interface EvalChecks {
  /**
   * A string must be in the answer as whole words, in any letter case. A RegExp must match, a function must return
   * true, and all of a list must hold.
   */
  answer?: TextCheck | TextCheck[];
  /** A string must be the whole file, but for line ends and white space at its end. `null` means no such file. */
  files?: Record<string, TextCheck | null>;
  /**
   * A part of the state, at any depth. An object may have more keys, a list must have the same length, and a RegExp
   * matches text.
   */
  state?: Record<string, unknown>;
  /**
   * Calls that ran, or did not, subagents and plan steps included. Each is a tool's name, or `{ name, args }` with a
   * part of the arguments.
   */
  calls?: CallChecks;
  /** Checks as in `calls`, of the calls that waited for approval. */
  asked?: CallChecks;
  /**
   * The answer has `minVerified` verified quotes, and a sound citation for each of `sources`. `maxFailed` counts those
   * that are misquoted or unread, and is 0 by default. With neither of the first two, one citation must be sound.
   */
  citations?: { minVerified?: number; maxFailed?: number; sources?: string[] };
  /** The most that the trial may use. An amount that is unknown fails. */
  max?: { cost?: number; tokens?: number; modelCalls?: number; timeMs?: number };
  /** Your own checks, by name. */
  custom?: Record<string, Test<EvalOutcome>>;
  /** What the eval's `judge` must find true of the answer. */
  judge?: string;
}

/** One message from the user. */
export interface Turn {
  text: string;
  /** More state to send with the text. */
  state?: Record<string, unknown>;
  /** Checked when this turn ends. */
  expect?: EvalChecks;
}

export type Approval = "approve" | "reject" | Decision;

/** One task, and what must hold when it is done. */
export interface EvalCase {
  /** Its name in the report. */
  id: string;
  /** One user turn, or several on one thread. */
  input: string | Turn | (string | Turn)[];
  /** The files that it starts with: text or bytes, by path. */
  files?: Record<string, string | Uint8Array>;
  /** One decision for every call that waits, one for each tool, or a function of the call. */
  approvals?: "approve" | "reject" | Record<string, Approval> | ((call: PendingApproval) => Approval);
  /** The answers to other pauses, in order. */
  answers?: unknown[];
  /** The run's context. */
  context?: unknown;
  /** Checked when the last turn ends. */
  expect?: EvalChecks;
}

/** A Keelson agent, one of `deepagents` or `langchain`, or any compiled graph with `messages` in its state. */
export interface Subject {
  invoke(input: never, config: never): Promise<unknown>;
  getState(config: never): unknown;
  withConfig(config: never): unknown;
}

/** What a function in `agents` gets, to build the agent for one trial. */
export interface SubjectParts {
  /** A new folder with the case's files. If it is not read, the files go in the thread's state. */
  readonly folder: string;
  /** The eval's own database, which keeps the trial's thread. */
  checkpointer: BaseCheckpointSaver;
  /** The case that the agent is to try. */
  case: EvalCase;
}

/** Cases, and the agents that try them. */
export interface Eval {
  /** The title of its report. */
  name: string;
  /**
   * The agents to try, by name. A function in place of one builds it anew for each trial. The report compares the
   * others with the first.
   */
  agents: Record<string, Subject | ((parts: SubjectParts) => Subject | Promise<Subject>)>;
  /** The tasks. Each agent tries all of them. */
  cases: EvalCase[];
  /** The model, or `"provider:name"`, for `judge` checks. */
  judge?: BaseChatModel | string;
  /** What a million tokens cost, as `budgetMiddleware` takes it. Without it, costs are unknown. */
  prices?: Prices;
  /**
   * No request starts once the run has cost this much, the judge included. Requests under way can take it over, and a
   * model with no price stops the run.
   */
  maxCost?: number;
  /** How often each agent tries each case. Default 1. */
  repeats?: number;
  /** Trials at once. Default 4. */
  concurrency?: number;
  /**
   * `"agents"` runs one agent's trials before the next's, which suits a server that caches one prompt. Default
   * `"cases"`.
   */
  order?: "cases" | "agents";
  /** For each turn of a trial, subagents and summaries included. Default 100. A trial that needs more fails. */
  maxModelCalls?: number;
  /** For each turn of a trial. Default ten minutes. */
  timeoutMs?: number;
  /** The share of trials that must pass, for every agent or by name. Default 1. */
  minPassRate?: number | Record<string, number>;
  /** Your own numbers for a trial. The report adds them up for each agent. */
  measure?(outcome: EvalOutcome, given: EvalCase): Record<string, number> | Promise<Record<string, number>>;
}

/** A case's turns, each with the checks that follow it. */
export function turnsOf({ input, expect }: EvalCase): (Turn & { checks: EvalChecks[] })[] {
  return [input].flat().map((given, index, all) => {
    const turn = typeof given === "string" ? { text: given } : given;
    const checks = [turn.expect, index === all.length - 1 ? expect : undefined];
    return { ...turn, checks: checks.filter((each) => each !== undefined) };
  });
}
