import { existsSync } from "node:fs";
import { lstat, readdir, readlink, realpath } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, posix, relative, resolve, sep } from "node:path";
import { FileError, fault } from "../failure.ts";
import { isHarnessOwn, isWithin, normalizePath } from "../paths.ts";

const MAX_LINKS = 40;

export const withSlashes = (path: string): string => path.replaceAll(sep, "/");

/** `realpath` for a path that need not exist yet. A dangling link counts as its target, where a write would land. */
async function resolveLinks(path: string, links = 0): Promise<string> {
  try {
    return await realpath(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT" || dirname(path) === path) throw error;
  }
  if (links > MAX_LINKS) throw fault(basename(path), "ELOOP");
  const folder = await resolveLinks(dirname(path), links);
  const own = join(folder, basename(path));
  const target = await readlink(own).catch(() => undefined);
  return target === undefined ? own : resolveLinks(resolve(folder, target), links + 1);
}

export function contains(folder: string, path: string): boolean {
  const below = relative(folder, path);
  return below.split(sep)[0] !== ".." && !isAbsolute(below);
}

function excluded(path: string): FileError {
  return new FileError(`Permission denied: ${path} is kept from the file tools.`, "EACCES");
}

export interface Location {
  /** As the agent names it. */
  path: string;
  /** On the host, with links resolved. */
  real: string;
  /** The real path of the root. */
  root: string;
}

/** Maps an agent's paths to the host's, and keeps them inside the root folder. */
export class Root {
  readonly folder: string;
  readonly confined: boolean;

  /** True for a host path that must stay out of reach. */
  readonly excludes: ((hostPath: string) => boolean) | undefined;

  constructor(folder: string, confined: boolean, excludes?: Root["excludes"]) {
    this.excludes = excludes;
    this.folder = resolve(folder);
    this.confined = confined;
  }

  get workingDirectory(): string {
    return this.confined ? "/" : normalizePath(withSlashes(this.folder));
  }

  #onHost(path: string): string {
    if (!this.confined) {
      return isHarnessOwn(path) ? join(this.folder, path) : resolve(path.replace(/^\/(?=[a-z]:\/)/i, ""));
    }
    // A shell prints host paths, and models pass them on. They are taken as such unless the root has a namesake.
    const namesHost = isWithin(this.folder, path) && !existsSync(join(this.folder, path.split("/")[1] ?? ""));
    return namesHost ? path : join(this.folder, path);
  }

  /** With `followLast` off, a link is located itself and not its target. */
  async locate(given: string, followLast = true): Promise<Location> {
    const path = normalizePath(given, this.workingDirectory);
    const host = this.#onHost(path);
    const root = await resolveLinks(this.folder);
    const real =
      followLast || host === this.folder || path === "/"
        ? await resolveLinks(host)
        : join(await resolveLinks(dirname(host)), basename(host));
    if (this.confined && !contains(root, real)) throw new FileError(`${path} leads outside the workspace.`);
    if (this.excludes?.(host) || this.excludes?.(real)) throw excluded(path);
    return { path, real, root };
  }

  /** Refuses a folder that holds something excluded. */
  async checkContents({ path, real }: Location): Promise<void> {
    if (!this.excludes || !(await lstat(real)).isDirectory()) return;
    for (const entry of await readdir(real, { withFileTypes: true })) {
      const inner = { path: posix.join(path, entry.name), real: join(real, entry.name), root: this.folder };
      if (this.excludes(inner.real)) throw excluded(inner.path);
      if (entry.isDirectory()) await this.checkContents(inner);
    }
  }

  /** The agent's name for where a path really leads. */
  async realPath(given: string): Promise<string> {
    const { real, root } = await this.locate(given);
    const spelled = this.confined ? relative(root, real) : real;
    return normalizePath(
      withSlashes(!this.confined && contains(root, real) ? join(this.folder, relative(root, real)) : spelled),
    );
  }
}
