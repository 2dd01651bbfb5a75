import { posix } from "node:path";
import { attempt, FileError, fault } from "./failure.ts";
import { acceptFile, checkSize, sizeOf } from "./file-data.ts";
import { compileFilter, compileSearch } from "./glob.ts";
import { asFolder, byPath, normalizePath } from "./paths.ts";
import {
  type Backend,
  type Change,
  type Download,
  type FileData,
  type FileInfo,
  type FilesUpdate,
  type GrepResult,
  MAX_RESULTS,
  type Page,
  type Result,
  type Uploads,
} from "./protocol.ts";
import { searchTexts } from "./regex.ts";
import { pageOf, replaceText, textIn } from "./text.ts";
import { downloadEach, uploadEach } from "./transfer.ts";

export interface Entry {
  path: string;
  file: FileData;
}

function infoOf({ path, file }: Entry): FileInfo {
  return { path, is_dir: false, size: sizeOf(file), modified_at: file.modified_at };
}

/** A file system over a flat map from path to file. A folder exists while a file lies under it. */
export abstract class KeyedBackend implements Backend {
  protected abstract get(path: string): Promise<FileData | undefined>;
  /** The file at this path, or all beneath it. */
  protected abstract within(path: string): Promise<Entry[]>;
  /** Works out a change to a path and saves it. It returns the update if committing is left to the caller. */
  protected abstract commit(path: string, change: () => Promise<FilesUpdate>): Promise<Pick<Change, "filesUpdate">>;

  async #existing(path: string): Promise<Entry[]> {
    const entries = await this.within(path);
    if (entries.length === 0 && path !== "/") throw fault(path, "ENOENT");
    return entries.sort(byPath);
  }

  async #file(path: string): Promise<FileData> {
    const file = await this.get(path);
    if (file) return file;
    await this.#existing(path);
    throw fault(path, "EISDIR");
  }

  async #checkFree(path: string): Promise<void> {
    if (path === "/" || (await this.within(path)).length > 0) throw fault(path, "EISDIR");
    for (let folder = posix.dirname(path); folder !== "/"; folder = posix.dirname(folder)) {
      if (await this.get(folder)) throw fault(path, "ENOTDIR");
    }
  }

  ls(given: string): Promise<Result<{ files: FileInfo[] }>> {
    return attempt(given, async () => {
      const path = normalizePath(given);
      const children = (await this.#existing(path)).map((entry): FileInfo => {
        const slash = entry.path.indexOf("/", asFolder(path).length);
        return slash < 0 ? infoOf(entry) : { path: entry.path.slice(0, slash + 1), is_dir: true };
      });
      return { files: [...new Map(children.map((each) => [each.path, each])).values()] };
    });
  }

  read(path: string, offset = 0, limit = 500): Promise<Result<Page>> {
    return attempt(path, async () => pageOf(path, await this.#file(normalizePath(path)), offset, limit));
  }

  readRaw(path: string): Promise<Result<{ data: FileData }>> {
    return attempt(path, async () => ({ data: await this.#file(normalizePath(path)) }));
  }

  write(given: string, content: string): Promise<Result<Change>> {
    return attempt(given, async () => {
      const path = normalizePath(given);
      const saved = await this.commit(path, async () => {
        const old = await this.get(path);
        const file = acceptFile(path, { content, created_at: old?.created_at });
        if (!old) await this.#checkFree(path);
        // Text never replaces a binary file.
        else if (!file.encoding) textIn(path, old);
        return { [path]: file };
      });
      return { path, ...saved };
    });
  }

  edit(
    given: string,
    oldText: string,
    newText: string,
    replaceAll = false,
  ): Promise<Result<Change & { occurrences: number }>> {
    return attempt(given, async () => {
      const path = normalizePath(given);
      let occurrences = 0;
      const saved = await this.commit(path, async () => {
        const old = await this.#file(path);
        const edited = replaceText(path, textIn(path, old), { oldText, newText, replaceAll });
        checkSize(path, Buffer.byteLength(edited.text));
        occurrences = edited.occurrences;
        return { [path]: { ...old, content: edited.text, modified_at: new Date().toISOString() } };
      });
      return { path, occurrences, ...saved };
    });
  }

  delete(given: string): Promise<Result<Change>> {
    return attempt(given, async () => {
      const path = normalizePath(given);
      if (path === "/") throw new FileError("The root cannot be deleted.");
      const removal = async (): Promise<FilesUpdate> =>
        Object.fromEntries((await this.#existing(path)).map((entry) => [entry.path, null]));
      return { path, ...(await this.commit(path, removal)) };
    });
  }

  uploadFiles(files: [path: string, bytes: Uint8Array][]): Promise<Uploads> {
    return uploadEach(files, (given, content) => {
      const path = normalizePath(given);
      return this.commit(path, async () => {
        const old = await this.get(path);
        if (!old) await this.#checkFree(path);
        return { [path]: acceptFile(path, { content, created_at: old?.created_at }) };
      });
    });
  }

  downloadFiles(paths: string[]): Promise<Download[]> {
    return downloadEach(paths, async (path) => {
      const { content, encoding } = await this.#file(normalizePath(path));
      return Buffer.from(content, encoding);
    });
  }

  glob(pattern: string, path = "/", most = MAX_RESULTS): Promise<Result<{ files: FileInfo[]; truncated: boolean }>> {
    return attempt(path, async () => {
      const from = normalizePath(path);
      const { matches } = compileSearch(pattern, from);
      const found = (await this.#existing(from)).filter((entry) => matches(entry.path));
      return { files: found.slice(0, most).map(infoOf), truncated: found.length > most };
    });
  }

  grep(
    pattern: string,
    path?: string | null,
    glob?: string | null,
    maxCount?: number | null,
    { regex }: { regex?: boolean } = {},
  ): Promise<GrepResult> {
    return attempt(path ?? "/", async () => {
      const [from, most] = [normalizePath(path ?? "/"), maxCount ?? MAX_RESULTS];
      const filter = compileFilter(glob, from);
      const texts = (await this.#existing(from))
        .filter(({ path, file }) => !file.encoding && (path === from || filter.matches(path)))
        .map(({ path, file }) => ({ path, content: file.content }));
      return { ...(await searchTexts(texts, pattern, { regex, most })), ...(regex && { regex }) };
    });
  }
}
