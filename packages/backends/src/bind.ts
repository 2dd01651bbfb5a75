import { isRecord } from "@keelson/common";
import { withTaskState } from "@keelson/engine";
import { CurrentCall } from "./current-call.ts";
import { attempt } from "./failure.ts";
import { type FileInput, toFileData } from "./file-data.ts";
import type { Backend, BackendLike, BackendScope, BackendSource, FilesUpdate } from "./protocol.ts";

type Method = (...args: unknown[]) => unknown;

const METHODS = [
  "ls",
  "read",
  "readRaw",
  "write",
  "edit",
  "glob",
  "grep",
  "delete",
  "uploadFiles",
  "downloadFiles",
  "execute",
  "realPath",
] as const;

/**
 * The backends of `deepagents` read and write `files` through the running graph. That would miss the uncommitted
 * files of a subagent or a plan step, so the call runs with its reads and writes pointed at the scope. A backend
 * that wraps one of ours finds the scope as the current call.
 */
async function callInScope(call: () => unknown, scope: BackendScope): Promise<unknown> {
  let sent: FilesUpdate | undefined;
  const write = (writes: [string, unknown][]): void => {
    for (const [key, update] of writes) if (key === "files") sent = { ...sent, ...(update as FilesUpdate) };
  };
  const current = new CurrentCall(scope);
  const result = await current.run(() => withTaskState(scope.state, write, call));
  if (!sent && !current.filesUpdate) return result;
  const filesUpdate = { ...sent, ...current.filesUpdate };
  if (Array.isArray(result)) return Object.assign(result, { filesUpdate });
  return isRecord(result) ? { ...result, filesUpdate } : result;
}

function adapt(backend: BackendLike, scope: BackendScope): Backend {
  const methods = METHODS.filter((name) => backend[name]).map((name) => [
    name,
    (...args: unknown[]) => callInScope(() => (backend[name] as Method)(...args), scope),
  ]);
  const adapted: Backend = Object.fromEntries(methods);
  const { virtualMode, cwd, id } = backend as { virtualMode?: boolean; cwd?: string; id?: string };
  return {
    ...adapted,
    // A composite of `deepagents` always has `execute`, and an empty id when it cannot run commands.
    ...(id === "" && { execute: undefined }),
    os: backend.os,
    workingDirectory: backend.workingDirectory ?? (virtualMode === false ? cwd : undefined),
    async readRaw(path) {
      const { data, error } = await attempt(path, () => adapted.readRaw(path));
      return data ? { data: toFileData(path, data as FileInput) } : { error };
    },
  };
}

export function isSubclass(backend: object, base: object): boolean {
  return backend.constructor !== base;
}

/** Binds a subclass of one of our backends. A copy of the base class would skip its overrides, which may be guards. */
export function bindSubclass<T extends BackendLike>(backend: T, scope: BackendScope): T {
  return { ...backend, ...adapt(backend, scope) };
}

/** A backend as it serves one call. */
export function bindBackend(backend: BackendLike, scope: BackendScope): Backend {
  return backend.bind ? backend.bind(scope) : adapt(backend, scope);
}

export async function resolveBackend(source: BackendSource, given: BackendScope): Promise<Backend> {
  const scope = CurrentCall.refresh(given);
  return bindBackend(typeof source === "function" ? await source(scope) : source, scope);
}
