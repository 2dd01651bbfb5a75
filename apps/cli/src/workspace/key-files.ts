import { existsSync, realpathSync } from "node:fs";
import { basename, join, sep } from "node:path";
import { homePath } from "../settings/home.ts";
import type { Settings } from "../settings/settings.ts";

/** `.env`, `.env.local` and the like, but not the templates that projects commit. */
const ENV_FILE = /^\.env(?!.*\.(example|sample|template|dist)$)(\..+)?$/i;
const IN_HOME = ["threads.db", "logins", "trusted", "notes", "undo"];
const DATABASE_ENDINGS = ["", "-wal", "-shm", "-journal"];

/** A path that does not exist yet may still lie behind a link. */
function realPath(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(realPath(join(path, "..")), basename(path));
}

/** Tells the files that hold keys, threads or the user's trust, which the command's own agent must leave alone. */
export function keyFiles(
  { folder, configHoldsKeys }: Settings,
  database: string | undefined,
): (path: string) => boolean {
  const databases = [homePath("threads.db"), ...(database ? [database] : [])].map(realPath);
  const isFolder = (path: string): boolean => existsSync(path + sep);
  const paths = [
    ...IN_HOME.map((name) => homePath(name)),
    ...databases.flatMap((path) => DATABASE_ENDINGS.map((ending) => path + ending)),
    // It may be a link to a file of another name. A folder named .env is a Python environment.
    ...[join(folder, ".env")].filter((path) => !isFolder(path)),
    ...(configHoldsKeys ? [join(folder, "keelson.config.json")] : []),
  ];
  // Some file systems ignore letter case.
  const prefixes = paths.map((path) => (realPath(path) + sep).toLowerCase());
  return (path) =>
    prefixes.some((prefix) => (path + sep).toLowerCase().startsWith(prefix)) ||
    (ENV_FILE.test(basename(path)) && !isFolder(path));
}
