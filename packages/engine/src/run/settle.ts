import type { RunnableConfig } from "@langchain/core/runnables";
import { type CheckpointTuple, START, type StateSnapshot } from "@langchain/langgraph";
import type { Blueprint } from "../blueprint.ts";
import { type AgentGraph, toCommands } from "../graph/compile.ts";
import { MODEL_NODE } from "../graph/route.ts";
import type { State, Write } from "../state/types.ts";
import { toWrites } from "../state/writes.ts";
import { toolError } from "../tools/failure.ts";
import { lastTurn } from "../transcript/messages.ts";
import { CHANNEL, finishedTasks, type Head, pausesOf, writtenTo } from "./head.ts";
import type { Journal } from "./journal.ts";

const CANCELLED = "A new message arrived while this call awaited approval, so it was cancelled and did not run.";

/** True if the checkpoint had scheduled tool calls. */
export function isAtTools({ checkpoint }: CheckpointTuple): boolean {
  return Boolean((checkpoint.channel_values[CHANNEL.sends] as unknown[] | undefined)?.length);
}

/** The writes that middleware make of the tasks that finished inside an unfinished call. */
export async function recoveredWrites(agent: Blueprint, state: State, head: Head): Promise<Write[]> {
  const results = writtenTo(head, CHANNEL.returned);
  const writes: Write[] = [];
  if (results.length === 0) return writes;
  for (const middleware of agent.middleware) {
    writes.push(...(await toWrites(agent.fields, middleware.recover?.(state, results), `${middleware.name}.recover`)));
  }
  return writes;
}

/**
 * A new input makes LangGraph discard the step that a crash, an abort or a pause left unfinished.
 * This first commits all that the step had achieved: an input that it had accepted, and every result.
 */
export async function settle(
  agent: Blueprint,
  graph: AgentGraph,
  config: RunnableConfig,
  head: CheckpointTuple,
  journal: Journal,
): Promise<void> {
  const accepted = head.checkpoint.channel_values[START];
  const { waiting, answered } = pausesOf(head);
  const paused = waiting.length > 0 || Object.keys(answered).length > 0;
  const anyFinished = finishedTasks(head).size > 0;
  if (!accepted && !paused && !anyFinished && !isAtTools(head)) return;

  const state = ((await graph.getState(config)) as StateSnapshot).values as State;
  const writes = await recoveredWrites(agent, state, head);
  if (accepted && !anyFinished) writes.push(...(Object.entries(accepted) as Write[]));
  for (const call of lastTurn(state.messages).open) {
    const outcome = journal.find("", call.id)?.outcome;
    if (outcome) writes.push(["messages", [outcome.message]], ...outcome.update);
    else if (paused && !isAtTools(head)) writes.push(["messages", [toolError(call, CANCELLED, "refused")]]);
  }
  // LangGraph commits the finished tasks along with any update.
  await graph.updateState(config, toCommands(writes, []), MODEL_NODE);
}
