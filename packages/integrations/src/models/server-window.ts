import { type AskServer, completionsProviders } from "@keelson/providers";
import { type Endpoint, headersOf } from "./endpoint.ts";

const WAIT_FOR_READ = 5_000;
// A post may make the server load the model.
const WAIT_FOR_POST = 120_000;
const MOST_TRIES = 3;

/** The window that a server reports. A server that will not say is no error: the model keeps the one it had. */
export class ServerWindow {
  tokens: number | undefined;
  readonly #endpoint: Endpoint;
  #lookup: Promise<void> | undefined;
  #failures = 0;

  constructor(endpoint: Endpoint) {
    this.#endpoint = endpoint;
  }

  learn(): Promise<void> {
    this.#lookup ??= this.#find();
    return this.#lookup;
  }

  /**
   * Allows another look-up, since a server that was still starting at the last one may know its window by this time.
   */
  serverAnswered(): void {
    if (!this.tokens && this.#failures > 0 && this.#failures < MOST_TRIES) this.#lookup = undefined;
  }

  async #find(): Promise<void> {
    const { provider, model } = this.#endpoint;
    const tokens = await completionsProviders[provider].findWindow?.(model, this.#ask).catch(() => undefined);
    if (Number.isSafeInteger(tokens) && Number(tokens) > 0) this.tokens = tokens;
    else this.#failures++;
  }

  readonly #ask: AskServer = async (path, body) => {
    const { baseURL, url, timeout = Infinity } = this.#endpoint;
    const target = new URL(path, `${baseURL}/`);
    for (const [name, value] of url.searchParams) target.searchParams.append(name, value);
    const response = await fetch(target, {
      ...(body && { method: "POST", body: JSON.stringify(body) }),
      headers: headersOf(this.#endpoint),
      signal: AbortSignal.timeout(Math.min(timeout, body ? WAIT_FOR_POST : WAIT_FOR_READ)),
    });
    return response.ok ? response.json() : response.body?.cancel();
  };
}
