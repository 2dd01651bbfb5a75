import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { MemorySaver } from "@langchain/langgraph";
import type { KeelsonError } from "keelson";
import { type Recording, recordingOf, replay as replayThread, scriptedModel } from "keelson/testing";
import { messageOf, type Outcome, UsageError } from "../exit.ts";
import type { RunFlags } from "../flags.ts";
import { printJson } from "../render/view.ts";
import { mergeFlags } from "../session/thread.ts";
import { trustedSettings } from "../settings/ask-trust.ts";
import { OFFLINE } from "../settings/model-choice.ts";
import { decode } from "../settings/read-text.ts";
import { count, safe, writeLines } from "../terminal/text.ts";
import { Database, newThreadId } from "../workspace/database.ts";
import { openWorkspace } from "../workspace/workspace.ts";
import { writeReplayTest } from "./replay-test.ts";
import { resume } from "./run.ts";

export interface ReplayFlags extends RunFlags {
  ignore?: string[];
  live?: boolean;
  test?: string;
}

type Ignored = NonNullable<NonNullable<Parameters<typeof replayThread>[2]>["ignore"]>[number];

const PARTS = ["system", "tools", "settings", "messages"];

function toIgnored(word: string): Ignored {
  const [, pattern, flags] = /^\/(.+)\/(\w*)$/s.exec(word) ?? [];
  if (PARTS.includes(word.toLowerCase())) return word.toLowerCase() as Ignored;
  if (!pattern) throw new UsageError(`--ignore takes ${PARTS.join(", ")} or a /pattern/, not "${word}".`);
  try {
    return new RegExp(pattern, flags);
  } catch (cause) {
    throw new UsageError(`--ignore: ${messageOf(cause)}`, { cause });
  }
}

async function readRecording(database: Database, source: string, isFile: boolean): Promise<Recording> {
  if (!isFile) return recordingOf(database, (await database.require(source)).id);
  try {
    return await recordingOf(database, Object(JSON.parse(decode(await readFile(source)))));
  } catch (cause) {
    throw new UsageError(`${source}: ${messageOf(cause)}`, { cause });
  }
}

/** Replays, and resolves to how that ended or to the id of a fork that is to go on live. */
async function replayIn(database: Database, source: string, given: ReplayFlags): Promise<Outcome | { fork: string }> {
  const ignore = (given.ignore ?? []).map(toIgnored);
  const isFile = !(await database.threads.get(source)) && existsSync(source);
  const recording = await readRecording(database, source, isFile);
  // Only the command's own note may name code to load. A file could be anyone's.
  const note = isFile ? undefined : database.notes.get(source);
  const folder = note && existsSync(note.folder) ? note.folder : process.cwd();
  const flags = mergeFlags(given, note?.flags);
  const settings = await trustedSettings(folder, { ...flags, json: given.json });
  // The recording answers, so the model needs no key. Its name only decides how the command builds its agent.
  const model = { spec: recording.models.includes(OFFLINE) ? OFFLINE : "recorded", origin: "the recording" };
  const fork = given.live ? newThreadId() : undefined;
  const saver = fork ? database.checkpointer : new MemorySaver();
  const canAsk = recording.tools.includes("ask_user");
  const workspace = await openWorkspace({ ...settings, model }, saver, { canAsk, model: scriptedModel([]) });
  const say = (text: string): void => writeLines(given.json ? process.stderr : process.stdout, [safe(text)]);
  try {
    if (given.test) {
      const files = await writeReplayTest(given.test, recording, { ...flags, dir: settings.dir }, ignore);
      say(`Wrote ${files.join(" and ")}. The recording holds the thread's text: read it before you commit it.`);
    }
    if (fork) database.notes.set(fork, { folder, flags: { ...flags, dir: settings.dir }, allowed: [], changes: {} });
    const { requests } = await replayThread(workspace.agent, recording, { ignore, fork });
    if (fork) await database.threads.delete(fork).then(() => database.notes.delete(fork));
    if (given.json) printJson({ type: "replay", same: true, requests: requests.length });
    else say(`Replayed ${count(requests.length, "request")} with no difference.`);
    return "done";
  } catch (error) {
    const { code, message, difference } = error as KeelsonError & { difference?: object };
    if (code !== "REPLAY_DIFFERS") throw error;
    if (given.json) printJson({ type: "replay", same: false, difference, fork });
    say(fork ? `${message}\nGoing on live from there, in thread ${fork}.` : message);
    return fork ? { fork } : "error";
  } finally {
    // A live run gets this same agent from its module, and would take our checkpointer for the agent's own.
    workspace.agent.checkpointer = undefined;
    await workspace.close();
  }
}

export async function replay(source: string, flags: ReplayFlags): Promise<Outcome> {
  const create = Boolean(flags.live) && existsSync(source);
  const ended = await new Database(flags.db, { create }).use((database) => replayIn(database, source, flags));
  return typeof ended === "string" ? ended : resume(ended.fork, flags);
}
