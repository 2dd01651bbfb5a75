import { z } from "zod/v4";
import { type AnyRoute, route } from "../http/router.ts";
import { fields } from "../wire/replies.ts";
import { subscription } from "../wire/requests.ts";

/** Each adapter is loaded by its first request. Two check their own bodies, to refuse in their protocol's words. */
export const protocolRoutes: AnyRoute[] = [
  route({
    on: "POST /threads/:thread_id/commands",
    summary: "Carry out a command of LangGraph's protocol, such as run.start, input.respond or state.fork",
    body: z.unknown(),
    returns: fields,
    handle: async (call) => (await import("./commands.ts")).answerCommand(call),
  }),
  route({
    on: "POST /threads/:thread_id/stream/events",
    summary: "Stream a thread's events in LangGraph's protocol: those of its current run, and of each later one",
    body: subscription,
    returns: "text/event-stream",
    handle: async (call) => (await import("./thread-stream.ts")).threadStream(call),
  }),
  route({
    on: "POST /assistants/:assistant_id/ag-ui",
    summary: "Run an assistant on AG-UI's RunAgentInput, and stream AG-UI events",
    body: z.unknown(),
    returns: "text/event-stream",
    handle: async (call) => (await import("./ag-ui.ts")).runAgUi(call),
  }),
];
