import { isDeepStrictEqual } from "node:util";
import { isRecord } from "@keelson/common";
import { acceptedInput, keepingUsage } from "@keelson/engine";
import { SUPERVISOR } from "@keelson/middleware/async-subagent";
import { Command } from "@langchain/langgraph";
import { type AgentEvent, type DeepAgent, KeelsonError } from "keelson";
import { foldEvent, type RunView } from "keelson/events";
import { readersOf, workerOf } from "../brokers/broker.ts";
import { failureOf } from "../log.ts";
import type { ClaimedRun, Ending, RunStatus, StopAction } from "../records/run.ts";
import { agentOf, type Service } from "../service.ts";
import { agentFor, requireThread } from "../threads.ts";
import { chunkTranslator, graphModes } from "../wire/chunks.ts";
import { toJson, toPlain } from "../wire/plain.ts";
import { auditDecisions } from "./audit.ts";
import type { Background } from "./background.ts";
import { FRONT_END, withFrontEndTools } from "./front-end-tools.ts";
import { handOver } from "./hand-over.ts";
import { storeFor } from "./owned-store.ts";
import { PartialReply } from "./partial-reply.ts";
import { decodeRequest, type RunRequest } from "./request.ts";
import { keepUnsent } from "./unsent.ts";

/** A run that has taken this many workers down with it is not given another. */
const MOST_CRASHES = 5;
/** How often a run looks for a cancellation whose note went astray. */
const POLL_MS = 5_000;
/** These say nothing about the run, which goes on once the database is back. */
const OUTAGES = ["DATABASE_UNAVAILABLE", "DATABASE_CLOSED", "LEASE_LOST"];

/** One worker's try at a run: the first, or one that goes on after a crash or a shutdown. */
export class Attempt {
  readonly #service: Service;
  readonly #run: ClaimedRun;
  readonly #background: Background;
  readonly #cancel = new AbortController();
  #stop: StopAction | null;
  #orders: Promise<void> = Promise.resolve();
  #view: RunView = {};
  readonly #reply = new PartialReply();
  /** Also set by a breakpoint, which pauses the run with nothing to approve. */
  #paused = false;

  constructor(service: Service, run: ClaimedRun, background: Background) {
    this.#background = background;
    this.#service = service;
    this.#run = run;
    this.#stop = run.stop;
  }

