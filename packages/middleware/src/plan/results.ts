import { isRecord, parseJson, type Runtime, type State } from "@keelson/engine";
import { openWorkspace } from "../workspace/index.ts";
import type { PlanStep } from "./state.ts";

const JSON_TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;
const PAGE_HEADER = /^@@ (lines \d+-\d+ of \d+.*) @@\n/;
const EXIT_LINE = /\n?\[Exit code 0\.( [^\]\n]+)?\]$/;

/** A tool's output as a value. What a number cannot hold exactly, such as a long id, stays text. */
export function toResult(text: string): unknown {
  const value = parseJson(text);
  if (!isRecord(value) && !Array.isArray(value))
    return typeof value !== "string" && JSON.stringify(value) === text ? value : text;
  if (!/\d{16}/.test(text)) return value;
  const inexact = (token: string): boolean => /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token));
  return JSON.parse(text.replace(JSON_TOKEN, (token) => (inexact(token) ? `"${token}"` : token)));
}

export function asText(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

/** What an `execute` step printed, without the line that is meant for the model. */
function commandOutput({ id }: PlanStep, text: string): string {
  const [, caveat] = EXIT_LINE.exec(text) ?? [];
  if (caveat) throw new Error(`{{${id}}} cannot be resolved.${caveat}`);
  return text.replace(EXIT_LINE, "");
}

type ReadFile = (path: string) => Promise<string | undefined>;

/** The text that a `read_file` step gave, without the header that is meant for the model. */
async function fileText({ id, args = {} }: PlanStep, page: string, read: ReadFile): Promise<string> {
  const [header, facts = ""] = PAGE_HEADER.exec(page) ?? [];
  if (!header) {
    if (page.endsWith(" is empty.")) return "";
    throw new Error(`{{${id}}} cannot be resolved: ${page}`);
  }
  const text = page.slice(header.length);
  if (facts.includes("next offset") && text.split("\n").length !== args.limit)
    throw new Error(`{{${id}}} would be only part of the file (${facts}), which is too large for one read.`);
  // A page has lost its line ends. While the file still says the same, it has them.
  const file = await read(String(args.file_path ?? args.path));
  return file?.replace(/\r\n/g, "\n").replace(/\n$/, "") === text ? file : text;
}

/** What a reference to a step stands for: its whole result, with nothing that was added or cut for the model. */
export async function referentOf(step: PlanStep, state: State, runtime: Runtime): Promise<unknown> {
  const read: ReadFile = async (path) => (await openWorkspace(state, runtime).readRaw(path)).data?.content;
  let { result } = step;
  if (step.savedAt) {
    const saved = await read(step.savedAt);
    if (saved === undefined) throw new Error(`The result of "${step.id}" can no longer be read at ${step.savedAt}.`);
    result = toResult(saved);
  }
  if (typeof result !== "string") return result;
  if (step.tool === "execute") return commandOutput(step, result);
  return step.tool === "read_file" && isFileTool(runtime) ? fileText(step, result, read) : result;
}

/** False where the user has a `read_file` of their own. */
export function isFileTool({ agent }: Runtime): boolean {
  const tool = agent.tools.get("read_file");
  return agent.middleware.some(({ name, tools }) => name === "FilesystemMiddleware" && tool && tools?.includes(tool));
}
