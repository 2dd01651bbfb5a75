// All that a thread took from outside, which is what a replay must give it again.
import { isDeepStrictEqual } from "node:util";
import { KeelsonError } from "@keelson/common";
import type { AIMessage, BaseMessage } from "@langchain/core/messages";
import type { Interrupt } from "@langchain/langgraph";
import type { ToolCall, ToolOutcome } from "../contract/middleware.ts";
import type { SentRequest } from "../contract/requests.ts";
import type { Usage, Write } from "../contract/state.ts";
import { acceptedInput, CHANNEL, isStateChannel, schedulesWork, writtenTo } from "../langgraph/pending-writes.ts";
import { messagesIn } from "../state/writes.ts";
import { failureOf } from "../tools/failure.ts";
import { isResult, lastTurn, textOf } from "../transcript/messages.ts";
import type { CallNote, NotedError } from "./notes.ts";
import { countUnrecorded, rebuildRequests } from "./read.ts";
import type { PlainReply } from "./reply.ts";
import type { Step } from "./walk.ts";

export interface PastRequest extends SentRequest {
  number: number;
  reply?: PlainReply | undefined;
  error?: NotedError | undefined;
  /** Made during a tool call, and so perhaps by a tool that a replay does not run. */
  inTool?: true;
  /** The steering messages that this turn took. */
  steering?: string[];
}

export interface PastCall extends Pick<ToolCall, "id" | "name" | "args">, ToolOutcome, Pick<CallNote, "rewritten"> {
  callIds: string[];
}

/** One input or edit, and all that followed it up to the next. */
export interface Episode {
  /** An edit without `values` is `compact`. */
  start: { input: Record<string, unknown> } | { values?: unknown; asNode?: string | undefined };
  requests: PastRequest[];
  calls: PastCall[];
  pauses: { question: unknown; reply?: { answer: unknown; update?: unknown } }[];
  /** The text of the last message, if the run came to its end. */
  answer?: string;
  /** Otherwise, the error that it stopped at, if any. */
  error?: string;
}

/** Stands in for the model and the tools. It travels in `configurable`, under `PLAYER`. */
export interface Player {
  reply(request: SentRequest): Promise<AIMessage>;
  outcome(callIds: readonly string[], call: ToolCall): Promise<PastCall>;
}

export const PLAYER = "__keelson_player";

function writesOf({ tuple }: Step, task: string): Write[] {
  return (tuple.pendingWrites ?? []).flatMap(([id, key, value]): Write[] => {
    if (id !== task || !isStateChannel(key)) return [];
    return key === "_changes" ? (value as Write[]) : [[key, value]];
  });
}

/** The calls of a step whose tools ran, or may have. */
function callsIn(step: Step, notes: readonly CallNote[]): PastCall[] {
  const { open } = lastTurn(step.resumed);
  const tasks = new Set(open.length > 0 ? step.tuple.pendingWrites?.map(([task]) => task) : []);
  const own = [...tasks].flatMap((task) => {
    const writes = writesOf(step, task);
    const ran = writes.some(
      ([key, value]) => key === "usage" && Object.keys((value as Usage).toolCalls ?? {}).length > 0,
    );
    const results = messagesIn(writes).filter(isResult);
    const followers = messagesIn(writes).filter((message) => !isResult(message));
    const others = writes.filter(([key]) => key !== "messages");
    if (followers.length > 0) others.push(["messages", followers]);
    return results.flatMap((message, at): PastCall[] => {
      const call = open.find(({ id }) => id === message.tool_call_id);
      if (!call || !(ran || failureOf(message) === "unknown")) return [];
      const { id, name, args } = call;
      const { rewritten } = notes.findLast((note) => note.id === id) ?? {};
      const update = at === 0 ? others : [];
      return [{ callIds: step.callIds, id, name, args, message, update, ...(rewritten && { rewritten }) }];
    });
  });
  const nested = notes.flatMap(({ id, nested, rewritten }) =>
    nested ? { id, ...nested, ...(rewritten && { rewritten }) } : [],
  );
  return [...own, ...nested];
}

/** The pages of a step, without those of an execution that was cut short and then made again. */
function standingPages({ pages }: Step): Step["pages"] {
  return pages.filter(
    ({ cutShort }, at) =>
      !cutShort || !pages.slice(at + 1).some((later) => (later.cutShort ?? later.task) === cutShort),
  );
}

const isSteering = (message: BaseMessage): boolean => message.additional_kwargs?.lc_source === "steer";

function noRecord(turns: number): KeelsonError {
  const text = `The thread cannot be replayed: ${turns} of its turns have no record of their requests. They are from an earlier release, were run with recordRequests: false, or were pruned. Run the thread again, and keep its record.`;
  return new KeelsonError("NO_RECORD", text);
}

export function episodesOf(steps: readonly Step[]): Episode[] {
  const read = rebuildRequests(steps);
  const unrecorded = countUnrecorded(
    steps,
    [...read.values()].map(({ request }) => request),
  );
  if (unrecorded > 0) throw noRecord(unrecorded);
  const reached = new Set(steps.map(({ tuple }) => tuple.checkpoint.id));
  const episodes: Episode[] = [];
  const begin = (start: Episode["start"]): number => episodes.push({ start, requests: [], calls: [], pauses: [] });
  const askedByTools: unknown[] = [];

  for (const step of steps) {
    const { checkpoint, metadata } = step.tuple;
    const input = step.isRoot && metadata?.source !== "fork" && acceptedInput(checkpoint);
    if (input) begin({ input });
    const episode = episodes.at(-1);
    const callNotes = step.pages.flatMap(({ notes }) => notes.filter((note) => note.kind === "call"));
    askedByTools.push(...callNotes.flatMap(({ asked = [] }) => asked));
    episode?.calls.push(...callsIn(step, callNotes));
    if (episode && step.isRoot) {
      const last = step.messages.at(-1);
      episode.answer = schedulesWork(checkpoint) ? undefined : last ? textOf(last) : "";
      episode.error = writtenTo<Error>(step.tuple, CHANNEL.error)[0]?.message;
    }

    const answered: unknown[] = [];
    for (const page of standingPages(step)) {
      let steering = messagesIn(writesOf(step, page.task)).filter(isSteering).map(textOf);
      for (const note of page.notes) {
        if (note.kind === "edit" && reached.has(note.checkpointId)) begin({ values: note.values, asNode: note.asNode });
        if (note.kind === "answers") {
          answered.push(...note.answers.map(({ question }) => question));
          episode?.pauses.push(
            ...note.answers.map(({ question, answer }) => ({ question, reply: { answer, update: note.update } })),
          );
        }
        const found = note.kind === "request" && read.get(note);
        if (!found || !(found.reply || note.error)) continue;
        const { at: _at, tokens: _tokens, prefix: _prefix, ...sent } = found.request;
        const more = { ...(found.inTool && { inTool: true as const }), ...(steering.length > 0 && { steering }) };
        episodes.at(-1)?.requests.push({ ...sent, reply: found.reply, error: note.error, ...more });
        steering = [];
      }
    }
    const pauses = step.isRoot ? writtenTo<Interrupt[]>(step.tuple, CHANNEL.interrupt).flat() : [];
    for (const question of new Map(pauses.map(({ id, value }) => [id, value])).values()) {
      if (!answered.some((each) => isDeepStrictEqual(each, question))) episode?.pauses.push({ question });
    }
  }
  // A tool that a replay does not run asks nothing.
  for (const episode of episodes) {
    episode.pauses = episode.pauses.filter(
      ({ question }) => !askedByTools.some((each) => isDeepStrictEqual(each, question)),
    );
  }
  return episodes;
}
