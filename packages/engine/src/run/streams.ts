// The forms in which a run can be watched. Each drives LangGraph in its own way, inside the same run.
import type { StreamEvent } from "@langchain/core/tracers/log_stream";
import { IterableReadableStream } from "@langchain/core/utils/stream";
import type { RunConfig } from "../contract/agent-types.ts";
import type { AgentGraph } from "../graph/compile.ts";
import { allListeners } from "../graph/run.ts";
import { NO_STREAM } from "../langgraph/updates.ts";
import type { RunJob } from "./run-agent.ts";

type RunGraph<T> = RunJob<T>["runGraph"];
type Config = RunConfig | undefined;

export type EventFilter = Parameters<AgentGraph["streamEvents"]>[2];
export type StartRun = <T>(config: Config, runGraph: RunGraph<T>, readerLeft?: AbortSignal) => Promise<T>;

/**
 * A stream of what `produce` pushes. The work goes on whether or not anyone reads, so an unread stream
 * never holds a thread. Leaving early aborts it, and a failure arrives after the chunks that came before.
 */
function liveStream<T>(
  produce: (push: (chunk: T) => void, readerLeft: AbortSignal) => Promise<unknown>,
): IterableReadableStream<T> {
  const reader = new AbortController();
  let ended: Promise<PromiseSettledResult<unknown>[]>;
  return new IterableReadableStream<T>(
    {
      start(controller): void {
        const push = (chunk: T): void => {
          if (!reader.signal.aborted) controller.enqueue(chunk);
        };
        ended = Promise.allSettled([produce(push, reader.signal)]);
      },
      async pull(controller): Promise<void> {
        const [end] = await ended;
        // While `desiredSize` is negative, chunks are still queued, and an error would discard them. The next read ends
        // the stream instead.
        if (reader.signal.aborted || (controller.desiredSize ?? 0) < 0) return;
        if (end?.status === "rejected") controller.error(end.reason);
        else controller.close();
      },
      async cancel(): Promise<void> {
        reader.abort();
        await ended;
      },
    },
    { highWaterMark: 0 },
  );
}

/** The chunks of the LangGraph stream that `open` gives. */
export function streamChunks<Chunk>(
  start: StartRun,
  config: Config,
  open: RunGraph<AsyncIterable<unknown>>,
): IterableReadableStream<Chunk> {
  return liveStream<Chunk>((push, readerLeft) => {
    const runGraph: RunGraph<void> = async (ready, options) => {
      for await (const chunk of await open(ready, options)) push(chunk as Chunk);
    };
    return start(config, runGraph, readerLeft);
  });
}

/** Keelson's typed events. */
export function streamOwnEvents<Event>(
  start: StartRun,
  graph: AgentGraph,
  config: Config,
): IterableReadableStream<Event> {
  return liveStream<Event>((push, readerLeft) => {
    const onEvent = allListeners(push as RunConfig["onEvent"], config?.onEvent);
    // Nobody reads the graph's own stream, so it gets the quietest mode, and never carries the state.
    const runGraph: RunGraph<void> = async (ready, options) => {
      for await (const _ of await graph.stream(ready, { ...options, streamMode: "custom" }));
    };
    return start({ ...config, onEvent }, runGraph, readerLeft);
  });
}

/** LangChain's callback events, versions 1 and 2, without those of internal model calls. */
export function streamCallbackEvents(
  start: StartRun,
  graph: AgentGraph,
  config: Config,
  filter: EventFilter,
): IterableReadableStream<StreamEvent> {
  const shown = { ...filter, excludeTags: [NO_STREAM, ...(filter?.excludeTags ?? [])] };
  return streamChunks(start, config, async (ready, options) =>
    graph.streamEvents(ready, { version: "v2", ...options }, shown),
  );
}

/** LangGraph's stream of version 3. It resolves once the run has the thread, and the run then goes on by itself. */
export function streamProjections(start: StartRun, graph: AgentGraph, config: Config): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const open: RunGraph<unknown> = async (ready, options) => {
      const stream = await graph.streamEvents(ready, { ...options, version: "v3" });
      resolve(stream);
      return stream.output;
    };
    start(config, open).catch(reject);
  });
}
