import { checkCount, checkOptions, isRecord } from "@keelson/common";
import { checkReply, checkScript } from "./check-script.ts";
import { type EndpointReply, sendReply } from "./endpoint-reply.ts";
import { type EndpointRequest, type RequestBody, tokensIn, toRequest, violationIn } from "./endpoint-request.ts";
import { type Loopback, listen, sendJson } from "./loopback.ts";

export type { EndpointReply } from "./endpoint-reply.ts";
export type { EndpointRequest } from "./endpoint-request.ts";
export { type ScriptedTavily, scriptedTavily } from "./scripted-tavily.ts";

type Responder = (
  request: EndpointRequest,
  index: number,
) => EndpointReply | undefined | Promise<EndpointReply | undefined>;
/** Replies in order, or a function of each request. */
export type EndpointScript = readonly EndpointReply[] | Responder;

/** The options of `scriptedEndpoint`. */
export interface ScriptedEndpointOptions {
  /** A longer request gets an overflow error. Four bytes of JSON count as a token. */
  contextWindow?: number;
  /** A request without this key gets a 401. */
  apiKey?: string;
  /** The reply to a request that offers no tools, as a summary request does. Without it, the script answers. */
  summary?: string | Responder;
  /** Default true. Turn it off for long runs, where the requests would fill memory. */
  record?: boolean;
}

/** A scripted endpoint that is listening. Give its `baseURL` to `chatModel`. */
export interface ScriptedEndpoint extends Loopback {
  /** The requests that the script answered. */
  requests: EndpointRequest[];
  /** The requests that the `summary` option answered. */
  summaries: EndpointRequest[];
  /** Why each invalid request was refused. */
  violations: string[];
  /** The size in tokens of each request that was too long. */
  overflows: number[];
}

function isChatRequest(body: unknown): body is RequestBody {
  return isRecord(body) && typeof body.model === "string" && Array.isArray(body.messages);
}

/** Starts a local Chat Completions server that follows a script, and refuses what a strict provider would. */
export async function scriptedEndpoint(
  script: EndpointScript,
  options: ScriptedEndpointOptions = {},
): Promise<ScriptedEndpoint> {
  checkOptions("scriptedEndpoint", options, ["contextWindow", "apiKey", "summary", "record"]);
  checkScript(script);
  checkCount("contextWindow", options.contextWindow, 1);
  const { contextWindow, apiKey, summary, record = true } = options;
  const log: Omit<ScriptedEndpoint, keyof Loopback> = { requests: [], summaries: [], violations: [], overflows: [] };
  let turns = 0;
  let summaries = 0;

  function refuse(request: EndpointRequest): EndpointReply | undefined {
    if (apiKey && request.headers.authorization !== `Bearer ${apiKey}`) return { status: 401, error: "Wrong API key." };
    const violation = violationIn(request);
    if (violation) {
      log.violations.push(violation);
      return { status: 400, error: `Invalid request: ${violation}.` };
    }
    const tokens = tokensIn([request.messages, request.body.tools]);
    if (contextWindow === undefined || tokens <= contextWindow) return undefined;
    log.overflows.push(tokens);
    const message = `The maximum context length is ${contextWindow} tokens, and the request has ${tokens}.`;
    return { status: 400, error: { message, code: "context_length_exceeded" } };
  }

  function answer(request: EndpointRequest): ReturnType<Responder> {
    if (summary !== undefined && request.tools.length === 0) {
      if (record) log.summaries.push(request);
      return typeof summary === "string" ? summary : summary(request, summaries++);
    }
    if (record) log.requests.push(request);
    return typeof script === "function" ? script(request, turns++) : script[turns++];
  }

  const server = await listen("/v1", async (body, { method, url = "", headers }, response) => {
    if (method !== "POST" || url.split("?")[0] !== "/v1/chat/completions")
      return sendJson(response, 404, { error: { message: "Only POST /v1/chat/completions is served." } });
    if (!isChatRequest(body)) throw new Error("The body must be JSON with a model and messages.");
    const request = toRequest(body, headers);
    const reply = refuse(request) ?? (await answer(request));
    checkReply(reply);
    sendReply(response, body, reply ?? { status: 400, error: `The script has no reply for request ${turns}.` });
  });
  return { ...server, ...log };
}
