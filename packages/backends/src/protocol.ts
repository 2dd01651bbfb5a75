import type { Awaitable } from "@keelson/common";
import type { BaseStore } from "@langchain/langgraph";

export type { Awaitable };

/** A file as it is kept in state or in a store. */
export interface FileData {
  /** The text, or the bytes in base64. */
  content: string;
  mimeType: string;
  /** Set when `content` holds bytes and not text. */
  encoding?: "base64";
  /** In ISO 8601. */
  created_at: string;
  /** In ISO 8601. */
  modified_at: string;
}

/** The `files` state key: files by absolute path. */
export type Files = Record<string, FileData>;
/** Changes by path. `null` deletes. */
export type FilesUpdate = Record<string, FileData | null>;

/** A file or a folder, as `ls` and `glob` list it. */
export interface FileInfo {
  /** Absolute. A folder's ends in a slash. */
  path: string;
  /** True for a folder. */
  is_dir?: boolean;
  /** In bytes. */
  size?: number;
  /** In ISO 8601. */
  modified_at?: string;
}

/** A line that `grep` found. */
export interface GrepMatch {
  path: string;
  /** Counted from 1. */
  line: number;
  /** The text of the line. */
  text: string;
  /** Where in the line a regular expression first matched, counted from 0. */
  column?: number;
}

/** The fields of `T` on success, and otherwise an `error`. */
export type Result<T> = Partial<T> & {
  /** What went wrong, in words for the model to read. */
  error?: string;
};

/** What a backend's `grep` returns. `regex` confirms that the pattern was taken as a regular expression. */
export type GrepResult = Result<{ matches: GrepMatch[]; truncated: boolean; regex: boolean }>;

/** The lines of a file that one `read` gives. */
export interface Page {
  /** Text, or the bytes of a binary file. */
  content: string | Uint8Array;
  mimeType: string;
  /** The lines in the whole file. */
  totalLines: number;
  /** The first line of this page, counted from 1. */
  startLine: number;
  /** The last line of this page. */
  endLine: number;
  /** The `offset` that reads the next page. Absent on the last one. */
  nextOffset?: number;
}

/** What a backend says of a file that it has written, edited or deleted. */
export interface Change {
  path: string;
  /** From a backend that keeps files in state. The caller commits it as `{ files: filesUpdate }`. */
  filesUpdate?: FilesUpdate | null;
  /** For a backend's own callers. The file tools do not read it. */
  metadata?: Record<string, unknown>;
}

/** Why an upload or a download failed. */
export type TransferError = "file_not_found" | "permission_denied" | "is_directory" | "invalid_path";

/** How the upload of one file went. */
export interface Upload {
  path: string;
  /** `null` if it went well. */
  error: TransferError | null;
  /** The error in words. A file that is too large has no code of its own, and is an `invalid_path`. */
  message?: string;
}

/** How the download of one file went. */
export interface Download extends Upload {
  /** The file's bytes, or `null` after an error. */
  content: Uint8Array | null;
}

/** A file's bytes, read as they are needed. */
export interface FileStream {
  stream: ReadableStream<Uint8Array>;
}

export type Uploads = Upload[] & Pick<Change, "filesUpdate">;

/** What a command printed, and how it ended. */
export interface Execution {
  /** Standard output and standard error together. */
  output: string;
  /** `null` if the command was killed or never started. */
  exitCode: number | null;
  /** True if part of the output was left out. */
  truncated: boolean;
}

/** What a backend may know about the call that it serves. */
export interface BackendScope {
  /** The thread's state. */
  state: Record<string, unknown>;
  /** The agent's store, if it has one. */
  store?: BaseStore | undefined;
  /** The run's `context`. */
  context?: unknown;
  /** The run's `configurable`, which has its `thread_id`. */
  configurable?: Record<string, unknown>;
  /** Aborts when the run is stopped. */
  signal?: AbortSignal;
}

/** A scope as a program hands it to a constructor: a factory's argument, a tool's runtime, or its own object. */
export interface GivenScope extends Omit<BackendScope, "state"> {
  /** The thread's state. */
  state: unknown;
  /** Passed to the namespace function of a `StoreBackend`, if the run has no `assistant_id`. */
  assistantId?: string | undefined;
}

/** The option of `deepagents` that chooses how files are stored. */
export interface FileFormat {
  /** Accepted from `deepagents`, with no effect: both forms are read, and the newer is written. */
  fileFormat?: "v1" | "v2";
}

