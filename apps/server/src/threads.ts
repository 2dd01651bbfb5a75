import { type DeepAgent, KeelsonError } from "keelson";
import type { Checkpointer, NewThread, ThreadInfo } from "keelson/sqlite";
import { readersOf, tasksOf } from "./brokers/broker.ts";
import type { Caller } from "./options.ts";
import { agentOf, type Service } from "./service.ts";
import { newThreadId } from "./wire/requests.ts";

export function mayTouch(caller: Caller | undefined, owner: string | null | undefined): boolean {
  return !caller || caller.owner === owner;
}

/** Another owner's thread gets the same answer as one that does not exist. */
export async function requireThread(
  { checkpointer }: Service,
  caller: Caller | undefined,
  id: string,
): Promise<ThreadInfo> {
  const thread = await checkpointer.threads.get(id);
  if (thread && mayTouch(caller, thread.owner)) return thread;
  throw new KeelsonError("THREAD_NOT_FOUND", `There is no thread "${id}". Create it with POST /threads.`);
}

export function noCheckpoint(threadId: string, checkpointId: string): KeelsonError {
  return new KeelsonError("CHECKPOINT_NOT_FOUND", `Thread "${threadId}" has no checkpoint "${checkpointId}".`);
}

/** For a request that may come before its thread is made. */
export async function requireOwnOrNone(service: Service, caller: Caller | undefined, id: string): Promise<void> {
  if (await service.checkpointer.threads.get(id)) await requireThread(service, caller, id);
}

export async function createThread(
  service: Service,
  caller: Caller | undefined,
  fields: NewThread & { id: string },
): Promise<ThreadInfo> {
  if (!newThreadId.safeParse(fields.id).success) {
    throw new KeelsonError(
      "INVALID_REQUEST",
      "A thread id has up to 256 characters, and no slash or control character.",
    );
  }
  return service.checkpointer.threads.create({ ...fields, owner: caller?.owner });
}

/** The caller's thread of this id, made now if there is none. */
export async function ensureThread(
  service: Service,
  caller: Caller | undefined,
  fields: NewThread & { id: string },
): Promise<ThreadInfo> {
  try {
    return await createThread(service, caller, fields);
  } catch (error) {
    if ((error as KeelsonError).code !== "THREAD_EXISTS") throw error;
    return requireThread(service, caller, fields.id);
  }
}

/** Deletes a thread that has no unfinished run, with its runs, their events and its background tasks. */
export async function deleteThread(service: Service, id: string): Promise<void> {
  const { checkpointer, runs, search, broker } = service;
  // A task may work in another process, which only the broker reaches.
  broker.notify(tasksOf(id), "status");
  const runIds = await runs.forget(id);
  await checkpointer.threads.delete(id, { ifBusy: "wait" });
  await search.forget(id);
  for (const runId of runIds) broker.notify(readersOf(runId), "status");
  // Without their runs the events are out of reach, so it does little harm if they stay.
  if (runIds.length > 0) await broker.discard(runIds).catch(() => {});
}

/** The assistant that last ran on a thread, or else the default one. */
export function assistantOf({ agents }: Service, { metadata }: ThreadInfo): string {
  const choices = [String(metadata.assistant_id ?? metadata.graph_id), "agent", ...agents.keys()];
  return choices.find((id) => agents.has(id)) as string;
}

export function agentFor(service: Service, thread: ThreadInfo): DeepAgent {
  return agentOf(service, assistantOf(service, thread));
}

/** Waits for a thread's turn. The agent leases a thread only while it writes; this covers the checks around that. */
export function takeTurn(
  { checkpointer }: Service,
  id: string,
  signal: AbortSignal,
): ReturnType<Checkpointer["leaseThread"]> {
  return checkpointer.leaseThread(`runs/${id}`, { signal, ifBusy: "wait" });
}
