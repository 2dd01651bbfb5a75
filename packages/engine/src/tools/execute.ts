import { createHash, randomUUID } from "node:crypto";
import type { BaseMessage, ToolMessage } from "@langchain/core/messages";
import { END, getConfig, isCommand, isGraphBubbleUp, type LangGraphRunnableConfig } from "@langchain/langgraph";
import { KeelsonError, suggest } from "../errors.ts";
import { fold } from "../graph/fold.ts";
import type { Scope } from "../graph/scope.ts";
import type { AnyCommand, Tool, ToolCall, ToolRequest } from "../middleware.ts";
import type { Journal, Site } from "../run/journal.ts";
import { SEAT, type Seat } from "../run/run.ts";
import type { ToolContext, ToolOutcome } from "../runtime.ts";
import { FOLLOWS_CALL } from "../state/messages.ts";
import type { State, Write } from "../state/types.ts";
import { messagesIn, toWrites } from "../state/writes.ts";
import { isResult, lastTurn, textOf, withFields } from "../transcript/messages.ts";
import { argumentProblem } from "./arguments.ts";
import { describeError, toolError, toolResult, unknownOutcome } from "./failure.ts";
import { isIdempotent } from "./traits.ts";

export interface CallOptions {
  signal?: AbortSignal | undefined;
  /** The call that this one is part of, as a step is of a plan. */
  parentCallId?: string | undefined;
}

/** The config of the LangGraph task that the call runs in: the node's, or that of a `task()` inside it. */
function taskConfig(scope: Scope): LangGraphRunnableConfig {
  const { configurable, callbacks, metadata } = getConfig() ?? scope.config;
  return { ...scope.config, configurable, callbacks, metadata };
}

/** With `durability: "exit"` there is no stored checkpoint to write beside. */
function journalOf({ config, seat }: Scope): Journal | undefined {
  return (config as { durability?: string }).durability === "exit" ? undefined : seat.run.saver?.journal;
}

function siteOf(scope: Scope, { configurable = {} }: LangGraphRunnableConfig): Site {
  return {
    thread_id: configurable.thread_id,
    checkpoint_ns: scope.namespace,
    checkpoint_id: scope.config.executionInfo?.checkpointId ?? "",
    taskId: configurable.__pregel_task_id,
  };
}

