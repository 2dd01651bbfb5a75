import type { WireReply, WireResponse } from "./wire.ts";

/** What the transport must know of an API's replies. A `Reply` is a whole one, or one event of a stream. */
export interface Protocol<Reply> {
  /** The error that it reports, though its status was 200. */
  errorIn(reply: Reply): unknown;
  isWhole(reply: Reply): boolean;
  /** Whether a stream may stop after this event. */
  finishes(reply: Reply): boolean;
}

export const completionsProtocol: Protocol<WireReply> = {
  errorIn(reply) {
    const { choices, error = choices?.[0]?.error, message } = reply;
    if (error) return error;
    if (!choices && typeof message === "string") return reply;
    const reason = choices?.[0]?.finish_reason;
    const gaveUp = reason === "error" || reason === "insufficient_system_resource";
    return gaveUp && { message: `it gave up on its reply (${reason})` };
  },
  isWhole: ({ choices }) => Boolean(choices?.length),
  finishes: ({ choices }) => Boolean(choices?.[0]?.finish_reason),
};

export const responsesProtocol: Protocol<WireResponse> = {
  errorIn: (reply) => reply.error ?? reply.response?.error ?? (reply.type === "error" && reply),
  isWhole: ({ output }) => Array.isArray(output),
  finishes: ({ type }) => type === "response.completed" || type === "response.incomplete",
};
