import { setImmediate as nextTick } from "node:timers/promises";
import { readersOf, watchersOf } from "../brokers/broker.ts";
import { IDS_PER_ATTEMPT, type RunEvent } from "../records/event-log.ts";
import { isLive, type Run } from "../records/run.ts";
import type { Service } from "../service.ts";

/** The SDK gives a connection up after three missed beats. */
const HEARTBEAT_MS = 5_000;
const RETRY_MS = 250;

/** Wakes a reader when its run may have news, and at each heartbeat. */
class Watch {
  /** The run's row is worth reading again. */
  stale = true;
  beatDue = false;
  #woken = false;
  #wake: (() => void) | undefined;
  readonly #signal: AbortSignal;
  readonly #unlisten: () => void;
  readonly #timer: NodeJS.Timeout;

  constructor({ broker }: Service, topic: string, signal: AbortSignal, withEvents: boolean) {
    this.#signal = signal;
    this.#unlisten = broker.listen(topic, (note) => {
      this.stale ||= note === "status";
      if (withEvents || this.stale) this.wake();
    });
    this.#timer = setInterval(() => {
      this.stale = this.beatDue = true;
      this.wake();
    }, HEARTBEAT_MS);
    signal.addEventListener("abort", this.wake);
  }

  readonly wake = (): void => {
    this.#woken = true;
    this.#wake?.();
  };

  async next(): Promise<void> {
    if (!this.#woken) await new Promise<void>((wake) => (this.#wake = wake));
    // Events come in bursts, and one write of many costs little more than a write of one.
    await nextTick();
    this.#woken = false;
  }

  close(): void {
    this.#unlisten();
    clearInterval(this.#timer);
    this.#signal.removeEventListener("abort", this.wake);
  }
}

/** A run that was deleted while somebody followed it counts as cancelled. */
async function reread({ runs }: Service, run: Run): Promise<Run> {
  return (await runs.get(run.run_id)) ?? { ...run, status: "interrupted" };
}

function lastEvents({ run_id, status, attempt, ending }: Run): RunEvent[] {
  return (
    ending?.events ?? [{ id: (attempt + 1) * IDS_PER_ATTEMPT, event: "end", data: JSON.stringify({ run_id, status }) }]
  );
}

/** Says so if events are gone, which a reader that fell too far behind must not mistake for a whole stream. */
function withGaps(events: readonly RunEvent[], after: number): RunEvent[] {
  return events.flatMap((event, place) => {
    const previous = events[place - 1]?.id ?? after;
    const isNext = event.id === previous + 1 || event.id % IDS_PER_ATTEMPT === 0;
    return isNext
      ? [event]
      : [{ id: event.id - 1, event: "gap", data: JSON.stringify({ after: String(previous) }) }, event];
  });
}

/** A run's events after an id, in groups, until it ends or the signal aborts. An empty group is a heartbeat. */
export async function* follow(
  service: Service,
  given: Run,
  after: number,
  signal: AbortSignal,
): AsyncGenerator<RunEvent[]> {
  const watch = new Watch(service, readersOf(given.run_id), signal, true);
  let [run, cursor] = [given, after];
  try {
    for (;;) {
      if (watch.beatDue) yield [];
      watch.beatDue = false;
      // The row is read before the log: a run's events are all stored by the time that it has ended.
      if (watch.stale && isLive(run)) {
        watch.stale = false;
        run = await reread(service, run);
      }
      // While the broker is out of reach, the reader keeps its connection and its place.
      const events = await service.events.read(run.run_id, cursor).catch(() => void setTimeout(watch.wake, RETRY_MS));
      if (events?.length) {
        yield withGaps(events, cursor);
        cursor = (events.at(-1) as RunEvent).id;
      } else if (events && !isLive(run)) {
        yield withGaps(
          lastEvents(run).filter(({ id }) => id > cursor),
          cursor,
        );
        return;
      } else if (signal.aborted) return;
      else await watch.next();
    }
  } finally {
    watch.close();
  }
}

/** The run at each heartbeat, and once more when it has ended. It stops early if the signal aborts. */
export async function* untilEnded(service: Service, given: Run, signal: AbortSignal): AsyncGenerator<Run> {
  const watch = new Watch(service, readersOf(given.run_id), signal, false);
  try {
    for (; ; await watch.next()) {
      watch.stale = false;
      const run = await reread(service, given);
      if (!isLive(run) || watch.beatDue) yield run;
      watch.beatDue = false;
      if (!isLive(run) || signal.aborted) return;
    }
  } finally {
    watch.close();
  }
}

/** Resolves to true when the run has ended, or to false if the signal aborts first. */
export async function ended(service: Service, run: Run, signal: AbortSignal): Promise<boolean> {
  for await (const now of untilEnded(service, run, signal)) if (!isLive(now)) return true;
  return false;
}

/** A thread's runs from this `seq` on, as they are accepted, until the signal aborts. `undefined` is a heartbeat. */
export async function* runsFrom(
  service: Service,
  threadId: string,
  seq: number,
  signal: AbortSignal,
): AsyncGenerator<Run | undefined> {
  const watch = new Watch(service, watchersOf(threadId), signal, false);
  let last: Run | undefined;
  try {
    while (!signal.aborted) {
      // SQLite gives the `seq` of a deleted run to the next one, so the last is looked at again.
      const next = (await service.runs.from(threadId, last?.seq ?? seq)).find(({ run_id }) => run_id !== last?.run_id);
      if (next || watch.beatDue) yield next;
      watch.beatDue = false;
      if (next) last = next;
      else await watch.next();
    }
  } finally {
    watch.close();
  }
}
