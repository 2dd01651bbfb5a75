import { randomUUID } from "node:crypto";
import { checkMessageCount, overwriteIn } from "@keelson/engine";
import { approvalsIn } from "@keelson/middleware/human-in-the-loop";
import { type BaseMessage, type BaseMessageLike, coerceMessageLikeToMessage } from "@langchain/core/messages";
import { Command, type Interrupt } from "@langchain/langgraph";
import { type Decision, type DeepAgent, KeelsonError } from "keelson";
import type { Checkpointer } from "keelson/sqlite";
import type { Caller } from "../options.ts";
import type { Answered, Run } from "../records/run.ts";
import type { Service } from "../service.ts";
import type { RunBody } from "../wire/requests.ts";

type Fields = Record<string, unknown>;

/** All that a worker needs of a request, checked and redacted. It is stored until the run ends. */
export interface RunRequest {
  /** A new input. With neither this nor `command`, the run goes on from where the thread stands. */
  input?: Fields | undefined;
  command?: { resume?: Fields | undefined; update?: Fields | undefined } | undefined;
  /** The pauses that `resume` answers, as the caller could see them. */
  answers: Interrupt<unknown>[];
  /** How they are answered, for other clients to see. */
  answered?: Answered[] | undefined;
  /** The input is a person's message, which must outlast a run that ends before storing it. */
  keepsInput?: boolean | undefined;
  checkpointId?: string | undefined;
  /** When the request was accepted. Steering that is sent while it waits in the queue is read after its input. */
  sentAt?: number;
  subgraphs: boolean;
  /** Record the state only at the end, and not after each step. */
  finalValuesOnly: boolean;
  config: {
    configurable: Fields;
    context: Fields;
    metadata: Fields;
    tags?: string[];
    recursionLimit?: number;
    interruptBefore?: "*" | string[];
    interruptAfter?: "*" | string[];
  };
}

/** What the harness reports and a client may echo. Limits, budgets and access to background tasks rest on these. */
export const READ_ONLY = ["usage", "stopReason", "plan", "asyncTasks", "_summary", "_clearing", "__interrupt__"];
/** Keys of `configurable` that LangGraph, the engine and the server keep for themselves. */
const RESERVED = /^(__|checkpoint_|langgraph_auth|(thread_id|run_id|assistant_id|owner)$)/;

export function forbidden(text: string): KeelsonError {
  return new KeelsonError("FORBIDDEN", text);
}

/** The part of a state update that a client may make. */
export function clientUpdate(given: Fields): Fields {
  checkMessageCount(given);
  const entries = Object.entries(given).filter(([key]) => !READ_ONLY.includes(key));
  for (const [key, value] of entries) {
    if (key.startsWith("_")) throw forbidden(`"${key}" is private to the agent. Leave it out.`);
    if (overwriteIn(value)) throw forbidden(`Overwriting "${key}" would skip its checks. Send an ordinary update.`);
  }
  return Object.fromEntries(entries);
}

function messagesIn({ messages = [] }: Fields): BaseMessage[] {
  return [messages].flat().flatMap((like) => {
    try {
      return [coerceMessageLikeToMessage(like as BaseMessageLike)];
    } catch {
      // The agent has the better message for one that is malformed.
      return [];
    }
  });
}

const speaksForModel = ({ type }: BaseMessage): boolean => type === "ai" || type === "remove";

/** True if an update could change which calls are still to run. An id can replace a call, or the refusal of one. */
export function altersCalls(update: Fields): boolean {
  return messagesIn(update).some((message) => speaksForModel(message) || message.id);
}

function clientContext(agent: DeepAgent, given: Fields): Fields {
  // A guard may let a run's context replace its settings, as those of `langchain` do.
  const guarded = agent.info.middleware
    .filter(({ role }) => role === "guard" || role === "approval")
    .flatMap(({ contextSchema }) => Object.keys((contextSchema as { shape?: object } | undefined)?.shape ?? {}));
  const key = ["interruptOn", ...guarded].find((each) => Object.hasOwn(given, each));
  if (key)
    throw forbidden(`A request cannot set context.${key}: the agent's approvals and limits are its own. Leave it out.`);
  return given;
}

function nodes(agent: DeepAgent, given: string | string[]): "*" | string[] {
  if (given === "*") return given;
  const unknown = [given].flat().find((node) => !Object.hasOwn(agent.graph.nodes, node));
  if (unknown === undefined) return [given].flat();
  throw new KeelsonError(
    "UNKNOWN_NODE",
    `The graph has no node "${unknown}". It has: ${Object.keys(agent.graph.nodes).join(", ")}.`,
  );
}

