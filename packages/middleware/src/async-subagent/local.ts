import type { Files } from "@keelson/backends";
import { messageOf } from "@keelson/common";
import {
  type Agent,
  type AgentInfo,
  describeError,
  KeelsonError,
  type Leasing,
  type RunConfig,
  type Runtime,
  type State,
} from "@keelson/engine";
import { type BaseMessage, HumanMessage } from "@langchain/core/messages";
import { type BaseCheckpointSaver, Command, type Interrupt, MemorySaver } from "@langchain/langgraph";
import { noticeOnce } from "../shared/index.ts";
import { buildSubagent } from "../subagent/index.ts";
import { detached, type Job, jobsOn, SUPERVISOR, type Supervisor } from "./jobs.ts";
import type { LocalSubAgent } from "./specs.ts";
import { answerIn, type FollowUp, type Handle, type Host, isActive, type Ledger, type Progress } from "./task.ts";

const RUNNING: Progress = { status: "running" };
/** The keys of `configurable` that belong to the parent's run. */
const PARENTS_OWN = /^(__|checkpoint_|(thread|run)_id$)/;

const toMessage = ({ id, text }: FollowUp): HumanMessage => new HumanMessage({ id, content: text });
const isBusy = (error: unknown): boolean => (error as KeelsonError | undefined)?.code === "THREAD_BUSY";
const has = (messages: readonly BaseMessage[], { id }: FollowUp): boolean => messages.some((each) => each.id === id);

/** A task on a thread of its own. The thread is the truth: a job only moves it on, and any process can start one. */
class LocalTask implements Handle {
  readonly threadId: string;
  readonly #spec: LocalSubAgent;
  readonly #agent: Agent;
  readonly #task: Parameters<Host>[0];
  readonly #queued: FollowUp[];
  readonly #jobs: Map<string, Job>;
  readonly #config: RunConfig;
  readonly #parentThreadId: string | undefined;
  readonly #supervisor: Supervisor | undefined;

  constructor(spec: LocalSubAgent, agent: Agent, task: Parameters<Host>[0], ledger: Ledger, runtime: Runtime) {
    const { context, store, configurable } = runtime;
    const passed = Object.entries(configurable).filter(([key]) => !PARENTS_OWN.test(key));
    this.#parentThreadId = configurable.thread_id;
    this.#supervisor = configurable[SUPERVISOR] as Supervisor | undefined;
    this.threadId = `${configurable.thread_id ?? ""}:task:${task.taskId}`;
    this.#config = { context, store, configurable: { ...Object.fromEntries(passed), thread_id: this.threadId } };
    this.#spec = spec;
    this.#agent = agent;
    this.#task = task;
    this.#queued = ledger.queued ?? [];
    this.#jobs = jobsOn(agent.checkpointer as BaseCheckpointSaver);
  }

