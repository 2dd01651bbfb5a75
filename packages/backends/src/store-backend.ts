import { checkOptions } from "@keelson/common";
import { KeelsonError } from "@keelson/engine";
import { type BaseStore, getConfig } from "@langchain/langgraph";
import { bindSubclass, isSubclass } from "./bind.ts";
import { CurrentCall } from "./current-call.ts";
import { type FileInput, toFileData } from "./file-data.ts";
import { type Entry, KeyedBackend } from "./keyed-backend.ts";
import { withLock } from "./lock.ts";
import { isWithin } from "./paths.ts";
import type { BackendScope, Change, FileData, FileFormat, FilesUpdate, GivenScope } from "./protocol.ts";

const PAGE_SIZE = 500;

/** What a namespace function is told of the run. */
export interface NamespaceScope<State = unknown> {
  /** The thread's state. */
  state: State;
  /** The run's config. */
  config?: { configurable?: Record<string, unknown>; metadata?: Record<string, unknown> };
  /** The `assistant_id` in the run's `configurable`, or else its `metadata`. */
  assistantId?: string;
}

type FullScope<Context> = BackendScope & NamespaceScope & { context: Context; config: object };

/** The options of `StoreBackend`. */
export interface StoreBackendOptions<Context = Record<string, unknown>> extends FileFormat {
  /** Default: the agent's `store`. */
  store?: BaseStore;
  /**
   * The labels under which the files are stored, or a function that gives them for each run, as for one user. Default
   * `["filesystem"]`, which every thread shares.
   */
  namespace?: readonly string[] | ((scope: FullScope<Context>) => readonly unknown[]);
}

/** The options of `StoreBackend`, with a namespace function that has its own type for the state. */
type TypedStateOptions = Omit<StoreBackendOptions, "namespace"> & {
  /** Gives the labels that say whose files these are. */
  namespace: (scope: NamespaceScope<never>) => readonly unknown[];
};

const assistantIn = (values: Record<string, unknown> = {}): string | undefined =>
  [values.assistant_id, values.assistantId].find((id): id is string => typeof id === "string" && id !== "");

/** Keeps files in a LangGraph store, where they outlive the thread. */
export class StoreBackend<Context = Record<string, unknown>> extends KeyedBackend {
  readonly #options: StoreBackendOptions<Context>;
  #given: Partial<GivenScope> | undefined;

  constructor(options?: StoreBackendOptions<Context>);
  constructor(scope: Partial<GivenScope>, options?: StoreBackendOptions<Context>);
  constructor(...args: [options: TypedStateOptions] | [scope: Partial<GivenScope>, options: TypedStateOptions]);
  constructor(first: object = {}, second?: object) {
    super();
    const hasScope = second !== undefined || "state" in first;
    checkOptions("StoreBackend", (hasScope ? second : first) ?? {}, ["store", "namespace", "fileFormat"]);
    const [early, late] = [first, second ?? {}] as [StoreBackendOptions<Context>, StoreBackendOptions<Context>];
    this.#options = { store: late.store ?? early.store, namespace: late.namespace ?? early.namespace };
    if (hasScope) this.#given = first;
  }

  bind(scope: BackendScope): StoreBackend<Context> {
    if (isSubclass(this, StoreBackend)) return bindSubclass(this, scope);
    const bound = new StoreBackend<Context>(this.#options);
    bound.#given = { ...scope, assistantId: this.#given?.assistantId };
    return bound;
  }

  get #scope(): GivenScope {
    return { state: {}, ...CurrentCall.get()?.scope, ...this.#given };
  }

  get #store(): BaseStore {
    const store = this.#options.store ?? this.#scope.store ?? getConfig()?.store;
    if (store) return store;
    throw new KeelsonError("MISSING_STORE", "StoreBackend needs a store. Pass `store` to it or to createDeepAgent.");
  }

  get #fullScope(): FullScope<Context> {
    const [scope, run] = [this.#scope, getConfig()];
    const config = { configurable: scope.configurable ?? run?.configurable, metadata: run?.metadata };
    // A server sets `configurable` itself, while its clients can write `metadata`.
    const assistantId = assistantIn(config.configurable) ?? assistantIn(config.metadata) ?? scope.assistantId;
    return { ...scope, context: scope.context ?? {}, config, assistantId } as FullScope<Context>;
  }

  /** A missing user id must fail: it would otherwise put every such user in one namespace. */
  get #namespace(): string[] {
    const { namespace = ["filesystem"] } = this.#options;
    const labels = typeof namespace === "function" ? namespace(this.#fullScope) : namespace;
    if (
      !Array.isArray(labels) ||
      labels.length === 0 ||
      labels.some((label) => typeof label !== "string" || label === "")
    ) {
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
