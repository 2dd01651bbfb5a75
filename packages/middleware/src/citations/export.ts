import type { Backend } from "@keelson/backends";
import { isFromUser, KeelsonError } from "@keelson/engine";
import type { BaseMessage } from "@langchain/core/messages";
import { callsOf, textOf } from "../shared/index.ts";
import { isUrl } from "./address.ts";
import { CORRECTION } from "./prompts.ts";
import type { Citation, Source } from "./state.ts";

/** The part of a thread's state that a report is made from. */
interface ReportState {
  /** The questions and their answers. */
  messages?: readonly BaseMessage[];
  /** What the agent read. */
  sources?: readonly Source[];
  /** The citations of each answer, by the id of its message. */
  citationsByAnswer?: Record<string, Citation[]>;
  /** The files in the state, which may hold reports. */
  files?: Record<string, { content: unknown }>;
}

const MARKS = { verified: "✓ verified", read: "○ read", misquoted: "⚠ misquoted", unread: "⚠ unread" };
const MAX_HEADING = 120;
const CAVEAT = "A verified quote is in its source. That does not prove the claim beside it.";

/** Text from a source or a model, made safe to stand inside a line of ours. */
const plain = (text: string): string => text.replace(/\s+/g, " ").replace(/[\\`*_[\]<>]/g, "\\$&");

/** Each answer numbers its own notes and references, and in one document the first of a name would win. */
function standalone(text: string, section: number): string {
  const prose = (part: string): string =>
    part.replace(/\[\^([^\]\s]+)\]/g, `[^${section}-$1]`).replace(/^\[([^\]^][^\]]*)\]: /gm, "- \\[$1\\] ");
  return text
    .split(/(^```.*?^```|`[^`\n]*`)/ms)
    .map((part, index) => (index % 2 === 0 ? prose(part) : part))
    .join("")
    .trim();
}

function question(text: string): string {
  const [first = "", ...rest] = text.trim().split(/\r?\n/);
  if (rest.length === 0 && first.length <= MAX_HEADING) return `# ${plain(first)}`;
  const quoted = [first, ...rest].map((line) => `> ${plain(line)}`).join("\n");
  return `# ${plain(first.slice(0, MAX_HEADING).toWellFormed())}…\n\n${quoted}`;
}

/** An answer may open with its question as a heading, which the document has already. */
function withoutHeading(answer: string, heading: string | undefined): string {
  return answer.startsWith(`${heading}\n`) ? answer.slice(answer.indexOf("\n")).trimStart() : answer;
}

function sourceList(citations: readonly Citation[], sources: readonly Source[]): string[] {
  const readings = new Map(sources.toReversed().map((each) => [each.source, each]));
  return [...new Set(citations.map(({ source }) => source))].map((source, index) => {
    const reading = readings.get(source);
    const address = isUrl(source) ? `<${source.replace(/[\s<>]/g, encodeURIComponent)}>` : plain(source);
    const title = reading && reading.title !== source ? `**${plain(reading.title)}**, ` : "";
    const own = citations.filter((each) => each.source === source);
    const shown = own.filter(({ status }) => status !== "read" || own.every(({ quote }) => !quote));
    const lines = shown.map(({ status, quote, place, page = place?.page }) => {
      const where = page ? `, page ${page}` : place?.line ? `, line ${place.line}` : "";
      return `    - ${MARKS[status]}${where}${quote ? `: "${plain(quote)}"` : ""}`;
    });
    const head = `${index + 1}. ${title}${address}${reading ? `, read on ${reading.readAt.slice(0, 10)}` : ""}`;
    return [head, ...new Set(lines)].join("\n");
  });
}

async function reportText(
  path: string,
  { files }: ReportState,
  from: Parameters<typeof threadToMarkdown>[1],
): Promise<unknown> {
  if (typeof from === "function") return from(path);
  const stored = files?.[path]?.content;
  if (stored !== undefined || from) return stored ?? (await from?.readRaw(path))?.data?.content;
  return "This file is not kept in the thread. To include it, give `threadToMarkdown` the backend that holds it.";
}

/**
 * A thread's state as one report: each question with its answer, the checked report files, and the sources.
 * Where files are not kept in the state, `files` is the backend that holds them, or a function that gives a file's text.
 */
export async function threadToMarkdown(
  state: ReportState,
  files?: Pick<Backend, "readRaw"> | ((path: string) => Promise<unknown>),
): Promise<string> {
  if ("values" in state && !state.messages) {
    throw new KeelsonError("INVALID_OPTION", "threadToMarkdown takes a state. Pass the `values` of this snapshot.");
  }
  const { messages = [], sources = [], citationsByAnswer = {} } = state;
  const sections: string[] = [];
  for (const [index, message] of messages.entries()) {
    const wasSentBack = messages[index + 1]?.additional_kwargs.lc_source === CORRECTION;
    const isChecked = Object.hasOwn(citationsByAnswer, message.id ?? "");
    const isAnswer = message.type === "ai" && (isChecked || (callsOf(message).length === 0 && !wasSentBack));
    if (isFromUser(message)) sections.push(question(textOf(message)));
    else if (isAnswer) sections.push(withoutHeading(standalone(textOf(message), sections.length), sections.at(-1)));
  }
  // A report that was checked in several turns counts as it was the last time.
  const checks = messages.map(({ id = "" }) => (Object.hasOwn(citationsByAnswer, id) && citationsByAnswer[id]) || []);
  const lastCheck = new Map(
    checks.flatMap((check) => check.flatMap(({ file }) => (file ? [[file, check] as const] : []))),
  );
  const citations = checks.flatMap((check) => check.filter(({ file }) => !file || lastCheck.get(file) === check));
  for (const path of lastCheck.keys()) {
    const text = await reportText(path, state, files);
    const body = typeof text === "string" ? standalone(text, sections.length) : "This file could not be read.";
    sections.push(`# ${plain(path)}`, body);
  }
  if (citations.length > 0) sections.push("# Sources", sourceList(citations, sources).join("\n"), CAVEAT);
  return `${sections.filter(Boolean).join("\n\n")}\n`;
}
