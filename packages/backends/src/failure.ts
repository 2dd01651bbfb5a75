import type { Result } from "./protocol.ts";

/** A failure that the model can act on. It leaves a backend as `error`, never as an exception. */
export class FileError extends Error {
  /** The system's name for the fault, such as "ENOENT", where it has one. */
  readonly reason: string | undefined;

  constructor(message: string, reason?: string) {
    super(message);
    this.reason = reason;
  }
}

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
  return new FileError(`${path} ${REASONS[code] ?? `could not be used (${code})`}.`, code);
}

/** A system error is reworded, because its message names a host path. What is no file's fault is thrown on. */
export function asFileError(path: string, error: unknown): FileError {
  if (error instanceof FileError) return error;
  const { syscall, code = "" } = error as NodeJS.ErrnoException;
  if (syscall) return fault(path, code);
  throw error;
}

/** Runs an operation on a path, and gives its failure as `error`. */
export async function attempt<T>(path: string, operation: () => T | Promise<T>): Promise<Result<T>> {
  try {
    return (await operation()) as Result<T>;
  } catch (error) {
    return { error: asFileError(path, error).message } as Result<T>;
  }
}
