import type { BaseMessage } from "@langchain/core/messages";
import type { RunnableConfig } from "@langchain/core/runnables";
import { type CheckpointTuple, Command, REMOVE_ALL_MESSAGES } from "@langchain/langgraph";
import { callingHook } from "../contract/hook-errors.ts";
import type { PreparedInput } from "../contract/middleware.ts";
import type { State, Usage, Write } from "../contract/state.ts";
import type { AssembledAgent } from "../graph/assemble.ts";
import { type Compiled, lenientGraph } from "../graph/compile.ts";
import { MODEL_NODE } from "../graph/route.ts";
import {
  acceptedInput,
  CHANNEL,
  finishedTasks,
  pausesOf,
  type SavedStep,
  schedulesCalls,
  writtenTo,
} from "../langgraph/pending-writes.ts";
import { toCommands } from "../langgraph/updates.ts";
import { addUsage } from "../state/usage.ts";
import { toWrites } from "../state/writes.ts";
import { toolError } from "../tools/failure.ts";
import { lastTurn } from "../transcript/messages.ts";
import type { HeldThread } from "./hold-thread.ts";
import type { CheckedInput } from "./input.ts";

const CANCELLED = "A new message arrived while this call awaited approval, so it was cancelled and did not run.";

/** Deals with what the last run left, and returns the input to give LangGraph. */
export async function recover(compiled: Compiled, thread: HeldThread, input: CheckedInput): Promise<unknown> {
  const { saved, isLatest } = thread;
  const update = await withEarlierSteering(compiled, thread, input.update);
  if (input.isNew) {
    if (saved && isLatest) await closeUnfinishedStep(compiled, thread, saved, update);
    return update;
  }
  // The step goes on, so limits must count what its finished part has spent.
  for (const usage of await unfinishedUsage(compiled, thread)) thread.run.usage.restore(usage);
  // An answer that was stored just before a crash is given again.
  const answers = { ...pausesOf(saved).answered, ...input.resume };
  const resume = Object.keys(answers).length > 0 ? answers : undefined;
  return resume || input.command ? new Command({ resume, update, goto: input.command?.goto }) : null;
}

/** Puts the steering that waited in front of an input's messages, since it was sent first. */
async function withEarlierSteering(
  compiled: Compiled,
  { run, config, saved, sentAt }: HeldThread,
  update: PreparedInput["update"],
): Promise<typeof update> {
  const messages: BaseMessage[] = update?.messages ?? [];
  if (messages.length === 0 || !(await run.inbox?.hasUnread())) return update;
  const stored: BaseMessage[] = (saved && (await lenientGraph(compiled).getState(config)).values.messages) ?? [];
  const held = stored.concat((acceptedInput(saved?.checkpoint)?.messages as BaseMessage[] | undefined) ?? []);
  const steering =
    (await run.inbox?.take({ held, coming: messages, checkpointId: saved?.checkpoint.id ?? "" }, sentAt)) ?? [];
  for (const { text } of steering) run.emit({ type: "steer", text });
  // An input that starts the transcript afresh must not take the steering with it.
  const start = messages.findLastIndex(({ id }) => id === REMOVE_ALL_MESSAGES) + 1;
  return { ...update, messages: messages.toSpliced(start, 0, ...steering) };
}

/**
 * A new input makes LangGraph discard the step that a crash, an abort or a pause left unfinished. So this first commits
 * all that the step had achieved. The same checkpoint holds the new input, so that a crash leaves both or neither.
 */
async function closeUnfinishedStep(
  compiled: Compiled,
  { run, config }: HeldThread,
  saved: CheckpointTuple,
  input: unknown,
): Promise<void> {
  const earlierInput = acceptedInput(saved.checkpoint);
  const { waiting, answered } = pausesOf(saved);
  const paused = waiting.length > 0 || Object.keys(answered).length > 0;
  const anyFinished = finishedTasks(saved).size > 0;
  const inCalls = schedulesCalls(saved.checkpoint);
  const anySpent = writtenTo(saved, CHANNEL.spent).length > 0;
  if (!earlierInput && !paused && !anyFinished && !inCalls && !anySpent) return;

  const graph = lenientGraph(compiled);
  const state: State = (await graph.getState(config)).values;
  const writes = await recoveredWrites(compiled.agent, state, saved);
  // An input that was stored, and that no task has merged into the state yet.
  if (earlierInput && !anyFinished) writes.push(...Object.entries(earlierInput));
  for (const call of lastTurn(state.messages).open) {
    const outcome = run.saver?.journal.find("", call.id)?.outcome;
    if (outcome) writes.push(["messages", [outcome.message]], ...outcome.update);
    // A pause before the calls were scheduled is an approval, so none of them has started.
    else if (paused && !inCalls) writes.push(["messages", [toolError(call, CANCELLED, "refused")]]);
  }
  const spent = writes.flatMap(([key, value]) => (key === "usage" ? [value as Usage] : []));
  const lost = run.usage.lost(spent.reduce((sum, each) => addUsage(sum, each), state.usage));
  if (lost) writes.push(["usage", lost]);
  run.saver?.acceptWithNextCheckpoint(input);
  // LangGraph commits the finished tasks along with any update.
  await graph.updateState(config as RunnableConfig, toCommands(writes, []), MODEL_NODE);
}

/** The writes that `recover` hooks make of the LangGraph tasks, such as plan steps, that finished inside an open call. */
export async function recoveredWrites(agent: AssembledAgent, state: State, saved: SavedStep): Promise<Write[]> {
  const results = writtenTo(saved, CHANNEL.returned);
  const writes: Write[] = [];
  for (const middleware of results.length > 0 ? agent.middleware : []) {
    const hook = `${middleware.name}.recover`;
    const update = await callingHook(hook, () => middleware.recover?.(state, results));
    writes.push(...(await toWrites(agent.fields, update, hook)));
  }
  return writes;
}

async function unfinishedUsage({ agent, graph }: Compiled, { saved, config }: HeldThread): Promise<Usage[]> {
  const hasTasks = writtenTo(saved, CHANNEL.returned).length > 0;
  const recovered = hasTasks ? await recoveredWrites(agent, (await graph.getState(config)).values, saved) : [];
  const inTasks = recovered.flatMap(([key, value]) => (key === "usage" ? [value as Usage] : []));
  return [...writtenTo<Usage>(saved, "usage"), ...inTasks];
}
