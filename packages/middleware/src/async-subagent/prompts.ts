import type { HandBack } from "./hand-back.ts";
import type { AsyncTask, Progress } from "./task.ts";

const MAX_LISTED_PATHS = 50;

export const DESCRIPTIONS = {
  start: (agents: readonly { name: string; description: string }[]): string =>
    `Start a subagent on a self-contained task in the background, and get its taskId at once. Say all that it needs and what to report. Then go on with other work, or answer the user: you are told when it ends, so do not keep checking. Agents:\n${agents.map(({ name, description }) => `- ${name}: ${description}`).join("\n")}`,
  check:
    "Get a background task's status and, once it has ended, its result and files. If it waits for approval, this asks the user.",
  update: "Send a background task new instructions. It keeps its conversation, and starts again if it had ended.",
  cancel: "Stop a background task. What it has done is kept.",
  list: "List the background tasks with their current status.",
};

export function taskLine({ taskId, agentName, status, description }: AsyncTask): string {
  const brief = String(description).replace(/\s+/g, " ");
  return `- ${taskId} (${agentName}): ${status}. ${brief.length > 120 ? `${brief.slice(0, 120).toWellFormed()}…` : brief}`;
}

export function settledNote(tasks: readonly AsyncTask[]): string {
  return `These background tasks have ended or need an answer. Call check_async_task for each.\n${tasks.map(taskLine).join("\n")}`;
}

export function statusLine({ taskId, agentName, status }: AsyncTask): string {
  return `Task ${taskId} (${agentName}): ${status}.`;
}

export function report(task: AsyncTask, { answer }: Progress, { changed, conflicts }: HandBack): string {
  const more = changed.length > MAX_LISTED_PATHS ? ` and ${changed.length - MAX_LISTED_PATHS} more` : "";
  return [
    statusLine(task),
    task.error,
    changed.length > 0 &&
      `Its changes to files are now in yours: ${changed.slice(0, MAX_LISTED_PATHS).join(", ")}${more}`,
    ...conflicts.map(
      ({ path, savedAt }) =>
        `Conflict: your version of ${path} changed too, and stands. ${savedAt ? `The task's is at ${savedAt}` : "The task deleted it."}`,
    ),
    answer && `${task.status === "success" ? "Result" : "Its last message"}:\n${answer}`,
  ]
    .filter(Boolean)
    .join("\n");
}
