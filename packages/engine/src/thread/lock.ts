import { KeelsonError } from "@keelson/common";
import { raceWithSignal } from "@langchain/core/runnables";

/** How to wait for a thread that another run has. */
export interface LeaseOptions {
  /** Gives up the wait. */
  signal?: AbortSignal | undefined;
  /** `"wait"` takes the next turn; `"fail"` throws `THREAD_BUSY`. */
  ifBusy?: "wait" | "fail" | undefined;
}

/** The sole right to run a thread. It is renewed until it is released. */
export interface Lease {
  /** Aborts if the lease is lost. */
  signal: AbortSignal;
  /** Gives the thread up. */
  release(): Promise<void>;
}

/** A checkpointer that can keep other processes off a thread. */
export interface Leasing {
  /** The default for a run that does not say. */
  readonly ifBusy?: "wait" | "fail";
  leaseThread(threadId: string, options?: LeaseOptions): Promise<Lease>;
}

export function threadBusy(threadId: string): KeelsonError {
  return new KeelsonError(
    "THREAD_BUSY",
    `Another run has thread "${threadId}". Try again later, or pass ifBusy: "wait".`,
  );
}

/** Gives each thread to one run at a time: in this process always, and across processes if the checkpointer leases. */
export class ThreadLocks<Run extends { controller: AbortController }> {
  readonly #leasing: Partial<Leasing>;
  /** For each thread, the run that has it and then those that wait, each with a promise of its release. */
  readonly #queues = new Map<string, Map<Run, Promise<void>>>();

  constructor(leasing: Partial<Leasing>) {
    this.#leasing = leasing;
  }

  /** The run of this process that has the thread, or that gets it next. */
  holder(threadId: string): Run | undefined {
    return this.#queues.get(threadId)?.keys().next().value;
  }

  /** Waits for the run's turn, and resolves to the function that gives the thread up. */
  async lock(threadId: string, run: Run, ifBusy = this.#leasing.ifBusy): Promise<() => Promise<void>> {
    const queue = this.#queues.get(threadId) ?? new Map<Run, Promise<void>>();
    if (ifBusy === "fail" && queue.size > 0) throw threadBusy(threadId);
    const earlierRuns = Promise.all(queue.values());
    let leaveQueue = (): void => {};
    const released = new Promise<void>((resolve) => {
      leaveQueue = () => {
        queue.delete(run);
        if (queue.size === 0) this.#queues.delete(threadId);
        resolve();
      };
    });
    this.#queues.set(threadId, queue.set(run, released));

    try {
      const { signal } = run.controller;
      await raceWithSignal(earlierRuns, signal);
      const lease = await this.#leasing.leaseThread?.(threadId, { signal, ifBusy });
      lease?.signal.addEventListener("abort", () => run.controller.abort(lease.signal.reason));
      return () => Promise.resolve(lease?.release()).finally(leaveQueue);
    } catch (error) {
      leaveQueue();
      throw error;
    }
  }
}
