import { byPath, isHarnessOwn, normalizePath, type Files as StateFiles } from "@keelson/backends";
import { checkCount, checkOptions } from "@keelson/common";
import { type Agent, KeelsonError, keepingUsage, type Leasing } from "@keelson/engine";
import { callsOf } from "@keelson/middleware/shared";
import { backendOf, changedPath } from "@keelson/middleware/workspace";
import { type BaseMessage, ToolMessage } from "@langchain/core/messages";
import { type BaseCheckpointSaver, type BaseStore, END } from "@langchain/langgraph";
import { filesOf } from "./files.ts";
import { FILE_HISTORY } from "./history.ts";
import { type RewoundFile, stepsFor, takeSteps } from "./restore.ts";
import { findTurn, type Turn } from "./turns.ts";

/** How far `rewind` goes back, and what it may leave. */
export interface RewindOptions {
  /** The id of the user's message to go back to before. Default: the latest. */
  messageId?: string | undefined;
  /** How many of the user's messages to go back, in place of `messageId`. Default 1. */
  back?: number | undefined;
  /** Says what would change, and changes nothing. */
  dryRun?: boolean | undefined;
  /**
   * The paths of files that may be left as they are if they cannot be put back. Any other such file fails the rewind.
   */
  leave?: readonly string[] | undefined;
}

/** What a rewind did, or would do. */
export interface Rewind {
  /** The user's message that goes, with all after it. */
  message: { id: string; text: string };
  /** How many messages go. */
  messages: number;
  /** The files that it touches, and what it does to each. */
  files: RewoundFile[];
}

/** The thread, and what its backend needs to find the thread's files. */
interface Place {
  /** Its `thread_id` names the thread. */
  configurable?: Record<string, unknown>;
  /** The context of the thread's runs, if the backend depends on it. */
  context?: unknown;
  /** The store of a `StoreBackend`, if that is not the agent's own. */
  store?: BaseStore | undefined;
}

type AnyAgent = Pick<Agent, "checkpointer" | "store" | "info" | "graph" | "pendingSteering" | "withdrawSteering"> & {
  getState(config: object): Promise<{ values: object }>;
  updateState(config: object, values: never): Promise<unknown>;
};
type Saver = BaseCheckpointSaver & Leasing & { threads: { rollback(id: string, to: string): Promise<unknown> } };
type Values = { messages?: BaseMessage[]; files?: StateFiles };

/** Files in state go back with the conversation. */
function changesInState(then: StateFiles = {}, now: StateFiles = {}): RewoundFile[] {
  return Object.keys({ ...then, ...now })
    .filter((path) => then[path]?.content !== now[path]?.content && !isHarnessOwn(path))
    .map((path) => ({ path, action: then[path] ? "restore" : "remove" }));
}

/** The paths that these messages show were changed by calls of which there is no record. */
function unrecorded(messages: readonly BaseMessage[], recorded: ReadonlySet<string>, from?: string): string[] {
  const results = messages.filter(ToolMessage.isInstance).filter(({ status }) => status !== "error");
  const done = new Set(results.map(({ tool_call_id }) => tool_call_id));
  const calls = messages.flatMap((message) => callsOf(message)).filter(({ id }) => done.has(id) && !recorded.has(id));
  return calls.flatMap((call) => changedPath(call) ?? []).map((path) => normalizePath(path, from));
}

async function valuesAt(agent: AnyAgent, { configurable }: Place, checkpoint_id?: string): Promise<Values> {
  return (await agent.getState({ configurable: { ...configurable, checkpoint_id } })).values;
}

