import { createHash } from "node:crypto";
import { homedir } from "node:os";
import { join, resolve } from "node:path";

/** Where the command keeps its own files, so that it leaves none in the folders that it works in. */
export function homePath(...parts: string[]): string {
  return resolve(process.env.KEELSON_HOME || join(homedir(), ".keelson"), ...parts);
}

/** A file name that stands for any value. */
export function digest(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex");
}

/** No shell expands a tilde in a settings file, or after `--dir=`. */
export function resolvePath(from: string, path: string): string {
  return resolve(
    from,
    path.replace(/^~(?=$|[/\\])/, () => homedir()),
  );
}
