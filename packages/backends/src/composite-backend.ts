import { KeelsonError } from "@keelson/engine";
import { bindBackend } from "./bind.ts";
import { attempt, FileError } from "./failure.ts";
import { compileFilter, compileGlob, type Glob } from "./glob.ts";
import { asFolder, byPath, isWithin, normalizePath } from "./paths.ts";
import {
  type Backend,
  type BackendLike,
  type BackendScope,
  type Change,
  type FileData,
  type FileInfo,
  type Files,
  type GrepMatch,
  MAX_RESULTS,
  type Page,
  type Result,
} from "./protocol.ts";

/** A backend and the folder that it serves. The default backend's is "/". */
interface Route {
  folder: string;
  backend: Backend;
}

const inner = ({ folder }: Route, path: string): string => (folder === "/" ? path : path.slice(folder.length) || "/");
const outer = ({ folder }: Route, path: string): string => (folder === "/" ? path : folder + path);

/** All routes to state share the one `files` key, so each is shown the part that lies under its folder. */
function scopeWithin(folder: string, scope: BackendScope): BackendScope {
  let view: Files | undefined;
  const state = {
    ...scope.state,
    get files(): Files {
      view ??= Object.fromEntries(
        Object.entries((scope.state.files ?? {}) as Files).flatMap(([path, file]) =>
          path.startsWith(`${folder}/`) ? [[path.slice(folder.length), file]] : [],
        ),
      );
      return view;
    },
  };
  return { ...scope, state };
}

/** Serves some folders from other backends. Each sees its own folder as "/", and the longest match wins. */
export class CompositeBackend implements Backend {
  /** The routed folders. */
  readonly routePrefixes: string[];
  readonly execute: Backend["execute"];
  readonly os: string | undefined;
  readonly workingDirectory: string | undefined;
  readonly #default: Route;
  readonly #routes: Route[];

  constructor(defaultBackend: BackendLike, routes: Record<string, BackendLike> = {}) {
    const backend = defaultBackend as Backend;
    this.#default = { folder: "/", backend };
    this.#routes = Object.entries(routes)
      .map(([prefix, routed]) => ({ folder: normalizePath(prefix), backend: routed as Backend }))
      .sort((a, b) => b.folder.length - a.folder.length);
    this.routePrefixes = this.#routes.map(({ folder }) => asFolder(folder));
    if (new Set(["/", ...this.routePrefixes]).size <= this.#routes.length) {
      throw new KeelsonError(
        "INVALID_OPTION",
        'Each route of a CompositeBackend needs a folder of its own, below "/".',
      );
    }
    this.execute = backend.execute?.bind(backend);
    this.os = backend.os;
    this.workingDirectory = backend.workingDirectory;
  }

