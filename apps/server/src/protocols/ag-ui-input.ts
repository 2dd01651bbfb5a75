import { isDeepStrictEqual } from "node:util";
import { isRecord, parseJson } from "@keelson/common";
import { hasReducer } from "@keelson/engine";
import { approvalsIn } from "@keelson/middleware/human-in-the-loop";
import type { BaseMessage } from "@langchain/core/messages";
import type { Interrupt } from "@langchain/langgraph";
import { type DeepAgent, KeelsonError, type PendingApproval } from "keelson";
import { z } from "zod/v4";
import { parse } from "../http/router.ts";
import { type FrontEnd, frontEndCallIn } from "../runs/front-end-tools.ts";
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
  error: z.string().nullish(),
  toolCalls: z.array(z.object({ id: name, function: z.object({ name, arguments: z.string() }) })).optional(),
});

const answer = z.object({
  interruptId: z.string(),
  status: z.enum(["resolved", "cancelled"]),
  payload: z.unknown().optional(),
});

const tool = z.object({
  name: z.string().regex(/^[\w-]{1,64}$/, 'Expected 1 to 64 letters, digits, "_" or "-"'),
  description: z.string().default(""),
  parameters: z.looseObject({ type: z.literal("object").optional() }).nullish(),
});

export const runAgentInput = z.object({
  threadId: newThreadId,
  runId: name,
  messages: z.array(message),
  state: fields.nullish(),
  tools: z.array(tool).max(1_000).nullish(),
  context: z.array(z.object({ description: z.string(), value: z.string() })).nullish(),
  forwardedProps: z.unknown().optional(),
  resume: z.array(answer).nullish(),
});

export type Input = z.infer<typeof runAgentInput>;
type Message = z.infer<typeof message>;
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

/** A call that failed may have its `error` and nothing else. */
function contentOf({ content: given, error }: Message): string | object[] {
  const expected = z.union([z.string(), z.array(part)], "Expected a message's text or parts");
  const content = parse(expected, given === "" ? (error ?? "") : (given ?? ""));
  return typeof content === "string" ? content : content.map(toBlock);
}

function argsOf({ name, arguments: text }: { name: string; arguments: string }): object {
  const args = parseJson(text || "{}");
  if (isRecord(args)) return args;
  throw new KeelsonError("INVALID_REQUEST", `The arguments of a call of "${name}" must be a JSON object.`);
}

function toMessage(given: Message): object {
  const { id, role, toolCallId, toolCalls, error } = given;
  return {
    id,
    role,
    content: contentOf(given),
    ...(error && { status: "error" }),
    ...(toolCallId && { tool_call_id: toolCallId }),
    ...(toolCalls && {
      tool_calls: toolCalls.map(({ id, function: call }) => ({ id, name: call.name, args: argsOf(call) })),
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

function toResume(waiting: Interrupt<unknown>[], answers: Answer[]): Record<string, unknown> {
  const unused = new Map(answers.map((each) => [each.interruptId, each]));
  const take = (id: string): Answer => {
    const found = unused.get(id);
    if (!found) throw new KeelsonError("INVALID_REQUEST", `resume must answer every interrupt, and lacks "${id}".`);
    unused.delete(id);
    return found;
  };
  const resume: Record<string, unknown> = {};
  for (const interrupt of waiting.filter((each) => !frontEndCallIn(each))) {
    const { id = "" } = interrupt;
    const decisions = approvalsIn(interrupt).map((each) => toDecision(each, take(questionId(each))));
    resume[id] = decisions.length > 0 ? { decisions } : (take(id).payload ?? null);
  }
  const [stale] = unused.keys();
  if (stale !== undefined) throw new KeelsonError("STALE_RESUME", `No interrupt "${stale}" waits for an answer.`);
  return resume;
}

function checkToolNames(agent: DeepAgent, tools: FrontEnd["tools"]): void {
  const names = [...agent.info.tools.keys(), ...tools.map(({ name }) => name)];
  const twice = names.find((each, place) => names.indexOf(each) < place);
  if (twice) throw new KeelsonError("INVALID_REQUEST", `Two tools are named "${twice}". Rename the front end's.`);
}

/** The client's results for open calls of its own tools. It may run one while another call still waits for approval. */
function newResults({ messages, tools }: Input, held: Values | undefined, waiting: Interrupt<unknown>[]): Message[] {
  const stored = held?.messages ?? [];
  const calls = stored.findLast(({ type }) => type === "ai")?.tool_calls ?? [];
  return calls
    .filter(({ id }) => !stored.some(({ tool_call_id }) => tool_call_id === id))
    .filter(({ id, name }) => tools?.some((each) => each.name === name) || waiting.map(frontEndCallIn).includes(id))
    .flatMap(({ id }) => messages.findLast(({ role, toolCallId }) => role === "tool" && toolCallId === id) ?? []);
}

/** What the page tells the model. It is prepared like a message, so that guards can redact or refuse it. */
async function promptOf(agent: DeepAgent, { context }: Input): Promise<string | undefined> {
  if (!context?.length) return undefined;
  const entries = context.map(({ description, value }) => `${description}:\n${value}`);
  const content = ["The user's application gives this context.", ...entries].join("\n\n");
  const prepared = await agent.prepare({ messages: [{ role: "user", content }] });
  return (prepared as { messages?: BaseMessage[] }).messages?.map(({ text }) => text).join("\n\n");
}

/** The run that an input asks for, on a thread whose state is `held`. */
export async function toRun(
  agent: DeepAgent,
  input: Input,
  held: Values | undefined,
): Promise<{ body: Omit<RunBody, "assistant_id">; frontEnd: FrontEnd | undefined }> {
  const { threadId: thread_id, context, forwardedProps } = input;
  const [tools, answers] = [input.tools ?? [], input.resume ?? []];
  checkToolNames(agent, tools);
  const said = newMessages(input, held);
  if (!held && said.length === 0) throw new KeelsonError("INVALID_REQUEST", "A new thread needs a message.");
  const waiting = await agent.pendingInterrupts({ configurable: { thread_id } });
  const results = newResults(input, held, waiting);
  const prompt = await promptOf(agent, input);

  // A new message closes the paused step, so the results come in ahead of it. Otherwise they answer their pauses.
  const resumes = answers.length > 0 || (results.length > 0 && said.length === 0);
  const resume = answers.length > 0 ? toResume(waiting, answers) : {};
  for (const pause of waiting)
    if (results.some(({ toolCallId }) => toolCallId === frontEndCallIn(pause))) resume[pause.id ?? ""] = true;
  const messages = resumes ? said : [...results.map(toMessage), ...said];
  const changes = { ...changedState(agent, input, held), ...(messages.length > 0 && { messages }) };
  const update = Object.keys(changes).length > 0 ? changes : undefined;
  const command = { resume: Object.keys(resume).length > 0 ? resume : undefined, update };
  const toResult = (each: Message) => ({
    callId: each.toolCallId ?? "",
    content: contentOf(each),
    failed: !!each.error,
  });
  return {
    body: {
      ...(resumes ? { command } : { input: update }),
      config: { configurable: { ag_ui: { context, forwardedProps } } },
      stream_mode: ["values", "messages-tuple"],
      if_not_exists: "create",
    },
    frontEnd:
      prompt || tools.length + results.length > 0 ? { tools, results: results.map(toResult), prompt } : undefined,
  };
}