/** Reads a `Command` from a tool or a wrapper: the call's result, and the other writes. */
async function fromCommand(
  scope: Scope,
  request: ToolRequest,
  command: AnyCommand,
  last?: ToolOutcome,
): Promise<ToolOutcome> {
  const { toolCall: call, state } = request;
  const writes = await toWrites(scope.agent.fields, command.update, `The ${call.name} call`, state);
  const written = messagesIn(writes);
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

async function invokeTool(scope: Scope, request: ToolRequest, config: LangGraphRunnableConfig): Promise<ToolOutcome> {
  const { toolCall, state, runtime } = request;
  const identity = [config.configurable?.thread_id, scope.namespace, lastTurn(state.messages).reply?.id, toolCall.id];
  const seat: Seat = { ...scope.seat, parentCallId: toolCall.id };
  const context: ToolContext & { config: unknown } = {
    ...config,
    config,
    configurable: { ...config.configurable, [SEAT]: seat },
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
  const output: unknown = await (request.tool as Tool).invoke({ ...toolCall, type: "tool_call" }, context);
  if (isCommand(output)) return fromCommand(scope, request, output);
  if (isResult(output as BaseMessage)) return { message: output as ToolMessage, update: [] };
  return {
    message: toolResult(toolCall, typeof output === "string" ? output : (JSON.stringify(output) ?? "")),
    update: [],
  };
}

/** The wrappers and the tool. Before a tool that is not idempotent runs, the journal says so. */
async function attemptCall(scope: Scope, request: ToolRequest, config: LangGraphRunnableConfig): Promise<ToolOutcome> {
  const { agent, namespace, seat } = scope;
  const { id } = request.toolCall;
  const journal = journalOf(scope);
  const site = siteOf(scope, config);
  const earlier = journal?.find(namespace, id);
  if (earlier?.status === "started") return { message: unknownOutcome(request.toolCall), update: [] };
  if (earlier?.status === "finished" && earlier.outcome) return earlier.outcome;

  let started = false;
  let ran: ToolOutcome | undefined;
  const core = async (final: ToolRequest): Promise<ToolOutcome> => {
    const { name } = final.toolCall;
    const tool = final.tool === request.tool && name !== request.toolCall.name ? agent.tools.get(name) : final.tool;
    if (!tool)
      throw new KeelsonError("UNKNOWN_TOOL", `There is no tool named "${name}". ${suggest(name, agent.tools.keys())}`);
    if (earlier?.outcome) return earlier.outcome;
    if (!started && !isIdempotent(tool)) {
      started = true;
      await journal?.record(site, id, "started");
    }
    final.runtime.signal.throwIfAborted();
    scope.spend({ toolCalls: { [name]: 1 } });
    ran = undefined;
    ran = await invokeTool(scope, { ...final, tool }, taskConfig(scope));
    return ran;
  };

  try {
    return await fold<ToolRequest, ToolMessage>(
      {
        layers: agent.middleware.flatMap((each) =>
          each.wrapToolCall ? [{ name: `${each.name}.wrapToolCall`, wrap: each.wrapToolCall.bind(each) }] : [],
        ),
        core,
        fromCommand: (command, last) => fromCommand(scope, request, command, last),
        isMessage: (value) => isResult(value as BaseMessage),
        signalOf: ({ runtime }) => runtime.signal,
      },
      request,
    );
  } catch (error) {
    if (isGraphBubbleUp(error) && started) await journal?.record(site, id, ran ? "ran" : "paused", ran);
    if (isGraphBubbleUp(error) || request.runtime.signal.aborted || seat.run.signal.aborted) throw error;
    return { message: toolError(request.toolCall, describeError(error)), update: [] };
  }
}

/** The result as it is stored: for this call, with its timing, and without the tool's own metadata. */
function finalResult(call: ToolCall, result: ToolMessage, durationMs: number): ToolMessage {
  if ("durationMs" in result.response_metadata && result.tool_call_id === call.id) return result;
  const note = call.note ? `${call.note}\n\n` : "";
  const { content } = result;
  return withFields(result, {
    id: randomUUID(),
    tool_call_id: call.id,
    name: call.name,
    status: result.status ?? "success",
    content:
      typeof content === "string"
        ? (note + content).toWellFormed()
        : note
          ? [{ type: "text", text: note }, ...content]
          : content,
    metadata: undefined,
    response_metadata: { ...result.response_metadata, durationMs },
  });
}

/** The one way that a call is run. It always gives a result, unless the run pauses or is aborted. */
export async function executeCall(
  scope: Scope,
  call: ToolCall,
  state: State,
  options: CallOptions = {},
): Promise<ToolOutcome> {
  const { id: callId, name, args } = call;
  const config = taskConfig(scope);
  const runtime = options.signal ? { ...scope.runtime, signal: options.signal } : scope.runtime;
  const tool = scope.agent.tools.get(name);
  const startedAt = Date.now();
  scope.emit({ type: "tool_start", callId, name, args }, options.parentCallId);

  const problem = await argumentProblem(tool, args);
  const attempt: ToolOutcome = problem
    ? {
        message: toolError(call, `The arguments are not valid, so this call did not run. ${problem}`, "invalid"),
        update: [],
      }
    : await attemptCall(scope, { toolCall: call, tool, state, runtime }, config);

  const durationMs = Date.now() - startedAt;
  const outcome = { ...attempt, message: finalResult(call, attempt.message, durationMs) };
  journalOf(scope)?.hold(siteOf(scope, config), callId, outcome);
  if (scope.seat.run.listener) {
    const { status = "success" } = outcome.message;
    scope.emit(
      { type: "tool_end", callId, name, status, text: textOf(outcome.message), durationMs },
      options.parentCallId,
    );
  }
  return outcome;
}
