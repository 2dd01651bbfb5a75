import { posix } from "node:path";
import { type BackendSource, FileError, normalizePath } from "@keelson/backends";
import { KeelsonError, type Runtime, type State } from "@keelson/engine";
import { backendOf, Guard, PERMISSIONS } from "../workspace/index.ts";

/** Where a middleware reads its files. */
export interface SourceOptions {
  /** Paths in the backend. One that does not exist is no error. */
  sources: readonly string[];
  /** Default: the agent's, which is the one that the model's file tools reach. */
  backend?: BackendSource;
}

/** The backend protocol has no error codes, so a missing path is known by its wording. */
const MISSING = /not found|no such file|does not exist|ENOENT|lies under a file/i;

export function checkSources(option: string, sources: unknown, example: string): void {
  if (Array.isArray(sources) && sources.every((each) => typeof each === "string" && each.trim())) return;
  throw new KeelsonError("INVALID_OPTION", `${option} must be a list of paths in the backend, such as ["${example}"].`);
}

export type Documents = Awaited<ReturnType<typeof openDocuments>>;

/** Reads the files that people write for an agent. What is wrong with them collects in `problems`. */
export async function openDocuments(source: BackendSource | undefined, state: State, runtime: Runtime) {
  const backend = await backendOf(state, runtime, source);
  const guard = new Guard(backend, runtime.agent.provided(PERMISSIONS));
  const problems: string[] = [];

  /** The paths in a folder, sorted. A subfolder's path ends in a slash. */
  async function list(folder: string): Promise<string[]> {
    const { files = [], error } = await backend.ls(normalizePath(folder, backend.workingDirectory));
    if (error && !MISSING.test(error)) throw new FileError(error);
    return files.map(({ path, is_dir }) => (is_dir ? path.replace(/\/?$/, "/") : path)).sort();
  }

  /** The text with no BOM and with LF line ends, or undefined if there is no such file. */
  async function textAt(path: string): Promise<string | undefined> {
    const { data, error = "not found" } = await backend.readRaw(path);
    if (!data && MISSING.test(error)) return undefined;
    if (!data) throw new FileError(error);
    if (!(await guard.allows("read", path))) throw new FileError(`The permissions deny reading ${path}.`);
    if (data.encoding === "base64") throw new FileError(`${path} is not a text file.`);
    return data.content.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  }

  /** Finds the file's name in any letter case, as the disks of macOS and Windows do, and gives the real path. */
  async function read(given: string): Promise<{ path: string; text: string | undefined }> {
    const path = normalizePath(given, backend.workingDirectory);
    const text = await textAt(path);
    if (text !== undefined) return { path, text };
    const other = (await list(posix.dirname(path))).find((each) => each.toLowerCase() === path.toLowerCase());
    return other ? { path: other, text: await textAt(other) } : { path, text };
  }

  /** Handles a rejection: an unusable file is noted and left out. Any other error means that the backend is down. */
  function skip(path: string, error: unknown): undefined {
    if (!(error instanceof FileError)) throw error;
    problems.push(`${path} was not loaded. ${error.message}`);
  }

  return { list, read, skip, problems };
}
