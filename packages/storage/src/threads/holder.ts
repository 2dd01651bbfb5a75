import { readFileSync, readlinkSync } from "node:fs";
import { hostname } from "node:os";
import { isMainThread } from "node:worker_threads";

/** A process, named so that another on the same host can look it up. */
interface Holder {
  /** Processes with the same host see the same process ids. */
  host: string;
  pid: number;
  /** Tells it from a later process with the same id, where there is a /proc. */
  started?: string | undefined;
  /** A worker thread can end while its process lives on. */
  worker?: boolean;
}

export type HolderState = "running" | "dead" | "unknown";

function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function procStat(pid: number): { state?: string; started?: string } | undefined {
  const stat = attempt(() => readFileSync(`/proc/${pid}/stat`, "utf8"));
  const fields = stat?.slice(stat.lastIndexOf(")") + 2).split(" ");
  return fields && { state: fields[0], started: fields[19] };
}

function exists(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

let self: Holder | undefined;

function identify(): Holder {
  self ??= {
    // Containers can share a host name without sharing process ids.
    host: [
      hostname(),
      attempt(() => readFileSync("/proc/sys/kernel/random/boot_id", "utf8").trim()),
      attempt(() => readlinkSync("/proc/self/ns/pid")),
    ].join(" "),
    pid: process.pid,
    started: procStat(process.pid)?.started,
    worker: !isMainThread,
  };
  return self;
}

export function thisProcess(): string {
  return JSON.stringify(identify());
}

/** Only its heartbeat can speak for a process on another host, a suspended one or a worker thread. */
export function stateOf(holder: string): HolderState {
  const { host, pid, started, worker }: Holder = JSON.parse(holder);
  if (host !== identify().host) return "unknown";
  if (!exists(pid)) return "dead";
  const stat = procStat(pid);
  if (stat && (stat.state === "Z" || stat.started !== started)) return "dead";
  return worker || stat?.state === "T" ? "unknown" : "running";
}
