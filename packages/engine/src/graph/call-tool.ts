import { randomUUID } from "node:crypto";
import { KeelsonError, suggest, withDeadline } from "@keelson/common";
import type { BaseMessage, ToolMessage } from "@langchain/core/messages";
import { getConfig, isGraphBubbleUp, isGraphInterrupt, type LangGraphRunnableConfig } from "@langchain/langgraph";
import type { ToolCall, ToolOutcome, ToolRequest } from "../contract/middleware.ts";
import type { State, Write } from "../contract/state.ts";
import { setTaskInput, taskIdOf } from "../langgraph/task-config.ts";
import { storedWrites } from "../state/writes.ts";
import type { CallLocation, Journal } from "../thread/journal.ts";
import { argumentProblem } from "../tools/arguments.ts";
import { describeError, type Failure, toolError, unknownOutcome } from "../tools/failure.ts";
import { isIdempotent, isReadOnly } from "../tools/traits.ts";
import { isResult, textOf, withFields } from "../transcript/messages.ts";
import { fromCommand, invokeTool } from "./invoke-tool.ts";
import type { NodeContext } from "./node-context.ts";
import { CallRecord } from "./record-call.ts";
import { runWrappers } from "./wrappers.ts";

interface CallOptions {
  timeoutMs?: number | undefined;
  /** The call that this one is part of, as a step is of a plan. */
  parentCallId?: string | undefined;
}

/** The config of the LangGraph task that the call runs in: the node's, or that of a `task()` inside it. */
function taskConfig(node: NodeContext): LangGraphRunnableConfig {
  const { configurable, callbacks, metadata } = getConfig() ?? node.config;
  return { ...node.config, configurable, callbacks, metadata };
}

/** With `durability: "exit"` there is no stored checkpoint to write beside. */
function journalOf({ config, invocation }: NodeContext): Journal | undefined {
  return (config as { durability?: string }).durability === "exit" ? undefined : invocation.run.saver?.journal;
}

function locationOf(node: NodeContext, { configurable = {} }: LangGraphRunnableConfig): CallLocation {
  return {
    thread_id: configurable.thread_id,
    checkpoint_ns: node.namespace,
    checkpoint_id: node.config.executionInfo?.checkpointId ?? "",
    taskId: taskIdOf({ configurable }),
  };
}

/** The outcome, or an error in its place if the thread could not hold it. An agent that stores nothing takes any. */
function storable({ agent, invocation }: NodeContext, call: ToolCall, outcome: ToolOutcome): ToolOutcome {
  const { message, update } = outcome;
  const problem = invocation.run.saver?.problemIn([["result", message], ...storedWrites(agent.fields, update)]);
  if (!problem) return outcome;
  const text = `The call ran, but its result cannot be stored: ${problem}. Any effect that it had stands.`;
  return { message: toolError(call, text), update: update.filter(([key]) => key === "usage") };
}

const FAULTS_IN_CODE = ["INVALID_MIDDLEWARE", "INVALID_TOOL", "INVALID_STATE", "INVALID_EVENT"];

/** A failed call is reported to the model, which cannot mend a tool's or a wrapper's code. So the program is told too. */
function noticeFault(node: NodeContext, { name }: ToolCall, error: unknown): void {
  if (!(error instanceof KeelsonError) || !FAULTS_IN_CODE.includes(error.code)) return;
  node.runtime.emit({ type: "notice", code: error.code, message: `A call of ${name} failed. ${describeError(error)}` });
}

