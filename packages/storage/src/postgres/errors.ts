import { messageOf } from "@keelson/common";
import { KeelsonError } from "@keelson/engine";

function codeOf(error: unknown): string {
  return String((error as { code?: string } | undefined)?.code);
}

/** The server dropped the connection, or could not be reached. */
export function isDisconnect(error: unknown): boolean {
  if (error instanceof KeelsonError) return false;
  const dropped = /Connection terminated|not queryable|timeout exceeded when trying to connect/;
  return /^(08|57P0|25P03|E[A-Z_]{5,})/.test(codeOf(error)) || dropped.test(messageOf(error));
}

/** A deadlock or a serialization failure: the server undid the transaction, and it can be run again. */
export function isConflict(error: unknown): boolean {
  return ["40001", "40P01"].includes(codeOf(error));
}

/** Says what an error of PostgreSQL means for the user. The URL is never repeated, since it may hold a password. */
export function explain(cause: unknown): unknown {
  const code = codeOf(cause);
  const error = (name: string, advice: string): KeelsonError =>
    new KeelsonError(name, `PostgreSQL: ${messageOf(cause) || code}. ${advice}`, { cause });
  if (isDisconnect(cause) || code === "53300")
    return error("DATABASE_UNAVAILABLE", "Check the URL, and that the server is up.");
  if (/^(28|3D000)/.test(code) || messageOf(cause).startsWith("SASL")) {
    return error("DATABASE_UNAVAILABLE", "Check the user, password and database in the URL.");
  }
  if (code === "53100")
    return error("DISK_FULL", "What was stored is safe: free some space, then continue the thread.");
  if (["25006", "42501"].includes(code))
    return error("DATABASE_READ_ONLY", "Connect to the primary, as a user who may write.");
  if (["22021", "22P05"].includes(code)) return error("INVALID_INPUT", "Ids, keys and metadata cannot hold NUL.");
  return cause;
}
