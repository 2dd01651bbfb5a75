import { suggest } from "@keelson/common";
import {
  createTool,
  describeError,
  KeelsonError,
  lastTurn,
  type Runtime,
  type State,
  type Tool,
  type ToolContext,
  toolResult,
  type Write,
  withTraits,
} from "@keelson/engine";
import { Command } from "@langchain/langgraph";
import { z } from "zod/v4";
import { digestsOf } from "../workspace/index.ts";
import { handBack, sharedFiles } from "./hand-back.ts";
import { DESCRIPTIONS, report, statusLine, taskLine } from "./prompts.ts";
import { relayPause } from "./relay.ts";
import { type AsyncSubAgent, isRemote, namesOnlyAGraph } from "./specs.ts";
import {
  type AsyncTask,
  advanced,
  type Handle,
  isActive,
  type Ledger,
  type Progress,
  STATUSES,
  type TasksState,
} from "./task.ts";

type Call = ToolContext<TasksState>;

export interface Delegation {
  specs: readonly AsyncSubAgent[];
  maxRunning: number;
  open(task: AsyncTask, state: TasksState, runtime: Runtime): Handle;
}

const RESOURCE = "background tasks";
const byId = { schema: z.object({ taskId: z.string().trim().describe("From start_async_task") }), idempotent: true };

function find(taskId: string, { asyncTasks }: TasksState): AsyncTask {
  if (Object.hasOwn(asyncTasks, taskId)) return asyncTasks[taskId] as AsyncTask;
  throw new KeelsonError("TASK_NOT_FOUND", `There is no task "${taskId}". ${suggest(taskId, Object.keys(asyncTasks))}`);
}

function finish({ toolCall }: Call, text: string, task: AsyncTask, ledger: Ledger, more: Write[] = []): Command {
  const records = { asyncTasks: { [task.taskId]: task }, _asyncLedgers: { [task.taskId]: ledger } };
  return new Command({ update: [...more, ...Object.entries({ ...records, messages: [toolResult(toolCall, text)] })] });
}

async function collect(call: Call, before: AsyncTask, progress: Progress): Promise<Command> {
  const { files, _asyncLedgers } = call.state;
  const task = { ...advanced(before, progress), checkedAt: new Date().toISOString() };
  const back = handBack(task.taskId, progress, _asyncLedgers[task.taskId] ?? {}, files);
  const { writes = [], joinedAt } = (await progress.join?.(call.state as object as State, back.ledger.joinedAt)) ?? {};
  return finish(call, report(task, progress, back), task, { ...back.ledger, ...(joinedAt && { joinedAt }) }, [
    ...Object.entries(back.update),
    ...writes,
  ]);
}

function checkRoom({ maxRunning }: Delegation, { asyncTasks }: TasksState): void {
  if (Object.values(asyncTasks).filter(isActive).length < maxRunning) return;
  throw new KeelsonError(
    "TASK_LIMIT",
    `${maxRunning} tasks are running, which is the limit. Wait for one, or cancel one.`,
  );
}

async function start(delegation: Delegation, agentName: string, description: string, call: Call): Promise<Command> {
  const { state, runtime, idempotencyKey } = call;
  const spec = delegation.specs.find(({ name }) => name === agentName);
  if (!spec) {
    const names = delegation.specs.map(({ name }) => name);
    throw new KeelsonError("UNKNOWN_SUBAGENT", `There is no subagent "${agentName}". ${suggest(agentName, names)}`);
  }
  checkRoom(delegation, state);
  if (namesOnlyAGraph(spec)) {
    const message = `Subagent "${agentName}" has a graphId and no url, so it runs here with its parent's model and tools. Give it a url, or background: true.`;
    runtime.emit({ type: "notice", code: "SUBAGENT_HAS_NO_URL", message });
  }
  const now = new Date().toISOString();
  const taskId = idempotencyKey.slice(0, 12);
  const fresh: AsyncTask = {
    taskId,
    agentName,
    threadId: "",
    status: "running",
    description,
    createdAt: now,
    updatedAt: now,
  };
  const handle = delegation.open(fresh, state, runtime);

  const { reply } = lastTurn(state.messages);
  const history = spec.mode === "fork" && reply ? state.messages.slice(0, state.messages.lastIndexOf(reply)) : [];
  const files = isRemote(spec) ? {} : sharedFiles(state.files);
  const progress = await handle.start({ id: idempotencyKey, text: description }, history, files);
  const task = advanced({ ...fresh, threadId: handle.threadId }, progress);
  return finish(call, `Started in the background. taskId: ${taskId}`, task, { files: digestsOf(files) });
}

