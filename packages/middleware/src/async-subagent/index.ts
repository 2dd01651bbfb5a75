import { checkCount, checkOptions } from "@keelson/common";
import {
  type AgentInfo,
  createMiddleware,
  KeelsonError,
  type Middleware,
  type Runtime,
  reminder,
} from "@keelson/engine";
import { Command, type StateSchema } from "@langchain/langgraph";
import { SUBAGENT_TOOLS } from "../shared/index.ts";
import { combinable, union } from "../stack/index.ts";
import { toolNamesOf, warnOfUnguarded } from "../subagent/index.ts";
import { localHost } from "./local.ts";
import { settledNote, taskLine } from "./prompts.ts";
import { remoteHost } from "./remote.ts";
import { type AsyncSubAgent, checkAsyncSpecs, isAsyncSubAgent, isRemote } from "./specs.ts";
import {
  type AsyncTask,
  type AsyncTaskStatus,
  advanced,
  type Host,
  isActive,
  stateSchema,
  type TasksField,
  type TasksState,
} from "./task.ts";
import { asyncTaskTools, type Delegation } from "./tools.ts";

export { type BackgroundJob, SUPERVISOR, type Supervisor } from "./jobs.ts";
export type { AsyncSubAgent, AsyncTask, AsyncTaskStatus };
export { isAsyncSubAgent };

/** The options of `asyncSubAgentMiddleware`. */
export interface AsyncSubAgentOptions {
  /** The subagents that the model may start. */
  asyncSubAgents: readonly AsyncSubAgent[];
  /** Added to the parent's system prompt. */
  systemPrompt?: string | null;
  /** The most tasks that one thread may have running. Default 32. */
  maxRunning?: number;
}

type AsyncTasksState = StateSchema<{ asyncTasks: TasksField<AsyncTask> }>;

/** A server is asked at a run's first turn and then this often, and may hold a turn up for no longer. */
const POLL_MS = 3_000;
const ENDED_IN_VIEW = 20;

/** The running tasks that have come to rest. Looking also restarts those that a stopped process left. */
async function settledTasks({ specs, open }: Delegation, state: TasksState, runtime: Runtime): Promise<AsyncTask[]> {
  const active = Object.values(state.asyncTasks).filter(isActive);
  if (active.length === 0) return [];
  const poll = runtime.shared(specs, () => ({ next: 0 }));
  const due = Date.now() >= poll.next;
  const signal = AbortSignal.any([runtime.signal, AbortSignal.timeout(POLL_MS)]);
  const look = async (task: AsyncTask): Promise<AsyncTask> => {
    const spec = specs.find(({ name }) => name === task.agentName);
    if (!spec || (isRemote(spec) && !due)) return task;
    // A server that is down must not stop the parent. check_async_task reports it.
    const progress = await open(task, state, { ...runtime, signal })
      .inspect()
      .catch(() => undefined);
    return progress ? advanced(task, progress) : task;
  };
  const tasks = await Promise.all(active.map(look));
  if (due) poll.next = Date.now() + POLL_MS;
  return tasks.filter((task) => !isActive(task));
}

/** Gives the model tools to start, check, update, cancel and list subagents that work while it goes on. */
export function asyncSubAgentMiddleware(options: AsyncSubAgentOptions): Middleware<AsyncTasksState> {
  checkAsyncSpecs(options?.asyncSubAgents);
  checkOptions("asyncSubAgentMiddleware", options, ["asyncSubAgents", "systemPrompt", "maxRunning"]);
  const { asyncSubAgents: specs, maxRunning = 32 } = options;
  checkCount("maxRunning", maxRunning, 1);
  const hosts = new WeakMap<AgentInfo, Map<string, Host>>();

  const delegation: Delegation = {
    specs,
    maxRunning,
    open(task, state, runtime) {
      const host = hosts.get(runtime.agent)?.get(task.agentName);
      if (host) return host(task, state._asyncLedgers[task.taskId] ?? {}, runtime);
      throw new KeelsonError(
        "UNKNOWN_SUBAGENT",
        `This agent no longer has the subagent "${task.agentName}". List it again while it has tasks.`,
      );
    },
  };

  const middleware = createMiddleware({
    name: "AsyncSubAgentMiddleware",
    role: "root",
    stateSchema,
    systemPrompt: options.systemPrompt ?? undefined,
    tools: asyncTaskTools(delegation),
    provides: [[SUBAGENT_TOOLS, specs.flatMap(toolNamesOf)]],

    validate(parent) {
      const hostOf = (spec: AsyncSubAgent): Host => (isRemote(spec) ? remoteHost(spec) : localHost(parent, spec));
      hosts.set(parent, new Map(specs.map((spec) => [spec.name, hostOf(spec)])));
      for (const spec of specs.filter(isRemote)) warnOfUnguarded(parent, spec);
    },

    async wrapModelCall(request, handler) {
      const settled = await settledTasks(delegation, request.state, request.runtime);
      if (settled.length === 0) return handler(request);
      // The note is stored before the turn that reads it, so that each request extends the last.
      const asyncTasks = Object.fromEntries(settled.map((task) => [task.taskId, task]));
      const messages = [reminder(settledNote(settled), "async_task")];
      return new Command({ update: { asyncTasks, messages, jumpTo: "model" } });
    },

    anchor({ asyncTasks }) {
      const tasks = Object.values(asyncTasks).sort((a, b) => Date.parse(a.createdAt) - Date.parse(b.createdAt));
      const shown = tasks.filter(
        (task, position) => isActive(task) || task.status === "waiting" || position >= tasks.length - ENDED_IN_VIEW,
      );
      return shown.length > 0 ? `Your background tasks at this point:\n${shown.map(taskLine).join("\n")}` : undefined;
    },
  });
  return combinable(middleware as unknown as Middleware<AsyncTasksState>, options, (other) =>
    asyncSubAgentMiddleware({ ...options, asyncSubAgents: union(other.asyncSubAgents, specs) }),
  );
}