  /** Stores an input, and stops before the first node. */
  async #store(message: FollowUp, history: readonly BaseMessage[] = [], files?: Files): Promise<void> {
    const { values } = await detached(() => this.#agent.getState(this.#config));
    if (has(values.messages ?? [], message)) return;
    const input = { messages: [...history, toMessage(message)], ...(files && { files }) };
    await detached(() => this.#agent.invoke(input, { ...this.#config, interruptBefore: "*", ifBusy: "fail" }));
  }

  async #work({ controller: { signal }, queued }: Job, input: Command | null): Promise<Progress["status"]> {
    const config: RunConfig = { ...this.#config, signal, ifBusy: "fail" };
    const task = { taskId: this.#task.taskId, parentThreadId: this.#parentThreadId };
    if (this.#spec.onEvent) config.onEvent = (event) => this.#spec.onEvent?.(event, task);
    let state = await this.#agent.invoke(input, config);
    for (const message of queued) {
      if (state.__interrupt__?.length) break;
      if (!has(state.messages, message)) state = await this.#agent.invoke({ messages: [toMessage(message)] }, config);
    }
    return state.__interrupt__?.length ? "waiting" : state.stopReason ? "error" : "success";
  }

  #launch(input: Command | null, queued = this.#queued): Progress {
    if (this.#jobs.has(this.threadId)) return RUNNING;
    const job: Job = { controller: new AbortController(), queued: [...queued], done: Promise.resolve() };
    const run = async (): Promise<Progress["status"] | undefined> => {
      const status = await this.#work(job, input).catch((error) => {
        // Busy means that another process is working on it, and cancelled that its thread is being deleted.
        if (job.controller.signal.aborted || isBusy(error) || error?.code === "RUN_CANCELLED") return undefined;
        job.failure = describeError(error);
        return "error" as const;
      });
      if (job.failure === undefined) this.#jobs.delete(this.threadId);
      // Not awaited: it may run the parent, which may wait for this job to end.
      if (status) void this.#announce(status);
      return status;
    };
    this.#jobs.set(this.threadId, job);
    const settled = detached(run);
    job.done = settled;
    const task = { threadId: this.threadId, taskId: this.#task.taskId, wakesParent: this.#spec.wakeParent ?? false };
    detached(() => this.#supervisor?.({ ...task, settled, abort: (reason) => job.controller.abort(reason) }));
    return RUNNING;
  }

  async #announce(status: Progress["status"]): Promise<void> {
    try {
      await this.#spec.onSettled?.({ taskId: this.#task.taskId, status, parentThreadId: this.#parentThreadId });
    } catch (error) {
      console.warn(`keelson: onSettled of subagent "${this.#spec.name}" failed. ${messageOf(error)}`);
    }
  }

  async start(request: FollowUp, history: readonly BaseMessage[], files: Files | undefined): Promise<Progress> {
    await this.#store(request, history, files);
    return this.#launch(null);
  }

  async followUp(message: FollowUp): Promise<Progress & { queued: FollowUp[] }> {
    if (this.#spec.updateStrategy === "enqueue") {
      const { status } = await this.inspect();
      if (status === "running" || status === "waiting") {
        const queued = [...this.#queued, message];
        this.#jobs.get(this.threadId)?.queued.push(message);
        return { ...(status === "running" ? this.#launch(null, queued) : { status }), queued };
      }
    }
    await this.stop();
    await this.#store(message);
    return { ...this.#launch(null, []), queued: [] };
  }

  async answer({ id = "" }: Interrupt<unknown>, value: unknown): Promise<Progress> {
    const resume = new Command({ resume: { [id]: value } });
    // The answer is checked first, so that a bad one leaves the task waiting. Inside the job it would fail the task.
    await detached(() => this.#agent.prepare(resume, this.#config));
    return this.#launch(resume);
  }

  /** Gives what the parent takes from this state, unless it has taken it already. */
  #joiner(state: State, checkpointId: string): Progress["join"] {
    if (!this.#agent.info.middleware.some(({ join }) => join)) return undefined;
    return async (parent, joinedAt) => {
      if (joinedAt === checkpointId) return { writes: [], joinedAt };
      const configurable = { ...this.#config.configurable, checkpoint_id: joinedAt };
      const joined = joinedAt ? await detached(() => this.#agent.getState({ configurable })) : undefined;
      return {
        writes: await this.#agent.joinWrites(state, parent, joined?.values as State | undefined),
        joinedAt: checkpointId,
      };
    };
  }

  async inspect(): Promise<Progress> {
    const job = this.#jobs.get(this.threadId);
    if (job && job.failure === undefined) return RUNNING;
    this.#jobs.delete(this.threadId);
    const { values, next, tasks, config } = await detached(() => this.#agent.getState(this.#config));
    const { messages = [], structuredResponse, stopReason, files, usage } = values as Partial<State>;
    if (messages.length === 0) return { status: "error", error: "Its thread is not there. Start a new task." };
    const rest = {
      answer: answerIn(messages, structuredResponse),
      files: files as Files,
      usage,
      join: this.#joiner(values as State, config.configurable?.checkpoint_id),
    };
    const { status } = this.#task;
    if (status === "cancelled") return { ...rest, status };

    const [pause] = tasks.flatMap(({ interrupts }) => interrupts);
    const stored = tasks.find((task) => task.error)?.error as { message?: string } | undefined;
    const error = job?.failure ?? this.#task.error ?? (stored && describeError(new Error(stored.message)));
    if (error) return { ...rest, status: "error", error };
    if (pause) return { status: "waiting", pause };
    // Work is left and no job of ours has it: its process has stopped, so this one takes it up.
    const unfinished = next.length > 0 || tasks.length > 0 || this.#queued.some((each) => !has(messages, each));
    if (unfinished && (isActive(this.#task) || status === "waiting")) return this.#launch(null);
    if (stopReason) return { ...rest, status: "error", error: `It stopped early (${stopReason}).` };
    return { ...rest, status: "success" };
  }

  async stop(): Promise<void> {
    const job = this.#jobs.get(this.threadId);
    job?.controller.abort(new KeelsonError("RUN_CANCELLED", "The task was stopped by its parent."));
    await job?.done;
    this.#jobs.delete(this.threadId);
    try {
      const lease = await (this.#agent.checkpointer as Partial<Leasing>).leaseThread?.(this.threadId, {
        ifBusy: "fail",
      });
      await lease?.release();
    } catch (cause) {
      if (!isBusy(cause)) throw cause;
      const text = "Another process is running this task, so it cannot be stopped or changed from here. It goes on.";
      throw new KeelsonError("THREAD_BUSY", text, { cause });
    }
  }
}

/** A subagent's threads are stored by the agent at the root. */
function checkpointerOf({ spec }: AgentInfo): BaseCheckpointSaver | undefined {
  if (typeof spec.checkpointer === "object") return spec.checkpointer;
  return spec.parent && checkpointerOf(spec.parent);
}

/** Runs a subagent's tasks in this process, under its parent's guards, with its parent's checkpointer. */
export function localHost(parent: AgentInfo, spec: LocalSubAgent): Host {
  const agent = buildSubagent(parent, spec) as Agent;
  const inMemory = new MemorySaver();
  return (task, ledger, runtime) => {
    if (spec.wakeParent && !runtime.configurable[SUPERVISOR]) {
      const text = `Only a server can wake the parent of "${spec.name}". Outside one, run the parent from onSettled.`;
      noticeOnce(runtime, "CANNOT_WAKE", text);
    }
    agent.checkpointer = checkpointerOf(parent) ?? inMemory;
    return new LocalTask(spec, agent, task, ledger, runtime);
  };
}
