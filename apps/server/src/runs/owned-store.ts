import { BaseStore, type Item, type Operation, type OperationResults } from "@langchain/langgraph";
import type { DeepAgent } from "keelson";

/** One owner's part of a store, which looks like a whole store to the agent. */
class OwnedStore extends BaseStore {
  readonly #store: BaseStore;
  readonly #prefix: string[];

  constructor(store: BaseStore, owner: string) {
    super();
    this.#store = store;
    // A label may hold no period, and some stores match prefixes as text, where "ann" would find "anna".
    this.#prefix = ["owners", `${Buffer.from(owner).toString("hex")}-`];
  }

  #inside(operation: Operation): Operation {
    const prefix = this.#prefix;
    if ("namespace" in operation) return { ...operation, namespace: [...prefix, ...operation.namespace] };
    if ("namespacePrefix" in operation)
      return { ...operation, namespacePrefix: [...prefix, ...operation.namespacePrefix] };
    const { matchConditions = [], maxDepth } = operation;
    const own = matchConditions.map((each) =>
      each.matchType === "prefix" ? { ...each, path: [...prefix, ...each.path] } : each,
    );
    return {
      ...operation,
      matchConditions: [{ matchType: "prefix", path: prefix }, ...own],
      maxDepth: maxDepth === undefined ? undefined : maxDepth + prefix.length,
    };
  }

  async batch<Operations extends Operation[]>(operations: Operations): Promise<OperationResults<Operations>> {
    const { length } = this.#prefix;
    const outside = (found: Item | string[]): unknown =>
      Array.isArray(found) ? found.slice(length) : { ...found, namespace: found.namespace.slice(length) };
    const results = (await this.#store.batch(operations.map((each) => this.#inside(each)))) as (Item | Item[] | null)[];
    return results.map((result) => (Array.isArray(result) ? result.map(outside) : result && outside(result))) as never;
  }
}

/** The agent's store as the runs of one owner see it. */
export function storeFor({ store }: DeepAgent, owner: string | null | undefined): BaseStore | undefined {
  return store && owner ? new OwnedStore(store, owner) : store;
}
