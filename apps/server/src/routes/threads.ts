import { randomUUID } from "node:crypto";
import type { ThreadInfo, ThreadQuery } from "keelson/sqlite";
import { z } from "zod/v4";
import { type AnyRoute, type Call, route } from "../http/router.ts";
import { ended } from "../runs/follow.ts";
import { clientMetadata } from "../runs/hand-over.ts";
import { stopRuns } from "../runs/submit.ts";
import type { Service } from "../service.ts";
import { agentFor, createThread, deleteThread, ensureThread, requireThread } from "../threads.ts";
import type { Visit } from "../view/workspace.ts";
import { publicValues } from "../wire/plain.ts";
import * as replies from "../wire/replies.ts";
import { name, newThread, threadFields, threadFilter, threadSearch } from "../wire/requests.ts";

const STATUS = { idle: "idle", unfinished: "idle", busy: "busy", waiting: "interrupted", error: "error" } as const;
const SORT = {
  updated_at: "updatedAt",
  state_updated_at: "updatedAt",
  created_at: "createdAt",
  thread_id: "id",
} as const;

export function threadOf({ service, caller, param }: Call): Promise<ThreadInfo> {
  return requireThread(service, caller, param("thread_id"));
}

export async function visitOf(call: Call): Promise<Visit> {
  return { service: call.service, caller: call.caller, thread: await threadOf(call) };
}

async function stateOf(service: Service, thread: ThreadInfo): Promise<Pick<replies.Thread, "values" | "interrupts">> {
  if (!thread.checkpointId) return { values: {}, interrupts: {} };
  const { values, tasks } = await agentFor(service, thread).getState({ configurable: { thread_id: thread.id } });
  const paused = tasks.filter(({ interrupts }) => interrupts.length > 0);
  return {
    values: publicValues(values) as replies.Thread["values"],
    interrupts: Object.fromEntries(paused.map(({ id, interrupts }) => [id, interrupts])),
  };
}

async function describeAll(
  service: Service,
  threads: readonly ThreadInfo[],
  select?: readonly string[] | null,
): Promise<object[]> {
  const queued = await service.runs.busy(threads.map(({ id }) => id));
  const needsState = !select || select.includes("values") || select.includes("interrupts");
  const described: object[] = [];
  for (const thread of threads) {
    const { id, title, todos, usage, stopReason, metadata, createdAt, updatedAt } = thread;
    const status = queued.has(id) ? "busy" : thread.status;
    const whole: replies.Thread = {
      thread_id: id,
      created_at: createdAt,
      updated_at: updatedAt,
      state_updated_at: updatedAt,
      metadata,
      status: STATUS[status],
      summary: { title, status, todos, usage: { ...usage }, stop_reason: stopReason },
      ...(needsState ? await stateOf(service, thread) : { values: {}, interrupts: {} }),
    };
    described.push(select ? Object.fromEntries(Object.entries(whole).filter(([key]) => select.includes(key))) : whole);
  }
  return described;
}

export async function describe(service: Service, thread: ThreadInfo): Promise<object | undefined> {
  return (await describeAll(service, [thread]))[0];
}

function queryOf({ service, caller, body }: Call<z.infer<typeof threadFilter>>): Promise<ThreadQuery> {
  const stored = Object.keys(STATUS) as (keyof typeof STATUS)[];
  return service.search.resolve({
    owner: caller?.owner,
    search: body.search ?? undefined,
    metadata: body.metadata ?? undefined,
    ids: body.ids ?? undefined,
    status: body.status ? stored.filter((each) => STATUS[each] === body.status) : undefined,
  });
}

const forkRoute = (verb: string): AnyRoute =>
  route({
    on: `POST /threads/:thread_id/${verb}`,
    summary: "Copy a thread as it is now, or as it was at a checkpoint",
    body: z.object({ checkpoint_id: name.nullish() }),
    returns: replies.thread,
    async handle(call) {
      const { service, body } = call;
      const { id } = await threadOf(call);
      const options = {
        checkpointId: body.checkpoint_id ?? undefined,
        metadata: verb === "fork" ? { forked_from: id } : {},
      };
      return describe(service, await service.checkpointer.threads.fork(id, options));
    },
  });

export const threadRoutes: AnyRoute[] = [
  route({
    on: "POST /threads",
    summary: "Create a thread",
    body: newThread,
    returns: replies.thread,
    async handle({ service, caller, body }) {
      const fields = {
        id: body.thread_id ?? randomUUID(),
        title: body.title ?? undefined,
        metadata: body.metadata ?? {},
      };
      return describe(
        service,
        await (body.if_exists === "do_nothing" ? ensureThread : createThread)(service, caller, fields),
      );
    },
  }),
  route({
    on: "POST /threads/search",
    summary: "List threads",
    body: threadSearch,
    returns: z.array(replies.thread.partial()),
    async handle(call) {
      const { limit, offset, sort_by, sort_order, select } = call.body;
      const order = { sortBy: SORT[sort_by ?? "updated_at"], order: sort_order ?? undefined };
      const { threads, total } = await call.service.checkpointer.threads.list({
        ...(await queryOf(call)),
        ...order,
        limit,
        offset,
      });
      call.http.header("X-Pagination-Total", String(total));
      return describeAll(call.service, threads, select);
    },
  }),
  route({
    on: "POST /threads/count",
    summary: "Count threads",
    body: threadFilter,
    returns: z.int(),
    handle: async (call) =>
      (await call.service.checkpointer.threads.list({ ...(await queryOf(call)), limit: 0 })).total,
  }),
  route({
    on: "GET /threads/:thread_id",
    summary: "Get a thread",
    returns: replies.thread,
    handle: async (call) => describe(call.service, await threadOf(call)),
  }),
  route({
    on: "PATCH /threads/:thread_id",
    summary: "Set a thread's title, or merge keys into its metadata",
    body: threadFields,
    returns: replies.thread,
    async handle(call) {
      const { service, body } = call;
      const fields = { title: body.title ?? undefined, metadata: clientMetadata(body.metadata ?? {}) };
      return describe(service, await service.checkpointer.threads.update((await threadOf(call)).id, fields));
    },
  }),
  route({
    on: "DELETE /threads/:thread_id",
    summary: "Cancel a thread's runs, and delete it with them",
    returns: 204,
    async handle(call) {
      const { service, closed } = call;
      const { id } = await threadOf(call);
      const live = await service.runs.live(id);
      await stopRuns(service, live, "interrupt");
      for (const run of live) if (!(await ended(service, run, closed))) throw closed.reason;
      await deleteThread(service, id);
    },
  }),
  forkRoute("fork"),
  forkRoute("copy"),
];
