import { type Backend, FileError, type Files, normalizePath, type Result, streamFile } from "@keelson/backends";
import { type ToolOutcome, type ToolRequest, toolError, type Write } from "@keelson/engine";
import { allowsName, Guard, type Operation, PERMISSIONS, type Rule } from "./permissions.ts";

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
    glob: (pattern, given, ...rest) => search(given, "files", (path) => backend.glob(pattern, path, ...rest)),
    grep: (pattern, given, ...rest) => search(given, "matches", (path) => backend.grep(pattern, path, ...rest)),
    read: (given, ...rest) => at(given, ["read"], (path) => backend.read(path, ...rest)),
    readRaw: (given) => at(given, ["read"], (path) => backend.readRaw(path)),
    streamFile: (given) => at(given, ["read"], (path) => streamFile(backend, path)),
    write: (given, content) => at(given, ["write"], (path) => backend.write(path, content)),
    // Whether an edit matches tells what a file holds.
    edit: (given, ...rest) => at(given, ["write", "read"], (path) => backend.edit(path, ...rest)),
    delete:
      remove &&
      ((given) =>
        at(given, [], async (path) => ((await guard.allowsDeleting(path)) ? remove(path) : denial("write", path)))),
  };
}

type Changes = Record<string, { content: unknown } | null>;

/** An `Overwrite` of all the files deletes every one that it leaves out. */
function asChanges(write: unknown, files: Files): Changes {
  const { __overwrite__: all } = write as { __overwrite__?: Changes };
  return all ? { ...Object.fromEntries(Object.keys(files).map((path) => [path, null])), ...all } : (write as Changes);
}

/** Holds a tool's own writes to `files` to the permissions. Its other writes stand, and the model is told. */
export function guardFileWrites(outcome: ToolOutcome, { state, runtime, toolCall }: ToolRequest): ToolOutcome {
  const lists = runtime.agent.provided(PERMISSIONS);
  if (lists.length === 0) return outcome;
  const files = (state.files ?? {}) as Files;
  const denied: string[] = [];
  const isAllowed = ([path, change]: [string, Changes[string]]): boolean => {
    if (allowsName(lists, "write", path)) return true;
    // A tool that hands back every file has not written to those that are as they were.
    if ((change?.content ?? undefined) !== files[path]?.content) denied.push(path);
    return false;
  };
  const update = outcome.update.map(([key, write]): Write => {
    if (key !== "files") return [key, write];
    const changes = Object.entries(asChanges(write, files));
    const allowed = changes.filter(isAllowed);
    return [key, allowed.length < changes.length ? Object.fromEntries(allowed) : write];
  });
  if (denied.length === 0) return { ...outcome, update };
  const text = `${denial("write", denied.join(", ")).error} The rest of the call stands, and it said: ${outcome.message.text}`;
  return { message: toolError(toolCall, text, "refused"), update };
}