/** Works out the rewind, and unless it is a dry run puts the files back. */
async function rewindFiles(
  agent: AnyAgent,
  place: Place,
  now: Values,
  turn: Turn,
  options: RewindOptions,
): Promise<Rewind> {
  const { configurable, context = {}, store = agent.store } = place;
  const then = await valuesAt(agent, place, turn.checkpointIds[0]);
  const earlier = new Set(then.messages?.map(({ id }) => id));
  const undone = (now.messages ?? []).filter(({ id }) => !earlier.has(id));

  const backend = filesOf(await backendOf(now, { agent: agent.info, configurable, context, store }));
  const history = agent.info.provided(FILE_HISTORY).at(-1);
  const inState = (path: string): boolean => Boolean(then.files?.[path] ?? now.files?.[path]);
  const changes = (await history?.changesAt(turn.checkpointIds)) ?? [];
  const steps = history
    ? await stepsFor(
        history,
        backend,
        changes.filter(({ path }) => !inState(path)),
      )
    : [];
  const unsaved = unrecorded(undone, new Set(changes.map(({ callId }) => callId)), backend.workingDirectory);
  const others = [...new Set(unsaved)].filter((path) => !inState(path) && !steps.some((step) => step.path === path));

  const files = [
    ...changesInState(then.files, now.files),
    ...steps.map(({ path, action }) => ({ path, action })),
    ...others.map((path) => ({ path, action: "unsaved" as const })),
  ].sort(byPath);
  if (!options.dryRun) {
    refuseStuck(files, options.leave);
    if (history) await takeSteps(history, backend, steps, changes);
  }
  const { id = "", text } = turn.message;
  return { message: { id, text }, messages: Math.max(undone.length, 1), files };
}

function refuseStuck(files: readonly RewoundFile[], leave: readonly string[] = []): void {
  const reasons = files.flatMap(({ path, action }) => {
    if (leave.includes(path) || action === "restore" || action === "remove") return [];
    return action === "conflict" ? `${path} was changed by someone else.` : `There is no copy of ${path}.`;
  });
  if (reasons.length > 0) throw new KeelsonError("REWIND_CONFLICT", `Nothing was undone. ${reasons.join(" ")}`);
}

async function rewindConversation(agent: AnyAgent, saver: Saver, threadId: string, turn: Turn): Promise<void> {
  const config = { configurable: { thread_id: threadId } };
  const waiting = new Set((await agent.pendingSteering(config)).map(({ id }) => id));
  await keepingUsage(agent, config, async () => {
    // The checkpoint before this one will not do: it may stand among calls that the message closed, and they would run again.
    await saver.threads.rollback(threadId, turn.checkpointIds[0]);
    // An update as END clears what is to run next, which here is the message.
    await agent.graph.updateState(config, null, END);
  });
  // A rollback makes the steering of the undone runs wait again.
  for (const { id } of await agent.pendingSteering(config))
    if (!waiting.has(id)) await agent.withdrawSteering(id, config);
}

/**
 * Takes a thread, and the files that its file tools changed, back to before a message of the user's.
 * What shell commands and other tools did is not undone.
 */
export async function rewind(agent: AnyAgent, config: Place, options: RewindOptions = {}): Promise<Rewind> {
  checkOptions("rewind", options, ["messageId", "back", "dryRun", "leave"]);
  checkCount("back", options.back, 1);
  const [saver, threadId] = [agent.checkpointer as Saver | undefined, config.configurable?.thread_id];
  if (options.messageId !== undefined && (!options.messageId || options.back !== undefined))
    throw new KeelsonError("INVALID_OPTION", "Give rewind the id of a message or a number in back, and not both.");
  if (!saver?.threads)
    throw new KeelsonError("MISSING_CHECKPOINTER", "rewind needs sqliteCheckpointer or postgresCheckpointer.");
  if (typeof threadId !== "string")
    throw new KeelsonError(
      "MISSING_THREAD_ID",
      'Name the thread: pass { configurable: { thread_id: "…" } } as the config.',
    );

  const lease = await saver.leaseThread(threadId, { ifBusy: "fail" });
  let turn: Turn;
  let done: Rewind;
  try {
    const now = await valuesAt(agent, config);
    turn = await findTurn(saver, threadId, now.messages ?? [], options);
    // The files go first. After a crash between the two, the same rewind finds them done and finishes.
    done = await rewindFiles(agent, config, now, turn, options);
  } finally {
    await lease.release();
  }
  if (!options.dryRun) await rewindConversation(agent, saver, threadId, turn);
  return done;
}
