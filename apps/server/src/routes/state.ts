import { MODEL_NODE } from "@keelson/engine";
import { type DeepAgent, KeelsonError } from "keelson";
import { z } from "zod/v4";
import { type AnyRoute, type Call, keyOf, route } from "../http/router.ts";
import { handOver } from "../runs/hand-over.ts";
import { keyedId } from "../runs/idempotency.ts";
import { storeFor } from "../runs/owned-store.ts";
import { altersCalls, checkpointIdOf, clientUpdate, forbidden } from "../runs/request.ts";
import { agentFor, assistantOf, noCheckpoint, takeTurn } from "../threads.ts";
import * as replies from "../wire/replies.ts";
import { atCheckpoint, name, page, place } from "../wire/requests.ts";
import { toCheckpoint, toState } from "../wire/state.ts";
import { threadOf } from "./threads.ts";

async function stateAt(call: Call, checkpoint_id: string | undefined): Promise<replies.State> {
  const thread = await threadOf(call);
  const snapshot = await agentFor(call.service, thread).getState({
    configurable: { thread_id: thread.id, checkpoint_id },
  });
  if (checkpoint_id && !snapshot.createdAt) throw noCheckpoint(thread.id, checkpoint_id);
  return toState(snapshot);
}

/** A thread that stands between two hooks may be past its approvals. If its calls change, it goes back before them. */
async function isPastReview(agent: DeepAgent, configurable: object): Promise<boolean> {
  const [task] = (await agent.getState({ configurable })).tasks;
  return task !== undefined && task.interrupts.length === 0 && /\.(after_model|before_tools)$/.test(task.name);
}

const updateBody = z.object({ values: replies.fields.nullish(), as_node: name.nullish(), ...atCheckpoint });

/** The caller holds the thread's turn, so no run can move the thread between these checks and the write. */
async function update(call: Call<z.infer<typeof updateBody>>): Promise<replies.Checkpoint | null> {
  const { service, body, caller } = call;
  const thread = await threadOf(call);
  const [agent, values, checkpointId] = [
    agentFor(service, thread),
    clientUpdate(body.values ?? {}),
    checkpointIdOf(body),
  ];
  await handOver(service, thread, assistantOf(service, thread), { checkpointId });
  const configurable = { thread_id: thread.id, checkpoint_id: checkpointId, owner: thread.owner };
  const goesBack = body.as_node || (altersCalls(values) && (await isPastReview(agent, configurable)));
  const store = storeFor(agent, thread.owner);
  const config = { configurable, context: caller?.context, store, ifBusy: "wait" as const };
  return toCheckpoint(await agent.updateState(config, values, goesBack ? MODEL_NODE : undefined));
}

