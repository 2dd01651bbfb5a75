import type { Run, ThreadState } from "@langchain/langgraph-sdk";
import type { AgentEvent, PendingApproval } from "keelson";
import type { Pause } from "../model/approvals.ts";
import { applyEvents, type Live, NOTHING_LIVE } from "../model/live.ts";
import type { Prose, Values } from "../model/transcript.ts";
import { explain, keelson, sdk, statusOf, type ThreadRow } from "./client.ts";
import { refreshThreads } from "./queries.ts";

export interface Stored {
  thread: ThreadRow;
  state: ThreadState<Values>;
  pauses: Pause[];
  approvals: PendingApproval[];
}

export interface Following {
  stored?: Stored;
  live: Live;
  /** The run in progress. */
  runId?: string;
  /** The graph nodes that are running, by task id. */
  nodes: Record<string, string>;
  /** What was sent from here and is not in the thread yet. */
  outbox: Prose[];
  /** Why the last run failed. */
  failure?: string;
  /** Why the thread cannot be followed at the moment. */
  trouble?: string;
  missing?: boolean;
}

interface Task {
  id: string;
  name: string;
  result?: unknown;
}

type RunInput = Pick<NonNullable<Parameters<typeof sdk.runs.create>[2]>, "input" | "command">;

const MODES = ["custom", "tasks"] as const;
const POLL_MS = 2_000;
/** Tokens come faster than anyone reads. Drawing them in batches keeps the page responsive. */
const BATCH_MS = 40;

export function startRun(threadId: string, assistantId: string, input: RunInput): Promise<Run> {
  const options = { streamMode: [...MODES], streamResumable: true, multitaskStrategy: "reject" as const };
  return sdk.runs.create(threadId, assistantId, { ...input, ...options });
}

/** `crypto.randomUUID` is missing on a page that is served over plain HTTP from another machine. */
export function userMessage(content: string) {
  return { type: "human", content, id: crypto.getRandomValues(new Uint32Array(4)).join("-") };
}

/**
 * Keeps up with one thread. Runs belong to the server, so there is one way to see a run, whether it was started
 * here, before a reload or by another client: read the state, then replay the run's events over it.
 */
export class Follower {
  readonly threadId: string;
  #now: Following = { live: NOTHING_LIVE, nodes: {}, outbox: [] };
  #onChange = (): void => {};
  #wake = (): void => {};
  #started: string | undefined;
  #loads = 0;

  constructor(threadId: string) {
    this.threadId = threadId;
  }

  snapshot = (): Following => this.#now;

  subscribe = (onChange: () => void): (() => void) => {
    const left = new AbortController();
    this.#onChange = onChange;
    void this.#watch(left.signal);
    return () => left.abort();
  };

