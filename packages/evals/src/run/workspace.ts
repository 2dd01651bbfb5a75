import { mkdirSync, writeFileSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { dirname, join, relative, sep } from "node:path";
import { acceptFile, type FileData, type FileInput, normalizePath, toFileData } from "@keelson/backends";
import type { EvalCase } from "../contract/definition.ts";

/** The files of one trial. They are in the thread's state, unless the agent takes the folder. */
export class Workspace {
  readonly #path: string;
  readonly #given: [path: string, file: FileData][];
  #isOnDisk = false;

  constructor(path: string, files: EvalCase["files"] = {}) {
    this.#path = path;
    this.#given = Object.entries(files).map(([name, content]) => [normalizePath(name), acceptFile(name, content)]);
  }

  takeFolder(): string {
    if (this.#isOnDisk) return this.#path;
    this.#isOnDisk = true;
    mkdirSync(this.#path, { recursive: true });
    for (const [name, { content, encoding }] of this.#given) {
      const path = join(this.#path, name);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, content, encoding);
    }
    return this.#path;
  }

  /** What the first input must hold for the agent to have the files. */
  get input(): { files?: Record<string, FileData> } {
    return this.#isOnDisk || this.#given.length === 0 ? {} : { files: Object.fromEntries(this.#given) };
  }

  async read(state: Record<string, unknown>): Promise<Record<string, string>> {
    const files = this.#isOnDisk
      ? await this.#onDisk()
      : Object.entries((state.files ?? {}) as Record<string, FileInput>);
    return Object.fromEntries(
      files.flatMap(([path, file]) => (file === null ? [] : [[path, toFileData(path, file).content]])),
    );
  }

  async #onDisk(): Promise<[string, FileInput][]> {
    const files: [string, FileInput][] = [];
    for (const entry of await readdir(this.#path, { recursive: true, withFileTypes: true })) {
      const path = join(entry.parentPath, entry.name);
      if (entry.isFile()) files.push([`/${relative(this.#path, path).replaceAll(sep, "/")}`, await readFile(path)]);
    }
    return files;
  }
}
