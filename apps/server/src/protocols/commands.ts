import type { CommandResponse, ErrorCode, ErrorResponse } from "@langchain/protocol";
import { KeelsonError } from "keelson";
import { z } from "zod/v4";
import { isRefusal } from "../http/errors.ts";
import { type Call, parse } from "../http/router.ts";
import { failureOf } from "../log.ts";
import { threadOf } from "../routes/threads.ts";
import { submit } from "../runs/submit.ts";
import { agentFor, assistantOf, requireOwnOrNone } from "../threads.ts";
import { fields } from "../wire/replies.ts";
import { type RunBody, runBody } from "../wire/requests.ts";
import { storedValues } from "./logged.ts";
import { firstSeqOf } from "./thread-stream.ts";

type Params = Record<string, unknown>;
type Outcome = Pick<CommandResponse, "result" | "meta">;

/** A logged checkpoint holds the state too, so `values` would log it twice. */
const RECORDED = {
  stream_mode: ["checkpoints", "updates", "messages-tuple", "tools", "tasks"],
  stream_subgraphs: true,
};

const envelope = z.object({ id: z.int().min(0), method: z.string(), params: fields.default({}) });
const response = z.object({ interrupt_id: z.string(), response: z.unknown().nonoptional() });
const atRoot = z
  .array(z.string())
  .max(0, "Expected [], since a subagent is reached only through its parent")
  .optional();

async function start({ service, caller, param }: Call, body: RunBody): Promise<Outcome> {
  const run = await submit(service, caller, param("thread_id"), body, "stream");
  return { result: { run_id: run.run_id }, meta: { applied_through_seq: firstSeqOf(run) - 1 } };
}

function startRun(call: Call, { input, ...params }: Params): Promise<Outcome> {
  // RemoteGraph sends a Command in place of the input.
  const given = (input as Params | null)?.lg_name === "Command" ? { command: input } : { input };
  return start(call, parse(runBody, { ...params, ...given, ...RECORDED, if_not_exists: "create" }));
}

async function respond(call: Call, params: Params): Promise<Outcome> {
  const { update, goto, config, context, metadata } = params;
  const responses = parse(z.array(response).min(1), params.responses ?? [params]);
  const thread = await threadOf(call);
  const waiting = await agentFor(call.service, thread).pendingInterrupts({ configurable: { thread_id: thread.id } });
  const unknown = responses.find(({ interrupt_id }) => !waiting.some(({ id }) => id === interrupt_id));
  if (unknown) throw new KeelsonError("STALE_RESUME", `No interrupt "${unknown.interrupt_id}" waits for an answer.`);
  const resume = Object.fromEntries(responses.map((each) => [each.interrupt_id, each.response]));
  const body = { assistant_id: assistantOf(call.service, thread), command: { resume, update, goto } };
  return start(call, parse(runBody, { ...body, config, context, metadata, ...RECORDED }));
}

async function inject(call: Call, params: Params): Promise<Outcome> {
  const message = z.object({ role: z.literal("user"), content: z.string() });
  const { content } = parse(z.object({ namespace: atRoot, message }), params).message;
  const thread = await threadOf(call);
  await agentFor(call.service, thread).steer(content, { configurable: { thread_id: thread.id } });
  return { result: {} };
}

async function getState(call: Call, params: Params): Promise<Outcome> {
  const { keys } = parse(z.object({ namespace: atRoot, keys: z.array(z.string()).optional() }), params);
  const thread = await threadOf(call);
  const place = { thread_id: thread.id, assistant_id: assistantOf(call.service, thread), ending: null };
  const entries = Object.entries((await storedValues(call.service, place)) ?? {});
  const values = Object.fromEntries(entries.filter(([key]) => keys?.includes(key) ?? true));
  return { result: { values, checkpoint: thread.checkpointId && { id: thread.checkpointId } } };
}

const COMMANDS = new Map([
  ["run.start", startRun],
  ["input.respond", respond],
  ["input.inject", inject],
  ["state.get", getState],
]);

const NOT_SERVED = /^(subscription\.(subscribe|unsubscribe|reconnect)|agent\.getTree|state\.(listCheckpoints|fork))$/;

const ERRORS: Record<string, ErrorCode> = {
  FORBIDDEN: "permission_denied",
  STALE_RESUME: "no_such_interrupt",
  ALREADY_ANSWERED: "no_such_interrupt",
  CHECKPOINT_NOT_FOUND: "no_such_checkpoint",
};

/** A refused command is a 200 that holds the protocol's error, since the SDK reads that from no other status. */
export async function answerCommand(call: Call): Promise<CommandResponse | ErrorResponse> {
  await requireOwnOrNone(call.service, call.caller, call.param("thread_id"));
  const id = envelope.shape.id.safeParse((call.body as Params | null)?.id).data ?? null;
  try {
    const command = parse(envelope, call.body);
    const carryOut = COMMANDS.get(command.method);
    if (carryOut) return { type: "success", id: command.id, ...(await carryOut(call, command.params)) };
    const error = NOT_SERVED.test(command.method) ? "not_supported" : "unknown_command";
    return { type: "error", id, error, message: `This server's commands are ${[...COMMANDS.keys()].join(", ")}.` };
  } catch (thrown) {
    const { error: code, message } = failureOf(thrown);
    if (!isRefusal(code)) throw thrown;
    return { type: "error", id, error: ERRORS[code] ?? "invalid_argument", code, message };
  }
}
