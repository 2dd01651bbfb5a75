import { setMaxListeners } from "node:events";
import { sleep, startTimer } from "@keelson/common";
import { KeelsonError } from "keelson";
import { failureOf } from "../log.ts";
import { isLive, type Run } from "../records/run.ts";
import type { Service } from "../service.ts";
import { deleteThread, takeTurn } from "../threads.ts";
import { Attempt } from "./attempt.ts";
import { Background } from "./background.ts";
import { advance } from "./submit.ts";
import { awaitsTurn, PAUSE_MS } from "./turns.ts";

const SWEEP_MS = 5_000;

/** Takes runs from the broker and works on them. */
export class Worker {
  readonly #service: Service;
  /** Aborts when no more runs may begin. */
  readonly #closing = new AbortController();
  /** For each run in hand, what makes it give up its attempt. */
  readonly #attempts = new Set<AbortController>();
  readonly #background: Background;
  readonly #stopConsuming: () => Promise<void>;
  readonly #timer: NodeJS.Timeout;
  #sweeping: Promise<void> | undefined;

  constructor(service: Service, concurrency: number) {
    this.#service = service;
    this.#background = new Background(service, this.#closing.signal);
    setMaxListeners(0, this.#closing.signal);
    this.#stopConsuming = service.broker.consume((runId) => this.#logged(() => this.#take(runId), runId), concurrency);
    this.#timer = setInterval(() => this.#sweep(), SWEEP_MS).unref();
    this.#sweep();
  }

  /** Whatever fails here stays in the table, where the next sweep finds it. */
  async #logged(work: () => Promise<void>, run_id?: string): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (error !== this.#closing.signal.reason)
        this.#service.log("error", "worker_error", { run_id, ...failureOf(error) });
    }
  }

  async #take(runId: string): Promise<void> {
    const { signal } = this.#closing;
    signal.throwIfAborted();
    const run = await this.#service.runs.get(runId);
    if (!run || !isLive(run)) return;
    const lease = await takeTurn(this.#service, run.thread_id, signal);
    const leave = new AbortController();
    lease.signal.addEventListener("abort", () => leave.abort(lease.signal.reason));
    this.#attempts.add(leave);
    try {
      await this.#attempt(run, leave.signal);
    } finally {
      this.#attempts.delete(leave);
      await lease.release();
    }
    await advance(this.#service, run.thread_id);
  }

  async #attempt(run: Run, leave: AbortSignal): Promise<void> {
    const { run_id, thread_id } = run;
    const { checkpointer, runs } = this.#service;
    const { signal } = this.#closing;
    if ((await runs.next(thread_id)) !== run_id) return;
    if (await awaitsTurn(this.#service, run)) await sleep(PAUSE_MS, signal);
    const thread = await checkpointer.threads.get(thread_id);
    // A thread that was deleted behind the server's back must not come back, without its owner.
    if (!thread) return deleteThread(this.#service, thread_id);
    // Another program has the thread, and its work must come before the mark, or a rollback would discard it.
    if (thread.status === "busy")
      await (await checkpointer.leaseThread(thread_id, { signal, ifBusy: "wait" })).release();
    signal.throwIfAborted();
    const claimed = await runs.claim(run_id, await checkpointer.threads.mark(thread_id));
    if (claimed) await new Attempt(this.#service, claimed, this.#background).run(leave);
  }

  /** Offers again what a restart, a crash or the broker has dropped, and discards old events. */
  #sweep(): void {
    const { runs, broker, limits } = this.#service;
    const sweep = async (): Promise<void> => {
      for (const runId of await runs.due()) broker.offer(runId);
      const old = await runs.expiring(limits.eventRetentionMs);
      if (old.length === 0) return;
      const ids = old.map(({ run_id }) => run_id);
      await broker.discard(ids);
      for (const { temporary, thread_id } of old) {
        if (temporary && (await runs.live(thread_id)).length === 0) await deleteThread(this.#service, thread_id);
      }
      await runs.markExpired(ids);
    };
    this.#sweeping ??= this.#logged(sweep).finally(() => {
      this.#sweeping = undefined;
    });
  }

  /** Begins no more runs, and lets those in hand and their background tasks finish. After `drainMs` it puts them back in the queue. */
  async close(drainMs: number): Promise<void> {
    const reason = new KeelsonError("SHUTTING_DOWN", "The worker is shutting down.");
    clearInterval(this.#timer);
    this.#closing.abort(reason);
    const cancelDeadline = startTimer(drainMs, () => {
      for (const leave of this.#attempts) leave.abort(reason);
      this.#background.stop(reason);
    });
    await Promise.all([this.#stopConsuming(), this.#sweeping]);
    await this.#background.drained();
    cancelDeadline();
  }
}
