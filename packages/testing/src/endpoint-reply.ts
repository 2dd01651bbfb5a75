import { randomUUID } from "node:crypto";
import type { ServerResponse } from "node:http";
import { textOf } from "@keelson/engine";
import { AIMessage } from "@langchain/core/messages";
import { type RequestBody, tokensIn } from "./endpoint-request.ts";
import { sendJson } from "./loopback.ts";
import type { ScriptedReply } from "./scripted-model.ts";

/** A reply of a scripted endpoint, in detail. */
interface Completion {
  /** The text of the reply. */
  text?: string;
  /** Sent as `reasoning_content`. */
  reasoning?: string;
  /** Arguments given as a string are sent as they are, valid or not. */
  toolCalls?: readonly { id?: string; name: string; args: unknown }[];
  /** Default: `"tool_calls"` if there are calls, and otherwise `"stop"`. */
  finishReason?: string;
  /** In the wire format. By default it is estimated from the request and the reply. */
  usage?: Record<string, unknown>;
  /** Sends half of the reply, then goes silent or drops the connection. */
  fault?: "stall" | "disconnect";
}

/** The head of a reply that is not a completion. */
interface HttpReply {
  /** The HTTP status. */
  status?: number;
  /** More headers, such as `retry-after`. */
  headers?: Record<string, string>;
}

/**
 * One reply of a scripted endpoint: whatever `scriptedModel` takes (an `Error` is a 500), a reply in detail, an HTTP
 * error, or a body to send as it is.
 */
export type EndpointReply =
  | ScriptedReply
  | Completion
  | (HttpReply & { status: number; error?: string | Record<string, unknown> })
  | (HttpReply & { raw: string; contentType?: string });

function piecesOf(text = ""): string[] {
  return text.match(/\s*\S{1,16}\s*|\s+/gu) ?? [];
}

function sendCompletion(response: ServerResponse, body: RequestBody, completion: Completion): void {
  const { text, reasoning, toolCalls = [], fault } = completion;
  const calls = toolCalls.map(({ id, name, args }) => ({
    id,
    type: "function",
    function: { name, arguments: typeof args === "string" ? args : JSON.stringify(args) },
  }));
  const finish_reason = completion.finishReason ?? (calls.length > 0 ? "tool_calls" : "stop");
  const [input, output] = [tokensIn([body.messages, body.tools]), tokensIn([text, reasoning, calls])];
  const usage = completion.usage ?? { prompt_tokens: input, completion_tokens: output, total_tokens: input + output };
  const head = { id: `chatcmpl-${randomUUID()}`, created: Math.floor(Date.now() / 1000), model: body.model };

  const whole = (): string => {
    const message = { role: "assistant", content: text ?? null, reasoning_content: reasoning };
    const choice = { index: 0, message: { ...message, ...(calls.length > 0 && { tool_calls: calls }) }, finish_reason };
    return JSON.stringify({ ...head, object: "chat.completion", choices: [choice], usage });
  };
  const event = (fields: object): string =>
    `data: ${JSON.stringify({ ...head, object: "chat.completion.chunk", ...fields })}\n\n`;
  const deltas = (): string[] =>
    [
      { role: "assistant", content: "" },
      ...piecesOf(reasoning).map((reasoning_content) => ({ reasoning_content })),
      ...piecesOf(text).map((content) => ({ content })),
      ...calls.flatMap((call, index) => [
        { tool_calls: [{ ...call, index, function: { ...call.function, arguments: "" } }] },
        ...piecesOf(call.function.arguments).map((part) => ({
          tool_calls: [{ index, function: { arguments: part } }],
        })),
      ]),
    ].map((delta) => event({ choices: [{ index: 0, delta, finish_reason: null }] }));

  response.writeHead(200, { "content-type": body.stream ? "text/event-stream" : "application/json" });
  if (fault) {
    const parts = body.stream ? deltas() : piecesOf(whole());
    const half = parts.slice(0, Math.floor(parts.length / 2) + 1).join("");
    response.write(half, () => fault === "disconnect" && response.socket?.end());
  } else if (body.stream) {
    const ending = [event({ choices: [{ index: 0, delta: {}, finish_reason }] }), event({ choices: [], usage })];
    response.end([...deltas(), ...ending, "data: [DONE]\n\n"].join(""));
  } else response.end(whole());
}

function fromMessage(message: AIMessage): Completion {
  const { tool_calls = [], invalid_tool_calls = [], additional_kwargs, response_metadata, usage_metadata } = message;
  return {
    text: textOf(message),
    reasoning: additional_kwargs.reasoning_content as string | undefined,
    toolCalls: [...tool_calls, ...invalid_tool_calls].map(({ id, name = "", args }) => ({ id, name, args })),
    finishReason: response_metadata.finish_reason as string | undefined,
    usage: usage_metadata && {
      prompt_tokens: usage_metadata.input_tokens,
      completion_tokens: usage_metadata.output_tokens,
      total_tokens: usage_metadata.total_tokens,
    },
  };
}

export function sendReply(response: ServerResponse, body: RequestBody, reply: EndpointReply): void {
  if (typeof reply === "string") sendCompletion(response, body, { text: reply });
  else if (Array.isArray(reply)) sendCompletion(response, body, { toolCalls: reply });
  else if (AIMessage.isInstance(reply)) sendCompletion(response, body, fromMessage(reply));
  else if (reply instanceof Error) sendJson(response, 500, { error: { message: reply.message } });
  else if ("raw" in reply) {
    const { status = 200, contentType = "application/json", headers, raw } = reply;
    response.writeHead(status, { "content-type": contentType, ...headers }).end(raw);
  } else if ("status" in reply) {
    const { status, error = "A scripted error.", headers } = reply;
    sendJson(response, status, { error: typeof error === "string" ? { message: error } : error }, headers);
  } else sendCompletion(response, body, reply);
}
