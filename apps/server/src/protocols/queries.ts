// The commands of LangGraph's protocol that only read.
import type { AgentResult, AgentStatus, AgentTreeNode, CheckpointSummary, StateGetResult } from "@langchain/protocol";
import { KeelsonError } from "keelson";
import { z } from "zod/v4";
import { type Call, parse } from "../http/router.ts";
import { threadOf } from "../routes/threads.ts";
import { follow } from "../runs/follow.ts";
import { assistantOf, mayTouch, noCheckpoint } from "../threads.ts";
import { name, page } from "../wire/requests.ts";
import { readLogged, storedValues } from "./logged.ts";
import { RunEvents } from "./run-events.ts";

export const atRoot = z
  .array(z.string())
  .max(0, "Expected [], since a subagent is reached only through its parent")
  .optional();

export async function getState(call: Call, params: unknown): Promise<StateGetResult> {
  const { keys } = parse(z.object({ namespace: atRoot, keys: z.array(z.string()).optional() }), params);
  const thread = await threadOf(call);
  const place = { thread_id: thread.id, assistant_id: assistantOf(call.service, thread), ending: null };
  const entries = Object.entries((await storedValues(call.service, place)) ?? {});
  const values = Object.fromEntries(entries.filter(([key]) => keys?.includes(key) ?? true));
  return { values, ...(thread.checkpointId && { checkpoint: { id: thread.checkpointId } }) };
}

/** The newest first. */
export async function listCheckpoints(call: Call, params: unknown): Promise<{ checkpoints: CheckpointSummary[] }> {
  const { limit, before } = parse(z.object({ namespace: atRoot, limit: page.limit, before: name.optional() }), params);
  const { checkpointer } = call.service;
  const configurable = { thread_id: (await threadOf(call)).id, checkpoint_ns: "" };
  const cursor = before === undefined ? undefined : { configurable: { ...configurable, checkpoint_id: before } };
  if (before && cursor && !(await checkpointer.getTuple(cursor))) throw noCheckpoint(configurable.thread_id, before);
  const checkpoints: CheckpointSummary[] = [];
  if (limit === 0) return { checkpoints };
  for await (const tuple of checkpointer.list({ configurable }, { limit, before: cursor })) {
    const { checkpoint, metadata, parentConfig } = tuple;
    const origin = { source: metadata?.source, parent_id: parentConfig?.configurable?.checkpoint_id };
    checkpoints.push({ id: checkpoint.id, timestamp: checkpoint.ts, step: metadata?.step ?? 0, metadata: origin });
  }
  return { checkpoints };
}

function place(parent: AgentTreeNode, node: AgentTreeNode): void {
  const above = parent.children?.find(({ namespace }) => namespace.every((part, at) => part === node.namespace[at]));
  if (above) place(above, node);
  else parent.children = [...(parent.children ?? []), node];
}

/** A run's agent and the subagents that it has started, as far as its log still tells. */
export async function getTree(call: Call, params: unknown): Promise<AgentResult> {
  const { service, caller } = call;
  const { run_id } = parse(z.object({ run_id: name.optional() }), params);
  const { id } = await threadOf(call);
  const run = run_id
    ? await service.runs.get(run_id)
    : ((await service.runs.live(id))[0] ?? (await service.runs.list(id, undefined, 1, 0))[0]);
  if (run?.thread_id !== id || !mayTouch(caller, run.owner))
    throw new KeelsonError("RUN_NOT_FOUND", `Thread "${id}" has no run${run_id ? ` "${run_id}"` : ""}.`);

  const tree: AgentTreeNode = { namespace: [], graph_name: run.assistant_id, status: "running" };
  const nodes = new Map([["", tree]]);
  const events = new RunEvents(run);
  // With an aborted signal, this reads what is logged and waits for no more.
  for await (const logged of follow(service, run, -1, AbortSignal.abort())) {
    for (const { method, namespace, data } of logged.flatMap((each) => [...events.of(readLogged(each))])) {
      if (method !== "lifecycle") continue;
      const { event, graph_name } = data as { event: AgentStatus; graph_name: string };
      const status = event === "started" ? "running" : event;
      const known = nodes.get(namespace.join("|"));
      const node = Object.assign(known ?? { namespace, graph_name }, { status });
      nodes.set(namespace.join("|"), node);
      if (!known) place(tree, node);
    }
  }
  return { tree };
}
