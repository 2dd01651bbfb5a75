/** One line of the log. It never holds a key, a message or a tool's arguments. */
export interface LogEntry {
  /** ISO 8601. */
  time: string;
  level: "info" | "warn" | "error";
  /**
   * What happened, such as `request_failed`. The entry's other fields depend on it. Those of an `approval`
   * include `owner`, `thread_id`, `run_id`, `agent`, `tool`, `call_id`, `decision` and `edited_to`.
   */
  event: string;
  [field: string]: unknown;
}

export type Log = (level: LogEntry["level"], event: string, fields?: Record<string, unknown>) => void;

const toStderr = (entry: LogEntry): void => void process.stderr.write(`${JSON.stringify(entry)}\n`);

export function createLog(write: (entry: LogEntry) => void = toStderr): Log {
  return (level, event, fields) => write({ time: new Date().toISOString(), level, event, ...fields });
}

/** An error as logs and clients get it. */
export function failureOf(thrown: unknown): { error: string; message: string } {
  if (!(thrown instanceof Error)) return { error: "Error", message: String(thrown) };
  const { code } = thrown as { code?: unknown };
  return { error: typeof code === "string" ? code : thrown.name, message: thrown.message };
}
