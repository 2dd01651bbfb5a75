import type { Stats } from "node:fs";
import { open, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { Readable } from "node:stream";
import { checkOptions } from "@keelson/common";
import { KeelsonError } from "@keelson/engine";
import { attempt, FileError, fault } from "../failure.ts";
import { MAX_FILE_MB, mediaBytes } from "../file-data.ts";
import { compileFilter, compileSearch, type Glob } from "../glob.ts";
import { HOST_PATH } from "../host-path.ts";
import { withLock } from "../lock.ts";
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
import { Contents, statOfFile } from "./contents.ts";
import { infoOf, listFolder } from "./list.ts";
import { contains, type Location, Root } from "./root.ts";
import { ifMissing, replaceBytes } from "./save.ts";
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
  /**
   * The encoding of files that have no BOM, such as "gbk" or "windows-1252". Default UTF-8. UTF-16 with a BOM needs no
   * option. With this set, `grep` misses non-ASCII text in a UTF-8 file that has a BOM.
   */
  encoding?: string;
  /** Gets a file's or folder's path on the host. True keeps it from being listed, searched, read, changed or deleted. */
  exclude?: (hostPath: string) => boolean;
}

export const FILESYSTEM_OPTIONS = ["rootDir", "virtualMode", "maxFileSizeMb", "encoding", "exclude"];

/** Keeps files in a folder on disk. */
export class FilesystemBackend implements Backend {
  protected readonly root: Root;
  protected readonly signal: AbortSignal | undefined;
  private readonly diskContents: Contents;

  constructor(options: FilesystemBackendOptions = {}) {
    checkOptions("FilesystemBackend", options, FILESYSTEM_OPTIONS);
    const { rootDir = ".", virtualMode = true, maxFileSizeMb = MAX_FILE_MB, encoding, exclude } = options;
    if (!(maxFileSizeMb > 0)) throw new KeelsonError("INVALID_OPTION", "maxFileSizeMb must be a number above 0.");
    if (exclude !== undefined && typeof exclude !== "function")
      throw new KeelsonError("INVALID_OPTION", "exclude must be a function of a path.");
    this.root = new Root(rootDir, virtualMode, exclude);
    this.diskContents = new Contents(maxFileSizeMb, encoding);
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
      return { files: await listFolder(this.root, at) };
    });
  }

  read(path: string, offset = 0, limit = 500): Promise<Result<Page>> {
    return attempt(path, async () =>
      pageOf(path, await this.diskContents.read(await this.root.locate(path)), offset, limit),
    );
  }

  readRaw(path: string): Promise<Result<{ data: FileData }>> {
    return attempt(path, async () => ({ data: await this.diskContents.read(await this.root.locate(path)) }));
  }

  write(given: string, content: string): Promise<Result<Change>> {
    return attempt(given, async () => {
      const at = await this.root.locate(given);
      if (at.real === at.root) throw fault(at.path, "EISDIR");
      const media = mediaBytes(at.path, content);
      if (media) return replaceBytes(at, media, this.diskContents.maxFileSizeMb).then(() => ({ path: at.path }));
      return withLock(at.real, async () => {
        const form = await this.diskContents
          .loadText(at)
          .catch(ifMissing({ encoding: this.diskContents.encodingOf(at) ?? "utf-8", bom: false }));
        await this.diskContents.save(at, content, form);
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
        const old = await this.diskContents.loadText(at);
        const { text, occurrences } = replaceText(
          at.path,
          old.text,
          { oldText, newText, replaceAll },
          this.diskContents.maxFileSizeMb,
        );
        await this.diskContents.save(at, text, old);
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
      replaceBytes(await this.root.locate(path), bytes, this.diskContents.maxFileSizeMb),
    );
  }

  downloadFiles(paths: string[]): Promise<Download[]> {
    return downloadEach(paths, async (path) => (await this.diskContents.load(await this.root.locate(path))).bytes);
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
      const found = search && (await findText(search, pattern, this.diskContents.encodingOf(search.at), regex));
      return { matches: [], truncated: false, ...found, ...(regex && { regex }) };
    });
  }
}
