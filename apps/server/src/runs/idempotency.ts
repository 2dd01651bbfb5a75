// A run's id is made from its idempotency key and then from its body. So the table of runs is the record of keys.
import { createHash } from "node:crypto";

export function digestOf(...parts: unknown[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex");
}

/** A UUID of version 8. Its `prefix` depends on the key alone. */
export function keyedId(key: unknown[], body?: unknown): { prefix: string; id: string } {
  const prefix = digestOf(...key).replace(/^(.{8})(.{4})(.{3})(.{3}).*/, "$1-$2-8$3-8$4-");
  return { prefix, id: prefix + digestOf(body).slice(0, 12) };
}
