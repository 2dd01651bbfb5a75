import { reminder } from "@keelson/engine";
import type { AsyncTask, BackgroundJob, Supervisor } from "@keelson/middleware/async-subagent";
import { KeelsonError } from "keelson";
import { tasksOf } from "../brokers/broker.ts";
import { failureOf } from "../log.ts";
import type { Run } from "../records/run.ts";
import type { Service } from "../service.ts";
import { agentFor, takeTurn } from "../threads.ts";
import type { RunBody } from "../wire/requests.ts";
import { ended } from "./follow.ts";
import type { RunRequest } from "./request.ts";
import { submit } from "./submit.ts";

/** False if the parent has heard of the task, or waits for a person: a new input would cancel that question. */
async function needsWaking(service: Service, { thread_id }: Run, taskId: string): Promise<boolean> {
  const thread = await service.checkpointer.threads.get(thread_id);
  if (!thread || thread.status === "waiting") return false;
  const { values } = await agentFor(service, thread).getState({ configurable: { thread_id } });
  return (values as { asyncTasks?: Record<string, AsyncTask> }).asyncTasks?.[taskId]?.status === "running";
}

/** Queues a run like the one that started the task. */
async function wake(service: Service, parent: Run, { config, subgraphs }: RunRequest): Promise<void> {
  const { thread_id, assistant_id, owner, modes } = parent;
  const { context, configurable, tags } = config;
  const body: RunBody = {
    assistant_id,
    input: { messages: [reminder("There is news of your background tasks.", "async_task")] },
    config: { configurable, tags },
    context: owner ? undefined : context,
    metadata: { woken_by: "background_task" },
    stream_mode: modes as RunBody["stream_mode"],
    stream_subgraphs: subgraphs,
  };
  await submit(service, owner ? { owner, context } : undefined, thread_id, body, "background", { isOwed: true });
}

/** The background subagents that this process's runs have started, which outlive those runs. */
export class Background {
  readonly #service: Service;
  readonly #jobs = new Map<BackgroundJob, Promise<void>>();
  /** Aborts when the worker begins no more runs. */
  readonly #closing: AbortSignal;
  readonly #stopped = new AbortController();

  constructor(service: Service, closing: AbortSignal) {
    this.#closing = closing;
    this.#service = service;
  }

  supervisorFor(parent: Run, request: RunRequest): Supervisor {
    return (job) => {
      const watching = this.#watch(job, parent, request).finally(() => this.#jobs.delete(job));
      this.#jobs.set(job, watching);
      if (this.#stopped.signal.aborted) job.abort(this.#stopped.signal.reason);
    };
  }

  async #watch(job: BackgroundJob, parent: Run, request: RunRequest): Promise<void> {
    const { broker, log } = this.#service;
    const unlisten = broker.listen(tasksOf(parent.thread_id), () =>
      job.abort(new KeelsonError("RUN_CANCELLED", "The parent's thread was deleted.")),
    );
    const status = await job.settled;
    unlisten();
    log("info", "background_task", { thread_id: job.threadId, owner: parent.owner, status: status ?? "stopped" });
    if (!status || !job.wakesParent) return;
    await this.#wakeWhenIdle(parent, request, job.taskId).catch((error) => {
      if (!this.#stopped.signal.aborted)
        log("error", "wake_failed", { thread_id: parent.thread_id, ...failureOf(error) });
    });
  }

  async #wakeWhenIdle(parent: Run, request: RunRequest, taskId: string): Promise<void> {
    const [service, { signal }] = [this.#service, this.#stopped];
    for (;;) {
      // No run moves on while this holds the turn, so the thread stays as it was found.
      const lease = await takeTurn(service, parent.thread_id, signal);
      let last: Run | undefined;
      try {
        last = (await service.runs.live(parent.thread_id)).at(-1);
        if (!last && (await needsWaking(service, parent, taskId))) await wake(service, parent, request);
      } finally {
        await lease.release();
      }
      if (!last || !(await ended(service, last, this.#closing))) return;
    }
  }

  /** Stops every task. Each goes on at its parent's next turn. */
  stop(reason: Error): void {
    this.#stopped.abort(reason);
    for (const job of this.#jobs.keys()) job.abort(reason);
  }

  /** Resolves when the tasks in hand have come to rest. */
  async drained(): Promise<void> {
    await Promise.all(this.#jobs.values());
  }
}
