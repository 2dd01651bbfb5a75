import { KeelsonError } from "@keelson/engine";
import { bindSubclass, isSubclass } from "./bind.ts";
import { CurrentCall } from "./current-call.ts";
import { type Entry, KeyedBackend } from "./keyed-backend.ts";
import { isWithin } from "./paths.ts";
import type {
  BackendScope,
  Change,
  FileData,
  FileFormat,
  Files,
  FilesUpdate,
  GivenScope,
  Uploads,
} from "./protocol.ts";

/** Keeps files in the thread's state, under `files`, so they are checkpointed with it. The default backend. */
export class StateBackend extends KeyedBackend {
  readonly #state: BackendScope["state"] | undefined;

  /**
   * With no state, it uses that of the tool call or hook that is running, and its changes are committed with the call.
   * Given a state, it reads that one, and returns each change as a `filesUpdate`.
   */
  constructor(scope: Partial<GivenScope> & FileFormat = {}, _options?: FileFormat) {
    super();
    this.#state = scope.state as BackendScope["state"] | undefined;
  }

  bind(scope: BackendScope): StateBackend {
    return isSubclass(this, StateBackend) ? bindSubclass(this, scope) : new StateBackend(scope);
  }

  get #call(): CurrentCall {
    const call = CurrentCall.get();
    if (call) return call;
    const text = "A StateBackend works only in an agent's tools and hooks. Outside a run, use `files` in the state.";
    throw new KeelsonError("UNBOUND_BACKEND", text);
  }

  get #files(): Files {
    return ((this.#state ?? this.#call.scope.state).files ?? {}) as Files;
  }

  override async uploadFiles(files: [path: string, bytes: Uint8Array][]): Promise<Uploads> {
    if (!this.#state) return super.uploadFiles(files);
    // In a call of its own, each file sees those before it, and all come to one update.
    const call = new CurrentCall({ state: this.#state });
    const uploads = await call.run(() => new StateBackend().uploadFiles(files));
    return Object.assign(uploads, call.filesUpdate && { filesUpdate: call.filesUpdate });
  }

  protected async get(path: string): Promise<FileData | undefined> {
    return this.#files[path];
  }

  protected async within(folder: string): Promise<Entry[]> {
    return Object.entries(this.#files).flatMap(([path, file]) => (isWithin(folder, path) ? { path, file } : []));
  }

  protected async commit(_path: string, change: () => Promise<FilesUpdate>): Promise<Pick<Change, "filesUpdate">> {
    const make = async (): Promise<Pick<Change, "filesUpdate">> => ({ filesUpdate: await change() });
    return this.#state ? make() : this.#call.change(make);
  }
}
