import { type Backend, type BackendSource, type Change, resolveBackend } from "@keelson/backends";
import { InMemoryStore } from "@langchain/langgraph";
import { CHECKS, type Subject } from "./backend-conformance-checks.ts";

/** One test of a backend. */
export interface ConformanceCase {
  name: string;
  /** Rejects with an `AssertionError` if the backend does not conform. */
  run(): Promise<void>;
}

/** Uses a backend as an agent does: bound afresh for each call, with its `filesUpdate` committed to the state. */
async function subjectFor(source: BackendSource): Promise<Subject> {
  const store = new InMemoryStore();
  let files = {};
  const open = (): Promise<Backend> => resolveBackend(source, { state: { files }, store });
  const commit = <T extends object>(result: T): T => {
    const entries = Object.entries({ ...files, ...(result as Partial<Change>).filesUpdate });
    files = Object.fromEntries(entries.filter(([, file]) => file !== null));
    return result;
  };
  const can = await open();
  return {
    ls: async (...args) => (await open()).ls(...args),
    read: async (...args) => (await open()).read(...args),
    readRaw: async (...args) => (await open()).readRaw(...args),
    glob: async (...args) => (await open()).glob(...args),
    grep: async (...args) => (await open()).grep(...args),
    write: async (...args) => commit(await (await open()).write(...args)),
    edit: async (...args) => commit(await (await open()).edit(...args)),
    uploadFiles: can.uploadFiles && (async (all) => commit((await (await open()).uploadFiles?.(all)) ?? [])),
    downloadFiles: can.downloadFiles && (async (paths) => (await open()).downloadFiles?.(paths) ?? []),
    delete: can.delete && (async (path) => commit((await (await open()).delete?.(path)) ?? {})),
  };
}

/**
 * What the file tools expect of a backend, as cases for any test runner. `create` must return an empty backend:
 * cases write and delete in it. Those for an optional method pass on a backend that lacks it.
 *
 * ```ts
 * for (const { name, run } of backendConformance(() => new MyBackend())) test(name, run);
 * ```
 */
export function backendConformance(create: () => BackendSource | Promise<BackendSource>): ConformanceCase[] {
  return Object.entries(CHECKS).map(([name, check]) => ({
    name,
    run: async () => check(await subjectFor(await create())),
  }));
}
