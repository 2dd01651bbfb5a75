import { KeelsonError } from "@keelson/common";
import type { RunnableConfig } from "@langchain/core/runnables";
import { type BaseCheckpointSaver, type CheckpointTuple, MemorySaver } from "@langchain/langgraph";
import type { RunConfig } from "../contract/agent-types.ts";
import type { AgentGraph } from "../graph/compile.ts";
import { INVOCATION, type Invocation, Run } from "../graph/run.ts";
import { savingTo, withoutTask } from "../langgraph/task-config.ts";
import { PLAYER, type Player } from "../record/history.ts";
import { Inboxes, InboxReader } from "../thread/inbox.ts";
import { ThreadLocks } from "../thread/lock.ts";
import { replayOf } from "../thread/replay.ts";

/** What the runs and the steering of one checkpointer's threads share in this process. */
interface Threads {
  locks: ThreadLocks<Run>;
  inboxes: Inboxes;
}

const threadsByOwner = new WeakMap<object, Threads>();

export function checkpointerOf(graph: AgentGraph): BaseCheckpointSaver | undefined {
  return typeof graph.checkpointer === "object" ? graph.checkpointer : undefined;
}

export function requireCheckpointer(graph: AgentGraph): BaseCheckpointSaver {
  const saver = checkpointerOf(graph);
  if (saver) return saver;
  throw new KeelsonError("MISSING_CHECKPOINTER", "This agent stores no threads. Create it with a checkpointer.");
}

/** The locks and inboxes of an agent's threads. With no checkpointer, steering is kept in memory until the run ends. */
export function threadsOf(graph: AgentGraph): Threads {
  const saver = checkpointerOf(graph);
  const threads = threadsByOwner.get(saver ?? graph) ?? {
    locks: new ThreadLocks<Run>((saver as object) ?? {}),
    inboxes: new Inboxes(saver ?? new MemorySaver()),
  };
  threadsByOwner.set(saver ?? graph, threads);
  return threads;
}

export function threadIdOf(config: RunnableConfig | undefined): string {
  const id: unknown = config?.configurable?.thread_id;
  if ((typeof id === "string" && id !== "") || typeof id === "number") return String(id);
  throw new KeelsonError(
    "MISSING_THREAD_ID",
    'Name the thread: pass { configurable: { thread_id: "…" } } as the config.',
  );
}

/** A thread that one run has to itself. */
export interface HeldThread {
  run: Run;
  /** The config to give LangGraph. */
  config: RunConfig;
  /** The checkpoint that the run starts from, with the writes on it. */
  saved: CheckpointTuple | undefined;
  /** False when the config names an earlier checkpoint. */
  isLatest: boolean;
  /** The steering that was sent before this time precedes the run's input. */
  sentAt: number;
}

async function findCheckpoint(
  run: Run,
  thread_id: string,
  checkpoint_id: unknown,
): Promise<CheckpointTuple | undefined> {
  const saved = await run.saver?.getTuple({ configurable: { thread_id, checkpoint_ns: "", checkpoint_id } });
  if (saved || !checkpoint_id || !run.saver) return saved;
  throw new KeelsonError(
    "CHECKPOINT_NOT_FOUND",
    `Thread "${thread_id}" has no checkpoint "${checkpoint_id}". Take one from getStateHistory.`,
  );
}

/** Waits for the thread, reads where it stands and does `work`. It gives the thread up once every write has landed. */
export async function holdThread<T>(
  graph: AgentGraph,
  given: RunConfig,
  readerLeft: AbortSignal | undefined,
  work: (thread: HeldThread) => Promise<T>,
): Promise<T> {
  const { ifBusy, onEvent, sentAt: queuedAt, ...config } = given;
  const checkpointer = checkpointerOf(graph);
  const own = withoutTask(given);
  const threadId = checkpointer || own.thread_id ? threadIdOf(given) : undefined;
  const { locks, inboxes } = threadsOf(graph);
  const inbox = threadId ? new InboxReader(inboxes, threadId) : undefined;
  const replay = replayOf(graph, true);
  const run = new Run({ checkpointer, inbox, replay, listener: onEvent, signals: [given.signal, readerLeft] });
  run.player = own[PLAYER] as Player | undefined;

  // Both are asked for before anything is awaited, so that runs and steering keep the order of their calls.
  const calledAt = threadId ? inboxes.now(threadId) : 0;
  const locking = threadId ? locks.lock(threadId, run, ifBusy) : undefined;
  try {
    const [now] = await Promise.all([calledAt, locking]);
    run.signal.throwIfAborted();
    const latest = threadId ? await findCheckpoint(run, threadId, undefined) : undefined;
    if (threadId) await inboxes.catchUp(threadId, latest);
    const isLatest = !checkpointer || !own.checkpoint_id || own.checkpoint_id === latest?.checkpoint.id;
    const saved = isLatest ? latest : await findCheckpoint(run, threadId as string, own.checkpoint_id);
    const invocation: Invocation = { run, path: [] };
    const configurable = {
      ...own,
      ...(checkpointer && { thread_id: threadId }),
      // LangGraph takes a run from a named checkpoint for a replay, even when that checkpoint is the latest.
      ...(isLatest && { checkpoint_id: undefined, checkpoint_map: undefined }),
      ...savingTo(run.saver),
      [INVOCATION]: invocation,
    };
    if (run.saver) run.saver.latest = saved?.config;
    if (isLatest) run.usage.resumeFrom(saved);
    // A queue's time is in whole milliseconds, and steering from the same one counts as earlier.
    const sentAt = queuedAt === undefined ? now : Math.floor(queuedAt) + 1;
    return await work({ run, saved, isLatest, sentAt, config: { ...config, configurable, signal: run.signal } });
  } catch (error) {
    throw run.fail(error);
  } finally {
    const unlock = await locking?.catch(() => undefined);
    if (unlock && threadId && !checkpointer) await inboxes.saver.deleteThread(threadId);
    await run.end().finally(unlock);
  }
}
