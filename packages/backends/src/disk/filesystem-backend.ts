import { isUtf8 } from "node:buffer";
import { constants, type Stats } from "node:fs";
import { access, open, readdir, readFile, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { Readable } from "node:stream";
import { checkOptions } from "@keelson/common";
import { KeelsonError } from "@keelson/engine";
import { attempt, FileError, fault } from "../failure.ts";
import { MAX_FILE_MB, mediaBytes, mimeTypeOf, toFileData, typeOfBytes } from "../file-data.ts";
import { compileFilter, compileSearch, type Glob } from "../glob.ts";
import { HOST_PATH } from "../host-path.ts";
import { withLock } from "../lock.ts";
import { asFolder, byPath, isHarnessOwn } from "../paths.ts";
import {
  type Backend,
  type BackendScope,
  type Change,
  type Download,
  type FileData,
  type FileInfo,
  type FileStream,
  type GrepResult,
  MAX_RESULTS,
  type Page,
  type Result,
  type Uploads,
} from "../protocol.ts";
import { checkSearchText, pageOf, replaceText } from "../text.ts";
import { downloadEach, streamByReading, uploadEach } from "../transfer.ts";
import { type Decoded, decode, encode } from "./codec.ts";
import { contains, type Location, Root } from "./root.ts";
import { ifMissing, replaceBytes, saveBytes } from "./save.ts";
import type { Search } from "./search.ts";

/** The options of `FilesystemBackend`. */
export interface FilesystemBackendOptions {
  /** Default: the current folder. It is created at the first write. */
  rootDir?: string;
  /**
   * Default true: `rootDir` is "/", and no path, link or pattern leads out of it. With false, paths are the host's and
   * nothing is confined.
   */
  virtualMode?: boolean;
  /** A larger file can be searched, but not read or written. Default 64. */
  maxFileSizeMb?: number;
  /** The encoding of files that have no BOM, such as "gbk" or "windows-1252". Default UTF-8. */
  encoding?: string;
  /** Gets a file's or folder's path on the host. True keeps it from being listed, searched, read, changed or deleted. */
  exclude?: (hostPath: string) => boolean;
}

export const FILESYSTEM_OPTIONS = ["rootDir", "virtualMode", "maxFileSizeMb", "encoding", "exclude"];

function infoOf(path: string, stats: Stats): FileInfo {
  const modified_at = stats.mtime.toISOString();
  if (stats.isDirectory()) return { path: asFolder(path), is_dir: true, modified_at };
  return { path, is_dir: false, size: stats.size, modified_at };
}

async function statOfFile(path: string, real: string): Promise<Stats> {
  const stats = await stat(real);
  if (stats.isDirectory()) throw fault(path, "EISDIR");
  // Reading a pipe or a device would never end.
  if (!stats.isFile()) throw new FileError(`${path} is not a regular file.`);
  return stats;
}

/** Keeps files in a folder on disk. */
export class FilesystemBackend implements Backend {
  protected readonly root: Root;
  protected readonly signal: AbortSignal | undefined;
  private readonly maxFileSizeMb: number;
  private readonly encoding: string | undefined;

  constructor(options: FilesystemBackendOptions = {}) {
    checkOptions("FilesystemBackend", options, FILESYSTEM_OPTIONS);
    const { rootDir = ".", virtualMode = true, maxFileSizeMb = MAX_FILE_MB, encoding, exclude } = options;
    if (!(maxFileSizeMb > 0)) throw new KeelsonError("INVALID_OPTION", "maxFileSizeMb must be a number above 0.");
    if (exclude !== undefined && typeof exclude !== "function")
      throw new KeelsonError("INVALID_OPTION", "exclude must be a function of a path.");
    this.root = new Root(rootDir, virtualMode, exclude);
    this.maxFileSizeMb = maxFileSizeMb;
    this.encoding = encoding;
  }

  get workingDirectory(): string {
    return this.root.workingDirectory;
  }

  /** Inherits from this object, so that the overrides of a subclass still apply. Hence no `#private` members. */
  bind({ signal }: BackendScope): this {
    return Object.create(this, { signal: { value: signal } });
  }

  realPath(path: string): Promise<string | undefined> {
    return this.root.realPath(path).catch(() => undefined);
  }

  /** @internal */
  async [HOST_PATH](path: string): Promise<string> {
    return (await this.root.locate(path, false)).real;
  }

  /** What the harness saves may hold any character, so it is always UTF-8. */
  private encodingOf({ path }: Location): string | undefined {
    return isHarnessOwn(path) ? undefined : this.encoding;
  }

  private async load({ path, real }: Location): Promise<{ bytes: Buffer; stats: Stats }> {
    const stats = await statOfFile(path, real);
    if (stats.size > this.maxFileSizeMb * 2 ** 20) {
      throw new FileError(`${path} is over the limit of ${this.maxFileSizeMb} MB. grep can still search it.`);
    }
    return { bytes: await readFile(real), stats };
  }

  private async loadText(at: Location): Promise<Decoded & { text: string }> {
    const { text, ...form } = await decode(at.path, (await this.load(at)).bytes, this.encodingOf(at) ?? "utf-8");
    if (text === undefined) throw new FileError(`${at.path} is a binary file, so it was left as it is.`);
    // A rename would replace a read-only file without complaint.
    await access(at.real, constants.W_OK);
    return { text, ...form };
  }

  private async save(at: Location, text: string, form: Omit<Decoded, "text">): Promise<void> {
    await saveBytes(at, await encode(at.path, text, form), this.maxFileSizeMb);
  }

  private async fileAt(given: string): Promise<FileData> {
    const at = await this.root.locate(given);
    const { bytes, stats } = await this.load(at);
    const { text } = await decode(at.path, bytes, this.encodingOf(at) ?? "utf-8").catch((error) => {
      if (typeOfBytes(bytes) || /^image\/|pdf$/.test(mimeTypeOf(at.path, true))) return { text: undefined };
      throw error;
    });
    // In a one-byte encoding a PDF can pass for text, which would lose its bytes.
    const isBinary = text === undefined || (!isUtf8(bytes) && typeOfBytes(bytes) !== undefined);
    return toFileData(at.path, {
      ...(isBinary ? { content: bytes.toString("base64"), encoding: "base64" } : { content: text }),
      created_at: stats.birthtime.toISOString(),
      modified_at: stats.mtime.toISOString(),
    });
  }

  /** A root that is not there yet is an empty one. */
  private statOf({ real, root }: Location): Promise<Stats | undefined> {
    return real === root ? stat(real).catch(ifMissing(undefined)) : stat(real);
  }

  /** Starts at the deepest folder that the pattern fixes. Undefined if there is no such folder. */
  private async searchFor(glob: Glob, most: number): Promise<Search | undefined> {
    try {
      const at = await this.root.locate(glob.folder);
      if (!(await stat(at.real)).isDirectory()) return undefined;
      const matches = (path: string): boolean =>
        glob.matches(path) && !this.root.excludes?.(join(at.real, path.slice(at.path.length)));
      return { at, glob: { ...glob, matches }, most, signal: this.signal };
    } catch (error) {
      if (/^(ENOENT|ENOTDIR)$/.test((error as NodeJS.ErrnoException).code ?? "")) return undefined;
      throw error;
    }
  }

  ls(given: string): Promise<Result<{ files: FileInfo[] }>> {
    return attempt(given, async () => {
      const at = await this.root.locate(given);
      const stats = await this.statOf(at);
      if (!stats?.isDirectory()) return { files: stats ? [infoOf(at.path, stats)] : [] };
      const all = await readdir(at.real, { withFileTypes: true });
      const shown = all.filter(({ name }) => !this.root.excludes?.(join(at.real, name)));
      const entries = shown.map(async (entry): Promise<FileInfo> => {
        const path = asFolder(at.path) + entry.name;
        try {
          const real = entry.isSymbolicLink() ? (await this.root.locate(path)).real : `${at.real}/${entry.name}`;
          return infoOf(path, await stat(real));
        } catch {
          // A link that dangles or leads outside shows its name, and nothing of its target.
          return { path, is_dir: false };
        }
      });
      return { files: (await Promise.all(entries)).sort(byPath) };
    });
  }

  read(path: string, offset = 0, limit = 500): Promise<Result<Page>> {
    return attempt(path, async () => pageOf(path, await this.fileAt(path), offset, limit));
  }

  readRaw(path: string): Promise<Result<{ data: FileData }>> {
    return attempt(path, async () => ({ data: await this.fileAt(path) }));
  }

  write(given: string, content: string): Promise<Result<Change>> {
    return attempt(given, async () => {
      const at = await this.root.locate(given);
      if (at.real === at.root) throw fault(at.path, "EISDIR");
      const media = mediaBytes(at.path, content);
      if (media) return replaceBytes(at, media, this.maxFileSizeMb).then(() => ({ path: at.path }));
      return withLock(at.real, async () => {
        const form = await this.loadText(at).catch(ifMissing({ encoding: this.encodingOf(at) ?? "utf-8", bom: false }));
        await this.save(at, content, form);
        return { path: at.path };
      });
    });
  }

  edit(
    given: string,
    oldText: string,
    newText: string,
    replaceAll = false,
  ): Promise<Result<Change & { occurrences: number }>> {
    return attempt(given, async () => {
      const at = await this.root.locate(given);
      return withLock(at.real, async () => {
        const old = await this.loadText(at);
        const { text, occurrences } = replaceText(
          at.path,
          old.text,
          { oldText, newText, replaceAll },
          this.maxFileSizeMb,
        );
        await this.save(at, text, old);
        return { path: at.path, occurrences };
      });
    });
  }

  delete(given: string): Promise<Result<Change>> {
    return attempt(given, async () => {
      const { path, real, root } = await this.root.locate(given, false);
      if (contains(real, root)) throw new FileError("The root cannot be deleted.");
      await this.root.checkContents({ path, real, root });
      await withLock(real, () => rm(real, { recursive: true }));
      return { path };
    });
  }

  uploadFiles(files: [path: string, bytes: Uint8Array][]): Promise<Uploads> {
    return uploadEach(files, async (path, bytes) =>
      replaceBytes(await this.root.locate(path), bytes, this.maxFileSizeMb),
    );
  }

  downloadFiles(paths: string[]): Promise<Download[]> {
    return downloadEach(paths, async (path) => (await this.load(await this.root.locate(path))).bytes);
  }

  streamFile(given: string): Promise<Result<FileStream>> {
    // A subclass's own `readRaw` may be a guard, or may decrypt.
    if (this.readRaw !== FilesystemBackend.prototype.readRaw) return streamByReading(this, given);
    return attempt(given, async () => {
      const { path, real } = await this.root.locate(given);
      await statOfFile(path, real);
      return { stream: Readable.toWeb((await open(real)).createReadStream()) as FileStream["stream"] };
    });
  }

  glob(pattern: string, path = ".", most = MAX_RESULTS): Promise<Result<{ files: FileInfo[]; truncated: boolean }>> {
    return attempt(path, async () => {
      const from = await this.root.locate(path);
      await this.statOf(from);
      const onHost = !this.root.confined && pattern.startsWith("/") && from.path === this.workingDirectory;
      const search = await this.searchFor(compileSearch(pattern, onHost ? "/" : from.path), most);
      const { findFiles } = await import("./search.ts");
      return search ? findFiles(search) : { files: [], truncated: false };
    });
  }

  grep(
    pattern: string,
    path?: string | null,
    glob?: string | null,
    maxCount?: number | null,
    { regex }: { regex?: boolean } = {},
  ): Promise<GrepResult> {
    return attempt(path ?? ".", async () => {
      checkSearchText(pattern);
      const [at, most] = [await this.root.locate(path ?? "."), maxCount ?? MAX_RESULTS];
      const search = (await this.statOf(at))?.isFile()
        ? { at, most, signal: this.signal }
        : await this.searchFor(compileFilter(glob, at.path), most);
      const { findText } = await import("./search.ts");
      const found = search && (await findText(search, pattern, this.encodingOf(search.at), regex));
      return { matches: [], truncated: false, ...found, ...(regex && { regex }) };
    });
  }
}