/** Where an agent's files live. Methods may be sync or async, and report failure in `error`. */
export interface Backend {
  /** Lists one level of a folder. */
  ls(path: string): Awaitable<Result<{ files: FileInfo[] }>>;
  /** Reads `limit` lines, after skipping `offset` lines. */
  read(path: string, offset?: number, limit?: number): Awaitable<Result<Page>>;
  /** Reads a whole file. */
  readRaw(path: string): Awaitable<Result<{ data: FileData }>>;
  /** Creates a file with its folders, or replaces it whole. */
  write(path: string, content: string): Awaitable<Result<Change>>;
  /** Replaces literal text, which must occur once unless `replaceAll` is set. */
  edit(
    path: string,
    oldText: string,
    newText: string,
    replaceAll?: boolean,
  ): Awaitable<Result<Change & { occurrences: number }>>;
  /** Finds files by a pattern of `*`, `**`, `?`, `[a-z]` and `{a,b}`. */
  glob(pattern: string, path?: string, maxCount?: number): Awaitable<Result<{ files: FileInfo[]; truncated: boolean }>>;
  /**
   * Searches for literal text, or with `options.regex` for a regular expression. Without `regex: true` in the result,
   * Keelson reads the files and runs the expression itself.
   */
  grep(
    pattern: string,
    path?: string | null,
    glob?: string | null,
    maxCount?: number | null,
    options?: { regex?: boolean },
  ): Awaitable<GrepResult>;
  /** Removes a file, or a folder with all in it. */
  delete?(path: string): Awaitable<Result<Change>>;
  /** Creates or replaces files with exactly these bytes. One that fails does not stop the others. */
  uploadFiles?(files: [path: string, bytes: Uint8Array][]): Awaitable<Uploads>;
  /** Gives the exact bytes of files. */
  downloadFiles?(paths: string[]): Awaitable<Download[]>;
  /** A file's own bytes, of any size and in any encoding, for a person to download. */
  streamFile?(path: string): Awaitable<Result<FileStream>>;
  /** Runs a command. With it, the model gets the `execute` tool. */
  execute?(command: string): Awaitable<Execution>;
  /** The operating system that `execute` runs on, as the model is told it. */
  readonly os?: string | undefined;
  /** Where relative paths start. Default "/". */
  readonly workingDirectory?: string | undefined;
  /** The path with its links resolved, so that permissions can be checked against the target too. */
  realPath?(path: string): Awaitable<string | undefined>;
  /** This backend as it serves one call. One backend serves many threads, so it must keep no scope itself. */
  bind?(scope: BackendScope): Backend;
}

/** A `Backend` with the looser types of `deepagents`, so that a backend written for either one fits. */
export type BackendLike = Omit<Backend, "readRaw" | "write" | "edit" | "delete" | "uploadFiles"> & {
  /** Creates or replaces files with exactly these bytes. */
  uploadFiles?(files: [path: string, bytes: Uint8Array][]): Awaitable<Upload[]>;
  /** Reads a whole file. */
  readRaw(path: string): Awaitable<Result<{ data: object }>>;
  /** Creates a file with its folders, or replaces it whole. */
  write(path: string, content: string): Awaitable<Result<{ path: string }>>;
  /** Replaces literal text. */
  edit(path: string, oldText: string, newText: string, replaceAll?: boolean): Awaitable<Result<{ path: string }>>;
  /** Removes a file, or a folder with all in it. */
  delete?(path: string): Awaitable<Result<{ path: string }>>;
};

/**
 * A backend written for `deepagents`. It leaves out Keelson's own members, whose names such a class may use privately.
 */
export type ForeignBackend = Omit<BackendLike, "os" | "workingDirectory" | "realPath" | "bind" | "streamFile">;
/** Any backend that an agent takes: Keelson's, or one written for `deepagents`. */
export type GivenBackend = BackendLike | ForeignBackend;

/** A backend, or a function that picks one for each call. */
export type BackendSource<Kind = GivenBackend> = Kind | ((scope: BackendScope) => Awaitable<Kind>);

/** The most paths that one `glob` returns by default, and the most lines that one `grep` does. */
export const MAX_RESULTS = 1_000;
/** The most files that one search lists in order to read them itself. */
export const MAX_FILES_READ = 20_000;
