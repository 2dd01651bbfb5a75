import { execFile, execFileSync } from "node:child_process";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { freePort } from "../../common/test/free-port.ts";

const DEBIAN = "/usr/lib/postgresql";

export interface PostgresServer {
  url: string;
  /** Kills the server as a crash would, and starts it again on the same port. */
  restart(): Promise<void>;
  stop(): Promise<void>;
}

/** Debian keeps the server's programs off the PATH. */
function program(name: string): string {
  const [newest] = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];
  return newest ? join(DEBIAN, newest, "bin", name) : name;
}

/** PostgreSQL refuses to run as root. */
function account(): { uid: number; gid: number } | undefined {
  const id = (flag: string) => Number(execFileSync("id", [flag, "postgres"], { encoding: "utf8" }));
  return process.getuid?.() === 0 ? { uid: id("-u"), gid: id("-g") } : undefined;
}

/** Starts a real server on loopback, with its data in a temporary folder. */
export async function startPostgres(): Promise<PostgresServer> {
  const folder = mkdtempSync(join(tmpdir(), "keelson-postgres-"));
  const user = account();
  if (user) chownSync(folder, user.uid, user.gid);
  const run = (name: string, ...args: string[]) =>
    promisify(execFile)(program(name), ["-D", join(folder, "data"), ...args], { ...user, cwd: folder });
  const port = await freePort();
  const settings = `-p ${port} -k ${folder} -c listen_addresses=127.0.0.1 -c fsync=off -c shared_buffers=32MB`;
  const start = () => run("pg_ctl", "start", "--wait", "-l", join(folder, "log"), "-o", settings);
  const kill = () => run("pg_ctl", "stop", "--wait", "-m", "immediate");

  await run("initdb", "--username=postgres", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync");
  await start();
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    async restart() {
      await kill();
      await start();
    },
    async stop() {
      await kill();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
