import { checkCount, checkOptions, checkTrailingOptions, isRecord, suggest } from "@keelson/common";
import { KeelsonError } from "@keelson/engine";
import { SORT_COLUMNS } from "./catalog.ts";
import type { CheckpointerOptions, ThreadFields, ThreadQuery } from "./types.ts";

const STATUSES = ["idle", "busy", "waiting", "unfinished", "error"];
const LONGEST_NAME = 500;
const LONGEST_METADATA = 1_000_000;

export function checkChoice(name: string, value: unknown, valid: readonly string[]): void {
  if (value === undefined || valid.includes(value as string)) return;
  throw new KeelsonError("INVALID_OPTION", `${name} cannot be "${value}". ${suggest(String(value), valid)}`);
}

/** PostgreSQL can store neither NUL nor half of a surrogate pair, and a thread must be able to move there. */
function isStorable(text: string): boolean {
  return text.isWellFormed() && !text.includes("\0");
}

export function checkName(name: string, value: unknown, shortest = 0): void {
  if (typeof value === "string" && value.length >= shortest && value.length <= LONGEST_NAME && isStorable(value))
    return;
  throw new KeelsonError(
    "INVALID_OPTION",
    `${name} must be text of ${shortest} to ${LONGEST_NAME} characters, without NUL.`,
  );
}

function checkMetadata(metadata: unknown): void {
  const refuse = (cause?: unknown): never => {
    const text = `metadata must be a JSON object of at most ${LONGEST_METADATA} characters, without NUL.`;
    throw new KeelsonError("INVALID_OPTION", text, { cause });
  };
  const visit = (key: string, value: unknown): unknown =>
    isStorable(key) && (typeof value !== "string" || isStorable(value)) ? value : refuse();
  try {
    if (!isRecord(metadata) || JSON.stringify(metadata, visit).length > LONGEST_METADATA) refuse();
  } catch (error) {
    if (error instanceof KeelsonError) throw error;
    refuse(error);
  }
}

/** `others` are the options that the operation has beside the thread's own fields. */
export function checkFields(
  operation: string,
  fields: ThreadFields & { id?: string | undefined },
  ...others: string[]
): void {
  checkOptions(operation, fields, ["title", "owner", "metadata", ...others]);
  if (fields.id !== undefined) checkName("A thread id", fields.id, 1);
  if (fields.title !== undefined) checkName("title", fields.title);
  if (fields.owner !== undefined) checkName("owner", fields.owner);
  if (fields.metadata !== undefined) checkMetadata(fields.metadata);
}

export function checkQuery(query: ThreadQuery): void {
  checkOptions("threads.list", query, [
    "search",
    "metadata",
    "owner",
    "status",
    "ids",
    "sortBy",
    "order",
    "limit",
    "offset",
  ]);
  checkFields("threads.list", { owner: query.owner, metadata: query.metadata });
  if (query.search !== undefined) checkName("search", query.search);
  for (const id of query.ids ?? []) checkName("A thread id", id);
  for (const status of [query.status].flat()) checkChoice("status", status, STATUSES);
  checkChoice("sortBy", query.sortBy, Object.keys(SORT_COLUMNS));
  checkChoice("order", query.order, ["asc", "desc"]);
  checkCount("limit", query.limit);
  checkCount("offset", query.offset);
}

export function checkCheckpointerOptions(owner: string, options: CheckpointerOptions, ...others: string[]): void {
  checkTrailingOptions(owner, options, ["ifBusy", "leaseMs", ...others]);
  checkChoice("ifBusy", options.ifBusy, ["wait", "fail"]);
  const { leaseMs = 100 } = options;
  if (Number.isInteger(leaseMs) && leaseMs >= 100 && leaseMs <= 86_400_000) return;
  throw new KeelsonError(
    "INVALID_OPTION",
    `leaseMs must be a whole number from 100 to 86400000 (a day), not ${leaseMs}.`,
  );
}
