import { answeredElsewhere } from "../model/approvals.ts";
import { NOTHING_LIVE } from "../model/live.ts";
import type { View, Waiting } from "../model/view.ts";
import { keelson, newId, statusOf } from "./client.ts";
import { refreshThreads } from "./queries.ts";
import { type Streamed, streamRun } from "./run-stream.ts";

export interface Following extends Streamed {
  /** What the server last said. Undefined until it has. */
  view?: View;
  /** When the run last gave a sign of life, by the browser's clock. */
  heardAt: number;
  /** What became of questions that were shown here and settled elsewhere. */
  elsewhere: string[];
  /** The keys of the pauses that came with such news. They stay out of view until it has been read. */
  withheld: string[];
  /** Why the thread cannot be followed at the moment. */
  trouble?: string | undefined;
  missing?: boolean;
}

const POLL_MS = 1_000;
/** A long thread is slow to read, so the wait between two reads is at least this many times the last one. */
const REST_FACTOR = 5;
const THIS_TAB = newId();

/**
 * Keeps up with one thread. The server's view is the truth, and nothing that was sent from here is drawn before the
 * view has it. The events of the current run only fill the time between two views.
 */
export class Follower {
  readonly threadId: string;
  #now: Following = { live: NOTHING_LIVE, nodes: {}, heardAt: Date.now(), elsewhere: [], withheld: [] };
  #onChange = (): void => {};
  #stream: AbortController | undefined;
  #reading: Promise<void> = Promise.resolve();
  #isWatched = false;
  /**
   * Set when the view must be read again although its version is the same, since that does not cover a subagent's
   * progress.
   */
  #isStale = false;
  /** The pauses that a message from here has cancelled. */
  #cancelled: string[] = [];

  constructor(threadId: string) {
    this.threadId = threadId;
  }

  snapshot = (): Following => this.#now;

  subscribe = (onChange: () => void): (() => void) => {
    const left = new AbortController();
    [this.#onChange, this.#isWatched] = [onChange, true];
    void this.#watch(left.signal);
    return () => {
      this.#isWatched = false;
      left.abort();
      this.#stream?.abort();
    };
  };

  #set(change: Partial<Following>): void {
    this.#now = { ...this.#now, ...change };
    this.#onChange();
  }

  async #watch(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      const startedAt = Date.now();
      await this.#refresh();
      const rest = Math.min(Math.max(POLL_MS, (Date.now() - startedAt) * REST_FACTOR), POLL_MS * 10);
      await new Promise((resolve) => setTimeout(resolve, rest));
    }
  }

  /** Reads take turns, so an older view never replaces a newer one. */
  #refresh(): Promise<void> {
    const read = async (): Promise<void> => {
      const known = this.#isStale ? undefined : this.#now.view?.version;
      this.#isStale = false;
      const view = await keelson.view(this.threadId, { known });
      if (view) this.#accept(view);
      if (this.#now.trouble || this.#now.missing) this.#set({ trouble: undefined, missing: false });
      this.#follow();
    };
    this.#reading = this.#reading.then(read).catch((error: Error) => {
      this.#set(statusOf(error) === 404 ? { missing: true } : { trouble: error.message });
    });
    return this.#reading;
  }

  /** One change brings the new view and drops the last run's events, so no row is ever missing. */
  #accept(view: View): void {
    const before = this.#now.view;
    const isAnotherRun = view.run_id !== before?.run_id;
    if (isAnotherRun) this.#stream?.abort();
    const shown = (before?.pauses ?? []).filter(
      ({ key }) => ![...this.#cancelled, ...this.#now.withheld].includes(key),
    );
    const elsewhere = [...this.#now.elsewhere, ...answeredElsewhere(shown, view, THIS_TAB)];
    const unseen = view.pauses.filter(({ key }) => !shown.some((each) => each.key === key));
    const withheld = elsewhere.length > 0 ? unseen.map(({ key }) => key) : [];
    this.#set({
      view,
      elsewhere,
      withheld,
      ...(isAnotherRun && { live: NOTHING_LIVE, nodes: {}, heardAt: Date.now() }),
    });
    if (before && view.status !== before.status) refreshThreads();
  }

  #follow(): void {
    const runId = this.#now.view?.run_id;
    if (!runId || !this.#isWatched || this.#stream?.signal.aborted === false) return;
    const stream = new AbortController();
    this.#stream = stream;
    const following = streamRun(this.threadId, runId, stream.signal, (streamed, events) => {
      this.#set({ ...streamed, heardAt: Date.now() });
      this.#isStale ||= events.some(({ type }) => type === "usage");
      if (events.some(({ type }) => type === "plan")) void this.#refresh();
    });
    // If the stream fails, the next read opens it again.
    void following
      .finally(() => stream.abort())
      .then(
        () => this.#refresh(),
        () => {},
      );
  }

  /** Resolves once the view shows what came of a request. */
  async #act(asked: Promise<unknown>): Promise<void> {
    await asked.finally(() => this.#refresh());
  }

  /** The server starts a run or steers the one under way. It takes each id once. */
  send(message: { id: string; text: string }): Promise<void> {
    const { pauses = [], run_id } = this.#now.view ?? {};
    this.#cancelled = run_id ? [] : pauses.map(({ key }) => key);
    this.dismiss();
    return this.#act(keelson.send(this.threadId, message));
  }

  /** By the key of each pause. An answer that comes too late is no error: the view tells what happened. */
  answer(answers: Record<string, unknown>): Promise<void> {
    const asked = keelson.answer(this.threadId, answers, THIS_TAB);
    return this.#act(asked.catch((error) => (error.code === "ALREADY_ANSWERED" ? undefined : Promise.reject(error))));
  }

  /** Goes on from where the thread stopped or, if it has ended, lets the model read the steering that waits. */
  resume(): Promise<void> {
    const { assistant_id = "agent", can_continue } = this.#now.view ?? {};
    return this.#act(keelson.run(this.threadId, assistant_id, can_continue ? null : { messages: [] }));
  }

  /** `leave` names the files that may stay as they are. */
  rewind(message_id: string, leave: string[]): Promise<void> {
    return this.#act(keelson.rewind(this.threadId, { message_id, leave }));
  }

  stop(): Promise<void> {
    const runId = this.#now.view?.run_id;
    return runId ? this.#act(keelson.cancel(this.threadId, runId, "interrupt")) : Promise.resolve();
  }

  withdraw({ id, run_id }: Waiting): Promise<void> {
    return this.#act(run_id ? keelson.cancel(this.threadId, run_id, "rollback") : keelson.withdraw(this.threadId, id));
  }

  dismiss(): void {
    this.#set({ elsewhere: [], withheld: [] });
  }
}
