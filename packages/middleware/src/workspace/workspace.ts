import { type Backend, type BackendSource, type FileInfo, resolveBackend, StateBackend } from "@keelson/backends";
import { checkOptions } from "@keelson/common";
import {
  type AgentInfo,
  createMiddleware,
  KeelsonError,
  type Middleware,
  type Runtime,
  type Service,
  type Tool,
  toolName,
} from "@keelson/engine";
import { directUse, scopeOf } from "./direct-use.ts";
import { guarded, guardFileWrites } from "./guarded.ts";
import { compileRules, type FilesystemPermission, PERMISSIONS } from "./permissions.ts";
import { filesSchema } from "./state.ts";

export interface WorkspaceOptions {
  /** Where files live. Default: a `StateBackend`. */
  backend?: BackendSource | undefined;
  /** Rules for what the file tools may read and write. Default: all is allowed. */
  permissions?: readonly FilesystemPermission[] | undefined;
}

export const TOOL_NAMES = ["ls", "read_file", "write_file", "edit_file", "delete", "glob", "grep", "execute"] as const;
/** The name of a file tool: `ls`, `read_file`, `write_file`, `edit_file`, `delete`, `glob`, `grep` or `execute`. */
export type FileToolName = (typeof TOOL_NAMES)[number];

const BACKEND: Service<BackendSource> = { name: "backend", inherit: true };
/** The file tools of Keelson, which obey the permissions. */
export const GUARDED_TOOLS: Service<readonly Tool[]> = { name: "guarded file tools" };

const REQUIRED_METHODS = ["ls", "read", "readRaw", "write", "edit", "glob", "grep"] as const;

function checkBackend(backend: BackendSource): BackendSource {
  const isClass = typeof backend === "function" && typeof backend.prototype?.read === "function";
  const missing = typeof backend !== "function" && REQUIRED_METHODS.find((name) => typeof backend[name] !== "function");
  if (!isClass && !missing) return backend;
  const problem = isClass ? "This is a class: create one with new" : `This one has no ${missing} method`;
  throw new KeelsonError(
    "INVALID_OPTION",
    `backend must be a backend, such as new FilesystemBackend({ rootDir }). ${problem}.`,
  );
}

export function servicesOf({ backend, permissions }: WorkspaceOptions): NonNullable<Middleware["provides"]> {
  const rules = compileRules(permissions ?? []);
  return [
    ...(backend ? [[BACKEND, checkBackend(backend)] as const] : []),
    ...(rules.length > 0 ? [[PERMISSIONS, rules] as const] : []),
  ];
}

export function backendSourceOf(agent: AgentInfo): BackendSource {
  return agent.provided(BACKEND).at(-1) ?? new StateBackend();
}

/** The `runtime` of a hook or a tool. Outside a run, `{ agent: agent.info }` is enough. */
type Surroundings = Pick<Runtime, "agent"> & Partial<Runtime>;

/** The agent's backend, or the one given, over this state. The permissions do not apply to it. */
export function backendOf(state: object, runtime: Surroundings, source?: BackendSource): Promise<Backend> {
  return resolveBackend(source ?? backendSourceOf(runtime.agent), scopeOf(state, runtime));
}

/** Where the harness saves what leaves the model's view. A replay changes nothing outside the state. */
export function harnessBackendOf(state: object, runtime: Runtime): Promise<Backend> {
  return backendOf(state, runtime, runtime.isReplay ? new StateBackend() : undefined);
}

/**
 * Opens the agent's files as they are in `state`, for your own tools and hooks. When a change returns a `filesUpdate`,
 * commit it as `{ files: filesUpdate }`.
 */
export function openWorkspace(
  state: object,
  runtime: Surroundings,
  options: {
    /** Applies the agent's permissions, as the file tools do. Default false. */
    permissions?: boolean;
  } = {},
): Backend & Required<Pick<Backend, "delete">> {
  checkOptions("openWorkspace", options, ["permissions"]);
  const rules = options.permissions ? runtime.agent.provided(PERMISSIONS) : [];
  let opening: Promise<Backend> | undefined;
  const open = (): Promise<Backend> => (opening ??= backendOf(state, runtime).then((all) => guarded(all, rules)));
  return {
    ls: async (...args) => (await open()).ls(...args),
    read: async (...args) => (await open()).read(...args),
    readRaw: async (...args) => (await open()).readRaw(...args),
    write: async (...args) => (await open()).write(...args),
    edit: async (...args) => (await open()).edit(...args),
    glob: async (...args) => (await open()).glob(...args),
    grep: async (...args) => (await open()).grep(...args),
    delete: async (path) => (await open()).delete?.(path) ?? { error: "This backend cannot delete." },
  };
}

/** What the model may know of its workspace before it has called a tool. */
export async function surveyWorkspace(state: object, runtime: Runtime): Promise<{ files: FileInfo[]; os?: string }> {
  const backend = guarded(await backendOf(state, runtime), runtime.agent.provided(PERMISSIONS));
  const { files = [] } = await backend.ls(backend.workingDirectory ?? "/");
  return { files, os: backend.os };
}

function refuseUnguardedTools(agent: AgentInfo): void {
  if (agent.provided(PERMISSIONS).length === 0) return;
  for (const { name, tools = [], provides = [] } of agent.middleware) {
    const tool = tools.map(toolName).find((each) => TOOL_NAMES.includes(each as FileToolName));
    if (!tool || provides.some(([service]) => service === GUARDED_TOOLS)) continue;
    const text = `${name} offers its own ${tool} tool, which would not obey permissions. Use Keelson's filesystemMiddleware, or remove the permissions.`;
    throw new KeelsonError("INVALID_MIDDLEWARE", text);
  }
}

/** Holds the `files` key, the backend and the permissions, so that replacing the file tools drops none of them. */
export function workspaceMiddleware(
  options: WorkspaceOptions & { name?: string } = {},
): Middleware<typeof filesSchema> {
  checkOptions("workspaceMiddleware", options, ["backend", "permissions", "name"]);
  return createMiddleware({
    name: options.name ?? "WorkspaceMiddleware",
    role: "guard",
    stateSchema: filesSchema,
    provides: servicesOf(options),
    validate: refuseUnguardedTools,
    guardWrites: guardFileWrites,
    ...directUse,
  });
}
