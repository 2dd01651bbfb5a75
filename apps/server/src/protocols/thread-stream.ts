import { sleep } from "@keelson/common";
import type { z } from "zod/v4";
import type { Call } from "../http/router.ts";
import { HEARTBEAT, streamReply } from "../http/run-replies.ts";
import { type Answered, isLive, type Run } from "../records/run.ts";
import { follow, runsFrom } from "../runs/follow.ts";
import { requestOf } from "../runs/request.ts";
import { awaitsTurn, isQueuedByCommand, overlap, untilBegun, YOUNG_MS } from "../runs/turns.ts";
import type { Service } from "../service.ts";
import { mayTouch, requireOwnOrNone } from "../threads.ts";
import type { subscription } from "../wire/requests.ts";
import { readLogged, storedValues } from "./logged.ts";
import type { Draft } from "./replies.ts";
import { lifecycle, RunEvents } from "./run-events.ts";

type Subscription = z.infer<typeof subscription>;
type Numbered = Draft & { event_id: string; seq: number };

/** Each run numbers its events in a range of its own, so that numbers rise through a thread. */
const SEQS_PER_RUN = 2 ** 24;

const isEnd = ({ method, namespace, data }: Draft): boolean =>
  method === "lifecycle" && namespace.length === 0 && (data as { event: string }).event !== "running";

export function firstSeqOf({ seq }: Run): number {
  return seq * SEQS_PER_RUN;
}

function isWanted({ channels, namespaces, depth = Infinity, since = -1 }: Subscription, event: Numbered): boolean {
  const { method, namespace, data, seq } = event;
  const names = [method.split(".")[0], method === "custom" && `custom:${(data as { name?: string }).name}`];
  // A segment without its task's id, such as "tools", stands for any task of that node.
  const isUnder = (prefix: string[]): boolean =>
    namespace.length - prefix.length <= depth &&
    prefix.every((segment, place) => [namespace[place], namespace[place]?.split(":")[0]].includes(segment));
  return (
    seq > since && channels.some((each) => names.includes(each)) && (!namespaces?.length || namespaces.some(isUnder))
  );
}

function frame({ event_id, seq, method, ...params }: Numbered): string {
  const event = { type: "event", event_id, seq, method, params: { ...params, timestamp: Date.now() } };
  return `id: ${event_id}\nevent: ${method}\ndata: ${JSON.stringify(event)}\n\n`;
}

function answersOf(answered: Answered[] = []): Draft[] {
  const interrupt_ids = answered.map(({ interrupt_id }) => interrupt_id);
  return answered.length > 0 ? [{ method: "input.answered", namespace: [], data: { interrupt_ids } }] : [];
}

/**
 * A run's events from its first, in groups. An empty group is a heartbeat. A client that reconnects gets them all
 * again and drops those whose id it has seen, so an id must be the same on every reading.
 */
async function* eventsOf(service: Service, run: Run, signal: AbortSignal): AsyncGenerator<Numbered[]> {
  const request = await requestOf(service, run);
  const { answered } = request ?? (await service.runs.get(run.run_id))?.ending ?? {};
  const events = new RunEvents(run, Boolean(request?.checkpointId) || (await service.runs.hasForked(run)));
  let seq = firstSeqOf(run);
  // The SDK tells one run's events from another's by an id of this form.
  const numbered = (source: string | number, drafts: Iterable<Draft>): Numbered[] =>
    [...drafts].map((draft, place) => ({ ...draft, event_id: `synth:${run.run_id}:${source}.${place}`, seq: seq++ }));

  const running = lifecycle([], "running", { graph_name: run.assistant_id });
  yield numbered("start", [running, ...answersOf(answered)]);
  for await (const logged of follow(service, run, -1, signal)) {
    const group: Numbered[] = [];
    for (const each of logged) {
      // The dropped events cannot be counted, so those after them are numbered above any that a client has seen.
      if (each.event === "gap") seq = Math.max(seq, firstSeqOf(run) + SEQS_PER_RUN / 2);
      if (each.event === "end") {
        // The log lacks the last state if the run was cut short, recorded no state, or ended long ago.
        const ended = await service.runs.get(run.run_id);
        const values = ended?.ending && (await storedValues(service, ended));
        if (values) group.push(...numbered("state", events.state([], values)));
      }
      group.push(...numbered(each.id, events.of(readLogged(each))));
    }
    if (group.length > 0 || logged.length === 0) yield group;
  }
}

/** Where a stream begins. An earlier run's end would make a new client believe that its own run had ended. */
async function firstRunOf({ runs }: Service, threadId: string): Promise<number> {
  const [current] = await runs.live(threadId);
  const latest = await runs.list(threadId, undefined, current ? 100 : 1, 0);
  if (!current) return latest[0]?.seq ?? 0;
  if (current.attempt > 0 && isQueuedByCommand(current)) return current.seq;
  // A client that reconnects may have missed the end of the run that this one was queued behind.
  const before = latest.find((run) => !isLive(run));
  return before && overlap(before, current) ? Math.min(before.seq, current.seq) : current.seq;
}

/** A thread's events, for as long as the client stays. It may subscribe before the first run has made the thread. */
export async function threadStream(call: Call<Subscription>): Promise<Response> {
  const { service, caller, body } = call;
  const threadId = call.param("thread_id");
  await requireOwnOrNone(service, caller, threadId);
  const first = body.since === undefined ? await firstRunOf(service, threadId) : Math.floor(body.since / SEQS_PER_RUN);
  return streamReply(call, async function* (signal) {
    const grownUp = sleep(YOUNG_MS);
    yield HEARTBEAT;
    for await (const run of runsFrom(service, threadId, first, signal)) {
      if (!run) yield HEARTBEAT;
      if (!run || !mayTouch(caller, run.owner)) continue;
      if (await awaitsTurn(service, run)) for await (const _ of untilBegun(service, run, signal)) yield HEARTBEAT;
      for await (const events of eventsOf(service, run, signal)) {
        const wanted = events.filter((event) => isWanted(body, event));
        if (wanted.some(isEnd)) await grownUp;
        if (events.length === 0) yield HEARTBEAT;
        else if (wanted.length > 0) yield wanted.map(frame).join("");
      }
    }
  });
}