/** Runs the wrappers and the tool, unless the journal shows that an earlier run got that far with this call. */
async function attemptCall(
  node: NodeContext,
  request: ToolRequest,
  config: LangGraphRunnableConfig,
  record: CallRecord,
): Promise<ToolOutcome> {
  const { agent, namespace, invocation } = node;
  const { id } = request.toolCall;
  const journal = journalOf(node);
  const location = locationOf(node, config);
  const earlier = journal?.find(namespace, id);
  if (earlier?.status === "started") return { message: unknownOutcome(request.toolCall), update: [] };
  if (earlier?.status === "finished" && earlier.outcome) return earlier.outcome;

  const usage: Write[] = [];
  // A wrapper may run the tool several times. The journal needs only its first start, and its last outcome.
  let started = false;
  let returned: ToolOutcome | undefined;
  const runTool = async (final: ToolRequest): Promise<ToolOutcome> => {
    const { name } = final.toolCall;
    // A wrapper that renames the call, and supplies no tool of its own, means the tool of the new name.
    const tool = final.tool === request.tool && name !== request.toolCall.name ? agent.tools.get(name) : final.tool;
    if (!tool)
      throw new KeelsonError("UNKNOWN_TOOL", `There is no tool named "${name}". ${suggest(name, agent.tools.keys())}`);
    // The tool had returned when a wrapper paused. The wrappers run again, and the tool does not.
    if (earlier?.outcome) return earlier.outcome;
    if (!started && !isReadOnly(tool) && !record.plays(tool)) {
      started = true;
      await journal?.record(location, id, isIdempotent(tool) ? "repeatable" : "started");
    }
    final.runtime.signal.throwIfAborted();
    const used = { toolCalls: { [name]: 1 } };
    invocation.run.usage.add(used);
    usage.push(["usage", used]);
    // Cleared first, so that a pause in this attempt does not keep the outcome of the last.
    returned = undefined;
    returned = await record.run(tool, () => invokeTool(node, { ...final, tool }, taskConfig(node)));
    return returned;
  };

  try {
    const { message, update } = await runWrappers<ToolRequest, ToolMessage>(
      {
        hook: "wrapToolCall",
        middleware: agent.middleware,
        core: runTool,
        fromCommand: (command, last) => fromCommand(node, request, command, last),
        isMessage: (value) => isResult(value as BaseMessage),
      },
      request,
    );
    return { message, update: [...update, ...usage] };
  } catch (error) {
    const questions = isGraphInterrupt(error) ? error.interrupts.map(({ value }): Write => ["question", value]) : [];
    const problem = invocation.run.saver?.problemIn(questions);
    if (problem)
      return { message: toolError(request.toolCall, `The call could not pause: ${problem}.`), update: usage };
    const kept = returned && storable(node, request.toolCall, returned);
    // A pause is no crash, so the call must not be taken for one that was cut off.
    if (isGraphBubbleUp(error) && started) await journal?.record(location, id, kept ? "ran" : "paused", kept);
    if (isGraphBubbleUp(error) || request.runtime.signal.aborted || invocation.run.signal.aborted) throw error;
    noticeFault(node, request.toolCall, error);
    return { message: toolError(request.toolCall, describeError(error)), update: usage };
  }
}

function failed(call: ToolCall, text: string, failure?: Failure): ToolOutcome {
  return { message: toolError(call, text, failure), update: [] };
}

function timedOut({ tool, toolCall }: ToolRequest, ms: number): ToolOutcome {
  const text = `The call timed out after ${ms} ms.`;
  return isIdempotent(tool) ? failed(toolCall, text) : failed(toolCall, `${text} It may have taken effect.`, "unknown");
}

/** The result as it is stored: for this call, with its timing, and without the tool's own metadata. */
function finalResult(call: ToolCall, result: ToolMessage, durationMs: number): ToolMessage {
  // A result that comes from the journal is in this form already.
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
  node: NodeContext,
  call: ToolCall,
  state: State,
  { timeoutMs = Infinity, parentCallId }: CallOptions = {},
): Promise<ToolOutcome> {
  const { id: callId, name, args } = call;
  const { runtime } = node;
  const config = taskConfig(node);
  setTaskInput(config, state);
  const tool = node.agent.tools.get(name);
  const startedAt = Date.now();
  node.emit({ type: "tool_start", callId, name, args }, parentCallId);

  const problem = await argumentProblem(tool, args);
  const request: ToolRequest = { toolCall: call, tool, state, runtime };
  const record = new CallRecord(node, call, taskIdOf(config));
  const attempt: ToolOutcome = problem
    ? failed(call, `The arguments are not valid, so this call did not run. ${problem}`, "invalid")
    : await withDeadline(
        timeoutMs,
        runtime.signal,
        (signal) => attemptCall(node, { ...request, runtime: { ...runtime, signal } }, config, record),
        () => timedOut(request, timeoutMs),
      );

  const durationMs = Date.now() - startedAt;
  const finish = (each: ToolOutcome): ToolOutcome => ({
    ...each,
    message: finalResult(call, each.message, durationMs),
  });
  // What is checked is the final form, without the tool's own metadata. An error put in its place needs that form too.
  const outcome = finish(storable(node, call, finish(record.afterWrappers(attempt))));
  record.end(outcome);
  journalOf(node)?.hold(locationOf(node, config), callId, outcome);
  if (node.listener) {
    const { status = "success" } = outcome.message;
    node.emit({ type: "tool_end", callId, name, status, text: textOf(outcome.message), durationMs }, parentCallId);
  }
  return outcome;
}
