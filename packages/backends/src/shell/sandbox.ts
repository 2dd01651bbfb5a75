import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, isAbsolute, join, resolve } from "node:path";
import { checkOptions } from "@keelson/common";
import { KeelsonError } from "@keelson/engine";
import { contains } from "../disk/root.ts";

/** What commands in the sandbox may reach beyond `rootDir`. */
export interface SandboxOptions {
  /** More of the host's files and folders that commands may read, such as a toolchain in your home folder. */
  readable?: readonly string[];
}

// A read-only view of all "/" would still show the keys in home folders, and let commands talk to the sockets in /run.
const SYSTEM_FOLDERS = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc", "/opt", "/nix/store"];
// Root keeps its capabilities in a sandbox unless they are dropped, and could mount the system writable again.
const ISOLATION = ["--unshare-all", "--cap-drop", "ALL", "--die-with-parent", "--new-session"];

const working = new Set<string>();

function unavailable(reason: string): KeelsonError {
  return new KeelsonError("SANDBOX_UNAVAILABLE", `The sandbox cannot start, so no command will run. ${reason}`);
}

/** The system's programs, and the running Node, which a version manager keeps in the home folder. */
function systemView(): string[] {
  const node = resolve(process.execPath, "../..");
  const folders = [...SYSTEM_FOLDERS, contains(node, homedir()) ? process.execPath : node];
  return [
    ...["--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp"],
    ...folders.flatMap((folder) => ["--ro-bind-try", folder, folder]),
  ];
}

/** `npm run` puts the workspace's node_modules/.bin on PATH, where a command could leave a `bwrap` of its own. */
function findBubblewrap(root: string): string {
  if (process.platform !== "linux") throw unavailable("It uses bubblewrap, which runs on Linux alone.");
  const realRoot = existsSync(root) ? realpathSync(root) : root;
  const program = (process.env.PATH ?? "")
    .split(delimiter)
    .filter((folder) => isAbsolute(folder) && !contains(root, folder))
    .map((folder) => join(folder, "bwrap"))
    .find((path) => existsSync(path) && !contains(realRoot, realpathSync(path)));
  if (!program) throw unavailable("bwrap is not on PATH. Install it, as with `apt install bubblewrap`.");
  if (working.has(program)) return program;

  const { spawnSync } = process.getBuiltinModule("node:child_process");
  const trial = spawnSync(program, [...ISOLATION, ...systemView(), "/bin/sh", "-c", ":"], { timeout: 10_000 });
  if (trial.status !== 0) {
    const said = trial.error?.message ?? trial.stderr.toString().trim();
    throw unavailable(`bubblewrap needs user namespaces, which a container or AppArmor may forbid. It said: ${said}`);
  }
  working.add(program);
  return program;
}

function checkReadable(paths: readonly string[]): string[] {
  const isList = Array.isArray(paths) && paths.every((path) => typeof path === "string");
  const missing = isList ? paths.find((path) => !existsSync(path)) : undefined;
  if (isList && missing === undefined) return paths.map((path) => resolve(path));
  const problem = isList ? `"${missing}" was not found` : "it must be a list of paths";
  throw new KeelsonError("INVALID_OPTION", `sandbox.readable: ${problem}.`);
}

/** The command line that confines a program to `root`. It throws unless the sandbox is known to work. */
export function sandboxFor(root: string, options: SandboxOptions): string[] {
  checkOptions("sandbox", options, ["readable"]);
  const readable = checkReadable(options.readable ?? []);
  return [
    findBubblewrap(root),
    ...ISOLATION,
    ...systemView(),
    ...readable.flatMap((path) => ["--ro-bind", path, path]),
    ...["--bind", root, root, "--chdir", root, "--remount-ro", "/", "--"],
  ];
}
