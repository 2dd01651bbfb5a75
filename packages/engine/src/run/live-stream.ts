import { IterableReadableStream } from "@langchain/core/utils/stream";

/**
 * A stream of what `produce` pushes. The work goes on whether or not anyone reads, so an unread stream
 * never holds a thread. Leaving early aborts it, and a failure arrives after the chunks that came before.
 */
export function liveStream<T>(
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
        // Below zero, chunks are still queued, and an error would discard them. The next read comes back here.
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
