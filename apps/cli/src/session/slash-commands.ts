import { messageOf } from "../exit.ts";
import { planLines, todoLines } from "../render/checklist.ts";
import { threadTable } from "../render/threads.ts";
import { tokens, usageLine } from "../render/usage.ts";
import { remarkOn } from "../render/view.ts";
import { nearest } from "../settings/nearest.ts";
import { columns, oneLine, safe, wrap } from "../terminal/text.ts";
import type { Frontend } from "./frontend.ts";
import type { Thread } from "./thread.ts";

export interface Conversation {
  thread: Thread;
  frontend: Frontend;
}

interface SlashCommand {
  summary: string;
  /** It needs the thread to itself. */
  idleOnly?: boolean;
  /** Lines to print, or a sentence. */
  run(conversation: Conversation): Promise<string[] | string>;
}

const KEYS = [
  ["Enter", "Send. While the agent works, steer it"],
  ["Alt-Enter", "Start a new line"],
  ["Ctrl-C", "Stop the run. Again to exit"],
];

const orElse = (lines: string[], none: string): string[] | string => (lines.length > 0 ? lines : none);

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
      conversation.thread = await source.fork();
      return `Now in thread ${conversation.thread.id}, a copy of ${source.id}. Both work in the same folder.`;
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
        [...Object.entries(COMMANDS).map(([name, { summary }]) => [name, summary]), ...KEYS],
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

/** One word after a slash. A message may start with a path, such as /src/main.ts. */
export function isSlashCommand(line: string): boolean {
  return /^\/[a-z]*$/i.test(line.trim());
}

export async function runSlashCommand(line: string, conversation: Conversation, working: boolean): Promise<void> {
  const { frontend } = conversation;
  const name = line.trim().toLowerCase();
  const command = COMMANDS[name];
  if (!command) return frontend.note(`There is no command ${name}. Try ${nearest(name, SLASH_COMMANDS) ?? "/help"}.`);
  if (command.idleOnly && working) return frontend.note(`${name} must wait for the run to end. Ctrl-C stops it.`);
  try {
    const output = await command.run(conversation);
    if (typeof output === "string") frontend.note(output);
    else frontend.print(output);
  } catch (error) {
    frontend.note(messageOf(error), "red");
  }
}
