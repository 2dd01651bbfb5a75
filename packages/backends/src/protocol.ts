import type { BaseStore } from "@langchain/langgraph";

/** A value, or a promise of it. */
export type Awaitable<T> = T | Promise<T>;

/** A file as it is kept in state or in a store. */
export interface FileData {
  content: string;
  mimeType: string;
  /** Set when `content` holds bytes and not text. */
  encoding?: "base64";
  /** ISO 8601, as is `modified_at`. */
  created_at: string;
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
  is_dir?: boolean;
  size?: number;
  modified_at?: string;
}

/** A line that `grep` found. */
export interface GrepMatch {
  path: string;
  /** Counted from 1. */
  line: number;
  text: string;
  /** Where in the line a regular expression first matched, counted from 0. */
  column?: number;
}

/** A value, or an `error` written for the model to read. */
export type Result<T> = Partial<T> & { error?: string };

/** `regex` confirms that the pattern was taken as a regular expression. */
export type GrepResult = Result<{ matches: GrepMatch[]; truncated: boolean; regex: boolean }>;

export interface Page {
  /** Text, or the bytes of a binary file. */
  content: string | Uint8Array;
  mimeType: string;
  totalLines: number;
  startLine: number;
  endLine: number;
  /** Absent on the last page. */
  nextOffset?: number;
}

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
  error: TransferError | null;
  /** The error in words. A file that is too large has no code of its own, and is an `invalid_path`. */
  message?: string;
}

/** How the download of one file went. */
export interface Download extends Upload {
  content: Uint8Array | null;
}

export interface FileStream {
  stream: ReadableStream<Uint8Array>;
}

export type Uploads = Upload[] & Pick<Change, "filesUpdate">;

/** What a command printed, and how it ended. */
export interface Execution {
  output: string;
  /** `null` if the command was killed or never started. */
  exitCode: number | null;
  truncated: boolean;
}

/** What a backend may know about the call that it serves. */
export interface BackendScope {
  state: Record<string, unknown>;
  store?: BaseStore | undefined;
  context?: unknown;
  configurable?: Record<string, unknown>;
  signal?: AbortSignal;
}

/** A scope as a program hands it to a constructor: a factory's argument, a tool's runtime, or its own object. */
export interface GivenScope extends Omit<BackendScope, "state"> {
  state: unknown;
  assistantId?: string | undefined;
}

export interface FileFormat {
  /** Has no effect: both forms are read, and the newer is written. */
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

/** `deepagents` types a file's content more loosely than Keelson stores it. */
export type BackendLike = Omit<Backend, "readRaw" | "write" | "edit" | "delete" | "uploadFiles"> & {
  uploadFiles?(files: [path: string, bytes: Uint8Array][]): Awaitable<Upload[]>;
  readRaw(path: string): Awaitable<Result<{ data: object }>>;
  write(path: string, content: string): Awaitable<Result<{ path: string }>>;
  edit(path: string, oldText: string, newText: string, replaceAll?: boolean): Awaitable<Result<{ path: string }>>;
  delete?(path: string): Awaitable<Result<{ path: string }>>;
};

/** A class written for `deepagents` may have private members with the names that only Keelson's protocol has. */
export type ForeignBackend = Omit<BackendLike, "os" | "workingDirectory" | "realPath" | "bind" | "streamFile">;
/** Any backend that an agent takes: Keelson's, or one written for `deepagents`. */
export type GivenBackend = BackendLike | ForeignBackend;

/** A backend, or a function that picks one for each call. */
export type BackendSource<Kind = GivenBackend> = Kind | ((scope: BackendScope) => Awaitable<Kind>);

/** The most paths that one `glob` returns by default, and the most lines that one `grep` does. */
export const MAX_RESULTS = 1_000;
/** The most files that one search lists in order to read them itself. */
export const MAX_FILES_READ = 20_000;
