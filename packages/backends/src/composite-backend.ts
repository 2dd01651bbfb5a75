import { KeelsonError } from "@keelson/engine";
import { bindSubclass, isSubclass } from "./bind.ts";
import { CurrentCall } from "./current-call.ts";
import { attempt, FileError } from "./failure.ts";
import { compileFilter, compileSearch, type Glob } from "./glob.ts";
import { grepRegex } from "./grep-regex.ts";
import { HOST_PATH, hostPathOf } from "./host-path.ts";
import { asFolder, byPath, isWithin, normalizePath } from "./paths.ts";
import {
  type Backend,
  type BackendScope,
  type Change,
  type Download,
  type FileData,
  type FileInfo,
  type FileStream,
  type GivenBackend,
  type GrepMatch,
  type GrepResult,
  MAX_RESULTS,
  type Page,
  type Result,
  type Uploads,
} from "./protocol.ts";
import { bindRoute, inner, outer, outerUpdate, type Place, type Route } from "./route.ts";
import { downloadRouted, type Router, uploadRouted } from "./routed-transfer.ts";
import { streamFile } from "./transfer.ts";

/** Serves some folders from other backends. Each sees its own folder as "/", and the longest match wins. */
export class CompositeBackend implements Backend {
  /** The routed folders. */
  readonly routePrefixes: string[];
  readonly execute: Backend["execute"];
  /** The id of the default backend if that is a sandbox, and otherwise empty. */
  readonly id: string;
  readonly os: string | undefined;
  readonly workingDirectory: string | undefined;
  readonly #default: Route;
  readonly #routes: Route[];
  #bound = false;

  constructor(defaultBackend: GivenBackend, routes: Record<string, GivenBackend> = {}) {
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
    this.execute =
      backend.execute && ((command) => (this.#backendOf(this.#default) as Required<Backend>).execute(command));
    this.id = (backend.execute && ((backend as { id?: string }).id ?? "composite")) || "";
    this.os = backend.os;
    this.workingDirectory = backend.workingDirectory;
  }

  bind(scope: BackendScope): CompositeBackend {
    if (isSubclass(this, CompositeBackend)) return bindSubclass(this, scope);
    const routes = this.#routes.map((route) => [route.folder, bindRoute(route, scope)]);
    const bound = new CompositeBackend(bindRoute(this.#default, scope), Object.fromEntries(routes));
    bound.#bound = true;
    return bound;
  }

  /** The tool call or hook that uses this object directly, if one does. */
  get #call(): CurrentCall | undefined {
    return this.#bound ? undefined : CurrentCall.get();
  }

  #backendOf(route: Route): Backend {
    const call = this.#call;
    return call ? bindRoute(route, call.scope) : route.backend;
  }

  #change<T extends Pick<Change, "filesUpdate">>(make: () => Promise<T>): Promise<T> {
    return this.#call?.change(make) ?? make();
  }

  #locate(given: string): Place {
    const path = normalizePath(given, this.workingDirectory);
    const route = this.#routeOf(path);
    return { path, route, own: inner(route, path) };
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
      const { path, route, own } = this.#locate(given);
      const result = await run(this.#backendOf(route), own, path);
      if (result.error) throw new FileError(result.error.replace(own, () => path));
      return { ...result, ...("path" in result && { path }), ...outerUpdate(route, result as Partial<Change>) } as T;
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
    const { route, own } = this.#locate(given);
    const real = await route.backend.realPath?.(own);
    return real && outer(route, real);
  }

  /** @internal */
  async [HOST_PATH](given: string): Promise<string | undefined> {
    const { route, own } = this.#locate(given);
    return hostPathOf(route.backend, own);
  }

  ls(given: string): Promise<Result<{ files: FileInfo[] }>> {
    return attempt(given, async () => {
      const path = normalizePath(given, this.workingDirectory);
      const list = async (route: Route, own: string): Promise<Result<{ found: FileInfo[] }>> => {
        if (route !== this.#routeOf(path)) return { found: [] };
        const { files, error } = await this.#backendOf(route).ls(own);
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

  streamFile(path: string): Promise<Result<FileStream>> {
    return this.#at<FileStream>(path, streamFile);
  }

  write(path: string, content: string): Promise<Result<Change>> {
    return this.#change(() => this.#at<Change>(path, (backend, own) => backend.write(own, content)));
  }

  edit(
    path: string,
    oldText: string,
    newText: string,
    replaceAll?: boolean,
  ): Promise<Result<Change & { occurrences: number }>> {
    return this.#change(() =>
      this.#at<Change & { occurrences: number }>(path, (backend, own) =>
        backend.edit(own, oldText, newText, replaceAll),
      ),
    );
  }

  delete(path: string): Promise<Result<Change>> {
    return this.#change(() =>
      this.#at<Change>(path, (backend, own, full) => {
        if (own === "/" || this.#routesBelow(full).length > 0) {
          return { error: `${own} is or holds the root of a backend, and cannot be deleted.` };
        }
        return backend.delete?.(own) ?? { error: `${own} is in a backend that cannot delete.` };
      }),
    );
  }

  get #router(): Router {
    return { locate: (path) => this.#locate(path), backendOf: (route) => this.#backendOf(route) };
  }

  uploadFiles(files: [path: string, bytes: Uint8Array][]): Promise<Uploads> {
    return this.#change(() => uploadRouted(this.#router, files));
  }

  downloadFiles(paths: string[]): Promise<Download[]> {
    return downloadRouted(this.#router, paths);
  }

  /** A pattern as the backend of a route must be given it. Undefined if nothing there can match. */
  #patternFor(route: Route, own: string, glob: Glob): string | undefined {
    const patterns = glob.below(outer(route, own));
    return patterns.length > 1 ? `{${patterns.join(",")}}` : patterns[0];
  }

  glob(pattern: string, path = ".", maxCount?: number): Promise<Result<{ files: FileInfo[]; truncated: boolean }>> {
    return attempt(path, async () => {
      const from = normalizePath(path, this.workingDirectory);
      const glob = compileSearch(pattern, from);
      const search = async (route: Route, own: string): Promise<Result<{ found: FileInfo[]; truncated: boolean }>> => {
        const rest = route === this.#default ? pattern : this.#patternFor(route, own, glob);
        const { files, ...more } =
          rest === undefined ? { files: [] } : await this.#backendOf(route).glob(rest, own, maxCount);
        return { found: files, ...more };
      };
      const { found, truncated } = await this.#gather(from, search, maxCount ?? MAX_RESULTS);
      return { files: found, truncated };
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
      const from = normalizePath(path ?? ".", this.workingDirectory);
      const filter = compileFilter(glob, from);
      const search = async (route: Route, own: string): Promise<Result<{ found: GrepMatch[]; truncated: boolean }>> => {
        // A filter with no slash means the same in every folder.
        const rest = glob?.includes("/") ? this.#patternFor(route, own, filter) : (glob ?? null);
        if (rest === undefined) return { found: [] };
        const anchored = rest && glob?.includes("/") && !rest.includes("/") ? `./${rest}` : rest;
        const [backend, args] = [this.#backendOf(route), [pattern, own, anchored, maxCount]] as const;
        const { matches, ...more } = await (regex ? grepRegex(backend, ...args) : backend.grep(...args));
        return { found: matches, ...more };
      };
      const { found, truncated } = await this.#gather(from, search, maxCount ?? MAX_RESULTS);
      return { matches: found, truncated, ...(regex && { regex }) };
    });
  }
}
