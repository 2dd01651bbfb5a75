import { randomUUID } from "node:crypto";
import { checkOptions, messageOf } from "@keelson/common";
import {
  type Agent,
  type AgentResult,
  type AgentTypes,
  KeelsonError,
  PLAYER,
  type RecordedRequest,
  type RunConfig,
  reminder,
  textOf,
} from "@keelson/engine";
import type { BaseMessage } from "@langchain/core/messages";
import { type BaseCheckpointSaver, Command, MemorySaver } from "@langchain/langgraph";
import { Comparer, type Difference, describeDifference, type Ignored } from "./compare.ts";
import { EpisodePlayer } from "./player.ts";
import { decode, type PlayedEpisode, recordingOf, type ThreadSource } from "./recording.ts";
import { standIns } from "./stand-in.ts";

export { type Recording, recordingOf } from "./recording.ts";

/** The options of `replay`. It also takes a run's `configurable` and `signal`. */
interface ReplayOptions<T extends AgentTypes> extends Pick<RunConfig<T>, "context" | "configurable" | "signal"> {
  /** Parts of every request to leave out of the comparison, and patterns for text that varies. */
  ignore?: readonly Ignored[];
  /** Keeps the replay in the agent's checkpointer, as a new thread of this id. It stands at the first difference. */
  fork?: string;
  /** Goes on from the first difference with the real model and tools, in a fork. */
  live?: boolean;
}

/** What a replay sent, and where it ended. */
interface Replayed<T extends AgentTypes> {
  /** What the agent's present code sent, or would have. */
  requests: RecordedRequest[];
  /** The state at the end. */
  state: AgentResult<T>;
  /** The fork's id, with `fork` or `live`. */
  threadId?: string;
  /** With `live`, where the run went live. */
  difference?: Difference;
}

/** Does what began an episode. Steering that its first turn took had arrived by then. */
async function begin(agent: Agent, { start, requests }: PlayedEpisode, config: RunConfig): Promise<void> {
  const steering = requests.find(({ callIds }) => callIds.length === 0)?.steering ?? [];
  if ("input" in start) {
    const messages = [start.input.messages ?? [], steering.map((text) => reminder(text, "steer"))].flat();
    await agent.invoke({ ...start.input, ...(messages.length > 0 && { messages }) } as never, config);
    return;
  }
  await (start.values ? agent.updateState(config, start.values as never, start.asNode) : agent.compact(config));
  for (const text of steering) await agent.steer(text, config);
}

async function play(
  agent: Agent,
  episode: PlayedEpisode,
  comparer: Comparer,
  given: RunConfig,
): Promise<Difference | undefined> {
  const player = new EpisodePlayer(episode, comparer, (text) => agent.steer(text, given));
  const { signal } = player.controller;
  const configurable = { ...given.configurable, [PLAYER]: player };
  const config = { ...given, configurable, signal: given.signal ? AbortSignal.any([given.signal, signal]) : signal };
  let failure: string | undefined;
  try {
    await begin(agent, episode, config);
    const wentOn =
      !("input" in episode.start) && (player.due || episode.answer !== undefined || episode.calls.length > 0);
    if (wentOn && (await agent.pendingInterrupts(given)).length === 0) await agent.invoke(null, config);
    for (;;) {
      const answers = player.answers(await agent.pendingInterrupts(given));
      if (!answers) break;
      await agent.invoke(new Command(answers as never), config);
    }
  } catch (error) {
    given.signal?.throwIfAborted();
    // The context is not stored, so a wrong one is the caller's mistake and no difference.
    if ((error as KeelsonError).code === "INVALID_CONTEXT") throw error;
    if (!signal.aborted) failure = messageOf(error);
  }
  const last: BaseMessage | undefined = (await agent.getState(given)).values.messages?.at(-1);
  player.finish({ failure, answer: last && textOf(last) });
  return player.difference;
}

async function placeOfFork(agent: Agent, thread_id: string, mustBeKept: boolean): Promise<BaseCheckpointSaver> {
  const { checkpointer } = agent;
  if (!checkpointer && mustBeKept)
    throw new KeelsonError("MISSING_CHECKPOINTER", "A fork needs an agent with a checkpointer.");
  if (await checkpointer?.getTuple({ configurable: { thread_id } })) {
    throw new KeelsonError("THREAD_EXISTS", `There is a thread "${thread_id}" already. Give the fork another id.`);
  }
  return checkpointer ?? new MemorySaver();
}

/**
 * Runs a thread again through the agent's present code, with the recorded replies, tool results and approvals.
 * No model is called and no tool runs. At the first difference it rejects with `REPLAY_DIFFERS`, unless `live` is set.
 */
export async function replay<T extends AgentTypes>(
  agent: Agent<T>,
  source: ThreadSource,
  options: ReplayOptions<T> = {},
): Promise<Replayed<T>> {
  checkOptions("replay", options, ["ignore", "fork", "live", "context", "configurable", "signal"]);
  const { ignore = [], fork, live = false, ...given } = options;
  const untyped = agent as unknown as Agent;
  const recording = await recordingOf(agent, source);
  const episodes = await decode(recording);
  const threadId = fork ?? randomUUID();
  const comparer = new Comparer([ignore].flat(), [threadId, recording.threadId]);
  const isKept = live || fork !== undefined;
  const checkpointer = isKept ? await placeOfFork(untyped, threadId, fork !== undefined) : new MemorySaver();
  const config: RunConfig = {
    ...given,
    durability: "sync",
    configurable: { ...given.configurable, thread_id: threadId },
  };

  const playing = untyped.withSpec({ ...standIns(agent.spec.model, episodes), checkpointer, recordRequests: true });
  let difference: Difference | undefined;
  for (const episode of episodes) difference ??= await play(playing, episode, comparer, config);
  if (difference && !live)
    throw Object.assign(new KeelsonError("REPLAY_DIFFERS", describeDifference(difference)), { difference });
  if (difference) await untyped.withSpec({ checkpointer }).invoke(null, config);

  const { requests } = await playing.getRequests(config);
  const [{ values }, waiting] = [await playing.getState(config), await playing.pendingInterrupts(config)];
  const state = { ...values, ...(waiting.length > 0 && { __interrupt__: waiting }) } as AgentResult<T>;
  return { requests, state, ...(isKept && { threadId }), ...(difference && { difference }) };
}
