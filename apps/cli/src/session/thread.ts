import { existsSync } from "node:fs";
import { posix } from "node:path";
import type { BaseMessage } from "@langchain/core/messages";
import type { RunnableConfig } from "@langchain/core/runnables";
import {
  type AgentEvent,
  openWorkspace as agentFiles,
  type Backend,
  type DeepAgent,
  type FilePreview,
  type PendingApproval,
  type Plan,
  type Todo,
  type Usage,
} from "keelson";
import { foldEvent, type RunView } from "keelson/events";
import type { ThreadStatus } from "keelson/sqlite";
import { UsageError } from "../exit.ts";
import type { AgentFlags, ResumeFlags } from "../flags.ts";
import { pathOf } from "../render/change.ts";
import { trustedSettings } from "../settings/ask-trust.ts";
import { resolvePath } from "../settings/home.ts";
import { OFFLINE } from "../settings/model-choice.ts";
import { loadSettings, type Settings } from "../settings/settings.ts";
import { isTerminal } from "../terminal/text.ts";
import { endJobs } from "../workspace/background.ts";
import { type Database, newThreadId, shellWord } from "../workspace/database.ts";
import type { ThreadNote } from "../workspace/thread-notes.ts";
import { openWorkspace, type Workspace } from "../workspace/workspace.ts";
import { hasPerson } from "./frontend.ts";

/** What the command reads of a thread's state. A user's own agent may lack any of it. */
export interface ThreadState {
  messages?: BaseMessage[];
  usage?: Usage;
  todos?: Todo[];
  plan?: Plan;
  files?: Record<string, { content: string }>;
}

/** What an editor says about a session. Its MCP servers are the user's own, and need no trust. */
interface Editor {
  folder?: string;
  mcpServers?: Settings["mcpServers"];
  canAsk?: boolean;
}

const VERBS = new Map(Object.entries({ write_file: "written", edit_file: "edited", delete: "deleted" }));

/** New flags win over remembered ones. An address belongs to the model that it was given with. */
export function mergeFlags(given: AgentFlags, before: AgentFlags = {}): AgentFlags {
  const absolute = (path: string | undefined): string | undefined => path && resolvePath(".", path);
  const sameProvider = !given.model || given.model.split(":")[0] === before.model?.split(":")[0];
  return {
    model: given.model ?? before.model,
    baseUrl: given.baseUrl ?? (sameProvider ? before.baseUrl : undefined),
    dir: absolute(given.dir) ?? before.dir,
    agent: absolute(given.agent) ?? before.agent,
    plan: given.plan ?? before.plan,
  };
}

/** One thread, with the agent that runs it. */
export class Thread {
  readonly id: string;
  readonly database: Database;
  readonly settings: Settings;
  readonly workspace: Workspace;
  readonly #note: ThreadNote;
  /** The size of the model's latest request. */
  contextTokens = 0;
  #run: RunView = {};

  private constructor(id: string, database: Database, settings: Settings, workspace: Workspace, note: ThreadNote) {
    this.id = id;
    this.database = database;
    this.settings = settings;
    this.workspace = workspace;
    this.#note = note;
  }

  /** The thread that the flags name, or a new one. */
  static async open(database: Database, given: ResumeFlags, editor: Editor = {}): Promise<Thread> {
    const { folder: here = process.cwd(), mcpServers } = editor;
    const id = given.continue ? (await database.latest(here)).id : (given.thread ?? newThreadId());
    if (!id.trim()) throw new UsageError("--thread needs an id, and this one is empty.");
    const note = (await database.threads.get(id)) && database.notes.get(id);
    const folder = note && existsSync(note.folder) ? note.folder : here;
    const flags = mergeFlags(given, note?.flags);
    const settings = await trustedSettings(folder, { ...flags, json: given.json });
    Object.assign(settings.mcpServers ?? {}, mcpServers);
    const workspace = await openWorkspace(settings, database.checkpointer, {
      paced: isTerminal(process.stdout) && !given.json,
      // A question that was left waiting in a terminal can be answered from a script.
      canAsk: editor.canAsk || hasPerson(given.json) || given.answer !== undefined || given.reject !== undefined,
      database: database.path,
    });
    return new Thread(id, database, settings, workspace, {
      folder,
      flags: { ...flags, dir: settings.dir },
      allowed: note?.allowed ?? [],
      changes: note?.changes ?? {},
      shown: note?.shown,
    });
  }

