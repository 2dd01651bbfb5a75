import { type Backend, compileGlob, isWithin } from "@keelson/backends";
import { checkOptions, messageOf, suggest } from "@keelson/common";
import { KeelsonError, type Service } from "@keelson/engine";

export type Operation = "read" | "write";

/** A rule for the file tools, and for what any tool writes to `files`. The first rule that matches decides, and no match allows. */
export interface FilesystemPermission {
  /** Deleting counts as writing. */
  operations: readonly Operation[];
  /** Absolute globs. `/secret/**` covers the folder too. */
  paths: readonly string[];
  /** Default "allow". */
  mode?: "allow" | "deny";
}

export interface Rule extends FilesystemPermission {
  matches(path: string): boolean;
}

/** Every list of rules that an agent or its parent provides must allow an operation. */
export const PERMISSIONS: Service<readonly Rule[]> = { name: "permissions", inherit: true };

function invalid(problem: string): KeelsonError {
  return new KeelsonError("INVALID_OPTION", `permissions: ${problem}`);
}

function checkWord(word: string, valid: string[]): void {
  if (!valid.includes(word))
    throw invalid(`"${word}" is not one of ${valid.join(", ")}. ${suggest(String(word), valid)}`);
}

function compilePath(path: string): (path: string) => boolean {
  if (typeof path !== "string" || !path.startsWith("/") || path.split("/").includes("~")) {
    throw invalid(`"${path}" must be an absolute path or glob, such as "/secret/**", with no "~".`);
  }
  try {
    // Taken literally, a rule for "/secret/" would cover none of the files in it.
    return compileGlob(path.endsWith("/") ? `${path}**` : path).covers;
  } catch (error) {
    throw invalid(`"${path}": ${messageOf(error)}`);
  }
}

export function compileRules(permissions: readonly FilesystemPermission[]): Rule[] {
  if (!Array.isArray(permissions)) throw invalid("give a list of rules.");
  return permissions.map((rule: FilesystemPermission) => {
    checkOptions("A permission rule", rule, ["operations", "paths", "mode"]);
    const { operations, paths, mode = "allow" } = rule;
    if (![operations, paths].every((list) => Array.isArray(list) && list.length > 0)) {
      throw invalid("each rule needs a list of operations and a list of paths.");
    }
    for (const operation of operations) checkWord(operation, ["read", "write"]);
    checkWord(mode, ["allow", "deny"]);
    const globs = paths.map(compilePath);
    return { operations, paths, mode, matches: (path) => globs.some((matches) => matches(path)) };
  });
}

/** A command can reach any file of the default backend, so rules can hold only inside the routes of a composite. */
export function checkShell(backend: Pick<Backend, "execute">, lists: readonly (readonly Rule[])[]): void {
  const { routePrefixes = [] } = backend as { routePrefixes?: string[] };
  const paths = lists.flat().flatMap((rule) => rule.paths);
  const exposed = paths.find((path) => !routePrefixes.some((prefix) => isWithin(prefix, path)));
  if (exposed === undefined) return;
  throw invalid(
    `the rule for "${exposed}" cannot hold, because execute can reach that path. Put it under a CompositeBackend route, or leave out execute with filesystemMiddleware({ tools }).`,
  );
}

export function allowsName(lists: readonly (readonly Rule[])[], operation: Operation, path: string): boolean {
  const applies = (rule: Rule): boolean => rule.operations.includes(operation) && rule.matches(path);
  return lists.every((rules) => rules.find(applies)?.mode !== "deny");
}

/** The rules of an agent, applied to a backend. */
export class Guard {
  readonly #backend: Backend;
  readonly #lists: readonly (readonly Rule[])[];

  constructor(backend: Backend, lists: readonly (readonly Rule[])[]) {
    this.#backend = backend;
    this.#lists = lists;
  }

  /** Checks the path as it is written and, where there are links, as it really is. */
  async allows(operation: Operation, given: string): Promise<boolean> {
    if (this.#lists.length === 0) return true;
    const path = given.replace(/(?<=.)\/$/, "");
    if (!allowsName(this.#lists, operation, path)) return false;
    return allowsName(this.#lists, operation, (await this.#backend.realPath?.(path)) ?? path);
  }

  async readable<T extends { path: string }>(entries: readonly T[]): Promise<T[]> {
    if (this.#lists.length === 0) return [...entries];
    const paths = [...new Set(entries.map(({ path }) => path))];
    const allowed = new Map(
      await Promise.all(paths.map(async (path) => [path, await this.allows("read", path)] as const)),
    );
    return entries.filter(({ path }) => allowed.get(path));
  }

  /** A folder may go only if all in it may. */
  async allowsDeleting(path: string, visited = new Set<string>()): Promise<boolean> {
    if (!(await this.allows("write", path))) return false;
    if (this.#lists.length === 0) return true;
    const real = (await this.#backend.realPath?.(path)) ?? path;
    if (visited.has(real)) return true;
    visited.add(real);
    for (const entry of (await this.#backend.ls(path)).files ?? []) {
      const allowed = entry.is_dir ? this.allowsDeleting(entry.path, visited) : this.allows("write", entry.path);
      if (!(await allowed)) return false;
    }
    return true;
  }
}
