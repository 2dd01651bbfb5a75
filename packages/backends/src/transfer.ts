import { asFileError, FileError } from "./failure.ts";
import type { Backend, Download, FileStream, Result, TransferError, Upload } from "./protocol.ts";

const CODES: Record<string, TransferError> = {
  ENOENT: "file_not_found",
  EISDIR: "is_directory",
  EACCES: "permission_denied",
  EPERM: "permission_denied",
  EROFS: "permission_denied",
};

export function failedTransfer(path: string, error: unknown): Upload {
  const { reason = "", message } = asFileError(path, error);
  return { path, error: CODES[reason] ?? "invalid_path", message };
}

/** Saves files in the order given, and reports on each. */
export async function uploadEach(
  files: [string, Uint8Array][],
  save: (path: string, bytes: Uint8Array) => Promise<unknown>,
): Promise<Upload[]> {
  const uploads: Upload[] = [];
  for (const [path, bytes] of files) {
    try {
      if (!(bytes instanceof Uint8Array)) throw new FileError(`The content of ${path} must be a Uint8Array.`);
      await save(path, bytes);
      uploads.push({ path, error: null });
    } catch (error) {
      uploads.push(failedTransfer(path, error));
    }
  }
  return uploads;
}

export async function downloadEach(paths: string[], load: (path: string) => Promise<Uint8Array>): Promise<Download[]> {
  const downloads: Download[] = [];
  for (const path of paths) {
    try {
      downloads.push({ path, content: new Uint8Array(await load(path)), error: null });
    } catch (error) {
      downloads.push({ ...failedTransfer(path, error), content: null });
    }
  }
  return downloads;
}

/** A file as `readRaw` gives it, for a backend that cannot stream. */
export async function streamByReading(backend: Pick<Backend, "readRaw">, path: string): Promise<Result<FileStream>> {
  const { data, error } = await backend.readRaw(path);
  return data ? { stream: new Blob([Buffer.from(data.content, data.encoding)]).stream() } : { error };
}

export async function streamFile(backend: Backend, path: string): Promise<Result<FileStream>> {
  return backend.streamFile?.(path) ?? streamByReading(backend, path);
}
