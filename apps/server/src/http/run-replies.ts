import { addAbortListener } from "node:events";
import { failureOf } from "../log.ts";
import type { RunEvent } from "../records/event-log.ts";
import { isLive, type Run } from "../records/run.ts";
import { follow, untilEnded } from "../runs/follow.ts";
import { stopRuns } from "../runs/submit.ts";
import { agentOf, type Service } from "../service.ts";
import { deleteThread } from "../threads.ts";
import { modeOf } from "../wire/chunks.ts";
import { publicValues, toJson } from "../wire/plain.ts";
import type { Call } from "./router.ts";

export function pathOf({ thread_id, run_id }: Run): string {
  return `/threads/${encodeURIComponent(thread_id)}/runs/${run_id}`;
}

/** A body that asks for its next piece only when the connection has taken the last. */
function pulledBody(
  { service, closed, http }: Call,
  run: Run | undefined,
  cancels: boolean,
  open: (signal: AbortSignal) => AsyncGenerator<string>,
): ReadableStream<Uint8Array> {
  const over = new AbortController();
  const pieces = open(over.signal);
  const warn = (error: unknown): void => {
    service.log("warn", "reply_failed", { run_id: run?.run_id, ...failureOf(error) });
  };
  const finish = (): void => {
    over.abort();
    for (const link of links) link[Symbol.dispose]();
  };
  const onDisconnect = (): void => {
    if (over.signal.aborted) return;
    finish();
    pieces.return(undefined).catch(warn);
    if (run && cancels) stopRuns(service, [run], "interrupt").catch(warn);
  };
  const links = [addAbortListener(closed, finish), addAbortListener(http.req.raw.signal, onDisconnect)];
  let isCancelled = false;

  return new ReadableStream(
    {
      async pull(controller) {
        const next = await pieces.next().catch(warn);
        if (isCancelled) return;
        if (next && !next.done) return controller.enqueue(Buffer.from(next.value));
        finish();
        // The SDK finds that the run has not ended, and comes back with the last id that it got.
        controller.close();
      },
      cancel() {
        isCancelled = true;
        onDisconnect();
      },
    },
    { highWaterMark: 0 },
  );
}

async function discardIfTemporary(service: Service, { temporary, thread_id }: Run): Promise<void> {
  if (temporary && (await service.runs.live(thread_id)).length === 0) await deleteThread(service, thread_id);
}

const frame = ({ id, event, data }: RunEvent): string => `id: ${id}\nevent: ${event}\ndata: ${data}\n\n`;

export const HEARTBEAT = ": heartbeat\n\n";

const STREAM_HEADERS = {
  "Content-Type": "text/event-stream",
  "Cache-Control": "no-store, no-transform",
  "X-Accel-Buffering": "no",
};

const SLOW_JSON_HEADERS = { "Content-Type": "application/json", "X-Accel-Buffering": "no" };

/** Server-sent events in another protocol's words. If the client leaves, `toCancel` is stopped. */
export function streamReply(
  call: Call,
  open: (signal: AbortSignal) => AsyncGenerator<string>,
  toCancel?: Run,
): Response {
  return call.http.body(pulledBody(call, toCancel, true, open), 200, STREAM_HEADERS);
}

/** JSON that takes long to come. Until then `open` yields line breaks, which keep proxies and clients from timing out. */
export function slowJsonReply(call: Call, open: (signal: AbortSignal) => AsyncGenerator<string>): Response {
  return call.http.body(pulledBody(call, undefined, false, open), 200, SLOW_JSON_HEADERS);
}

export interface Reading {
  after: number;
  modes: readonly string[];
  cancelOnDisconnect: boolean;
}

/** A run's events, as server-sent events. */
export function eventsReply(call: Call, run: Run, { after, modes, cancelOnDisconnect }: Reading): Response {
  const isWanted = ({ event }: RunEvent): boolean => {
    const mode = modeOf(event);
    return mode === undefined || modes.includes(mode);
  };
  const body = pulledBody(call, run, cancelOnDisconnect, async function* (signal) {
    for await (const events of follow(call.service, run, after, signal)) {
      const text = events.length === 0 ? HEARTBEAT : events.filter(isWanted).map(frame).join("");
      if (text) yield text;
    }
    if (!signal.aborted && call.http.req.method === "POST") await discardIfTemporary(call.service, run);
  });
  return call.http.body(body, 200, {
    ...STREAM_HEADERS,
    "Content-Location": pathOf(run),
    Location: `${pathOf(run)}/stream`,
  });
}

async function resultOf(service: Service, { thread_id, assistant_id, ending }: Run): Promise<unknown> {
  if (ending?.failure) return { __error__: ending.failure };
  const configurable = { thread_id, checkpoint_id: ending?.checkpointId };
  const { values, createdAt } = await agentOf(service, assistant_id).getState({ configurable });
  return { ...(createdAt && (publicValues(values) as object)), __interrupt__: ending?.interrupts };
}

/** The state that a run ends in. Until then it sends line breaks. */
export function resultReply(call: Call, given: Run, cancelOnDisconnect: boolean): Response {
  const { service, http } = call;
  const body = pulledBody(call, given, cancelOnDisconnect, async function* (signal) {
    let run = given;
    for await (run of untilEnded(service, given, signal)) if (isLive(run)) yield "\n";
    if (isLive(run)) {
      const message = `The server is shutting down, and the run will go on. Get its result from ${pathOf(run)}/join.`;
      return yield toJson({ __error__: { error: "SHUTTING_DOWN", message } });
    }
    const result = toJson(await resultOf(service, run));
    if (http.req.method === "POST") await discardIfTemporary(service, run);
    yield result;
  });
  return http.body(body, 200, { ...SLOW_JSON_HEADERS, "Content-Location": pathOf(given) });
}
