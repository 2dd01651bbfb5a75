import { setImmediate } from "node:timers/promises";
import { type PastCall, type Player, replyFrom, type SentRequest, type ToolCall } from "@keelson/engine";
import type { AIMessage } from "@langchain/core/messages";
import type { Interrupt } from "@langchain/langgraph";
import { type Comparer, comparedOf, type Difference, type Mismatch } from "./compare.ts";
import type { PlayedEpisode, Turn } from "./recording.ts";

type Pause = PlayedEpisode["pauses"][number];

/** Ticks for the other tasks of a step to finish, as they had when the recording stopped. */
const GRACE_TICKS = 20;

function queuesOf<T>(items: readonly T[], keyOf: (item: T) => string): Map<string, T[]> {
  const queues = new Map<string, T[]>();
  for (const item of items) if (!queues.get(keyOf(item))?.push(item)) queues.set(keyOf(item), [item]);
  return queues;
}

const laneOf = ({ callIds }: Pick<Turn, "callIds">): string => callIds.join(" ");
const kindOf = ({ internal }: Pick<Turn, "internal">): string =>
  internal ? "an internal request, such as for a summary" : "a turn";

/**
 * Answers one episode's requests, calls and pauses from the recording. Each agent has its own queue, found by the
 * calls that started it, so the order in which parallel subagents and steps happen to ask does not matter.
 */
export class EpisodePlayer implements Player {
  /** Aborts the run. A throw would not do, since a wrapper could catch it and ask again. */
  readonly controller: AbortController = new AbortController();
  difference: Difference | undefined;
  readonly #episode: PlayedEpisode;
  readonly #comparer: Comparer;
  readonly #steer: (text: string) => Promise<unknown>;
  readonly #turns: Map<string, Turn[]>;
  readonly #calls: Map<string, PastCall[]>;
  readonly #started = new Set([""]);
  readonly #pauses: Pause[];
  readonly #unanswered = new Set<string | undefined>();

  constructor(episode: PlayedEpisode, comparer: Comparer, steer: (text: string) => Promise<unknown>) {
    this.#episode = episode;
    this.#comparer = comparer;
    this.#steer = steer;
    this.#turns = queuesOf(episode.requests, laneOf);
    this.#calls = queuesOf(episode.calls, ({ callIds, id }) => `${callIds.join(" ")}/${id}`);
    this.#pauses = [...episode.pauses];
  }

  /** The next request that the agents which have started must still make. */
  get due(): Turn | undefined {
    const left = [...this.#started].flatMap((lane) => this.#turns.get(lane)?.find(({ inTool }) => !inTool) ?? []);
    return left.sort((a, b) => a.number - b.number)[0];
  }

  /** True where the recording breaks off: its run was stopped, had crashed or still waits. */
  get #brokeOff(): boolean {
    const { answer, error } = this.#episode;
    return answer === undefined && error === undefined && !this.#turns.get("")?.some(({ inTool }) => !inTool);
  }

  #differ(mismatch: Mismatch | undefined, { number, agent = [] }: Partial<Turn> = {}): void {
    if (mismatch) this.difference ??= { ...mismatch, agent, ...(number && { request: number }) };
  }

  #stop(): never {
    this.controller.abort(new Error("The replay stops here."));
    throw this.controller.signal.reason;
  }

  async #pastTheEnd(mismatch: Mismatch, agent: string[]): Promise<never> {
    if (this.#brokeOff) for (let tick = 0; tick < GRACE_TICKS; tick++) await setImmediate();
    else this.#differ(mismatch, { agent });
    return this.#stop();
  }

  #ending(): string {
    return this.#episode.error === undefined ? "it ends" : `it fails: ${this.#episode.error}`;
  }

  async reply(request: SentRequest): Promise<AIMessage> {
    const lane = laneOf(request);
    const [queue = [], compared] = [this.#turns.get(lane), comparedOf(request)];
    this.#started.add(lane);
    // A request that a tool made is passed over, since that tool has not run.
    while (queue[0]?.inTool && (!request.internal || this.#comparer.requests(queue[0], compared))) queue.shift();
    const turn = queue.shift();
    if (!turn) {
      const replayed = `it asks the model, after ${compared.messages.at(-1)}`;
      return this.#pastTheEnd({ where: "how the run goes on", recorded: this.#ending(), replayed }, request.agent);
    }
    this.#differ(this.#comparer.texts("the kind of request", kindOf(turn), kindOf(request)), turn);
    this.#differ(this.#comparer.requests(turn, compared), turn);
    if (this.difference) this.#stop();
    for (const text of queue.find(({ inTool }) => !inTool)?.steering ?? []) await this.#steer(text);
    if (turn.reply) return replyFrom(turn.reply);
    throw Object.assign(new Error(), turn.error);
  }

  async outcome(callIds: readonly string[], { id, name, args }: ToolCall): Promise<PastCall> {
    const past = this.#calls.get(`${callIds.join(" ")}/${id}`)?.shift();
    const agent = this.#episode.requests.find((turn) => laneOf(turn) === callIds.join(" "))?.agent ?? [];
    const [where, replayed] = [`a call of ${name}`, `${name} ${JSON.stringify(args)}`];
    if (!past) return this.#pastTheEnd({ where, recorded: "it does not run", replayed }, agent);
    this.#differ(this.#comparer.texts(where, `${past.name} ${JSON.stringify(past.args)}`, replayed), { agent });
    return this.difference ? this.#stop() : past;
  }

  /** The recorded answers to the pauses that wait, if there are any. */
  answers(waiting: readonly Interrupt<unknown>[]): { resume: Record<string, unknown>; update: unknown } | undefined {
    const resume: Record<string, unknown> = {};
    let update: unknown;
    for (const { id = "", value } of waiting.filter(({ id }) => !this.#unanswered.has(id))) {
      const at = this.#pauses.findIndex(({ question }) => !this.#comparer.values("", question, value));
      if (at < 0) this.#differ(this.#comparer.values("a pause", this.#pauses[0]?.question, value ?? null));
      const [pause] = at < 0 ? [] : this.#pauses.splice(at, 1);
      if (pause?.reply) resume[id] = pause.reply.answer;
      else this.#unanswered.add(id);
      update ??= pause?.reply?.update;
    }
    return this.difference || Object.keys(resume).length === 0 ? undefined : { resume, update };
  }

  /** Checks that nothing recorded is left over, and that the run ended as it did. */
  finish({ failure, answer }: { failure: string | undefined; answer: string | undefined }): void {
    const { due } = this;
    const [episode, where] = [this.#episode, "how the run goes on"];
    const replayed = failure === undefined ? "it ends" : `it fails: ${failure}`;
    const stopped = this.controller.signal.aborted;
    if (this.#pauses[0]) this.#differ(this.#comparer.values("a pause", this.#pauses[0].question, undefined));
    if (due && !stopped) this.#differ({ where, recorded: "it asks the model", replayed }, due);
    // A run that a model's failure ended is the same run, whatever a wrapper has added to that error.
    if (
      !stopped &&
      (failure === undefined) !== (episode.error === undefined) &&
      !(failure && episode.requests.at(-1)?.error)
    ) {
      this.#differ({ where, recorded: this.#ending(), replayed });
    }
    if (episode.answer !== undefined) this.#differ(this.#comparer.answers(episode.answer, answer ?? ""));
  }
}
