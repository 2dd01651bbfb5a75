import { stripVTControlCharacters } from "node:util";
import stringWidth from "string-width";
import { type Canvas, count, fit, oneLine, safe } from "../terminal/text.ts";
import { duration } from "./usage.ts";

export interface Call {
  name: string;
  args: Record<string, unknown>;
  result?: { status: "success" | "error"; text: string; durationMs?: number };
}

/** The checklist shows what these do, so their calls appear only when they fail. */
export const CHECKLIST_TOOLS: readonly string[] = ["write_todos", "submit_plan"];

/** When these succeed, their result adds nothing to the line. */
const SELF_EVIDENT = ["task", "write_file", "edit_file", "delete"];
const OUTPUT_LINES = 5;
const MAIN_ARGUMENTS = ["command", "file_path", "pattern", "query", "url", "question", "description", "path"];

/** The argument that says most about a call. */
export function subjectOf({ name, args }: Call): string {
  if (CHECKLIST_TOOLS.includes(name)) return "";
  const main = MAIN_ARGUMENTS.map((key) => args[key]).find((value) => typeof value === "string");
  if (main === undefined) return Object.keys(args).length > 0 ? oneLine(JSON.stringify(args)) : "";
  return oneLine(name === "task" ? (main.replace(/^\s*(Your step: )?/, "").split("\n", 1)[0] ?? "") : main);
}

/** How much a read or a search found. */
function tally({ name, args }: Call, lines: string[]): string | undefined {
  if (name === "read_file") {
    const [, range, first, last, total] = /^@@ (lines (\d+)-(\d+) of (\d+))/.exec(lines[0] ?? "") ?? [];
    return first === "1" && last === total ? count(Number(total), "line") : range;
  }
  if (name === "search_files") return count(lines.filter((line) => line.startsWith("@@ /")).length, "passage");
  if (name === "web_search") return count(lines.join("").split('"url":').length - 1, "result");
  const found = lines.filter((line) => line.startsWith("/")).length;
  if (found === 0 || !["ls", "glob", "grep"].includes(name)) return undefined;
  if (name === "ls") return count(found, "entry", "entries");
  return name === "grep" && (args.output_mode ?? "content") === "content"
    ? count(lines.filter((line) => /^\/.*?([:-])\d+\1 /.exec(line)?.[1] === ":").length, "match", "matches")
    : count(found, "file");
}

function linesOf({ result }: Call): string[] {
  return stripVTControlCharacters(result?.text ?? "")
    .split("\n")
    .filter((line) => line.trim());
}

/** What a command printed and how it ended, if it ran. */
function commandIn(call: Call): { output: string[]; ending: string } | undefined {
  const lines = call.name === "execute" ? linesOf(call) : [];
  const ending = /^\[(Exit code -?\d+|The command did not finish)\./.exec(lines.at(-1) ?? "")?.[1]?.toLowerCase();
  const output = lines.slice(0, -1).filter((line) => line !== "The command failed.");
  return ending === undefined ? undefined : { output, ending };
}

/** The end of what a command printed. */
export function outputLines(call: Call, { width, paint }: Canvas): string[] {
  const output = commandIn(call)?.output ?? [];
  const earlier = output.length > OUTPUT_LINES ? [`… ${count(output.length - OUTPUT_LINES, "earlier line")}`] : [];
  // A progress bar redraws itself after a carriage return.
  const last = output.slice(-OUTPUT_LINES).map((line) => line.trimEnd().split("\r").at(-1) ?? "");
  return [...earlier, ...last].map((line) => paint.dim(fit(safe(line.slice(0, 1000)).replaceAll("\t", "  "), width)));
}

function outcomeOf(call: Call): string {
  const { name, result } = call;
  if (!result) return "";
  const lines = linesOf(call);
  const ending = commandIn(call)?.ending;
  const took = result.durationMs && result.durationMs >= 1000 ? duration(result.durationMs) : "";
  const job = name.endsWith("_command") && /^\[Command (\w+: .+)\.\]$/.exec(lines.at(-1) ?? "")?.[1];
  if (job) return oneLine(job);
  if (result.status === "error") return ending ?? oneLine(lines[0]?.replace(/^Error: /, "") ?? "failed");
  if (SELF_EVIDENT.includes(name)) return took;
  const gist =
    ending ??
    tally(call, lines) ??
    (lines.length === 1 ? oneLine(lines.at(-1) ?? "", 60) : count(lines.length, "line"));
  return took ? `${gist}, ${took}` : gist;
}

/** One line for a call. `busy` marks it while it has no result. */
export function callLine(call: Call, { width, paint }: Canvas, busy = "○"): string {
  const failed = call.result?.status === "error";
  const mark = failed ? paint.red("✗") : call.result ? paint.green("●") : paint.yellow(busy);
  const head = `${mark} ${paint.bold(oneLine(call.name, 64))}`;
  const outcome = outcomeOf(call);
  const tail = outcome && (failed ? paint.red : paint.dim)(` → ${outcome}`);
  const room = width - stringWidth(head) - 1;
  const subject = fit(subjectOf(call), Math.max(room - stringWidth(tail), Math.ceil(room / 2)));
  return fit(`${head}${subject && ` ${subject}`}${tail}`, width);
}
