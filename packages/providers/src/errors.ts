import { ContextOverflowError } from "@langchain/core/errors";

/** Every known way to say that a request does not fit the model's window. */
const OVERFLOW = new RegExp(
  [
    // OpenAI, Anthropic, DeepSeek, OpenRouter, vLLM and llama.cpp.
    "context[ _](length|window|size|limit)",
    "input tokens exceed",
    // Anthropic and Bedrock.
    "(prompt|input) is too long",
    "too many (total text bytes|input tokens)",
    "too many tokens(?!,? (please wait|per ))",
    // Gemini.
    "exceeds the maximum number of tokens",
    // xAI, Moonshot, SiliconFlow, DashScope and vLLM.
    "maximum prompt length",
    "exceeded model token limit",
    "max_(seq_len|prompt_tokens)",
    "range of input length",
    "longer than the maximum model length",
  ].join("|"),
  "i",
);

/** The statuses that blame the request itself. */
const BAD_REQUEST = [400, 413, 422];

interface HttpError {
  status?: unknown;
  statusCode?: unknown;
  response?: { status?: unknown };
  /** Where the AWS SDK keeps it. */
  $metadata?: { httpStatusCode?: unknown };
}

/** The HTTP status behind any client's error, or NaN. */
export function statusOf(error: unknown): number {
  const { status, statusCode, response, $metadata } = (error ?? {}) as HttpError;
  return Number(status ?? statusCode ?? response?.status ?? $metadata?.httpStatusCode);
}

/** True for the text of a refusal that means that the request does not fit the window. */
export function saysOverflow(text: string): boolean {
  return OVERFLOW.test(text);
}

/** An error inside a stream, or one that the client raised itself, has no status. */
function blamesRequest(error: unknown, says: (text: string) => boolean): boolean {
  if (!(error instanceof Error)) return false;
  const { code = "" } = error as { code?: unknown };
  const here = BAD_REQUEST.includes(statusOf(error) || 400) && says(`${code} ${error.message}`);
  return here || blamesRequest(error.cause, says);
}

/** True if a request failed because it does not fit the window, whichever client sent it. */
export function isOverflow(error: unknown): boolean {
  if (ContextOverflowError.isInstance(error) || blamesRequest(error, saysOverflow)) return true;
  return error instanceof Error && isOverflow(error.cause);
}

/**
 * True if a request that forced a tool may succeed unforced. Servers word this refusal in too many ways to list, so
 * any bad request counts. `@langchain/aws` refuses by itself for a model that it does not know.
 */
export function refusesForcing(error: unknown): boolean {
  if (isOverflow(error)) return false;
  return [400, 422].includes(statusOf(error)) || blamesRequest(error, (text) => /tool_?choice/i.test(text));
}

/** True if a provider refused the signed thinking that was sent back to it. */
export function refusesThinking(error: unknown): boolean {
  return blamesRequest(error, (text) =>
    /Invalid .(signature|data). in .(redacted_)?thinking|cannot be modified/.test(text),
  );
}
