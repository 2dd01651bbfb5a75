import { randomUUID } from "node:crypto";
import { AIMessage, type BaseMessage } from "@langchain/core/messages";
import type { EngineEvent } from "../contract/events.ts";
import type { JumpTarget, ModelRequest, Tool } from "../contract/middleware.ts";
import type { Ending, State, Write } from "../contract/state.ts";
import { applyWrites } from "../state/writes.ts";
import { toolName } from "../tools/traits.ts";
import { continueNote, joinReplies, mayAskAgain, noteAfter } from "../transcript/continuation.ts";
import { endingOf, hasCalls } from "../transcript/ending.ts";
import { callFields, fieldsOf, isFromUser, textOf, withFields } from "../transcript/messages.ts";
import { acceptReply } from "../transcript/reply.ts";
import { modelRequest, sendRequest, throughWrappers } from "./ask-model.ts";
import { TokenEvents } from "./call-model.ts";
import { splitJump } from "./hook-node.ts";
import type { NodeContext } from "./node-context.ts";
import { RequestRecord } from "./record-request.ts";
import { cutAfter, hasText, type Seam } from "./seam.ts";

/** A cut-off text and the note that asks for the rest. Both are sent, and the joined reply is stored in their place. */
type Unfinished = [start: AIMessage, note: BaseMessage] | [];

interface Answer {
  reply: AIMessage | undefined;
  ending: Ending;
  /** The messages to store for it. */
  messages: BaseMessage[];
  /** The reply as the model gave it, and as it is among `messages`. */
  source?: { given: AIMessage | undefined; accepted: BaseMessage | undefined };
  /** What the wrappers wrote. */
  update: Write[];
}

/** The calls of a reply that ended so may be incomplete or forbidden, and never run. */
const NO_CALLS: readonly Ending[] = ["filtered", "refused", "malformed"];

/** True if the model wrote text beside an earlier call. That may have been its answer, so an empty reply is no fault. */
function hasSpoken(messages: readonly BaseMessage[]): boolean {
  const last = messages.findLast((each) => isFromUser(each) || (each.type === "ai" && textOf(each).trim()));
  return AIMessage.isInstance(last) && hasCalls(last);
}

/** Sends one request through the wrappers. If it continues a cut-off reply, they get the two parts already joined. */
async function askOnce(
  node: NodeContext,
  request: ModelRequest,
  unfinished: Unfinished,
  seam: Seam,
  events: TokenEvents | undefined,
  record: RequestRecord | undefined,
): Promise<Answer> {
  const [start] = unfinished;
  const attempts: { part: AIMessage; reply: AIMessage; offered: Tool[]; joined: boolean }[] = [];
  const { reply, update } = await throughWrappers(node, node.agent.middleware, request, record, async (final) => {
    if (final.internal) return sendRequest(node, final, record, events);
    const follows = start && final.messages.findLast(AIMessage.isInstance)?.id === start.id;
    const part = await sendRequest(node, final, record, events, follows ? seam : { ...seam, earlier: undefined });
    const continues = follows && !hasCalls(part);
    const whole = continues ? joinReplies(start, part) : part;
    attempts.push({ part, reply: whole, offered: final.tools, joined: Boolean(continues) });
    return whole;
  });
  if (!reply) return { reply, ending: "finished", messages: start ? [start] : [], update };

  const attempt = attempts.find((each) => each.reply === reply) ?? attempts.at(-1);
  const offered = attempt?.offered ?? [...node.agent.tools.values()];
  const history = request.state.messages;
  let ending = endingOf(reply, offered.map(toolName));
  if (ending === "empty" && hasSpoken(history)) ending = "finished";
  const safe = NO_CALLS.includes(ending) ? new AIMessage({ ...fieldsOf(reply), ...callFields(reply, []) }) : reply;
  // A reply with calls is not asked for again: a cut-off call gets an error result, which the model reads next turn.
  if (hasCalls(safe)) ending = "finished";
  const accepted = acceptReply(safe, offered, history, node.invocation.run.saver);
  const messages = [...(attempt?.joined ? [] : unfinished), ...accepted];
  return { reply, ending, messages, update, source: { given: attempt?.part, accepted: accepted[0] } };
}

