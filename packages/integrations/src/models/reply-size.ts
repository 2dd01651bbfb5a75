import type { Endpoint } from "./endpoint.ts";
import { failure } from "./errors.ts";

/** The longest reply that any provider allows, 384,000 tokens, is well inside each of these. */
const LIMITS = {
  "characters of text, reasoning and arguments": 4_000_000,
  "tool calls": 2_000,
  events: 1_000_000,
  "characters in one piece": 32_000_000,
};

/** Refuses a reply that has outgrown a limit, so that one that never ends cannot fill the memory. */
export function checkSize(endpoint: Endpoint, what: keyof typeof LIMITS, count: number): void {
  if (count <= LIMITS[what]) return;
  const happened = `sent a reply of more than ${LIMITS[what].toLocaleString("en-US")} ${what}`;
  throw failure(endpoint, "MODEL_REPLY_TOO_LONG", happened);
}
