import { FORMAT, TABLES } from "./database.ts";
import { ADOPT_SERVER_STEERING, INBOX_TABLE } from "./inbox.ts";

/** The table in which a server of format 1 queued steering. A database that no server used lacks it. */
export const SERVER_STEERING = "keelson_steering";

/**
 * The statements that bring a database of format `from` to the current one, where 0 is LangGraph's tables alone. The
 * caller runs them in the transaction that changes the stamp, so that a crash leaves one format or the other.
 */
export function migration(from: number, hasServerSteering: boolean): string {
  const steps = [
    TABLES,
    // Format 2 also stores texts as edits. Those of format 1 are all whole, and are read as they are.
    INBOX_TABLE + (hasServerSteering ? ADOPT_SERVER_STEERING : ""),
  ];
  return steps.slice(from, FORMAT).join("");
}
