import { type Backend, FileError, normalizePath, type Result } from "@keelson/backends";
import { Guard, type Operation, type Rule } from "./permissions.ts";

/** How every refusal starts, which tells it from a failure. */
export const DENIED = "Permission denied";

const denial = (operation: Operation, path: string): { error: string } => ({
  error: `${DENIED}: you may not ${operation} ${path}.`,
});

/** A backend that obeys permissions. It runs no commands, which no rule could hold. */
export function guarded(backend: Backend, lists: readonly (readonly Rule[])[]): Backend {
  if (lists.length === 0) return backend;
  const guard = new Guard(backend, lists);

  /** Runs an operation on the very path that was checked. */
  async function at<T>(
    given: string,
    needs: Operation[],
    run: (path: string) => Result<T> | Promise<Result<T>>,
  ): Promise<Result<T>> {
    try {
      const path = normalizePath(given, backend.workingDirectory);
      for (const operation of needs) {
        if (!(await guard.allows(operation, path))) return denial(operation, path) as Result<T>;
      }
      return await run(path);
    } catch (error) {
      if (error instanceof FileError) return { error: error.message } as Result<T>;
      throw error;
    }
  }

  /**
   * A denied folder may still hold allowed files, so it is searched.
   * When it shows nothing, the answer is the same whether or not it exists.
   */
  function search<Key extends string, T extends Record<Key, { path: string }[]>>(
    given: string | null | undefined,
    key: Key,
    run: (path: string) => Result<T> | Promise<Result<T>>,
  ): Promise<Result<T>> {
    return at<T>(given ?? ".", [], async (path) => {
      const result = await run(path);
      const allowed = await guard.readable<{ path: string }>(result[key] ?? []);
      if (allowed.length === 0 && !(await guard.allows("read", path))) return denial("read", path) as Result<T>;
      return result.error ? result : { ...result, [key]: allowed };
    });
  }

  const remove = backend.delete?.bind(backend);
  return {
    os: backend.os,
    workingDirectory: backend.workingDirectory,
    ls: (given) => search(given, "files", (path) => backend.ls(path)),
    glob: (pattern, given) => search(given, "files", (path) => backend.glob(pattern, path)),
    grep: (pattern, given, ...rest) => search(given, "matches", (path) => backend.grep(pattern, path, ...rest)),
    read: (given, ...rest) => at(given, ["read"], (path) => backend.read(path, ...rest)),
    readRaw: (given) => at(given, ["read"], (path) => backend.readRaw(path)),
    write: (given, content) => at(given, ["write"], (path) => backend.write(path, content)),
    // Whether an edit matches tells what a file holds.
    edit: (given, ...rest) => at(given, ["write", "read"], (path) => backend.edit(path, ...rest)),
    delete:
      remove &&
      ((given) =>
        at(given, [], async (path) => ((await guard.allowsDeleting(path)) ? remove(path) : denial("write", path)))),
  };
}
