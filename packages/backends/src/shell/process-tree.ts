import type { ChildProcess } from "node:child_process";
import { randomUUID } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";

const WINDOWS = process.platform === "win32";
const MARK = "KEELSON_COMMAND";
const MAX_SWEEPS = 10;

/**
 * Joins the two outputs, so that they keep their order, and leaves a watcher on descriptor 3.
 * That pipe closes however this process dies, SIGKILL included, and the watcher then ends the group.
 */
const SUPERVISOR = '( (read _ <&3; kill -KILL 0) >/dev/null 2>&1 & ); exec "$@" 2>&1 3<&-';

/** Models write bash, so it is preferred. */
export function shellPath(): string {
  if (WINDOWS) return "cmd.exe";
  return existsSync("/bin/bash") ? "/bin/bash" : "/bin/sh";
}

export interface Launch {
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** A program and its arguments, to run the shell inside. */
  wrapper: readonly string[];
}

function kill(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}

function environmentOf(pid: string): string {
  try {
    return readFileSync(`/proc/${pid}/environ`, "latin1");
  } catch {
    // It has ended, or it is another user's.
    return "";
  }
}

/**
 * A daemon leaves its process group and its parent, but keeps its environment. Linux alone shows that.
 * The search is synchronous, because an aborted run does not wait for it, and the program may exit next.
 */
function processesWith(variable: string): number[] {
  const pids = existsSync("/proc/self/environ") ? readdirSync("/proc").filter((name) => /^\d+$/.test(name)) : [];
  return pids.filter((pid) => environmentOf(pid).includes(variable)).map(Number);
}

/** Starts a shell command. `end` kills it and all that it started. */
export function startTree(
  command: string,
  { cwd, env, wrapper }: Launch,
): { child: ChildProcess; end(): Promise<void> } {
  const { execFile, spawn } = process.getBuiltinModule("node:child_process");
  const id = randomUUID();
  const options = { cwd, env: { ...env, [MARK]: id }, windowsHide: true };
  const child = WINDOWS
    ? spawn(command, { ...options, shell: true, stdio: ["ignore", "pipe", "pipe"] })
    : spawn("/bin/sh", ["-c", SUPERVISOR, "sh", ...wrapper, shellPath(), "-c", command], {
        ...options,
        detached: true,
        stdio: ["ignore", "pipe", "pipe", "pipe"],
      });

  async function end(): Promise<void> {
    const { pid } = child;
    if (pid === undefined) return;
    if (WINDOWS) return new Promise((done) => execFile("taskkill", ["/pid", `${pid}`, "/T", "/F"], () => done()));
    kill(-pid);
    for (let sweep = 0; sweep < MAX_SWEEPS; sweep++) {
      const strays = processesWith(`${MARK}=${id}`);
      if (strays.length === 0) return;
      strays.forEach(kill);
    }
  }
  return { child, end };
}
