import { setImmediate } from "node:timers/promises";
import { AIMessage, type BaseMessage, SystemMessage } from "@langchain/core/messages";
import { END } from "@langchain/langgraph";
import type { ModelRequest, Tool } from "../contract/middleware.ts";
import type { StopReason, Write } from "../contract/state.ts";
import { messagesIn, toWrites } from "../state/writes.ts";
import { lastTurn, reminder, textOf } from "../transcript/messages.ts";
import { mostRepeated } from "../transcript/repeats.ts";
import { acceptReply } from "../transcript/reply.ts";
import { callModel, TokenEvents } from "./call-model.ts";
import { splitJump } from "./hook-node.ts";
import type { NodeContext } from "./node-context.ts";
import type { NodeResult } from "./route.ts";
import { type Attempt, runWrappers } from "./wrappers.ts";

export async function modelRequest(node: NodeContext, added: readonly BaseMessage[] = []): Promise<ModelRequest> {
  const { agent, state, runtime } = node;
  return {
    model: await agent.model(),
    messages: state.messages.concat(added),
    systemMessage: agent.systemMessage,
    systemPrompt: textOf(agent.systemMessage),
    tools: [...agent.tools.values()],
    state,
    runtime,
  };
}

function keepPromptInStep(changed: ModelRequest, given: ModelRequest): ModelRequest {
  if (changed.systemMessage !== given.systemMessage) return { ...changed, systemPrompt: textOf(changed.systemMessage) };
  if (changed.systemPrompt === given.systemPrompt) return changed;
  return { ...changed, systemMessage: new SystemMessage(changed.systemPrompt ?? "") };
}

/** True if a tool's result is itself the answer. It is so once: a hook that sends the run back gets a model turn. */
function answeredDirectly({ agent, invocation, state }: NodeContext): boolean {
  const direct = (name = ""): boolean => Boolean(agent.tools.get(name)?.returnDirect);
  const { results } = lastTurn(state.messages);
  const answer = state._turns !== 0 && results.find(({ name, status }) => status !== "error" && direct(name));
  if (!answer) return false;
  const given = invocation.run.shared(answeredDirectly, () => new Set<unknown>());
  if (given.has(answer.id)) return false;
  given.add(answer.id);
  return true;
}

/** Why no turn may be taken, or else what the model must be told first. */
function checkProgress({ agent: { limits }, invocation, state }: NodeContext): {
  stop?: StopReason;
  warning?: BaseMessage;
} {
  if (state.stopReason) return { stop: state.stopReason };
  if ((state._turns as number) >= Math.min(limits.maxTurns, invocation.maxTurns ?? Infinity))
    return { stop: "turn_limit" };
  const { name, count = 0 } = mostRepeated(state.messages) ?? {};
  if (count >= limits.stopAtRepeats) return { stop: "loop" };
  if (count === 0 || count % limits.warnAtRepeats !== 0) return {};
  const text = `You have repeated the same ${name} call ${count} times and got the same result. Try another way, or answer with what you have. The run stops at ${limits.stopAtRepeats} repeats.`;
  return { warning: reminder(text) };
}

export async function runModel(node: NodeContext): Promise<NodeResult> {
  const { agent, state, invocation } = node;
  // With a local model and SQLite a run waits on nothing, and would starve timers, signals and other threads.
  await setImmediate();
  const steering = node.unreadSteering();
  for (const id of invocation.path.length > 0 ? [] : invocation.run.inbox.keys()) {
    if (!steering.some((each) => each.id === id)) invocation.run.inbox.delete(id);
  }
  if (steering.length === 0 && answeredDirectly(node)) return { writes: [], at: node.position([], "end") };
  const { stop, warning } = checkProgress(node);
  if (stop) return { writes: [["stopReason", stop]], at: node.position([], "end") };

  for (const message of steering) node.emit({ type: "steer", text: textOf(message) });
  const added = warning ? [warning, ...steering] : steering;
  const events = invocation.run.listener && new TokenEvents((event) => node.emit(event));
  const offeredWith = new Map<unknown, Tool[]>();
  // What outer wrappers get when an inner one ends the turn without a reply, as a limit does. It is never stored.
  let noReply: AIMessage | undefined;
  const { message: returned, update } = await runWrappers<ModelRequest, AIMessage>(
    {
      layers: agent.middleware.flatMap((each) =>
        each.wrapModelCall
          ? [{ name: `${each.name}.wrapModelCall`, wrap: each.wrapModelCall.bind(each) as never }]
          : [],
      ),
      core: async (request): Promise<Attempt<AIMessage>> => {
        const reply = await callModel(node, request, events);
        offeredWith.set(reply, request.tools);
        return { message: reply, update: [] };
      },
      fromCommand: async (command, last, author) => {
        const { jumpTo = [command.goto].flat().includes(END) ? "end" : undefined, rest } = splitJump(command.update);
        const writes = await toWrites(agent.fields, rest, author, state);
        if (!last) noReply ??= new AIMessage({ content: "", response_metadata: { finish_reason: "no_reply" } });
        return {
          message: last?.message ?? (noReply as AIMessage),
          update: [...(last?.update ?? []), ...writes, ...(jumpTo ? [["jumpTo", jumpTo] as Write] : [])],
        };
      },
      isMessage: (value) => AIMessage.isInstance(value),
      pass: keepPromptInStep,
      signalOf: ({ runtime }) => runtime.signal,
    },
    await modelRequest(node, added),
  );

  const message = returned === noReply ? undefined : returned;
  const offered = offeredWith.get(message) ?? [...offeredWith.values()].at(-1) ?? [...agent.tools.values()];
  const turn = [...added, ...(message ? acceptReply(message, offered, state.messages) : [])];
  if (message && events) {
    events.finish(message);
    const contextTokens = message.usage_metadata?.total_tokens ?? 0;
    node.emit({ type: "usage", usage: invocation.run.usage().thread, contextTokens });
  }
  const { jumpTo, rest } = splitJump(update);
  const writes: Write[] = [["messages", turn], ...(rest as Write[]), ["_turns", (state._turns as number) + 1]];
  const after = messagesIn(update).length > 0 ? node.runtime.draft(state) : undefined;
  after?.apply(writes);
  // Left in the inbox, a message would be delivered again whenever a hook or an edit removed it.
  for (const { id } of steering) invocation.run.inbox.delete(id);
  return { writes, at: node.position(after?.state.messages ?? turn, jumpTo ?? (message ? undefined : "end")) };
}