/** Streams the parts of a reply as one text. A retry voids all of it, so the earlier parts are then sent again. */
function textStream(node: NodeContext): { nextPart(): TokenEvents; end(reply: AIMessage): void } {
  let [earlier, shown] = ["", ""];
  let events: TokenEvents;
  const emit = (event: EngineEvent): void => {
    node.emit(event);
    if (event.type === "text") shown += event.text;
    if (event.type !== "retry") return;
    shown = earlier;
    if (earlier) node.emit({ type: "text", text: earlier });
  };
  return {
    nextPart() {
      earlier = shown;
      events = new TokenEvents(emit);
      return events;
    },
    end(reply) {
      const text = textOf(reply);
      if (!earlier || !reply.response_metadata.continued) events.finish(reply);
      else if (text !== shown) {
        // The join dropped a repeat or a guard changed it, or the last part was not streamed.
        node.emit({ type: "retry", attempt: 2, reason: "The parts of the reply were joined." });
        node.emit({ type: "text", text });
      }
      shown = "";
    },
  };
}

/**
 * Asks the model until its reply is whole, or may not be asked for again, which `stopReason` then says.
 * Each request passes every wrapper, so limits count it and summarization fits it to the window.
 */
export async function askUntilWhole(
  node: NodeContext,
  added: readonly BaseMessage[],
  turnsLeft: number,
): Promise<{ writes: Write[]; jumpTo: JumpTarget | undefined }> {
  const { agent, invocation } = node;
  const stream = node.listener && textStream(node);
  const writes: Write[] = [];
  const endings: Ending[] = [];
  let state: State = node.state;
  let unfinished: Unfinished = [];
  let earlier: Seam["earlier"];

  for (let fresh = added; ; fresh = []) {
    const request = await modelRequest(node, [...fresh, ...unfinished], state);
    const record = RequestRecord.of(node, request);
    const mayContinue = mayAskAgain([...endings, "cut_off"]) && endings.length + 1 < turnsLeft;
    const seam: Seam = { earlier, mayContinue, cuts: new Map() };
    const asking = askOnce(node, request, unfinished, seam, stream?.nextPart(), record);
    const { reply, ending, messages, update, source } = await asking.catch((error: unknown) => {
      record?.end();
      throw error;
    });
    const { jumpTo, rest } = splitJump(update, "wrapModelCall");
    endings.push(ending);
    const stopped = rest.some(([key]) => key === "stopReason");
    const again = !stopped && !jumpTo && mayAskAgain(endings) && endings.length < turnsLeft;
    const cut = cutAfter(seam, source?.given);
    const continues = again && ending === "cut_off" && reply !== undefined && hasText(reply);
    record?.end(source?.given, continues ? undefined : source?.accepted);

    const stored: BaseMessage[] = continues
      ? messages.slice(0, -1)
      : [...messages, ...(again ? noteAfter(ending) : [])];
    unfinished = continues ? [withFields(messages.at(-1) as AIMessage, { id: randomUUID() }), continueNote()] : [];
    earlier = continues && cut ? { ...cut, id: unfinished[0]?.id } : undefined;
    const written: Write[] = [["messages", [...fresh, ...stored]], ...rest];
    writes.push(...written);

    if (stream && reply && !continues) {
      stream.end(reply);
      if (again && ending !== "paused") {
        node.emit({ type: "retry", attempt: endings.length + 1, reason: `The reply was not whole (${ending}).` });
      }
      const contextTokens = reply.usage_metadata?.total_tokens ?? 0;
      node.emit({ type: "usage", usage: invocation.run.usage.totals().thread, contextTokens });
    }
    if (!again) {
      if (ending !== "finished" && !stopped && jumpTo !== "model") writes.push(["stopReason", ending]);
      writes.push(["_turns", (node.state._turns as number) + endings.length]);
      return { writes, jumpTo: jumpTo ?? (reply ? undefined : "end") };
    }
    state = applyWrites(agent.fields, state, written);
  }
}
