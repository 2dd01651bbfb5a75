// A recording is what a replay needs of a thread: no checkpoints, and of each request only what is new in it.
import { readFile } from "node:fs/promises";
import { isDeepStrictEqual } from "node:util";
import { isRecord, messageOf } from "@keelson/common";
import {
  type Agent,
  applySplice,
  type Episode,
  episodesOf,
  KeelsonError,
  type PastRequest,
  type Splice,
  spliceBetween,
  storedForm,
  walkThread,
  withoutMarks,
} from "@keelson/engine";
import { type BaseCheckpointSaver, MemorySaver } from "@langchain/langgraph";
import { type Compared, comparedOf } from "./compare.ts";

const KIND = "keelson-recording";
const FORMAT = 1;

/** A thread as a fixture for `replay`. It is plain JSON. */
export interface Recording {
  kind: typeof KIND;
  /** The version of this layout. */
  format: number;
  /** The thread that it was made from. */
  threadId: string;
  /** The names of the models that were asked. */
  models: string[];
  /** The names of the tools that they were offered. */
  tools: string[];
  /** What happened after each input. The entries are opaque. */
  episodes: unknown[];
}

/** A thread's id, the URL of a JSON file, or the contents of one: a recording, or an exported thread. */
export type ThreadSource = string | URL | Recording | { kind: string };

export type Turn = Omit<PastRequest, "messages" | "changes"> & Compared;
export type PlayedEpisode = Omit<Episode, "requests"> & { requests: Turn[] };
type StoredTurn = Partial<Omit<Turn, "messages" | "system">> &
  Pick<Turn, "agent" | "callIds"> & { system?: Splice<string>; messages?: Splice<string[]> };

const CARRIED_OVER = ["model", "modelInfo", "settings", "tools"] as const;
const { serde } = new MemorySaver();

/** Finds the turn that a turn is stored against: its own agent's last, or else that of a subagent of the same name. */
class Bases {
  readonly #last = new Map<string, Turn>();