  #set(change: Partial<Following>): void {
    this.#now = { ...this.#now, ...change };
    this.#onChange();
  }

  async #watch(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      const nap = new Promise<void>((resolve) => {
        this.#wake = resolve;
        setTimeout(resolve, POLL_MS);
      });
      try {
        await this.#catchUp(signal);
      } catch (error) {
        if (signal.aborted) return;
        if (statusOf(error) === 404 && !this.#now.runId) this.#set({ missing: true });
        else this.#set({ trouble: explain(error), ...(statusOf(error) === 404 && { runId: undefined }) });
      }
      await nap;
    }
  }

  async #catchUp(signal: AbortSignal): Promise<void> {
    const [[thread], runs] = await Promise.all([
      keelson.search({ ids: [this.threadId] }),
      sdk.runs.list(this.threadId),
    ]);
    if (!thread) return this.#set({ missing: true });
    const active =
      runs.find(({ status }) => status === "running") ?? runs.findLast(({ status }) => status === "pending");
    // A run that was started here is replayed even if it is over, for its notices.
    const runId = this.#started ?? active?.run_id;
    this.#started = undefined;
    const { stored, trouble, missing } = this.#now;
    if (trouble || missing) this.#set({ trouble: undefined, missing: false });

    if (runId) {
      this.#set({ runId, failure: undefined });
      if (!stored) await this.#load(thread);
      await this.#follow(runId, thread, signal);
      refreshThreads();
      return this.#wake();
    }
    if (this.#now.runId || JSON.stringify(thread) !== JSON.stringify(stored?.thread)) {
      const { status } = thread.summary;
      const last = runs[0] as (Run & { error?: { message: string } }) | undefined;
      // Another program may have moved the thread on since the server's last run failed.
      const current = last && (status === "error" || last.updated_at >= thread.updated_at);
      const settle = ({ live, outbox }: Following): Partial<Following> => ({
        runId: undefined,
        live: { ...NOTHING_LIVE, notices: live.notices },
        nodes: {},
        // Steering that a paused or stopped run has not read waits on the server for the next run.
        outbox: outbox.filter(({ kind }) => kind === "steer" && status !== "idle"),
        failure: current ? last.error?.message : undefined,
      });
      await this.#load(thread, (now) => (this.#started ? {} : settle(now)));
    }
  }

  /** `also` is applied in the same change, so that no row is ever missing or shown twice. */
  async #load(thread: ThreadRow, also?: (now: Following) => Partial<Following>): Promise<void> {
    const load = ++this.#loads;
    const state = await sdk.threads.getState(this.threadId);
    const interrupts = state.tasks.flatMap((task) => task.interrupts as Pause[]);
    const pauses = [...new Map(interrupts.map((each) => [each.id, each])).values()];
    const approvals = pauses.length > 0 ? await keelson.approvals(this.threadId) : [];
    if (load === this.#loads) this.#set({ stored: { thread, state, pauses, approvals }, ...also?.(this.#now) });
  }

  async #follow(runId: string, thread: ThreadRow, signal: AbortSignal): Promise<void> {
    let live = NOTHING_LIVE;
    let events: AgentEvent[] = [];
    let timer: ReturnType<typeof setTimeout> | undefined;
    let begun = false;
    let nodes: Following["nodes"] = {};
    const draw = (): void => {
      clearTimeout(timer);
      timer = undefined;
      // Steering is read in order. Its text is no guide, since middleware may have redacted it.
      let heard = events.filter(({ type }) => type === "steer").length;
      const outbox = heard > 0 && this.#now.outbox.filter(({ kind }) => kind !== "steer" || heard-- <= 0);
      // Events do not tell of the run's input, of calls that a reviewer turned down, or of an earlier plan's trace.
      // If this read fails, the one at the end of the run makes up for it.
      if (events.some(({ type }) => !begun || type === "plan")) this.#load(thread).catch(() => {});
      begun ||= events.length > 0;
      live = applyEvents(live, events);
      events = [];
      this.#set({ live, nodes: { ...nodes }, ...(outbox && { outbox }) });
    };

    const stream = sdk.runs.joinStream(this.threadId, runId, {
      signal,
      lastEventId: "-1",
      streamMode: [...MODES],
      onReconnect: () => this.#set({ trouble: "The connection dropped." }),
      onConnected: () => this.#set({ trouble: undefined }),
    });
    for await (const { event, data } of stream as AsyncIterable<{ event: string; data: unknown }>) {
      // The server has restarted the run, or no longer has some of its events. State has all that counts.
      if (event === "metadata" || event === "gap") [live, events, nodes, begun] = [NOTHING_LIVE, [], {}, false];
      if (event === "tasks") {
        const task = data as Task;
        if ("result" in task) delete nodes[task.id];
        else nodes[task.id] = task.name;
      }
      // A tool may write anything to this mode.
      if (event === "custom" && Array.isArray((data as AgentEvent | null)?.agent)) events.push(data as AgentEvent);
      timer ??= setTimeout(draw, BATCH_MS);
    }
    draw();
  }

  /** Starts a run: with a message, with the answers to its pauses, or with nothing, to go on where it stopped. */
  async run(assistantId: string, input: RunInput, sent: Prose[] = []): Promise<void> {
    const { run_id } = await startRun(this.threadId, assistantId, input);
    this.#started = run_id;
    this.#set({ runId: run_id, live: NOTHING_LIVE, failure: undefined, outbox: [...this.#now.outbox, ...sent] });
    this.#wake();
    refreshThreads();
  }

  send(assistantId: string, text: string): Promise<void> {
    const message = userMessage(text);
    return this.run(assistantId, { input: { messages: [message] } }, [{ kind: "user", id: message.id, text }]);
  }

  async steer(assistantId: string, text: string): Promise<void> {
    const waiting: Prose = { kind: "steer", id: userMessage(text).id, text };
    this.#set({ outbox: [...this.#now.outbox, waiting] });
    const { live } = await keelson.steer(this.threadId, text).catch((error) => {
      this.#set({ outbox: this.#now.outbox.filter((each) => each !== waiting) });
      throw error;
    });
    if (live) return;
    // The run ended while the message was on its way, and nothing else would start one to read it.
    const [thread] = await keelson.search({ ids: [this.threadId] });
    if (thread?.summary.status === "idle") await this.run(assistantId, { input: { messages: [] } });
  }

  async stop(): Promise<void> {
    if (this.#now.runId) await sdk.runs.cancel(this.threadId, this.#now.runId, true);
  }
}
