import type { Plan, PlanStep, Todo } from "keelson";
import { type Canvas, count, fit, oneLine, type Paint } from "../terminal/text.ts";
import { duration } from "./usage.ts";

type Status = Todo["status"] | PlanStep["status"];

function item(status: Status, text: string, paint: Paint): string {
  if (status === "completed") return `${paint.green("[x]")} ${paint.dim(text)}`;
  if (status === "failed") return `${paint.red("[!]")} ${text}`;
  if (status === "skipped") return paint.dim(`[-] ${text}`);
  return status === "pending" ? `[ ] ${text}` : `${paint.yellow("[>]")} ${paint.bold(text)}`;
}

function progress(items: readonly { status: Status }[]): string {
  return `${items.filter(({ status }) => status === "completed").length}/${items.length}`;
}

export function todoLine({ status, content }: Todo, { width, paint }: Canvas): string {
  return fit(`  ${item(status, oneLine(content), paint)}`, width);
}

export function todoLines(todos: readonly Todo[], canvas: Canvas): string[] {
  if (todos.length === 0) return [];
  return [`${canvas.paint.bold("Todos")} ${progress(todos)}`, ...todos.map((todo) => todoLine(todo, canvas))];
}

function stepNote({ status, depends_on, error, attempts, reused, startedAt, finishedAt }: PlanStep): string {
  if (status === "pending") return depends_on.length > 0 ? `after ${depends_on.join(", ")}` : "";
  if (error) return error;
  if (reused) return "kept";
  const took = startedAt && finishedAt ? duration(finishedAt - startedAt) : "";
  return [took, attempts > 1 ? `attempt ${attempts}` : ""].filter(Boolean).join(", ");
}

export function stepLine(step: PlanStep, { width, paint }: Canvas): string {
  const note = oneLine(stepNote(step));
  const text = item(step.status, oneLine(`${step.id}: ${step.description.trim().split("\n", 1)[0]}`), paint);
  return fit(`  ${text}${note && paint.dim(` (${note})`)}`, width);
}

export function planLines(plan: Plan | undefined, canvas: Canvas): string[] {
  if (!plan) return [];
  const { paint, width } = canvas;
  const notes = [plan.status, plan.replans > 0 && count(plan.replans, "replan"), plan.reason].filter(Boolean);
  return [
    fit(`${paint.bold("Plan")} ${progress(plan.steps)} ${paint.dim(oneLine(notes.join(", ")))}`, width),
    ...plan.steps.map((step) => stepLine(step, canvas)),
  ];
}

/** Fits a checklist to some rows: its heading, then the items around the first one that is open. */
export function windowed(lines: string[], items: readonly { status: Status }[], rows: number): string[] {
  if (lines.length <= rows) return lines;
  const open = items.findIndex(({ status }) => ["pending", "running", "in_progress"].includes(status));
  const shown = Math.max(rows - 1, 1);
  const from = Math.max(Math.min(open < 0 ? Infinity : open - 1, items.length - shown), 0);
  return [...lines.slice(0, 1), ...lines.slice(from + 1, from + 1 + shown)];
}
