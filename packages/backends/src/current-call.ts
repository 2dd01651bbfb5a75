import { AsyncLocalStorage } from "node:async_hooks";
import { KeelsonError } from "@keelson/engine";
import { withLock } from "./lock.ts";
import type { BackendScope, Change, Files, FilesUpdate } from "./protocol.ts";

const calls = new AsyncLocalStorage<CurrentCall>();

/**
 * The tool call or hook that is running. One backend object serves many threads at once, so when a user's code calls
 * it directly, this is where it finds the thread's state and leaves its changes to `files`.
 */
export class CurrentCall {
  #scope: BackendScope;
  readonly #startedWith: BackendScope["state"];
  readonly #changes: FilesUpdate = {};
  #ended = false;

  constructor(scope: BackendScope) {
    this.#scope = scope;
    this.#startedWith = scope.state;
  }

  static get(): CurrentCall | undefined {
    return calls.getStore();
  }

  /** The scope with the running call's latest state, if it has the state that the call started with. */
  static refresh(scope: BackendScope): BackendScope {
    const call = calls.getStore();
    return call && call.#startedWith === scope.state ? { ...scope, state: call.#scope.state } : scope;
  }

  /** Its state includes what the call has changed so far. */
  get scope(): BackendScope {
    return this.#scope;
  }

  /** What is left for the owner of the call to commit. */
  get filesUpdate(): FilesUpdate | undefined {
    return Object.keys(this.#changes).length > 0 ? this.#changes : undefined;
  }

  async run<T>(body: () => T | Promise<T>): Promise<T> {
    try {
      return await calls.run(this, body);
    } finally {
      this.#ended = true;
    }
  }

  /** Lets the rest of the call see an update, which some other code commits. */
  show(update: FilesUpdate): void {
    const { state } = this.#scope;
    const files = { ...(state.files as Files) };
    for (const [path, file] of Object.entries(update)) {
      if (file) files[path] = file;
      else delete files[path];
      delete this.#changes[path];
    }
    this.#scope = { ...this.#scope, state: { ...state, files } };
  }

  /** Makes one change at a time, and takes over its `filesUpdate`. */
  change<T extends Pick<Change, "filesUpdate">>(make: () => T | Promise<T>): Promise<T> {
    return withLock(this, async () => {
      const result = await make();
      if (!result.filesUpdate) return result;
      if (this.#ended) {
        const text = "A file in state was changed after its tool or hook had returned, too late to be kept. Await it.";
        throw new KeelsonError("UNBOUND_BACKEND", text);
      }
      this.show(result.filesUpdate);
      Object.assign(this.#changes, result.filesUpdate);
      delete result.filesUpdate;
      return result;
    });
  }
}
