import { BaseClient, Client } from "@langchain/langgraph-sdk/client";
import type { PendingApproval, RecordedRequest, Usage } from "keelson";
import type { Price } from "../model/format.ts";
import type { Outline } from "../model/requests.ts";
import type { Values } from "../model/transcript.ts";

export interface ThreadRow {
  thread_id: string;
  updated_at: string;
  metadata?: { assistant_id?: string };
  summary: {
    title: string;
    status: "idle" | "busy" | "waiting" | "unfinished" | "error";
    todos: { completed: number; total: number };
    usage: Usage;
  };
}

export interface Assistant {
  assistant_id: string;
  model?: string | null;
  context_window?: number | null;
  prices?: Price | null;
}

export interface StoredFile {
  path: string;
  size: number;
}

const KEY_ITEM = "keelson.key";

// The SDK would retry for half a minute in silence. The studio retries itself, and says that it does.
const config = {
  apiUrl: location.origin,
  apiKey: sessionStorage.getItem(KEY_ITEM),
  callerOptions: { maxRetries: 0, maxConcurrency: Infinity },
};

/** The routes that Keelson has beyond the LangGraph protocol. */
class KeelsonRoutes extends BaseClient {
  #path(threadId: string, rest: string): string {
    return `/threads/${encodeURIComponent(threadId)}/${rest}`;
  }

  #post<T>(path: string, json: object): Promise<T> {
    return this.fetch<T>(path, { method: "POST", json, signal: undefined });
  }

  send(method: string, path: string): Promise<Response> {
    const [url, init] = this.prepareFetchOptions(path, { method });
    return this.asyncCaller.fetch(url.href, init);
  }

  info(): Promise<{ assistants: Assistant[] }> {
    return this.fetch("/info");
  }

  /** Threads without their messages, newest first. */
  search(query: { search?: string; ids?: string[]; limit?: number; offset?: number }): Promise<ThreadRow[]> {
    const select = ["thread_id", "updated_at", "metadata", "summary"];
    return this.#post("/threads/search", { ...query, select, sort_by: "updated_at" });
  }

  steer(threadId: string, text: string): Promise<{ live: boolean }> {
    return this.#post(this.#path(threadId, "steer"), { text });
  }

  fork(threadId: string, checkpoint_id?: string): Promise<ThreadRow> {
    return this.#post(this.#path(threadId, "fork"), { checkpoint_id });
  }

  approvals(threadId: string): Promise<PendingApproval[]> {
    return this.fetch(this.#path(threadId, "approvals"));
  }

  subagent(threadId: string, callId: string): Promise<Values> {
    return this.fetch(this.#path(threadId, `subagents/${encodeURIComponent(callId)}`));
  }

  requests(threadId: string): Promise<{ requests: Outline[]; unrecorded: number }> {
    return this.fetch(this.#path(threadId, "requests"));
  }

  request(threadId: string, number: number): Promise<{ request: RecordedRequest; previous: RecordedRequest | null }> {
    return this.fetch(this.#path(threadId, `requests/${number}`));
  }

  files(threadId: string): Promise<StoredFile[]> {
    return this.fetch(this.#path(threadId, "files"));
  }

  async file(threadId: string, path: string): Promise<Uint8Array<ArrayBuffer>> {
    const [url, init] = this.prepareFetchOptions(this.#path(threadId, "files/content"), { params: { path } });
    return new Uint8Array(await (await this.asyncCaller.fetch(url.href, init)).arrayBuffer());
  }
}

export const sdk = new Client<Values>(config);
export const keelson = new KeelsonRoutes(config);
export const hasKey = config.apiKey !== null;

export const threadUrl = (threadId: string, rest: string): string => `/threads/${encodeURIComponent(threadId)}/${rest}`;

export async function request<T>(method: string, path: string): Promise<T> {
  return (await keelson.send(method, path)).json();
}

export async function download(path: string, name: string): Promise<void> {
  const href = URL.createObjectURL(await (await keelson.send("GET", path)).blob());
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/** The key lasts as long as the tab. */
export function signIn(key: string | undefined): void {
  if (key) sessionStorage.setItem(KEY_ITEM, key);
  else sessionStorage.removeItem(KEY_ITEM);
  location.reload();
}

export function statusOf(error: unknown): number | undefined {
  return (error as { status?: number } | null)?.status;
}

/** What went wrong, in the server's words if it gave any. */
export function explain(error: unknown): string {
  const { name, text, message } = error as Error & { text?: string };
  if (name === "ConnectionError" || name === "TypeError")
    return "The server does not answer. Check that it is running.";
  try {
    return JSON.parse(text ?? "").message ?? message;
  } catch {
    return message;
  }
}

/** Resolves to undefined where the server has no such thing. */
export function unlessMissing<T>(request: Promise<T>): Promise<T | undefined> {
  return request.catch((error) => (statusOf(error) === 404 ? undefined : Promise.reject(error)));
}