export const stateRoutes: AnyRoute[] = [
  route({
    on: "GET /threads/:thread_id/state",
    summary: "Get a thread's state",
    returns: replies.state,
    handle: (call) => stateAt(call, undefined),
  }),
  route({
    on: "GET /threads/:thread_id/state/:checkpoint_id",
    summary: "Get the state at a checkpoint",
    returns: replies.state,
    handle: (call) => stateAt(call, call.param("checkpoint_id")),
  }),
  route({
    on: "POST /threads/:thread_id/state/checkpoint",
    summary: "Get the state at a checkpoint, or the latest",
    body: z.object(atCheckpoint),
    returns: replies.state,
    handle: (call) => stateAt(call, checkpointIdOf(call.body)),
  }),
  route({
    on: "POST /threads/:thread_id/state",
    summary: "Merge values into the state of a thread that has no unfinished run",
    body: updateBody,
    returns: z.object({ checkpoint: replies.checkpoint }),
    async handle(call) {
      const { service, body, http } = call;
      const thread = await threadOf(call);
      // After the model's node, every call still goes through all its reviews.
      if (body.as_node && body.as_node !== MODEL_NODE) {
        throw forbidden(
          `An update as "${body.as_node}" could skip an approval. Leave out as_node, or give "${MODEL_NODE}".`,
        );
      }
      if ((await service.runs.live(thread.id)).length > 0) {
        throw new KeelsonError(
          "THREAD_BUSY",
          `Thread "${thread.id}" has an unfinished run. Wait for it, cancel it or steer it.`,
        );
      }
      const turn = await takeTurn(service, thread.id, http.req.raw.signal);
      const checkpoint = await update(call).finally(() => turn.release());
      // The SDK types this reply as a config, and RemoteGraph reads it as a checkpoint.
      return { checkpoint, configurable: checkpoint };
    },
  }),
  route({
    on: "POST /threads/:thread_id/history",
    summary: "List a thread's states, the newest first",
    body: z.object({
      limit: page.limit,
      before: z.union([name, place.extend({ configurable: place.nullish() })]).nullish(),
      metadata: replies.fields.nullish(),
      checkpoint: place.nullish(),
    }),
    returns: z.array(replies.state),
    async handle(call) {
      const { limit, before, metadata } = call.body;
      const thread = await threadOf(call);
      const beforeId = typeof before === "string" ? before : (before?.configurable ?? before)?.checkpoint_id;
      const configurable = { thread_id: thread.id, checkpoint_id: checkpointIdOf(call.body) };
      const options = {
        limit,
        filter: metadata ?? undefined,
        before: beforeId ? { configurable: { checkpoint_id: beforeId } } : undefined,
      };
      const states: replies.State[] = [];
      if (limit === 0) return states;
      const agent = agentFor(call.service, thread);
      for await (const snapshot of agent.getStateHistory({ configurable }, options)) {
        // Only getState leaves out the interrupts that are answered already, and useStream shows those of the first state.
        const isLatest =
          snapshot.config.configurable?.checkpoint_id === thread.checkpointId && snapshot.tasks.length > 0;
        states.push(toState(isLatest ? await agent.getState({ configurable: { thread_id: thread.id } }) : snapshot));
      }
      return states;
    },
  }),
  route({
    on: "GET /threads/:thread_id/approvals",
    summary: "List the calls that wait for a decision",
    returns: z.array(replies.approval),
    async handle(call) {
      const thread = await threadOf(call);
      return agentFor(call.service, thread).pendingApprovals({ configurable: { thread_id: thread.id } });
    },
  }),
  route({
    on: "POST /threads/:thread_id/steer",
    summary: "Give the model a message at its next turn, and cancel nothing",
    body: z.object({ text: z.string().regex(/\S/, "Expected some text") }),
    returns: z.object({ live: z.boolean() }),
    async handle(call) {
      const thread = await threadOf(call);
      const config = { configurable: { thread_id: thread.id } };
      const key = keyOf(call);
      const running = await agentFor(call.service, thread).steer(call.body.text, config, {
        id: key && keyedId([key]).id,
      });
      return { live: running || (await call.service.runs.live(thread.id)).length > 0 };
    },
  }),
  route({
    on: "GET /threads/:thread_id/steer",
    summary: "List the steering messages that the model has yet to read, the oldest first",
    returns: z.array(z.object({ id: z.string(), text: z.string(), sent_at: z.iso.datetime() })),
    async handle(call) {
      const thread = await threadOf(call);
      const waiting = await agentFor(call.service, thread).pendingSteering({ configurable: { thread_id: thread.id } });
      return waiting.map(({ id, text, sentAt }) => ({ id, text, sent_at: new Date(sentAt).toISOString() }));
    },
  }),
  route({
    on: "DELETE /threads/:thread_id/steer/:message_id",
    summary: "Withdraw a steering message that the model has yet to read",
    returns: 204,
    async handle(call) {
      const [thread, id] = [await threadOf(call), call.param("message_id")];
      if (await agentFor(call.service, thread).withdrawSteering(id, { configurable: { thread_id: thread.id } })) return;
      const text = `No steering message "${id}" waits for this thread. The model may have read it already.`;
      throw new KeelsonError("STEERING_NOT_FOUND", text);
    },
  }),
];
