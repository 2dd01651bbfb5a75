import type { BaseMessage } from "@langchain/core/messages";
import { messageOf } from "../exit.ts";
import { planLines, todoLines } from "../render/checklist.ts";
import { threadTable } from "../render/threads.ts";
import { tokens, usageLine } from "../render/usage.ts";
import { remarkOn } from "../render/view.ts";
import { nearest } from "../settings/nearest.ts";
import { columns, count, oneLine, safe, wrap } from "../terminal/text.ts";
import { endJobs, jobsOf, statusOf } from "../workspace/background.ts";
import { printBanner } from "./banner.ts";
import type { Frontend } from "./frontend.ts";
import type { Thread } from "./thread.ts";
import { askAndRewind } from "./undo.ts";

export interface Conversation {
  thread: Thread;
  frontend: Frontend;
  /** What the model gets ahead of the next message. */
  attachments: BaseMessage[];
  /** Text for the next prompt to start with. */
  draft: string;
}

interface SlashCommand {
  summary: string;
  /** What may follow its name. */
  argument?: string;
  /** It needs the thread to itself. */
  idleOnly?: boolean;
  /** Lines to print, or a sentence. */
  run(conversation: Conversation, argument: string): Promise<string[] | string>;
}

const KEYS = [
  ["@path", "Give the agent a file. Tab completes it"],
  ["!command", "Run a command yourself, and show the agent its output"],
  ["Enter", "Send. While the agent works, steer it"],
  ["Alt-Enter", "Start a new line"],
  ["Ctrl-C", "Stop the run. Again to exit"],
];

const orElse = (lines: string[], none: string): string[] | string => (lines.length > 0 ? lines : none);

/** Goes on in another thread. Background commands end with the one that started them. */
async function moveTo(conversation: Conversation, thread: Thread): Promise<string> {
  const stopped = await endJobs(conversation.thread.id);
  conversation.thread = thread;
  return stopped > 0 ? ` Stopped ${count(stopped, "background command")}.` : "";
}

