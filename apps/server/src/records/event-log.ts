import { setTimeout as sleep } from "node:timers/promises";
import { type Batch, type Broker, readersOf } from "../brokers/broker.ts";
import { failureOf, type Log } from "../log.ts";

export interface RunEvent {
  id: number;
  event: string;
  /** JSON. */
  data: string;
}

/** Each attempt at a run counts from its own multiple of this, so that ids rise whatever a crash has lost. */
export const IDS_PER_ATTEMPT = 1_000_000_000;

const BATCH_BYTES = 256 * 1024;
/** Past this, events are stored without waiting for the timer. */
const URGENT_BYTES = 4 * 1024 * 1024;
/** The most that one run holds in memory while the broker is out of reach. */
const BACKLOG_BYTES = 8 * 1024 * 1024;
const RETRY_MS = 250;
/** How long an ended attempt waits for a failing broker. It is a time, since one try can itself take seconds. */
const FINAL_WAIT_MS = 10_000;

interface Tail {
  /** Not stored yet. */
  events: RunEvent[];
  lastId: number;
  /** Stored events go in two generations: when the newer one fills up, the older is dropped. */
  generation: { firstId: number; bytes: number };
}

const encode = ({ id, event, data }: RunEvent): string => `${id}\t${event}\t${data}`;

function decode(line: string): RunEvent {
  const [id, event = "", data = ""] = line.split("\t");
  return { id: Number(id), event, data };
}

/** The events of runs, in order. Readers take them at their own pace, so a slow one holds no memory. */
export class EventLog {
  readonly #broker: Broker;
  readonly #keptBytes: number;
  readonly #log: Log;
  readonly #tails = new Map<string, Tail>();
  #unstoredBytes = 0;
  #timer: NodeJS.Timeout | undefined;
  #writing: Promise<boolean> | undefined;
  #failing = false;
  #closed = false;

  constructor(broker: Broker, keptBytes: number, log: Log) {
    this.#broker = broker;
    this.#keptBytes = keptBytes;
    this.#log = log;
  }

  begin(runId: string, attempt: number): void {
    this.#tails.set(runId, { events: [], lastId: attempt * IDS_PER_ATTEMPT - 1, generation: { firstId: 0, bytes: 0 } });
  }

  append(runId: string, event: string, data: string): void {
    const tail = this.#tails.get(runId);
    if (!tail) return;
    tail.events.push({ id: ++tail.lastId, event, data });
    this.#unstoredBytes += data.length;
    if (this.#unstoredBytes > URGENT_BYTES && !this.#failing) void this.#flush();
    else this.#schedule();
    this.#broker.notify(readersOf(runId), "events");
  }

  /** Stores what is left of an attempt, and resolves to the id that its next event would have had. */
  async end(runId: string): Promise<number> {
    const tail = this.#tails.get(runId);
    if (!tail) return 0;
    let deadline: number | undefined;
    while (tail.events.length > 0 && !this.#closed) {
      if (await this.#flush()) continue;
      deadline ??= performance.now() + FINAL_WAIT_MS;
      if (performance.now() >= deadline) break;
      await sleep(RETRY_MS);
    }
    this.#tails.delete(runId);
    return tail.lastId + 1;
  }

  /** Some of the events after this id. None means that there are no more yet. */
  async read(runId: string, after: number): Promise<RunEvent[]> {
    const tail = this.#tails.get(runId);
    const recent = tail?.events.filter(({ id }) => id > after) ?? [];
    if (tail && (tail.lastId === after || recent[0]?.id === after + 1)) return recent;
    const stored = (await this.#broker.read(runId, after)).flatMap((text) => text.split("\n").map(decode));
    return stored.length > 0 ? stored.filter(({ id }) => id > after) : recent;
  }

  #schedule(): void {
    if (!this.#closed)
      this.#timer ??= setTimeout(() => void this.#flush(), this.#failing ? RETRY_MS : this.#broker.flushMs);
  }

  #flush(): Promise<boolean> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#writing ??= this.#write().finally(() => {
      this.#writing = undefined;
      if ([...this.#tails.values()].some(({ events }) => events.length > 0)) this.#schedule();
    });
    return this.#writing;
  }

  #batchesOf(runId: string, tail: Tail): Batch[] {
    const batches: Batch[] = [];
    for (const event of tail.events) {
      const open = batches.at(-1);
      if (open && open.text.length < BATCH_BYTES)
        Object.assign(open, { lastId: event.id, text: `${open.text}\n${encode(event)}` });
      else batches.push({ runId, lastId: event.id, text: encode(event) });
    }
    for (const batch of this.#failing ? [] : batches) {
      tail.generation.bytes += batch.text.length;
      if (tail.generation.bytes < this.#keptBytes) continue;
      batch.dropBefore = tail.generation.firstId;
      tail.generation = { firstId: batch.lastId + 1, bytes: 0 };
    }
    return batches;
  }

  async #write(): Promise<boolean> {
    const taken = [...this.#tails].map(([runId, tail]) => ({ runId, tail, count: tail.events.length }));
    const batches = taken.flatMap(({ runId, tail }) => this.#batchesOf(runId, tail));
    this.#unstoredBytes = 0;
    try {
      if (batches.length > 0) await this.#broker.write(batches);
      for (const { tail, count } of taken) tail.events.splice(0, count);
      this.#failing = false;
    } catch (error) {
      if (!this.#failing) this.#log("warn", "events_delayed", failureOf(error));
      this.#failing = true;
      for (const { tail } of taken) {
        let bytes = 0;
        const lost = tail.events.findLastIndex(({ data }) => {
          bytes += data.length;
          return bytes > BACKLOG_BYTES;
        });
        tail.events.splice(0, lost + 1);
      }
    }
    return !this.#failing;
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#flush();
  }
}
