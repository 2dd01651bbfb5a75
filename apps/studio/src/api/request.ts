import { credentials, type Secret } from "./credentials.ts";

/** The server's own refusal or failure. */
export class Refusal extends Error {
  readonly status: number;
  readonly code: string | undefined;
  /** For a 401, what it asks for. */
  readonly needs: Secret;

  constructor({ status, headers }: Response, { code, message }: { code?: string; message?: string }) {
    super(message ?? `The server answered ${status}.`);
    this.status = status;
    this.code = code;
    this.needs = headers.get("X-Needs") === "token" ? "token" : "key";
  }
}

let recoveries = 0;
let isDown = false;
const listeners = new Set<() => void>();

/** No reply came. The request may have arrived all the same. */
export class NoReply extends Error {
  readonly #since = recoveries;

  constructor() {
    super("The server does not answer. Check that it is running.");
    isDown = true;
  }

  /** True once the server has answered another request. */
  get isOver(): boolean {
    return recoveries > this.#since;
  }
}

/** Calls the listener whenever the server answers again after it did not. The result stops that. */
export function onRecovery(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

function noReply(): never {
  throw new NoReply();
}

export async function fetchOk(method: string, path: string, body?: unknown): Promise<Response> {
  const headers = { ...credentials(), ...(body !== undefined && { "content-type": "application/json" }) };
  const response = await fetch(path, { method, headers, body: JSON.stringify(body) }).catch(noReply);
  if (isDown) {
    [isDown, recoveries] = [false, recoveries + 1];
    for (const listener of listeners) listener();
  }
  if (response.ok) return response;
  throw new Refusal(response, await response.json().catch(() => ({})));
}

/** Resolves to the JSON of the reply, or to undefined if it has no body. */
export async function request<T>(method: string, path: string, body?: unknown): Promise<T> {
  const text = await (await fetchOk(method, path, body)).text().catch(noReply);
  return text ? JSON.parse(text) : (undefined as T);
}