  bind(scope: BackendScope): CompositeBackend {
    const routes = this.#routes.map(({ folder, backend }) => [
      folder,
      bindBackend(backend, scopeWithin(folder, scope)),
    ]);
    return new CompositeBackend(bindBackend(this.#default.backend, scope), Object.fromEntries(routes));
  }

  #routeOf(path: string): Route {
    return this.#routes.find(({ folder }) => isWithin(folder, path)) ?? this.#default;
  }

  #routesBelow(path: string): Route[] {
    return this.#routes.filter(({ folder }) => folder !== path && isWithin(path, folder));
  }

  /** Runs an operation on the backend that serves a path, and gives the result the caller's paths. */
  #at<T>(
    given: string,
    run: (backend: Backend, path: string, full: string) => Result<T> | Promise<Result<T>>,
  ): Promise<Result<T>> {
    return attempt<T>(given, async () => {
      const path = normalizePath(given, this.workingDirectory);
      const route = this.#routeOf(path);
      const own = inner(route, path);
      const result = await run(route.backend, own, path);
      if (result.error) throw new FileError(result.error.replace(own, () => path));
      const changes = Object.entries((result as Partial<Change>).filesUpdate ?? {});
      const filesUpdate = Object.fromEntries(changes.map(([key, file]) => [outer(route, key), file]));
      return { ...result, ...("path" in result && { path }), ...(changes.length > 0 && { filesUpdate }) } as T;
    });
  }

  /** Searches the backend that serves a folder, and every one routed beneath it. */
  async #gather<T extends { path: string }>(
    from: string,
    search: (route: Route, path: string) => Promise<Result<{ found: T[]; truncated: boolean }>>,
    most: number,
  ): Promise<{ found: T[]; truncated: boolean }> {
    const [home, below] = [this.#routeOf(from), this.#routesBelow(from)];
    const parts = await Promise.all(
      [home, ...below].map(async (route) => {
        const own = route === home ? inner(route, from) : "/";
        const { error, found = [], truncated } = await search(route, own);
        // A folder that only leads to routes need not exist in the backend above them.
        if (error && (route !== home || below.length === 0)) throw new FileError(error);
        const moved = found.map((each) => ({ ...each, path: outer(route, each.path) }));
        return { found: moved.filter(({ path }) => this.#routeOf(path) === route), truncated };
      }),
    );
    const found = parts.flatMap((part) => part.found).sort(byPath);
    return { found: found.slice(0, most), truncated: found.length > most || parts.some((part) => part.truncated) };
  }

  async realPath(given: string): Promise<string | undefined> {
    const path = normalizePath(given, this.workingDirectory);
    const route = this.#routeOf(path);
    const real = await route.backend.realPath?.(inner(route, path));
    return real && outer(route, real);
  }

  ls(given: string): Promise<Result<{ files: FileInfo[] }>> {
    return attempt(given, async () => {
      const path = normalizePath(given, this.workingDirectory);
      const list = async (route: Route, own: string): Promise<Result<{ found: FileInfo[] }>> => {
        if (route !== this.#routeOf(path)) return { found: [] };
        const { files, error } = await route.backend.ls(own);
        return { found: files, error };
      };
      const { found } = await this.#gather(path, list, Infinity);
      const mounts = this.#routesBelow(path).map(({ folder }): FileInfo => {
        const [name] = folder.slice(asFolder(path).length).split("/");
        return { path: `${asFolder(path)}${name}/`, is_dir: true };
      });
      return { files: [...new Map([...mounts, ...found].map((each) => [each.path, each])).values()].sort(byPath) };
    });
  }

  read(path: string, offset?: number, limit?: number): Promise<Result<Page>> {
    return this.#at<Page>(path, (backend, own) => backend.read(own, offset, limit));
  }

  readRaw(path: string): Promise<Result<{ data: FileData }>> {
    return this.#at<{ data: FileData }>(path, (backend, own) => backend.readRaw(own));
  }

  write(path: string, content: string): Promise<Result<Change>> {
    return this.#at<Change>(path, (backend, own) => backend.write(own, content));
  }

  edit(
    path: string,
    oldText: string,
    newText: string,
    replaceAll?: boolean,
  ): Promise<Result<Change & { occurrences: number }>> {
    return this.#at<Change & { occurrences: number }>(path, (backend, own) =>
      backend.edit(own, oldText, newText, replaceAll),
    );
  }

  delete(path: string): Promise<Result<Change>> {
    return this.#at<Change>(path, (backend, own, full) => {
      if (own === "/" || this.#routesBelow(full).length > 0) {
        return { error: `${own} is or holds the root of a backend, and cannot be deleted.` };
      }
      return backend.delete?.(own) ?? { error: `${own} is in a backend that cannot delete.` };
    });
  }

  /** A pattern as the backend of a route must be given it. Undefined if nothing there can match. */
  #patternFor(route: Route, own: string, glob: Glob): string | undefined {
    const patterns = glob.below(outer(route, own));
    return patterns.length > 1 ? `{${patterns.join(",")}}` : patterns[0];
  }

  glob(pattern: string, path = "."): Promise<Result<{ files: FileInfo[]; truncated: boolean }>> {
    return attempt(path, async () => {
      const from = normalizePath(path, this.workingDirectory);
      const glob = compileGlob(pattern, from);
      const search = async (route: Route, own: string): Promise<Result<{ found: FileInfo[]; truncated: boolean }>> => {
        const rest = route === this.#default ? pattern : this.#patternFor(route, own, glob);
        const { files, ...more } = rest === undefined ? { files: [] } : await route.backend.glob(rest, own);
        return { found: files, ...more };
      };
      const { found, truncated } = await this.#gather(from, search, MAX_RESULTS);
      return { files: found, truncated };
    });
  }

  grep(
    pattern: string,
    path?: string | null,
    glob?: string | null,
    maxCount?: number | null,
  ): Promise<Result<{ matches: GrepMatch[]; truncated: boolean }>> {
    return attempt(path ?? ".", async () => {
      const from = normalizePath(path ?? ".", this.workingDirectory);
      const filter = compileFilter(glob, from);
      const search = async (route: Route, own: string): Promise<Result<{ found: GrepMatch[]; truncated: boolean }>> => {
        // A filter with no slash means the same in every folder.
        const rest = glob?.includes("/") ? this.#patternFor(route, own, filter) : (glob ?? null);
        if (rest === undefined) return { found: [] };
        const anchored = rest && glob?.includes("/") && !rest.includes("/") ? `./${rest}` : rest;
        const { matches, ...more } = await route.backend.grep(pattern, own, anchored, maxCount);
        return { found: matches, ...more };
      };
      const { found, truncated } = await this.#gather(from, search, maxCount ?? MAX_RESULTS);
      return { matches: found, truncated };
    });
  }
}
