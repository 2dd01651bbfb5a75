import { KeelsonError } from "keelson";
import { z } from "zod/v4";
import { type AnyRoute, type Call, keyOf, route } from "../http/router.ts";
import { eventsReply, pathOf, resultReply } from "../http/run-replies.ts";
import { isLive, isRolledBack, type Run } from "../records/run.ts";
import { ended } from "../runs/follow.ts";
import { type Delivery, stopRuns, submit } from "../runs/submit.ts";
import { mayTouch } from "../threads.ts";
import * as replies from "../wire/replies.ts";
import { flag, modes, page, type RunBody, runBody } from "../wire/requests.ts";
import { threadOf } from "./threads.ts";

const RUN = "/threads/:thread_id/runs/:run_id";

function describe(run: Run): z.infer<typeof replies.run> {
  const { run_id, thread_id, assistant_id, status, metadata, strategy, ending } = run;
  const [created_at = "", updated_at = ""] = [run.created_at, run.updated_at].map((ms) => new Date(ms).toISOString());
  return {
    run_id,
    thread_id,
    assistant_id,
    status,
    metadata,
    multitask_strategy: strategy,
    created_at,
    updated_at,
    error: ending?.failure,
    stop_reason: ending?.stopReason,
  };
}

/** A run that was rolled back is gone, except for those who were following it and must see it end. */
async function runOf({ service, caller, param, http }: Call, { toFollow = false } = {}): Promise<Run> {
  const run = await service.runs.get(param("run_id"));
  const isThere =
    run && run.thread_id === (http.req.param("thread_id") ?? run.thread_id) && (toFollow || !isRolledBack(run));
  if (isThere && mayTouch(caller, run.owner)) return run;
  throw new KeelsonError(
    "RUN_NOT_FOUND",
    `There is no run "${param("run_id")}" here. List the thread's runs to find its id.`,
  );
}

function start(call: Call<RunBody>, delivery: Delivery): Promise<Run> {
  const { service, caller, http, param, body } = call;
  return submit(service, caller, http.req.param("thread_id") && param("thread_id"), body, delivery, {
    key: keyOf(call),
  });
}

const startRoutes = (path: string, where: string): AnyRoute[] => [
  route({
    on: `POST ${path}`,
    summary: `Start a run ${where}, in the background`,
    body: runBody,
    returns: replies.run,
    async handle(call) {
      const run = await start(call, "background");
      call.http.header("Content-Location", pathOf(run));
      return describe(run);
    },
  }),
  route({
    on: `POST ${path}/stream`,
    summary: `Start a run ${where}, and stream its events`,
    body: runBody,
    returns: "text/event-stream",
    async handle(call) {
      const run = await start(call, "stream");
      return eventsReply(call, run, {
        after: -1,
        modes: run.modes,
        cancelOnDisconnect: call.body.on_disconnect === "cancel",
      });
    },
  }),
  route({
    on: `POST ${path}/wait`,
    summary: `Start a run ${where}, and wait for its final values`,
    body: runBody,
    returns: replies.fields,
    handle: async (call) => resultReply(call, await start(call, "wait"), call.body.on_disconnect === "cancel"),
  }),
];

const joinRoute = (path: string): AnyRoute =>
  route({
    on: `GET ${path}/stream`,
    summary: "Stream a run's events: those after the Last-Event-ID header, or else all",
    query: z.object({ stream_mode: modes, cancel_on_disconnect: flag }),
    returns: "text/event-stream",
    async handle(call) {
      const { stream_mode, cancel_on_disconnect = false } = call.query;
      const last = call.http.req.header("Last-Event-ID") || "-1";
      if (!/^(-1|\d{1,15})$/.test(last)) {
        throw new KeelsonError("INVALID_REQUEST", "Last-Event-ID must be the id of one of this run's events, or -1.");
      }
      const run = await runOf(call, { toFollow: true });
      return eventsReply(call, run, {
        after: Number(last),
        modes: [stream_mode ?? run.modes].flat(),
        cancelOnDisconnect: cancel_on_disconnect,
      });
    },
  });

export const runRoutes: AnyRoute[] = [
  ...startRoutes("/threads/:thread_id/runs", "on a thread"),
  ...startRoutes("/runs", "on a thread of its own"),
  joinRoute(RUN),
  joinRoute("/runs/:run_id"),
  route({
    on: "GET /threads/:thread_id/runs",
    summary: "List a thread's runs, the newest first",
    query: z.object({ status: replies.runStatus.optional(), ...page }),
    returns: z.array(replies.run),
    async handle(call) {
      const { status, limit, offset } = call.query;
      const runs = await call.service.runs.list((await threadOf(call)).id, status, limit, offset);
      // Another program can delete a thread and leave its runs, and another owner can then take its id.
      return runs.filter(({ owner }) => mayTouch(call.caller, owner)).map(describe);
    },
  }),
  route({
    on: `GET ${RUN}`,
    summary: "Get a run",
    returns: replies.run,
    handle: async (call) => describe(await runOf(call)),
  }),
  route({
    on: `GET ${RUN}/join`,
    summary: "Wait for a run's final values",
    query: z.object({ cancel_on_disconnect: flag }),
    returns: replies.fields,
    async handle(call) {
      await threadOf(call);
      return resultReply(call, await runOf(call, { toFollow: true }), call.query.cancel_on_disconnect ?? false);
    },
  }),
  route({
    on: `POST ${RUN}/cancel`,
    summary: "Stop a run, and keep or roll back its work. With `wait`, the answer is 204 once it has stopped",
    query: z.object({ wait: flag, action: z.enum(["interrupt", "rollback"]).default("interrupt") }),
    returns: 202,
    async handle(call) {
      const { service, query, http, closed } = call;
      const run = await runOf(call, { toFollow: true });
      if (query.action === "rollback" && !isLive(run) && !isRolledBack(run)) {
        throw new KeelsonError(
          "RUN_FINISHED",
          "This run has ended, so it cannot be rolled back. Fork the thread at an earlier checkpoint.",
        );
      }
      await stopRuns(service, [run], query.action);
      return query.wait && (await ended(service, run, closed)) ? http.body(null, 204) : undefined;
    },
  }),
  route({
    on: `DELETE ${RUN}`,
    summary: "Delete the record and the events of a finished run",
    returns: 204,
    async handle(call) {
      const run = await runOf(call);
      if (isLive(run)) throw new KeelsonError("RUN_UNFINISHED", "This run has not ended. Cancel it first.");
      await call.service.broker.discard([run.run_id]);
      await call.service.runs.delete(run.run_id);
    },
  }),
];
