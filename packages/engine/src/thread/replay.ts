// LangGraph rebuilds a delta channel from all its writes. Keelson's checkpointers can do better, given the reducers.
import { DeltaChannel } from "@langchain/langgraph";

/** An extra option of `getDeltaChannelHistory`, which other savers ignore. */
export interface Replay {
  /** The root agent's delta channels, for the checkpointer to apply the writes to. */
  channels: Record<string, DeltaChannel<unknown, unknown>>;
  /** The values are for a run that has the thread, so they may share their items with those of the run before. */
  forRun: boolean;
}

/** A reducer whose writes can replace earlier ones, which then need not be read. */
export interface Sifting {
  /**
   * The same writes, with the long strings emptied that make no difference to the result. It is given stand-ins for
   * all long strings, and must not change what it is given.
   */
  sift(writes: readonly unknown[]): unknown[];
}

export function replayOf(graph: { channels: object }, forRun: boolean): Replay {
  const channels = Object.entries(graph.channels).filter(([, channel]) => channel instanceof DeltaChannel);
  return { channels: Object.fromEntries(channels), forRun };
}
