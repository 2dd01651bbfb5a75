import type { RunnableConfig } from "@langchain/core/runnables";
import { type CheckpointTuple, START, type StateSnapshot } from "@langchain/langgraph";
import type { State, Write } from "../contract/state.ts";
import type { AssembledAgent } from "../graph/assemble.ts";
import { type AgentGraph, toCommands } from "../graph/compile.ts";
import { MODEL_NODE } from "../graph/route.ts";
import { CHANNEL, finishedTasks, pausesOf, type SavedStep, writtenTo } from "../langgraph/pending-writes.ts";
import { toWrites } from "../state/writes.ts";
import type { Journal } from "../thread/journal.ts";
import { toolError } from "../tools/failure.ts";
import { lastTurn } from "../transcript/messages.ts";

const CANCELLED = "A new message arrived while this call awaited approval, so it was cancelled and did not run.";

/** True if the checkpoint had scheduled tool calls. */
export function isAtTools({ checkpoint }: CheckpointTuple): boolean {
  return Boolean((checkpoint.channel_values[CHANNEL.sends] as unknown[] | undefined)?.length);
}

/** The writes that middleware make of the tasks that finished inside an unfinished call. */
export async function recoveredWrites(agent: AssembledAgent, state: State, saved: SavedStep): Promise<Write[]> {
  const results = writtenTo(saved, CHANNEL.returned);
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
export async function closeUnfinishedStep(
  agent: AssembledAgent,
  graph: AgentGraph,
  config: RunnableConfig,
  saved: CheckpointTuple,
  journal: Journal,
): Promise<void> {
  const accepted = saved.checkpoint.channel_values[START];
  const { waiting, answered } = pausesOf(saved);
  const paused = waiting.length > 0 || Object.keys(answered).length > 0;
  const anyFinished = finishedTasks(saved).size > 0;
  if (!accepted && !paused && !anyFinished && !isAtTools(saved)) return;

  const state = ((await graph.getState(config)) as StateSnapshot).values as State;
  const writes = await recoveredWrites(agent, state, saved);
  if (accepted && !anyFinished) writes.push(...(Object.entries(accepted) as Write[]));
  for (const call of lastTurn(state.messages).open) {
    const outcome = journal.find("", call.id)?.outcome;
    if (outcome) writes.push(["messages", [outcome.message]], ...outcome.update);
    else if (paused && !isAtTools(saved)) writes.push(["messages", [toolError(call, CANCELLED, "refused")]]);
  }
  // LangGraph commits the finished tasks along with any update.
  await graph.updateState(config, toCommands(writes, []), MODEL_NODE);
}
