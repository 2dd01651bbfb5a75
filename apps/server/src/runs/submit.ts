import { randomUUID } from "node:crypto";
import { KeelsonError } from "keelson";
import type { ThreadInfo } from "keelson/sqlite";
import { readersOf, watchersOf, workerOf } from "../brokers/broker.ts";
import type { Caller } from "../options.ts";
import type { NewRun, Run, StopAction } from "../records/run.ts";
import { agentOf, type Service, shuttingDown } from "../service.ts";
import { deleteThread, ensureThread, noCheckpoint, requireThread } from "../threads.ts";
import type { RunBody } from "../wire/requests.ts";
import { FRONT_END, type FrontEnd } from "./front-end-tools.ts";
import { checkAssistant } from "./hand-over.ts";
import { keyedId } from "./idempotency.ts";
import { encodeRequest, type RunRequest, requestOf, toRequest } from "./request.ts";
import { keepUnsent } from "./unsent.ts";

/** How the caller means to get the result. */
export type Delivery = "stream" | "wait" | "background";

function modesOf({ stream_mode }: RunBody, delivery: Delivery): string[] {
  const named = [stream_mode ?? []].flat();
  if (named.length > 0) return named;
  return { stream: ["values"], wait: ["custom"], background: ["values", "updates", "custom"] }[delivery];
}

/** Offers the run whose turn it is on a thread. */
export async function advance({ runs, broker }: Service, threadId: string): Promise<void> {
  const next = await runs.next(threadId);
  if (next) broker.offer(next);
}

/** Asks runs of one thread to stop, wherever they are. */
export async function stopRuns(service: Service, runs: readonly Run[], action: StopAction): Promise<void> {
  if (!runs[0]) return;
  const ids = runs.map(({ run_id }) => run_id);
  // A run that has begun keeps its own message. One that has not ends here, and its request goes with it.
  const queued = action === "interrupt" ? runs.filter(({ attempt }) => attempt === 0) : [];
  const requests = await Promise.all(queued.map((run) => requestOf(service, run)));
  await service.runs.stop(ids, action);
  for (const [place, run] of queued.entries()) {
    const request = requests[place];
    if (request?.keepsInput && (await service.runs.get(run.run_id))?.attempt === 0)
      await keepUnsent(service, run, request);
  }
  for (const topic of ids.flatMap((id) => [workerOf(id), readersOf(id)])) service.broker.notify(topic, "status");
  await advance(service, runs[0].thread_id);
}

async function refusal({ runs, limits }: Service, { thread_id, strategy, owner }: NewRun): Promise<KeelsonError> {
  const { length } = await runs.live(thread_id);
  if (strategy === "reject" && length > 0) {
    return new KeelsonError(
      "THREAD_BUSY",
      `Thread "${thread_id}" has an unfinished run. Wait for it, or use the multitask strategy "enqueue".`,
    );
  }
  if (owner && (await runs.countLiveOf(owner)) >= limits.queuedRunsPerOwner) {
    const text = `You have ${limits.queuedRunsPerOwner} unfinished runs, which is one owner's limit. Try again later.`;
    return new KeelsonError("QUEUE_FULL", text);
  }
  const full =
    length >= limits.queuedRunsPerThread ? `This thread has ${length}` : `The server has ${limits.queuedRuns}`;
  return new KeelsonError("QUEUE_FULL", `${full} unfinished runs, which is its limit. Try again later.`);
}

function emptyThread(): KeelsonError {
  return new KeelsonError("NOTHING_TO_RESUME", 'This thread is empty. Send an input such as { "messages": "Hello" }.');
}

async function checkStart(
  { checkpointer, runs }: Service,
  thread: ThreadInfo,
  assistantId: string,
  { input, checkpointId }: RunRequest,
): Promise<void> {
  const configurable = { thread_id: thread.id, checkpoint_id: checkpointId };
  if (checkpointId && checkpointId !== thread.checkpointId && !(await checkpointer.getTuple({ configurable })))
    throw noCheckpoint(thread.id, checkpointId);
  // What a queued run will go on from is not known yet. Its worker checks that.
  if (input || (await runs.live(thread.id)).length > 0) return;
  checkAssistant(thread, assistantId, { checkpointId });
  if (!thread.checkpointId) throw emptyThread();
}

