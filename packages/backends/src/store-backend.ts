import { checkOptions, KeelsonError } from "@keelson/engine";
import type { BaseStore } from "@langchain/langgraph";
import { type FileInput, toFileData } from "./file-data.ts";
import { type Entry, KeyedBackend } from "./keyed-backend.ts";
import { withLock } from "./lock.ts";
import { isWithin } from "./paths.ts";
import type { BackendScope, Change, FileData, FilesUpdate } from "./protocol.ts";

const PAGE_SIZE = 500;

export interface StoreBackendOptions<Context = Record<string, unknown>> {
  /** Default: the agent's `store`. */
  store?: BaseStore;
  /** Whose files these are. Default `["filesystem"]`, which every thread shares. */
  namespace?:
    | readonly string[]
    | ((scope: BackendScope & { context: Context; config: Pick<BackendScope, "configurable"> }) => readonly unknown[]);
}

/** Keeps files in a LangGraph store, where they outlive the thread. */
export class StoreBackend<Context = Record<string, unknown>> extends KeyedBackend {
  readonly #options: StoreBackendOptions<Context>;
  #scope: BackendScope = { state: {} };

  constructor(options: StoreBackendOptions<Context> = {}) {
    super();
    // A backend factory may hand over its whole scope.
    if (!("state" in options)) checkOptions("StoreBackend", options, ["store", "namespace"]);
    this.#options = options;
  }

  bind(scope: BackendScope): StoreBackend<Context> {
    const bound = new StoreBackend(this.#options);
    bound.#scope = scope;
    return bound;
  }

  get #store(): BaseStore {
    const store = this.#options.store ?? this.#scope.store;
    if (store) return store;
    throw new KeelsonError("MISSING_STORE", "StoreBackend needs a store. Pass `store` to it or to createDeepAgent.");
  }

  /** A missing user id must fail: it would otherwise put every such user in one namespace. */
  get #namespace(): string[] {
    const { namespace = ["filesystem"] } = this.#options;
    const { context = {}, configurable } = this.#scope;
    const scope = { ...this.#scope, context: context as Context, config: { configurable } };
    const labels = typeof namespace === "function" ? namespace(scope) : namespace;
    if (labels.length === 0 || labels.some((label) => typeof label !== "string" || label === "")) {
      const text = `A StoreBackend namespace is a list of non-empty strings, not ${JSON.stringify(labels)}. Check the run's context.`;
      throw new KeelsonError("INVALID_NAMESPACE", text);
    }
    // Stores refuse dots and join labels with dots or colons, and an id is often an email address.
    return (labels as string[]).map((label) =>
      label.replace(/[%.:]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`),
    );
  }

  protected async get(path: string): Promise<FileData | undefined> {
    const item = await this.#store.get(this.#namespace, path);
    return item ? toFileData(path, item.value as FileInput) : undefined;
  }

  protected async within(folder: string): Promise<Entry[]> {
    const namespace = this.#namespace;
    const entries: Entry[] = [];
    for (let offset = 0; ; offset += PAGE_SIZE) {
      const items = await this.#store.search(namespace, { limit: PAGE_SIZE, offset });
      for (const { key: path, value, namespace: found } of items) {
        // A search goes by prefix, so it also returns other users' files: "ann" finds "anna".
        if (found.join(".") !== namespace.join(".") || !isWithin(folder, path)) continue;
        entries.push({ path, file: toFileData(path, value as FileInput) });
      }
      if (items.length < PAGE_SIZE) return entries;
    }
  }

  protected commit(path: string, change: () => Promise<FilesUpdate>): Promise<Pick<Change, "filesUpdate">> {
    const [store, namespace] = [this.#store, this.#namespace];
    return withLock(JSON.stringify([namespace, path]), async () => {
      const changes = Object.entries(await change());
      await Promise.all(
        changes.map(([key, file]) => (file ? store.put(namespace, key, { ...file }) : store.delete(namespace, key))),
      );
      return {};
    });
  }
}
