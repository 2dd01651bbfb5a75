import type { AgentEvent } from "keelson";
import { applyEvents, type Live, NOTHING_LIVE } from "../model/live.ts";
import { sdk } from "./client.ts";

export interface Streamed {
  live: Live;
  /** The graph nodes that are running, by task id. */
  nodes: Record<string, string>;
}

/** Tokens come faster than anyone reads. Drawing them in batches keeps the page responsive. */
const BATCH_MS = 40;

/** Replays a run from its start and follows it to its end. `show` gets where it stands, and the events since last time. */
export async function streamRun(
  threadId: string,
  runId: string,
  signal: AbortSignal,
  show: (now: Streamed, events: readonly AgentEvent[]) => void,
): Promise<void> {
  let live = NOTHING_LIVE;
  let nodes: Streamed["nodes"] = {};
  let events: AgentEvent[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;
  const draw = (): void => {
    clearTimeout(timer);
    timer = undefined;
    live = applyEvents(live, events);
    if (!signal.aborted) show({ live, nodes: { ...nodes } }, events);
    events = [];
  };

  const stream = sdk.runs.joinStream(threadId, runId, { signal, lastEventId: "-1", streamMode: ["custom", "tasks"] });
  for await (const { event, data } of stream as AsyncIterable<{ event: string; data: unknown }>) {
    // The server has restarted the run, or no longer has some of its events. The view has all that counts.
    if (event === "metadata" || event === "gap") [live, events, nodes] = [NOTHING_LIVE, [], {}];
    if (event === "tasks") {
      const task = data as { id: string; name: string };
      if ("result" in task) delete nodes[task.id];
      else nodes[task.id] = task.name;
    }
    // A tool may write anything to this mode.
    if (event === "custom" && Array.isArray((data as AgentEvent | null)?.agent)) events.push(data as AgentEvent);
    timer ??= setTimeout(draw, BATCH_MS);
  }
  draw();
}
