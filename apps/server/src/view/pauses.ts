import { CHANNEL, callsOf, pausesOf } from "@keelson/engine";
import { approvalsIn } from "@keelson/middleware/human-in-the-loop";
import type { BaseMessage } from "@langchain/core/messages";
import type { CheckpointTuple, Interrupt } from "@langchain/langgraph";
import type { Plan } from "keelson";
import { isLive, type Run } from "../records/run.ts";
import { digestOf } from "../runs/idempotency.ts";
import type { RunRequest } from "../runs/request.ts";
import { toPlain } from "../wire/plain.ts";
import type { Pause } from "../wire/view.ts";

/** A thread's latest runs, the newest first. Those that have not ended come with their requests. */
export type RecentRuns = (Run & { request?: RunRequest | undefined })[];

/** The pauses that no run has answered or is about to answer, each with its key. */
export function openPauses(
  saved: CheckpointTuple | undefined,
  runs: RecentRuns,
): (Interrupt<unknown> & { id: string; key: string })[] {
  return pausesOf(saved).waiting.flatMap(({ id = "", value }) => {
    const run = runs.find(({ request, ending }) =>
      (request ?? ending)?.answered?.some((each) => each.interrupt_id === id),
    );
    return run && isLive(run) ? [] : { id, value, key: digestOf(id, toPlain(value), run?.run_id).slice(0, 32) };
  });
}

/** The calls that a pause came out of. The journal names each call's task, and a task stores the pauses below it. */
function callsBehind({ pendingWrites = [] }: CheckpointTuple, id: string): string[] {
  const holds = (value: unknown): boolean => [value].flat().some((each) => (each as Interrupt).id === id);
  const tasks = pendingWrites.flatMap(([task, channel, value]) =>
    channel === CHANNEL.interrupt && holds(value) ? task : [],
  );
  const entries = pendingWrites.flatMap(([, channel, value]) =>
    channel === CHANNEL.journal ? [value as { callId: string; taskId: string }] : [],
  );
  return entries.filter(({ taskId }) => tasks.includes(taskId)).map(({ callId }) => callId);
}

function askerOf(callIds: string[], messages: readonly BaseMessage[], plan: Plan | undefined): Pause["asker"] {
  const calls = callsOf(messages.findLast(({ type }) => type === "ai")).filter(({ id }) => callIds.includes(id));
  for (const { id, description } of plan?.status === "running" ? plan.steps : []) {
    const isAttempt = (callId: string): boolean =>
      calls.some((call) => callId.replace(/\d+$/, "") === `${call.id}-${id}-`);
    const call_id = callIds.findLast(isAttempt);
    if (call_id) return { step: id, task: description, call_id };
  }
  const task = calls.find(({ name }) => name === "task");
  if (!task) return {};
  return {
    agent: String(task.args.subagent_type ?? "general-purpose"),
    task: String(task.args.description),
    call_id: task.id,
  };
}

export function describePauses(
  saved: CheckpointTuple | undefined,
  runs: RecentRuns,
  { messages, plan }: { messages: readonly BaseMessage[]; plan?: Plan | undefined },
): Pause[] {
  return openPauses(saved, runs).map(({ id, key, value }) => {
    // The default description only repeats the arguments, which may be megabytes.
    const approvals = approvalsIn({ id, value }).map(({ description = "", ...each }) => ({
      ...each,
      description: description.startsWith("Approval is needed") ? "" : description,
    }));
    const call_ids = [...new Set([...callsBehind(saved as CheckpointTuple, id), ...approvals.map((each) => each.id)])];
    return {
      id,
      key,
      value: approvals.length > 0 ? undefined : value,
      approvals,
      per_call: (value as { type?: string } | null)?.type === "tool_approval",
      call_ids,
      asker: askerOf(call_ids, messages, plan),
    };
  });
}
