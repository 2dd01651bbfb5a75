import { isDeepStrictEqual } from "node:util";
import { parseJson } from "@keelson/common";
import { hasReducer } from "@keelson/engine";
import { approvalsIn } from "@keelson/middleware/human-in-the-loop";
import { type DeepAgent, KeelsonError, type PendingApproval } from "keelson";
import { z } from "zod/v4";
import { parse } from "../http/router.ts";
import { fields } from "../wire/replies.ts";
import { name, newThreadId, type RunBody } from "../wire/requests.ts";
import type { Values } from "./logged.ts";

const source = z.object({ type: z.enum(["data", "url"]), value: z.string(), mimeType: z.string().optional() });
const part = z.discriminatedUnion("type", [
  z.object({ type: z.literal("text"), text: z.string() }),
  z.object({ type: z.enum(["image", "audio", "video", "document"]), source }),
]);

const message = z.object({
  id: name,
  role: z.enum(["user", "assistant", "system", "developer", "tool", "activity", "reasoning"]),
  content: z.unknown().optional(),
  toolCallId: z.string().optional(),
  toolCalls: z.array(z.object({ id: name, function: z.object({ name, arguments: z.string() }) })).optional(),
});

const answer = z.object({
  interruptId: z.string(),
  status: z.enum(["resolved", "cancelled"]),
  payload: z.unknown().optional(),
});

export const runAgentInput = z.object({
  threadId: newThreadId,
  runId: name,
  messages: z.array(message),
  state: fields.nullish(),
  tools: z.array(z.unknown()).max(0, "This server cannot call a front end's tools. Give them to the agent").nullish(),
  context: z.array(z.object({ description: z.string(), value: z.string() })).nullish(),
  forwardedProps: z.unknown().optional(),
  resume: z.array(answer).nullish(),
});

type Input = z.infer<typeof runAgentInput>;
type Answer = z.infer<typeof answer>;

const verdict = z.union(
  [z.looseObject({ type: z.string() }), z.object({ approved: z.boolean(), editedArgs: fields.optional() })],
  'Expected a payload such as { "approved": true }, or a decision such as { "type": "approve" }',
);

/** AG-UI asks about each call by itself, where one interrupt of ours may hold several. */
export function questionId({ interruptId, id }: PendingApproval): string {
  return `${interruptId}:${id}`;
}

function toBlock(given: z.infer<typeof part>): object {
  if (given.type === "text") return given;
  const { type, value, mimeType } = given.source;
  return { type: given.type === "document" ? "file" : given.type, [type]: value, mimeType };
}

function toMessage({ id, role, content: given, toolCallId, toolCalls }: z.infer<typeof message>): object {
  const content = parse(z.union([z.string(), z.array(part)], "Expected a message's text or parts"), given ?? "");
  return {
    id,
    role,
    content: typeof content === "string" ? content : content.map(toBlock),
    ...(toolCallId && { tool_call_id: toolCallId }),
    ...(toolCalls && {
      tool_calls: toolCalls.map(({ id, function: call }) => ({ id, name: call.name, args: parseJson(call.arguments) })),
    }),
  };
}

/** A client sends its whole conversation each time. Once the thread has begun, only the agent adds replies to it. */
function newMessages({ messages }: Input, held: Values | undefined): object[] {
  const known = new Set(held?.messages?.map(({ id }) => id));
  const roles = ["user", "system", "developer", ...(held ? [] : ["assistant", "tool"])];
  return messages.filter(({ id, role }) => roles.includes(role) && !known.has(id)).map(toMessage);
}

/** A client sends its whole state too, which a key with a reducer would merge into itself. */
function changedState(agent: DeepAgent, { state }: Input, held: Values | undefined): Values {
  const isChange = ([key, value]: [string, unknown]): boolean =>
    key !== "messages" && (!held || (!hasReducer(agent.info, key) && !isDeepStrictEqual(value, held[key])));
  return Object.fromEntries(Object.entries(state ?? {}).filter(isChange));
}

function toDecision({ id, name }: PendingApproval, { status, payload }: Answer): object {
  if (status === "cancelled") return { id, type: "reject" };
  const given = parse(verdict, payload);
  if ("type" in given) return { ...given, id };
  if (given.approved && given.editedArgs) return { id, type: "edit", editedAction: { name, args: given.editedArgs } };
  return { id, type: given.approved ? "approve" : "reject" };
}

async function toResume(agent: DeepAgent, thread_id: string, answers: Answer[]): Promise<Record<string, unknown>> {
  const unused = new Map(answers.map((each) => [each.interruptId, each]));
  const take = (id: string): Answer => {
    const found = unused.get(id);
    if (!found) throw new KeelsonError("INVALID_REQUEST", `resume must answer every interrupt, and lacks "${id}".`);
    unused.delete(id);
    return found;
  };
  const resume: Record<string, unknown> = {};
  for (const interrupt of await agent.pendingInterrupts({ configurable: { thread_id } })) {
    const { id = "" } = interrupt;
    const decisions = approvalsIn(interrupt).map((each) => toDecision(each, take(questionId(each))));
    resume[id] = decisions.length > 0 ? { decisions } : (take(id).payload ?? null);
  }
  const [stale] = unused.keys();
  if (stale !== undefined) throw new KeelsonError("STALE_RESUME", `No interrupt "${stale}" waits for an answer.`);
  return resume;
}

/** The run that an input asks for, on a thread whose state is `held`. */
export async function toRunBody(
  agent: DeepAgent,
  input: Input,
  held: Values | undefined,
): Promise<Omit<RunBody, "assistant_id">> {
  const { threadId, context, forwardedProps, resume } = input;
  const messages = newMessages(input, held);
  if (!held && messages.length === 0) throw new KeelsonError("INVALID_REQUEST", "A new thread needs a message.");
  const changes = { ...changedState(agent, input, held), ...(messages.length > 0 && { messages }) };
  const update = Object.keys(changes).length > 0 ? changes : undefined;
  return {
    ...(resume?.length ? { command: { resume: await toResume(agent, threadId, resume), update } } : { input: update }),
    config: { configurable: { ag_ui: { context, forwardedProps } } },
    stream_mode: ["values", "messages-tuple"],
    if_not_exists: "create",
  };
}
