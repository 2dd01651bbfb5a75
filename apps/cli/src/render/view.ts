import type { AgentEvent } from "keelson";
import { count, safe, safeJson } from "../terminal/text.ts";
import { tokens } from "./usage.ts";

/** Shows one run. */
export interface View {
  show(event: AgentEvent): void;
  /** The run is over, or is left waiting. Prints what was still open. */
  settle(): void;
}

export const VOID_REPLY = "The reply so far was cut off, and starts again.";

/** The sentence for an event that is only worth a remark. */
export function remarkOn(event: AgentEvent): string | undefined {
  switch (event.type) {
    case "retry":
      return safe(`Retrying: ${event.reason}`);
    case "compaction":
      return `Summarized ${count(event.messages, "message")}: ${tokens(event.tokensBefore)} → ${tokens(event.tokensAfter)} tokens.`;
    case "steer":
      return safe(`Steered: ${event.text}`);
    case "notice":
      return safe(event.message);
    default:
      return undefined;
  }
}

export function printJson(value: unknown): void {
  process.stdout.write(`${safeJson(value)}\n`);
}
