import { KeelsonError, type RecordedRequest } from "keelson";
import { z } from "zod/v4";
import { type AnyRoute, type Call, route } from "../http/router.ts";
import { agentFor } from "../threads.ts";
import { fields } from "../wire/replies.ts";
import { threadOf } from "./threads.ts";

async function requestsOf(call: Call): Promise<{ requests: RecordedRequest[]; unrecorded: number }> {
  const thread = await threadOf(call);
  return agentFor(call.service, thread).getRequests({ configurable: { thread_id: thread.id } });
}

/**
 * A request without its text. Each request repeats the conversation, so a list of whole ones would grow with the square
 * of the thread.
 */
function outlineOf({ number, at, agent, callIds, internal, model, tokens, prefix, reply, error }: RecordedRequest) {
  const calls = (reply?.toolCalls ?? []).map(({ id, name }) => ({ id, name }));
  return { number, at, agent, callIds, internal, model, tokens, prefix, replyId: reply?.id, calls, error };
}

export const requestRoutes: AnyRoute[] = [
  route({
    on: "GET /threads/:thread_id/requests",
    summary: "List the requests that the thread's models were sent, without their text",
    returns: z.object({ requests: z.array(fields), unrecorded: z.int() }),
    async handle(call) {
      const { requests, unrecorded } = await requestsOf(call);
      return { requests: requests.map(outlineOf), unrecorded };
    },
  }),
  route({
    on: "GET /threads/:thread_id/requests/:number",
    summary: "Get one request whole, and the same agent's request before it",
    returns: z.object({ request: fields, previous: fields.nullable() }),
    async handle(call) {
      const { requests } = await requestsOf(call);
      const request = requests.find(({ number }) => String(number) === call.param("number"));
      if (!request)
        throw new KeelsonError("REQUEST_NOT_FOUND", `The thread has ${requests.length} requests on record.`);
      return { request, previous: requests.find(({ number }) => number === request.prefix?.previous) ?? null };
    },
  }),
];
