import { raceWithSignal } from "@langchain/core/runnables";
import { KeelsonError } from "../contract/errors.ts";

interface Run {
  controller: AbortController;
  signal: AbortSignal;
}

export interface LeaseOptions {
  signal?: AbortSignal | undefined;
  /** `"wait"` takes the next turn; `"fail"` throws `THREAD_BUSY`. */
  ifBusy?: "wait" | "fail" | undefined;
}

export interface Lease {
  /** Aborts if the lease is lost. */
  signal: AbortSignal;
  release(): Promise<void>;
}

/** A checkpointer that can keep other processes off a thread. */
export interface Leasing {
  /** The default for a run that does not say. */
  readonly ifBusy?: "wait" | "fail";
  leaseThread(threadId: string, options?: LeaseOptions): Promise<Lease>;
}

interface Queue {
  size: number;
  tail: Promise<unknown>;
  active?: Run | undefined;
}

const queues = new WeakMap<object, Map<string, Queue>>();

export function threadBusy(threadId: string): KeelsonError {
  return new KeelsonError(
    "THREAD_BUSY",
    `Another run has thread "${threadId}". Try again later, or pass ifBusy: "wait".`,
  );
}

/** The run of this process that has the thread now. */
export function activeRun<T extends Run>(owner: object, threadId: string): T | undefined {
  return queues.get(owner)?.get(threadId)?.active as T | undefined;
}

/** Runs take turns on a thread: in this process always, and across processes if the checkpointer leases. */
export async function takeTurn<T>(
  owner: Partial<Leasing>,
  threadId: string,
  run: Run,
  ifBusy: LeaseOptions["ifBusy"],
  work: () => Promise<T>,
): Promise<T> {
  const threads = queues.get(owner) ?? new Map<string, Queue>();
  const policy = ifBusy ?? owner.ifBusy;
  if (policy === "fail" && threads.has(threadId)) throw threadBusy(threadId);
  const queue = threads.get(threadId) ?? { size: 0, tail: Promise.resolve() };
  queues.set(owner, threads.set(threadId, queue));

  const previous = queue.tail;
  const mine = raceWithSignal(previous, run.signal).then(async () => {
    const lease = await owner.leaseThread?.(threadId, { signal: run.signal, ifBusy: policy });
    lease?.signal.addEventListener("abort", () => run.controller.abort(lease.signal.reason));
    queue.active = run;
    try {
      return await work();
    } finally {
      queue.active = undefined;
      await lease?.release();
    }
  });
  queue.size++;
  queue.tail = Promise.allSettled([previous, mine]).then(() => {});
  return mine.finally(() => {
    if (--queue.size === 0) threads.delete(threadId);
  });
}
