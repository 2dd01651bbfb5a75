import type { AgentEvent } from "keelson";
import { foldEvent, type RunView } from "keelson/events";
import { type Call, type Entry, summaryMark } from "./transcript.ts";
import type { Waiting } from "./view.ts";

/** The rows of one agent, or one plan, in this run. */
export interface Lane {
  entries: Entry[];
  /** Where the model's unfinished turn begins. */
  turnStart: number;
}

/** All that the events of a run have said so far. */
export interface Live extends RunView {
  /** By the call that started the subagent or the plan. */
  lanes: ReadonlyMap<string, Lane>;
}

export const ROOT = "";
export const NOTHING_LIVE: Live = { lanes: new Map() };

function applyToLane(lane: Lane, event: AgentEvent): void {
  const { entries } = lane;
  const id = `live-${event.parentCallId ?? ROOT}-${entries.length}`;
  switch (event.type) {
    case "text":
    case "reasoning": {
      const kind = event.type === "text" ? "answer" : "reasoning";
      const at = entries.findLastIndex((each, index) => index < lane.turnStart || each.kind === kind);
      const begun = at >= lane.turnStart ? entries[at] : undefined;
      if (begun?.kind === kind) entries[at] = { ...begun, text: begun.text + event.text };
      else entries.push({ kind, id, text: event.text });
      return;
    }
    case "retry":
      entries.length = lane.turnStart;
      return;
    case "tool_start":
      entries.push({ kind: "call", id: event.callId, name: event.name, args: event.args, startedAt: event.at });
      break;
    case "tool_end": {
      const { callId, name, status, text, durationMs } = event;
      const found = entries.findLastIndex((each) => each.id === callId);
      const at = found < 0 ? entries.length : found;
      const call = (entries[at] ?? { kind: "call", id: callId, name, args: {} }) as Call;
      entries[at] = { ...call, result: { status, text, durationMs } };
      break;
    }
    case "steer":
      entries.push({ kind: "steer", id, text: event.text });
      break;
    case "compaction":
      entries.push(summaryMark(event.messages));
      break;
    case "usage":
      break;
    default:
      return;
  }
  lane.turnStart = entries.length;
}

/** Folds in a batch of events. What they do not touch keeps its identity, so that it is not drawn again. */
export function applyEvents(before: Live, events: readonly AgentEvent[]): Live {
  const touched = new Map<string, Lane>();
  for (const event of events) {
    const key = event.parentCallId ?? ROOT;
    if (!touched.has(key)) {
      const lane = before.lanes.get(key) ?? { entries: [], turnStart: 0 };
      touched.set(key, { ...lane, entries: [...lane.entries] });
    }
    applyToLane(touched.get(key) as Lane, event);
  }
  return { ...events.reduce<RunView>(foldEvent, before), lanes: new Map([...before.lanes, ...touched]) };
}

/** Steering waits on the server until the model's reply is stored, but is a row from the moment that it is read. */
export function stillWaiting(waiting: readonly Waiting[], unstored: readonly Entry[]): Waiting[] {
  const read = unstored.flatMap((each) => (each.kind === "steer" ? each.text : []));
  return waiting.filter(({ text, run_id }) => {
    const place = run_id ? -1 : read.indexOf(text);
    return place < 0 || read.splice(place, 1).length === 0;
  });
}

/**
 * The stored rows, then the live ones that are not stored yet. State is read at any moment of a run, and events
 * are replayed from its start, so the two overlap. Calls are matched by id. Streamed text has none, so it is
 * matched by its place after the last call that both know.
 */
export function mergeEntries(stored: readonly Entry[], live: readonly Entry[] = []): readonly Entry[] {
  if (live.length === 0) return stored;
  const places = new Map(stored.map(({ id }, index) => [id, index]));
  const merged = [...stored];
  let next = Math.max(
    stored.findLastIndex(({ kind }) => kind === "user"),
    0,
  );
  // Steering that had waited for this run comes before its question.
  while (stored[next - 1]?.kind === "steer") next--;
  const lastKnown = live.findLastIndex(({ id }) => places.has(id));

  for (const [index, entry] of live.entries()) {
    const place = places.get(entry.id);
    if (place !== undefined) {
      const known = stored[place];
      if (known?.kind === "call" && !known.result) merged[place] = { ...(entry as Call), args: known.args };
      next = Math.max(next, place + 1);
    } else if (entry.kind === "call" || entry.kind === "summary") {
      if (index > lastKnown) merged.push(entry);
    } else if (index > lastKnown && entry.text.trim()) {
      const begins = (each: Entry): boolean =>
        each.kind === entry.kind && each.ending !== "stopped" && each.text.startsWith(entry.text);
      const twin = stored.slice(next).findIndex(begins);
      if (twin < 0) merged.push(entry);
      else next += twin + 1;
    }
  }
  return merged;
}
