import { messageOf } from "@keelson/common";
import { KeelsonError } from "@keelson/engine";
import { foreignDatabase } from "../threads/database.ts";

export function isBusy(error: unknown): boolean {
  return /^SQLITE_(BUSY|PROTOCOL)/.test(String((error as { code?: string } | undefined)?.code));
}

const NO_BINARY = /Could not locate the bindings file|Could not find module root|^__filename is not defined/;
const BUILD_BINARY = `better-sqlite3 has no binary that this Node can load. In your project, run:
  npm install-scripts approve better-sqlite3    (npm 12 and later; with pnpm: pnpm approve-builds)
  npm rebuild better-sqlite3
For a global install, add --allow-scripts=better-sqlite3 to its command. In a bundle, mark better-sqlite3 as external.`;

/** Says what an error of SQLite or of the file system means for the user. Any other error is returned as it is. */
export function explain(path: string, cause: unknown): unknown {
  const code = String((cause as { code?: string } | undefined)?.code);
  const error = (name: string, text: string): KeelsonError => new KeelsonError(name, text, { cause });
  if (code === "ERR_DLOPEN_FAILED" || NO_BINARY.test(messageOf(cause)))
    return error("MISSING_DEPENDENCY", BUILD_BINARY);
  if (isBusy(cause))
    return error("DATABASE_BUSY", `Another process has kept ${path} locked for too long. Try again when it is done.`);
  if (code === "SQLITE_NOTADB") return foreignDatabase(`The file ${path}`, cause);
  if (/^(SQLITE_FULL|ENOSPC|EDQUOT)/.test(code)) {
    return error(
      "DISK_FULL",
      `There is no room to write to ${path}. What was stored is safe: free some space, then continue the thread.`,
    );
  }
  if (code.startsWith("SQLITE_IOERR")) {
    return error(
      "DATABASE_IO",
      `The disk refused a read or write of ${path} (${code}). What was stored is safe: check for a full disk, a quota or a file size limit, then continue the thread.`,
    );
  }
  if (/^(SQLITE_READONLY|EROFS|EACCES|EPERM)/.test(code)) {
    return error(
      "DATABASE_READ_ONLY",
      `${path} or its folder is read-only for this user. Make both writable, or choose another path.`,
    );
  }
  if (code.startsWith("SQLITE_CORRUPT")) {
    return error(
      "DATABASE_CORRUPT",
      `${path} is damaged. Restore it from a backup, or salvage it with the sqlite3 command's .recover.`,
    );
  }
  if (/^(SQLITE_CANTOPEN|ENOTDIR|EEXIST|EISDIR|ENOENT|ENAMETOOLONG)/.test(code)) {
    return error(
      "DATABASE_UNAVAILABLE",
      `Cannot open ${path} (${messageOf(cause)}). The path must name a file that this user may read and write.`,
    );
  }
  return cause;
}
