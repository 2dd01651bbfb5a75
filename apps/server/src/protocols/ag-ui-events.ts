import { isDeepStrictEqual } from "node:util";
import { reasoningOf } from "@keelson/engine";
import { approvalsIn } from "@keelson/middleware/human-in-the-loop";
import { AIMessage } from "@langchain/core/messages";
import type { Interrupt } from "@langchain/langgraph";
import { frontEndCallIn } from "../runs/front-end-tools.ts";
import { type Input, questionId } from "./ag-ui-input.ts";
import type { Logged, Piece, PlainMessage, Values } from "./logged.ts";

type Event = { type: string } & Record<string, unknown>;

const ROLES: Record<string, string> = { human: "user", ai: "assistant", tool: "tool" };
/** The root agent's events that AG-UI has its own for. The others go out as `CUSTOM`. */
const TRANSLATED = ["text", "reasoning", "tool_start", "tool_end", "approval"];

const APPROVAL_SCHEMA = {
  type: "object",
  properties: { approved: { type: "boolean" }, editedArgs: { type: "object" } },
  required: ["approved"],
};

function thoughtOf({ content = "", additional_kwargs, response_metadata }: PlainMessage): string {
  return reasoningOf(new AIMessage({ content, additional_kwargs, response_metadata }));
}

const textOf = ({ content = "" }: PlainMessage): string => new AIMessage({ content }).text;

/** A person's attachments go back as they came, or the snapshot would take them off the page. */
function partsOf({ content = "" }: PlainMessage): unknown {
  if (typeof content === "string") return content;
  return (content as Record<string, unknown>[]).flatMap(({ type, text, data, url, mimeType }): object[] => {
    if (type === "text") return [{ type, text }];
    const source = { type: data ? "data" : "url", value: data ?? url, mimeType };
    return source.value && (url || mimeType) ? [{ type: type === "file" ? "document" : type, source }] : [];
  });
}

/** In AG-UI, a reply's reasoning is a message of its own. */
function toAgUi(message: PlainMessage): object[] {
  const { id, type, tool_calls, tool_call_id: toolCallId, status } = message;
  const content = type === "human" ? partsOf(message) : textOf(message);
  const toolCalls = tool_calls?.map(({ id, name, args }) => {
    return { id, type: "function", function: { name, arguments: JSON.stringify(args) } };
  });
  const error = status === "error" ? content : undefined;
  const thought = type === "ai" && thoughtOf(message);
  return [
    ...(thought ? [{ id: `${id}:reasoning`, role: "reasoning", content: thought }] : []),
    { id, role: ROLES[type] ?? "system", content, toolCallId, error, ...(toolCalls?.length && { toolCalls }) },
  ];
}

/** Reminders and summaries are the agent's own. */
function isShown({ type, additional_kwargs }: PlainMessage): boolean {
  return type !== "human" || (additional_kwargs?.lc_source ?? "steer") === "steer";
}

function questionsIn(interrupt: Interrupt<unknown>): object[] {
  const { id, value } = interrupt;
  const approvals = approvalsIn(interrupt).map((approval) => ({
    id: questionId(approval),
    reason: "tool_call",
    toolCallId: approval.id,
    message: approval.description,
    responseSchema: APPROVAL_SCHEMA,
    metadata: approval,
  }));
  if (approvals.length > 0) return approvals;
  return [
    { id, reason: "input_required", message: typeof value === "string" ? value : undefined, metadata: { value } },
  ];
}

/** Turns one run's log into AG-UI events. Text goes out as it is written, and calls once they are stored. */
export class AgUiEvents {
  readonly #ids: { threadId: string; runId: string };
  readonly #known: Set<string>;
  /** By call, the ids that the client gave to the results that it has. */
  readonly #results: Map<string | undefined, string>;
  #messages: PlainMessage[];
  /** The reply that is being streamed, and that the thread does not hold yet. */
  #reply: { id: string; text: string; hasThought: boolean } | undefined;
  #open: { kind: "text" | "reasoning"; messageId: string } | undefined;
  #state: object | undefined;
  #interrupts: Interrupt<unknown>[] = [];
  #failure: { error: string; message: string } | undefined;

  constructor({ threadId, runId, messages }: Input, held: Values | undefined) {
    this.#ids = { threadId, runId };
    this.#results = new Map(messages.flatMap(({ id, toolCallId }) => (toolCallId ? [[toolCallId, id]] : [])));
    this.#messages = held?.messages ?? [];
    this.#known = new Set(held?.messages?.map(({ id }) => id));
  }

