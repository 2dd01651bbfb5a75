import { existsSync } from "node:fs";
import { readFile, stat, writeFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import type { AIMessage } from "@langchain/core/messages";
import {
  type AnyMiddleware,
  citationMiddleware,
  createPlanAgent,
  FilesystemBackend,
  planToMermaid,
  planTrace,
  type Todo,
  threadToMarkdown,
} from "keelson";
import type { ThreadStatus } from "keelson/sqlite";
import { UsageError } from "../exit.ts";
import type { StoreFlags } from "../flags.ts";
import { OfflineModel } from "../offline/model.ts";
import { planLines, todoLines } from "../render/checklist.ts";
import { threadTable, transcriptLines } from "../render/threads.ts";
import { usageLine } from "../render/usage.ts";
import { printJson } from "../render/view.ts";
import type { ThreadState } from "../session/thread.ts";
import { decode } from "../settings/read-text.ts";
import { canvasOf, count, oneLine, safe, safeJson, writeLines } from "../terminal/text.ts";
import { Database, shellWord } from "../workspace/database.ts";

const DAY_MS = 86_400_000;

const say = (text: string): void => writeLines(process.stdout, [safe(text)]);
const remark = (text: string): void => writeLines(process.stderr, [safe(text)]);

/** State that only an agent can rebuild. Any agent with these middleware reads any thread's plan and sources. */
function reader({ checkpointer }: Database): ReturnType<typeof createPlanAgent<[]>> {
  const middleware: AnyMiddleware[] = [citationMiddleware()];
  return createPlanAgent({ model: new OfflineModel(), middleware, checkpointer });
}

async function planState(database: Database, id: string): Promise<ThreadState> {
  await database.require(id);
  return (await reader(database).getState({ configurable: { thread_id: id } })).values;
}

export function list({
  db,
  json,
  ...query
}: StoreFlags & { search?: string; status?: ThreadStatus; limit?: number; offset?: number }): Promise<void> {
  return new Database(db).use(async (database) => {
    const { threads, total } = await database.threads.list(query);
    const next = (query.offset ?? 0) + threads.length;
    if (json) for (const thread of threads) printJson(thread);
    else if (threads.length > 0) writeLines(process.stdout, threadTable(threads, canvasOf(process.stdout)));
    else remark(`No threads found in ${database.path}.`);
    if (next < total) remark(`${count(total - next, "more thread")}. Add --offset ${next}.`);
  });
}

export function show(id: string, { db, json, at }: StoreFlags & { at?: string }): Promise<void> {
  return new Database(db).use(async (database) => {
    const thread = await database.require(id);
    const { messages, todos, interrupts } = await database.threads.read(id, { checkpointId: at });
    const { plan } = at ? { plan: undefined } : await planState(database, id);
    if (json) {
      const stored = messages.map((message) => ({ type: message.type, ...message.toDict().data }));
      return printJson({ ...thread, messages: stored, todos, plan, interrupts });
    }
    const canvas = canvasOf(process.stdout);
    const checklists = [todoLines(todos as Todo[], canvas), planLines(plan, canvas)].filter(({ length }) => length > 0);
    writeLines(process.stdout, [
      `${canvas.paint.bold(`Thread ${oneLine(id)}`)} · ${thread.status} · ${usageLine(thread.usage, 0, {})}`,
      ...transcriptLines(messages, canvas),
      ...checklists.flatMap((lines) => ["", ...lines]),
    ]);
    const argument = shellWord(id) + database.flag;
    if (!["idle", "busy"].includes(thread.status))
      say(
        `\nIt is ${thread.status === "waiting" ? "waiting for an answer" : "unfinished"}. Go on with: keelson resume ${argument}`,
      );
  });
}

/** The points that `fork --at` and `show --at` take: the latest checkpoint at each message, newest first. */
export function history(id: string, { db, json, limit }: StoreFlags & { limit: number }): Promise<void> {
  return new Database(db).use(async (database) => {
    await database.require(id);
    const { width } = canvasOf(process.stdout);
    const seen = new Set<string | undefined>();
    for await (const { config, checkpoint, metadata } of database.checkpointer.list({
      configurable: { thread_id: id, checkpoint_ns: "" },
    })) {
      // An input's checkpoint is skipped: it holds the next message, which is not yet among its `messages`.
      if (metadata?.source === "input") continue;
      const checkpointId = config.configurable?.checkpoint_id;
      const { messages } = await database.threads.read(id, { checkpointId });
      const last = messages.at(-1);
      if (!last || seen.has(last.id)) continue;
      const calls = ((last as AIMessage).tool_calls ?? []).map(({ name }) => name).join(", ");
      const summary = oneLine(`${last.type}: ${calls || last.text}`, Math.min(Math.max(width - 44, 20), 100));
      if (json) printJson({ checkpointId, createdAt: checkpoint.ts, messages: messages.length, summary });
      else say(`${checkpointId}  ${String(messages.length).padStart(4)}  ${summary}`);
      if (seen.add(last.id).size >= limit) break;
    }
  });
}

export function trace(id: string, { db, mermaid }: StoreFlags & { mermaid?: boolean }): Promise<void> {
  return new Database(db).use(async (database) => {
    const state = await planState(database, id);
    if (!state.plan) throw new UsageError(`Thread "${id}" has run no plan. Start one with: keelson run --plan`);
    process.stdout.write(safe(mermaid ? planToMermaid(state.plan) : planTrace(state)));
  });
}

export function fork(source: string, { db, id, at }: StoreFlags & { id?: string; at?: string }): Promise<void> {
  return new Database(db).use(async (database) => say((await database.fork(source, { id, checkpointId: at })).id));
}

export function remove(ids: string[], { db }: StoreFlags): Promise<void> {
  return new Database(db).use(async (database) => {
    for (const id of ids) await database.require(id);
    for (const id of new Set(ids)) {
      await database.threads.delete(id);
      database.notes.delete(id);
      say(`Deleted ${id}.`);
    }
  });
}

/** A report file is in the thread's state or, for the command's own agent, in its folder. */
async function markdownOf(database: Database, id: string): Promise<string> {
  const state = await planState(database, id);
  const rootDir = database.notes.get(id)?.flags.dir;
  const folder = rootDir && existsSync(rootDir) ? new FilesystemBackend({ rootDir, virtualMode: true }) : undefined;
  return threadToMarkdown(state, async (path) => (state.files?.[path] ?? (await folder?.readRaw(path))?.data)?.content);
}

export function exportThread(
  id: string,
  { db, output, markdown }: StoreFlags & { output?: string; markdown?: boolean },
): Promise<void> {
  return new Database(db).use(async (database) => {
    await database.require(id);
    const text = markdown ? safe(await markdownOf(database, id)) : `${safeJson(await database.threads.export(id))}\n`;
    if (output === undefined) return void process.stdout.write(text);
    await writeFile(output, text, { flag: "wx", mode: 0o600 }).catch((cause) => {
      throw cause.code === "EEXIST"
        ? new UsageError(`${output} already exists. Remove it, or name another file.`)
        : cause;
    });
    say(`Exported ${id} to ${output}.`);
  });
}

export async function importThread(file: string, { db, id }: StoreFlags & { id?: string }): Promise<void> {
  const bytes = await (file === "-" ? buffer(process.stdin) : readFile(file)).catch((cause) => {
    throw new UsageError(`Cannot read ${file} (${cause.code}). Name a file that "keelson threads export" wrote.`, {
      cause,
    });
  });
  const text = decode(bytes);
  return new Database(db, { create: true }).use(async (database) => {
    const thread = await database.threads.import(text, { id });
    // A note left by an earlier thread of this id must not pass its approvals on.
    database.notes.delete(thread.id);
    say(thread.id);
  });
}

export function prune(
  id: string | undefined,
  { db, keep, olderThan }: StoreFlags & { keep?: number; olderThan?: number },
): Promise<void> {
  return new Database(db).use(async (database) => {
    if (id !== undefined) await database.require(id);
    const before = olderThan === undefined ? undefined : new Date(Date.now() - olderThan * DAY_MS);
    const { threads, checkpoints, busy } = await database.threads.prune({ id, keep, before });
    say(`Pruned ${count(checkpoints, "checkpoint")} from ${count(threads, "thread")}.`);
    if (busy.length > 0) say(`Left alone, since a run has them: ${busy.join(", ")}`);
    if (checkpoints > 0) say(`To shrink the file: keelson threads vacuum${database.flag}`);
  });
}

export async function vacuum({ db }: StoreFlags): Promise<void> {
  const database = new Database(db);
  const size = async (): Promise<string> =>
    `${(((await stat(database.path).catch(() => undefined))?.size ?? 0) / 1e6).toFixed(2)} MB`;
  const before = await size();
  await database.use(({ checkpointer }) => checkpointer.vacuum());
  say(`${database.path}: ${before} → ${await size()}`);
}
