import { KeelsonError } from "@keelson/engine";
import { type Entry, KeyedBackend } from "./keyed-backend.ts";
import { isWithin } from "./paths.ts";
import type { BackendScope, Change, FileData, Files, FilesUpdate } from "./protocol.ts";

/** Keeps files in the thread's state, under `files`, so they are checkpointed with it. The default backend. */
export class StateBackend extends KeyedBackend {
  readonly #state: BackendScope["state"] | undefined;

  /** An agent supplies the state. Pass one only to use the backend by itself. `fileFormat` has no effect. */
  constructor(scope: Partial<BackendScope> & { fileFormat?: "v1" | "v2" } = {}) {
    super();
    this.#state = scope.state;
  }

  bind(scope: BackendScope): StateBackend {
    return new StateBackend(scope);
  }

  get #files(): Files {
    if (this.#state) return (this.#state.files ?? {}) as Files;
    const text = "This StateBackend has no state to read. In a tool or a hook, use openWorkspace(state, runtime).";
    throw new KeelsonError("UNBOUND_BACKEND", text);
  }

  protected async get(path: string): Promise<FileData | undefined> {
    return this.#files[path];
  }

  protected async within(folder: string): Promise<Entry[]> {
    return Object.entries(this.#files).flatMap(([path, file]) => (isWithin(folder, path) ? { path, file } : []));
  }

  protected async commit(_path: string, change: () => Promise<FilesUpdate>): Promise<Pick<Change, "filesUpdate">> {
    return { filesUpdate: await change() };
  }
}