async function list({ open }: Delegation, filter: string, { state, runtime, toolCall }: Call): Promise<Command> {
  const asyncTasks: Record<string, AsyncTask> = {};
  const lineOf = async (known: AsyncTask): Promise<[AsyncTask, string]> => {
    if (!isActive(known) && known.status !== "waiting") return [known, ""];
    try {
      const task = advanced(known, await open(known, state, runtime).inspect());
      if (task.status !== known.status) asyncTasks[task.taskId] = task;
      return [task, ""];
    } catch (error) {
      runtime.signal.throwIfAborted();
      return [known, ` (As last seen. ${describeError(error)})`];
    }
  };
  const all = await Promise.all(Object.values(state.asyncTasks).map(lineOf));
  const lines = all.flatMap(([task, note]) =>
    filter === "all" || task.status === filter ? taskLine(task) + note : [],
  );
  const text = lines.join("\n") || "There are no such tasks.";
  return new Command({ update: { asyncTasks, messages: [toolResult(toolCall, text)] } });
}

/** The five tools. Each may safely run again, since a task's id and its messages' ids come from the call. */
export function asyncTaskTools(delegation: Delegation): Tool[] {
  const { open, specs } = delegation;
  const tools = [
    createTool({
      name: "start_async_task",
      description: DESCRIPTIONS.start(specs),
      schema: z.object({
        description: z.string().min(1).describe("The whole task: the agent sees nothing else"),
        agentName: z.string().describe("One of the listed agents"),
      }),
      idempotent: true,
      // One at a time, so that each is counted against the limit.
      resource: RESOURCE,
      run: ({ agentName, description }, call: Call) => start(delegation, agentName, description, call),
    }),
    createTool({
      ...byId,
      // One at a time, so that each merges into the files that the last one left.
      resource: "*",
      name: "check_async_task",
      description: DESCRIPTIONS.check,
      async run({ taskId }, call: Call) {
        const task = find(taskId, call.state);
        const handle = open(task, call.state, call.runtime);
        return collect(call, task, await relayPause(handle, task.agentName, await handle.inspect(), call));
      },
    }),
    createTool({
      resource: RESOURCE,
      idempotent: true,
      name: "update_async_task",
      description: DESCRIPTIONS.update,
      schema: byId.schema.extend({ message: z.string().min(1).describe("The new instructions") }),
      async run({ taskId, message }, call: Call) {
        const { state, runtime, idempotencyKey: id } = call;
        const before = find(taskId, state);
        if (!isActive(before)) checkRoom(delegation, state);
        const { queued = [], ...progress } = await open(before, state, runtime).followUp({ id, text: message });
        const task = { ...advanced(before, progress), updatedAt: new Date().toISOString() };
        return finish(call, `Sent. ${statusLine(task)}`, task, { ...state._asyncLedgers[taskId], queued });
      },
    }),
    createTool({
      ...byId,
      resource: "*",
      name: "cancel_async_task",
      description: DESCRIPTIONS.cancel,
      async run({ taskId }, call: Call) {
        const { state, runtime } = call;
        const task = find(taskId, state);
        const handle = open(task, state, runtime);
        const progress = await handle.inspect();
        if (!isActive(progress) && progress.status !== "waiting") return collect(call, task, progress);
        await handle.stop();
        return collect(call, task, await open({ ...task, status: "cancelled" }, state, runtime).inspect());
      },
    }),
    createTool({
      name: "list_async_tasks",
      description: DESCRIPTIONS.list,
      schema: z.object({
        statusFilter: z
          .enum(["all", ...STATUSES])
          .nullish()
          .describe("Default: all"),
      }),
      idempotent: true,
      resource: RESOURCE,
      run: ({ statusFilter }, call: Call) => list(delegation, statusFilter ?? "all", call),
    }),
  ];
  // These tools write only their own records, and a subagent's work that has passed its parent's guards already.
  return tools.map((each) => withTraits(each, { guarded: true }));
}
