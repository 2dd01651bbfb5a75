// JSON for the record. A request can hold anything, and recording it must never fail the turn.
import { isRecord } from "@keelson/common";
import type { Middleware } from "../contract/middleware.ts";

export type Scrub = (text: string) => string;

/** Fields whose text is no prose, and which a detector of personal data could only garble. */
const OPAQUE = new Set(["id", "tool_call_id", "type", "data"]);
const SECRET =
  /((api|access|secret|private)_?keys?|^keys?|token|secrets?|password|passphrase|auth|authorization|bearer|headers|credentials?|cookies?)$/i;

/** What is hidden from traces is hidden from the record too. */
export function scrubberOf(middleware: readonly Middleware[]): Scrub {
  const guards = middleware.filter((each) => each.transformTrace).reverse();
  return (text) => guards.reduce((rest, each) => String(each.transformTrace?.(rest) ?? rest), text);
}

/** Each text passes `scrub`, and then `shorten`, which may put an object in its place. */
export function toJson(value: unknown, scrub: Scrub, shorten = (text: string): unknown => text): string {
  const plain = (part: unknown, key: string, parents: readonly unknown[]): unknown => {
    if (typeof part === "string") return shorten(OPAQUE.has(key) ? part : scrub(part));
    if (typeof part === "bigint") return String(part);
    if (typeof part !== "object" || !part || part instanceof Date) return part;
    if (part instanceof Uint8Array) return { $bytes: Buffer.from(part).toString("base64") };
    if (parents.includes(part)) return "[circular]";
    const path = [...parents, part];
    if (Array.isArray(part)) return part.map((each) => plain(each, key, path));
    return Object.fromEntries(Object.entries(part).map(([name, each]) => [name, plain(each, name, path)]));
  };
  return JSON.stringify(plain(value, "", []));
}

/** `revive` may give a value to stand in place of an object. */
export function fromJson<T>(json: string, revive?: (fields: Record<string, unknown>) => unknown): T {
  return JSON.parse(json, (_, part: unknown) => {
    if (!isRecord(part)) return part;
    if (typeof part.$bytes === "string") return new Uint8Array(Buffer.from(part.$bytes, "base64"));
    return revive?.(part) ?? part;
  });
}

/** Settings as plain JSON, without the fields that are named like a credential. */
export function withoutSecrets(settings: object, scrub: Scrub): Record<string, unknown> {
  return JSON.parse(toJson(settings, scrub), (key, part) =>
    SECRET.test(key.replaceAll("-", "_")) ? "[hidden]" : part,
  );
}
