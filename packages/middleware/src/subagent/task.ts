import type { Files } from "@keelson/backends";
import { isRecord } from "@keelson/common";
import {
  Agent,
  describeError,
  lastTurn,
  type State,
  type SubagentOutcome,
  type ToolContext,
  toolError,
  toolResult,
  type Write,
  withFields,
} from "@keelson/engine";
import { type BaseMessage, coerceMessageLikeToMessage, HumanMessage, ToolMessage } from "@langchain/core/messages";
import { Command, StateSchema } from "@langchain/langgraph";
import { callsOf, stopReasonOf, textOf } from "../shared/index.ts";
import { conversationInView } from "../summarization/index.ts";
import { subagentChanges, watchingFiles } from "../workspace/index.ts";
import type { CompiledSubAgent } from "./specs.ts";

function keysOf(owner: object): string[] {
  const { stateSchema: schema } = owner as { stateSchema?: { shape?: object } };
  return Object.keys((StateSchema.isInstance(schema) ? schema.fields : schema?.shape) ?? {});
}

/** The files, and the keys that the agent's own `stateSchema` or a tool's declares. Middleware state starts fresh. */
function sharedKeys({ runtime: { agent } }: ToolContext): string[] {
  const ofMiddleware = agent.middleware.flatMap(keysOf);
  const ofTools = [...agent.tools.values()].flatMap(keysOf).filter((key) => !ofMiddleware.includes(key));
  const keys = new Set(["files", ...keysOf(agent.spec), ...ofTools]);
  return [...keys].filter((key) => !["messages", "todos"].includes(key) && !key.startsWith("_"));
}

async function runForeign(
  runnable: CompiledSubAgent["runnable"],
  name: string,
  messages: BaseMessage[],
  caller: ToolContext,
): Promise<SubagentOutcome> {
  const given = sharedKeys(caller).flatMap((key) =>
    caller.state[key] === undefined ? [] : [[key, caller.state[key]]],
  );
  const { signal, context } = caller;
  const input = { ...Object.fromEntries(given), messages };
  const metadata = { ...caller.metadata, lc_agent_name: name };
  const output = await runnable.invoke(input as never, { signal, context, metadata } as never);
  if (!isRecord(output) || !(output.messages || output.structuredResponse !== undefined)) {
    throw new Error("The subagent's runnable must return { messages }.");
  }
  const said = [output.messages ?? []].flat().map((like) => coerceMessageLikeToMessage(like as never));
  // It may return only the files that it made, so one that is missing is gone only if it called `delete`.
  const deleted = said.some((message) => callsOf(message).some(({ name }) => name === "delete"));
  const files = output.files && { ...(deleted ? {} : (caller.state.files as Files)), ...output.files };
  return { state: { ...output, messages: said, files } as object as State, changes: [] };
}

/** Its last words, or the result of a `returnDirect` tool, which is the one way to end well on a result. */
function answerOf({ state, error }: SubagentOutcome, own: readonly BaseMessage[]): string | undefined {
  if (state?.structuredResponse !== undefined) return JSON.stringify(state.structuredResponse);
  if (ToolMessage.isInstance(own.at(-1)) && !error && !state?.stopReason)
    return lastTurn(own).results.map(textOf).join("\n\n");
  const last = own.findLast((message) => message.type === "ai" && textOf(message).trim());
  return last && textOf(last);
}

function reportOf(outcome: SubagentOutcome, own: readonly BaseMessage[], caller: ToolContext): ToolMessage {
  const { state, error } = outcome;
  const said = answerOf(outcome, own);
  const stopReason = stopReasonOf(state?.stopReason, own);
  const problem = error ? `failed: ${describeError(error)}` : stopReason && `stopped early (${stopReason}).`;
  if (!problem) return toolResult(caller.toolCall, said || "The subagent finished without a message.");
  const text = `The subagent ${problem}\nIts changes to files are kept.${said ? ` Its last message:\n${said}` : ""}`;
  return toolError(caller.toolCall, text, error ? "error" : "refused");
}

/** Runs one task, and returns the subagent's answer and its changes: never a snapshot, which would undo its siblings' work. */
export async function runTask(
  child: Agent | CompiledSubAgent["runnable"],
  name: string,
  task: string,
  fork: boolean,
  caller: ToolContext,
): Promise<Command> {
  const { state, toolCall } = caller;
  const { reply } = lastTurn(state.messages);
  const view = fork ? conversationInView(state) : [];
  const history = reply && view.includes(reply) ? view.slice(0, view.lastIndexOf(reply)) : view;
  const messages = [...history, new HumanMessage(task)];
  const outcome = await watchingFiles(caller.runtime, () =>
    child instanceof Agent
      ? child.runInside(caller, { messages }, sharedKeys(caller))
      : runForeign(child, name, messages, caller),
  );
  if (child instanceof Agent && outcome.state) {
    outcome.changes = [...outcome.changes, ["usage", outcome.state.usage]];
    try {
      outcome.changes.push(...(await child.joinWrites(outcome.state, state)));
    } catch (error) {
      // The task fails, and the subagent's files and usage are still kept.
      outcome.error ??= error;
    }
  }

  const lent = new Set(history.map(({ id }) => id));
  const own = outcome.state?.messages.filter(({ id }) => !id || !lent.has(id)) ?? [];
  const report = reportOf(outcome, own, caller);
  const subagent = { name, checkpoint_ns: caller.configurable?.checkpoint_ns };
  const update: Write[] = [
    ["messages", [withFields(report, { response_metadata: { ...report.response_metadata, subagent } })]],
    ...outcome.changes.filter(([key]) => key !== "files"),
  ];
  if (outcome.state?.files && state.files) {
    // A plan's steps are not calls of the turn, and commit one after another.
    const position = callsOf(reply).findIndex(({ id }) => id === toolCall.id);
    const stamp = { turn: position < 0 ? toolCall.id : (reply?.id ?? ""), position, callId: toolCall.id };
    const files = subagentChanges(state.files as Files, outcome.state.files as Files, stamp);
    if (Object.keys(files).length > 0) update.push(["files", files]);
  }
  return new Command({ update });
}
