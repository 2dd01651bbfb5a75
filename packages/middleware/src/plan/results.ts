import { isRecord, parseJson } from "@keelson/common";
import type { Runtime, State } from "@keelson/engine";
import type { StepData } from "../shared/index.ts";
import { GUARDED_TOOLS, openWorkspace } from "../workspace/index.ts";
import type { PlanStep } from "./state.ts";

const JSON_TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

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

/** False where the user has a `read_file` of their own. */
export function isFileTool({ agent }: Runtime): boolean {
  const tool = agent.tools.get("read_file");
  return agent.provided(GUARDED_TOOLS).some((tools) => tool && tools.includes(tool));
}

/** Steps that were stored in format 1 have no data, so it is read from the wording that the tools had then. */
function dataOfFormat1({ tool, args = {} }: PlanStep, text: string, runtime: Runtime): StepData {
  const [footer, problem] = (tool === "execute" && /\n?\[Exit code 0\.(?: ([^\]\n]+))?\]$/.exec(text)) || [];
  if (tool !== "read_file" || !isFileTool(runtime)) return { footer, problem };
  const [header] = /^@@ lines \d+-\d+ of \d+.* @@\n/.exec(text) ?? [];
  if (!header) return text.endsWith(" is empty.") ? { value: "" } : { problem: text };
  const isCut = header.includes("next offset") && text.split("\n").length - 1 !== args.limit;
  return isCut ? { problem: "It is only part of the file." } : { header, file: String(args.file_path ?? args.path) };
}

/** What a reference to a step stands for: its whole result, with nothing that was added or cut for the model. */
export async function referentOf(step: PlanStep, state: State, runtime: Runtime): Promise<unknown> {
  const read = async (path: string) => (await openWorkspace(state, runtime).readRaw(path)).data?.content;
  if (step.data?.value !== undefined) return step.data.value;
  const saved = step.savedAt && (await read(step.savedAt));
  if (step.savedAt && !saved) throw new Error(`The result of "${step.id}" can no longer be read at ${step.savedAt}.`);
  const result = saved ? toResult(saved) : step.result;
  if (typeof result !== "string") return result;

  const { value, problem, header = "", footer = "", file } = step.data ?? dataOfFormat1(step, result, runtime);
  if (problem) throw new Error(`{{${step.id}}} cannot be resolved. ${problem}`);
  const end = result.length - (result.endsWith(footer) ? footer.length : 0);
  const text = value ?? result.slice(result.startsWith(header) ? header.length : 0, end);
  // The file has the line ends that a page has lost. It is used only while it still says the same.
  const whole = file && (await read(file));
  return whole && whole.replace(/\r\n/g, "\n").replace(/\n$/, "") === text ? whole : text;
}