const COMMANDS: Record<string, SlashCommand> = {
  "/todos": {
    summary: "Show the todo list",
    run: async ({ thread, frontend }) =>
      orElse(todoLines((await thread.state()).todos ?? [], frontend.canvas), "There are no todos."),
  },
  "/plan": {
    summary: "Show the plan",
    run: async ({ thread, frontend }) =>
      orElse(
        planLines((await thread.state()).plan, frontend.canvas),
        "There is no plan. Start with --plan to work by plans.",
      ),
  },
  "/files": {
    summary: "List the files that were changed, and those kept in the thread",
    async run({ thread, frontend }) {
      const kept = Object.keys((await thread.state()).files ?? {}).map((path) => [path, "in the thread"] as const);
      const changes = new Map([...Object.entries(thread.changes), ...kept]);
      const rows = [...changes].map(([path, verb]) => [oneLine(path), frontend.canvas.paint.dim(verb)]);
      return orElse(columns(rows, frontend.canvas.width), "No file tool has changed anything in this thread.");
    },
  },
  "/compact": {
    summary: "Summarize the conversation to free context",
    idleOnly: true,
    async run({ thread, frontend }) {
      let remark = "There is nothing to summarize yet.";
      if (!(await thread.status())) return remark;
      frontend.note("Summarizing…");
      await frontend.stoppable((signal) =>
        thread.agent.compact({
          ...thread.config,
          signal,
          onEvent(event) {
            if (event.type === "compaction") thread.contextTokens = event.tokensAfter;
            remark = remarkOn(event) ?? remark;
          },
        }),
      );
      return remark;
    },
  },
  "/usage": {
    summary: "Show tokens, cost and context use",
    async run({ thread, frontend }) {
      const { usage } = await thread.state();
      if (!usage?.modelCalls) return "Nothing has been used yet.";
      const { width, paint } = frontend.canvas;
      const rows = Object.entries(usage.byAgent).flatMap(([agent, models]) =>
        Object.entries(models).map(([model, used]) => [
          oneLine(agent),
          oneLine(model),
          ...[used.inputTokens, used.cachedTokens, used.outputTokens].map(tokens),
        ]),
      );
      const table =
        rows.length > 0 ? columns([["AGENT", "MODEL", "IN", "CACHED", "OUT"].map(paint.dim), ...rows], width) : [];
      return [...wrap(usageLine(usage, thread.contextTokens, thread.workspace.meter), width), ...table];
    },
  },
  "/fork": {
    summary: "Go on in a copy of this thread",
    idleOnly: true,
    async run(conversation) {
      const source = conversation.thread;
      if (!(await source.status())) return "There is nothing to fork yet.";
      const stopped = await moveTo(conversation, await source.fork());
      return `Now in thread ${conversation.thread.id}, a copy of ${source.id}. Both work in the same folder.${stopped}`;
    },
  },
  "/undo": {
    summary: "Take back your last message, or the last N, and what file tools changed since",
    argument: "[N]",
    idleOnly: true,
    async run(conversation, back) {
      const { thread, frontend } = conversation;
      if (!/^([1-9]\d{0,5})?$/.test(back)) return "Give /undo a number of messages, as in /undo 2, or nothing.";
      const undone = await askAndRewind(thread, frontend, { back: Number(back || 1) });
      if (!undone) return "Nothing was undone.";
      conversation.draft = undone.message.text;
      return "Undone. Your message is back in the line, and Ctrl-C clears it.";
    },
  },
  "/clear": {
    summary: "Start a new thread. This one is kept",
    idleOnly: true,
    async run(conversation) {
      const { thread, frontend } = conversation;
      const stopped = await moveTo(conversation, thread.fresh());
      conversation.attachments = [];
      printBanner(conversation.thread, frontend);
      return (await thread.status())
        ? `Reopen the last thread with: keelson --thread ${thread.argument}\n${stopped.trim()}`.trim()
        : [];
    },
  },
  "/model": {
    summary: "Show the model, or go on with another",
    argument: "[NAME]",
    idleOnly: true,
    async run(conversation, spec) {
      const { thread } = conversation;
      if (!spec) return `The model is ${thread.workspace.label}. Change it with /model PROVIDER:NAME.`;
      conversation.thread = await thread.withModel(spec);
      const { label, notes } = conversation.thread.workspace;
      const changed = thread.settings.agentFile
        ? `${label} is now given ${spec}, unless it has a model of its own.`
        : `The model is now ${label}.`;
      return [changed, ...notes].join("\n");
    },
  },
  "/jobs": {
    summary: "List the agent's background commands, or stop them",
    argument: "[stop]",
    async run({ thread, frontend }, word) {
      if (word.toLowerCase() === "stop") return `Stopped ${count(await endJobs(thread.id), "background command")}.`;
      if (word) return "Type /jobs, or /jobs stop.";
      const rows = jobsOf(thread.id).map((job) => [job.id, statusOf(job), oneLine(job.command)]);
      return orElse(columns(rows, frontend.canvas.width), "There are no background commands.");
    },
  },
  "/threads": {
    summary: "List the latest threads",
    async run({ thread, frontend }) {
      const { threads } = await thread.database.threads.list({ limit: 10 });
      if (threads.length === 0) return "There are no threads yet.";
      return [
        ...threadTable(threads, frontend.canvas),
        safe(`Open one with: keelson --thread ID${thread.database.flag}`),
      ];
    },
  },
  "/help": {
    summary: "Show this list",
    run: async ({ frontend }) =>
      columns(
        [
          ...Object.entries(COMMANDS).map(([name, { summary, argument = "" }]) => [
            `${name} ${argument}`.trim(),
            summary,
          ]),
          ...KEYS,
        ],
        frontend.canvas.width,
      ),
  },
  "/exit": {
    summary: "Leave, as Ctrl-D does",
    idleOnly: true,
    async run({ frontend }) {
      frontend.leaving = true;
      return [];
    },
  },
};

export const SLASH_COMMANDS: readonly string[] = Object.keys(COMMANDS);

function split(line: string): [name: string, argument: string] {
  const [name = "", ...rest] = line.trim().split(/\s+/);
  return [name.toLowerCase(), rest.join(" ")];
}

/** A message may start with a path, as in "/tmp is full", so a word that is no command counts only as a likely typo. */
export function isSlashCommand(line: string): boolean {
  const [name, argument] = split(line);
  const isTypo = !argument.includes(" ") && COMMANDS[nearest(name, SLASH_COMMANDS) ?? ""]?.argument !== undefined;
  return /^\/[a-z]*$/.test(name) && (!argument || name in COMMANDS || isTypo);
}

export async function runSlashCommand(line: string, conversation: Conversation, working: boolean): Promise<void> {
  const { frontend } = conversation;
  const [name, argument] = split(line);
  const command = COMMANDS[name];
  if (!command) return frontend.note(`There is no command ${name}. Try ${nearest(name, SLASH_COMMANDS) ?? "/help"}.`);
  if (argument && !command.argument)
    return frontend.note(`${name} takes nothing after it. To send this as a message, start it with another word.`);
  if (command.idleOnly && working) return frontend.note(`${name} must wait for the run to end. Ctrl-C stops it.`);
  try {
    const output = await command.run(conversation, argument);
    if (typeof output === "string") frontend.note(output);
    else frontend.print(output);
  } catch (error) {
    frontend.note(messageOf(error), "red");
  }
}
