import type { AIMessage, BaseMessage, ToolMessage } from "@langchain/core/messages";
import { isFromUser } from "keelson/middleware";
import type { ThreadInfo } from "keelson/sqlite";
import { type Canvas, columns, hang, oneLine, safe, wrap } from "../terminal/text.ts";
import { CHECKLIST_TOOLS, callLine } from "./calls.ts";
import { renderMarkdown } from "./markdown.ts";
import { tokens } from "./usage.ts";

/** The columns before the title take about this much. */
const FIXED_COLUMNS = { all: 56, narrow: 22 };

function localTime(iso: string): string {
  return new Date(iso).toLocaleString("sv-SE", { dateStyle: "short", timeStyle: "short" });
}

export function threadTable(threads: readonly ThreadInfo[], { width, paint }: Canvas): string[] {
  const narrow = width < FIXED_COLUMNS.all + 20;
  const rows = threads.map(({ id, status, todos, usage, updatedAt, title }) => [
    oneLine(id, Infinity),
    status === "idle" ? status : paint.yellow(status),
    todos.total > 0 ? `${todos.completed}/${todos.total}` : "-",
    usage.totalTokens > 0 ? tokens(usage.totalTokens) : "-",
    localTime(updatedAt),
    oneLine(title, Math.max(width - FIXED_COLUMNS[narrow ? "narrow" : "all"], 10)),
  ]);
  const table = [["ID", "STATUS", "TODOS", "TOKENS", "UPDATED", "TITLE"].map(paint.dim), ...rows];
  return columns(narrow ? table.map((row) => [...row.slice(0, 2), ...row.slice(-1)]) : table, width);
}

export function userLines(text: string, { width, paint }: Canvas): string[] {
  return ["", ...hang(paint.cyan("> "), wrap(paint.bold(safe(text)), width - 2))];
}

/** A stored conversation, with each call on one line. */
export function transcriptLines(messages: readonly BaseMessage[], canvas: Canvas): string[] {
  const results = new Map(messages.map((message) => [(message as ToolMessage).tool_call_id, message as ToolMessage]));
  return messages.flatMap((message) => {
    if (message.type !== "ai") return isFromUser(message) ? userLines(message.text, canvas) : [];
    const text = Number.isFinite(canvas.width) ? renderMarkdown(message.text, canvas) : [safe(message.text.trim())];
    const calls = ((message as AIMessage).tool_calls ?? []).flatMap(({ id = "", name, args }) => {
      const answer = results.get(id);
      if (CHECKLIST_TOOLS.includes(name) && answer?.status !== "error") return [];
      return callLine(
        { name, args, result: answer && { status: answer.status ?? "success", text: answer.text } },
        canvas,
      );
    });
    return message.text.trim() ? ["", ...text, ...calls] : calls;
  });
}
