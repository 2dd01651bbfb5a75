import { isRecord } from "@keelson/common";
import type { CommandResponse, ErrorCode, ErrorResponse } from "@langchain/protocol";
import { KeelsonError } from "keelson";
import { z } from "zod/v4";
import { isRefusal } from "../http/errors.ts";
import { type Call, parse } from "../http/router.ts";
import { slowJsonReply } from "../http/run-replies.ts";
import { failureOf } from "../log.ts";
import { isLive, type Run } from "../records/run.ts";
import { threadOf } from "../routes/threads.ts";
import { submit } from "../runs/submit.ts";
import { awaitsTurn, COMMAND_MODES, untilBegun } from "../runs/turns.ts";
import { agentFor, assistantOf, requireOwnOrNone } from "../threads.ts";
import { fields } from "../wire/replies.ts";
import { name, runBody } from "../wire/requests.ts";
import { atRoot, getState, getTree, listCheckpoints } from "./queries.ts";
import { firstSeqOf } from "./thread-stream.ts";

type Params = Record<string, unknown>;

const envelope = z.object({ id: z.int().min(0), method: z.string(), params: fields.default({}) });
const response = z.object({ interrupt_id: z.string(), response: z.unknown().nonoptional() });

function startRun({ input, ...params }: Params): Params {
  // RemoteGraph sends a Command in place of the input.
  const given = isRecord(input) && input.lg_name === "Command" ? { command: input } : { input };
  return { ...params, ...given, if_not_exists: "create" };
}

async function respond(params: Params, call: Call): Promise<Params> {
  const { update, goto, config, context, metadata } = params;
  const responses = parse(z.array(response).min(1), params.responses ?? [params]);
  const thread = await threadOf(call);
  const waiting = await agentFor(call.service, thread).pendingInterrupts({ configurable: { thread_id: thread.id } });
  const unknown = responses.find(({ interrupt_id }) => !waiting.some(({ id }) => id === interrupt_id));
  if (unknown) throw new KeelsonError("STALE_RESUME", `No interrupt "${unknown.interrupt_id}" waits for an answer.`);
  const resume = Object.fromEntries(responses.map((each) => [each.interrupt_id, each.response]));
  const assistant_id = assistantOf(call.service, thread);
  return { assistant_id, command: { resume, update, goto }, config, context, metadata };
}

/** A run from an earlier checkpoint of the same thread. The later ones stay in its history. */
async function fork(params: Params, call: Call): Promise<Params> {
  parse(z.object({ checkpoint_id: name }), params);
  return { assistant_id: assistantOf(call.service, await threadOf(call)), ...startRun(params) };
}

async function inject(call: Call, params: Params): Promise<object> {
  const message = z.object({ role: z.literal("user"), content: z.string() });
  const { content } = parse(z.object({ namespace: atRoot, message }), params).message;
  const thread = await threadOf(call);
  await agentFor(call.service, thread).steer(content, { configurable: { thread_id: thread.id } });
  return {};
}

/** The commands that start a run. Each gives the body of that run. */
const STARTING = new Map<string, (params: Params, call: Call) => Params | Promise<Params>>([
  ["run.start", startRun],
  ["input.respond", respond],
  ["state.fork", fork],
]);

/** The others give their result. */
const IMMEDIATE = new Map<string, (call: Call, params: Params) => Promise<object>>([
  ["input.inject", inject],
  ["state.get", getState],
  ["state.listCheckpoints", listCheckpoints],
  ["agent.getTree", getTree],
]);

/** These belong to the protocol's WebSocket transport. */
const NOT_SERVED = /^subscription\.(subscribe|unsubscribe|reconnect)$/;

const ERRORS: Record<string, ErrorCode> = {
  FORBIDDEN: "permission_denied",
  STALE_RESUME: "no_such_interrupt",
  ALREADY_ANSWERED: "no_such_interrupt",
  CHECKPOINT_NOT_FOUND: "no_such_checkpoint",
  RUN_NOT_FOUND: "no_such_run",
};

/** The client opens its stream when it has the reply, so the reply waits until the stream would begin with this run. */
function replyAtTurn(call: Call, run: Run, reply: CommandResponse): Response {
  return slowJsonReply(call, async function* (signal) {
    for await (const _ of untilBegun(call.service, run, signal)) yield "\n";
    const now = await call.service.runs.get(run.run_id);
    if (now?.attempt) return yield JSON.stringify(reply);
    const [code, message] =
      now && isLive(now)
        ? ["SHUTTING_DOWN", `The server is shutting down. Run "${run.run_id}" stays queued for its next start.`]
        : ["RUN_CANCELLED", "The run was cancelled before its turn came."];
    yield JSON.stringify({ type: "error", id: reply.id, error: "unknown_error", code, message });
  });
}

async function start(call: Call, id: number, given: Params): Promise<CommandResponse | Response> {
  const { service, caller, param } = call;
  const body = parse(runBody, { ...given, stream_mode: COMMAND_MODES, stream_subgraphs: true });
  const run = await submit(service, caller, param("thread_id"), body, "stream");
  const result = { run_id: run.run_id, thread_id: run.thread_id };
  const reply: CommandResponse = { type: "success", id, result, meta: { applied_through_seq: firstSeqOf(run) - 1 } };
  // A client that names a strategy expects other runs. So does useStream, the only one that names its thread here.
  const followsThread = body.multitask_strategy || body.config?.configurable?.thread_id;
  return !followsThread && (await awaitsTurn(service, run)) ? replyAtTurn(call, run, reply) : reply;
}

/** A refused command is a 200 that holds the protocol's error, since the SDK reads that from no other status. */
export async function answerCommand(call: Call): Promise<CommandResponse | ErrorResponse | Response> {
  await requireOwnOrNone(call.service, call.caller, call.param("thread_id"));
  try {
    const { id, method, params } = parse(envelope, call.body);
    const [toBody, carryOut] = [STARTING.get(method), IMMEDIATE.get(method)];
    if (toBody) return await start(call, id, await toBody(params, call));
    if (carryOut) return { type: "success", id, result: await carryOut(call, params) };
    const error = NOT_SERVED.test(method) ? "not_supported" : "unknown_command";
    const message = `This server's commands are ${[...STARTING.keys(), ...IMMEDIATE.keys()].join(", ")}.`;
    return { type: "error", id, error, message };
  } catch (thrown) {
    const { error: code, message } = failureOf(thrown);
    if (!isRefusal(code)) throw thrown;
    const id = envelope.shape.id.safeParse((call.body as Params | null)?.id).data ?? null;
    return { type: "error", id, error: ERRORS[code] ?? "invalid_argument", code, message };
  }
}
