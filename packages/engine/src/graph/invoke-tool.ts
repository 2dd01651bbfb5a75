import { createHash } from "node:crypto";
import type { BaseMessage, ToolMessage } from "@langchain/core/messages";
import { raceWithSignal } from "@langchain/core/runnables";
import { END, isCommand, type LangGraphRunnableConfig } from "@langchain/langgraph";
import { callingHook } from "../contract/hook-errors.ts";
import type { AnyCommand, Tool, ToolContext, ToolOutcome, ToolRequest } from "../contract/middleware.ts";
import type { Write } from "../contract/state.ts";
import { messagesIn, toWrites } from "../state/writes.ts";
import { toolResult } from "../tools/failure.ts";
import { isGuarded } from "../tools/traits.ts";
import { FOLLOWS_CALL, isResult, lastTurn, withFields } from "../transcript/messages.ts";
import { checkContent } from "../transcript/reducer.ts";
import { markAdded } from "./added-messages.ts";
import type { NodeContext } from "./node-context.ts";
import { INVOCATION, type Invocation } from "./run.ts";
import { transformedCallbacks } from "./transformed-callbacks.ts";

/** Reads a `Command` from a tool or a wrapper: the call's result, and the other writes. */
export async function fromCommand(
  node: NodeContext,
  request: ToolRequest,
  command: AnyCommand,
  last?: ToolOutcome,
): Promise<ToolOutcome> {
  const { toolCall: call, state } = request;
  const writes = await toWrites(node.agent.fields, command.update, `The ${call.name} call`, state);
  const written = messagesIn(markAdded(writes, node.state.messages));
  const result = written.findLast((each) => isResult(each) && each.tool_call_id === call.id) as ToolMessage | undefined;
  const follow = (each: BaseMessage): BaseMessage =>
    each.type === "remove"
      ? each
      : withFields(each, { additional_kwargs: { ...each.additional_kwargs, [FOLLOWS_CALL]: call.id } });
  const others = written.filter((each) => each !== result).map(follow);
  const update: Write[] = [...(last?.update ?? []), ...writes.filter(([key]) => key !== "messages")];
  if (others.length > 0) update.push(["messages", others]);
  if ([command.goto].flat().includes(END)) update.push(["stopReason", "tool"]);
  return { message: result ?? last?.message ?? toolResult(call, "Done."), update };
}

/** Passes a tool's state writes through the `guardWrites` hooks, since wrappers see only its result. */
async function guardWrites({ agent }: NodeContext, request: ToolRequest, given: ToolOutcome): Promise<ToolOutcome> {
  if (given.update.length === 0 || isGuarded(request.tool, request.toolCall)) return given;
  let outcome = given;
  for (const middleware of agent.middleware.toReversed()) {
    const call = middleware.guardWrites?.bind(middleware, outcome, request);
    if (call) outcome = (await callingHook(`${middleware.name}.guardWrites`, call)) ?? outcome;
  }
  return outcome;
}

/** Runs the tool itself, inside all the wrappers, and reads what it returns as an outcome. */
export async function invokeTool(
  node: NodeContext,
  request: ToolRequest,
  config: LangGraphRunnableConfig,
): Promise<ToolOutcome> {
  const { toolCall, state, runtime } = request;
  const identity = [config.configurable?.thread_id, node.namespace, lastTurn(state.messages).reply?.id, toolCall.id];
  const invocation: Invocation = { ...node.invocation, parentCallId: toolCall.id };
  const context: ToolContext & { config: unknown } = {
    ...config,
    callbacks: transformedCallbacks(config.callbacks, node.agent.middleware),
    config,
    configurable: { ...config.configurable, [INVOCATION]: invocation },
    state,
    runtime,
    toolCall,
    toolCallId: toolCall.id,
    idempotencyKey: createHash("sha256").update(JSON.stringify(identity)).digest("hex").slice(0, 32),
    context: runtime.context,
    signal: runtime.signal,
    writer: runtime.writer,
    interrupt: runtime.interrupt,
  };
  const running = (request.tool as Tool).invoke({ ...toolCall, type: "tool_call" }, context);
  const output: unknown = await raceWithSignal(running, runtime.signal);
  if (isCommand(output)) return guardWrites(node, request, await fromCommand(node, request, output));
  if (isResult(output as BaseMessage)) {
    checkContent(output as ToolMessage);
    return { message: output as ToolMessage, update: [] };
  }
  const text = typeof output === "string" ? output : (JSON.stringify(output) ?? "");
  return { message: toolResult(toolCall, text), update: [] };
}
