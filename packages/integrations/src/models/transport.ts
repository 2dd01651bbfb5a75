import { isRecord, messageOf, parseJson, startTimer } from "@keelson/common";
import { createParser } from "eventsource-parser";
import { type Endpoint, headersOf } from "./endpoint.ts";
import { failure, ModelError, refusal } from "./errors.ts";
import type { Protocol } from "./protocols.ts";
import { checkSize } from "./reply-size.ts";

// The openai client is not used here: it discards error bodies that are not shaped like OpenAI's, takes a stream
// that stops early for a whole one, has no timer for a stall, and sends OPENAI_* settings to every host.

const WAIT_FOR_REPLY = 300_000;
const WAIT_INSIDE_REPLY = 120_000;
const NO_CONNECTION = /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|CERT|SSL|bad port/;

/** Aborts a request that stays silent. Only waiting on the server counts, so a slow reader is never a stall. */
class Watchdog {
  readonly #controller = new AbortController();
  readonly signal: AbortSignal = this.#controller.signal;
  readonly #endpoint: Endpoint;
  readonly #caller: AbortSignal | undefined;
  readonly #cancel = (): void => this.#controller.abort(this.#caller?.reason);

  constructor(endpoint: Endpoint, caller: AbortSignal | undefined) {
    this.#endpoint = endpoint;
    this.#caller = caller;
    caller?.addEventListener("abort", this.#cancel);
  }

  async wait<T>(work: Promise<T>, usual: number): Promise<T> {
    const limit = this.#endpoint.timeout ?? usual;
    const cancelTimer = startTimer(limit, () => {
      this.#controller.abort(failure(this.#endpoint, "MODEL_TIMEOUT", `sent nothing for ${limit / 1000} s`));
    });
    try {
      return await work;
    } catch (error) {
      this.signal.throwIfAborted();
      const cause = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
      const reason = cause.code ?? messageOf(cause);
      throw NO_CONNECTION.test(reason)
        ? failure(this.#endpoint, "MODEL_UNREACHABLE", `could not be reached (${reason})`, { cause })
        : failure(this.#endpoint, "MODEL_DISCONNECTED", `lost its connection (${reason})`, { cause });
    } finally {
      cancelTimer();
    }
  }

  async *read({ body }: Response): AsyncGenerator<string> {
    const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
    for (let usual = WAIT_FOR_REPLY; reader; usual = WAIT_INSIDE_REPLY) {
      const { done, value } = await this.wait(reader.read(), usual);
      if (done) return;
      yield value;
    }
  }

  /** Also closes the connection of a reply that was not read to its end. */
  release(): void {
    this.#caller?.removeEventListener("abort", this.#cancel);
    this.#controller.abort();
  }
}

async function* eventsIn(endpoint: Endpoint, texts: AsyncIterable<string>): AsyncGenerator<string> {
  const events: string[] = [];
  const parser = createParser({ onEvent: ({ data }) => data && events.push(data) });
  let [count, sinceEvent] = [0, 0];
  for await (const text of texts) {
    parser.feed(text);
    count += events.length;
    sinceEvent = events.length > 0 ? 0 : sinceEvent + text.length;
    checkSize(endpoint, "events", count);
    checkSize(endpoint, "characters in one piece", sinceEvent);
    yield* events.splice(0);
  }
  // The last event may lack its blank line.
  parser.feed("\n\n");
  yield* events;
}

async function wholeText(endpoint: Endpoint, texts: AsyncIterable<string>): Promise<string> {
  let whole = "";
  for await (const text of texts) {
    whole += text;
    checkSize(endpoint, "characters in one piece", whole.length);
  }
  return whole;
}

interface Exchange<Reply> {
  endpoint: Endpoint;
  protocol: Protocol<Reply>;
  response: Response;
}

function parseReply<Reply>({ endpoint, protocol, response }: Exchange<Reply>, text: string): Reply | undefined {
  const body = parseJson(text);
  if (!isRecord(body)) return undefined;
  const error = protocol.errorIn(body as Reply);
  if (error) throw refusal(endpoint, response, JSON.stringify({ error }));
  return body as Reply;
}

async function* streamOf<Reply>(exchange: Exchange<Reply>, dog: Watchdog): AsyncGenerator<Reply> {
  const { endpoint, protocol, response } = exchange;
  let started = false;
  let finished = false;
  try {
    for await (const data of eventsIn(endpoint, dog.read(response))) {
      if (data.trim() === "[DONE]") return;
      const reply = parseReply(exchange, data);
      if (!reply) throw failure(endpoint, "MODEL_DISCONNECTED", "sent a broken event");
      started = true;
      finished ||= protocol.finishes(reply);
      yield reply;
    }
  } catch (error) {
    // Only the usage can follow the finish, and that is not worth a second request.
    if (!(finished && error instanceof ModelError)) throw error;
  }
  if (started && !finished) throw failure(endpoint, "MODEL_DISCONNECTED", "stopped in the middle of a reply");
}

/** One attempt: the events of a streamed reply, or a whole reply as the only event. */
export async function* post<Reply>(
  endpoint: Endpoint,
  protocol: Protocol<Reply>,
  body: object,
  caller?: AbortSignal,
): AsyncGenerator<Reply> {
  caller?.throwIfAborted();
  const headers = headersOf(endpoint);
  const dog = new Watchdog(endpoint, caller);
  try {
    const request = { method: "POST", headers, body: JSON.stringify(body), signal: dog.signal };
    const response = await dog.wait(fetch(endpoint.url, request), WAIT_FOR_REPLY);
    const exchange = { endpoint, protocol, response };
    if (response.ok && response.headers.get("content-type")?.includes("event-stream"))
      return yield* streamOf(exchange, dog);
    const text = await wholeText(endpoint, dog.read(response));
    if (!response.ok) throw refusal(endpoint, response, text);
    const reply = parseReply(exchange, text);
    if (reply && protocol.isWhole(reply)) return yield reply;
    if (!reply && /^\s*\{/.test(text)) throw failure(endpoint, "MODEL_DISCONNECTED", "sent half of a reply");
    const what = reply || !text.trim() ? "an empty reply" : "something other than a chat completion";
    throw failure(endpoint, "MODEL_EMPTY_REPLY", `sent ${what}`, { status: response.status });
  } finally {
    dog.release();
  }
}
