import { KeelsonError } from "@keelson/common";
import { stopWordIn } from "@keelson/providers";
import { AIMessage, type BaseMessage, SystemMessage } from "@langchain/core/messages";
import { END } from "@langchain/langgraph";
import type { Middleware, ModelRequest, ModelSource } from "../contract/middleware.ts";
import type { Write } from "../contract/state.ts";
import { usageOf } from "../state/usage.ts";
import { toWrites } from "../state/writes.ts";
import { textOf } from "../transcript/messages.ts";
import { markAdded } from "./added-messages.ts";
import { callModel, modelName, type TokenEvents } from "./call-model.ts";
import { splitJump } from "./hook-node.ts";
import type { NodeContext } from "./node-context.ts";
import { RequestRecord } from "./record-request.ts";
import type { Seam } from "./seam.ts";
import { runWrappers } from "./wrappers.ts";

export async function modelRequest(
  { agent, runtime, state: stored }: NodeContext,
  added: readonly BaseMessage[] = [],
  state = stored,
): Promise<ModelRequest> {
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

/** `systemPrompt` and `systemMessage` are two forms of one text, and a wrapper may have changed either. */
function keepPromptInStep(changed: ModelRequest, given: ModelRequest): ModelRequest {
  if (changed.systemMessage !== given.systemMessage) return { ...changed, systemPrompt: textOf(changed.systemMessage) };
  if (changed.systemPrompt === given.systemPrompt) return changed;
  return { ...changed, systemMessage: new SystemMessage(changed.systemPrompt ?? "") };
}

/**
 * Some model classes throw where the provider stopped the reply, as with a content filter. That becomes an
 * empty reply with the provider's finish reason.
 */
async function askModel(
  node: NodeContext,
  request: ModelRequest,
  events?: TokenEvents,
  seam?: Seam,
): Promise<AIMessage> {
  try {
    return await callModel(node, request, events, seam);
  } catch (error) {
    const finish_reason = stopWordIn(error);
    if (!finish_reason) throw error;
    node.spend({ modelCalls: request.internal ? 0 : 1 });
    return new AIMessage({ content: "", response_metadata: { finish_reason } });
  }
}

/** Sends a request that has passed the wrappers. */
export function sendRequest(
  node: NodeContext,
  request: ModelRequest,
  record: RequestRecord | undefined,
  events?: TokenEvents,
  seam?: Seam,
): Promise<AIMessage> {
  request.onSend?.(request);
  if (!record) return askModel(node, request, events, seam);
  return record.send(request, async (played) => {
    if (!played) return askModel(node, request, events, seam);
    node.spend({ ...usageOf(played, node.agent.name, modelName(request.model)), modelCalls: request.internal ? 0 : 1 });
    return played;
  });
}

/** Passes a request through the model wrappers. There is no reply if one of them ends the turn, as a limit does. */
export async function throughWrappers(
  node: NodeContext,
  middleware: readonly Middleware[],
  request: ModelRequest,
  record: RequestRecord | undefined,
  core: (request: ModelRequest) => Promise<AIMessage>,
): Promise<{ reply: AIMessage | undefined; update: Write[] }> {
  const { state } = request;
  // What the outer wrappers get in that case. It is never stored.
  let noReply: AIMessage | undefined;
  const { message, update } = await runWrappers<ModelRequest, AIMessage>(
    {
      hook: "wrapModelCall",
      middleware,
      core: async (final) => ({ message: await core(final), update: [] }),
      fromCommand: async (command, last, author) => {
        const { jumpTo = [command.goto].flat().includes(END) ? "end" : undefined, rest } = splitJump(
          command.update,
          author,
        );
        const writes = markAdded(await toWrites(node.agent.fields, rest, author, state), state.messages);
        if (!last) noReply ??= new AIMessage({ content: "", response_metadata: { finish_reason: "no_reply" } });
        return {
          message: last?.message ?? (noReply as AIMessage),
          update: [...(last?.update ?? []), ...writes, ...(jumpTo ? [["jumpTo", jumpTo] as Write] : [])],
        };
      },
      isMessage: (value) => AIMessage.isInstance(value),
      pass: keepPromptInStep,
      watch: record && ((given, name) => record.trail.enter(given, name)),
    },
    request,
  );
  return { reply: message === noReply ? undefined : message, update };
}

/** `runtime.invokeModel`: a call with no prompt and no tools, through the wrappers that ask to see such calls. */
export async function invokeModel(node: NodeContext, messages: BaseMessage[], model?: ModelSource): Promise<AIMessage> {
  const { agent, state, runtime } = node;
  const request: ModelRequest = {
    model: await agent.model(model),
    messages: [...messages],
    systemMessage: new SystemMessage(""),
    systemPrompt: "",
    tools: [],
    internal: true,
    silent: true,
    state,
    runtime,
  };
  const wrappers = agent.middleware.filter((each) => each.wrapsInternalCalls);
  const record = RequestRecord.of(node, request);
  const asking = throughWrappers(node, wrappers, request, record, (final) => sendRequest(node, final, record));
  const { reply } = await asking.finally(() => record?.end());
  if (reply) return reply;
  throw new KeelsonError(
    "NO_REPLY",
    "A middleware ended an internal model call without a reply. Return a message when request.internal is set.",
  );
}