  /** The same thread with another model, for a conversation. A bare name stays with the provider. */
  async withModel(name: string): Promise<Thread> {
    const [provider, current] = this.settings.model.spec.split(":");
    const isBare = current !== undefined && !name.includes(":") && name.toLowerCase() !== OFFLINE;
    const before = { ...this.#note.flags, model: this.settings.model.spec };
    const flags = mergeFlags({ model: isBare ? `${provider}:${name}` : name }, before);
    const settings = loadSettings(this.#note.folder, flags);
    if (settings.blocked) throw new UsageError('This folder is not trusted with that. Run "keelson trust" in it.');
    const surroundings = { paced: true, canAsk: true, database: this.database.path };
    const workspace = await openWorkspace(settings, this.database.checkpointer, surroundings);
    await this.workspace.close();
    const thread = new Thread(this.id, this.database, settings, workspace, { ...this.#note, flags });
    thread.contextTokens = this.contextTokens;
    if (await thread.status()) thread.remember();
    return thread;
  }

  /** A new thread with the same agent. */
  fresh(): Thread {
    return new Thread(newThreadId(), this.database, this.settings, this.workspace, {
      ...this.#note,
      allowed: [],
      changes: {},
    });
  }

  async close(): Promise<void> {
    await Promise.all([endJobs(this.id), this.workspace.close()]);
  }

  get agent(): DeepAgent {
    return this.workspace.agent;
  }

  get config(): RunnableConfig {
    return { configurable: { thread_id: this.id } };
  }

  /** How another command names this thread. */
  get argument(): string {
    return `${shellWord(this.id)}${this.database.flag}`;
  }

  async status(): Promise<ThreadStatus | undefined> {
    return (await this.database.threads.get(this.id))?.status;
  }

  async state(): Promise<ThreadState> {
    return (await this.agent.getState(this.config)).values;
  }

  /** The files as the agent's tools see them. */
  async files(): Promise<Backend> {
    const { agent, config } = this;
    return agentFiles(
      await this.state(),
      { agent: agent.info, store: agent.store, configurable: config.configurable ?? {} },
      { permissions: true },
    );
  }

  /** What a waiting call would do to its file. It is remembered, so that a later --approve holds for this content. */
  async preview(request: PendingApproval): Promise<FilePreview | undefined> {
    const preview = await this.agent.previewChange(request, this.config);
    if (preview?.shown) {
      this.#note.shown = { ...this.#note.shown, [request.id]: preview.shown };
      this.remember();
    }
    return preview;
  }

  /** The version of its file that a call was last shown with. It is given out once. */
  takeShown({ id }: PendingApproval): string | undefined {
    const { [id]: shown, ...others } = this.#note.shown ?? {};
    this.#note.shown = others;
    if (shown) this.remember();
    return shown;
  }

  get changes(): Readonly<Record<string, string>> {
    return this.#note.changes;
  }

  observe(event: AgentEvent): void {
    const before = this.#run;
    this.#run = event.type === "done" ? {} : foldEvent(before, event);
    if (event.type === "usage") this.contextTokens = this.#run.contextTokens ?? this.contextTokens;
    if (event.type !== "tool_end" || event.status === "error") return;
    const [call, verb] = [before.calls?.get(event.callId), VERBS.get(event.name)];
    const path = call && verb && pathOf(call);
    if (!path) return;
    this.#note.changes = { ...this.changes, [posix.resolve("/", path)]: verb };
    this.remember();
  }

  noteUndone(paths: readonly string[]): void {
    this.#note.changes = { ...this.changes, ...Object.fromEntries(paths.map((path) => [path, "undone"])) };
    this.remember();
  }

  allows(allowance: string): boolean {
    return this.#note.allowed.includes(allowance);
  }

  allow(allowance: string): void {
    this.#note.allowed.push(allowance);
    this.remember();
  }

  remember(): void {
    this.database.notes.set(this.id, this.#note);
  }

  async fork(): Promise<Thread> {
    const { id } = await this.database.fork(this.id);
    return new Thread(id, this.database, this.settings, this.workspace, { ...this.#note, allowed: [] });
  }
}
