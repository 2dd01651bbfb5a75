import { acceptedInput, endingOf } from "@keelson/engine";
import { planRevisions } from "@keelson/middleware/plan";
import { AIMessage, type BaseMessage, HumanMessage } from "@langchain/core/messages";
import type { PendingSteering, Plan } from "keelson";
import type { ServerOptions } from "../options.ts";
import { isLive } from "../records/run.ts";
import { digestOf } from "../runs/idempotency.ts";
import { requestOf } from "../runs/request.ts";
import { messagesOf } from "../runs/unsent.ts";
import { agentFor, assistantOf, noCheckpoint, requireThread } from "../threads.ts";
import { toState } from "../wire/state.ts";
import type { View } from "../wire/view.ts";
import { costsOf, priceTable } from "./cost.ts";
import { describePauses, type RecentRuns } from "./pauses.ts";
import { sharesFiles, type Visit } from "./workspace.ts";

const RECENT_RUNS = 20;
/** These are large, and have routes of their own. */
const LEFT_OUT = ["files", "sources"];

/** What is quick to read of a thread. It is read before the state, so a message on its way is in one or the other. */
export interface Standing extends Visit {
  version: string;
  stamp: string;
  steering: PendingSteering[];
}

export async function standingOf({ service, caller }: Omit<Visit, "thread">, id: string): Promise<Standing> {
  const stamp = await service.runs.stampOf(id);
  const thread = await requireThread(service, caller, id);
  const steering = await agentFor(service, thread).pendingSteering({ configurable: { thread_id: id } });
  const version = digestOf(
    stamp,
    thread,
    steering.map((each) => each.id),
  ).slice(0, 16);
  return { service, caller, thread, stamp, steering, version };
}

export async function recentRuns({ service, thread }: Visit): Promise<RecentRuns> {
  const live = await service.runs.live(thread.id);
  const requests = await Promise.all(live.map((run) => requestOf(service, run)));
  const ended = (await service.runs.list(thread.id, undefined, live.length + RECENT_RUNS, 0)).filter(
    (run) => !isLive(run) && !live.some(({ run_id }) => run_id === run.run_id),
  );
  return [...live.map((run, place) => ({ ...run, request: requests[place] })).reverse(), ...ended];
}

type Activity = Pick<View, "status" | "run_id" | "holder" | "failure" | "can_continue" | "notices">;

async function activityOf(
  { service, thread }: Visit,
  runs: RecentRuns,
  stopReason: string | undefined,
): Promise<Activity> {
  const current = runs.findLast(isLive);
  const found =
    thread.status === "busy" && current?.status !== "running" && (await service.checkpointer.threads.holder(thread.id));
  const quiet = { run_id: current?.run_id, can_continue: false, notices: [] };
  if (found) return { ...quiet, status: "held", holder: { pid: found.pid, same_machine: found.sameMachine } };
  if (current || thread.status === "busy") return { ...quiet, status: "busy" };

  // A run that was withdrawn, or whose answer came second, did nothing to the thread.
  const last = runs.find(({ ending }) => ending && ending.failure?.error !== "STALE_RESUME");
  // Another program may have moved the thread on since.
  const { failure, notices = [] } = (last?.ending?.checkpointId === thread.checkpointId && last?.ending) || {};
  const can_continue = thread.status === "unfinished" || thread.status === "error";
  const isIncomplete = thread.status === "idle" && stopReason && stopReason !== "tool";
  const status = failure && thread.status !== "waiting" ? "error" : isIncomplete ? "incomplete" : thread.status;
  return { status, failure: failure?.message, can_continue, notices };
}

/** Sorts the messages that the state lacks into those that are certain to come next, and those that can be withdrawn. */
function onTheirWay(stored: BaseMessage[], accepted: BaseMessage[], steering: PendingSteering[], runs: RecentRuns) {
  const seen = new Set(stored.map(({ id }) => id));
  const isNew = ({ id }: { id?: string | undefined }): boolean => seen.size < seen.add(id).size;
  const live = runs.filter(isLive).reverse();
  const begun = live[0]?.status === "running" ? live.shift()?.request : undefined;
  const input = messagesOf(begun?.input);
  const earlier = steering.filter(({ sentAt }) => input.length > 0 && sentAt < Math.floor(begun?.sentAt ?? 0) + 1);
  const steered = earlier.map(
    ({ id, text }) => new HumanMessage({ id, content: text, additional_kwargs: { lc_source: "steer" } }),
  );
  const coming = [...accepted, ...steered, ...input].filter(isNew);
  const queued = live.flatMap(({ run_id, request }) =>
    messagesOf(request?.input).flatMap(({ id = "", type, text }) => (type === "human" ? { id, text, run_id } : [])),
  );
  return { coming, waiting: [...steering.map(({ id, text }) => ({ id, text })), ...queued].filter(isNew) };
}

function endingsOf(messages: readonly BaseMessage[]): View["endings"] {
  const endings = messages.flatMap((each) => (AIMessage.isInstance(each) ? [[each.id, endingOf(each)]] : []));
  return Object.fromEntries(endings.filter(([, ending]) => ending !== "finished"));
}

/** All that a front end shows of a thread: now, or as it was at a checkpoint. */
export async function viewOf(
  standing: Standing,
  prices: ServerOptions["prices"],
  checkpoint_id?: string,
): Promise<View> {
  const { service, thread, version } = standing;
  const configurable = { thread_id: thread.id, checkpoint_id };
  const runs = checkpoint_id ? [] : await recentRuns(standing);
  const saved = checkpoint_id ? undefined : await service.checkpointer.getTuple({ configurable });
  const snapshot = await agentFor(service, thread).getState({ configurable });
  if (checkpoint_id && !snapshot.createdAt) throw noCheckpoint(thread.id, checkpoint_id);
  const { messages: stored = [], usage, stopReason } = snapshot.values;
  const { plan } = snapshot.values as { plan?: Plan };
  const accepted = messagesOf(acceptedInput(saved?.checkpoint));
  const { coming, waiting } = onTheirWay(stored, accepted, checkpoint_id ? [] : standing.steering, runs);
  const messages = [...stored, ...coming];
  const { values, next, checkpoint, created_at } = toState(snapshot);
  const assistant_id = assistantOf(service, thread);
  const cutShort = await service.runs.withPartial(thread.id);
  return {
    version,
    title: thread.title,
    metadata: thread.metadata,
    assistant_id,
    ...(await activityOf(standing, runs, stopReason)),
    ...(created_at && { checkpoint: { id: checkpoint?.checkpoint_id ?? "", created_at } }),
    next,
    values: { ...Object.fromEntries(Object.entries(values).filter(([key]) => !LEFT_OUT.includes(key))), messages },
    endings: endingsOf(messages),
    partials: cutShort.flatMap(({ run_id, ending }) => (ending?.partial ? { id: run_id, ...ending.partial } : [])),
    waiting,
    pauses: describePauses(saved, runs, { messages: stored, plan }),
    answered: runs.flatMap(({ request, ending }) => (request ?? ending)?.answered ?? []),
    revisions: planRevisions({ messages: stored, plan }).map((each) => ({ ...each })),
    cost: usage && costsOf(usage, await priceTable(service, prices, assistant_id)),
    shares_files: await sharesFiles(standing),
  };
}
