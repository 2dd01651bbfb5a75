import type { AIMessage, AIMessageChunk, BaseMessage, ToolMessage } from "@langchain/core/messages";
import { fitImages } from "../rules/images.ts";
import { blocksOf, isStandard, metadataOf, plainReply, wholeReply, withFields } from "../rules/message.ts";
import type { Target } from "../rules/rules.ts";
import { digest, digestAfter, type Place, sealFor, sealOf, withValidThinking } from "../rules/thinking.ts";
import { declarationOf } from "../rules/tools.ts";
import { wholeUsage } from "../rules/usage.ts";
import { callFields, joinCalls } from "./calls.ts";
import { authorOf } from "./target.ts";

/** One request to a model, as its provider requires it, and the way back for the reply. */
export interface Exchange {
  messages: BaseMessage[];
  /** Makes the reply fit to use. `original` is what the provider sent, where a hook has since rewritten it. */
  receive(reply: AIMessage, original?: AIMessage): AIMessage;
}

/** What a message is sent as after the prefix `before`, and the prefix that then ends with it. */
interface Step {
  given: BaseMessage;
  before: string;
  sent: BaseMessage | undefined;
  after: string;
}

// By model name, and then by a conversation's first message, so that each goes when its conversation does.
const knownSteps = new Map<string, WeakMap<BaseMessage, Step[]>>();

/** The steps of the last request. With them, a turn fits only the messages that are new, or that follow a change. */
function lastSteps(model: string, transcript: readonly BaseMessage[]): Step[] {
  const first = transcript.find(({ type }) => type !== "system");
  if (!first) return [];
  const known = knownSteps.get(model) ?? new WeakMap<BaseMessage, Step[]>();
  const steps = known.get(first) ?? [];
  knownSteps.set(model, known.set(first, steps));
  return steps;
}

/** A call and its result get the same new id, wherever they stand. */
function fitId(id: string, { rules }: Target): string {
  return !rules?.callId || rules.callId.test(id) ? id : digest(id);
}

function isForeign(reply: AIMessage, { rules }: Target): boolean {
  const author = authorOf(reply);
  if (author) return author !== rules;
  // A reply that names some provider may come from a class that we do not know. One that names none was given as input.
  return rules !== undefined && (isStandard(reply) || "model_provider" in metadataOf(reply));
}

function fitReply(given: AIMessage, target: Target, place: Place): AIMessage | undefined {
  let reply = isForeign(given, target) ? plainReply(given) : given;
  const { rules } = target;
  const calls = (reply.tool_calls ?? []).map((call) => ({ ...call, id: fitId(call.id ?? "", target) }));
  if (rules) {
    // Whoever changed `tool_calls` or the text need not have known of the provider's own copies.
    reply = withValidThinking(wholeReply(reply, callFields(reply, calls)), place);
    reply = rules.replay?.(reply, target) ?? reply;
  }
  const saysNothing = blocksOf(reply).every(({ type, text }) => type === "text" && text === "");
  return saysNothing && calls.length === 0 ? undefined : reply;
}

function fitMessage(message: BaseMessage, target: Target, place: Place): BaseMessage | undefined {
  if (message.type === "ai") return fitReply(message as AIMessage, target, place);
  const fitted = fitImages(message, target.rules);
  const { tool_call_id: id } = message as Partial<ToolMessage>;
  return id && fitId(id, target) !== id ? withFields(fitted, { tool_call_id: fitId(id, target) }) : fitted;
}

/**
 * Fits a valid transcript to a model. Stored messages are not changed.
 * `refused` says that the provider has just turned this request away for its thinking.
 */
export function exchangeWith(
  target: Target,
  transcript: readonly BaseMessage[],
  tools: readonly object[],
  refused = false,
): Exchange {
  const { name, rules } = target;
  const signing = rules?.signing?.(name);
  const bound = signing?.bound;
  const refusals = signing ? (sealOf(transcript.findLast(sealOf))?.refusals ?? 0) + Number(refused) : 0;
  const steps = lastSteps(name, transcript);

  const offered = bound
    ? tools.map((tool) => [declarationOf(tool) ?? tool, (tool as { extras?: unknown }).extras])
    : [];
  let prefix = rules ? digest(rules.kind.source, refusals, offered) : "";
  const place = (): Place => ({ model: name, signing, prefix, refusals });
  const messages: BaseMessage[] = [];
  transcript.forEach((given, at) => {
    let step = steps[at];
    if (step?.given !== given || step.before !== prefix) {
      const sent = fitMessage(given, target, place());
      step = { given, before: prefix, sent, after: bound && sent ? digestAfter(prefix, sent, signing) : prefix };
      steps[at] = step;
    }
    if (step.sent) messages.push(step.sent);
    prefix = step.after;
  });
  steps.length = transcript.length;

  function receive(reply: AIMessage, original = reply): AIMessage {
    const { tool_call_chunks: pieces } = reply as unknown as Partial<AIMessageChunk>;
    return withFields(reply, {
      ...(pieces?.length && { tool_call_chunks: joinCalls(pieces), tool_calls: [] }),
      usage_metadata: wholeUsage(original, target),
      response_metadata: { ...reply.response_metadata, ...sealFor(original, place()) },
    });
  }
  return { messages, receive };
}
