import { Agent, KeelsonError, type RunEvent } from "@keelson/engine";
import { type CompiledSubAgent, checkSpecs, optionNamesOf, type SubAgent } from "../subagent/index.ts";
import type { AsyncTaskStatus } from "./task.ts";

interface Background {
  /** What a follow-up does to a task that is running: stops its turn (the default), or waits for its answer. */
  updateStrategy?: "interrupt" | "enqueue";
  /** Accepted from `deepagents`, with no effect. See `wakeParent`. */
  notifyParent?: boolean;
}

/** An agent on a server that speaks the LangGraph SDK's protocol, such as `keelson serve`. */
export interface RemoteSubAgent extends Background, Pick<SubAgent, "name" | "description" | "mode"> {
  /** The server's address. */
  url: string;
  /** The agent's name on the server. Default "agent". */
  graphId?: string;
  /** Sent with every request, and never stored. No key is taken from the environment. */
  headers?: Record<string, string>;
  /** Passed on with each run, for a server that calls webhooks. Keelson's refuses it. */
  webhook?: string;
}

/** A background task that has finished, failed or paused. */
export interface SettledTask {
  taskId: string;
  status: AsyncTaskStatus;
  /** The thread that started it. */
  parentThreadId: string | undefined;
}

/** A subagent that runs in this process, on a thread of its own. A `graphId` with no `url` means `background: true`. */
export type LocalSubAgent = (SubAgent | CompiledSubAgent) &
  Background &
  ({ background: true } | { graphId: string }) & {
    /**
     * On a Keelson server, gives an idle parent a turn when a task has finished, failed or paused. A crash just as the
     * task ends can lose that turn.
     */
    wakeParent?: boolean;
    /** Called when a task has finished, failed or paused. */
    onSettled?(task: SettledTask): unknown;
    /** Gets the events of its tasks. A task outlives the run that started it, and so that run's listener. */
    onEvent?(event: RunEvent, task: Omit<SettledTask, "status">): void;
  };

/** A subagent that works in the background while its parent goes on. */
export type AsyncSubAgent = LocalSubAgent | RemoteSubAgent;

const COMMON_OPTIONS = ["background", "graphId", "url", "updateStrategy", "notifyParent"];
const REMOTE_OPTIONS = ["name", "description", "mode", "headers", "webhook"];

/** Whether a subagent works in the background: it has `background`, `url` or `graphId`. */
export function isAsyncSubAgent(spec: SubAgent | CompiledSubAgent | AsyncSubAgent): spec is AsyncSubAgent {
  return (
    "url" in spec || Boolean("graphId" in spec && spec.graphId) || Boolean("background" in spec && spec.background)
  );
}

export function isRemote(spec: AsyncSubAgent): spec is RemoteSubAgent {
  return "url" in spec;
}

/** In `deepagents` this names another graph of the same deployment, which is not the agent that runs here. */
export function namesOnlyAGraph(spec: AsyncSubAgent): boolean {
  const given = Object.entries(spec).flatMap(([key, value]) => (value === undefined ? [] : key));
  return (
    given.includes("graphId") && !given.some((key) => /^(url|background|runnable|model|tools|systemPrompt)$/.test(key))
  );
}

function urlProblem(url: string): string | undefined {
  // An unset variable must not quietly run here what was meant for a server.
  if (!URL.canParse(url) || !/^https?:/i.test(url)) return 'needs a url such as "http://127.0.0.1:2024", or no url key';
  const { username, password } = new URL(url);
  return username || password ? "must have its credentials in headers, not in its url" : undefined;
}

function problemOf(spec: AsyncSubAgent): string | undefined {
  if (![undefined, "interrupt", "enqueue"].includes(spec.updateStrategy)) {
    return 'needs an updateStrategy of "interrupt" or "enqueue"';
  }
  if (isRemote(spec)) return urlProblem(spec.url);
  if ("runnable" in spec && !(spec.runnable instanceof Agent)) {
    return "must have a Keelson agent as its runnable. Serve any other, and give its url";
  }
  return undefined;
}

export function checkAsyncSpecs(specs: readonly AsyncSubAgent[]): void {
  if (!Array.isArray(specs) || specs.length === 0) {
    throw new KeelsonError("INVALID_OPTION", "asyncSubAgents must be a list of at least one subagent.");
  }
  checkSpecs<AsyncSubAgent>(specs, (spec) => [
    ...COMMON_OPTIONS,
    ...(isRemote(spec) ? REMOTE_OPTIONS : ["wakeParent", "onSettled", "onEvent", ...optionNamesOf(spec)]),
  ]);
  for (const spec of specs) {
    const problem = problemOf(spec);
    if (problem) throw new KeelsonError("INVALID_OPTION", `Subagent "${spec.name}" ${problem}.`);
  }
}
