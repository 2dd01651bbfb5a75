import {
  createMiddleware,
  describeError,
  failureOf,
  isIdempotent,
  KeelsonError,
  type Middleware,
  type Tool,
  type ToolRequest,
  toolError,
} from "@keelson/engine";
import { statusOf } from "@keelson/providers";
import { stampRetryable } from "@langchain/core/errors";
import type { ToolMessage } from "@langchain/core/messages";
import { checkToolNames, DELEGATING_TOOLS, handleWithin, textOf } from "../shared/index.ts";
import { type Attempt, asFailure, type RetryOptions, toSettings, withBackoff } from "./backoff.ts";
import { type Breaker, type CircuitBreakerOptions, createBreaker } from "./circuit-breaker.ts";

/** The options of `toolRetryMiddleware`. Add one middleware for each policy. */
export interface ToolRetryOptions extends RetryOptions {
  /**
   * The tools to retry. Default: all but the built-in `task` and `submit_plan`, whose own calls are retried one by one.
   */
  tools?: readonly (string | Tool)[];
  /** Stops calling a tool that keeps failing, for a while. Default: off. */
  circuitBreaker?: boolean | CircuitBreakerOptions;
}

type Handler = (request: ToolRequest) => Promise<ToolMessage>;

/** After these errors the request may have arrived, and only its answer been lost. */
const NO_ANSWER = /timeout|timedout|^AbortError$|^(ECONNRESET|ECONNABORTED|EPIPE|UND_ERR_SOCKET|OUTCOME_UNKNOWN)$/i;
const NO_ANSWER_STATUSES = [502, 504];
const MAX_CAUSES = 8;

function mayHaveRun(error: unknown, depth = 0): boolean {
  if (!(error instanceof Error) || depth > MAX_CAUSES) return false;
  const signs = [error.name, error.constructor.name, (error as { code?: unknown }).code];
  if (signs.some((sign) => NO_ANSWER.test(String(sign))) || /timed out/i.test(error.message)) return true;
  return NO_ANSWER_STATUSES.includes(statusOf(error)) || mayHaveRun(error.cause, depth + 1);
}

function lostAnswer(code: string, text: string): never {
  throw stampRetryable(new KeelsonError(code, text), true);
}

/** Runs a tool again when it throws. A call that may have taken effect is repeated only if its tool is idempotent. */
export function toolRetryMiddleware(options: ToolRetryOptions = {}): Middleware {
  const owner = "toolRetryMiddleware";
  const settings = toSettings(owner, options, "continue", ["tools", "circuitBreaker"]);
  const { tools, circuitBreaker } = options;
  const { timeoutMs, retryOn, onFailure } = settings;
  if (tools !== undefined && !(Array.isArray(tools) && tools.length > 0 && tools.every(Boolean))) {
    throw new KeelsonError("INVALID_OPTION", `The tools of ${owner} must list one or more tools or names.`);
  }
  const names = tools?.map((tool: string | Tool) => (typeof tool === "string" ? tool : tool.name));
  const breaker: Breaker = circuitBreaker
    ? createBreaker(circuitBreaker === true ? {} : circuitBreaker)
    : (_, attempt) => attempt();

  const timedOut = (): never => lostAnswer("TOOL_TIMEOUT", `The call timed out after ${timeoutMs} ms.`);
  const attempt = async (request: ToolRequest, handler: Handler): Promise<Attempt<ToolMessage>> => {
    try {
      const result = await handleWithin(timeoutMs, request, handler, timedOut);
      // Any other error result is the tool's considered answer, such as "no such file".
      if (failureOf(result) !== "unknown" || !isIdempotent(request.tool)) return { result };
      return lostAnswer("OUTCOME_UNKNOWN", textOf(result).replace(/^Error: /, ""));
    } catch (thrown) {
      const error = asFailure(thrown, request.runtime);
      if (mayHaveRun(error)) return { error, final: !isIdempotent(request.tool) || !(await retryOn(error)) };
      if (await retryOn(error)) return { error };
      throw thrown;
    }
  };

  return createMiddleware({
    name: names ? `ToolRetryMiddleware[${names.join(",").replace(/[|:]/g, "_")}]` : "ToolRetryMiddleware",
    inherit: true,
    validate: (agent) => checkToolNames(agent, owner, names ?? []),
    async wrapToolCall(request, handler) {
      const { toolCall, tool, runtime } = request;
      const { name } = toolCall;
      const covered = names?.includes(name) ?? !runtime.agent.provided(DELEGATING_TOOLS).includes(tool as Tool);
      if (!covered) return handler(request);

      let failed: Error | undefined;
      const last = await withBackoff(settings, runtime.signal, async () => {
        const ended = await breaker(name, () => attempt(request, handler));
        if (ended && "error" in ended) failed = ended.error;
        if (ended || failed) return ended ?? { error: failed as Error, final: true };
        const text = `${name} keeps failing, so it is off for now. This call did not run. Try another way, or come back to it later.`;
        return { result: toolError(toolCall, text, "refused") };
      });
      if ("result" in last) return last.result;

      const { error, attempts } = last;
      if (onFailure === "error") return runtime.abort(error);
      const text = onFailure === "continue" ? describeError(error) : await onFailure(error);
      if (mayHaveRun(error) && !isIdempotent(tool)) {
        return toolError(toolCall, `${text}\nIt may have taken effect: check before repeating it.`, "unknown");
      }
      return toolError(toolCall, attempts > 1 && onFailure === "continue" ? `${text}\nRetries did not help.` : text);
    },
  });
}
