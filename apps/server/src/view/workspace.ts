import { callsOf } from "@keelson/engine";
import { planRevisions } from "@keelson/middleware/plan";
import { backendOf, changedPath, guarded, PERMISSIONS } from "@keelson/middleware/workspace";
import { type BaseMessage, ToolMessage } from "@langchain/core/messages";
import { type Backend, type FileInfo, type Plan, StateBackend } from "keelson";
import type { ThreadInfo } from "keelson/sqlite";
import type { Caller } from "../options.ts";
import { storeFor } from "../runs/owned-store.ts";
import type { Service } from "../service.ts";
import { agentFor } from "../threads.ts";

/** One caller's look at one thread. */
export interface Visit {
  service: Service;
  caller: Caller | undefined;
  thread: ThreadInfo;
}

type Values = { messages?: BaseMessage[]; plan?: Plan };
type Action = { name: string; args: Record<string, unknown> };

const MOST_SUBAGENTS = 100;
const MOST_FOLDERS = 300;
const MOST_CHANGED = 500;
const NOT_WORK = /\/(\.[^/]+|node_modules|__pycache__|large_tool_results|conversation_history)\/$/;

export function surroundingsOf({ service, caller, thread }: Visit): Parameters<typeof backendOf>[1] {
  const agent = agentFor(service, thread);
  const configurable = { thread_id: thread.id, owner: thread.owner };
  return { agent: agent.info, configurable, context: caller?.context ?? {}, store: storeFor(agent, thread.owner) };
}

/** The state of the root agent, or of the subagent that a call started. */
export async function valuesOf({ service, thread }: Visit, callId?: string): Promise<Values & Record<string, unknown>> {
  const checkpoint_ns = callId ? await service.checkpointer.threads.subagentNamespace(thread.id, callId) : "";
  if (checkpoint_ns === undefined) return {};
  const { values } = await agentFor(service, thread).getState({
    configurable: { thread_id: thread.id, checkpoint_ns },
  });
  return { ...values };
}

/** The thread's files as its agent's tools see them, permissions included. */
export async function workspaceOf(visit: Visit, signal: AbortSignal): Promise<Backend> {
  const surroundings = { ...surroundingsOf(visit), signal };
  return guarded(await backendOf(await valuesOf(visit), surroundings), surroundings.agent.provided(PERMISSIONS));
}

export async function sharesFiles(visit: Visit): Promise<boolean> {
  // A backend that needs a run's context cannot be opened here, and only one outside the thread needs any.
  return !((await backendOf({}, surroundingsOf(visit)).catch(() => undefined)) instanceof StateBackend);
}

/** The calls that succeeded in a conversation, its plans and its subagents, the latest first. */
async function actionsIn(visit: Visit, budget: { left: number }, callId?: string): Promise<Action[]> {
  const values = await valuesOf(visit, callId);
  const { messages = [] } = values;
  const succeeded = new Set(
    messages.flatMap((each) => (ToolMessage.isInstance(each) && each.status !== "error" ? each.tool_call_id : [])),
  );
  const plans = new Map(planRevisions(values).map(({ callId, steps }) => [callId, steps]));
  const calls = messages.flatMap(callsOf).flatMap((call) => [
    { ...call, done: succeeded.has(call.id) },
    ...(plans.get(call.id) ?? []).map(({ id, tool = "task", args = {}, attempts, status }) => {
      return { id: `${call.id}-${id}-${attempts || 1}`, name: tool, args, done: status === "completed" };
    }),
  ]);
  const actions: Action[][] = [];
  for (const call of calls.reverse()) {
    if (call.name === "task" && budget.left-- > 0) actions.push(await actionsIn(visit, budget, call.id));
    // A command that failed may still have written files.
    else if (call.done || call.name === "execute") actions.push([call]);
  }
  return actions.flat();
}

/** Git's ignore rules do not apply here, since a report often goes in a folder that git ignores. */
async function modifiedSince(workspace: Backend, time: string): Promise<FileInfo[]> {
  const folders = [workspace.workingDirectory ?? "/"];
  const found: FileInfo[] = [];
  for (const folder of folders) {
    for (const file of (await workspace.ls(folder)).files ?? []) {
      if (!file.is_dir && (file.modified_at ?? "") >= time) found.push(file);
      if (file.is_dir && folders.length < MOST_FOLDERS && !NOT_WORK.test(file.path)) folders.push(file.path);
    }
  }
  return found;
}

/** The files that the thread's file tools changed and, if it ran commands, all that changed since it began. */
export async function changedFiles(visit: Visit, workspace: Backend): Promise<FileInfo[]> {
  const actions = await actionsIn(visit, { left: MOST_SUBAGENTS });
  const paths = [...new Set(actions.flatMap((each) => (each.name === "delete" ? [] : (changedPath(each) ?? []))))];
  const listed = await Promise.all(
    paths.slice(0, MOST_CHANGED).map(async (path) => (await workspace.ls(path)).files ?? []),
  );
  const ranCommands = actions.some(({ name }) => name === "execute");
  const files = [...listed.flat(), ...(ranCommands ? await modifiedSince(workspace, visit.thread.createdAt) : [])];
  return [...new Map(files.filter(({ is_dir }) => !is_dir).map((file) => [file.path, file])).values()].slice(
    0,
    MOST_CHANGED,
  );
}
