import type { AIMessage, BaseMessage } from "@langchain/core/messages";
import type { RecordedRequest, ThreadRequests } from "../contract/requests.ts";
import type { Usage } from "../contract/state.ts";
import { acceptedInput, writtenTo } from "../langgraph/pending-writes.ts";
import { resolveChains } from "./chain.ts";
import { fromJson } from "./json.ts";
import type { RequestNote } from "./notes.ts";
import { prefixOf, Rebuilder, tokensOf, toRecorded } from "./rebuild.ts";
import { type PlainReply, plainReply, replyFrom } from "./reply.ts";
import { pagesOf, type Step } from "./walk.ts";

/** A rebuilt request, with what a replay needs beside it. */
export interface ReadRequest {
  request: RecordedRequest;
  reply: PlainReply | undefined;
  inTool: boolean;
}

const requestNotes = (pages: Step["pages"]): RequestNote[] =>
  pages.flatMap(({ notes }) => notes.filter((note) => note.kind === "request"));

const messagesWritten = ({ tuple }: Step): BaseMessage[] => writtenTo<BaseMessage[]>(tuple, "messages").flat();

function replyOf({ reply, replyId }: RequestNote, step: Step): PlainReply | undefined {
  if (reply) return fromJson(reply);
  const message = replyId && messagesWritten(step).find(({ id }) => id === replyId);
  return message ? plainReply(message as AIMessage) : undefined;
}

/** Every request that can be rebuilt, in the order of the steps. */
export function rebuildRequests(steps: readonly Step[]): Map<RequestNote, ReadRequest> {
  const resolved = resolveChains(steps.flatMap(({ tuple }) => requestNotes(pagesOf(tuple))));
  const rebuilder = new Rebuilder();
  const lastTurns = new Map<string, RecordedRequest>();
  const read = new Map<RequestNote, ReadRequest>();
  for (const step of steps) {
    for (const page of step.pages) {
      for (const note of requestNotes([page])) {
        const parts = resolved.get(note);
        const stored = [step.resumed, step.messages, []].find(({ length }) => length === note.count);
        if (!parts || !stored) continue;
        const sent = rebuilder.rebuild(parts, stored, note.internal);
        const request: RecordedRequest = {
          number: read.size + 1,
          at: Math.floor(page.at),
          ...sent,
          tokens: tokensOf(sent),
        };
        const agent = sent.callIds.join(" ");
        const before = lastTurns.get(agent);
        // An internal call with tools asks its question at the end of the conversation, to use its cache.
        if (before && (!sent.internal || sent.tools.length > 0)) request.prefix = prefixOf(before, sent);
        if (!sent.internal) lastTurns.set(agent, request);
        const reply = replyOf(note, step);
        if (reply) request.reply = { ...toRecorded(replyFrom(reply)), id: note.replyId, usage: reply.usage_metadata };
        else request.error = note.error?.message ?? "The run ended before the model answered.";
        read.set(note, { request, reply, inTool: parts.inTool });
      }
    }
  }
  return read;
}

/** The root agent's replies that no request accounts for. */
export function countUnrecorded(steps: readonly Step[], requests: readonly RecordedRequest[]): number {
  const own = steps.filter(({ isRoot }) => isRoot);
  const head = own.at(-1);
  const given = own.flatMap(({ tuple }) => (acceptedInput(tuple.checkpoint)?.messages ?? []) as BaseMessage[]);
  const known = new Set([...given.map(({ id }) => id), ...requests.map(({ reply }) => reply?.id)]);
  const unknown = (head?.messages ?? []).filter(({ type, id }) => type === "ai" && !known.has(id)).length;
  const usage = head?.tuple.checkpoint.channel_values.usage as Usage | undefined;
  if (!usage || requests.length === 0) return unknown;
  // A hook can write a reply too, and that is no turn.
  const answered = requests.filter(({ internal, reply }) => !internal && reply).length;
  return Math.max(Math.min(unknown, usage.modelCalls - answered), 0);
}

export function requestsOf(steps: readonly Step[]): ThreadRequests {
  const requests = [...rebuildRequests(steps).values()].map(({ request }) => request);
  return { requests, unrecorded: countUnrecorded(steps, requests) };
}
