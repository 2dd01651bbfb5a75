import type { Result } from "./protocol.ts";

/** A failure that the model can act on. It leaves a backend as `error`, never as an exception. */
export class FileError extends Error {}

const REASONS: Record<string, string> = {
  ENOENT: "was not found",
  EISDIR: "is a folder, not a file",
  ENOTDIR: "lies under a file, where a folder is needed",
  EEXIST: "lies under a file, where a folder is needed",
  EACCES: "is protected by the operating system",
  EPERM: "is protected by the operating system",
  EROFS: "is on a read-only disk",
  ENOSPC: "does not fit: the disk is full",
  ELOOP: "is a cycle of links",
  ENAMETOOLONG: "has too long a name",
};

/** The same words for the same fault, on every backend. */
export function fault(path: string, code: string): FileError {
  return new FileError(`${path} ${REASONS[code] ?? `could not be used (${code})`}.`);
}

/** Runs an operation on a path. A system error is reworded, because its message names a host path. */
export async function attempt<T>(path: string, operation: () => T | Promise<T>): Promise<Result<T>> {
  try {
    return (await operation()) as Result<T>;
  } catch (error) {
    const { syscall, code = "" } = error as NodeJS.ErrnoException;
    if (!syscall && !(error instanceof FileError)) throw error;
    return { error: (syscall ? fault(path, code) : (error as FileError)).message } as Result<T>;
  }
}