  #emit(event: string, data: unknown): void {
    this.#service.events.append(this.#run.run_id, event, toJson(data));
  }

  /** Acts on a cancellation. If the database fails here, the next poll tries again. */
  #takeOrders(): void {
    const take = async (): Promise<void> => {
      const stored = await this.#service.runs.get(this.#run.run_id);
      this.#stop = stored ? stored.stop : "interrupt";
      if (this.#stop) this.#cancel.abort(new KeelsonError("RUN_CANCELLED", "The run was cancelled."));
    };
    this.#orders = this.#orders.then(take).catch(() => {});
  }

  /** What to give the agent: the request, or `null` if an earlier attempt got as far as storing it. */
  async #start(agent: DeepAgent, request: RunRequest): Promise<{ input: unknown; checkpoint_id?: string | undefined }> {
    const { thread_id, attempt, mark } = this.#run;
    const { input = null, command, answers, checkpointId: checkpoint_id } = request;
    if (attempt > 1) {
      const thread = await this.#service.checkpointer.threads.get(thread_id);
      if (thread?.checkpointId !== mark.checkpointId && !(await this.#stoppedBeforeInput())) return { input: null };
    }
    if (answers.length > 0) {
      const waiting = await agent.pendingInterrupts({ configurable: { thread_id, checkpoint_id } });
      const stands = answers.every((asked) => waiting.some((each) => isDeepStrictEqual(toPlain(each), toPlain(asked))));
      if (!stands && attempt > 1) return { input: null, checkpoint_id };
      if (!stands) throw new KeelsonError("STALE_RESUME", "Another run answered or cancelled this interrupt first.");
      await auditDecisions(this.#service.log, agent, this.#run, request);
    }
    return { input: command ? new Command(command) : input, checkpoint_id };
  }

  /** In format 1 the engine closed the turn before in one checkpoint, an update, and stored the input in the next. */
  async #stoppedBeforeInput(): Promise<boolean> {
    const latest = await this.#service.checkpointer.getTuple({ configurable: { thread_id: this.#run.thread_id } });
    return latest?.metadata?.source === "update" && !acceptedInput(latest.checkpoint);
  }

  #onEvent(event: AgentEvent): void {
    this.#view = foldEvent(this.#view, event);
    this.#reply.note(event);
    // These two tell a client that it may act, so they are sent only once the thread is free.
    if (event.type !== "approval" && event.type !== "done") this.#emit("custom", event);
  }

  async #drive(signal: AbortSignal): Promise<void> {
    const { run_id, thread_id, assistant_id, owner, crashes, modes } = this.#run;
    if (crashes >= MOST_CRASHES) {
      throw new KeelsonError(
        "RUN_CRASHED",
        `This run lost its worker ${crashes} times, and was given up. The thread keeps its work. Find what kills the worker, then continue it.`,
      );
    }
    const served = agentOf(this.#service, assistant_id);
    const request = await decodeRequest(this.#service.checkpointer, this.#run.request);
    const agent = request.config.configurable[FRONT_END] ? withFrontEndTools(served) : served;
    await handOver(this.#service, await requireThread(this.#service, undefined, thread_id), assistant_id, request);
    const { input, checkpoint_id } = await this.#start(agent, request);

    const recorded = [...modes, "custom"];
    const translate = chunkTranslator(recorded, (event, data) => this.#emit(event, data));
    const chunks = await agent.stream(input as never, {
      ...request.config,
      configurable: {
        ...request.config.configurable,
        thread_id,
        checkpoint_id,
        run_id,
        assistant_id,
        owner: owner ?? undefined,
        [SUPERVISOR]: this.#background.supervisorFor(this.#run, request),
      },
      streamMode: graphModes([...recorded, "updates"]),
      subgraphs: request.subgraphs as true,
      store: storeFor(agent, owner),
      ifBusy: "wait",
      sentAt: request.sentAt,
      onEvent: (event) => this.#onEvent(event),
      signal,
    });
    let finalValues: unknown;
    for await (const tagged of chunks) {
      const [namespace, mode, chunk] = request.subgraphs ? tagged : ([[], ...tagged] as unknown as typeof tagged);
      if (mode !== "custom" && isRecord(chunk) && "__interrupt__" in chunk) this.#paused = true;
      else if (mode !== "values" || !request.finalValuesOnly) translate(namespace, mode, chunk);
      else if (namespace.length === 0) finalValues = chunk;
    }
    if (finalValues) translate([], "values", finalValues);
  }

  async #rollBack(): Promise<void> {
    const { thread_id, mark } = this.#run;
    const agent = agentFor(this.#service, await requireThread(this.#service, undefined, thread_id));
    const config = { configurable: { thread_id }, ifBusy: "wait" as const };
    await keepingUsage(agent, config, () =>
      this.#service.checkpointer.threads.rollback(thread_id, mark, { ifBusy: "wait" }),
    );
  }

  async #finish(failure: Ending["failure"]): Promise<RunStatus> {
    const { checkpointer, runs, events } = this.#service;
    const { run_id, thread_id } = this.#run;
    const stopped = this.#stop === "rollback" || (this.#stop && failure);
    if (this.#stop === "rollback") await this.#rollBack();
    const status = stopped ? "interrupted" : failure ? "error" : "success";
    const { approvals = [], done } = status === "success" ? this.#view : {};
    const paused = status === "success" && (this.#paused || approvals.length > 0);
    const interrupts = paused ? approvals.map(({ interrupt }) => toPlain(interrupt)) : undefined;
    const stopReason = done?.stopReason;

    const last = [...approvals, ...(done ? [done] : [])].map((event): [string, unknown] => ["custom", event]);
    // RemoteGraph looks for a pause in updates, and useStream in values.
    if (interrupts) last.push(["values", { __interrupt__: interrupts }], ["updates", { __interrupt__: interrupts }]);
    if (status === "error") last.push(["error", failure]);
    last.push(["end", { run_id, status, stop_reason: stopReason }]);

    // A request that cannot be read has failed its run already.
    const request = await decodeRequest(checkpointer, this.#run.request).catch(() => undefined);
    const wasCutShort = status !== "success" && this.#stop !== "rollback";
    if (wasCutShort) await keepUnsent(this.#service, this.#run, request);
    const partial = wasCutShort ? await this.#reply.unstored(this.#service, thread_id) : undefined;
    const { checkpointId } = (await checkpointer.threads.get(thread_id)) ?? {};
    const firstId = await events.end(run_id);
    await runs.finish(this.#run, status, {
      events: last.map(([event, data], place) => ({ id: firstId + place, event, data: toJson(data) })),
      failure: status === "error" ? failure : undefined,
      checkpointId,
      forkedAt: request?.checkpointId,
      interrupts,
      stopReason,
      partial,
      notices: this.#view.notices,
      answered: failure?.error === "STALE_RESUME" ? undefined : request?.answered,
    });
    return status;
  }

  /** Works until the run ends or `leave` aborts. A run that has not ended is left for another attempt. */
  async run(leave: AbortSignal): Promise<void> {
    const { broker, events, runs, log } = this.#service;
    const { run_id, thread_id, assistant_id, owner, attempt } = this.#run;
    const startedAt = Date.now();
    const unlisten = broker.listen(workerOf(run_id), () => this.#takeOrders());
    const poll = setInterval(() => this.#takeOrders(), POLL_MS);
    // A cancellation may have come between the claim and the listening.
    this.#takeOrders();
    events.begin(run_id, attempt);
    try {
      this.#emit("metadata", { run_id, thread_id, attempt });
      let failure: Ending["failure"];
      try {
        if (this.#stop) throw new KeelsonError("RUN_CANCELLED", "The run was cancelled.");
        await this.#drive(AbortSignal.any([leave, this.#cancel.signal]));
      } catch (error) {
        if (OUTAGES.includes(failureOf(error).error)) throw error;
        failure = failureOf(error);
      }
      await this.#orders;
      const isHandedBack = failure && leave.aborted && !this.#stop;
      if (isHandedBack) await events.end(run_id).then(() => runs.release(this.#run));
      const status = isHandedBack ? "pending" : await this.#finish(failure);
      const outcome = {
        status,
        error: status === "error" ? failure?.error : undefined,
        duration_ms: Date.now() - startedAt,
      };
      log(status === "error" ? "error" : "info", "run", {
        run_id,
        thread_id,
        assistant_id,
        owner,
        attempt,
        ...outcome,
      });
      broker.notify(readersOf(run_id), "status");
    } finally {
      clearInterval(poll);
      unlisten();
      await events.end(run_id);
    }
  }
}
