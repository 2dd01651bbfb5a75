import { isRecord, parseJson } from "@keelson/common";
import { KeelsonError } from "@keelson/engine";
import { needsResponsesApi, saysOverflow, UNREADABLE_CALL } from "@keelson/providers";
import { ContextOverflowError, stampRetryable } from "@langchain/core/errors";
import { quote } from "../credentials.ts";
import type { Endpoint } from "./endpoint.ts";

const RETRYABLE = {
  MODEL_AUTH: false,
  MODEL_BALANCE: false,
  MODEL_NOT_FOUND: false,
  MODEL_BAD_REQUEST: false,
  MODEL_EMPTY_REPLY: false,
  MODEL_REPLY_TOO_LONG: false,
  MODEL_MALFORMED_REPLY: false,
  MODEL_RATE_LIMIT: true,
  MODEL_SERVER_ERROR: true,
  MODEL_TIMEOUT: true,
  MODEL_UNREACHABLE: true,
  MODEL_DISCONNECTED: true,
};
type Code = keyof typeof RETRYABLE;

/** What is known of a failed request. */
interface Details extends ErrorOptions {
  /** The HTTP status. */
  status?: number;
  /** The milliseconds that the server asked its client to wait. */
  retryAfter?: number;
}

/** A failed request to a model. An overflow is LangChain's `ContextOverflowError` instead. */
export class ModelError extends KeelsonError {
  declare readonly code: Code;
  /** The HTTP status, if the server gave one. */
  readonly status: number | undefined;
  /** Whether the same request may succeed later. */
  readonly retryable: boolean;
  /** The milliseconds that the server asked its client to wait. */
  readonly retryAfter: number | undefined;

  constructor(code: Code, message: string, { status, retryAfter, ...options }: Details = {}) {
    super(code, message, options);
    this.status = status;
    this.retryAfter = retryAfter;
    this.retryable = RETRYABLE[code];
    stampRetryable(this, this.retryable);
  }
}

const NO_BALANCE =
  /insufficient[_ ](quota|balance|credits?|funds)|balance is (insufficient|too low)|arrearage|余额不足/i;
const NO_MODEL = /model_not_found|model (does )?not (exist|found)|not a valid model|invalid model|model \S+ not found/i;

export const NAME_ANOTHER = 'Name another model as "provider:model": in code, with --model, or in KEELSON_MODEL.';

function adviceFor(code: Code, { provider, model, api, baseURL, apiKey, keySource }: Endpoint): string {
  const key = apiKey ? `the API key in ${keySource}` : `the API key: none was sent, so set ${keySource}`;
  const place = `Check the model name ("${model}") and the base URL (${baseURL}), which often ends in /v1.`;
  switch (code) {
    case "MODEL_AUTH":
      return `Check ${key}. It must be a key for ${baseURL} that may use "${model}".`;
    case "MODEL_BALANCE":
      return `The account is out of credit. Top up its balance, or check ${key}.`;
    case "MODEL_NOT_FOUND":
      return `${place} ${NAME_ANOTHER}`;
    case "MODEL_EMPTY_REPLY":
      return place;
    case "MODEL_REPLY_TOO_LONG":
      return "The model may be in a loop. Set maxTokens, and check that the server keeps to it.";
    case "MODEL_MALFORMED_REPLY":
      return "The model wrote a call that the server could not read. Ask again, or take a larger model.";
    case "MODEL_UNREACHABLE":
      return `Check the base URL (${baseURL}), and that the server is running.`;
    case "MODEL_BAD_REQUEST":
      if (provider === "openai" && api !== "responses" && needsResponsesApi(model))
        return `"${model}" may take tools only through the Responses API. For that, set the base URL to ${baseURL}/responses.`;
      return `Check that "${model}" takes tools and the options that were set.`;
    case "MODEL_TIMEOUT":
      return 'Try again, or raise the timeout: an option of chatModel, or "modelTimeout" in keelson.config.json.';
    default:
      return "Try again later.";
  }
}

/** An error that says what happened, then what to check. */
export function failure(endpoint: Endpoint, code: Code, happened: string, details?: Details): ModelError {
  const { provider, model } = endpoint;
  const sentence = `${provider}:${model} ${happened}`.replace(/[.\s]*$/, ".");
  return new ModelError(code, `${sentence} ${adviceFor(code, endpoint)}`, details);
}

function classify(status: number, text: string, retryAfter: number | undefined): Code {
  // First, because the text quotes the model, which may have written anything.
  if (UNREADABLE_CALL.test(text)) return "MODEL_MALFORMED_REPLY";
  // OpenRouter answers 402 with a wait when only its budget for requests in flight is spent.
  if (status === 402) return retryAfter === undefined ? "MODEL_BALANCE" : "MODEL_RATE_LIMIT";
  if (NO_BALANCE.test(text)) return "MODEL_BALANCE";
  if (status === 401 || status === 403) return "MODEL_AUTH";
  if (status === 429) return "MODEL_RATE_LIMIT";
  if (status === 404 || status === 405 || NO_MODEL.test(text)) return "MODEL_NOT_FOUND";
  if (status === 408) return "MODEL_TIMEOUT";
  return status >= 400 && status < 500 ? "MODEL_BAD_REQUEST" : "MODEL_SERVER_ERROR";
}

function retryAfterIn(headers: Headers): number | undefined {
  const value = headers.get("retry-after");
  if (!value) return undefined;
  const wait = Number.isNaN(Number(value)) ? Date.parse(value) - Date.now() : Number(value) * 1000;
  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}

/** The part of a body that describes the error, which may be nested, flat, or not JSON at all. */
function errorIn(text: string): Record<string, unknown> {
  const body = [parseJson(text)].flat()[0];
  if (!isRecord(body)) return { message: /^\s*</.test(text) ? "a web page" : text };
  return isRecord(body.error) ? body.error : { message: body.error ?? body.detail, ...body };
}

/** The error for a body that reports one, whether under an error status or inside a 200. */
export function refusal(endpoint: Endpoint, response: Response, body: string): Error {
  const secrets = [endpoint.apiKey, ...Object.values(endpoint.headers), ...endpoint.url.searchParams.values()];
  const { message, code, type, metadata } = errorIn(body);
  const said = [typeof message === "string" ? message : body, isRecord(metadata) && metadata.raw].filter(Boolean);
  const text = quote(said.join(": "), secrets);
  const status = response.ok && Number(code) >= 400 && Number(code) < 600 ? Number(code) : response.status;
  const happened = `answered ${status}${text && `: ${text}`}`;
  const evidence = `${code} ${type} ${said.join(" ")}`;
  if (status !== 429 && saysOverflow(evidence)) {
    const overflow = new ContextOverflowError(`${endpoint.provider}:${endpoint.model} ${happened}`);
    return Object.assign(overflow, { status, retryable: false });
  }
  const retryAfter = retryAfterIn(response.headers);
  return failure(endpoint, classify(status, evidence, retryAfter), happened, { status, retryAfter });
}
