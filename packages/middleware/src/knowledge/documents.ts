import { posix } from "node:path";
import { type Backend, type BackendSource, FileError, normalizePath, resolveBackend } from "@keelson/backends";
import { KeelsonError, type Runtime } from "@keelson/engine";
import { backendOf, Guard, PERMISSIONS } from "../workspace/index.ts";

export interface SourceOptions {
  /** Paths in the backend. One that does not exist is no error. */
  sources: readonly string[];
  /** Default: the agent's, which is the one that the model's file tools reach. */
  backend?: BackendSource;
}

export interface Document {
  /** As the backend spells it. */
  path: string;
  /** With no BOM, and with LF line ends. Undefined if there is no such file. */
  text: string | undefined;
}

/** The backend protocol has no error codes, so a missing path is known by its wording. */
const MISSING = /not found|no such file|does not exist|ENOENT|lies under a file/i;

export function checkSources(option: string, sources: unknown, example: string): void {
  if (Array.isArray(sources) && sources.every((each) => typeof each === "string" && each.trim())) return;
  throw new KeelsonError("INVALID_OPTION", `${option} must be a list of paths in the backend, such as ["${example}"].`);
}

/** Reads the files that people write for an agent. It throws a `FileError` for one that is there but unusable. */
export class Documents {
  readonly #backend: Backend;
  readonly #guard: Guard;

  private constructor(backend: Backend, runtime: Runtime) {
    this.#backend = backend;
    this.#guard = new Guard(backend, runtime.agent.provided(PERMISSIONS));
  }

  static async open(source: BackendSource | undefined, state: Record<string, unknown>, runtime: Runtime) {
    const { store, context, configurable, signal } = runtime;
    const scope = { state, store, context, configurable, signal };
    return new Documents(await (source ? resolveBackend(source, scope) : backendOf(state, runtime)), runtime);
  }

  #absolute(path: string): string {
    return normalizePath(path, this.#backend.workingDirectory);
  }

  /** The paths in a folder, sorted. A subfolder's ends in a slash. */
  async list(folder: string): Promise<string[]> {
    const { files = [], error } = await this.#backend.ls(this.#absolute(folder));
    if (error && !MISSING.test(error)) throw new FileError(error);
    return files.map(({ path, is_dir }) => (is_dir ? path.replace(/\/?$/, "/") : path)).sort();
  }

  /** Finds the file's name in any letter case, as the disks of macOS and Windows do. */
  async read(given: string): Promise<Document> {
    const path = this.#absolute(given);
    const text = await this.#text(path);
    if (text !== undefined) return { path, text };
    const other = (await this.list(posix.dirname(path))).find((each) => each.toLowerCase() === path.toLowerCase());
    return other ? { path: other, text: await this.#text(other) } : { path, text };
  }

  async #text(path: string): Promise<string | undefined> {
    const { data, error = "not found" } = await this.#backend.readRaw(path);
    if (!data && MISSING.test(error)) return undefined;
    if (!data) throw new FileError(error);
    if (!(await this.#guard.allows("read", path))) throw new FileError(`The permissions deny reading ${path}.`);
    if (data.encoding === "base64") throw new FileError(`${path} is not a text file.`);
    return data.content.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  }
}

/** One bad file costs only itself. A backend that throws is down, and that does fail the run. */
export async function tolerate<T>(
  path: string,
  warn: (message: string) => void,
  load: () => Promise<T>,
): Promise<T | undefined> {
  try {
    return await load();
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    warn(`${path} was not loaded. ${error.message}`);
    return undefined;
  }
}
