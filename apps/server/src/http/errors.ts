import type { Context } from "hono";
import { HTTPException } from "hono/http-exception";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { failureOf, type Log } from "../log.ts";

const STATUSES: [RegExp, ContentfulStatusCode][] = [
  [/^INVALID_JSON$/, 400],
  [/^UNAUTHORIZED$/, 401],
  [/^FORBIDDEN/, 403],
  [/^(THREAD|RUN|CHECKPOINT|ASSISTANT|SUBAGENT|REQUEST|STEERING|MESSAGE|FILE|ROUTE|STUDIO)_NOT_FOUND$/, 404],
  [/^(THREAD_(BUSY|EXISTS|MID_CALL)|RUN_(UNFINISHED|FINISHED)|OTHER_ASSISTANT|STALE_RESUME|NOTHING_TO_RESUME)$/, 409],
  [/^(REWIND_(CONFLICT|FAILED)|ALREADY_ANSWERED)$/, 409],
  [/^BODY_TOO_LARGE$/, 413],
  [
    /^(INVALID_(REQUEST|OPTION|INPUT|STATE|DECISION|CONTEXT|NAMESPACE)|UNKNOWN_NODE|KEY_REUSED|UNSTORABLE_VALUE|AMBIGUOUS_RESUME|PII_\w+)$/,
    422,
  ],
  [/^(QUEUE_FULL|RATE_LIMITED)$/, 429],
  [/^(SHUTTING_DOWN|DATABASE_(UNAVAILABLE|CLOSED|BUSY)|REDIS_UNAVAILABLE)$/, 503],
];

function statusOf(code: string): ContentfulStatusCode {
  return STATUSES.find(([pattern]) => pattern.test(code))?.[1] ?? 500;
}

/** True if the fault is in what a request asks for, and not in its key, its thread, a limit or the server. */
export function isRefusal(code: string): boolean {
  return [403, 404, 409, 422].includes(statusOf(code)) && code !== "THREAD_NOT_FOUND";
}

/** Only a refusal explains itself. The cause of a failure may name hosts and paths, so it goes to the log. */
export function errorReply(error: Error, http: Context, log: Log): Response {
  if (error instanceof HTTPException) return error.getResponse();
  const { error: code, message } = failureOf(error);
  const status = statusOf(code);
  if (status === 429 || status === 503) http.header("Retry-After", http.res.headers.get("Retry-After") ?? "1");
  if (status < 500 || code === "SHUTTING_DOWN") return http.json({ code, message }, status);
  log("error", "request_failed", { method: http.req.method, path: http.req.path, error: code, message });
  const reply =
    status === 503
      ? { code, message: "The server cannot reach its storage. Try again." }
      : { code: "INTERNAL", message: "The server failed. Its log has the cause." };
  return http.json(reply, status);
}
