import {
  type Backend,
  type Change,
  CurrentCall,
  FileError,
  fault,
  normalizePath,
  type Result,
} from "@keelson/backends";
import { createTool, type Tool, type ToolContext, toolError, toolResult, type ValueOf } from "@keelson/engine";
import type { ToolMessage } from "@langchain/core/messages";
import { Command } from "@langchain/langgraph";
import { z } from "zod/v4";
import { estimateTokens } from "../../window/index.ts";
import { applyChange, backendOf, DENIED, guarded, PERMISSIONS } from "../../workspace/index.ts";
import { resultLimit } from "../offload.ts";
import { lookalikeOf, whatIsThere } from "./missing-path.ts";

/** One call of a file tool. */
export interface FileCall {
  /** With the permissions applied. */
  backend: Backend;
  /** The call's path, made absolute. */
  path: string;
  /** The most tokens that the result may take. */
  room: number;
  context: ToolContext;
}

interface FileToolDefinition<Schema> {
  name: string;
  schema: Schema;
  readOnly?: boolean;
  idempotent?: boolean;
  run(args: ValueOf<Schema>, call: FileCall): Promise<string | ToolMessage | Command>;
}

type PathArguments = { file_path?: string; path?: string };

export const folderPath = z.string().optional().describe("Default: the top folder");

/** zod's own integer would put its range in the schema, which every request pays for. */
export const count = (least: number): z.ZodOptional<z.ZodNumber> =>
  z.number().min(least).refine(Number.isInteger, "Expected a whole number").meta({ type: "integer" }).optional();

/** Arguments with a `file_path`, which models often send as `path`. */
export function withFilePath<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const rename = (args: PathArguments): unknown => ({ ...args, file_path: args?.file_path ?? args?.path });
  const file_path = z.string().min(1).describe("Such as /notes/a.md");
  return z.preprocess(rename, z.object({ file_path, ...shape })) as never;
}

export function unwrap<T>(result: Result<T>): Partial<T> {
  if (result.error) throw new FileError(result.error);
  return result;
}

/** A file's text, if it is there and is text. It only adds to a call, so a backend that throws does not fail that call. */
export async function textAt(backend: Backend, path: string): Promise<string | undefined> {
  try {
    const { data } = await backend.readRaw(path);
    return data?.encoding ? undefined : data?.content;
  } catch {
    return undefined;
  }
}

/** Makes a change. The result has the update, if the backend left one to be committed. */
export async function change<T extends Change>(
  { path, context: { runtime, toolCall } }: FileCall,
  kind: "write" | "edit" | "delete",
  make: () => Result<T> | Promise<Result<T>>,
  report: (result: Partial<T>) => string,
): Promise<string | Command> {
  const result = unwrap(await applyChange(kind, path, runtime, make));
  if (!result.filesUpdate) return report(result);
  CurrentCall.get()?.show(result.filesUpdate);
  return new Command({ update: { files: result.filesUpdate, messages: [toolResult(toolCall, report(result))] } });
}

/** How many of the lines fit in `room` tokens. */
export function linesThatFit(lines: readonly string[], room: number, sizeOf: (line: string) => number): number {
  let left = room;
  for (const [index, line] of lines.entries()) {
    left -= sizeOf(line);
    if (left < 0) return index;
  }
  return lines.length;
}

/** As many lines as fit, and at least one, with a note if there are more. */
export function listing(
  lines: readonly string[],
  room: number,
  truncated: boolean | undefined,
  advice: string,
): string {
  const shown = lines.slice(0, linesThatFit(lines, room, (line) => estimateTokens(line) + 1) || 1);
  if (shown.length < lines.length || truncated) shown.push(`[Showing ${shown.length}; there are more. ${advice}]`);
  return shown.join("\n");
}

/** A tool that works on one path. The description is given last, because users may replace it. */
export function fileTool<Schema extends object>(definition: FileToolDefinition<Schema>): (description: string) => Tool {
  const { run, ...rest } = definition;
  const pathIn = (args: unknown): string => (args as PathArguments).file_path ?? (args as PathArguments).path ?? ".";
  return (description) =>
    createTool({
      ...rest,
      description,
      guarded: true,
      resource: (args) => normalizePath(pathIn(args)),
      async run(args, context): Promise<ToolMessage | Command> {
        const { state, runtime, toolCall } = context;
        try {
          const backend = guarded(await backendOf(state, runtime), runtime.agent.provided(PERMISSIONS));
          const path = normalizePath(pathIn(args), backend.workingDirectory);
          const room = await resultLimit(state, runtime);
          const output = await run(args, { backend, path, room, context }).catch(async (error) => {
            const missing = error instanceof FileError && error.message === fault(path, "ENOENT").message;
            if (!missing) throw error;
            // A change is approved, previewed and undone by the path that the call gave, so only a read may go elsewhere.
            const lookalike = rest.readOnly && (await lookalikeOf(backend, path));
            if (lookalike && lookalike !== path) return run(args, { backend, path: lookalike, room, context });
            throw new FileError(error.message + (await whatIsThere(backend, path)));
          });
          return typeof output === "string" ? toolResult(toolCall, output) : output;
        } catch (error) {
          if (!(error instanceof FileError)) throw error;
          return toolError(toolCall, error.message, error.message.startsWith(DENIED) ? "refused" : "error");
        }
      },
    });
}