function configOf(agent: DeepAgent, body: RunBody, caller: Caller | undefined): RunRequest["config"] {
  const { configurable, metadata, tags, recursion_limit: steps } = body.config ?? {};
  const unreserved = (given: Fields): Fields =>
    Object.fromEntries(Object.entries(given).filter(([key]) => !RESERVED.test(key)));
  return {
    configurable: unreserved(configurable ?? {}),
    context: { ...clientContext(agent, body.context ?? {}), ...caller?.context },
    metadata: unreserved({ ...metadata, ...body.metadata }),
    ...(tags && { tags }),
    ...(steps && { recursionLimit: Math.min(steps, agent.graph.config?.recursionLimit ?? steps) }),
    ...(body.interrupt_before && { interruptBefore: nodes(agent, body.interrupt_before) }),
    ...(body.interrupt_after && { interruptAfter: nodes(agent, body.interrupt_after) }),
  };
}

/** The checkpoint that a request names. Those of subagents can be read, and no more. */
export function checkpointIdOf({
  checkpoint,
  checkpoint_id,
}: Pick<RunBody, "checkpoint" | "checkpoint_id">): string | undefined {
  if (checkpoint?.checkpoint_ns) throw forbidden("A subagent goes on only with its parent. Leave out checkpoint_ns.");
  return checkpoint?.checkpoint_id ?? checkpoint_id ?? undefined;
}

function commandOf({ resume, update, goto }: NonNullable<RunBody["command"]>): Command | undefined {
  if ([goto ?? []].flat().length > 0) throw forbidden("command.goto could skip an approval. Leave it out.");
  const changes = update ? clientUpdate(Array.isArray(update) ? Object.fromEntries(update) : update) : undefined;
  if (changes && messagesIn(changes).some(speaksForModel)) {
    throw forbidden(
      'command.update cannot change what the model said, since its calls may be approved already. Resume with an "edit" decision.',
    );
  }
  return changes || (resume ?? undefined) !== undefined
    ? new Command({ resume: resume ?? undefined, update: changes })
    : undefined;
}

/** Checks a request against the agent and the thread, so that a bad one is refused before it is queued. */
export async function toRequest(
  agent: DeepAgent,
  threadId: string,
  body: RunBody,
  caller: Caller | undefined,
): Promise<Omit<RunRequest, "finalValuesOnly">> {
  const named = body.config?.configurable?.checkpoint_id;
  const checkpointId = checkpointIdOf(body) ?? (typeof named === "string" ? named : undefined);
  // Steering may have come through a machine whose clock is ahead of this one's.
  const steering = await agent.pendingSteering({ configurable: { thread_id: threadId } });
  const request = {
    sentAt: Math.max(Date.now(), steering.at(-1)?.sentAt ?? 0),
    answers: [],
    checkpointId,
    subgraphs: body.stream_subgraphs ?? false,
    config: configOf(agent, body, caller),
  };
  const command = body.command && commandOf(body.command);
  if (!command)
    return { ...request, input: body.input ? ((await agent.prepare(clientUpdate(body.input))) as Fields) : undefined };
  if (Object.keys(body.input ?? {}).length > 0) {
    throw new KeelsonError(
      "INVALID_REQUEST",
      "Send input or command, not both. A command takes state in its `update`.",
    );
  }
  const at = { configurable: { thread_id: threadId, checkpoint_id: checkpointId } };
  const waiting = await agent.pendingInterrupts(at);
  const { resume, update } = (await agent.prepare(command, at)) as NonNullable<RunRequest["command"]>;
  // A command goes on from where the thread stands, which may be past its reviews, so it may add but not replace.
  for (const message of (update?.messages ?? []) as BaseMessage[]) message._updateId(randomUUID());
  const answers = waiting.filter(({ id = "" }) => resume && id in resume);
  return { ...request, command: { resume, update }, answers, answered: answers.map((each) => summaryOf(each, resume)) };
}

function summaryOf(interrupt: Interrupt<unknown>, resume: Fields = {}): Answered {
  const { id: interrupt_id = "" } = interrupt;
  const answer = resume[interrupt_id] as Decision & { decisions?: Decision[] };
  const decisions = approvalsIn(interrupt).map(({ id, name }, place) => {
    return { call_id: id, name, type: (answer.decisions?.[place] ?? answer).type };
  });
  return { interrupt_id, decisions };
}

/** The config goes as text. The serializer would turn an object with its marks into another, past all checks. */
export async function encodeRequest({ serde }: Checkpointer, request: RunRequest): Promise<string> {
  const [, bytes] = await serde.dumpsTyped({ ...request, config: JSON.stringify(request.config) });
  return new TextDecoder().decode(bytes);
}

export async function decodeRequest({ serde }: Checkpointer, text: string): Promise<RunRequest> {
  const stored = await serde.loadsTyped("json", text);
  return { ...stored, config: JSON.parse(stored.config) };
}

/** Undefined once the run has ended. */
export async function requestOf({ runs, checkpointer }: Service, { run_id }: Run): Promise<RunRequest | undefined> {
  const text = await runs.requestOf(run_id);
  return text ? decodeRequest(checkpointer, text) : undefined;
}