export interface SubmitOptions {
  /** A request that repeats this key gets the first one's run, and starts nothing. */
  key?: string | undefined;
  keepsInput?: boolean;
  /** Names the client that answers, so that it can tell its own answer from another's. */
  sentBy?: string | undefined;
  frontEnd?: FrontEnd | undefined;
  /** The run follows from work that was accepted earlier, so a draining server queues it for its next start. */
  isOwed?: boolean;
}

/** The run that an idempotency key has started on a thread, if any. */
export function runWithKey(
  service: Service,
  caller: Caller | undefined,
  threadId: string,
  key: string,
): Promise<Run | undefined> {
  return service.runs.startingWith(threadId, keyedId([caller?.owner, threadId, key]).prefix);
}

function repeated(first: Run, runId: string): Run {
  if (first.run_id === runId) return first;
  throw new KeelsonError("KEY_REUSED", "This idempotency key was used for a different request. Give each its own key.");
}

/** Accepts a run: once this resolves, it survives a restart. Without a `threadId` it gets a thread of its own. */
export async function submit(
  service: Service,
  caller: Caller | undefined,
  threadId: string | undefined,
  body: RunBody,
  delivery: Delivery,
  { key, keepsInput, sentBy, frontEnd, isOwed }: SubmitOptions = {},
): Promise<Run> {
  const { checkpointer, runs, limits } = service;
  const { assistant_id } = body;
  const thread_id = threadId ?? (key ? keyedId([caller?.owner, key]).id : randomUUID());
  const keyed = key ? keyedId([caller?.owner, thread_id, key], body) : undefined;
  const run_id = keyed?.id ?? randomUUID();
  const agent = agentOf(service, assistant_id);
  const mayCreate = !body.command && (threadId === undefined || body.if_not_exists === "create");
  const found = mayCreate ? undefined : await requireThread(service, caller, thread_id);
  const findFirst = async (): Promise<Run | undefined> => keyed && runs.startingWith(thread_id, keyed.prefix);
  const first = await findFirst();
  if (first) return repeated(first, run_id);
  if (service.isDraining && !isOwed) throw shuttingDown();
  const checked = await toRequest(agent, thread_id, body, caller);
  if (frontEnd) checked.config.configurable[FRONT_END] = frontEnd;
  const request: RunRequest = {
    ...checked,
    keepsInput,
    answered: checked.answered?.map((each) => ({ ...each, sent_by: sentBy })),
    finalValuesOnly: delivery !== "stream" && [body.stream_mode ?? []].flat().length === 0,
  };
  const metadata = { assistant_id, graph_id: assistant_id };
  // A request that needs a checkpoint is refused before it has made an empty thread.
  if (!found && (!request.input || request.checkpointId) && !(await checkpointer.threads.get(thread_id)))
    throw request.checkpointId ? noCheckpoint(thread_id, request.checkpointId) : emptyThread();
  const thread = found ?? (await ensureThread(service, caller, { id: thread_id, metadata }));

  const wanted: NewRun = {
    run_id,
    thread_id,
    assistant_id,
    owner: thread.owner ?? null,
    strategy: body.multitask_strategy ?? "enqueue",
    metadata: body.metadata ?? {},
    modes: modesOf(body, delivery),
    temporary: Number(threadId === undefined && body.on_completion !== "keep"),
  };
  let run: Run | undefined;
  try {
    await checkStart(service, thread, assistant_id, request);
    run = await runs.add(wanted, await encodeRequest(checkpointer, request), limits, keyed?.prefix);
    if (!run) throw await refusal(service, wanted);
  } catch (error) {
    const twin = await findFirst();
    if (twin) return repeated(twin, run_id);
    if (threadId === undefined) await deleteThread(service, thread_id);
    throw error;
  }
  if (run.strategy === "interrupt" || run.strategy === "rollback") {
    const live = await runs.live(thread_id);
    const place = live.findIndex(({ run_id }) => run_id === wanted.run_id);
    await stopRuns(service, live.slice(0, Math.max(place, 0)), run.strategy);
  }
  service.broker.notify(watchersOf(thread_id), "status");
  await advance(service, thread_id);
  return run;
}