  #keys({ agent, callIds, internal }: StoredTurn | Turn): string[] {
    return [[agent, callIds], [agent], []].map((key) => JSON.stringify([Boolean(internal), ...key]));
  }

  of(turn: StoredTurn | Turn): Turn | undefined {
    return this.#keys(turn)
      .map((key) => this.#last.get(key))
      .find(Boolean);
  }

  add(turn: Turn): Turn {
    for (const key of this.#keys(turn)) this.#last.set(key, turn);
    return turn;
  }
}

async function encode(threadId: string, episodes: readonly Episode[]): Promise<Recording> {
  const bases = new Bases();
  const shrink = ({ changes: _, ...request }: PastRequest): StoredTurn => {
    const turn: Turn = { ...request, ...comparedOf(request) };
    const base = bases.of(turn);
    bases.add(turn);
    const system = spliceBetween(base?.system ?? "", turn.system);
    const messages = spliceBetween(base?.messages ?? [], turn.messages);
    const stored: StoredTurn = { ...turn, internal: turn.internal || undefined, system, messages };
    for (const key of CARRIED_OVER) if (isDeepStrictEqual(base?.[key], turn[key])) delete stored[key];
    return stored;
  };
  const [, data] = await serde.dumpsTyped(
    storedForm(episodes.map((each) => ({ ...each, requests: each.requests.map(shrink) }))),
  );
  const withoutUndefined = function (this: unknown, _: string, value: unknown): unknown {
    return isRecord(value) && value.lc === 2 && value.type === "undefined" && !Array.isArray(this) ? undefined : value;
  };
  const requests = episodes.flatMap((each) => each.requests);
  const models = [...new Set(requests.map(({ model }) => model))];
  const tools = [...new Set(requests.flatMap((each) => each.tools.map(({ name }) => name)))];
  return {
    kind: KIND,
    format: FORMAT,
    threadId,
    models,
    tools,
    episodes: JSON.parse(Buffer.from(data).toString(), withoutUndefined),
  };
}

function invalid(problem: string, cause?: unknown): KeelsonError {
  return new KeelsonError(
    "INVALID_RECORDING",
    `This is neither an intact recording nor an exported thread. ${problem}`,
    { cause },
  );
}

export async function decode(recording: Recording): Promise<PlayedEpisode[]> {
  const bases = new Bases();
  const grow = (stored: StoredTurn): Turn => {
    const base = bases.of(stored);
    const carried = Object.fromEntries(CARRIED_OVER.map((key) => [key, base?.[key]]));
    const system = applySplice(base?.system ?? "", stored.system);
    const messages = applySplice(base?.messages ?? [], stored.messages);
    return bases.add({ ...carried, internal: false, ...stored, system, messages } as Turn);
  };
  try {
    const episodes: (Episode & { requests: StoredTurn[] })[] = withoutMarks(
      await serde.loadsTyped("json", JSON.stringify(recording.episodes)),
    );
    if (!episodes.every(({ start, calls, pauses }) => isRecord(start) && [calls, pauses].every(Array.isArray))) {
      throw new Error("An episode is malformed.");
    }
    return episodes.map((each) => ({ ...each, requests: (each.requests as StoredTurn[]).map(grow) }));
  } catch (cause) {
    throw invalid(messageOf(cause), cause);
  }
}

async function recordThread(saver: BaseCheckpointSaver, threadId: string): Promise<Recording> {
  const steps = await walkThread(saver, threadId);
  if (steps.length === 0)
    throw new KeelsonError("THREAD_NOT_FOUND", `There is no thread "${threadId}", or it has never run.`);
  const episodes = episodesOf(steps);
  // In a replay, the recorded `asyncTasks` would make the middleware contact real tasks, on other threads or servers.
  if (episodes.some(({ calls }) => calls.some(({ update }) => update.some(([key]) => key === "asyncTasks")))) {
    const text = "A thread that started background subagents cannot be replayed. Each local one's own thread can.";
    throw new KeelsonError("NOT_REPLAYABLE", text);
  }
  return encode(threadId, episodes);
}

async function recordExport(exported: object): Promise<Recording> {
  // biome-ignore lint/style/noRestrictedImports: only storage can read the rows of an export
  const checkpointer = (await import("@keelson/storage/sqlite")).sqliteCheckpointer(":memory:");
  try {
    return await recordThread(checkpointer, (await checkpointer.threads.import(exported as never)).id);
  } finally {
    await checkpointer.close();
  }
}

async function readJson(file: URL): Promise<unknown> {
  const text = new TextDecoder().decode(await readFile(file));
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw invalid(messageOf(cause), cause);
  }
}

/** Makes a thread into a small fixture for `replay`. An id is looked up in the agent's checkpointer. */
export async function recordingOf(agent: Pick<Agent, "checkpointer">, source: ThreadSource): Promise<Recording> {
  if (typeof source === "string") {
    if (agent.checkpointer) return recordThread(agent.checkpointer, source);
    const text = `The agent has no checkpointer to find thread "${source}" in. Give a file as a URL.`;
    throw new KeelsonError("MISSING_CHECKPOINTER", text);
  }
  const data = source instanceof URL ? await readJson(source) : source;
  if (isRecord(data) && data.kind === "keelson-thread") return recordExport(data);
  if (!isRecord(data) || data.kind !== KIND) throw invalid(`It has no "kind": "${KIND}".`);
  if (Number(data.format) > FORMAT) {
    throw new KeelsonError(
      "NEWER_FORMAT",
      `The recording has format ${data.format}, and this version reads up to ${FORMAT}. Upgrade Keelson.`,
    );
  }
  if (![data.models, data.tools, data.episodes].every(Array.isArray))
    throw invalid("It lacks its models, its tools or its episodes.");
  return data as unknown as Recording;
}