  *#close(): Generator<Event> {
    const { kind, messageId } = this.#open ?? {};
    this.#open = undefined;
    if (kind === "text") yield { type: "TEXT_MESSAGE_END", messageId };
    if (kind === "reasoning") yield* ["REASONING_MESSAGE_END", "REASONING_END"].map((type) => ({ type, messageId }));
  }

  *#say(kind: "text" | "reasoning", messageId: string, delta: string): Generator<Event> {
    if (!delta) return;
    const prefix = `${kind.toUpperCase()}_MESSAGE`;
    if (this.#open?.messageId !== messageId) {
      yield* this.#close();
      this.#open = { kind, messageId };
      if (kind === "reasoning") yield { type: "REASONING_START", messageId };
      yield { type: `${prefix}_START`, messageId, role: kind === "text" ? "assistant" : kind };
    }
    yield { type: `${prefix}_CONTENT`, messageId, delta };
  }

  *#piece([piece, { langgraph_checkpoint_ns: task = "" }]: Piece): Generator<Event> {
    const { type, id } = piece;
    if (type !== "ai" || task.startsWith("tools:")) return;
    // A second reply in one step means that the first was given up, as after a broken stream.
    if (this.#reply && this.#reply.id !== id) {
      // A client keeps its reasoning messages unless a snapshot has one, so this has the next reply's.
      const next = { id: `${id}:reasoning`, role: "reasoning", content: "" };
      yield* this.#snapshot(this.#reply.hasThought ? [next] : []);
    }
    const { text = "", hasThought = false } = this.#reply ?? {};
    this.#reply = { id, text: text + textOf(piece), hasThought: hasThought || thoughtOf(piece) !== "" };
    yield* this.#say("reasoning", `${id}:reasoning`, thoughtOf(piece));
    yield* this.#say("text", id, textOf(piece));
  }

  *#stored(message: PlainMessage): Generator<Event> {
    const { id, tool_calls = [], tool_call_id } = message;
    this.#known.add(id);
    if (tool_call_id && !this.#results.has(tool_call_id))
      yield {
        type: "TOOL_CALL_RESULT",
        messageId: id,
        toolCallId: tool_call_id,
        content: textOf(message),
        role: "tool",
      };
    for (const { id: toolCallId, name, args } of tool_calls) {
      yield { type: "TOOL_CALL_START", toolCallId, toolCallName: name, parentMessageId: id };
      yield { type: "TOOL_CALL_ARGS", toolCallId, delta: JSON.stringify(args) };
      yield { type: "TOOL_CALL_END", toolCallId };
    }
  }

  *#step({ messages = [], ...state }: Values): Generator<Event> {
    yield* this.#close();
    for (const message of messages) if (!this.#known.has(message.id)) yield* this.#stored(message);
    this.#messages = messages;
    const reply = this.#reply;
    const kept = reply && messages.findLast(({ id }) => id === reply.id);
    if (reply && (!kept || textOf(kept) !== reply.text)) yield* this.#snapshot();
    this.#reply = undefined;
    if (!isDeepStrictEqual(state, this.#state)) yield { type: "STATE_SNAPSHOT", snapshot: state };
    this.#state = state;
  }

  /** The messages that the thread holds. It takes back whatever was streamed and not kept. */
  *#snapshot(coming: object[] = []): Generator<Event> {
    yield* this.#close();
    this.#reply = undefined;
    const withClientsId = (each: PlainMessage) => ({ ...each, id: this.#results.get(each.tool_call_id) ?? each.id });
    const held = this.#messages.filter(isShown).map(withClientsId).flatMap(toAgUi);
    yield { type: "MESSAGES_SNAPSHOT", messages: [...held, ...coming] };
  }

  /** What the thread holds at the end. */
  *snapshots(values: Values | undefined): Generator<Event> {
    if (!values) return;
    this.#reply = undefined;
    yield* this.#step(values);
    yield* this.#snapshot();
  }

  *#end({ status, stop_reason }: { status: string; stop_reason?: string }): Generator<Event> {
    yield* this.#close();
    if (this.#failure) return yield { type: "RUN_ERROR", code: this.#failure.error, message: this.#failure.message };
    // To AG-UI, a run that waits only for the front end's own tools has succeeded.
    const interrupts = this.#interrupts.filter((each) => !frontEndCallIn(each)).flatMap(questionsIn);
    const calls = this.#interrupts.flatMap((each) => frontEndCallIn(each) ?? []);
    const pending = calls.length > 0 && { pendingToolCallIds: calls };
    const ended = status === "success" ? { type: "success", ...pending } : { type: "cancelled" };
    const outcome = interrupts.length > 0 ? { type: "interrupt", interrupts } : ended;
    yield { type: "RUN_FINISHED", ...this.#ids, outcome, result: stop_reason && { stopReason: stop_reason } };
  }

  *of({ mode, data }: Logged): Generator<Event> {
    if (mode === "messages") yield* this.#piece(data as Piece);
    if (mode === "error") this.#failure = data as { error: string; message: string };
    if (mode === "end") yield* this.#end(data as { status: string });
    if (mode === "values") {
      const interrupts = (data as Values).__interrupt__ as Interrupt<unknown>[] | undefined;
      if (interrupts) this.#interrupts = interrupts;
      else yield* this.#step(data as Values);
    }
    if (mode === "custom") {
      const { type = "custom", agent } = (data ?? {}) as { type?: string; agent?: string[] };
      if (agent?.length !== 0 || !TRANSLATED.includes(type)) yield { type: "CUSTOM", name: String(type), value: data };
    }
  }
}
