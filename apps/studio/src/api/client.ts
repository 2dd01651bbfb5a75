import { Client } from "@langchain/langgraph-sdk/client";
import type { PendingApproval, RecordedRequest, Usage } from "keelson";
import type { Rewind } from "keelson/rewind";
import type { Outline } from "../model/requests.ts";
import type { Values } from "../model/transcript.ts";
import type { FileChange, Step, View } from "../model/view.ts";
import { credentials } from "./credentials.ts";
import { fetchOk, request } from "./request.ts";

export { request };

export interface ThreadRow {
  thread_id: string;
  updated_at: string;
  metadata?: View["metadata"];
  summary: {
    title: string;
    status: "idle" | "busy" | "waiting" | "unfinished" | "error";
    stop_reason?: string;
    todos: { completed: number; total: number };
    usage: Usage;
  };
}

export interface Assistant {
  assistant_id: string;
  model?: string | null;
  context_window?: number | null;
}

export interface StoredFile {
  path: string;
  is_dir?: boolean;
  size?: number;
  modified_at?: string;
}

export type ForkPoint = { checkpoint_id: string } | { before: string; title?: string | undefined } | { after: string };
export type ChangeRequest = Pick<PendingApproval, "name" | "args" | "agent"> & { within?: string | undefined };

type Query = Record<string, string | undefined>;

export function threadUrl(threadId: string, rest = "", query: Query = {}): string {
  const given = Object.entries(query).filter((entry): entry is [string, string] => entry[1] !== undefined);
  const search = given.length > 0 ? `?${new URLSearchParams(given)}` : "";
  return `/threads/${encodeURIComponent(threadId)}${rest && `/${rest}`}${search}`;
}

/** `crypto.randomUUID` is missing on a page that is served over plain HTTP from another machine. */
export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36)).join("-");
}

const get = <T>(id: string, rest: string, query?: Query): Promise<T> => request("GET", threadUrl(id, rest, query));
const post = <T>(id: string, rest: string, body?: object): Promise<T> => request("POST", threadUrl(id, rest), body);

export const keelson = {
  info: () => request<{ assistants: Assistant[] }>("GET", "/info"),
  /** Threads without their messages, newest first. */
  search: (query: { search?: string | undefined; limit: number; offset: number }) =>
    request<ThreadRow[]>("POST", "/threads/search", {
      ...query,
      select: ["thread_id", "updated_at", "metadata", "summary"],
    }),
  create: (thread_id: string, assistant_id: string) =>
    request("POST", "/threads", { thread_id, metadata: { assistant_id }, if_exists: "do_nothing" }),
  rewind: (id: string, body: { message_id: string; dry_run?: boolean; leave?: string[] }) =>
    post<Rewind>(id, "rewind", body),
  delete: (id: string) => request("DELETE", threadUrl(id)),
  /** Undefined if the version is still the `known` one. */
  view: (id: string, query: { known?: string | undefined; checkpoint_id?: string | undefined }) =>
    get<View | undefined>(id, "view", query),
  send: (id: string, message: { id: string; text: string }) => post(id, "messages", message),
  answer: (id: string, answers: Record<string, unknown>, sent_by: string) => post(id, "answers", { answers, sent_by }),
  run: (id: string, assistant_id: string, input: object | null) =>
    post(id, "runs", { assistant_id, input, stream_mode: ["custom", "tasks"], multitask_strategy: "reject" }),
  cancel: (id: string, runId: string, action: "interrupt" | "rollback") =>
    post(id, `runs/${runId}/cancel?wait=1&action=${action}`),
  withdraw: (id: string, messageId: string) =>
    request("DELETE", threadUrl(id, `steer/${encodeURIComponent(messageId)}`)),
  steps: (id: string, from: string | undefined) =>
    get<{ steps: Step[]; next?: string }>(id, "steps", { from, limit: "30" }),
  branch: (id: string, point: ForkPoint) => post<ThreadRow>(id, "branch", point),
  subagent: (id: string, callId: string) => get<Values>(id, `subagents/${encodeURIComponent(callId)}`),
  requests: (id: string) => get<{ requests: Outline[]; unrecorded: number }>(id, "requests"),
  request: (id: string, number: number) =>
    get<{ request: RecordedRequest; previous: RecordedRequest | null }>(id, `requests/${number}`),
  changedFiles: (id: string) => get<StoredFile[]>(id, "files/changed"),
  allFiles: (id: string) => get<StoredFile[]>(id, "files"),
  entries: (id: string, path: string | undefined) => get<StoredFile[]>(id, "files/entries", { path }),
  preview: (id: string, call: ChangeRequest, offset: number) =>
    post<FileChange>(id, "files/preview", { ...call, offset, limit: 500 }),
  file: async (id: string, path: string) =>
    new Uint8Array(await (await fetchOk("GET", threadUrl(id, "files/content", { path }))).arrayBuffer()),
};

/** For the routes of the LangGraph protocol. It would retry for half a minute in silence, so the studio retries itself. */
export const sdk = new Client<Values>({
  apiUrl: location.origin,
  apiKey: null,
  defaultHeaders: credentials(),
  callerOptions: { maxRetries: 0, maxConcurrency: Infinity },
});

/** Saves what the server has at an address. Without credentials to send, the browser streams it straight to disk. */
export async function download(url: string, name: string): Promise<void> {
  const isOpen = Object.keys(credentials()).length === 0;
  const response = await fetchOk(isOpen ? "HEAD" : "GET", url);
  const href = isOpen ? url : URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

export function statusOf(error: unknown): number | undefined {
  return (error as { status?: number } | null)?.status;
}

/** Resolves to undefined where the server has no such thing. */
export function unlessMissing<T>(asked: Promise<T>): Promise<T | undefined> {
  return asked.catch((error) => (statusOf(error) === 404 ? undefined : Promise.reject(error)));
}
